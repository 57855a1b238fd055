//! Recognizing what a region of `scf.reduce` computes. Each thread starts from the neutral value of that.

use dialect_runtime::constant::{FloatValue, IntValue, splat};
use dialect_runtime::prelude::*;
use dialects::llvm::{self, AtomicBinOp, AtomicOrdering, LlvmType, PointerType};
use dialects::{arith, omp};

/// The value that changes nothing when it is combined with another.
#[derive(Clone, Copy)]
enum Neutral {
    Integer(i64),
    SignedMin,
    SignedMax,
    Float(f64),
    /// The finite number that is nearest to this infinity.
    NextTo(f64),
}

type Kind = (Neutral, Option<AtomicBinOp>);

const MIN_SIGNED: Kind = (Neutral::SignedMax, Some(AtomicBinOp::Min));
const MAX_SIGNED: Kind = (Neutral::SignedMin, Some(AtomicBinOp::Max));
const MIN_UNSIGNED: Kind = (Neutral::Integer(-1), Some(AtomicBinOp::Umin));
const MAX_UNSIGNED: Kind = (Neutral::Integer(0), Some(AtomicBinOp::Umax));

fn binary_kind(name: &str) -> Option<Kind> {
    Some(match name {
        "arith.addi" | "llvm.add" => (Neutral::Integer(0), Some(AtomicBinOp::Add)),
        "arith.ori" | "llvm.or" => (Neutral::Integer(0), Some(AtomicBinOp::Or)),
        "arith.xori" | "llvm.xor" => (Neutral::Integer(0), Some(AtomicBinOp::Xor)),
        "arith.andi" | "llvm.and" => (Neutral::Integer(-1), Some(AtomicBinOp::And)),
        "arith.muli" | "llvm.mul" => (Neutral::Integer(1), None),
        "arith.minsi" => MIN_SIGNED,
        "arith.maxsi" => MAX_SIGNED,
        "arith.minui" => MIN_UNSIGNED,
        "arith.maxui" => MAX_UNSIGNED,
        "arith.addf" | "llvm.fadd" => (Neutral::Float(0.0), Some(AtomicBinOp::Fadd)),
        "arith.mulf" | "llvm.fmul" => (Neutral::Float(1.0), None),
        "arith.minimumf" => (Neutral::Float(f64::INFINITY), None),
        "arith.maximumf" => (Neutral::Float(f64::NEG_INFINITY), None),
        "arith.minnumf" | "arith.maxnumf" => (Neutral::Float(f64::NAN), None),
        _ => return None,
    })
}

/// The kind of a `select` that keeps the left side of `compare` if that holds, or else its right side.
fn choice_kind(compare: Operation<'_>, keeps_left: bool) -> Option<Kind> {
    let integers = (compare.cast::<arith::CmpIOp>().map(|op| op.predicate().to_string()))
        .or_else(|| compare.cast::<llvm::ICmpOp>().map(|op| op.predicate().to_string()));
    let floats = (compare.cast::<arith::CmpFOp>().map(|op| op.predicate().to_string()))
        .or_else(|| compare.cast::<llvm::FCmpOp>().map(|op| op.predicate().to_string()));
    let predicate = integers.or(floats.filter(|name| name.starts_with('o')))?;
    let (min, max, order) = match predicate.split_at_checked(1)? {
        ("s", order) => (MIN_SIGNED, MAX_SIGNED, order),
        ("u", order) => (MIN_UNSIGNED, MAX_UNSIGNED, order),
        ("o", order) => {
            ((Neutral::NextTo(f64::INFINITY), None), (Neutral::NextTo(f64::NEG_INFINITY), None), order)
        }
        _ => return None,
    };
    match (order, keeps_left) {
        ("lt" | "le", true) | ("gt" | "ge", false) => Some(min),
        ("lt" | "le", false) | ("gt" | "ge", true) => Some(max),
        _ => None,
    }
}

fn kind_of(combiner: Block<'_>) -> Option<Kind> {
    let [a, b] = combiner.arguments().exactly()?;
    let takes_both = |values: Values<'_>| values == [a, b] || values == [b, a];
    let ops: Vec<_> = combiner.ops().collect();
    let [.., last, end] = ops[..] else { return None };
    if end.all_operands() != last.all_results() {
        return None;
    }
    match ops[..] {
        [_, _] if takes_both(last.all_operands()) => binary_kind(last.op_name()),
        [compare, _, _] if last.is::<AnyOp<(arith::SelectOp, llvm::SelectOp)>>() => {
            let (condition, choices) = (last.all_operands().slice(..1), last.all_operands().slice(1..));
            let fits = condition == compare.all_results()
                && takes_both(compare.all_operands())
                && takes_both(choices);
            choice_kind(compare, choices == compare.all_operands()).filter(|_| fits)
        }
        _ => None,
    }
}

