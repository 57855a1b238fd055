//! What is noted of edits. The editor writes it, for rewrite drivers, cached analyses and renaming.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use foldhash::HashMap;
use smallvec::SmallVec;

use super::OpId;
use crate::context::Id;

/// What lasts for one editing scope. Only the editor's thread uses it.
#[derive(Default)]
pub(crate) struct Journal {
    /// While this is zero, nothing is noted.
    pub(crate) followers: AtomicU32,
    log: Mutex<Log>,
}

#[derive(Default)]
pub(crate) struct Log {
    pub(crate) watchers: u32,
    pub(crate) touched: Vec<(OpId, Change)>,
    pub(crate) revision: Revision,
    pub(crate) symbol_users: Option<SymbolUsers>,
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
    pub(crate) fn log(&self) -> MutexGuard<'_, Log> {
        self.log.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn add_follower(&self) {
        self.followers.fetch_add(1, Relaxed);
    }

    #[inline(never)]
    pub(crate) fn note(&self, op: OpId, change: Change) {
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
