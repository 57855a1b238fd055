//! Integers that the target holds in more bits than they have.
//!
//! Their spare bits may hold anything, so an op that would see those sets them first. Only in constants and in the
//! arguments of functions are they known to be copies of the sign.

use dialect_runtime::prelude::*;

use super::emit::{binary, bool_to_number, constant, is_bool, width};

/// Whether `old` is an integer that becomes a wider one.
pub(super) fn is_narrow<'ir>(edit: &Lowering<'_, 'ir>, old: Value<'ir>) -> bool {
    old.ty().element_or_self().is::<IntegerType>() && width(old.ty()) < width(edit.ty(old.ty()))
}

/// What `old` becomes, fit to be read as a signed number.
pub(super) fn signed<'ir>(edit: &Lowering<'_, 'ir>, old: Value<'ir>) -> Result<Value<'ir>> {
    let new = edit.value(old);
    if is_bool(new) {
        return widen_bool(edit.after_value(new), new, -1);
    }
    if !is_narrow(edit, old) || has_sign_in_spare_bits(new) {
        return Ok(new);
    }
    copy_sign(edit.after_value(new), new, width(old.ty()))
}

/// What `old` becomes, fit to be read as an unsigned number.
pub(super) fn unsigned<'ir>(edit: &Lowering<'_, 'ir>, old: Value<'ir>) -> Result<Value<'ir>> {
    let new = edit.value(old);
    if is_bool(new) {
        return widen_bool(edit.after_value(new), new, 1);
    }
    if is_narrow(edit, old) { keep_low(edit.after_value(new), new, width(old.ty())) } else { Ok(new) }
}

/// `value` with the highest of its low `bits` in all bits above them.
pub(super) fn copy_sign<'ir>(at: InsertPoint<'ir>, value: Value<'ir>, bits: u32) -> Result<Value<'ir>> {
    let spare = constant(at, value.ty(), i64::from(width(value.ty())) - i64::from(bits))?;
    Ok(binary!(at, ShiftRightArithmeticOp, binary!(at, ShiftLeftLogicalOp, value, spare), spare))
}

/// `value` with zeros above its low `bits`.
pub(super) fn keep_low<'ir>(at: InsertPoint<'ir>, value: Value<'ir>, bits: u32) -> Result<Value<'ir>> {
    Ok(binary!(at, BitwiseAndOp, value, constant(at, value.ty(), low_mask(bits))?))
}

pub(super) fn low_mask(bits: u32) -> i64 {
    !(-1_i64).checked_shl(bits).unwrap_or(0)
}

fn widen_bool<'ir>(at: InsertPoint<'ir>, value: Value<'ir>, truth: i64) -> Result<Value<'ir>> {
    let ty = match value.ty().cast::<VectorType>() {
        Some(vector) => VectorType::new(at.context(), vector.shape(), I32)?.into(),
        None => I32.into_type(at.context()),
    };
    bool_to_number(at, value, ty, truth)
}

fn has_sign_in_spare_bits(new: Value<'_>) -> bool {
    let cast = new.defined_by::<UnrealizedConversionCastOp>();
    let origin = cast.and_then(|cast| cast.inputs().first()).unwrap_or(new);
    let entry = origin.parent_block().filter(|block| origin.is_argument() && block.is_entry());
    entry.and_then(Block::parent_op).is_some_and(Operation::is::<dyn FunctionLike>)
        || origin.constant::<AnyAttr>().is_some()
}
