//! Making room for the blocks of an op's regions.

use std::iter::{successors, zip};

use dialect_runtime::prelude::*;

/// Makes `op` the last of its block, and gives the block with the ops that followed it, which has no arguments.
pub(super) fn split_after<'ir>(op: Operation<'ir>, edit: Editor<'ir>) -> Result<Block<'ir>> {
    let Some((block, holder)) = op.parent_block().zip(op.parent_op()) else {
        bail!("must stand in a region to become blocks");
    };
    ensure!(
        !holder.has_trait::<SingleBlock>(),
        "cannot become blocks inside `{}`, which holds only one: lower that first",
        holder.op_name()
    );
    // Moving the shorter side keeps a block with many loops from taking quadratic time.
    let is_tail_shorter = || {
        let earlier = successors(Some(op), |op| op.previous_op());
        let later = successors(Some(op), |op| op.next_op());
        zip(earlier, later).last().is_none_or(|(_, last)| last.next_op().is_none())
    };
    // New arguments get the holder's location.
    let would_lose_locations = || {
        block.arguments().iter().any(|argument| argument.loc().to_attribute() != holder.loc().to_attribute())
    };
    if block.is_entry() || would_lose_locations() || is_tail_shorter() {
        return Ok(edit.after(op).split_block());
    }

    let head = edit.insert_block(block, block.arguments().types());
    edit.redirect_branches(block, head);
    for (old, new) in zip(block.arguments().to_vec(), head.arguments()).rev() {
        edit.replace_uses(old, new);
        edit.erase_argument(old);
    }
    while let Some(first) = block.first_op().filter(|_| op.parent_block() == Some(block)) {
        edit.at_end(head).move_op(first);
    }
    Ok(block)
}

/// The only block of a region of an `scf` op, with its terminator.
pub(super) fn body(region: Region<'_>) -> Result<(Block<'_>, Operation<'_>)> {
    let parts = region.entry().and_then(|block| Some((block, block.last_op()?)));
    parts.ok_or_else(|| Error::new("expected a block that ends in a terminator"))
}
