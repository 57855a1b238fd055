//! Changing IR.

mod blocks;
mod clone;
mod detached;
mod erase;
mod generic;
mod import;
mod insert;
mod journal;
mod replace;
mod segments;
mod symbol_users;
mod symbols;
mod update;

use std::sync::atomic::Ordering::Relaxed;

pub use clone::Mapping;
pub(crate) use detached::Detached;
pub use generic::GenericBuilder;
pub use insert::InsertPoint;
pub(crate) use journal::{Following, Watch};
pub use replace::IntoValues;
pub(crate) use segments::Segments;

use crate::ir::journal::Journal;
pub(crate) use crate::ir::journal::{Change, Revision};
use crate::ir::{Access, BlockId, OpId, RegionId, Store};
use crate::{Block, Context, Error, Ir, Location, OpClass, Operation, Region, Result, Value};

/// The right to change an [`Ir`], which [`Ir::edit`] gives. Changes show at once, and views stay usable.
///
/// No change checks types or dominance: verification does. A method panics at the caller's line if it is given
/// something that has been erased or belongs to another `Ir`, and then has changed nothing.
#[derive(Clone, Copy)]
pub struct Editor<'ir> {
    pub(crate) store: &'ir Store,
    /// The links are not locked, so it stays on the thread that it was given to.
    one_thread: std::marker::PhantomData<*const ()>,
}

impl Ir {
    /// Runs `change` with the root op and an editor. Nothing is verified: see [`verify`](Self::verify).
    pub fn edit<R>(&mut self, change: impl for<'ir> FnOnce(Operation<'ir>, Editor<'ir>) -> R) -> R {
        self.open_for_edits();
        let result = change(self.root(), Editor::of(&self.store));
        self.tidy();
        result
    }

    pub(crate) fn open_for_edits(&mut self) {
        self.note_size();
        self.store.verified.store(false, Relaxed);
        self.store.has_edits.store(false, Relaxed);
        self.store.suffix.store(0, Relaxed);
        self.store.home.journal = Journal::default();
    }

    /// Runs `change` once on each `T` that there is now, inner ops first, and then verifies the IR.
    ///
    /// # Errors
    /// The first that `change` returns, put at its op; or else what verification finds.
    pub fn rewrite<T: OpClass + ?Sized>(
        &mut self,
        mut change: impl for<'ir> FnMut(T::View<'ir>, Editor<'ir>) -> Result<()>,
    ) -> Result<()> {
        self.edit(|root, edit| {
            let found: Vec<_> = root.walk().post_order().filter(|op| op.is::<T>()).collect();
            found
                .into_iter()
                .filter(|op| !op.is_erased())
                .try_for_each(|op| op.blame(|| op.cast::<T>().map_or(Ok(()), |view| change(view, edit))))
        })?;
        self.verify()
    }
}

impl<'ir> Editor<'ir> {
    /// The caller must have `&mut Ir`, or a fence.
    pub(crate) fn of(store: &'ir Store) -> Self {
        Self { store, one_thread: std::marker::PhantomData }
    }

    /// The context of the IR.
    pub fn context(self) -> &'ir Context {
        &self.store.context
    }
}

impl Operation<'_> {
    /// Puts an error from `change` at this op, which `change` may erase.
    pub(crate) fn blame<T>(self, change: impl FnOnce() -> Result<T>) -> Result<T> {
        self.blame_at(self.loc(), change())
    }

    /// Likewise for the outcome of a change, before which the op had this `place`.
    pub(crate) fn blame_at<T>(self, place: Location<'_>, outcome: Result<T>) -> Result<T> {
        outcome
            .and_then(|result| self.store.check_ids_left().map(|()| result))
            .map_err(|error| self.blamed(error, place))
    }

    #[cold]
    fn blamed(self, error: Error, place: Location<'_>) -> Error {
        error.or_at(format_args!("`{}` ", self.name_even_if_erased()), || place.position())
    }
}

/// Each gives the id of a live item of this store, or panics at the caller's line.
impl Store {
    #[track_caller]
    pub(crate) fn own_op(&self, op: Operation<'_>) -> OpId {
        assert!(std::ptr::eq(self, op.store), "this op belongs to another `Ir`");
        op.mind_fence(Access::Edit);
        op.record();
        op.id()
    }

    #[track_caller]
    pub(crate) fn own_value(&self, value: Value<'_>) -> u32 {
        assert!(std::ptr::eq(self, value.store), "this value belongs to another `Ir`");
        value.record();
        value.id
    }

    #[track_caller]
    pub(crate) fn own_block(&self, block: Block<'_>) -> BlockId {
        assert!(std::ptr::eq(self, block.store), "this block belongs to another `Ir`");
        block.mind_fence(Access::Edit);
        block.record();
        block.id()
    }

    #[track_caller]
    pub(crate) fn own_region(&self, region: Region<'_>) -> RegionId {
        assert!(std::ptr::eq(self, region.store), "this region belongs to another `Ir`");
        region.mind_fence(Access::Edit);
        region.record();
        region.id()
    }

    #[track_caller]
    pub(crate) fn own_values<'a>(&self, values: impl IntoIterator<Item = Value<'a>>) -> crate::ir::Ids {
        let mut ids = crate::ir::Ids::new();
        for value in values {
            ids.push(self.own_value(value));
        }
        ids
    }
}
