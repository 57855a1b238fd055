//! Append-only storage that can grow and change while views into it are alive.
//!
//! Records are relaxed atomics, which are plain loads and stores. That makes the IR `Sync` for reading,
//! and lets edits show at once in safe Rust. No two threads ever edit one record: see `lanes.rs`.

use std::marker::PhantomData;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};

use super::ids::InWord;
use super::lanes::{lock, member};

/// The first page holds 2 to the power of this many records, and each page twice the last.
const FIRST_PAGE_BITS: u32 = 6;
const FIRST_PLACE: u32 = 1 << FIRST_PAGE_BITS;

/// How many records a thread takes at a time. No page is smaller, so none is passed over for a share.
const SHARE: usize = FIRST_PLACE as usize;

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
    /// `end`, or 0 while there are shares, which sends each request to them.
    quick_end: AtomicU32,
    /// The number of the first record that there is no room for yet.
    end: Mutex<u32>,
    /// While several threads edit: one for the thread that started them, and one for each.
    shares: Box<[Share]>,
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
        let size = count + FIRST_PLACE as usize;
        Self {
            front: bytemuck::zeroed_slice_box(size),
            pages: [const { OnceLock::new() }; 32],
            last: AtomicU32::new(0),
            quick_end: AtomicU32::new(size as u32),
            end: Mutex::new(size as u32),
            shares: Box::default(),
        }
    }

    /// Lets `members` more threads add records.
    pub(super) fn share(&mut self, members: usize) {
        self.shares = (0..=members).filter(|_| members > 0).map(|_| Share::default()).collect();
        *self.quick_end.get_mut() = if members > 0 { 0 } else { *lock(&self.end) };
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

    /// The first word of any record below the bound. Some are on pages that were passed over.
    #[inline]
    pub(crate) fn word_or_zero(&self, id: u32) -> u32 {
        let record = self.front.get(id as usize).or_else(|| self.rest_of_page(id).first());
        record.map_or(0, |words| words[0].load(Relaxed))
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

    #[cold]
    #[inline(never)]
    fn add_slowly(&self, count: usize) -> u32 {
        let Some(share) = self.shares.get(member().map_or(0, |place| place + 1)) else {
            return self.take(count);
        };
        let mut first = share.next.load(Relaxed);
        if first as usize + count > share.end.load(Relaxed) as usize {
            let size = count.max(SHARE);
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
            if self.shares.is_empty() {
                self.quick_end.store(*end, Relaxed);
            }
        }
        self.last.store(first + count as u32 - 1, Relaxed);
        first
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
