//! Tells a rewrite driver which ops an edit has affected.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::Editor;
use crate::{Operation, Value};

/// What lasts for one editing scope. Only the editor's thread uses it.
#[derive(Default)]
pub(crate) struct Journal {
    watchers: AtomicU32,
    touched: Mutex<Vec<u32>>,
    /// The next suffix that makes a symbol's name unique.
    pub(super) suffix: AtomicU32,
}

impl Journal {
    fn touched(&self) -> MutexGuard<'_, Vec<u32>> {
        self.touched.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// While this lives, edits are noted. A pattern may run a driver of its own, so several can live at once.
pub(crate) struct Watch<'ir> {
    editor: Editor<'ir>,
    seen: usize,
}

impl<'ir> Editor<'ir> {
    pub(crate) fn watch(self) -> Watch<'ir> {
        self.store.journal.watchers.fetch_add(1, Relaxed);
        Watch { editor: self, seen: self.store.journal.touched().len() }
    }

    /// Notes that an op is new or has changed.
    #[inline]
    pub(super) fn touch(self, op: u32) {
        if self.is_watched() {
            self.store.journal.touched().push(op);
        }
    }

    /// Notes that a value is losing a use, so its op may be dead.
    #[inline]
    pub(super) fn touch_definition(self, value: Value<'ir>) {
        if self.is_watched() {
            value.defining_op().into_iter().for_each(|op| self.touch(op.id()));
        }
    }

    pub(super) fn touch_users(self, value: Value<'ir>) {
        if self.is_watched() {
            value.users().for_each(|user| self.touch(user.id()));
        }
    }

    #[inline]
    fn is_watched(self) -> bool {
        self.store.journal.watchers.load(Relaxed) > 0
    }
}

impl<'ir> Watch<'ir> {
    /// The ops that have been touched since the last call and still exist, in order.
    pub(crate) fn take(&mut self) -> Vec<Operation<'ir>> {
        let (store, journal) = (self.editor.store, &self.editor.store.journal);
        let mut touched = journal.touched();
        let ops = touched[self.seen..].iter().map(|&id| Operation::new(store, id));
        let ops = ops.filter(|op| !op.is_erased()).collect();
        if journal.watchers.load(Relaxed) == 1 {
            touched.clear();
        }
        self.seen = touched.len();
        ops
    }
}

impl Drop for Watch<'_> {
    fn drop(&mut self) {
        self.editor.store.journal.watchers.fetch_sub(1, Relaxed);
    }
}
