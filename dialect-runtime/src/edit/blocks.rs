//! Making, splitting, merging and moving blocks, and changing their arguments.

use super::{Change, Editor, InsertPoint, IntoValues};
use crate::constraint::type_lists::IntoTypes;
use crate::context::NONE;
use crate::ir::{ARGUMENT, BlockId, Ids, OpId};
use crate::{Block, IntoType, Operation, Region, Use, Value};

impl<'ir> Editor<'ir> {
    /// Adds an empty block to the end of `region`, with arguments of these types.
    #[track_caller]
    pub fn append_block(self, region: Region<'ir>, arguments: impl IntoTypes<'ir>) -> Block<'ir> {
        self.new_block(region, BlockId::NONE, arguments)
    }

    /// Adds an empty block before `next`, with arguments of these types.
    #[track_caller]
    pub fn insert_block(self, next: Block<'ir>, arguments: impl IntoTypes<'ir>) -> Block<'ir> {
        self.new_block(self.region_of(next), next.id(), arguments)
    }

    #[track_caller]
    fn region_of(self, block: Block<'ir>) -> Region<'ir> {
        Region::new(self.store, self.store.block(self.store.own_block(block)).region().get())
    }

    #[track_caller]
    fn new_block(self, region: Region<'ir>, next: BlockId, arguments: impl IntoTypes<'ir>) -> Block<'ir> {
        let (store, mut types) = (self.store, Ids::new());
        store.own_region(region);
        for ty in arguments.into_types(self.context()) {
            types.push(self.context().id_of(ty));
        }
        let (block, location) = (store.add_block(), region.parent_op().map_or(0, |op| op.loc().raw));
        store.link_block(block, region.id(), next);
        for ty in types {
            store.add_argument(block, ty, location);
        }
        self.touch_flow();
        self.touch_holder(region);
        Block::new(store, block)
    }

    fn touch_holder(self, region: Region<'ir>) {
        region.parent_op().into_iter().for_each(|op| self.touch(op.id()));
    }

    /// Adds an argument after the others. Branches to the block are left as they are.
    #[track_caller]
    pub fn add_argument(self, block: Block<'ir>, ty: impl IntoType<'ir>) -> Value<'ir> {
        self.insert_argument(block, block.arguments().len(), ty)
    }

    /// Adds an argument at `index`.
    ///
    /// # Panics
    /// If the block has fewer arguments than that.
    #[track_caller]
    pub fn insert_argument(self, block: Block<'ir>, index: usize, ty: impl IntoType<'ir>) -> Value<'ir> {
        let (region, count) = (self.region_of(block), block.arguments().len());
        assert!(index <= count, "a block of {count} argument(s) has no place {index}");
        let ty = self.context().id_of(ty.into_type(self.context()));
        let new = self.store.add_argument(block.id(), ty, self.at_end(block).location);
        let later = block.arguments().slice(index..count).iter().map(|argument| argument.id);
        self.renumber(block, index, &std::iter::once(new).chain(later).collect::<Ids>());
        self.touch_holder(region);
        Value::new(self.store, new)
    }

    /// Takes a block's argument away. Branches to the block are left as they are.
    ///
    /// # Panics
    /// If it is still used, or is a result.
    #[track_caller]
    pub fn erase_argument(self, argument: Value<'ir>) {
        let record = self.store.value(self.store.own_value(argument));
        assert!(argument.is_argument(), "{argument:?} is not a block's argument");
        if let Some(user) = argument.users().next() {
            panic!("cannot erase what {user:?} still uses");
        }
        let (block, index) = (Block::new(self.store, record.block().get()), argument.index());
        self.renumber(block, index, &self.store.own_values(block.arguments().slice(index + 1..)));
        record.ty().set(NONE);
        self.touch_holder(self.region_of(block));
    }

    /// Makes `kept` the arguments of `block`, in this order, and erases its others, which are unused.
    pub(crate) fn keep_arguments(self, block: Block<'ir>, kept: &[Value<'ir>]) {
        let all = block.arguments().to_vec();
        self.renumber(block, 0, &self.store.own_values(kept.iter().copied()));
        let dropped = all.into_iter().filter(|argument| kept.get(argument.index()) != Some(argument));
        dropped.for_each(|argument| argument.record().ty().set(NONE));
        self.touch_holder(self.region_of(block));
    }

    /// Adds an argument after the others, with the location of `model`.
    pub(crate) fn add_argument_like(
        self,
        block: Block<'ir>,
        ty: crate::Type<'ir>,
        model: Value<'ir>,
    ) -> Value<'ir> {
        let argument = self.add_argument(block, ty);
        argument.record().location().set(model.loc().raw);
        argument
    }

    /// Makes `tail` the block's arguments from `first` on.
    fn renumber(self, block: Block<'ir>, first: usize, tail: &[u32]) {
        let record = block.record();
        for (index, &argument) in (first as u32..).zip(tail) {
            self.store.pooled(record.arguments().get() + index).set(argument);
            self.store.value(argument).index().set(index | ARGUMENT);
        }
        record.argument_count().set((first + tail.len()) as u32);
    }

    /// Makes every branch to `old` go to `new`.
    #[track_caller]
    pub fn redirect_branches(self, old: Block<'ir>, new: Block<'ir>) {
        let (store, new) = (self.store, self.store.own_block(new));
        let branches: Vec<_> =
            Use::chain(store, store.block(store.own_block(old)).first_use().get()).collect();
        for branch in branches {
            store.set_successor(branch.id, new);
            self.touch(branch.user().id());
        }
        self.touch_flow();
    }

    /// Moves `block` to just before `next`, which may be in another region.
    ///
    /// # Panics
    /// If `next` is inside `block`.
    #[track_caller]
    pub fn move_block(self, block: Block<'ir>, next: Block<'ir>) {
        self.store.own_block(block);
        if block != next {
            self.relink_blocks(&[block], self.region_of(next), next.id());
        }
    }

    /// Moves all blocks of `region` to just before `next`, and leaves it empty.
    ///
    /// # Panics
    /// If `next` is inside `region`.
    #[track_caller]
    pub fn inline_region(self, region: Region<'ir>, next: Block<'ir>) {
        assert!(self.region_of(next) != region, "a region cannot be inlined into itself");
        self.store.own_region(region);
        self.relink_blocks(&region.blocks().collect::<Vec<_>>(), self.region_of(next), next.id());
    }

    /// Moves all blocks of `region` to the end of `target`, and leaves it empty.
    ///
    /// # Panics
    /// If `target` is inside `region`.
    #[track_caller]
    pub fn move_blocks(self, region: Region<'ir>, target: Region<'ir>) {
        self.store.own_region(region);
        self.store.own_region(target);
        self.relink_blocks(&region.blocks().collect::<Vec<_>>(), target, BlockId::NONE);
    }

    /// The blocks are all of one region.
    #[track_caller]
    fn relink_blocks(self, blocks: &[Block<'ir>], target: Region<'ir>, next: BlockId) {
        let Some(source) = blocks.first().and_then(|first| first.parent_region()) else { return };
        let holders = std::iter::successors(target.parent_op(), |op| op.parent_op());
        let around =
            holders.filter(|op| op.parent_region() == Some(source)).find_map(Operation::parent_block);
        assert!(
            !around.is_some_and(|around| blocks.contains(&around)),
            "a block cannot be moved into itself"
        );
        for block in blocks {
            self.store.unlink_block(block.id());
            self.store.link_block(block.id(), target.id(), next);
        }
        if self.is_followed() && source != target {
            blocks.iter().flat_map(|block| block.ops()).for_each(|op| self.note(op.id(), Change::Moved));
        }
        self.touch_flow();
        self.touch_holder(source);
        self.touch_holder(target);
    }
}

