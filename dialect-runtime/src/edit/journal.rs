//! Tells rewrite drivers, cached analyses and the index of symbol users what edits have affected.

use std::sync::atomic::Ordering::Relaxed;

use super::Editor;
use crate::ir::OpId;
use crate::ir::journal::{Change, Journal, Revision};
use crate::{Operation, Value};

/// While this lives, edits are counted.
pub(crate) struct Following<'ir>(&'ir Journal);

/// While this lives, edits are noted. A pattern may run a driver of its own, so several can live at once.
pub(crate) struct Watch<'ir> {
    editor: Editor<'ir>,
    following: Following<'ir>,
    seen: usize,
}

impl<'ir> Editor<'ir> {
    #[inline]
    pub(super) fn journal(self) -> &'ir Journal {
        &self.store.lane().journal
    }

    pub(crate) fn follow(self) -> Following<'ir> {
        self.journal().add_follower();
        Following(self.journal())
    }

    pub(crate) fn watch(self) -> Watch<'ir> {
        self.journal().watchers.fetch_add(1, Relaxed);
        Watch { editor: self, following: self.follow(), seen: self.journal().touch_count() }
    }

    #[inline]
    pub(super) fn note(self, op: OpId, change: Change) {
        if self.is_followed() {
            self.journal().note(op, change);
        }
    }

    /// Notes that an op has changed in place.
    #[inline]
    pub(super) fn touch(self, op: OpId) {
        self.note(op, Change::Edited);
    }

    /// Notes that a value is losing a use, so its op may be dead.
    #[inline]
    pub(super) fn touch_definition(self, value: Value<'ir>) {
        if self.is_followed() {
            value.defining_op().into_iter().for_each(|op| self.touch(op.id()));
        }
    }

    pub(super) fn touch_users(self, value: Value<'ir>) {
        if self.is_followed() {
            value.users().for_each(|user| self.touch(user.id()));
        }
    }

    /// Notes a change to blocks or branches.
    pub(super) fn touch_flow(self) {
        self.count_edit(true);
    }

    /// Notes that `op` has come to its place, or is about to leave it.
    #[inline]
    pub(super) fn touch_place(self, op: Operation<'ir>) {
        if self.is_followed() {
            self.count_edit(op.has_successors() || op.next_op().is_none());
        }
    }

    /// Notes an edit that gives no op a reason to be looked at again.
    pub(super) fn count_edit(self, changes_flow: bool) {
        if self.is_followed() {
            self.journal().count_edit(changes_flow);
        }
    }

    /// Every edit asks this, so it also notes that there has been one.
    #[inline]
    pub(super) fn is_followed(self) -> bool {
        // A store at each edit would take the cache line from the other threads.
        if !self.store.has_edits.load(Relaxed) {
            self.store.has_edits.store(true, Relaxed);
        }
        self.journal().followers.load(Relaxed) > 0
    }
}

impl Following<'_> {
    pub(crate) fn revision(&self) -> Revision {
        self.0.revision()
    }
}

impl Drop for Following<'_> {
    fn drop(&mut self) {
        self.0.followers.fetch_sub(1, Relaxed);
    }
}

impl<'ir> Watch<'ir> {
    /// Makes `touched` the ops that have been touched since the last call and still exist, in order.
    pub(crate) fn take(&mut self, touched: &mut Vec<(Operation<'ir>, Change)>) {
        let journal = self.following.0;
        touched.clear();
        for (id, change) in (self.seen..journal.touch_count()).map(|index| journal.touch(index)) {
            let op = Operation::new(self.editor.store, id);
            if !op.is_erased() {
                touched.push((op, change));
            }
        }
        if journal.watchers.load(Relaxed) == 1 {
            journal.forget_touches();
        }
        self.seen = journal.touch_count();
    }
}

impl Drop for Watch<'_> {
    fn drop(&mut self) {
        if self.following.0.watchers.fetch_sub(1, Relaxed) == 1 {
            self.following.0.forget_touches();
        }
    }
}
