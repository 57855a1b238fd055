//! Loops and conditionals.

use dialect_runtime::builtin::AffineConstraint;
use dialect_runtime::interfaces::Loop;
use dialect_runtime::prelude::*;
use dialect_runtime::rewrite::rewrite;

use super::applied::Applied;
use crate::affine::*;
use crate::common::simplify::inline_body;

impl<'ir> ForOp<'ir> {
    /// The results of a loop that never runs, or whose body only hands values on.
    pub(crate) fn fold(self) -> Option<Folded<'ir>> {
        let inits = Some(self.inits()).filter(|inits| !inits.is_empty())?;
        let (body, rounds) = (self.region().entry()?, self.trip_count());
        if rounds == Some(0) {
            return Some(Folded::Each(inits.iter().map(Folded::Value).collect()));
        }
        let end = body.first_op().filter(|first| first.next_op().is_none())?;
        let result = |(position, value): (usize, Value<'ir>)| {
            if value.parent_block() != Some(body) {
                return rounds.map(|_| value);
            }
            let carried = value.index().checked_sub(1)?;
            inits.get(carried).filter(|_| carried == position || rounds == Some(1))
        };
        end.all_operands()
            .iter()
            .enumerate()
            .map(|each| result(each).map(Folded::Value))
            .collect::<Option<_>>()
            .map(Folded::Each)
    }
}

pub(super) fn patterns() -> Patterns<'static> {
    rewrite! {
        lower_bound: op @ ForOp { lower_bound_map: map, lower_bound_operands: operands }
            if let Some(new) = simpler_bound(map, operands, true) => {
            op.set_lower_bound_map(**edit, new.map);
            op.set_lower_bound_operands(**edit, new.operands);
            op
        },
        upper_bound: op @ ForOp { upper_bound_map: map, upper_bound_operands: operands }
            if let Some(new) = simpler_bound(map, operands, false) => {
            op.set_upper_bound_map(**edit, new.map);
            op.set_upper_bound_operands(**edit, new.operands);
            op
        },
        parallel_bounds: op @ ParallelOp { .. } if let Some([lower, upper]) = simpler_bounds(op) => {
            op.set_lower_bounds_map(**edit, lower.map);
            op.set_upper_bounds_map(**edit, upper.map);
            op.set_map_operands(**edit, [lower.operands, upper.operands].concat());
            op
        },

        condition: op @ IfOp { condition, operands } if let Some(new) = simpler_condition(condition, operands) => {
            op.set_condition(**edit, condition.with_expressions(new.map)?);
            op.set_operands(**edit, new.operands);
            op
        },
        empty_else: op @ IfOp { results: [], else_region: Some(region) } if region.ops().count() == 1 => {
            edit.erase_blocks(Vec::from_iter(region.blocks()));
            op
        },
        settled_if: IfOp { condition, then_region, else_region } if let Some(holds) = plain_truth(condition) =>
            (if holds { Some(then_region) } else { else_region }).map(|taken| inline_body(at, taken)).unwrap_or_default(),
    }
}

fn simpler_bound<'ir>(map: AffineMap<'ir>, operands: Values<'ir>, is_lower: bool) -> Option<Applied<'ir>> {
    if operands.is_empty() && map.as_constant().is_some() {
        return None;
    }
    Applied::new(map, operands).settled(|bound| {
        // As in MLIR, an upper bound is also pruned as it is written, where a remainder shows its range.
        let bound = if is_lower { bound.clone() } else { bound.clone().without_outdone(false) };
        Some(bound.composed()?.tidied()?.without_outdone(is_lower))
    })
}

fn simpler_bounds(op: ParallelOp<'_>) -> Option<[Applied<'_>; 2]> {
    let lower = Applied::new(op.lower_bounds_map(), op.lower_bounds().operands());
    let upper = Applied::new(op.upper_bounds_map(), op.upper_bounds().operands());
    match [&lower, &upper].map(|bounds| bounds.settled(Applied::composed)) {
        [None, None] => None,
        [new_lower, new_upper] => Some([new_lower.unwrap_or(lower), new_upper.unwrap_or(upper)]),
    }
}

fn simpler_condition<'ir>(set: IntegerSet<'ir>, operands: Values<'ir>) -> Option<Applied<'ir>> {
    Applied::new(set.expressions(), operands).settled(|condition| {
        let has_apply = condition.operands.iter().any(|value| value.defined_by::<ApplyOp>().is_some());
        if has_apply { condition.composed() } else { condition.tidied() }
    })
}

/// Whether `set` holds, if it is the usual way to write everything, `0 == 0`, or nothing, `1 == 0`.
fn plain_truth(set: IntegerSet<'_>) -> Option<bool> {
    let Some(AffineConstraint::Zero(expr)) = set.constraints().next() else { return None };
    expr.as_constant()
        .filter(|number| set.constraints().len() == 1 && matches!(number, 0 | 1))
        .map(|number| number == 0)
}