impl Neutral {
    fn of_type(self, ty: Type<'_>) -> Option<Attribute<'_>> {
        let element = ty.element_or_self();
        let signed_min = || {
            let one = IntValue::new(ty.context(), element.bit_width()?, 1);
            one.shift_left(one.like(i64::from(one.width()) - 1))
        };
        match self {
            Self::Integer(number) => splat(ty, IntValue::new(ty.context(), element.bit_width()?, number)),
            Self::SignedMin => splat(ty, signed_min()?),
            Self::SignedMax => splat(ty, !signed_min()?),
            Self::Float(number) => splat(ty, FloatValue::new(FloatValue::kind_of(element)?, number)),
            // Its leading bit is explicit, so its neighbours do not have neighbouring encodings.
            Self::NextTo(infinity) if element.is::<F80>() => Self::Float(infinity).of_type(ty),
            Self::NextTo(infinity) => {
                let kind = FloatValue::kind_of(element)?;
                splat(ty, FloatValue::from_bits(kind, FloatValue::new(kind, infinity).to_bits() - 1))
            }
        }
    }
}

/// A region of `scf.reduce` whose neutral value is known.
pub(super) struct Reduction<'ir> {
    reduce: Operation<'ir>,
    combiner: Block<'ir>,
    ty: Type<'ir>,
    neutral: Attribute<'ir>,
    atomic: Option<AtomicBinOp>,
}

impl<'ir> Reduction<'ir> {
    pub(super) fn of(region: Region<'ir>) -> Result<Self> {
        let (Some(reduce), Some(combiner), Some(ty)) =
            (region.parent_op(), region.entry(), region.arguments().types().first())
        else {
            bail!("expected two arguments in each region of its `scf.reduce`");
        };
        if !ty.is::<LlvmType>() {
            return Err(
                reduce.error(format!("cannot reduce `{ty}` with OpenMP: cast it to a type that LLVM has"))
            );
        }
        let known = kind_of(combiner).and_then(|(neutral, atomic)| Some((neutral.of_type(ty)?, atomic)));
        let Some((neutral, atomic)) = known else {
            return Err(reduce.error(
                "has a reduction with no known neutral value, which OpenMP needs: \
                 expected a sum, a product, a bitwise op, a minimum or a maximum of the two arguments",
            ));
        };
        let has_atomics = ty.is::<AnyOf<(I8, I16, I32, I64, FloatType)>>();
        Ok(Self { reduce, combiner, ty, neutral, atomic: atomic.filter(|_| has_atomics) })
    }

    /// Adds an `omp.declare_reduction` to the nearest symbol table.
    pub(super) fn declare(&self, edit: Editor<'ir>) -> Result<SymbolRef<'ir>> {
        let is_in_table =
            |op: &Operation<'ir>| op.parent_op().is_some_and(Operation::has_trait::<SymbolTable>);
        let Some((member, table)) =
            self.reduce.ancestors().find(is_in_table).and_then(|op| Some((op, op.parent_op()?)))
        else {
            bail!("must stand in a module, where its reductions can be declared");
        };
        let (ty, name) = (self.ty, edit.unused_symbol_name(table, "__scf_reduction"));
        let mut declaration = omp::DeclareReductionOp::build(edit.before(member).with_loc(self.reduce.loc()))
            .sym_name(name)
            .ty(ty)
            .initializer([ty], |at, _| {
                let neutral = llvm::ConstantOp::build(at).value(self.neutral).res(ty).finish();
                omp::YieldOp::build(at).results([neutral.res()]).finish();
            })
            .combiner([ty, ty], |at, block| {
                omp::YieldOp::build(at).results(self.combine(at, block.arguments())).finish();
            });
        if let Some(kind) = self.atomic {
            declaration = declaration.atomic([PointerType::new(edit.context(), 0); 2], |at, block| {
                if let Some([total, part]) = block.arguments().exactly() {
                    let part = llvm::LoadOp::build(at).addr(part).res(ty).finish().res();
                    let update = llvm::AtomicRMWOp::build(at).bin_op(kind).ptr(total).val(part);
                    update.ordering(AtomicOrdering::Monotonic).finish();
                }
                omp::YieldOp::build(at).finish();
            });
        }
        declaration.finish();
        Ok(SymbolRef::new(edit.context(), name))
    }

    /// Combines `part` into the value at the address `total`.
    pub(super) fn accumulate(&self, at: InsertPoint<'ir>, total: Value<'ir>, part: Value<'ir>) {
        let so_far = llvm::LoadOp::build(at).addr(total).res(self.ty).finish().res();
        if let Some(next) = self.combine(at, [so_far, part]) {
            llvm::StoreOp::build(at).value(next).addr(total).finish();
        }
    }

    fn combine(&self, at: InsertPoint<'ir>, pair: impl IntoValues<'ir>) -> Option<Value<'ir>> {
        let mut mapping: Mapping<'ir> = self.combiner.arguments().iter().zip(pair.into_values()).collect();
        let end = self.combiner.last_op()?;
        for op in self.combiner.ops().take_while(|&op| op != end) {
            at.clone_op(op, &mut mapping);
        }
        Some(mapping.value(end.all_operands().first()?))
    }
}
