//! The canonical patterns of branches.

use std::iter::successors;

use dialect_runtime::interfaces::{Choice, Way};
use dialect_runtime::prelude::*;
use dialect_runtime::rewrite::rewrite;
use foldhash::HashSet;

use super::*;
use crate::arith::{ConstantOp, SelectOp};
use crate::common::semantics::replace_among;
use crate::ub::UnreachableOp;

pub(super) fn patterns() -> Patterns<'static> {
    let is_dead_end = |block: Block<'_>| block.first_op().is_some_and(|op| op.is::<UnreachableOp>());
    let rules = rewrite! {
        AssertOp { arg: const true } => (),
        op @ CondBranchOp {} if let Some(Way::Successor(way)) = op.chosen_way() => jump(at, *op, way),
        op @ SwitchOp {} if let Some(Way::Successor(way)) = op.chosen_way() => jump(at, *op, way),
        op @ SwitchOp { case_destinations: [] } => jump(at, *op, 0),
        op @ CondBranchOp { true_dest } if is_dead_end(true_dest) => jump(at, *op, 1),
        op @ CondBranchOp { false_dest } if is_dead_end(false_dest) => jump(at, *op, 0),
        op @ CondBranchOp { true_dest: dest, false_dest: dest, true_dest_operands: yes, false_dest_operands: no }
            if yes == no => jump(at, *op, 0),
        CondBranchOp { condition, true_dest: dest, false_dest: dest, true_dest_operands: yes, false_dest_operands: no }
            if dest.predecessors().nth(2).is_none() => {
            let picked = yes.iter().zip(no).map(|(true_value, false_value)| match true_value == false_value {
                true => true_value,
                false => SelectOp { condition, true_value, false_value }.result,
            });
            BranchOp { dest, dest_operands: Vec::from_iter(picked) }
        }
        op @ CondBranchOp { condition } if let Some((before, way)) = only_way_in::<CondBranchOp>(*op)
            && before.condition() == condition => jump(at, *op, way),
        op @ SwitchOp { flag } if let Some((before, way @ 1..)) = only_way_in::<SwitchOp>(*op)
            && before.flag() == flag => {
            let known = cases(before).nth(way - 1);
            jump(at, *op, cases(op).position(|case| Some(case) == known).map_or(0, |case| case + 1))
        }
    };
    let merging =
        Patterns::new()
            .add::<BranchOp>(merge_with_successor)
            .add::<AnyOp<(BranchOp, CondBranchOp, SwitchOp)>>(skip_relays);
    rules.merge(merging).add::<SwitchOp>(drop_needless_cases).add::<CondBranchOp>(spread_condition)
}

fn sent(branch: Operation<'_>, way: usize) -> Values<'_> {
    branch.cast::<dyn Branch>().map(|branch| branch.successor_operands(way)).unwrap_or_default()
}

/// Builds the plain branch that goes this `way` of `branch`.
fn jump<'ir>(at: InsertPoint<'ir>, branch: Operation<'ir>, way: usize) -> BranchOp<'ir> {
    let dest = branch.all_successors().get(way).expect("the way is one of its successors");
    BranchOp::build(at).dest(dest).dest_operands(sent(branch, way)).finish()
}

fn cases(switch: SwitchOp<'_>) -> impl Iterator<Item = Attribute<'_>> {
    switch.case_values().into_iter().flat_map(DenseElementsAttr::iter)
}

fn has_one_way_in(block: Block<'_>) -> bool {
    block.predecessors().take(2).count() == 1
}

/// The `T` whose one successor alone leads to the block of `op`, and that successor's index.
fn only_way_in<T: Op>(op: Operation<'_>) -> Option<(T::View<'_>, usize)> {
    let block = op.parent_block().filter(|&block| has_one_way_in(block))?;
    let before = block.predecessors().next()?.last_op().filter(|&before| before != op)?;
    Some((before.cast::<T>()?, before.all_successors().iter().position(|each| each == block)?))
}

fn merge_with_successor<'ir>(op: BranchOp<'ir>, edit: Editor<'ir>) -> Result<Rewrite> {
    let (dest, values) = (op.dest(), op.dest_operands().to_vec());
    // Only in unreachable blocks can a branch pass on what its target defines.
    let is_circular = values.iter().any(|value| value.parent_block() == Some(dest));
    let Some(block) =
        op.parent_block().filter(|&block| block != dest && has_one_way_in(dest) && !is_circular)
    else {
        return Ok(Rewrite::Skipped);
    };
    edit.erase(op);
    edit.at_end(block).inline_block(dest, values);
    Ok(Rewrite::Applied)
}

/// The branch that is all of `block`, if nothing else uses the block's arguments.
fn relay(block: Block<'_>) -> Option<BranchOp<'_>> {
    let branch = block.first_op()?.cast::<BranchOp>()?;
    block.arguments().iter().flat_map(Value::users).all(|user| user == *branch).then_some(branch)
}

/// Where a branch goes, and what it passes.
type Target<'ir> = (Block<'ir>, Vec<Value<'ir>>);

/// Where `target` leads in the end, if it starts a chain of blocks that only branch on, and that is no ring.
fn past_relays<'ir>((block, values): &Target<'ir>, edit: Editor<'ir>) -> Option<Target<'ir>> {
    let (first, mut seen) = (relay(*block)?, HashSet::default());
    let chain = successors(Some(first), |last| relay(last.dest()));
    let chain: Vec<_> = chain.map(|branch| seen.insert(*branch).then_some(branch)).collect::<Option<_>>()?;
    let through = |next: BranchOp<'ir>, values: &[Value<'ir>]| {
        let passed = |value: Value<'ir>| match value.parent_block() == next.parent_block() {
            true => values.get(value.index()).copied().unwrap_or(value),
            false => value,
        };
        (next.dest(), Vec::from_iter(next.dest_operands().iter().map(passed)))
    };
    // The relays are shortened too, from the last, so that no chain is followed twice.
    for pair in chain.windows(2).rev() {
        let (dest, values) = through(pair[1], &pair[0].dest_operands().to_vec());
        edit.set_operands(pair[0], values);
        edit.set_successor(pair[0], 0, dest);
    }
    Some(through(first, values))
}