impl<'ir> InsertPoint<'ir> {
    /// Moves the ops from here on to a new block right after this one, and gives that block.
    ///
    /// The old block is left without a terminator. This place is then the start of the new block, if that has an op.
    #[track_caller]
    pub fn split_block(self) -> Block<'ir> {
        let (edit, store, block) = (self.editor, self.store(), self.block());
        let new = edit.new_block(edit.region_of(block), block.record().next().get(), []);
        let mut next = Operation::optional(store, self.next);
        while let Some(op) = next {
            next = op.next_op();
            store.unlink_op(op.id());
            store.link_op(op.id(), new.id(), OpId::NONE);
        }
        new
    }

    /// Moves the ops of `block` here, with `arguments` in place of its own, and erases it.
    ///
    /// At the end of a block, this merges the two.
    ///
    /// # Panics
    /// If a branch leads to `block`, if this place is inside it, or if the numbers of arguments differ.
    #[track_caller]
    pub fn inline_block(self, block: Block<'ir>, arguments: impl IntoValues<'ir>) {
        let (edit, store, here) = (self.editor, self.store(), self.block());
        let (values, own) = (
            store.own_values(arguments.into_values()),
            Block::new(store, store.own_block(block)).arguments(),
        );
        assert!(
            own.len() == values.len(),
            "the block has {} argument(s), but {} are given",
            own.len(),
            values.len()
        );
        assert!(block.record().first_use().get() == NONE, "a block that a branch leads to cannot be inlined");
        let is_inside = here == block || here.holders().any(|op| op.parent_block() == Some(block));
        assert!(!is_inside, "a block cannot be inlined into itself");
        let values = values.iter().map(|&id| Value::new(store, id));
        let is_own = values.clone().any(|value| value.is_argument() && value.parent_block() == Some(block));
        assert!(!is_own, "a block's arguments cannot stand in for themselves");

        own.iter().zip(values).for_each(|(old, new)| edit.replace_uses(old, new));
        for op in block.ops() {
            store.unlink_op(op.id());
            self.link(op, here, Change::Moved);
        }
        edit.erase_blocks([block]);
    }
}
