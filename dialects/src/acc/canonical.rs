//! The dialect's canonical patterns.

use dialect_runtime::prelude::*;

use super::{
    AtomicCaptureOp, AtomicUpdateOp, AtomicWriteOp, DeviceType, HostDataOp, IfClause, KernelEnvironmentOp,
    WaitOp,
};
use crate::common::atomic::plainly_yielded;

/// Drops a condition that always holds, and the whole op if it never does.
pub(super) fn fold_condition<'ir>(condition: IfClause<'ir>, edit: Editor<'ir>) -> Result<Rewrite> {
    match constant_truth(condition) {
        Some(true) => condition.set_if_cond(edit, None),
        Some(false) => edit.erase(*condition),
        None => return Ok(Rewrite::Skipped),
    }
    Ok(Rewrite::Applied)
}

fn constant_truth(condition: IfClause<'_>) -> Option<bool> {
    condition.if_cond()?.constant::<bool>()
}

/// As [`fold_condition`], but the region still runs when the condition fails.
pub(super) fn fold_host_data<'ir>(op: HostDataOp<'ir>, edit: Editor<'ir>) -> Result<Rewrite> {
    if constant_truth(op.condition()) == Some(false) {
        let block =
            op.body().entry().filter(|block| op.body().has_one_block() && block.arguments().is_empty());
        let Some((block, terminator)) = block.zip(block.and_then(Block::last_op)) else {
            return Ok(Rewrite::Skipped);
        };
        block.ops().filter(|&inner| inner != terminator).for_each(|inner| edit.before(op).move_op(inner));
    }
    fold_condition(op.condition(), edit)
}

/// Drops an update that changes nothing, and makes a write of one that ignores the old value.
pub(super) fn simplify_update<'ir>(op: AtomicUpdateOp<'ir>, edit: Editor<'ir>) -> Result<Rewrite> {
    let Some(new) = plainly_yielded(op.body()) else { return Ok(Rewrite::Skipped) };
    let is_unchanged = op.body().arguments().contains(new);
    // A capture must keep a read and a change, and a write cannot come before the read.
    if op.parent_op().is_some_and(Operation::is::<AtomicCaptureOp>)
        && (is_unchanged || op.previous_op().is_none())
    {
        return Ok(Rewrite::Skipped);
    }
    if !is_unchanged {
        AtomicWriteOp::build(edit.before(op)).x(op.x()).expr(new).if_cond(op.condition().if_cond()).finish();
    }
    edit.erase(op);
    Ok(Rewrite::Applied)
}

/// Leaves only the wait of an environment that runs nothing, if `acc.wait` can say it.
pub(super) fn drop_empty_environment<'ir>(
    op: KernelEnvironmentOp<'ir>,
    edit: Editor<'ir>,
) -> Result<Rewrite> {
    let wait = op.wait();
    let devices = wait.wait_device_types().unwrap_or_default();
    let is_plain = devices.iter().all(|device| device == DeviceType::None)
        && !wait.has_wait_devnum().unwrap_or_default().contains(true)
        && wait.wait_segments().unwrap_or_default().len() <= 1;
    if !is_plain || op.body().ops().next().is_some() {
        return Ok(Rewrite::Skipped);
    }
    if !wait.wait_operands().is_empty() || wait.wait_only().is_some() {
        WaitOp::build(edit.before(op)).wait_operands(wait.wait_operands()).finish();
    }
    edit.erase(op);
    Ok(Rewrite::Applied)
}
