//! What is noted of edits. The editor writes it, for rewrite drivers, cached analyses and renaming.

use std::sync::atomic::{AtomicBool, AtomicU32, AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};

use foldhash::HashMap;
use smallvec::SmallVec;

use super::arena::Arena;
use super::{OpId, lock};
use crate::context::Id;

/// What lasts for one editing scope. Only the editor's thread uses it.
#[derive(Default)]
pub(crate) struct Journal {
    /// While this is zero, nothing is noted.
    pub(crate) followers: AtomicU32,
    /// While this is zero, no op is listed.
    pub(crate) watchers: AtomicU32,
    /// An op and its `Change`, for each time that one was touched.
    touched: OnceLock<Arena<2>>,
    edits: AtomicU64,
    edits_of_flow: AtomicU64,
    /// It spares each edit the lock below.
    has_symbol_users: AtomicBool,
    symbol_users: Mutex<Option<SymbolUsers>>,
}

/// What has happened to an op.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Change {
    Made,
    Moved,
    /// It has changed in place, or one of its results has lost a use.
    Edited,
}

/// Counts that grow with each edit, while a `Following` lives.
#[derive(Clone, Copy, Default)]
pub(crate) struct Revision {
    pub(crate) any: u64,
    /// Of the edits to blocks and branches.
    pub(crate) flow: u64,
}

impl Journal {
    pub(crate) fn add_follower(&self) {
        self.followers.fetch_add(1, Relaxed);
    }

    pub(crate) fn revision(&self) -> Revision {
        Revision { any: self.edits.load(Relaxed), flow: self.edits_of_flow.load(Relaxed) }
    }

    #[inline]
    pub(crate) fn count_edit(&self, changes_flow: bool) {
        let Revision { any, flow } = self.revision();
        self.edits.store(any + 1, Relaxed);
        self.edits_of_flow.store(flow + u64::from(changes_flow), Relaxed);
    }

    #[inline(never)]
    pub(crate) fn note(&self, op: OpId, change: Change) {
        self.count_edit(false);
        if self.watchers.load(Relaxed) > 0 {
            let touched = self.touched();
            let [id, how] = touched.get(touched.add(1));
            id.store(op.0, Relaxed);
            how.store(change as u32, Relaxed);
        }
        if self.has_symbol_users.load(Relaxed) {
            let mut index = lock(&self.symbol_users);
            if index.take_if(|index| !index.note(op, change)).is_some() {
                self.has_symbol_users.store(false, Relaxed);
                self.followers.fetch_sub(1, Relaxed);
            }
        }
    }

    #[inline]
    fn touched(&self) -> &Arena<2> {
        self.touched.get_or_init(|| Arena::expecting(192))
    }

    /// How many times an op has been touched since they were last forgotten.
    #[inline]
    pub(crate) fn touch_count(&self) -> usize {
        self.touched().bound() - 1
    }

    #[inline]
    pub(crate) fn touch(&self, index: usize) -> (OpId, Change) {
        let [id, how] = self.touched().get(index as u32 + 1);
        (OpId(id.load(Relaxed)), [Change::Made, Change::Moved, Change::Edited][how.load(Relaxed) as usize])
    }

    pub(crate) fn forget_touches(&self) {
        self.touched().rewind();
    }

    pub(crate) fn take_symbol_users(&self) -> Option<SymbolUsers> {
        lock(&self.symbol_users).take()
    }

    pub(crate) fn keep_symbol_users(&self, index: SymbolUsers) {
        *lock(&self.symbol_users) = Some(index);
        self.has_symbol_users.store(true, Relaxed);
    }
}

/// A symbol table, and the start of a path that is followed from it.
type Key = (OpId, SmallVec<[Id; 2]>);

/// The ops that may name each symbol. Nothing is taken out when an op changes, so its lists can hold ops that no longer name the symbol.
#[derive(Default)]
pub(crate) struct SymbolUsers {
    pub(crate) users: HashMap<Key, Vec<OpId>>,
    /// The ops that have changed since they were read.
    pub(crate) stale: Vec<(OpId, Change)>,
    /// How many ops it was made from.
    pub(crate) size: usize,
}

impl SymbolUsers {
    /// Tells whether the index is still worth keeping.
    pub(crate) fn note(&mut self, op: OpId, change: Change) -> bool {
        self.stale.push((op, change));
        self.stale.len() <= 2 * self.size + 1024
    }
}
