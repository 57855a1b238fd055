//! Append-only storage that can grow and change while views into it are alive.
//!
//! Records are relaxed atomics, which are plain loads and stores. That makes the IR `Sync` for reading,
//! and lets edits show at once in safe Rust. No two threads ever edit one record: see `lanes.rs`.

use std::marker::PhantomData;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};

use super::ids::InWord;
use super::lanes::{lock, member};

/// The first page holds 2 to the power of this many records, and each page twice the last.
const FIRST_PAGE_BITS: u32 = 6;
const FIRST_PLACE: u32 = 1 << FIRST_PAGE_BITS;

/// How many words a thread takes at a time. No page of ops is smaller, so none is passed over for a share.
const SHARE: usize = 16 * FIRST_PLACE as usize;

type Page<const N: usize> = Box<[[AtomicU32; N]]>;

/// Records of `N` words, numbered from 1. A new record is all zeros.
///
/// Zeroed memory is not touched before it is used, so room that stays empty is free.
pub(crate) struct Arena<const N: usize> {
    /// Room for the records that were expected. They are the quickest to find.
    front: Page<N>,
    /// Room for the rest, by the logarithm of its size.
    pages: [OnceLock<Page<N>>; 32],
    last: AtomicU32,
    /// `end`, or 0 while it is shared, which sends each request to the shares.
    quick_end: AtomicU32,
    /// The number of the first record that there is no room for yet.
    end: Mutex<u32>,
    /// One for the thread that starts others, and one for each of those.
    shares: OnceLock<Box<[Share]>>,
    is_shared: AtomicBool,
}

/// Records that one thread has taken and not used yet. No two share a cache line.
#[derive(Default)]
#[repr(align(128))]
struct Share {
    next: AtomicU32,
    end: AtomicU32,
}

impl<const N: usize> Arena<N> {
    pub(crate) fn expecting(count: usize) -> Self {
        Self::with_front(bytemuck::zeroed_slice_box(count + FIRST_PLACE as usize))
    }

    fn with_front(front: Page<N>) -> Self {
        let size = front.len();
        Self {
            front,
            pages: [const { OnceLock::new() }; 32],
            last: AtomicU32::new(0),
            quick_end: AtomicU32::new(size as u32),
            end: Mutex::new(size as u32),
            shares: OnceLock::new(),
            is_shared: AtomicBool::new(false),
        }
    }

    /// Lets `members` more threads add records. None may be adding any now.
    pub(super) fn share(&self, members: usize) {
        if members > 0 {
            let size = members.max(crate::threads::count());
            let shares = self.shares.get_or_init(|| (0..=size).map(|_| Share::default()).collect());
            shares.iter().for_each(|share| share.end.store(0, Relaxed));
        }
        self.is_shared.store(members > 0, Relaxed);
        self.quick_end.store(if members > 0 { 0 } else { *lock(&self.end) }, Relaxed);
    }

    /// The records from `id` to the end of its page. It is past the front.
    #[inline]
    fn rest_of_page(&self, id: u32) -> &[[AtomicU32; N]] {
        let place = id.wrapping_sub(self.front.len() as u32).wrapping_add(FIRST_PLACE);
        let bits = (place | 1).ilog2();
        let page = self.pages[bits as usize].get();
        page.and_then(|page| page.get((place ^ 1 << bits) as usize..)).unwrap_or_default()
    }

    #[inline(always)]
    pub(crate) fn get(&self, id: u32) -> &[AtomicU32; N] {
        self.front.get(id as usize).unwrap_or_else(|| self.get_from_page(id))
    }

    #[cold]
    #[inline(never)]
    fn get_from_page(&self, id: u32) -> &[AtomicU32; N] {
        &self.rest_of_page(id)[0]
    }

    /// Any record below the bound, unless it is on a page that was passed over.
    #[inline]
    pub(crate) fn get_if_made(&self, id: u32) -> Option<&[AtomicU32; N]> {
        self.front.get(id as usize).or_else(|| self.rest_of_page(id).first())
    }

    /// Records that one call of [`add`](Self::add) gave.
    #[inline(always)]
    pub(crate) fn run(&self, first: u32, count: u32) -> &[[AtomicU32; N]] {
        let range = first as usize..first as usize + count as usize;
        self.front.get(range).unwrap_or_else(|| self.run_on_page(first, count))
    }

    #[cold]
    #[inline(never)]
    fn run_on_page(&self, first: u32, count: u32) -> &[[AtomicU32; N]] {
        &self.rest_of_page(first)[..count as usize]
    }

