//! The canonical patterns of `gpu`.

use std::iter::zip;

use dialect_runtime::constant::is;
use dialect_runtime::prelude::*;
use dialect_runtime::rewrite::rewrite;

use super::*;
use crate::arith::ConstantOp;

pub(super) fn patterns() -> Patterns<'static> {
    let rules = rewrite! {
        op @ BarrierOp {} if op.next_op().is_some_and(Operation::is::<BarrierOp>) => (),
        SubgroupBroadcastOp { src: same @ SubgroupBroadcastOp {} } => same,
        SubgroupReduceOp { value, cluster_size: Some(1) } => value,
        op @ SubgroupReduceOp { uniform: false } if is_run_by_all(*op) => {
            op.set_uniform(**edit, true);
            op
        }
        op @ AllReduceOp { uniform: false } if is_run_by_all(*op) => {
            op.set_uniform(**edit, true);
            op
        }

        op @ WaitOp { ordering.async_dependencies: tokens } if tokens.iter().any(stands_for_nothing) => {
            edit.set_operands(op, Vec::from_iter(tokens.iter().filter(|&token| !stands_for_nothing(token))));
            op
        }
        WaitOp { ordering.async_dependencies: [], ordering.async_token: None } => (),
        WaitOp { ordering.async_dependencies: [only], ordering.async_token: Some(_) } => only,
        WaitOp { ordering.async_token: Some(token) } if !token.is_used() => (),

        op @ MemcpyOp { dst, ordering.async_dependencies: tokens }
            if tokens.len() == op.all_results().len() && is_never_read(dst, *op) => tokens,
    };
    #[cfg(feature = "memref")]
    let rules = rules.merge(on_memrefs());
    rules.add::<LaunchOp>(zero_only_ids)
}

#[cfg(feature = "memref")]
fn on_memrefs() -> Patterns<'static> {
    use dialect_runtime::mixed::{Mixed, MixedList};

    use crate::common::extent::may_be_equal;
    use crate::common::simplify::{dimension, shape};
    use crate::memref::{CastOp, DimOp};

    /// A copy that never runs may be between buffers of different sizes, but its types must not say so.
    fn shapes_agree(a: Value<'_>, b: Value<'_>) -> bool {
        zip(shape(a), shape(b)).all(|(&a, &b)| may_be_equal(a, b))
    }

    rewrite! {
        op @ MemcpyOp { dst: CastOp { source: source as MemRefType }, src } if shapes_agree(source, src) => {
            op.set_dst(**edit, source);
            op
        }
        op @ MemcpyOp { src: CastOp { source: source as MemRefType }, dst } if shapes_agree(source, dst) => {
            op.set_src(**edit, source);
            op
        }
        op @ MemsetOp { dst: CastOp { source: source as MemRefType } } => {
            op.set_dst(**edit, source);
            op
        }
        DimOp { source: AllocOp { memref, dynamic_sizes }, index }
            if let Some(position) = dimension(memref, index)
                && let Some(Mixed::Value(size)) = MixedList::new(dynamic_sizes, shape(memref)).get(position) => size,
    }
}

/// Every thread runs the first block of a launch.
fn is_run_by_all(op: Operation<'_>) -> bool {
    op.parent_op().is_some_and(Operation::is::<LaunchOp>) && op.parent_block().is_some_and(Block::is_entry)
}

fn stands_for_nothing(token: Value<'_>) -> bool {
    token.defined_by::<WaitOp>().is_some_and(|wait| wait.all_operands().is_empty())
}

/// Whether `buffer` is a new one that is only freed, but for its use by `copy`.
fn is_never_read<'ir>(buffer: Value<'ir>, copy: Operation<'ir>) -> bool {
    let only = |op: Operation<'ir>, kind| op.all_regions().is_empty() && op.effects() == Some(kind);
    buffer.defining_op().is_some_and(|op| only(op, Effects::Allocate))
        && buffer.users().all(|user| user == copy || only(user, Effects::Free))
}

/// Along an axis of size one, the id is zero.
fn zero_only_ids<'ir>(op: LaunchOp<'ir>, edit: Editor<'ir>) -> Result<Rewrite> {
    let (Some(inside), mut outcome) = (op.arguments(), Rewrite::Skipped) else { return Ok(Rewrite::Skipped) };
    for (id, size) in zip(inside.block_ids, op.grid_size()).chain(zip(inside.thread_ids, op.block_size())) {
        if id.is_used() && is(size, 1) {
            edit.replace_uses(id, ConstantOp::integer(edit.after_value(id), Index, 0).result());
            outcome = Rewrite::Applied;
        }
    }
    Ok(outcome)
}
