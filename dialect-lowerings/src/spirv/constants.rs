//! Lowers constants, whose numbers follow their types.

use dialect_runtime::constant::{FloatValue, IntValue, compute};
use dialect_runtime::prelude::*;
use dialects::{arith, spirv};

use super::emit::width;

pub(super) fn patterns() -> Patterns<'static> {
    Patterns::new().add_converting::<arith::ConstantOp>(|op, edit| lower(op.result(), edit))
}

/// Replaces the op that gives the constant `old`, unless the target cannot hold it.
pub(super) fn lower<'ir>(old: Value<'ir>, edit: &Lowering<'_, 'ir>) -> Result<Rewrite> {
    let is_single = old.ty().cast::<ShapedType>().is_some_and(|shaped| shaped.element_count() == Some(1));
    let ty = edit.ty(if is_single { old.ty().element_or_self() } else { old.ty() });
    // An array's numbers are written as a flat tensor.
    let written = match ty.cast::<spirv::ArrayType>() {
        Some(array) => {
            RankedTensorType::new(edit.context(), &[array.length().into()], array.element_type())?.into()
        }
        None => ty,
    };
    let Some(op) = old.defining_op() else { return Ok(Rewrite::Skipped) };
    let new = numbers(old, written).and_then(|value| edit.before(op).constant(&spirv::SPIRV, value, ty));
    let Some(new) = new else { return Ok(Rewrite::Skipped) };
    edit.replace(op, new);
    Ok(Rewrite::Applied)
}

fn numbers<'ir>(old: Value<'ir>, ty: Type<'ir>) -> Option<Attribute<'ir>> {
    let is_float = |ty: Type<'_>| ty.element_or_self().is::<FloatType>();
    match (is_float(old.ty()), is_float(ty)) {
        (true, true) => compute([old], ty, |[x]: [FloatValue; 1]| Some(x)),
        (true, false) => compute([old], ty, |[x]: [FloatValue; 1]| {
            Some(IntValue::from_bits(ty.context(), width(old.ty()), x.to_bits()))
        }),
        (false, _) => compute([old], ty, |[x]: [IntValue<'_>; 1]| {
            let new = x.signed_resize(width(ty));
            (new.signed_resize(x.width()) == x || new.unsigned_resize(x.width()) == x).then_some(new)
        }),
    }
}
