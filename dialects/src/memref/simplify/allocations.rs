//! Buffers of known sizes, buffers that nothing reads, and scopes that need not be.

use std::iter::once;

use dialect_runtime::prelude::*;
use dialect_runtime::rewrite::rewrite;

use super::{retype, with_shape};
use crate::common::simplify::{applied_if, inline_body, sharpened};
use crate::memref::layout::ranked;
use crate::memref::*;

pub(super) fn patterns() -> Patterns<'static> {
    let rules = rewrite! {
        op @ AllocOp { dynamic_sizes, memref } if let Some((sizes, shape)) = sharpened(memref, dynamic_sizes) => {
            retype(**edit, memref, with_shape(ranked(memref)?, &shape)?);
            op.set_dynamic_sizes(**edit, sizes);
            op
        },
        op @ AllocaOp { dynamic_sizes, memref } if let Some((sizes, shape)) = sharpened(memref, dynamic_sizes) => {
            retype(**edit, memref, with_shape(ranked(memref)?, &shape)?);
            op.set_dynamic_sizes(**edit, sizes);
            op
        },
        scope @ AllocaScopeOp { body } if is_needless(scope) => inline_body(at, body),
    };
    rules.add::<AnyOp<(AllocOp, AllocaOp, ReallocOp)>>(erase_unread).add::<AllocaScopeOp>(hoist)
}

fn erase_unread<'ir>(op: Operation<'ir>, edit: Editor<'ir>) -> Result<Rewrite> {
    let Some(buffer) = op.all_results().first() else { return Ok(Rewrite::Skipped) };
    let is_blind = |user: Operation<'ir>| {
        user.is::<DeallocOp>() || user.cast::<StoreOp>().is_some_and(|store| store.value() != buffer)
    };
    let is_unread = buffer.users().all(is_blind);
    if is_unread {
        edit.erase_all(Vec::from_iter(buffer.users().chain(once(op))));
    }
    applied_if(is_unread)
}

/// Whether only the terminator follows `op` in its region.
fn is_last(op: Operation<'_>) -> bool {
    let is_end = |next: Operation<'_>| {
        next.next_op().is_none() && (next.has_trait::<Terminator>() || !next.is_registered())
    };
    op.next_op().is_some_and(is_end) && op.parent_region().is_some_and(Region::has_one_block)
}

/// The ops whose automatic allocations `scope` frees.
fn governed(scope: AllocaScopeOp<'_>) -> impl Iterator<Item = Operation<'_>> {
    let mut walk = scope.body().walk();
    std::iter::from_fn(move || {
        let op = walk.next()?;
        if op.has_trait::<AutomaticAllocationScope>() {
            walk.skip_regions();
        }
        Some(op)
    })
}

/// A scope does nothing if it has nothing to free, or if another ends right after it.
fn is_needless<'ir>(scope: AllocaScopeOp<'ir>) -> bool {
    let may_allocate = |op: Operation<'ir>| {
        !op.has_trait::<RecursiveEffects>()
            && !op.is::<AnyOp<(AllocOp, ReallocOp)>>()
            && op.effects().is_none_or(|effects| effects.intersects(Effects::Allocate))
    };
    let ends_another =
        is_last(*scope) && scope.parent_op().is_some_and(Operation::has_trait::<AutomaticAllocationScope>);
    ends_another || !governed(scope).any(may_allocate)
}

/// Where a scope is the last thing that the next one around it does, its allocations can stand in that one.
fn hoist<'ir>(scope: AllocaScopeOp<'ir>, edit: Editor<'ir>) -> Result<Rewrite> {
    let (mut inner, mut outermost) = (*scope, None);
    loop {
        let Some(holder) = inner.parent_op().filter(|_| is_last(inner)) else { return Ok(Rewrite::Skipped) };
        if holder.has_trait::<AutomaticAllocationScope>() {
            break;
        }
        if holder.has_trait::<IsolatedFromAbove>() {
            return Ok(Rewrite::Skipped);
        }
        (inner, outermost) = (holder, Some(holder));
    }
    let Some(outermost) = outermost else { return Ok(Rewrite::Skipped) };
    let dominance = Dominance::new();
    let can_move = |op: &Operation<'ir>| {
        op.is::<AllocaOp>() && op.all_operands().iter().all(|size| dominance.value_dominates(size, outermost))
    };
    let movable = Vec::from_iter(governed(scope).filter(can_move));
    movable.iter().for_each(|&op| edit.before(outermost).move_op(op));
    applied_if(!movable.is_empty())
}