    /// Reserves `count` records in a row on one page, and gives the number of the first.
    #[inline(always)]
    pub(crate) fn add(&self, count: usize) -> u32 {
        let first = self.last.load(Relaxed) + 1;
        if first as usize + count > self.quick_end.load(Relaxed) as usize {
            return self.add_slowly(count);
        }
        self.last.store(first + count as u32 - 1, Relaxed);
        first
    }

    #[inline(never)]
    fn add_slowly(&self, count: usize) -> u32 {
        let shares = self.shares.get().filter(|_| self.is_shared.load(Relaxed));
        let Some(share) = shares.and_then(|shares| shares.get(member().map_or(0, |place| place + 1))) else {
            return self.take(count);
        };
        let mut first = share.next.load(Relaxed);
        if first as usize + count >= share.end.load(Relaxed) as usize {
            let size = count.max(SHARE / N);
            first = self.take(size);
            share.end.store(first + size as u32, Relaxed);
        }
        share.next.store(first + count as u32, Relaxed);
        first
    }

    /// Reserves records under the lock, on a new page if need be.
    fn take(&self, count: usize) -> u32 {
        let (mut end, front) = (lock(&self.end), self.front.len() as u32);
        let mut first = self.last.load(Relaxed) + 1;
        if first as usize + count > *end as usize {
            let size = ((*end - front + FIRST_PLACE) as usize).max(count.next_power_of_two());
            assert!(size <= 1 << 30, "one edit went on making items after the `Ir` had run out of ids");
            self.pages[size.ilog2() as usize].get_or_init(|| bytemuck::zeroed_slice_box(size));
            first = front + size as u32 - FIRST_PLACE;
            *end = first + size as u32;
            if !self.is_shared.load(Relaxed) {
                self.quick_end.store(*end, Relaxed);
            }
        }
        self.last.store(first + count as u32 - 1, Relaxed);
        first
    }

    /// Keeps only the `count` records of `ids`, which rise, and numbers them from 1.
    pub(super) fn keep_only(&mut self, count: usize, ids: impl Iterator<Item = u32>) {
        // Memory that has been touched is quicker to use again than new memory, unless most of it would lie idle.
        let stays = count < self.front.len() && count >= self.bound().min(self.front.len()) / 8;
        let new = (!stays).then(|| bytemuck::zeroed_slice_box(count + count / 2 + FIRST_PLACE as usize));
        for (to, from) in new.as_ref().unwrap_or(&self.front)[1..].iter().zip(ids) {
            to.iter().zip(self.get(from)).for_each(|(to, from)| to.store(from.load(Relaxed), Relaxed));
        }
        let front = new.unwrap_or_else(|| {
            let used = self.bound().min(self.front.len());
            bytemuck::fill_zeroes(&mut self.front[count + 1..used]);
            std::mem::take(&mut self.front)
        });
        *self = Self::with_front(front);
        *self.last.get_mut() = count as u32;
    }

    /// Starts again at the first record, and leaves the records as they are. They must have been added one by one.
    pub(super) fn rewind(&self) {
        self.last.store(0, Relaxed);
    }

    /// Its bound, and the words in a record.
    pub(super) fn size(&self) -> (usize, usize) {
        (self.bound(), N)
    }

    /// More than any record's number.
    pub(crate) fn bound(&self) -> usize {
        self.last.load(Relaxed) as usize + 1
    }
}

/// One word of a record, which holds a `T`.
#[derive(Clone, Copy)]
pub(crate) struct Word<'a, T = u32>(pub(crate) &'a AtomicU32, PhantomData<T>);

impl<'a, T: InWord> Word<'a, T> {
    #[inline]
    pub(crate) fn new(word: &'a AtomicU32) -> Self {
        Self(word, PhantomData)
    }

    #[inline]
    pub(crate) fn get(self) -> T {
        T::from_raw(self.0.load(Relaxed))
    }

    #[inline]
    pub(crate) fn set(self, value: T) {
        self.0.store(value.into_raw(), Relaxed);
    }
}

/// Declares a record of `$size` words, with a method for each. A word that can hold two types has two.
macro_rules! record {
    ($(#[$doc:meta])* $name:ident[$size:literal] { $($(#[$word_doc:meta])* $index:literal $word:ident $(: $holds:ty)?,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy)]
        pub(crate) struct $name<'a>(pub(crate) &'a [std::sync::atomic::AtomicU32; $size]);

        impl<'a> $name<'a> {
            $(
                $(#[$word_doc])*
                #[inline(always)]
                pub(crate) fn $word(self) -> Word<'a $(, $holds)?> {
                    Word::new(&self.0[$index])
                }
            )*
        }
    };
}

pub(crate) use record;
