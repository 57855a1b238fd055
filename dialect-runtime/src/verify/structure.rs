//! The rules that hold of all IR: blocks, terminators, dominance, isolation and symbol tables.

use crate::ir::ARGUMENT;
use crate::op::flag;
use crate::{Block, Dominance, Error, Operation, Result, Value, bail, ensure};

pub(super) fn verify_unregistered(op: Operation<'_>) -> Result<()> {
    op.slot(0).map_or(Ok(()), |properties| properties.verify())?;
    let prefix = op.dialect_name();
    // A name such as `index`, with nothing after a dot, belongs to no dialect.
    match op.context().dialect(prefix).filter(|_| op.op_name().len() > prefix.len() + 1) {
        Some(dialect) => ensure!(dialect.def().allow_unknown_ops, "is not an op of the `{prefix}` dialect"),
        None => ensure!(op.context().allows_unregistered(), "belongs to a dialect that is not loaded"),
    }
    Ok(())
}

pub(super) fn verify_regions(op: Operation<'_>) -> Result<()> {
    for (index, region) in op.all_regions().iter().enumerate() {
        let Some(entry) = region.entry() else { continue };
        let fits = region.has_one_block() || !op.has(flag::GRAPH_REGIONS);
        ensure!(fits, "region {index} is a graph, so it must not have more than one block");
        ensure!(entry.predecessors().next().is_none(), "has a branch to the first block of region {index}");
    }
    Ok(())
}

fn needs_terminator(block: Block<'_>) -> bool {
    let is_alone = block.parent_region().is_some_and(|region| region.has_one_block());
    !(is_alone && block.parent_op().is_some_and(|op| op.might_have(flag::NO_TERMINATOR)))
}

pub(super) fn verify_block_start(block: Block<'_>) -> Result<()> {
    let is_common = |ty: &crate::Type<'_>| ty.id() as usize <= crate::builtin::COMMON_SPELLINGS.len();
    block.arguments().types().iter().filter(|ty| !is_common(ty)).try_for_each(crate::Type::verify)?;
    ensure!(
        !block.is_empty() || !needs_terminator(block),
        "has an empty block, which needs at least a terminator"
    );
    Ok(())
}

pub(super) fn verify_block_end(block: Block<'_>) -> Result<()> {
    let Some(last) = block.last_op() else { return Ok(()) };
    if last.all_successors().is_empty() && last.has(flag::TERMINATOR) {
        return Ok(());
    }
    if last.all_successors().iter().any(|target| target.parent_region() != block.parent_region()) {
        return Err(last.error("branches to a block of another region"));
    }
    if block.terminator().is_none() && needs_terminator(block) {
        return Err(last.error("ends its block, but is not a terminator"));
    }
    Ok(())
}

/// Checks each operand inside `root`, but not inside the isolated ops there.
pub(super) fn verify_dominance(root: Operation<'_>) -> Result<()> {
    let dominance = Dominance::new();
    let boundary = root.is_isolated().then_some(root);
    let mut pending = smallvec::SmallVec::<[_; 8]>::from_elem(root, 1);
    while let Some(owner) = pending.pop() {
        for block in owner.all_regions().iter().flat_map(|region| region.blocks()) {
            block.put_in_order();
            for op in block.ops() {
                for (index, id) in op.operand_ids().enumerate() {
                    let value = Value::new(op.store, id);
                    if is_earlier_in_block(value, op) {
                        continue;
                    }
                    if let Some(boundary) = boundary.filter(|&boundary| !is_inside(value, boundary)) {
                        let message =
                            format!("uses a value from outside `{}`, which is isolated", boundary.op_name());
                        return Err(defined_here(op.error(message), value));
                    }
                    if !dominance.value_dominates(value, op) && dominance.is_reachable(block) {
                        let message = format!("uses operand {index} where it may not have been defined yet");
                        return Err(defined_here(op.error(message), value));
                    }
                }
                if !op.all_regions().is_empty() && !op.is_isolated() {
                    pending.push(op);
                }
            }
        }
    }
    Ok(())
}

#[inline]
pub(super) fn uses_only_earlier_values(op: Operation<'_>) -> bool {
    op.operand_ids().all(|id| is_earlier_in_block(Value::new(op.store, id), op))
}

/// The ops of the block that `user` is in have been put in order.
#[inline]
fn is_earlier_in_block(value: Value<'_>, user: Operation<'_>) -> bool {
    let (block, record) = (user.words.block().get(), value.record());
    if record.index().get() & ARGUMENT != 0 {
        return record.owner().get() == block;
    }
    let definer = user.store.op(record.owner().get());
    definer.block().get() == block && definer.order().get() < user.words.order().get()
}

fn is_inside(value: Value<'_>, boundary: Operation<'_>) -> bool {
    let owner = value.parent_block().and_then(Block::parent_op);
    std::iter::successors(owner, |op| op.parent_op()).any(|op| op == boundary)
}

fn defined_here(error: Error, value: Value<'_>) -> Error {
    error.note(value.loc(), "the value is defined here")
}

pub(super) fn verify_symbol_table(table: Operation<'_>, uses_symbols: bool) -> Result<()> {
    let Some([region]) = table.all_regions().exactly().filter(|[region]| region.has_one_block()) else {
        bail!("is a symbol table, so it needs exactly one region of one block");
    };
    // A lone op has no rival for its name.
    for op in region.ops().take_while(|op| op.next_op().or(op.previous_op()).is_some()) {
        if let Some(name) = op.symbol_name()
            && let Some(first) = table.own_symbol(name).filter(|&first| first != op)
        {
            let error = op.error(format!("defines the symbol {name} a second time"));
            return Err(error.note(first.loc(), "it is first defined here"));
        }
    }
    if !uses_symbols {
        return Ok(());
    }
    let mut walk = region.walk();
    while let Some(op) = walk.next() {
        let Some(info) = op.readable_info() else { continue };
        info.hooks.symbols.iter().try_for_each(|check| check(op)).map_err(|error| op.locate(error))?;
        if info.has(flag::SYMBOL_TABLE) {
            walk.skip_regions();
        }
    }
    Ok(())
}
