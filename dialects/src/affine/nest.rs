//! Builds `affine.for` loops inside each other.

use std::ops::Range;

use dialect_runtime::prelude::*;

use super::{ForOp, YieldOp, is_symbol};
use crate::common::loop_nest as nest;

/// Where a loop starts or ends. An `i64` and a [`Value`] convert to one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Bound<'ir> {
    /// A number.
    Constant(i64),
    /// A value that is a symbol or a dimension.
    Value(Value<'ir>),
    /// The greatest result of a map for a lower bound, and the least for an upper one. It comes with its operands.
    Map(AffineMap<'ir>, Vec<Value<'ir>>),
}

impl From<i64> for Bound<'_> {
    fn from(number: i64) -> Self {
        Self::Constant(number)
    }
}

impl<'ir> From<Value<'ir>> for Bound<'ir> {
    fn from(value: Value<'ir>) -> Self {
        Self::Value(value)
    }
}

impl<'ir> Bound<'ir> {
    fn into_map(self, at: InsertPoint<'ir>) -> (AffineMap<'ir>, Vec<Value<'ir>>) {
        let context = at.context();
        match self {
            Self::Constant(number) => (AffineMap::constants(context, &[number]), Vec::new()),
            Self::Value(value) => {
                let input = if is_symbol(value, at.block()) { AffineExpr::symbol } else { AffineExpr::dim };
                (AffineMap::from_results(context, [input(context, 0)]), vec![value])
            }
            Self::Map(map, operands) => (map, operands),
        }
    }
}

/// The values that a loop's counter takes. A range such as `0..8` converts to one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LoopRange<'ir> {
    lower: Bound<'ir>,
    upper: Bound<'ir>,
    step: i64,
}

impl<'ir> LoopRange<'ir> {
    /// From `lower` up to `upper`, which is left out, in steps of 1.
    pub fn new(lower: impl Into<Bound<'ir>>, upper: impl Into<Bound<'ir>>) -> Self {
        Self { lower: lower.into(), upper: upper.into(), step: 1 }
    }

    /// The same with another step, which is positive.
    #[must_use]
    pub fn step(self, step: i64) -> Self {
        Self { step, ..self }
    }
}

impl<'ir, B: Into<Bound<'ir>>> From<Range<B>> for LoopRange<'ir> {
    fn from(range: Range<B>) -> Self {
        Self::new(range.start, range.end)
    }
}

/// Builds an `affine.for` for each of `ranges`, the first outermost.
///
/// `body` gets the place in the innermost loop, and the counters. Without ranges it runs at `at`.
///
/// ```
/// use dialect_runtime::prelude::*;
/// use dialects::affine::{LoadOp, StoreOp, loop_nest};
///
/// fn transpose<'ir>(at: InsertPoint<'ir>, from: Value<'ir>, to: Value<'ir>) {
///     loop_nest(at, [0..4, 0..8], |at, counters| {
///         let element = LoadOp::of(at, from, counters).result();
///         StoreOp::of(at, element, to, [counters[1], counters[0]]);
///     });
/// }
/// ```
#[track_caller]
pub fn loop_nest<'ir>(
    at: InsertPoint<'ir>,
    ranges: impl IntoIterator<Item: Into<LoopRange<'ir>>>,
    body: impl FnOnce(InsertPoint<'ir>, &[Value<'ir>]),
) {
    nest::build(at, ranges.into_iter().map(Into::into), Vec::new(), empty_loop, nest::carrying_nothing(body));
}

/// As [`loop_nest`], for loops that hand values from each iteration to the next, starting with `inits`.
///
/// `body` also gets the current values, and returns the next. The result is the last.
#[track_caller]
pub fn carrying_loop_nest<'ir>(
    at: InsertPoint<'ir>,
    ranges: impl IntoIterator<Item: Into<LoopRange<'ir>>>,
    inits: impl IntoValues<'ir>,
    body: impl FnOnce(InsertPoint<'ir>, &[Value<'ir>], &[Value<'ir>]) -> Vec<Value<'ir>>,
) -> Vec<Value<'ir>> {
    nest::build(at, ranges.into_iter().map(Into::into), inits, empty_loop, body)
}

fn empty_loop<'ir>(at: InsertPoint<'ir>, range: LoopRange<'ir>, inits: &[Value<'ir>]) -> Operation<'ir> {
    let ((lower, lower_operands), (upper, upper_operands)) =
        (range.lower.into_map(at), range.upper.into_map(at));
    let types = nest::argument_types(Index.into_type(at.context()), inits);
    *ForOp::build(at)
        .lower_bound_map(lower)
        .lower_bound_operands(lower_operands)
        .upper_bound_map(upper)
        .upper_bound_operands(upper_operands)
        .step(range.step)
        .inits(inits.iter().copied())
        .results(types[1..].to_vec())
        .region(types, |at, body| {
            YieldOp::build(at).operands(body.arguments().slice(1..)).finish();
        })
        .finish()
}
