//! The suffixes that tell the canonical loops of a function apart in text, as in `%iv_s1_d2`.
//!
//! A suffix is the path to the loop: `_r1` enters an op's second region, `_s1` picks the second op with regions
//! there, and `_d2` goes down two loops of a nest. Steps that have no alternative are left out.

use dialect_runtime::prelude::*;

use super::CanonicalLoopOp;
use super::flow::reachable;

/// The loop, or an op around it.
struct Step {
    /// Which region of its parent holds it, if there are several.
    region: Option<usize>,
    /// Its place among the ops with regions there, if there are several.
    place: Option<usize>,
    is_loop: bool,
    /// How many loops of the same nest are around it.
    depth: usize,
}

impl Step {
    fn to(op: Operation<'_>, region: Region<'_>) -> Self {
        let parent = region.parent_op().filter(|parent| !parent.has_trait::<IsolatedFromAbove>());
        let regions = parent.map(Operation::all_regions).filter(|regions| regions.len() > 1);
        Self {
            region: regions.and_then(|regions| regions.iter().position(|other| other == region)),
            place: op.recall::<Place>().map_or_else(|| number_rivals(op, region), |place| place.0),
            is_loop: op.is::<CanonicalLoopOp>(),
            depth: 0,
        }
    }
}

/// The `place` of a [`Step`].
struct Place(Option<usize>);

/// The place of `op`. Its rivals remember theirs, so that a region is searched once.
fn number_rivals(op: Operation<'_>, region: Region<'_>) -> Option<usize> {
    let blocks = reachable(region.entry(), None).into_iter();
    let rivals: Vec<_> = blocks.flat_map(Block::ops).filter(|op| !op.all_regions().is_empty()).collect();
    let among_several = |place| (rivals.len() > 1).then_some(place);
    for (place, rival) in rivals.iter().enumerate() {
        rival.remember(Place(among_several(place)));
    }
    among_several(rivals.iter().position(|&rival| rival == op).unwrap_or(usize::MAX))
}

/// The steps to `op` from the nearest op that is isolated from above, outermost first.
fn path(op: Operation<'_>) -> Vec<Step> {
    let around = op.ancestors().take_while(|outer| !outer.has_trait::<IsolatedFromAbove>());
    let ops = std::iter::once(op).chain(around);
    let mut steps: Vec<Step> = ops.filter_map(|op| Some(Step::to(op, op.parent_region()?))).collect();
    steps.reverse();
    let mut loops = 0;
    for step in &mut steps {
        step.depth = if step.region.is_some() || step.place.is_some() { 0 } else { loops };
        loops = step.depth + usize::from(step.is_loop);
    }
    steps
}

pub(super) fn nesting_suffix(op: CanonicalLoopOp<'_>) -> String {
    let steps = path(*op);
    let mut parts = Vec::new();
    for (index, step) in steps.iter().enumerate() {
        parts.extend(step.region.map(|region| format!("_r{region}")));
        let is_innermost_of_nest = steps.get(index + 1).is_none_or(|next| next.depth == 0);
        let is_first = index == 0 || step.region.is_some();
        parts.extend(match (step.place, step.depth) {
            (Some(place), _) => Some(format!("_s{place}")),
            _ if is_first || !step.is_loop || !is_innermost_of_nest => None,
            (None, 0) => Some("_s0".to_owned()),
            (None, depth) => Some(format!("_d{depth}")),
        });
    }
    parts.concat()
}
