//! Constants, arithmetic, casts, aggregates and branches.

use dialect_runtime::prelude::*;
use dialects::llvm::*;

use crate::llvm_ir::attributes::fastmath_of;
use crate::llvm_ir::dispatch::translations;
use crate::llvm_ir::text::{Joined, Piece, commas, when};
use crate::llvm_ir::types::{holds_floats, member_count};
use crate::llvm_ir::{LlvmValue, Writer};

translations! {
    pub(super) const OPS;
    ConstantOp => |op, out| constant(op.res(), out, |out, ty| out.constant(op.value(), ty));
    UndefOp => |op, out| constant(op.res(), out, Writer::undef);
    PoisonOp => |op, out| constant(op.res(), out, Writer::poison);
    ZeroOp => |op, out| constant(op.res(), out, Writer::zero);
    NoneTokenOp => |op, out| constant(op.res(), out, |out, ty| out.expression(ty, "none"));

    AddOp, SubOp, MulOp, ShlOp => |op, out| binary(op.res(), [op.lhs(), op.rhs()], wrapping(op.overflow()), out);
    UDivOp, SDivOp, LShrOp, AShrOp => |op, out| binary(op.res(), [op.lhs(), op.rhs()], when(op.is_exact(), " exact"), out);
    URemOp, SRemOp, AndOp, XOrOp => |op, out| binary(op.res(), [op.lhs(), op.rhs()], "", out);
    OrOp => |op, out| binary(op.res(), [op.lhs(), op.rhs()], when(op.is_disjoint(), " disjoint"), out);
    FAddOp, FSubOp, FMulOp, FDivOp, FRemOp => |op, out| binary(op.res(), [op.lhs(), op.rhs()], fastmath_of(*op), out);
    FNegOp => |op, out| {
        let operand = out.value(op.operand())?;
        let folded = out.fold_negation(operand)?;
        out.define_unless(folded, op.res(), ("fneg", fastmath_of(*op), " ", operand))
    };
    ICmpOp => |op, out| compare(op.res(), [op.lhs(), op.rhs()], "", op.predicate().as_str(), out);
    FCmpOp => |op, out| {
        compare(op.res(), [op.lhs(), op.rhs()], fastmath_of(*op), op.predicate().as_str().trim_start_matches('_'), out)
    };
    SelectOp => |op, out| {
        let operands = out.values([op.condition(), op.true_value(), op.false_value()])?;
        let flags = Some(fastmath_of(*op)).filter(|flags| !flags.is_empty() && holds_floats(op.res().ty()));
        let folded = out.fold_selection(operands)?;
        out.define_unless(folded, op.res(), ("select", flags, " ", commas(operands)))
    };
    FreezeOp => |op, out| {
        let operand = out.value(op.val())?;
        out.define(op.res(), ("freeze ", operand))
    };

    TruncOp => |op, out| cast(op.res(), op.arg(), wrapping(op.overflow()), out);
    ZExtOp, UIToFPOp => |op, out| cast(op.res(), op.arg(), when(op.non_neg(), " nneg"), out);
    SExtOp, SIToFPOp, FPToSIOp, FPToUIOp, FPExtOp, FPTruncOp, PtrToIntOp, AddrSpaceCastOp, BitcastOp =>
        |op, out| cast(op.res(), op.arg(), "", out);
    IntToPtrOp => |op, out| {
        out.attach_dereferenceable(op.dereferenceable());
        cast(op.res(), op.arg(), "", out)
    };

    ExtractValueOp => |op, out| {
        let (whole, position) = (out.value(op.container())?, indices(op.position()));
        let folded = if position.len() == 0 { Some(whole) } else { out.fold_extraction(whole, position.clone())? };
        out.define_unless(folded, op.res(), ("extractvalue ", whole, ", ", commas(position)))
    };
    InsertValueOp => |op, out| {
        let (item, position) = (out.value(op.value())?, indices(op.position()));
        let whole = out.unsettled_value(op.container())?;
        let folded = if position.len() == 0 { Some(item) } else { out.fold_insertion(whole, position.clone(), item)? };
        let whole = if folded.is_some() || whole.constant.is_none() { whole } else { out.value(op.container())? };
        out.define_unless(folded, op.res(), ("insertvalue ", whole, ", ", item, ", ", commas(position)))
    };
    ExtractElementOp => |op, out| {
        let [vector, position] = out.values([op.vector(), op.position()])?;
        let folded = lane(vector, position).map(|lane| out.fold_extraction(vector, [lane])).transpose()?;
        out.define_unless(folded.flatten(), op.res(), ("extractelement ", vector, ", ", position))
    };
    InsertElementOp => |op, out| {
        let [item, position] = out.values([op.value(), op.position()])?;
        let vector = out.unsettled_value(op.vector())?;
        let folded = lane(vector, position).map(|lane| out.fold_insertion(vector, [lane].into_iter(), item));
        let folded = folded.transpose()?.flatten();
        let vector = if folded.is_some() { vector } else { out.value(op.vector())? };
        out.define_unless(folded, op.res(), ("insertelement ", commas([vector, item, position])))
    };
    ShuffleVectorOp => |op, out| shuffle(op, out);

    BrOp => |op, out| {
        let labels = out.successors(*op)?;
        out.attach_loop(op.loop_annotation())?;
        out.line(("br ", commas(labels)));
        Ok(())
    };
    CondBrOp => |op, out| {
        let (condition, labels) = (out.value(op.condition())?, out.successors(*op)?);
        attach_weights(op.branch_weights(), out);
        out.attach_loop(op.loop_annotation())?;
        out.line(("br ", condition, ", ", commas(labels)));
        Ok(())
    };
    SwitchOp => |op, out| switch(op, out);
    IndirectBrOp => |op, out| {
        let (address, labels) = (out.value(op.addr())?, out.successors(*op)?);
        out.line(("indirectbr ", address, ", [", commas(labels), "]"));
        Ok(())
    };
    ReturnOp => |op, out| {
        match op.arg().map(|value| out.value(value)).transpose()? {
            Some(value) => out.line(("ret ", value)),
            None => out.line("ret void"),
        }
        Ok(())
    };
    UnreachableOp => |_, out| {
        out.line("unreachable");
        Ok(())
    };
    BlockTagOp => |_, _| Ok(());
}

