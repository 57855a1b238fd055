//! Blocks and regions.

use std::fmt;

use foldhash::HashSet;

use super::store::{BlockRecord, RegionRecord};
use super::walk::Cursor;
use super::{Access, BlockId, OpId, RegionId, Store, handle};
use crate::list::{Item, Source};
use crate::op::flag;
use crate::{List, Operation, Use, Value, Values};

handle! {
    /// A sequence of ops, with arguments.
    Block, BlockRecord = block(BlockId)
}

handle! {
    /// The blocks that an op holds in one place.
    ///
    /// As the type of an op's field it can bound their number: `Region<SingleBlock>`,
    /// `Region<AtMostOneBlock>` or `Region<NonEmpty>`.
    Region, RegionRecord = region(RegionId)
}

impl<'ir> Block<'ir> {
    /// Its arguments.
    #[inline]
    #[track_caller]
    pub fn arguments(self) -> Values<'ir> {
        let (first, count) = (self.record().arguments().get(), self.record().argument_count().get());
        List::new(Source::Pool(self.store), first..first + count)
    }

    /// Its ops in order.
    ///
    /// Any op can be erased or moved meanwhile. One that is inserted right after the op in hand is passed over.
    #[inline]
    #[track_caller]
    pub fn ops(self) -> impl Iterator<Item = Operation<'ir>> + Clone {
        Cursor::new(self)
    }

    /// Its first op.
    #[inline]
    #[track_caller]
    pub fn first_op(self) -> Option<Operation<'ir>> {
        self.mind_fence(Access::Traverse);
        Operation::optional(self.store, self.record().first_op().get())
    }

    /// Its last op.
    #[inline]
    #[track_caller]
    pub fn last_op(self) -> Option<Operation<'ir>> {
        self.mind_fence(Access::Traverse);
        Operation::optional(self.store, self.record().last_op().get())
    }

    /// Its last op, if that is a terminator or, being unregistered, may be one.
    #[inline]
    #[track_caller]
    pub fn terminator(self) -> Option<Operation<'ir>> {
        self.last_op().filter(|op| op.might_have(flag::TERMINATOR))
    }

    /// Whether it has no op.
    #[inline]
    #[track_caller]
    pub fn is_empty(self) -> bool {
        self.record().first_op().get() == OpId::NONE
    }

    /// Whether it is the first block of its region.
    #[inline]
    #[track_caller]
    pub fn is_entry(self) -> bool {
        self.parent_region().and_then(Region::entry) == Some(self)
    }

    /// The region that holds it.
    #[inline]
    #[track_caller]
    pub fn parent_region(self) -> Option<Region<'ir>> {
        Region::optional(self.store, self.record().region().get())
    }

    /// The op that holds it.
    #[inline]
    #[track_caller]
    pub fn parent_op(self) -> Option<Operation<'ir>> {
        self.parent_region()?.parent_op()
    }

    /// The block after it in its region.
    #[inline]
    #[track_caller]
    pub fn next_block(self) -> Option<Self> {
        Self::optional(self.store, self.record().next().get())
    }

    /// The blocks that its last op can branch to.
    #[track_caller]
    pub fn successors(self) -> List<'ir, Self> {
        self.last_op().map(Operation::all_successors).unwrap_or_default()
    }

    /// The block of each branch that leads here.
    #[track_caller]
    pub fn predecessors(self) -> impl Iterator<Item = Block<'ir>> {
        Use::chain(self.store, self.record().first_use().get()).filter_map(|edge| edge.user().parent_block())
    }

    #[inline]
    #[track_caller]
    pub(crate) fn record(self) -> BlockRecord<'ir> {
        let record = self.words;
        assert!(record.erased().get() == 0, "a block was used after it had been erased");
        record
    }
}

impl<'ir> Region<'ir> {
    /// The values from outside it that are used inside it, each once, in the order of their first use.
    #[track_caller]
    pub fn values_from_above(self) -> Vec<Value<'ir>> {
        let inner: HashSet<_> = self.walk().flat_map(Operation::all_regions).chain([self]).collect();
        let is_outer = |value: &Value<'ir>| {
            !value.parent_block().and_then(Block::parent_region).is_some_and(|home| inner.contains(&home))
        };
        let mut seen = HashSet::default();
        self.walk()
            .post_order()
            .flat_map(Operation::all_operands)
            .filter(is_outer)
            .filter(|&value| seen.insert(value))
            .collect()
    }

    /// Its blocks in order. The one in hand can be erased or moved meanwhile.
    #[inline]
    #[track_caller]
    pub fn blocks(self) -> impl Iterator<Item = Block<'ir>> + Clone {
        std::iter::successors(self.entry(), |block| block.next_block())
    }

    /// Its first block.
    #[inline]
    #[track_caller]
    pub fn entry(self) -> Option<Block<'ir>> {
        Block::optional(self.store, self.record().first_block().get())
    }

    /// Its last block.
    #[inline]
    #[track_caller]
    pub fn last_block(self) -> Option<Block<'ir>> {
        Block::optional(self.store, self.record().last_block().get())
    }

    /// The arguments of its first block.
    #[inline]
    #[track_caller]
    pub fn arguments(self) -> Values<'ir> {
        self.entry().map(Block::arguments).unwrap_or_default()
    }

    /// The ops that stand directly in its blocks.
    #[track_caller]
    pub fn ops(self) -> impl Iterator<Item = Operation<'ir>> + Clone {
        self.blocks().flat_map(Block::ops)
    }

    /// Whether it has no block.
    #[inline]
    #[track_caller]
    pub fn is_empty(self) -> bool {
        self.record().first_block().get() == BlockId::NONE
    }

    /// Whether it has exactly one block.
    #[inline]
    #[track_caller]
    pub fn has_one_block(self) -> bool {
        let first = self.record().first_block().get();
        first != BlockId::NONE && first == self.words.last_block().get()
    }

    /// The op that holds it.
    #[inline]
    #[track_caller]
    pub fn parent_op(self) -> Option<Operation<'ir>> {
        Operation::optional(self.store, self.record().owner().get())
    }

    /// Whether `op` is inside it, at any depth.
    #[track_caller]
    pub fn contains(self, op: impl Into<Operation<'ir>>) -> bool {
        let op = op.into();
        std::iter::once(op).chain(op.ancestors()).any(|each| each.parent_region() == Some(self))
    }

    #[inline]
    #[track_caller]
    pub(crate) fn record(self) -> RegionRecord<'ir> {
        let record = self.words;
        assert!(record.erased().get() == 0, "a region was used after its op had been erased");
        record
    }
}

impl<'ir> Item<'ir> for Block<'ir> {
    fn at(source: Source<'ir>, index: u32) -> Self {
        let (store, id) = source.id(index);
        Self::new(store, BlockId(id))
    }
}

impl<'ir> Item<'ir> for Region<'ir> {
    #[inline]
    fn at(source: Source<'ir>, index: u32) -> Self {
        let (store, id) = source.id(index);
        Self::new(store, RegionId(id))
    }
}

impl fmt::Debug for Block<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Block({})", self.id().0)
    }
}

impl fmt::Debug for Region<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Region({})", self.id().0)
    }
}
