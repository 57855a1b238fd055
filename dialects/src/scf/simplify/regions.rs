//! Simplifies the ops that run one of their regions once.

use dialect_runtime::interfaces::{Choice, Inlining, Way};
use dialect_runtime::prelude::*;

use super::flow::forward_known_values;
use super::{inline, keep_operands, keep_results};
use crate::scf::*;

type Selection = AnyOp<(IfOp<'static>, IndexSwitchOp<'static>)>;
type RunsOnce = AnyOp<(IfOp<'static>, IndexSwitchOp<'static>, ExecuteRegionOp<'static>)>;

pub(super) fn patterns() -> Patterns<'static> {
    Patterns::new()
        .add::<Selection>(inline_chosen_region)
        .add::<ExecuteRegionOp>(inline_executed_region)
        .add::<RunsOnce>(forward_known_values)
        .priority(-1)
        .add::<RunsOnce>(drop_unused_results)
        .priority(-1)
}

fn inline_chosen_region<'ir>(op: Operation<'ir>, edit: Editor<'ir>) -> Result<Rewrite> {
    match op.cast::<dyn Choice>().and_then(|choice| choice.chosen_way()) {
        Some(Way::Flow(FlowPoint::Inside(region))) => edit.replace(op, inline(edit.before(op), region, [])),
        Some(Way::Flow(FlowPoint::Outside)) => edit.erase(op),
        _ => return Ok(Rewrite::Skipped),
    }
    Ok(Rewrite::Applied)
}

fn inline_executed_region<'ir>(op: ExecuteRegionOp<'ir>, edit: Editor<'ir>) -> Result<Rewrite> {
    let (region, yields) = (op.region(), yields(*op));
    if op.no_inline() {
        return Ok(Rewrite::Skipped);
    }
    if region.has_one_block() && yields.len() == 1 {
        edit.replace(op, inline(edit.before(op), region, []));
        return Ok(Rewrite::Applied);
    }
    let takes_blocks =
        |parent: &Operation<'_>| parent.is::<dyn FunctionLike>() || parent.is::<ExecuteRegionOp>();
    let branches = op
        .parent_op()
        .filter(takes_blocks)
        .and_then(|_| op.context().dialect("cf")?.interface::<dyn Inlining>());
    let (Some(jump), Some(before), Some(entry)) =
        (branches.and_then(|it| it.jump(op.context())), op.parent_block(), region.entry())
    else {
        return Ok(Rewrite::Skipped);
    };
    let after = edit.before(op).split_block();
    let results = Vec::from_iter(op.results().iter().map(|result| edit.add_argument(after, result.ty())));
    jump(edit.at_end(before).with_loc(op.loc()), entry, &[]);
    for exit in yields {
        jump(edit.before(exit), after, &exit.all_operands().to_vec());
        edit.erase(exit);
    }
    edit.inline_region(region, after);
    edit.replace(op, results);
    Ok(Rewrite::Applied)
}

fn yields(op: Operation<'_>) -> Vec<Operation<'_>> {
    let ends = op.all_regions().iter().flat_map(Region::blocks).filter_map(Block::last_op);
    ends.filter(|end| end.is::<YieldOp>()).collect()
}

fn drop_unused_results<'ir>(op: Operation<'ir>, edit: Editor<'ir>) -> Result<Rewrite> {
    let keep = Vec::from_iter(op.all_results().iter().map(Value::is_used));
    if !keep.contains(&false) {
        return Ok(Rewrite::Skipped);
    }
    yields(op).into_iter().for_each(|exit| keep_operands(edit, exit, &keep));
    keep_results(edit, op, &keep)
}
