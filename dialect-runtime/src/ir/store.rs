//! The records behind an `Ir`, and the links between them.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

use super::arena::{Arena, Word, record};
use super::lanes::{Crew, Lane, lock};
use super::location::Place;
use super::resources::Resources;
use super::symbols::SymbolCache;
use super::{BlockId, OpId, RegionId};
use crate::context::{Id, NONE};
use crate::ir::lines::LineMap;
use crate::{Context, Diagnostic, Result, ensure, limits};

record!(OpRecord[16] {
    /// The op's number in the context; or, if it is unregistered, the id of its name.
    0 name,
    /// Bits from `state`.
    1 state,
    2 location,
    3 block: BlockId,
    4 previous: OpId,
    /// An erased op keeps this, so that an iterator can step past it.
    5 next: OpId,
    /// Grows along the block while the block's order is valid.
    6 order,
    /// The dictionary of discardable attributes, unless there are none.
    7 attributes,
    8 results,
    9 result_count,
    10 operands,
    11 operand_count,
    /// Unless there are none, a use whose target is their number. They follow it.
    12 successors,
    13 id: OpId,
    /// In the pool: the regions, then the inherent attributes.
    14 regions,
    15 region_count,
});

impl<'a> OpRecord<'a> {
    /// Call when the type of an operand or a result changes.
    pub(crate) fn doubt_fit(self) {
        self.state().set(self.state().get() & !state::FITS);
    }

    /// Its words but for those from `block` to `order`, which edits beside the op change.
    pub(super) fn without_place(self) -> [&'a [AtomicU32]; 2] {
        [&self.0[..3], &self.0[7..]]
    }
}

pub(crate) mod state {
    pub(crate) const ERASED: u32 = 1;
    pub(crate) const UNREGISTERED: u32 = 2;
    /// The op has the shape that its fields describe, so it can be cast.
    pub(crate) const READABLE: u32 = 4;
    /// Set for a moment on the ops that are about to be erased together.
    pub(crate) const DOOMED: u32 = 8;
    /// Its inherent attributes meet their constraints, and none is long, can change or get an alias.
    pub(crate) const PLAIN_ATTRIBUTES: u32 = 16;
    /// The verifier has found that its types meet its fields' constraints and relations, and they have not changed.
    pub(crate) const FITS: u32 = 32;

    /// The higher bits are the flags of its definition, which are asked for too often to look that up.
    #[inline]
    pub(crate) const fn of_flags(flags: u32) -> u32 {
        flags << 8
    }
}

record!(ValueRecord[5] {
    /// `NONE` once the value is erased.
    0 ty,
    1 first_use,
    /// Of a result.
    2 owner: OpId,
    /// Of an argument.
    2 block: BlockId,
    /// The position in the owner, with `ARGUMENT` set for a block's argument.
    3 index,
    /// Of an argument. An op's first result notes here which result was last found to be used.
    4 location,
});

pub(crate) const ARGUMENT: u32 = 1 << 31;

record!(
    /// An operand or a successor.
    UseRecord[4] {
        /// A value, or a block.
        0 target,
        1 owner: OpId,
        2 previous,
        3 next,
    }
);

record!(BlockRecord[12] {
    0 region: RegionId,
    1 previous: BlockId,
    2 next: BlockId,
    3 first_op: OpId,
    4 last_op: OpId,
    /// In the pool.
    5 arguments,
    6 argument_count,
    7 argument_capacity,
    8 first_use,
    /// Whether the ops' `order` has to be worked out again. `order.rs` has the states.
    9 disordered,
    10 erased,
    11 id: BlockId,
});

record!(RegionRecord[5] {
    0 owner: OpId,
    1 first_block: BlockId,
    2 last_block: BlockId,
    3 erased,
    4 id: RegionId,
});

