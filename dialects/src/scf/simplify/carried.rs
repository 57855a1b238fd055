//! Simplifies `scf.for` and `scf.while`, and the values that they carry.

use std::collections::HashMap;

use dialect_runtime::constant::is;
use dialect_runtime::interfaces::Loop;
use dialect_runtime::prelude::*;

use super::{
    applied_if, exit, forward, inline, is_inside, keep_arguments, keep_operands, keep_results, yielded,
};
use crate::arith::ConstantOp;
use crate::scf::*;

pub(super) fn patterns() -> Patterns<'static> {
    Patterns::new()
        .add::<ForOp>(replace_short_loop)
        .add::<ForOp>(forward_known_iteration_values)
        .add::<ForOp>(drop_unused_iteration_values)
        .add::<WhileOp>(replace_loop_that_ends_at_once)
        .add::<WhileOp>(forward_known_while_values)
        .add::<WhileOp>(drop_unused_while_values)
}

fn replace_short_loop<'ir>(op: ForOp<'ir>, edit: Editor<'ir>) -> Result<Rewrite> {
    let (body, initial) = (op.region(), op.init_args().to_vec());
    let is_idle = body.ops().nth(1).is_none() && !yielded(body).iter().any(|value| is_inside(value, *op));
    let results = match Loop::trip_count(&op) {
        Some(0) => initial,
        Some(1) => inline(edit.before(op), body, [vec![op.lower_bound()], initial].concat()),
        Some(_) if is_idle => yielded(body).to_vec(),
        _ => return Ok(Rewrite::Skipped),
    };
    edit.replace(op, results);
    Ok(Rewrite::Applied)
}

/// Which `arguments` keep their `initial` value, if `next` is what each becomes.
fn never_changing<'ir>(arguments: Values<'ir>, initial: Values<'ir>, next: &[Value<'ir>]) -> Vec<bool> {
    let places: HashMap<_, _> = arguments.iter().zip(0..).collect();
    let mut is_fixed = vec![true; arguments.len()];
    // All are taken to be fixed until shown otherwise, which also finds values that only change places.
    let mut pending = Vec::from_iter(0..arguments.len());
    let mut followers = vec![Vec::new(); arguments.len()];
    pending
        .iter()
        .filter_map(|&index| Some((*places.get(next.get(index)?)?, index)))
        .for_each(|(from, to): (usize, _)| followers[from].push(to));
    while let Some(index) = pending.pop() {
        let source = next.get(index).map(|value| match places.get(value) {
            Some(&from) => initial.get(from).filter(|_| is_fixed[from]),
            None => Some(*value),
        });
        if is_fixed[index] && source.flatten() != initial.get(index) {
            is_fixed[index] = false;
            pending.append(&mut followers[index]);
        }
    }
    is_fixed
}

/// A value that never changes is its initial one, and two that always change alike are one.
fn forward_known_iteration_values<'ir>(op: ForOp<'ir>, edit: Editor<'ir>) -> Result<Rewrite> {
    let (arguments, next) = (op.region().arguments().slice(1..), yielded(op.region()).to_vec());
    let is_fixed = never_changing(arguments, op.init_args(), &next);
    let (mut firsts, mut changed) = (HashMap::new(), false);
    let rows = arguments.iter().zip(op.results()).zip(op.init_args().iter().zip(next)).zip(is_fixed);
    for (((argument, result), (initial, next)), is_fixed) in rows {
        let same = if is_fixed {
            (initial, initial)
        } else {
            *firsts.entry((initial, next)).or_insert((argument, result))
        };
        changed |= forward(edit, argument, same.0) | forward(edit, result, same.1);
    }
    applied_if(changed)
}

fn drop_unused_iteration_values<'ir>(op: ForOp<'ir>, edit: Editor<'ir>) -> Result<Rewrite> {
    let pairs = op.region().arguments().slice(1..).iter().zip(op.results());
    let keep = Vec::from_iter(pairs.map(|(argument, result)| argument.is_used() || result.is_used()));
    if !keep.contains(&false) {
        return Ok(Rewrite::Skipped);
    }
    keep_operands(edit, exit(op.region()), &keep);
    keep_operands(edit, *op, &keep);
    keep_arguments(edit, op.region(), &keep);
    keep_results(edit, *op, &keep)
}

fn test(op: WhileOp<'_>) -> Option<ConditionOp<'_>> {
    exit(op.before())?.cast::<ConditionOp>()
}

fn replace_loop_that_ends_at_once<'ir>(op: WhileOp<'ir>, edit: Editor<'ir>) -> Result<Rewrite> {
    if !test(op).is_some_and(|test| is(test.condition(), false)) {
        return Ok(Rewrite::Skipped);
    }
    let passed = inline(edit.before(op), op.before(), op.inits());
    edit.replace(op, &passed[1..]);
    Ok(Rewrite::Applied)
}

fn forward_known_while_values<'ir>(op: WhileOp<'ir>, edit: Editor<'ir>) -> Result<Rewrite> {
    let Some(test) = test(op) else { return Ok(Rewrite::Skipped) };
    let (mut firsts, mut changed) = (HashMap::new(), false);
    for (sent, (argument, result)) in test.args().iter().zip(op.after().arguments().iter().zip(op.results()))
    {
        let same = if is_inside(sent, *op) {
            *firsts.entry(sent).or_insert((argument, result))
        } else {
            (sent, sent)
        };
        changed |= forward(edit, argument, same.0) | forward(edit, result, same.1);
        if sent == test.condition() && argument.is_used() {
            changed |= forward(edit, argument, ConstantOp::integer(edit.before(op), I1, 1).result());
        }
    }
    let sources: HashMap<_, _> = op.after().arguments().iter().zip(test.args()).collect();
    let next = Vec::from_iter(yielded(op.after()).iter().map(|value| *sources.get(&value).unwrap_or(&value)));
    let is_fixed = never_changing(op.before().arguments(), op.inits(), &next);
    for ((argument, initial), is_fixed) in op.before().arguments().iter().zip(op.inits()).zip(is_fixed) {
        changed |= is_fixed && forward(edit, argument, initial);
    }
    applied_if(changed)
}

fn drop_unused_while_values<'ir>(op: WhileOp<'ir>, edit: Editor<'ir>) -> Result<Rewrite> {
    let keep = Vec::from_iter(op.before().arguments().iter().map(Value::is_used));
    if keep.contains(&false) {
        keep_operands(edit, exit(op.after()), &keep);
        keep_operands(edit, *op, &keep);
        keep_arguments(edit, op.before(), &keep);
        return Ok(Rewrite::Applied);
    }
    let pairs = op.after().arguments().iter().zip(op.results());
    let keep = Vec::from_iter(pairs.map(|(argument, result)| argument.is_used() || result.is_used()));
    if !keep.contains(&false) {
        return Ok(Rewrite::Skipped);
    }
    keep_operands(edit, exit(op.before()), &keep);
    keep_arguments(edit, op.after(), &keep);
    keep_results(edit, *op, &keep)
}
