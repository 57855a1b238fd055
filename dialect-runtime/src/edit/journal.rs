//! Tells rewrite drivers, cached analyses and the index of symbol users what edits have affected.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::Editor;
use super::symbol_users::SymbolUsers;
use crate::{Operation, Value};

/// What lasts for one editing scope. Only the editor's thread uses it.
#[derive(Default)]
pub(crate) struct Journal {
    /// While this is zero, nothing is noted.
    followers: AtomicU32,
    log: Mutex<Log>,
}

#[derive(Default)]
pub(super) struct Log {
    watchers: u32,
    touched: Vec<(u32, Change)>,
    revision: Revision,
    pub(super) symbol_users: Option<SymbolUsers>,
}

/// What has happened to an op.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Change {
    Made,
    Moved,
    /// It has changed in place, or one of its results has lost a use.
    Edited,
}

/// Counts that grow with each edit, while a [`Following`] lives.
#[derive(Clone, Copy, Default)]
pub(crate) struct Revision {
    pub(crate) any: u64,
    /// Of the edits to blocks and branches.
    pub(crate) flow: u64,
}

impl Journal {
    pub(super) fn log(&self) -> MutexGuard<'_, Log> {
        self.log.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn add_follower(&self) {
        self.followers.fetch_add(1, Relaxed);
    }

    #[inline(never)]
    fn note(&self, op: u32, change: Change) {
        let mut log = self.log();
        log.revision.any += 1;
        if log.watchers > 0 {
            log.touched.push((op, change));
        }
        if log.symbol_users.as_mut().is_some_and(|index| !index.note(op, change)) {
            log.symbol_users = None;
            self.followers.fetch_sub(1, Relaxed);
        }
    }
}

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
        let mut log = self.journal().log();
        log.watchers += 1;
        Watch { editor: self, following: self.follow(), seen: log.touched.len() }
    }

    #[inline]
    pub(super) fn note(self, op: u32, change: Change) {
        if self.is_followed() {
            self.journal().note(op, change);
        }
    }

    /// Notes that an op has changed in place.
    #[inline]
    pub(super) fn touch(self, op: u32) {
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
            let revision = &mut self.journal().log().revision;
            revision.any += 1;
            revision.flow += u64::from(changes_flow);
        }
    }

    #[inline]
    pub(super) fn is_followed(self) -> bool {
        self.journal().followers.load(Relaxed) > 0
    }
}

impl Following<'_> {
    pub(crate) fn revision(&self) -> Revision {
        self.0.log().revision
    }
}

impl Drop for Following<'_> {
    fn drop(&mut self) {
        self.0.followers.fetch_sub(1, Relaxed);
    }
}

impl<'ir> Watch<'ir> {
    /// The ops that have been touched since the last call and still exist, in order.
    pub(crate) fn take(&mut self) -> Vec<(Operation<'ir>, Change)> {
        let mut log = self.following.0.log();
        let ops = log.touched[self.seen..].iter();
        let ops = ops.map(|&(id, change)| (Operation::new(self.editor.store, id), change));
        let ops = ops.filter(|(op, _)| !op.is_erased()).collect();
        if log.watchers == 1 {
            log.touched.clear();
        }
        self.seen = log.touched.len();
        ops
    }
}

impl Drop for Watch<'_> {
    fn drop(&mut self) {
        let mut log = self.following.0.log();
        log.watchers -= 1;
        if log.watchers == 0 {
            log.touched.clear();
        }
    }
}