/// All that an `Ir` owns.
pub struct Store {
    pub(crate) context: Context,
    pub(crate) ops: Arena<16>,
    pub(crate) values: Arena<5>,
    pub(crate) uses: Arena<4>,
    pub(crate) blocks: Arena<12>,
    pub(crate) regions: Arena<5>,
    pub(crate) pool: Arena<1>,
    pub(crate) lines: LineMap,
    pub(crate) resources: Resources,
    pub(crate) symbols: SymbolCache,
    /// The lane of any thread that is in no crew.
    pub(crate) home: Lane,
    pub(crate) crew: Option<Box<Crew>>,
    /// Whether a lane may have a fence.
    pub(crate) has_fences: bool,
    /// The file, line and column of each place that a bytecode file has given to an op or an argument.
    pub(crate) places: Vec<Place>,
    /// Whether an editor has changed anything since it was opened for edits.
    pub(crate) has_edits: AtomicBool,
    /// How many threads are asking what an op would fold to.
    pub(crate) suppositions: AtomicU32,
    /// The next suffix that makes a symbol's name unique.
    pub(crate) suffix: AtomicU32,
    /// Whether all of the IR passed verification, and has not been open to edits since.
    pub(crate) verified: AtomicBool,
    /// The words in use when garbage was last looked for, or at the first edit.
    pub(super) words_when_tidy: Option<usize>,
    most_ids: usize,
}

impl Store {
    pub(crate) fn new(context: &Context, lines: LineMap) -> Self {
        let ops = lines.likely_op_count();
        Self {
            context: context.clone(),
            ops: Arena::expecting(ops + ops / 2),
            values: Arena::expecting(2 * ops),
            uses: Arena::expecting(3 * ops),
            blocks: Arena::expecting(ops / 2),
            regions: Arena::expecting(ops / 2),
            pool: Arena::expecting(8 * ops),
            lines,
            resources: Resources::default(),
            symbols: SymbolCache::default(),
            home: Lane::default(),
            crew: None,
            has_fences: false,
            places: Vec::new(),
            has_edits: AtomicBool::new(false),
            suppositions: AtomicU32::new(0),
            suffix: AtomicU32::new(0),
            verified: AtomicBool::new(false),
            words_when_tidy: None,
            most_ids: limits::IDS,
        }
    }

