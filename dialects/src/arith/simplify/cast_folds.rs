//! What casts of constants fold to.

use dialect_runtime::constant::{FloatValue, IntValue, Number};
use dialect_runtime::prelude::*;

use super::{elementwise, integer_width};

/// Folds a cast by `element`, which also gets the result's type.
fn cast<'ir, T: Number<'ir>, R: Number<'ir>>(
    op: Operation<'ir>,
    element: impl Fn(T, Type<'ir>) -> Option<R>,
) -> Option<Folded<'ir>> {
    let result = op.all_results().first()?;
    elementwise(op.all_operands().exactly()?, result, |[input]| element(input, result.ty()))
}

pub(in crate::arith) fn from_signed(op: Operation<'_>) -> Option<Folded<'_>> {
    cast(op, |input: IntValue<'_>, _| Some(input))
}

pub(in crate::arith) fn from_unsigned(op: Operation<'_>) -> Option<Folded<'_>> {
    cast(op, |input: IntValue<'_>, ty| Some(input.unsigned_resize(integer_width(ty))))
}

pub(in crate::arith) fn signed_to_float(op: Operation<'_>) -> Option<Folded<'_>> {
    cast(op, |input, ty| Some(FloatValue::from_signed(FloatValue::kind_of(ty)?, input)))
}

pub(in crate::arith) fn unsigned_to_float(op: Operation<'_>) -> Option<Folded<'_>> {
    cast(op, |input, ty| Some(FloatValue::from_unsigned(FloatValue::kind_of(ty)?, input)))
}

pub(in crate::arith) fn float_to_signed(op: Operation<'_>) -> Option<Folded<'_>> {
    cast(op, |input: FloatValue, ty| input.to_signed(ty.context(), integer_width(ty)))
}

pub(in crate::arith) fn float_to_unsigned(op: Operation<'_>) -> Option<Folded<'_>> {
    cast(op, |input: FloatValue, ty| input.to_unsigned(ty.context(), integer_width(ty)))
}

/// Only a number that the new type holds is folded, so the rounding mode does not matter.
pub(in crate::arith) fn exact_float(op: Operation<'_>) -> Option<Folded<'_>> {
    cast(op, |input: FloatValue, ty| {
        let output = input.convert(FloatValue::kind_of(ty)?);
        (output.convert(input.kind()).to_bits() == input.to_bits()).then_some(output)
    })
}

pub(in crate::arith) fn same_bits(op: Operation<'_>) -> Option<Folded<'_>> {
    let [input] = op.all_operands().exactly()?;
    let output = op.all_results().first()?.ty();
    match (FloatValue::kind_of(input.ty()), FloatValue::kind_of(output)) {
        _ if input.ty() == output => Some(input.into()),
        (Some(_), Some(kind)) => {
            cast(op, |float: FloatValue, _| Some(FloatValue::from_bits(kind, float.to_bits())))
        }
        (None, Some(kind)) => {
            cast(op, |bits: IntValue<'_>, _| Some(FloatValue::from_bits(kind, bits.low_bits())))
        }
        _ => cast(op, |float: FloatValue, ty| {
            Some(IntValue::from_bits(ty.context(), integer_width(ty), float.to_bits()))
        }),
    }
}
