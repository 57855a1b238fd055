//! Simplifies what branches pass between the blocks of a region.

use dialect_runtime::prelude::*;
use foldhash::{HashMap, HashSet};

/// A way into a block: a branch, and the index of one of its successors.
pub(super) type Edge<'ir> = (Dyn<'ir, dyn Branch<'ir>>, usize);

/// The ways into `block`, if it is no entry and each can be edited.
pub(super) fn edges_into(block: Block<'_>) -> Option<Vec<Edge<'_>>> {
    edges_among(block, |_| true)
}

/// Likewise, but only from the ops that pass `counts`.
fn edges_among<'ir>(block: Block<'ir>, counts: fn(&Operation<'ir>) -> bool) -> Option<Vec<Edge<'ir>>> {
    let (mut seen, mut edges) = (HashSet::default(), Vec::new());
    for end in
        block.predecessors().filter(|&before| seen.insert(before)).filter_map(Block::last_op).filter(counts)
    {
        let branch = end.cast::<dyn Branch>()?;
        let ways = branch.all_successors().iter().enumerate().filter(|&(_, successor)| successor == block);
        edges.extend(ways.map(|(way, _)| (branch, way)));
    }
    let passes_all =
        |(branch, way): &Edge<'_>| branch.successor_operands(*way).len() == block.arguments().len();
    (!block.is_entry() && edges.iter().all(passes_all)).then_some(edges)
}

/// Takes the arguments of `block` that fail `keep` out of the branches to it, and gives them.
fn stop_passing<'ir>(
    edit: Editor<'ir>,
    block: Block<'ir>,
    edges: &[Edge<'ir>],
    keep: impl Fn(Value<'ir>) -> bool,
) -> Result<Vec<Value<'ir>>> {
    let dropped = Vec::from_iter(block.arguments().iter().filter(|&argument| !keep(argument)));
    for &(branch, way) in edges.iter().filter(|_| !dropped.is_empty()) {
        let pairs = branch.successor_operands(way).iter().zip(block.arguments());
        edit.set_successor_operands(
            branch,
            way,
            Vec::from_iter(pairs.filter(|pair| keep(pair.1)).map(|pair| pair.0)),
        )?;
    }
    Ok(dropped)
}

/// Erases the arguments and ops of `region` that nothing with an effect depends on, even if they form a cycle.
pub(super) fn erase_dead<'ir>(region: Region<'ir>, edit: Editor<'ir>) -> Result<bool> {
    let with_arguments = region.blocks().filter(|block| !block.arguments().is_empty());
    // As in MLIR, an unregistered op is not taken to pass anything: it keeps its operands, and no argument stays for it.
    let known_edges = |block| edges_among(block, |end| end.is_registered());
    let editable = Vec::from_iter(with_arguments.filter_map(|block| Some((block, known_edges(block)?))));
    if editable.is_empty() {
        return Ok(false);
    }
    let edges: HashMap<_, _> = editable.iter().map(|(block, edges)| (*block, edges)).collect();
    let (optional, mut pending): (Vec<_>, Vec<_>) = region.ops().partition(|op| op.is_dead_if_unused());
    let mut dead_ops: HashSet<_> = optional.iter().copied().collect();
    let mut live = HashSet::default();
    while let Some(op) = pending.pop() {
        let mut needed = needed_by(op, |block| edges.contains_key(&block));
        while let Some(value) = needed.pop() {
            if !live.insert(value) {
                continue;
            }
            match value.defining_op() {
                Some(source) => pending.extend(dead_ops.take(&source)),
                None => {
                    let ways = value
                        .parent_block()
                        .and_then(|block| edges.get(&block))
                        .into_iter()
                        .copied()
                        .flatten();
                    needed.extend(
                        ways.filter_map(|(branch, way)| branch.successor_operands(*way).get(value.index())),
                    );
                }
            }
        }
    }
    let mut dropped = Vec::new();
    for (block, edges) in &editable {
        dropped.extend(stop_passing(edit, *block, edges, |it| live.contains(&it))?);
    }
    edit.erase_all(optional.into_iter().filter(|op| dead_ops.contains(op)));
    dropped.iter().rev().for_each(|&argument| edit.erase_argument(argument));
    Ok(!dropped.is_empty() || !dead_ops.is_empty())
}

/// What `op` and the ops inside it use, less what it only passes on to a block that `is_editable`.
fn needed_by<'ir>(op: Operation<'ir>, is_editable: impl Fn(Block<'ir>) -> bool) -> Vec<Value<'ir>> {
    let mut passed: HashMap<Value<'ir>, usize> = HashMap::default();
    if let Some(branch) = op.cast::<dyn Branch>() {
        let ways = op.all_successors().iter().enumerate().filter(|&(_, block)| is_editable(block));
        ways.flat_map(|(way, _)| branch.successor_operands(way))
            .for_each(|value| *passed.entry(value).or_default() += 1);
    }
    let mut is_passed = |value: &Value<'ir>| {
        passed.get_mut(value).filter(|count| **count > 0).map(|count| *count -= 1).is_some()
    };
    op.walk().flat_map(Operation::all_operands).filter(|value| !is_passed(value)).collect()
}

/// Replaces each argument to which all branches pass one value by that value.
pub(super) fn forward_common<'ir>(region: Region<'ir>, edit: Editor<'ir>) -> bool {
    let mut changed = false;
    for block in region.blocks() {
        let Some(edges) = edges_into(block) else { continue };
        for argument in block.arguments().iter().filter(|argument| argument.is_used()) {
            let mut passed = edges
                .iter()
                .filter_map(|(branch, way)| branch.successor_operands(*way).get(argument.index()));
            if let Some(only) =
                passed.next().filter(|&first| first != argument && passed.all(|it| it == first))
            {
                edit.replace_uses(argument, only);
                changed = true;
            }
        }
    }
    changed
}