    #[inline(always)]
    pub(crate) fn op(&self, id: OpId) -> OpRecord<'_> {
        OpRecord(self.ops.get(id.0))
    }

    #[inline(always)]
    pub(crate) fn value(&self, id: u32) -> ValueRecord<'_> {
        ValueRecord(self.values.get(id))
    }

    #[inline(always)]
    pub(crate) fn use_at(&self, id: u32) -> UseRecord<'_> {
        UseRecord(self.uses.get(id))
    }

    #[inline(always)]
    pub(crate) fn block(&self, id: BlockId) -> BlockRecord<'_> {
        BlockRecord(self.blocks.get(id.0))
    }

    #[inline(always)]
    pub(crate) fn region(&self, id: RegionId) -> RegionRecord<'_> {
        RegionRecord(self.regions.get(id.0))
    }

    #[inline(always)]
    pub(crate) fn pooled(&self, index: u32) -> Word<'_> {
        Word::new(&self.pool.get(index)[0])
    }

    /// For each arena, more than any id, and the words in a record.
    pub(super) fn arena_sizes(&self) -> [(usize, usize); 6] {
        [
            self.ops.size(),
            self.values.size(),
            self.uses.size(),
            self.blocks.size(),
            self.regions.size(),
            self.pool.size(),
        ]
    }

    pub(crate) fn share_arenas(&self, members: usize) {
        self.ops.share(members);
        self.values.share(members);
        self.uses.share(members);
        self.blocks.share(members);
        self.regions.share(members);
        self.pool.share(members);
    }

    pub(crate) fn check_ids_left(&self) -> Result<()> {
        ensure!(
            self.arena_sizes().iter().all(|&(bound, _)| bound <= self.most_ids),
            "needs more ids than the IR has: the limit is {} ops, and as many values, operands, blocks and attributes, \
             counting those that this pass or edit has erased",
            self.most_ids
        );
        Ok(())
    }

    pub(crate) fn report(&self, diagnostics: impl IntoIterator<Item = Diagnostic>) {
        lock(&self.lane().warnings).extend(diagnostics);
    }

    /// Makes use `id` refer to `target`, whose list of uses starts at `head`.
    #[inline]
    pub(crate) fn link_use(&self, id: u32, target: u32, head: Word<'_>) {
        let (record, next) = (self.use_at(id), head.get());
        record.target().set(target);
        record.previous().set(NONE);
        record.next().set(next);
        if next != NONE {
            self.use_at(next).previous().set(id);
        }
        head.set(id);
    }

    #[inline]
    pub(crate) fn unlink_use(&self, id: u32, head: Word<'_>) {
        let record = self.use_at(id);
        let (previous, next) = (record.previous().get(), record.next().get());
        if previous == NONE { head } else { self.use_at(previous).next() }.set(next);
        if next != NONE {
            self.use_at(next).previous().set(previous);
        }
    }

    pub(crate) fn unlink_operand(&self, id: u32) {
        self.unlink_use(id, self.value(self.use_at(id).target().get()).first_use());
    }

    pub(crate) fn set_operand(&self, id: u32, value: u32) {
        let (old, new) = (self.value(self.use_at(id).target().get()), self.value(value));
        if old.ty().get() != new.ty().get() {
            self.op(self.use_at(id).owner().get()).doubt_fit();
        }
        self.unlink_use(id, old.first_use());
        self.link_use(id, value, new.first_use());
    }

    pub(crate) fn replace_uses(&self, old: u32, new: u32) {
        let head = self.value(old).first_use();
        while old != new && head.get() != NONE {
            self.set_operand(head.get(), new);
        }
    }

    /// Gives an op that has no linked operands these.
    #[inline]
    pub(crate) fn give_operands(&self, op: OpId, values: &[u32]) {
        let (record, first) = (self.op(op), self.uses.add(values.len()));
        record.operands().set(first);
        record.operand_count().set(values.len() as u32);
        for ((id, &value), words) in (first..).zip(values).zip(self.uses.run(first, values.len() as u32)) {
            let (new, head) = (UseRecord(words), self.value(value).first_use());
            new.owner().set(op);
            new.target().set(value);
            new.next().set(head.get());
            if head.get() != NONE {
                self.use_at(head.get()).previous().set(id);
            }
            head.set(id);
        }
    }

    /// Gives an op that has no linked successors these.
    pub(crate) fn give_successors(&self, op: OpId, blocks: &[u32]) {
        if blocks.is_empty() {
            return;
        }
        let count = self.uses.add(1 + blocks.len());
        self.op(op).successors().set(count);
        self.use_at(count).target().set(blocks.len() as u32);
        for (id, &block) in (count + 1..).zip(blocks) {
            self.use_at(id).owner().set(op);
            self.link_use(id, block, self.block(BlockId(block)).first_use());
        }
    }

    /// Gives an op that has no results some of these types.
    #[inline(always)]
    pub(crate) fn give_results(&self, op: OpId, types: &[Id]) {
        if types.is_empty() {
            return;
        }
        let (record, first) = (self.op(op), self.values.add(types.len()));
        record.results().set(first);
        record.result_count().set(types.len() as u32);
        for ((index, &ty), words) in (0..).zip(types).zip(self.values.run(first, types.len() as u32)) {
            let value = ValueRecord(words);
            value.ty().set(ty);
            value.owner().set(op);
            value.index().set(index);
        }
    }

    pub(crate) fn add_argument(&self, block: BlockId, ty: Id, location: u32) -> u32 {
        let record = self.block(block);
        let count = record.argument_count().get();
        if count == record.argument_capacity().get() {
            let (old, capacity) = (record.arguments().get(), (count * 2).max(4));
            let new = self.pool.add(capacity as usize);
            (0..count).for_each(|index| self.pooled(new + index).set(self.pooled(old + index).get()));
            record.arguments().set(new);
            record.argument_capacity().set(capacity);
        }
        let id = self.values.add(1);
        let value = self.value(id);
        value.ty().set(ty);
        value.block().set(block);
        value.index().set(count | ARGUMENT);
        value.location().set(location);
        self.pooled(record.arguments().get() + count).set(id);
        record.argument_count().set(count + 1);
        id
    }

    /// Puts an op that is in no block into `block`, before `next` or else at the end.
    #[inline(always)]
    pub(crate) fn link_op(&self, op: OpId, block: BlockId, next: OpId) {
        let (record, parent) = (self.op(op), self.block(block));
        let backward = if next == OpId::NONE { parent.last_op() } else { self.op(next).previous() };
        let previous = backward.get();
        backward.set(op);
        if previous == OpId::NONE { parent.first_op() } else { self.op(previous).next() }.set(op);
        record.block().set(block);
        record.previous().set(previous);
        record.next().set(next);
        self.give_order(op);
        self.symbol_added(op);
    }

    pub(crate) fn unlink_op(&self, op: OpId) {
        let record = self.op(op);
        let (block, previous, next) = (record.block().get(), record.previous().get(), record.next().get());
        if block != BlockId::NONE {
            let unlinked = &self.lane().unlinked;
            unlinked.store(unlinked.load(Relaxed) + 1, Relaxed);
            self.symbol_removed(op);
            if previous == OpId::NONE { self.block(block).first_op() } else { self.op(previous).next() }
                .set(next);
            if next == OpId::NONE { self.block(block).last_op() } else { self.op(next).previous() }
                .set(previous);
            record.block().set(BlockId::NONE);
        }
    }

    /// Puts a block that is in no region into `region`, before `next` or else at the end.
    #[inline(always)]
    pub(crate) fn link_block(&self, block: BlockId, region: RegionId, next: BlockId) {
        let (record, parent) = (self.block(block), self.region(region));
        let backward = if next == BlockId::NONE { parent.last_block() } else { self.block(next).previous() };
        let previous = backward.get();
        backward.set(block);
        if previous == BlockId::NONE { parent.first_block() } else { self.block(previous).next() }.set(block);
        record.region().set(region);
        record.previous().set(previous);
        record.next().set(next);
    }

    /// An unlinked block keeps its `next`, so that a walk can step past it.
    pub(crate) fn unlink_block(&self, block: BlockId) {
        let record = self.block(block);
        let (parent, previous, next) =
            (self.region(record.region().get()), record.previous().get(), record.next().get());
        if previous == BlockId::NONE { parent.first_block() } else { self.block(previous).next() }.set(next);
        if next == BlockId::NONE { parent.last_block() } else { self.block(next).previous() }.set(previous);
        record.region().set(RegionId::NONE);
    }

    pub(crate) fn unlink_successor(&self, id: u32) {
        self.unlink_use(id, self.block(BlockId(self.use_at(id).target().get())).first_use());
    }

    pub(crate) fn set_successor(&self, id: u32, block: BlockId) {
        self.unlink_successor(id);
        self.link_use(id, block.0, self.block(block).first_use());
    }

    /// A block that is in no region.
    #[inline]
    pub(crate) fn add_block(&self) -> BlockId {
        let id = BlockId(self.blocks.add(1));
        self.block(id).id().set(id);
        id
    }

    /// A region that is in no op.
    #[inline]
    pub(crate) fn add_region(&self) -> RegionId {
        let id = RegionId(self.regions.add(1));
        self.region(id).id().set(id);
        id
    }

    #[inline]
    pub(crate) fn append_block(&self, region: RegionId) -> BlockId {
        let block = self.add_block();
        self.link_block(block, region, BlockId::NONE);
        block
    }
}

#[cfg(test)]
mod tests {
    use crate::prelude::*;

    #[test]
    fn running_out_of_ids_is_an_error() -> Result<()> {
        let mut ir = Ir::parse(&Context::new([]), "module { module {} }")?;
        ir.store.most_ids = 100;
        let mut copy_modules = || {
            ir.rewrite::<ModuleOp>(|op, edit| {
                if op.parent_op().is_some() {
                    edit.before(op).clone_op(op, &mut Mapping::new());
                }
                Ok(())
            })
        };
        let error = (0..10).try_for_each(|_| copy_modules()).unwrap_err();
        assert!(error.message().starts_with("`builtin.module` needs more ids"), "{error}");
        ir.verify()
    }
}
