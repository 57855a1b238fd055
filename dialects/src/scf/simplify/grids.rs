//! Simplifies `scf.parallel` and `scf.forall`.

use dialect_runtime::mixed::{Mixed, MixedList};
use dialect_runtime::prelude::*;

use super::{
    applied_if, exit, forward, inline, is_inside, keep_arguments, keep_operands, keep_results, kept,
    trip_counts,
};
use crate::common::simplify::{index_value, with_constants};
use crate::scf::forall::destinations;
use crate::scf::*;

pub(super) fn patterns() -> Patterns<'static> {
    Patterns::new()
        .add::<ParallelOp>(drop_short_parallel_dimensions)
        .add::<ParallelOp>(merge_with_inner)
        .add::<ForallOp>(write_constant_bounds)
        .add::<ForallOp>(drop_needless_outputs)
        .add::<ForallOp>(drop_short_forall_dimensions)
}

fn drop_short_parallel_dimensions<'ir>(op: ParallelOp<'ir>, edit: Editor<'ir>) -> Result<Rewrite> {
    let (counts, body) = (trip_counts(&op), op.region());
    if counts.contains(&Some(0)) {
        edit.replace(op, op.init_vals());
        return Ok(Rewrite::Applied);
    }
    let keep = Vec::from_iter(counts.iter().map(|&count| count != Some(1)));
    let Some((block, reduce)) = body.entry().zip(exit(body)).filter(|_| keep.contains(&false)) else {
        return Ok(Rewrite::Skipped);
    };
    if !keep.contains(&true) {
        let at = edit.before(op);
        at.inline_block(block, op.lower_bound());
        let steps = reduce.all_regions().iter().zip(op.init_vals().iter().zip(reduce.all_operands()));
        let results =
            Vec::from_iter(steps.flat_map(|(region, (initial, value))| inline(at, region, [initial, value])));
        edit.erase(reduce);
        edit.replace(op, results);
        return Ok(Rewrite::Applied);
    }
    let short = body.arguments().iter().zip(op.lower_bound()).zip(&keep).filter(|(_, keep)| !**keep);
    short.for_each(|((counter, first), _)| edit.replace_uses(counter, first));
    keep_arguments(edit, body, &keep);
    set_dimensions(op, edit, |list| kept(list(op), &keep));
    Ok(Rewrite::Applied)
}

/// Makes each list of bounds what `new` gives for its accessor.
fn set_dimensions<'ir>(
    op: ParallelOp<'ir>,
    edit: Editor<'ir>,
    new: impl Fn(fn(ParallelOp<'ir>) -> Values<'ir>) -> Vec<Value<'ir>>,
) {
    let [lower, upper, step] = [ParallelOp::lower_bound, ParallelOp::upper_bound, ParallelOp::step].map(new);
    op.set_lower_bound(edit, lower);
    op.set_upper_bound(edit, upper);
    op.set_step(edit, step);
    // These may have an item for each of the old dimensions, as a mapping to processors has.
    op.discardable_attributes().iter().for_each(|(name, _)| edit.remove_attribute(op, name.as_bytes()));
}

/// A loop that holds nothing but another whose bounds come from outside.
fn merge_with_inner<'ir>(outer: ParallelOp<'ir>, edit: Editor<'ir>) -> Result<Rewrite> {
    let inner = outer.region().ops().next().filter(|inner| inner.next_op() == exit(outer.region()));
    let is_plain = |inner: &ParallelOp<'ir>| {
        let has_own_bounds = inner.all_operands().iter().any(|bound| is_inside(bound, *outer));
        outer.results().is_empty() && inner.results().is_empty() && !has_own_bounds
    };
    let (Some(inner), Some(block)) =
        (inner.and_then(Operation::cast::<ParallelOp>).filter(is_plain), outer.region().entry())
    else {
        return Ok(Rewrite::Skipped);
    };
    set_dimensions(outer, edit, |list| list(outer).iter().chain(list(inner)).collect());
    let counters = Vec::from_iter(inner.step().iter().map(|_| edit.add_argument(block, Index)));
    inline(edit.before(inner), inner.region(), counters);
    edit.erase(inner);
    Ok(Rewrite::Applied)
}

fn bounds(op: ForallOp<'_>) -> [MixedList<'_>; 3] {
    [op.mixed_dynamic_lower_bound(), op.mixed_dynamic_upper_bound(), op.mixed_dynamic_step()]
}

