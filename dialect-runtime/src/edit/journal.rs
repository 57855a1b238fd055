//! Tells a rewrite driver which ops an edit has affected.

use std::cell::{Cell, RefCell};

use super::Editor;
use crate::{Operation, Value};

/// What lasts for one editing scope.
pub(crate) struct Journal {
    pub(super) root: u32,
    watchers: Cell<u32>,
    touched: RefCell<Vec<u32>>,
    /// The next suffix that makes a symbol's name unique.
    pub(super) suffix: Cell<u64>,
}

impl Journal {
    pub(super) fn new(root: u32) -> Self {
        Self { root, watchers: Cell::new(0), touched: RefCell::default(), suffix: Cell::new(0) }
    }
}

/// While this lives, edits are noted. A pattern may run a driver of its own, so several can live at once.
pub(crate) struct Watch<'ir> {
    editor: Editor<'ir>,
    seen: usize,
}

impl<'ir> Editor<'ir> {
    pub(crate) fn watch(self) -> Watch<'ir> {
        self.journal.watchers.update(|count| count + 1);
        Watch { editor: self, seen: self.journal.touched.borrow().len() }
    }

    /// Notes that an op is new or has changed.
    #[inline]
    pub(super) fn touch(self, op: u32) {
        if self.is_watched() {
            self.journal.touched.borrow_mut().push(op);
        }
    }

    /// Notes that a value is losing a use, so its op may be dead.
    #[inline]
    pub(super) fn touch_definition(self, value: Value<'ir>) {
        if self.is_watched() {
            value.defining_op().into_iter().for_each(|op| self.touch(op.id));
        }
    }

    pub(super) fn touch_users(self, value: Value<'ir>) {
        if self.is_watched() {
            value.users().for_each(|user| self.touch(user.id));
        }
    }

    #[inline]
    fn is_watched(self) -> bool {
        self.journal.watchers.get() > 0
    }
}

impl<'ir> Watch<'ir> {
    /// The ops that have been touched since the last call and still exist, in order.
    pub(crate) fn take(&mut self) -> Vec<Operation<'ir>> {
        let Editor { store, journal } = self.editor;
        let mut touched = journal.touched.borrow_mut();
        let ops = touched[self.seen..].iter().map(|&id| Operation::new(store, id));
        let ops = ops.filter(|op| !op.is_erased()).collect();
        if journal.watchers.get() == 1 {
            touched.clear();
        }
        self.seen = touched.len();
        ops
    }
}

impl Drop for Watch<'_> {
    fn drop(&mut self) {
        self.editor.journal.watchers.update(|count| count - 1);
    }
}
