//! Simplifies one `scf.if`.

use dialect_runtime::constant::is;
use dialect_runtime::prelude::*;
use dialect_runtime::rewrite::rewrite;

use super::{applied_if, is_inside, yielded};
use crate::arith::{ConstantOp, SelectOp, XOrIOp};
use crate::common::semantics::replace_among;
use crate::scf::*;

pub(super) fn patterns() -> Patterns<'static> {
    let rules = rewrite! {
        op @ IfOp { results: [], else_region: Some(otherwise) } if otherwise.ops().nth(1).is_none() => {
            edit.erase_blocks(Vec::from_iter(otherwise.blocks()));
            op
        }
        op @ IfOp { condition: XOrIOp { lhs, rhs: const true }, then_region, else_region: Some(otherwise) } => {
            let first = then_region.entry().into_iter().chain(otherwise.entry());
            let [was_then, was_else] = <[_; 2]>::try_from(Vec::from_iter(first)).expect("each region has a block");
            edit.move_block(was_else, was_then);
            let spare = edit.append_block(otherwise, []);
            edit.move_block(was_then, spare);
            edit.erase_blocks([spare]);
            op.set_condition(**edit, lhs);
            op
        }
    };
    rules.add::<IfOp>(spread_condition).add::<IfOp>(select_outside_values)
}

/// Inside each region, the condition is known.
fn spread_condition<'ir>(op: IfOp<'ir>, edit: Editor<'ir>) -> Result<Rewrite> {
    let mut changed = false;
    if op.condition().constant::<AnyAttr>().is_some() {
        return Ok(Rewrite::Skipped);
    }
    for (region, truth) in op.all_regions().iter().zip([1, 0]) {
        let has_use = |user: &Operation<'ir>| user.all_operands().contains(op.condition());
        // Whichever is short: the region of a long chain of `if`s on one condition, or the uses of another.
        let mut both = region.ops().flat_map(Operation::walk).zip(op.condition().users());
        if both.any(|(inner, user)| has_use(&inner) || region.contains(user)) {
            let known = || ConstantOp::integer(edit.before(op), I1, truth).result();
            changed |= replace_among(edit, region.walk(), op.condition(), known);
        }
    }
    applied_if(changed)
}

/// A result for which both regions give a value from outside needs no regions.
fn select_outside_values<'ir>(op: IfOp<'ir>, edit: Editor<'ir>) -> Result<Rewrite> {
    let pairs = yielded(op.then_region()).iter().zip(op.else_region().map(yielded).unwrap_or_default());
    let (at, condition, mut changed) = (edit.before(op), op.condition(), false);
    for (result, (yes, no)) in op.results().iter().zip(pairs) {
        if !result.is_used() || is_inside(yes, *op) || is_inside(no, *op) {
            continue;
        }
        let picked = match result.ty().is::<I1>() && is(yes, true) && is(no, false) {
            true => condition,
            false => {
                SelectOp::build(at).condition(condition).true_value(yes).false_value(no).finish().result()
            }
        };
        edit.replace_uses(result, picked);
        changed = true;
    }
    applied_if(changed)
}