fn set_bounds<'ir>(op: ForallOp<'ir>, edit: Editor<'ir>, [lower, upper, step]: [Vec<Mixed<'ir>>; 3]) {
    op.set_mixed_dynamic_lower_bound(edit, lower);
    op.set_mixed_dynamic_upper_bound(edit, upper);
    op.set_mixed_dynamic_step(edit, step);
}

fn write_constant_bounds<'ir>(op: ForallOp<'ir>, edit: Editor<'ir>) -> Result<Rewrite> {
    let written = |list| with_constants(list, |_| true);
    let changed = bounds(op).into_iter().any(|list| written(list).is_some());
    if changed {
        set_bounds(op, edit, bounds(op).map(|list| written(list).unwrap_or_else(|| list.to_vec())));
    }
    applied_if(changed)
}

/// An output that takes no part in a write, or whose result is unused, need not be shared.
fn drop_needless_outputs<'ir>(op: ForallOp<'ir>, edit: Editor<'ir>) -> Result<Rewrite> {
    let writes = |shared: Value<'ir>| shared.users().filter(|user| user.parent_op() == exit(op.region()));
    // An op that writes to several outputs cannot give up one.
    let writes_several = |write| destinations(write).is_some_and(|to| to.len() > 1);
    let is_needed =
        |(shared, result): (_, Value<'ir>)| writes(shared).any(|it| result.is_used() || writes_several(it));
    let keep = Vec::from_iter(op.shared_outs().iter().zip(op.results()).map(is_needed));
    if !keep.contains(&false) {
        return Ok(Rewrite::Skipped);
    }
    let rows = op.outputs().iter().zip(op.shared_outs().iter().zip(op.results())).zip(&keep);
    for ((output, (shared, result)), _) in rows.filter(|(_, keep)| !**keep) {
        let goes_there = |&write: &Operation<'ir>| destinations(write).is_some_and(|to| to.contains(shared));
        edit.erase_all(Vec::from_iter(writes(shared).filter(goes_there)));
        edit.replace_uses(shared, output);
        edit.replace_uses(result, output);
    }
    keep_arguments(edit, op.region(), &keep);
    keep_operands(edit, *op, &keep);
    keep_results(edit, *op, &keep)
}

/// A mapping ties each dimension to the hardware, so then all stay.
fn is_free(op: ForallOp<'_>) -> bool {
    op.mapping().is_none_or(|mapping| mapping.is_empty())
}

/// Whether it runs once, on no particular processor, and no longer uses its counters.
#[cfg(feature = "tensor")]
pub(super) fn has_one_free_thread(op: ForallOp<'_>) -> bool {
    let is_idle = |counter: Value<'_>| !counter.is_used();
    is_free(op)
        && trip_counts(&op).iter().all(|&count| count == Some(1))
        && op.region().arguments().slice(..op.rank()).iter().all(is_idle)
}

fn drop_short_forall_dimensions<'ir>(op: ForallOp<'ir>, edit: Editor<'ir>) -> Result<Rewrite> {
    let (counts, body, mut changed) = (trip_counts(&op), op.region(), false);
    if is_free(op) && counts.contains(&Some(0)) {
        edit.replace(op, op.outputs());
        return Ok(Rewrite::Applied);
    }
    let mut keep = Vec::from_iter(counts.iter().map(|&count| count != Some(1)));
    for ((counter, first), &keep) in body.arguments().iter().zip(bounds(op)[0].iter()).zip(&keep) {
        if !keep && counter.is_used() {
            changed |= forward(edit, counter, index_value(edit.before(op), first));
        }
    }
    if !is_free(op) || !keep.contains(&false) || !keep.contains(&true) && !op.results().is_empty() {
        return applied_if(changed);
    }
    let new = bounds(op)
        .map(|list| Vec::from_iter(list.iter().zip(&keep).filter(|(_, keep)| **keep).map(|(it, _)| it)));
    let is_left = keep.contains(&true);
    keep.resize(body.arguments().len(), true);
    keep_arguments(edit, body, &keep);
    if is_left {
        set_bounds(op, edit, new);
    } else {
        inline(edit.before(op), body, []);
        edit.erase(op);
    }
    Ok(Rewrite::Applied)
}
