//! Calls, exceptions and inline assembly.

use dialect_runtime::prelude::*;
use dialects::llvm::{FunctionType, *};

use super::instructions::attach_weights;
use crate::llvm_ir::attributes::{convention, memory_effects};
use crate::llvm_ir::dispatch::translations;
use crate::llvm_ir::text::{Joined, Name, Piece, when};
use crate::llvm_ir::{Call, Writer};

translations! {
    pub(super) const OPS;
    CallOp => |op, out| {
        let flags = [
            when(op.convergent(), " convergent"),
            when(op.no_unwind(), " nounwind"),
            when(op.will_return(), " willreturn"),
            when(op.no_inline(), " noinline"),
            when(op.always_inline(), " alwaysinline"),
            when(op.inline_hint(), " inlinehint"),
        ];
        (Joined(flags, ""), op.memory_effects().map(memory_effects)).put(&mut out.decorations.attributes);
        let mut call = start(op.callee(), op.callee_operands(), op.var_callee_type(), op.c_conv(), out)?;
        call.keyword = keyword(op.tail_call_kind());
        call.finish()
    };
    InvokeOp => |op, out| {
        let labels = out.successors(*op)?;
        attach_weights(op.branch_weights(), out);
        let mut call = start(op.callee(), op.callee_operands(), op.var_callee_type(), op.c_conv(), out)?;
        call.keyword = "invoke";
        call.ending = (" to ", Joined(labels, " unwind ")).into_string();
        call.finish()
    };
    CallIntrinsicOp => |op, out| any_intrinsic(op, out);
    InlineAsmOp => |op, out| inline_assembly(op, out);
    LandingpadOp => |op, out| {
        let (ty, clauses) = (out.spell(op.res().ty())?, out.all_values(op.clauses())?);
        let clauses = clauses.into_iter().map(|it| (if it.ty().is::<ArrayType>() { " filter " } else { " catch " }, it));
        out.define(op.res(), ("landingpad ", ty, when(op.cleanup(), " cleanup"), Joined(clauses, "")))
    };
    ResumeOp => |op, out| {
        let value = out.value(op.value())?;
        out.line(("resume ", value));
        Ok(())
    };
}

fn keyword(kind: TailCallKind) -> &'static str {
    match kind {
        TailCallKind::None => "call",
        TailCallKind::Tail => "tail call",
        TailCallKind::MustTail => "musttail call",
        TailCallKind::NoTail => "notail call",
    }
}

fn start<'w, 'ir>(
    callee: Option<SymbolRef<'ir>>,
    operands: Values<'ir>,
    variadic: Option<FunctionType<'ir>>,
    c_conv: CConv,
    out: &'w mut Writer<'ir>,
) -> Result<Call<'w, 'ir>> {
    if out.decorations.convention.is_none() {
        out.decorations.convention = convention(c_conv);
    }
    out.locate_call(callee);
    let signature = variadic.map(|ty| out.type_text(ty)).transpose()?;
    let (target, space, arguments) = match (callee, operands.first()) {
        (Some(callee), _) => (out.symbol(callee.root())?, None, operands),
        (None, Some(pointer)) => {
            let space = pointer.ty().cast::<PointerType>().map(PointerType::address_space);
            (out.value(pointer)?.text, space.filter(|&space| space != 0), operands.slice(1..))
        }
        (None, None) => bail!("has no callee"),
    };
    let mut call = out.call(target).argument(arguments);
    (call.signature, call.address_space) = (signature, space);
    Ok(call)
}

/// The intrinsics that take any number of arguments, with how many come before those.
const VARIADIC: [(&str, usize); 12] = [
    ("llvm.coro.end.results", 0),
    ("llvm.coro.end.async", 2),
    ("llvm.coro.suspend.async", 3),
    ("llvm.coro.suspend.retcon", 0),
    ("llvm.experimental.deoptimize", 0),
    ("llvm.experimental.gc.statepoint", 5),
    ("llvm.experimental.guard", 1),
    ("llvm.experimental.patchpoint", 4),
    ("llvm.experimental.stackmap", 2),
    ("llvm.fake.use", 0),
    ("llvm.icall.branch.funnel", 0),
    ("llvm.localescape", 0),
];

/// It is not declared, since LLVM's reader then finds its overloads and completes its name.
fn any_intrinsic<'ir>(op: CallIntrinsicOp<'ir>, out: &mut Writer<'ir>) -> Result<()> {
    let name = op.intrin();
    let mut signature = None;
    if let Some(&(_, fixed)) = VARIADIC.iter().find(|(prefix, _)| name.starts_with(prefix)) {
        let result = op.result().map_or(Ok("void"), |result| out.type_text(result.ty()))?;
        let fixed = out.all_values(op.args())?.into_iter().take(fixed).map(|argument| (argument.ty, ", "));
        signature = Some(out.keep((result, " (", Joined(fixed, ""), "...)")));
    }
    let callee = out.keep(("@", Name(name)));
    let mut call = out.call(callee).argument(op.args());
    call.signature = signature;
    call.finish()
}

fn inline_assembly<'ir>(op: InlineAsmOp<'ir>, out: &mut Writer<'ir>) -> Result<()> {
    let mut pointees = Vec::new();
    for attributes in op.operand_attrs().into_iter().flat_map(ArrayAttr::items) {
        let ty =
            attributes.cast::<DictionaryAttr>().and_then(|all| all.get("elementtype")?.cast::<AnyType>());
        pointees.push(ty.map(|ty| out.type_text(ty)).transpose()?);
    }
    let keywords = (
        when(op.has_side_effects(), "sideeffect "),
        when(op.is_align_stack(), "alignstack "),
        when(op.asm_dialect() == Some(AsmDialect::Intel), "inteldialect "),
    );
    let template =
        op.attribute("asm_string").and_then(Attribute::cast::<StringAttr>).map(StringAttr::as_bytes);
    let mut call = out.assembly(keywords, template.unwrap_or_default(), op.constraints());
    call.keyword = keyword(op.tail_call_kind());
    for (index, operand) in op.operands().iter().enumerate() {
        call = call.argument(operand);
        if let Some(Some(ty)) = pointees.get(index) {
            call = call.with_attribute(format_args!("elementtype({ty})"));
        }
    }
    call.finish()
}