/// Sends each way that leads to blocks which only branch on straight to where they end.
fn skip_relays<'ir>(op: Operation<'ir>, edit: Editor<'ir>) -> Result<Rewrite> {
    if !op.all_successors().iter().any(|block| relay(block).is_some()) {
        return Ok(Rewrite::Skipped);
    }
    let switch = op.cast::<SwitchOp>();
    let lists: Vec<_> = match switch {
        Some(switch) => [switch.default_operands()].into_iter().chain(switch.case_operands()).collect(),
        None => (0..op.all_successors().len()).map(|way| sent(op, way)).collect(),
    };
    let mut targets = Vec::from_iter(op.all_successors().iter().zip(lists.into_iter().map(Values::to_vec)));
    let mut outcome = Rewrite::Skipped;
    for (way, target) in targets.iter_mut().enumerate() {
        let Some(further) = past_relays(target, edit) else { continue };
        edit.set_successor(op, way, further.0);
        if switch.is_none() {
            edit.set_successor_operands(op, way, &further.1[..])?;
        }
        (*target, outcome) = (further, Rewrite::Applied);
    }
    // A switch may have very many ways, so its operands are set once.
    if let (Some(switch), [default, cases @ ..], Rewrite::Applied) = (switch, &targets[..], outcome) {
        switch.set_default_operands(edit, &default.1[..]);
        switch.set_case_operands(edit, cases.iter().map(|case| case.1.iter().copied()));
    }
    Ok(outcome)
}

/// Drops the cases that do as the default does, and those that an earlier switch has ruled out.
fn drop_needless_cases<'ir>(op: SwitchOp<'ir>, edit: Editor<'ir>) -> Result<Rewrite> {
    let before = only_way_in::<SwitchOp>(*op).filter(|&(before, way)| way == 0 && before.flag() == op.flag());
    let ruled_out: HashSet<_> = before.into_iter().flat_map(|(before, _)| cases(before)).collect();
    let all = cases(op).zip(op.case_destinations().iter().zip(op.case_operands()));
    let default = (op.default_destination(), op.default_operands());
    let (values, ways): (Vec<_>, Vec<_>) =
        all.filter(|(case, way)| *way != default && !ruled_out.contains(case)).unzip();
    if values.len() == op.case_destinations().len() {
        return Ok(Rewrite::Skipped);
    }
    if values.is_empty() {
        edit.replace(op, jump(edit.before(op), *op, 0));
        return Ok(Rewrite::Applied);
    }
    let ty = VectorType::new(op.context(), &[values.len() as i64], op.flag().ty())?;
    let fewer = SwitchOp::build(edit.before(op))
        .flag(op.flag())
        .default_destination(default.0)
        .default_operands(default.1)
        .case_values(DenseElementsAttr::new(op.context(), ty, values)?)
        .case_destinations(ways.iter().map(|way| way.0))
        .case_operands(ways.iter().map(|way| way.1));
    edit.replace(op, fewer.finish());
    Ok(Rewrite::Applied)
}

/// In a block that only one way of `op` leads to, the condition is known.
fn spread_condition<'ir>(op: CondBranchOp<'ir>, edit: Editor<'ir>) -> Result<Rewrite> {
    let mut outcome = Rewrite::Skipped;
    for (block, truth) in [(op.true_dest(), 1), (op.false_dest(), 0)] {
        let is_entered_once = has_one_way_in(block) && op.parent_block() != Some(block);
        let known = || ConstantOp::integer(edit.before(op), I1, truth).result();
        if is_entered_once && replace_among(edit, block.ops(), op.condition(), known) {
            outcome = Rewrite::Applied;
        }
    }
    Ok(outcome)
}
