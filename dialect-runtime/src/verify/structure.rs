//! The rules that hold of all IR: blocks, terminators, dominance, isolation and symbol tables.

use crate::builtin::is_common;
use crate::context::NONE;
use crate::ir::{ARGUMENT, BlockId};
use crate::op::flag;
use crate::{Block, Dominance, Error, Operation, Result, Value, bail, ensure};

#[inline(never)]
pub(super) fn verify_unregistered(op: Operation<'_>) -> Result<()> {
    op.all_results().types().iter().try_for_each(crate::Type::verify)?;
    op.slot(0).map_or(Ok(()), |properties| properties.verify())?;
    let prefix = op.dialect_name();
    // A name such as `index`, with nothing after a dot, belongs to no dialect.
    match op.context().dialect(prefix).filter(|_| op.op_name().len() > prefix.len() + 1) {
        Some(dialect) => ensure!(dialect.def().allow_unknown_ops, "is not an op of the `{prefix}` dialect"),
        None => ensure!(op.context().allows_unregistered(), "belongs to a dialect that is not loaded"),
    }
    Ok(())
}

#[inline]
pub(super) fn verify_entries(op: Operation<'_>, flags: u32) -> Result<()> {
    for (index, region) in op.all_regions().iter().enumerate() {
        let Some(entry) = region.entry() else { continue };
        let fits = flags & flag::GRAPH_REGIONS == 0 || region.has_one_block();
        ensure!(fits, "region {index} is a graph, so it must not have more than one block");
        let is_target = entry.words.first_use().get() != NONE && entry.predecessors().next().is_some();
        ensure!(!is_target, "has a branch to the first block of region {index}");
    }
    Ok(())
}

#[inline]
pub(super) fn verify_block_start(block: Block<'_>, needs_terminator: bool) -> Result<()> {
    for ty in block.arguments().types().iter().filter(|ty| !is_common(ty.id())) {
        ty.verify()?;
    }
    ensure!(!block.is_empty() || !needs_terminator, "has an empty block, which needs at least a terminator");
    Ok(())
}

#[inline]
pub(super) fn verify_block_end(block: Block<'_>, needs_terminator: bool) -> Result<()> {
    let Some(last) = block.last_op() else { return Ok(()) };
    let is_elsewhere = |target: Block<'_>| target.parent_region() != block.parent_region();
    if last.has_successors() && last.all_successors().iter().any(is_elsewhere) {
        return Err(last.error("branches to a block of another region"));
    }
    if needs_terminator && !last.might_have(flag::TERMINATOR) {
        return Err(last.error("ends its block, but is not a terminator"));
    }
    Ok(())
}

/// Checks each operand inside `root`, but not inside the isolated ops there.
#[inline(never)]
pub(super) fn verify_dominance(root: Operation<'_>) -> Result<()> {
    let dominance = Dominance::new();
    let boundary = root.is_isolated().then_some(root);
    let mut pending = smallvec::SmallVec::<[_; 8]>::from_elem(root, 1);
    while let Some(owner) = pending.pop() {
        for block in owner.all_regions().iter().flat_map(|region| region.blocks()) {
            block.put_in_order();
            let mut visible = Visible::default();
            for op in block.ops() {
                for (index, id) in op.operand_ids().enumerate() {
                    let value = Value::new(op.store, id);
                    let (home, order) = place_of(value);
                    if home == block.id() && order < order_of(op) || visible.has(home, order) {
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
                    if let Some(home) = value.parent_block().filter(|&home| home != block) {
                        // It may have been put in order just now.
                        visible.note(home, place_of(value).1);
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

/// For a few other blocks, how far down their values are known to be usable in the block at hand.
struct Visible([(BlockId, u64); 8]);

impl Default for Visible {
    fn default() -> Self {
        Self([(BlockId::NONE, 0); 8])
    }
}

impl Visible {
    #[inline]
    fn has(&self, home: BlockId, order: u64) -> bool {
        let (block, bound) = self.0[home.0 as usize % self.0.len()];
        block == home && order < bound
    }

    /// A value that can be used shows that those before it can.
    fn note(&mut self, home: Block<'_>, order: u64) {
        if home.is_in_order() {
            self.0[home.id().0 as usize % self.0.len()] = (home.id(), order + 1);
        }
    }
}

/// The places of the nearest few ops that hold the one at hand, up to one that is isolated.
#[derive(Clone, Copy)]
pub(super) struct Around([(BlockId, u64); 4]);

impl Default for Around {
    fn default() -> Self {
        Self([(BlockId::NONE, 0); 4])
    }
}

impl Around {
    pub(super) fn and(self, holder: Operation<'_>) -> Self {
        let [first, second, third, _] = self.0;
        Self([(holder.words.block().get(), order_of(holder)), first, second, third])
    }
}

#[inline]
pub(super) fn uses_only_earlier_values(op: Operation<'_>, around: &Around) -> bool {
    let own = (op.words.block().get(), order_of(op));
    op.operand_ids().all(|id| {
        let (home, order) = place_of(Value::new(op.store, id));
        // Without branches, since where an operand comes from is hard to predict.
        let is_before = |(block, bound)| (home == block) & (order < bound);
        around.0.iter().fold(is_before(own), |found, &place| found | is_before(place))
    })
}

/// A number that grows along a block that has been put in order. Its arguments have 0.
#[inline]
fn order_of(op: Operation<'_>) -> u64 {
    u64::from(op.words.order().get()) + 1
}

/// The block of `value`, and its order there.
#[inline]
fn place_of(value: Value<'_>) -> (BlockId, u64) {
    let record = value.record();
    if record.index().get() & ARGUMENT != 0 {
        return (record.block().get(), 0);
    }
    let definer = Operation::new(value.store, record.owner().get());
    (definer.words.block().get(), order_of(definer))
}

fn is_inside(value: Value<'_>, boundary: Operation<'_>) -> bool {
    let owner = value.parent_block().and_then(Block::parent_op);
    std::iter::successors(owner, |op| op.parent_op()).any(|op| op == boundary)
}

fn defined_here(error: Error, value: Value<'_>) -> Error {
    error.note(value.loc(), "the value is defined here")
}

#[inline(never)]
pub(super) fn verify_symbol_table(table: Operation<'_>, uses_symbols: bool) -> Result<()> {
    let Some([region]) = table.all_regions().exactly().filter(|[region]| region.has_one_block()) else {
        bail!("is a symbol table, so it needs exactly one region of one block");
    };
    if table.has_symbol_twice() {
        for op in region.ops() {
            if let Some(name) = op.symbol_name()
                && let Some(first) = table.own_symbol(name).filter(|&first| first != op)
            {
                let error = op.error(format!("defines the symbol {name} a second time"));
                return Err(error.note(first.loc(), "it is first defined here"));
            }
        }
    }
    if uses_symbols { verify_symbol_uses(region.walk()) } else { Ok(()) }
}

/// Checks the references of the ops of `walk`, but not inside symbol tables.
pub(super) fn verify_symbol_uses(mut walk: crate::Walk<'_>) -> Result<()> {
    while let Some(op) = walk.next() {
        let Some(info) = op.readable_info() else { continue };
        info.hooks.symbols.iter().try_for_each(|check| check(op)).map_err(|error| op.locate(error))?;
        if info.has(flag::SYMBOL_TABLE) {
            walk.skip_regions();
        }
    }
    Ok(())
}