/// These ops have the names of LLVM's instructions.
fn opcode<'ir>(out: &Writer<'ir>) -> &'ir str {
    out.op.op_name().strip_prefix("llvm.").unwrap_or_default()
}

pub(super) fn constant<'ir>(
    result: Value<'ir>,
    out: &mut Writer<'ir>,
    make: impl FnOnce(&mut Writer<'ir>, Type<'ir>) -> Result<LlvmValue<'ir>>,
) -> Result<()> {
    let value = make(out, result.ty())?;
    out.bind(result, value);
    Ok(())
}

fn wrapping(clause: Overflow<'_>) -> &'static str {
    let flags = clause.overflow_flags();
    match (flags.contains(IntegerOverflowFlags::Nuw), flags.contains(IntegerOverflowFlags::Nsw)) {
        (true, true) => " nuw nsw",
        (true, false) => " nuw",
        (false, nsw) => when(nsw, " nsw"),
    }
}

fn binary<'ir>(
    result: Value<'ir>,
    operands: [Value<'ir>; 2],
    flags: &str,
    out: &mut Writer<'ir>,
) -> Result<()> {
    let (opcode, [lhs, rhs]) = (opcode(out), out.values(operands)?);
    let folded = out.fold_binary(opcode, [lhs, rhs])?;
    out.define_unless(folded, result, (opcode, flags, " ", lhs, ", ", rhs.text))
}

fn compare<'ir>(
    result: Value<'ir>,
    operands: [Value<'ir>; 2],
    flags: &str,
    predicate: &str,
    out: &mut Writer<'ir>,
) -> Result<()> {
    let (opcode, [lhs, rhs]) = (opcode(out), out.values(operands)?);
    let folded = out.fold_comparison(predicate, result.ty(), [lhs, rhs])?;
    out.define_unless(folded, result, (opcode, flags, " ", predicate, " ", lhs, ", ", rhs.text))
}

fn cast<'ir>(result: Value<'ir>, operand: Value<'ir>, flags: &str, out: &mut Writer<'ir>) -> Result<()> {
    let (opcode, from, to) = (opcode(out), out.value(operand)?, out.spell(result.ty())?);
    let folded = out.fold_cast(opcode, from, to.ty)?;
    out.define_unless(folded, result, (opcode, flags, " ", from, " to ", to))
}

fn indices(position: &[i64]) -> impl ExactSizeIterator<Item = usize> + Clone {
    position.iter().map(|&index| index as usize)
}

/// The lane that `position` names, if it is a constant and `vector` has it.
fn lane(vector: LlvmValue<'_>, position: LlvmValue<'_>) -> Option<usize> {
    let lane = position.as_integer()?.to_u64()?;
    (lane < member_count(vector.ty())?).then_some(lane as usize)
}

fn shuffle<'ir>(op: ShuffleVectorOp<'ir>, out: &mut Writer<'ir>) -> Result<()> {
    let (vectors, mask) = (out.values([op.v1(), op.v2()])?, op.mask());
    let lanes = match member_count(vectors[0].ty()) {
        None => ("<vscale x ", mask.len(), " x i32> zeroinitializer").into_string(),
        Some(length) => {
            let beyond = mask.iter().find(|&&lane| i64::from(lane) >= 2 * length.cast_signed());
            ensure!(beyond.is_none(), "expected lanes below {} in the mask, found {mask:?}", 2 * length);
            let lane = |&lane: &i32| ("i32 ", (lane >= 0).then_some(lane), when(lane < 0, "poison"));
            ("<", mask.len(), " x i32> <", commas(mask.iter().map(lane)), ">").into_string()
        }
    };
    let folded = out.fold_shuffle(op.res().ty(), vectors, mask)?;
    out.define_unless(folded, op.res(), ("shufflevector ", commas(vectors), ", ", lanes))
}

pub(super) fn attach_weights(weights: Option<&[i32]>, out: &mut Writer<'_>) {
    if let Some(weights) = weights.filter(|weights| !weights.is_empty()) {
        out.attach_tuple(
            "prof",
            ("!\"branch_weights\", ", commas(weights.iter().map(|&weight| ("i32 ", weight)))),
        );
    }
}

fn switch<'ir>(op: SwitchOp<'ir>, out: &mut Writer<'ir>) -> Result<()> {
    let (value, mut labels) = (out.value(op.value())?, out.successors(*op)?.into_iter());
    let default = labels.next();
    let mut seen = foldhash::HashSet::default();
    let mut cases = Vec::new();
    for (case, label) in op.case_values().into_iter().flat_map(DenseElementsAttr::iter).zip(labels) {
        let case = out.constant(case, value.ty())?;
        ensure!(seen.insert(case.text), "has the case {} twice", case.text);
        cases.push(("    ", case, ", ", label, "\n"));
    }
    attach_weights(op.branch_weights(), out);
    out.line(("switch ", value, ", ", default, " [\n", Joined(cases, ""), "  ]"));
    Ok(())
}
