//! Builds `scf.for` loops inside each other.

use dialect_runtime::prelude::*;

use super::{ForOp, YieldOp};
use crate::common::loop_nest as nest;

/// Builds an `scf.for` for each `[lower, upper, step]`, the first outermost.
///
/// `body` gets the place in the innermost loop, and the counters. Without ranges it runs at `at`.
#[track_caller]
pub fn loop_nest<'ir>(
    at: InsertPoint<'ir>,
    ranges: impl IntoIterator<Item = [Value<'ir>; 3]>,
    body: impl FnOnce(InsertPoint<'ir>, &[Value<'ir>]),
) {
    carrying_loop_nest(at, ranges, Vec::new(), nest::carrying_nothing(body));
}

/// As [`loop_nest`], for loops that hand values from each iteration to the next, starting with `inits`.
///
/// `body` also gets the current values, and returns the next. The result is the last.
#[track_caller]
pub fn carrying_loop_nest<'ir>(
    at: InsertPoint<'ir>,
    ranges: impl IntoIterator<Item = [Value<'ir>; 3]>,
    inits: impl IntoValues<'ir>,
    body: impl FnOnce(InsertPoint<'ir>, &[Value<'ir>], &[Value<'ir>]) -> Vec<Value<'ir>>,
) -> Vec<Value<'ir>> {
    nest::build(at, ranges, inits, empty_loop, body)
}

fn empty_loop<'ir>(
    at: InsertPoint<'ir>,
    [lower, upper, step]: [Value<'ir>; 3],
    inits: &[Value<'ir>],
) -> Operation<'ir> {
    let types = nest::argument_types(step.ty(), inits);
    *ForOp::build(at)
        .lower_bound(lower)
        .upper_bound(upper)
        .step(step)
        .init_args(inits)
        .region(types, |at, body| {
            YieldOp::build(at).results(body.arguments().slice(1..)).finish();
        })
        .finish()
}
