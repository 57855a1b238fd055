//! Iteration over ops that goes on while they are edited. None of it recurses.

use smallvec::SmallVec;

use super::OpId;
use super::store::state;
use crate::{Block, List, OpClass, Operation, Region};

/// The ops of a block.
#[derive(Clone)]
pub(crate) struct Cursor<'ir> {
    block: Block<'ir>,
    current: OpId,
    /// Read ahead, so that the current op can go anywhere.
    upcoming: OpId,
}

impl<'ir> Cursor<'ir> {
    #[inline]
    #[track_caller]
    pub(crate) fn new(block: Block<'ir>) -> Self {
        block.mind_fence(super::Access::Traverse);
        Self { block, current: OpId::NONE, upcoming: block.record().first_op().get() }
    }

    /// The next op, when the one that was read ahead has left the block.
    #[cold]
    fn find_place(&self) -> OpId {
        let store = self.block.store;
        let is_here = |id: OpId| id != OpId::NONE && store.op(id).block().get() == self.block.id();
        let mut id = self.upcoming;
        while id != OpId::NONE && store.op(id).state().get() & state::ERASED != 0 {
            id = store.op(id).next().get();
        }
        match id {
            _ if id == OpId::NONE || is_here(id) => id,
            _ if self.current == OpId::NONE => store.block(self.block.id()).first_op().get(),
            _ if is_here(self.current) => store.op(self.current).next().get(),
            _ => OpId::NONE,
        }
    }
}

impl<'ir> Iterator for Cursor<'ir> {
    type Item = Operation<'ir>;

    #[inline(always)]
    fn next(&mut self) -> Option<Operation<'ir>> {
        let store = self.block.store;
        let mut op = Operation::optional(store, self.upcoming)?;
        if op.words.block().get() != self.block.id() {
            self.upcoming = self.find_place();
            op = Operation::optional(store, self.upcoming)?;
        }
        self.current = op.id();
        self.upcoming = op.words.next().get();
        Some(op)
    }
}

/// The ops directly inside some regions.
struct Level<'ir> {
    owner: Option<Operation<'ir>>,
    regions: crate::Iter<'ir, Region<'ir>>,
    cursor: Option<Cursor<'ir>>,
}

impl<'ir> Level<'ir> {
    fn next_op(&mut self) -> Option<Operation<'ir>> {
        if self.owner.is_some_and(Operation::is_erased) {
            return None;
        }
        loop {
            if let Some(op) = self.cursor.as_mut().and_then(Iterator::next) {
                return Some(op);
            }
            let store_next = |cursor: &Cursor<'ir>| live_block_after(cursor.block);
            let block =
                self.cursor.as_ref().and_then(store_next).or_else(|| self.regions.find_map(Region::entry))?;
            self.cursor = Some(Cursor::new(block));
        }
    }
}

fn live_block_after(mut block: Block<'_>) -> Option<Block<'_>> {
    loop {
        block = Block::optional(block.store, block.store.block(block.id()).next().get())?;
        if block.store.block(block.id()).erased().get() == 0 {
            return Some(block);
        }
    }
}

/// Ops at every depth, each before those inside it unless [`post_order`](Self::post_order) says otherwise.
///
/// Any op can be erased meanwhile, and is then not visited. An op that is inserted right before or after
/// the op in hand is passed over. To stop early, stop iterating.
pub struct Walk<'ir> {
    root: Option<Operation<'ir>>,
    /// The op last given in pre-order, whose regions come next.
    to_enter: Option<Operation<'ir>>,
    levels: SmallVec<[Level<'ir>; 2]>,
    is_post_order: bool,
}

impl<'ir> Walk<'ir> {
    /// Gives each op after those inside it.
    #[must_use]
    pub fn post_order(self) -> Self {
        Self { is_post_order: true, ..self }
    }

    /// Gives only the ops that are a `T`, as that.
    pub fn of<T: OpClass + ?Sized>(self) -> impl Iterator<Item = T::View<'ir>> {
        self.filter_map(Operation::cast::<T>)
    }

    /// In pre-order, leaves out what is inside the op that was given last.
    pub fn skip_regions(&mut self) {
        self.to_enter = None;
    }

    fn enter(&mut self, owner: Option<Operation<'ir>>, regions: List<'ir, Region<'ir>>) {
        self.levels.push(Level { owner, regions: regions.iter(), cursor: None });
    }
}

impl<'ir> Iterator for Walk<'ir> {
    type Item = Operation<'ir>;

    #[inline]
    fn next(&mut self) -> Option<Operation<'ir>> {
        // Most steps go to a neighbour that holds nothing.
        if let (None, Some(Level { cursor: Some(cursor), .. })) = (self.to_enter, self.levels.last_mut())
            && let Some(op) = Operation::optional(cursor.block.store, cursor.upcoming)
            && op.words.block().get() == cursor.block.id()
            && op.words.region_count().get() == 0
        {
            (cursor.current, cursor.upcoming) = (op.id(), op.words.next().get());
            return Some(op);
        }
        self.step()
    }
}

impl<'ir> Walk<'ir> {
    fn step(&mut self) -> Option<Operation<'ir>> {
        if let Some(op) = self.to_enter.take().filter(|op| !op.is_erased()) {
            self.enter(Some(op), op.all_regions());
        }
        loop {
            let next = match self.root.take() {
                Some(root) => Some(root),
                None => self.levels.last_mut()?.next_op(),
            };
            match next {
                Some(op) if op.all_regions().is_empty() => return Some(op),
                Some(op) if self.is_post_order => self.enter(Some(op), op.all_regions()),
                Some(op) => return Some(*self.to_enter.insert(op)),
                None => match self.levels.pop()?.owner {
                    Some(owner) if self.is_post_order && !owner.is_erased() => return Some(owner),
                    _ => {}
                },
            }
        }
    }
}

impl<'ir> Operation<'ir> {
    /// This op and every op inside it.
    pub fn walk(self) -> Walk<'ir> {
        Walk { root: Some(self), to_enter: None, levels: SmallVec::new(), is_post_order: false }
    }
}

impl<'ir> Region<'ir> {
    /// Every op inside it.
    #[track_caller]
    pub fn walk(self) -> Walk<'ir> {
        let level =
            Level { owner: None, regions: List::default().iter(), cursor: self.entry().map(Cursor::new) };
        Walk { root: None, to_enter: None, levels: smallvec::smallvec![level], is_post_order: false }
    }
}
