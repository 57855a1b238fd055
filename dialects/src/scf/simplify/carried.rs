//! Simplifies `scf.for` and `scf.while`, and the values that they carry.

use dialect_runtime::prelude::*;

use super::flow::forward_known_values;
use super::{
    applied_if, exit, forward, inline, is_inside, keep_arguments, keep_operands, keep_results, trip_counts,
    with_results, yielded,
};
use crate::arith::{CmpIOp, ConstantOp};
use crate::scf::*;

pub(super) fn patterns() -> Patterns<'static> {
    Patterns::new()
        .add::<ForOp>(replace_short_loop)
        .add::<WhileOp>(spread_passed_test)
        .add::<WhileOp>(move_last_if_into_body)
        .add::<AnyOp<(ForOp, WhileOp)>>(forward_known_values)
        .add::<ForOp>(drop_unused_iteration_values)
        .add::<WhileOp>(drop_unused_while_values)
        .add::<WhileOp>(pass_arguments_in_order)
}

fn replace_short_loop<'ir>(op: ForOp<'ir>, edit: Editor<'ir>) -> Result<Rewrite> {
    let (body, initial) = (op.region(), op.init_args());
    let is_idle = || body.ops().nth(1).is_none() && !yielded(body).iter().any(|value| is_inside(value, *op));
    let results = match trip_counts(&op).pop().flatten() {
        Some(0) => initial.to_vec(),
        Some(1) => inline(edit.before(op), body, [vec![op.lower_bound()], initial.to_vec()].concat()),
        Some(_) if is_idle() => yielded(body).to_vec(),
        _ => return Ok(Rewrite::Skipped),
    };
    edit.replace(op, results);
    Ok(Rewrite::Applied)
}

/// Drops the results of `op` that are unused, if their `arguments` in `body` are too. The last operands of `senders`
/// give both.
fn drop_unused_pairs<'ir>(
    edit: Editor<'ir>,
    op: Operation<'ir>,
    (body, arguments): (Region<'ir>, Values<'ir>),
    senders: &[Option<Operation<'ir>>],
) -> Result<Rewrite> {
    let keep = arguments
        .iter()
        .zip(op.all_results())
        .map(|(argument, result)| argument.is_used() || result.is_used());
    if keep.clone().all(|keep| keep) {
        return Ok(Rewrite::Skipped);
    }
    let keep = Vec::from_iter(keep);
    senders.iter().for_each(|&sender| keep_operands(edit, sender, &keep));
    keep_arguments(edit, body, &keep);
    keep_results(edit, op, &keep)
}

fn drop_unused_iteration_values<'ir>(op: ForOp<'ir>, edit: Editor<'ir>) -> Result<Rewrite> {
    let body = op.region();
    drop_unused_pairs(edit, *op, (body, body.arguments().slice(1..)), &[exit(body), Some(*op)])
}

fn drop_unused_while_values<'ir>(op: WhileOp<'ir>, edit: Editor<'ir>) -> Result<Rewrite> {
    let keep = Vec::from_iter(op.before().arguments().iter().map(Value::is_used));
    if !keep.contains(&false) {
        return drop_unused_pairs(edit, *op, (op.after(), op.after().arguments()), &[exit(op.before())]);
    }
    keep_operands(edit, exit(op.after()), &keep);
    keep_operands(edit, *op, &keep);
    keep_arguments(edit, op.before(), &keep);
    Ok(Rewrite::Applied)
}

fn test(op: WhileOp<'_>) -> Option<ConditionOp<'_>> {
    exit(op.before())?.cast::<ConditionOp>()
}

/// In the body the test has passed, which settles the same comparison and its opposite.
fn spread_passed_test<'ir>(op: WhileOp<'ir>, edit: Editor<'ir>) -> Result<Rewrite> {
    let Some(test) = test(op) else { return Ok(Rewrite::Skipped) };
    let (passed, mut known) = (test.condition().defined_by::<CmpIOp>(), Vec::new());
    for (sent, argument) in test.args().iter().zip(op.after().arguments()) {
        if sent == test.condition() {
            known.push((argument, true));
        }
        let Some(passed) = passed.filter(|it| it.all_operands().contains(sent)) else { continue };
        let as_sent = |value| if value == argument { sent } else { value };
        for again in argument.users().filter_map(Operation::cast::<CmpIOp>) {
            let is_same = again.predicate() == passed.predicate();
            if again.all_operands().iter().map(as_sent).eq(passed.all_operands())
                && (is_same || again.predicate() == passed.predicate().negated())
            {
                known.push((again.result(), is_same));
            }
        }
    }
    known.retain(|(value, _)| value.is_used());
    for &(value, truth) in &known {
        forward(edit, value, ConstantOp::integer(edit.before(op), I1, truth.into()).result());
    }
    applied_if(!known.is_empty())
}

/// An `scf.if` right before the test, on its condition, runs just when the body does.
fn move_last_if_into_body<'ir>(op: WhileOp<'ir>, edit: Editor<'ir>) -> Result<Rewrite> {
    let Some((test, body)) = test(op).zip(op.after().entry()) else { return Ok(Rewrite::Skipped) };
    let fits = |last: &IfOp<'ir>| {
        last.condition() == test.condition() && last.else_region().is_none_or(|it| it.ops().nth(1).is_none())
    };
    let Some(last) = test.previous_op().and_then(Operation::cast::<IfOp>).filter(fits) else {
        return Ok(Rewrite::Skipped);
    };
    let given = yielded(last.then_region());
    for (sent, argument) in test.args().iter().zip(body.arguments()) {
        if let Some(value) = given.get(sent.index()).filter(|_| sent.defining_op() == Some(*last)) {
            edit.replace_uses(argument, value);
        }
    }
    let mut needed = last.then_region().values_from_above();
    needed.retain(|&value| is_inside(value, *op));
    let otherwise = last.else_region().map(yielded).unwrap_or_default().to_vec();
    inline(edit.at_start(body), last.then_region(), []);
    edit.replace(last, otherwise);
    for &value in &needed {
        let argument = edit.add_argument(body, value.ty());
        edit.replace_uses_if(value, argument, |each| op.after().contains(each.user()));
    }
    test.set_args(edit, Vec::from_iter(test.args().iter().chain(needed)));
    let longer = with_results(edit, *op, test.args().types().to_vec())?;
    edit.replace(op, longer.all_results().slice(..op.results().len()));
    Ok(Rewrite::Applied)
}

/// A test that passes on just the arguments of its region does so in their order.
fn pass_arguments_in_order<'ir>(op: WhileOp<'ir>, edit: Editor<'ir>) -> Result<Rewrite> {
    let Some((test, body)) = test(op).zip(op.after().entry()) else { return Ok(Rewrite::Skipped) };
    let (sent, arguments) = (test.args().to_vec(), op.before().arguments().to_vec());
    let mut sorted = sent.clone();
    sorted.sort_by_key(|value| value.index());
    if sent == arguments || sorted != arguments {
        return Ok(Rewrite::Skipped);
    }
    let old = body.arguments().to_vec();
    let new = Vec::from_iter(arguments.iter().map(|value| edit.add_argument(body, value.ty())));
    for (old, value) in old.into_iter().zip(&sent).rev() {
        edit.replace_uses(old, new[value.index()]);
        edit.erase_argument(old);
    }
    test.set_args(edit, arguments);
    let results = with_results(edit, *op, test.args().types().to_vec())?.all_results();
    edit.replace(op, Vec::from_iter(sent.iter().filter_map(|value| results.get(value.index()))));
    Ok(Rewrite::Applied)
}
