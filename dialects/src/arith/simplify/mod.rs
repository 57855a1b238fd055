//! What `arith` folds to, and its canonical patterns.

mod cast_folds;
mod cast_rules;
mod comparison_folds;
mod comparison_rules;
mod float_folds;
mod integer_folds;
mod rules;

pub(super) use cast_folds::*;
use dialect_runtime::constant::{self, Number};
use dialect_runtime::prelude::*;

use crate::ub::Poison;

pub(super) fn patterns() -> Patterns<'static> {
    rules::integers().merge(rules::floats()).merge(cast_rules::casts()).merge(comparison_rules::comparisons())
}

/// What `result` is if all `operands` are constants, by [`constant::compute`], or if one is poison.
pub(crate) fn elementwise<'ir, T: Number<'ir>, R: Number<'ir>, const N: usize>(
    operands: [Value<'ir>; N],
    result: Value<'ir>,
    element: impl FnMut([T; N]) -> Option<R>,
) -> Option<Folded<'ir>> {
    let poison = poison_among_constants(&operands)?;
    poison.or_else(|| constant::compute(operands, result.ty(), element)).map(Folded::Constant)
}

/// `None` if none of them is a constant, as with most ops.
#[inline(never)]
fn poison_among_constants<'ir>(operands: &[Value<'ir>]) -> Option<Option<Attribute<'ir>>> {
    let mut constants = operands.iter().filter_map(|operand| operand.constant::<AnyAttr>()).peekable();
    constants.peek()?;
    Some(constants.find(|constant| constant.is::<dyn Poison>()))
}

fn poison(value: Value<'_>) -> Option<Attribute<'_>> {
    value.constant::<AllOf<(AnyAttr, dyn Poison)>>()
}

fn splat<'ir>(result: Value<'ir>, number: impl Number<'ir>) -> Option<Folded<'ir>> {
    constant::splat(result.ty(), number).map(Folded::Constant)
}

/// The bits of each integer in `ty`. Constants of type `index` have 64.
fn integer_width(ty: Type<'_>) -> u32 {
    ty.element_or_self().cast::<IntegerType>().map_or(64, IntegerType::width)
}
