//! Erasing ops and blocks.

use smallvec::SmallVec;

use super::Editor;
use crate::context::NONE;
use crate::ir::{OpId, RegionId, state};
use crate::{Block, Operation, Region, Use, Value};

/// Ops and blocks that go together, with all that is inside them.
#[derive(Default)]
struct Doomed<'ir> {
    ops: SmallVec<[Operation<'ir>; 2]>,
    blocks: SmallVec<[Block<'ir>; 1]>,
}

impl<'ir> Editor<'ir> {
    /// Erases `op` and all that is inside it.
    ///
    /// # Panics
    /// If another op still uses something that it defines, or if it is the root.
    #[track_caller]
    pub fn erase(self, op: impl Into<Operation<'ir>>) {
        self.erase_one(op.into());
    }

    #[track_caller]
    fn erase_one(self, op: Operation<'ir>) {
        self.own_inner_op(op);
        if !op.all_regions().is_empty() || op.all_results().iter().any(Value::is_used) {
            return self.erase_all([op]);
        }
        self.unlink(op);
        mark_erased(op);
    }

    /// Erases ops that may use each other, even in a cycle.
    ///
    /// # Panics
    /// As [`erase`](Self::erase), if an op that is not among them still uses one.
    #[track_caller]
    pub fn erase_all(self, ops: impl IntoIterator<Item: Into<Operation<'ir>>>) {
        let mut doomed = Doomed::default();
        for op in ops {
            doomed.ops.push(Operation::new(self.store, self.own_inner_op(op.into())));
        }
        self.bury(doomed);
    }

    /// Erases blocks, which may branch to each other, and their ops.
    ///
    /// # Panics
    /// If an op elsewhere still branches to one, or uses something that one defines.
    #[track_caller]
    pub fn erase_blocks(self, blocks: impl IntoIterator<Item = Block<'ir>>) {
        let mut doomed = Doomed::default();
        for block in blocks {
            self.store.own_block(block);
            doomed.add_block(block);
        }
        self.bury(doomed);
    }

    /// The id of a live op that is not the root.
    #[track_caller]
    pub(super) fn own_inner_op(self, op: Operation<'ir>) -> OpId {
        self.store.own_op(op);
        let Some(block) = op.parent_block() else { panic!("the root op cannot be moved or erased") };
        if !op.all_regions().is_empty() {
            block.mind_fence(crate::ir::Access::Edit);
        }
        op.id()
    }

    /// Erases regions that no op holds, or else gives an op that still uses something in them.
    pub(super) fn erase_regions(self, regions: &[Region<'ir>]) -> Result<(), Operation<'ir>> {
        let mut doomed = Doomed::default();
        regions.iter().flat_map(|region| region.blocks()).for_each(|block| doomed.add_block(block));
        self.try_bury(doomed)?;
        regions.iter().for_each(|region| region.record().erased().set(1));
        Ok(())
    }

    #[track_caller]
    fn bury(self, doomed: Doomed<'ir>) {
        if let Err(user) = self.try_bury(doomed) {
            panic!("cannot erase what {user:?} still uses");
        }
    }

    fn try_bury(self, mut doomed: Doomed<'ir>) -> Result<(), Operation<'ir>> {
        doomed.mark();
        if let Some(survivor) = doomed.outside_use() {
            doomed.unmark();
            return Err(survivor.user());
        }
        if !doomed.blocks.is_empty() {
            self.touch_flow();
        }
        let store = self.store;
        doomed.ops.iter().for_each(|&op| self.unlink(op));
        for block in &doomed.blocks {
            block.arguments().iter().for_each(|argument| store.value(argument.id).ty().set(NONE));
        }
        for block in &doomed.blocks {
            // A block that was given twice has gone already.
            if store.block(block.id()).region().get() != RegionId::NONE {
                store.unlink_block(block.id());
            }
            store.block(block.id()).erased().set(1);
        }
        doomed.ops.into_iter().for_each(mark_erased);
        Ok(())
    }

    /// Takes `op` out of its block, and out of the uses of its operands and successors.
    #[inline]
    fn unlink(self, op: Operation<'ir>) {
        let (store, operands, successors) = (self.store, op.all_operands(), op.all_successors());
        if self.is_followed() {
            operands.iter().for_each(|operand| self.touch_definition(operand));
        }
        (operands.start..operands.end).for_each(|id| store.unlink_operand(id));
        (successors.start..successors.end).for_each(|id| store.unlink_successor(id));
        self.touch_place(op);
        store.unlink_op(op.id());
    }
}

#[inline]
fn mark_erased(op: Operation<'_>) {
    op.all_results().iter().for_each(|result| op.store.value(result.id).ty().set(NONE));
    op.all_regions().iter().for_each(|region| region.record().erased().set(1));
    // A message may still name it.
    op.words.state().set(op.words.state().get() & state::UNREGISTERED | state::ERASED);
}

/// An op outside `op` that uses a value or a block inside it.
pub(super) fn user_of_contents(op: Operation<'_>) -> Option<Operation<'_>> {
    if op.all_regions().is_empty() {
        return None;
    }
    let mut doomed = Doomed::default();
    op.all_regions().iter().flat_map(Region::blocks).for_each(|block| doomed.add_block(block));
    doomed.mark();
    set_doomed(op, true);
    let survivor = doomed.outside_use();
    set_doomed(op, false);
    doomed.unmark();
    survivor.map(Use::user)
}

fn is_doomed(op: Operation<'_>) -> bool {
    op.record().state().get() & state::DOOMED != 0
}

fn set_doomed(op: Operation<'_>, doomed: bool) {
    let word = op.record().state();
    word.set(word.get() & !state::DOOMED | if doomed { state::DOOMED } else { 0 });
}

impl<'ir> Doomed<'ir> {
    fn add_block(&mut self, block: Block<'ir>) {
        self.blocks.push(block);
        self.ops.extend(block.ops());
    }

    /// Takes in what is nested, and marks each op once.
    fn mark(&mut self) {
        let mut pending = std::mem::take(&mut self.ops);
        while let Some(op) = pending.pop() {
            if !is_doomed(op) {
                set_doomed(op, true);
                self.ops.push(op);
                for block in op.all_regions().iter().flat_map(Region::blocks) {
                    self.blocks.push(block);
                    pending.extend(block.ops());
                }
            }
        }
    }

    fn unmark(&self) {
        self.ops.iter().for_each(|&op| set_doomed(op, false));
    }

    fn values(&self) -> impl Iterator<Item = Value<'ir>> {
        let results = self.ops.iter().flat_map(|op| op.all_results());
        results.chain(self.blocks.iter().flat_map(|block| block.arguments()))
    }

    fn outside_use(&self) -> Option<Use<'ir>> {
        let branches =
            self.blocks.iter().flat_map(|block| Use::chain(block.store, block.record().first_use().get()));
        self.values().flat_map(Value::uses).chain(branches).find(|each| !is_doomed(each.user()))
    }
}
