//! The interner's index. An id lies beside its hash, so that a search and an insertion touch one cache line
//! between them, where a general table touches two. A search takes no lock, and growing reads no node.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU64, AtomicUsize};
use std::sync::{Mutex, OnceLock, PoisonError};

use super::Id;

/// A hash above an id, or else 0. Each stands at or soon after the place that its hash names.
type Places = [AtomicU64];

const FIRST_SIZE: usize = 32;

#[derive(Default)]
pub(super) struct IdTable {
    /// Each has twice the places of the one before, which stays since a search may still be in it.
    generations: [OnceLock<Box<Places>>; 27],
    latest: AtomicUsize,
    count: Count,
}

/// It has a cache line to itself, so that adding does not slow the searches of other threads.
#[derive(Default)]
#[repr(align(128))]
struct Count(Mutex<usize>);

impl IdTable {
    /// The id with this hash that `is_it` accepts. It may miss one that another thread is adding.
    #[inline]
    pub(super) fn find(&self, hash: u32, is_it: impl Fn(Id) -> bool) -> Option<Id> {
        search(self.generations[self.latest.load(Acquire)].get()?, hash, is_it).ok()
    }

    /// The id with this hash that `is_it` accepts, or else the one that `add` gives.
    #[inline]
    pub(super) fn find_or_add(&self, hash: u32, is_it: impl Fn(Id) -> bool, add: impl FnOnce() -> Id) -> Id {
        let mut count = self.count.0.lock().unwrap_or_else(PoisonError::into_inner);
        let places = match self.generations[self.latest.load(Relaxed)].get() {
            Some(places) if *count * 4 < places.len() * 3 => places,
            full => self.grow(full.map(Box::as_ref)),
        };
        search(places, hash, is_it).unwrap_or_else(|free| {
            let id = add();
            free.store(u64::from(hash) << 32 | u64::from(id), Release);
            *count += 1;
            id
        })
    }

    #[cold]
    fn grow(&self, full: Option<&Places>) -> &Places {
        let next = self.latest.load(Relaxed) + usize::from(full.is_some());
        let larger = self.generations[next].get_or_init(|| bytemuck::zeroed_slice_box(FIRST_SIZE << next));
        for entry in full.into_iter().flatten().map(|entry| entry.load(Relaxed)).filter(|&entry| entry != 0) {
            if let Err(free) = search(larger, (entry >> 32) as u32, |_| false) {
                free.store(entry, Relaxed);
            }
        }
        self.latest.store(next, Release);
        larger
    }
}

/// The id that is sought, or else the free place where it belongs.
#[inline]
fn search(places: &Places, hash: u32, is_it: impl Fn(Id) -> bool) -> Result<Id, &AtomicU64> {
    let mask = places.len() - 1;
    let mut place = hash as usize & mask;
    loop {
        match places[place].load(Acquire) {
            0 => return Err(&places[place]),
            entry if (entry >> 32) as u32 == hash && is_it(entry as Id) => return Ok(entry as Id),
            _ => place = (place + 1) & mask,
        }
    }
}
