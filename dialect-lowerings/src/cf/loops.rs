//! Loops.

use std::iter::{once, zip};

use dialect_runtime::prelude::*;
use dialects::arith::{AddIOp, CmpIOp, CmpIPredicate};
use dialects::cf::{BranchOp, CondBranchOp};
use dialects::scf::{self, ConditionOp, ForOp, ForallOp, ParallelOp, WhileOp};

use super::split::{body, split_after};
use crate::indices::index_value;

pub(super) fn lower_for<'ir>(op: ForOp<'ir>, edit: Editor<'ir>) -> Result<Rewrite> {
    let (header, end) = body(op.region())?;
    let Some(counter) = header.arguments().first() else { bail!("expected a counter in its body") };
    let exit = split_after(*op, edit)?;
    edit.inline_region(op.region(), exit);
    let first = edit.at_start(header).split_block();

    let inits = once(op.lower_bound()).chain(op.init_args());
    BranchOp::build(edit.before(op)).dest(header).dest_operands(inits).finish();

    let at = edit.at_end(header).with_loc(op.loc());
    let less = if op.unsigned_cmp() { CmpIPredicate::Ult } else { CmpIPredicate::Slt };
    let goes_on = CmpIOp::build(at).predicate(less).lhs(counter).rhs(op.upper_bound()).finish().result();
    CondBranchOp::build(at).condition(goes_on).true_dest(first).false_dest(exit).finish();

    let at = edit.before(end).with_loc(op.loc());
    let next = AddIOp::build(at).lhs(counter).rhs(op.step()).finish().result();
    let latch = BranchOp::build(at).dest(header).dest_operands(once(next).chain(end.all_operands())).finish();
    keep_annotations(*op, *latch, edit);
    edit.erase(end);
    edit.replace(op, header.arguments().slice(1..));
    Ok(Rewrite::Applied)
}

pub(super) fn lower_while<'ir>(op: WhileOp<'ir>, edit: Editor<'ir>) -> Result<Rewrite> {
    let ((before, test), (after, end)) = (body(op.before())?, body(op.after())?);
    let Some(test) = test.cast::<ConditionOp>() else {
        bail!("expected `scf.condition` in its first region")
    };
    ensure!(test.args().iter().all(|value| value.defining_op() != Some(*op)), "yields its own result");
    let exit = split_after(*op, edit)?;
    edit.inline_region(op.before(), exit);
    BranchOp::build(edit.before(op)).dest(before).dest_operands(op.inits()).finish();

    let only_forwards = after.first_op() == Some(end) && end.all_operands() == after.arguments();
    let branch = CondBranchOp::build(edit.before(test))
        .condition(test.condition())
        .true_dest(if only_forwards { before } else { after })
        .true_dest_operands(test.args())
        .false_dest(exit)
        .finish();
    let latch = if only_forwards {
        *branch
    } else {
        edit.inline_region(op.after(), exit);
        let back = BranchOp::build(edit.before(end)).dest(before).dest_operands(end.all_operands()).finish();
        edit.erase(end);
        *back
    };
    keep_annotations(*op, latch, edit);
    edit.erase(test);
    edit.replace(op, branch.true_dest_operands());
    Ok(Rewrite::Applied)
}

/// LLVM looks for a loop's annotations on the branch back to its start.
fn keep_annotations<'ir>(the_loop: Operation<'ir>, latch: Operation<'ir>, edit: Editor<'ir>) {
    for (name, value) in the_loop.discardable_attributes().iter() {
        // The text tells the dialect, whether or not that is loaded.
        if value.to_string().starts_with("#llvm.") {
            edit.set_attribute(latch, name, value);
        }
    }
}

pub(super) fn lower_parallel<'ir>(op: ParallelOp<'ir>, edit: Editor<'ir>) -> Result<Rewrite> {
    let (block, reduce) = body(op.region())?;
    let combiners = reduce.all_regions().iter().map(body).collect::<Result<Vec<_>>>()?;
    let ranges = ranges(op.lower_bound(), op.upper_bound(), op.step());
    let results = scf::carrying_loop_nest(edit.before(op), ranges, op.init_vals(), |at, counters, so_far| {
        at.inline_block(block, counters);
        let mut next = Vec::new();
        for (&(combiner, end), (&total, part)) in zip(&combiners, zip(so_far, reduce.all_operands())) {
            at.inline_block(combiner, [total, part]);
            next.extend(end.all_operands());
            edit.erase(end);
        }
        edit.erase(reduce);
        next
    });
    edit.replace(op, results);
    Ok(Rewrite::Applied)
}

pub(super) fn lower_forall<'ir>(op: ForallOp<'ir>, edit: Editor<'ir>) -> Result<Rewrite> {
    ensure!(op.outputs().is_empty(), "cannot become branches while it writes to tensors: bufferize it first");
    let (at, (block, end)) = (edit.before(op), body(op.region())?);
    let [lower, upper, step] =
        [op.mixed_dynamic_lower_bound(), op.mixed_dynamic_upper_bound(), op.mixed_dynamic_step()]
            .map(|list| list.iter().map(|entry| index_value(at, entry)).collect::<Vec<_>>());
    edit.erase(end);
    scf::loop_nest(at, ranges(lower, upper, step), |at, counters| at.inline_block(block, counters));
    edit.erase(op);
    Ok(Rewrite::Applied)
}

fn ranges<'ir, L: IntoIterator<Item = Value<'ir>>>(lower: L, upper: L, step: L) -> Vec<[Value<'ir>; 3]> {
    zip(lower, zip(upper, step)).map(|(lower, (upper, step))| [lower, upper, step]).collect()
}
