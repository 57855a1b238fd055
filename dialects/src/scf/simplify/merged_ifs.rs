//! Makes one `scf.if` of two.

use dialect_runtime::constant::is;
use dialect_runtime::prelude::*;

use super::{applied_if, exit, inline, is_inside, with_results, yielded};
use crate::arith::{AndIOp, SelectOp, XOrIOp};
use crate::scf::*;

pub(super) fn patterns() -> Patterns<'static> {
    Patterns::new().add::<IfOp>(merge_with_previous).add::<IfOp>(merge_with_inner)
}

fn negates<'ir>(negation: Value<'ir>, condition: Value<'ir>) -> bool {
    negation.defined_by::<XOrIOp>().is_some_and(|not| not.lhs() == condition && is(not.rhs(), true))
}

/// The region that runs if the condition holds, and the other.
fn arms(op: IfOp<'_>) -> [Option<Region<'_>>; 2] {
    [Some(op.then_region()), op.else_region()]
}

/// Two or more in a row that test the same.
fn merge_with_previous<'ir>(second: IfOp<'ir>, edit: Editor<'ir>) -> Result<Rewrite> {
    let (mut first, mut changed) = (second.previous_op(), false);
    while let Some(longer) = first.and_then(|first| absorb_next(first.cast::<IfOp>()?, edit)) {
        (first, changed) = (Some(longer?), true);
    }
    applied_if(changed)
}

/// Moves the code of the op after `first` into it, if that is an `scf.if` on the same condition or its negation.
fn absorb_next<'ir>(first: IfOp<'ir>, edit: Editor<'ir>) -> Option<Result<Operation<'ir>>> {
    let second = first.next_op()?.cast::<IfOp>()?;
    let (condition, mut later) = (first.condition(), arms(second));
    if negates(condition, second.condition()) || negates(second.condition(), condition) {
        later.reverse();
    } else if condition != second.condition() {
        return None;
    }
    for (own, later) in first.all_regions().iter().zip(later) {
        let Some(later) = later else { continue };
        let end =
            exit(own).unwrap_or_else(|| *YieldOp::build(edit.at_end(edit.append_block(own, []))).finish());
        for (result, value) in first.results().iter().zip(end.all_operands()) {
            edit.replace_uses_if(result, value, |each| later.contains(each.user()));
        }
        let more = inline(edit.before(end), later, []);
        edit.set_operands(end, [end.all_operands().to_vec(), more].concat());
    }
    if second.results().is_empty() {
        edit.erase(second);
        return Some(Ok(*first));
    }
    let types = first.results().types().iter().chain(second.results().types());
    Some(with_results(edit, *first, types.collect()).inspect(|both| {
        let (results, count) = (both.all_results(), first.results().len());
        edit.replace(second, results.slice(count..));
        edit.replace(first, results.slice(..count));
    }))
}

/// One that holds nothing but another, where neither does anything otherwise.
fn merge_with_inner<'ir>(outer: IfOp<'ir>, edit: Editor<'ir>) -> Result<Rewrite> {
    let does_nothing_else =
        |op: &IfOp<'_>| op.else_region().is_none_or(|region| region.ops().nth(1).is_none());
    let inner = outer.then_region().ops().next().filter(|inner| inner.next_op() == exit(outer.then_region()));
    let Some(inner) = inner
        .and_then(Operation::cast::<IfOp>)
        .filter(|it| does_nothing_else(it) && does_nothing_else(&outer))
    else {
        return Ok(Rewrite::Skipped);
    };
    let [otherwise, inner_otherwise] =
        [outer, inner].map(|op| op.else_region().map(yielded).unwrap_or_default());
    let given = yielded(outer.then_region()).to_vec();
    let inner_place = |value: Value<'ir>| is_inside(value, *outer).then(|| value.index());
    let agrees = |(&yes, no)| inner_place(yes).is_none_or(|place| inner_otherwise.get(place) == Some(no));
    if !given.iter().zip(otherwise).all(agrees) {
        return Ok(Rewrite::Skipped);
    }

    let at = edit.before(outer);
    let condition = AndIOp::build(at).lhs(outer.condition()).rhs(inner.condition()).finish();
    let places = Vec::from_iter(given.iter().map(|&value| inner_place(value)));
    let mut both =
        IfOp::build(at).condition(condition).results(outer.results().types()).then_region([], |at, _| {
            let values = inline(at, inner.then_region(), []);
            let results =
                given.iter().zip(&places).map(|(&value, place)| place.map_or(value, |place| values[place]));
            YieldOp::build(at).results(results).finish();
        });
    if !otherwise.is_empty() {
        both = both.else_region([], |at, _| _ = YieldOp::build(at).results(otherwise).finish());
    }
    let mut results = both.finish().results().to_vec();
    // What came from outside depends on the outer condition alone.
    for (index, (&yes, no)) in
        given.iter().zip(otherwise).enumerate().filter(|&(index, _)| places[index].is_none())
    {
        results[index] = SelectOp::build(at)
            .condition(outer.condition())
            .true_value(yes)
            .false_value(no)
            .finish()
            .result();
    }
    edit.replace(outer, results);
    Ok(Rewrite::Applied)
}
