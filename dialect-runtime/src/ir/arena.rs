//! Append-only storage that can grow and change while views into it are alive.
//!
//! Records are relaxed atomics, which are plain loads and stores. That makes the IR `Sync` for reading,
//! and lets edits show at once in safe Rust. Only one thread ever edits: the editor is neither `Send` nor `Sync`.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

/// The first page holds 2 to the power of this many records, and each page twice the last.
const FIRST_PAGE_BITS: u32 = 6;
const FIRST_PLACE: u32 = 1 << FIRST_PAGE_BITS;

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
    /// The number of the first record that there is no room for yet.
    end: AtomicU32,
}

impl<const N: usize> Arena<N> {
    pub(crate) fn expecting(count: usize) -> Self {
        let size = count + FIRST_PLACE as usize;
        Self {
            front: bytemuck::zeroed_slice_box(size),
            pages: [const { OnceLock::new() }; 32],
            last: AtomicU32::new(0),
            end: AtomicU32::new(size as u32),
        }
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
        let mut first = self.last.load(Relaxed) + 1;
        if first as usize + count > self.end.load(Relaxed) as usize {
            first = self.add_page(count);
        }
        self.last.store(first + count as u32 - 1, Relaxed);
        first
    }

    /// Adds a page that holds at least `count` records, and gives the number of its first.
    #[cold]
    #[inline(never)]
    fn add_page(&self, count: usize) -> u32 {
        let front = self.front.len() as u32;
        let size = ((self.end.load(Relaxed) - front + FIRST_PLACE) as usize).max(count.next_power_of_two());
        assert!(size <= 1 << 30, "an `Ir` holds at most 2^31 of each kind of item");
        self.pages[size.ilog2() as usize].get_or_init(|| bytemuck::zeroed_slice_box(size));
        let first = front + size as u32 - FIRST_PLACE;
        self.end.store(first + size as u32, Relaxed);
        first
    }

    /// More than any record's number.
    pub(crate) fn bound(&self) -> usize {
        self.last.load(Relaxed) as usize + 1
    }
}

/// One word of a record.
#[derive(Clone, Copy)]
pub(crate) struct Word<'a>(pub(crate) &'a AtomicU32);

impl Word<'_> {
    #[inline(always)]
    pub(crate) fn get(self) -> u32 {
        self.0.load(Relaxed)
    }

    #[inline]
    pub(crate) fn set(self, value: u32) {
        self.0.store(value, Relaxed);
    }
}

/// Declares a record of `$size` words, with a method for each.
macro_rules! record {
    ($(#[$doc:meta])* $name:ident[$size:literal] { $($(#[$word_doc:meta])* $index:literal $word:ident,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy)]
        pub(crate) struct $name<'a>(pub(crate) &'a [std::sync::atomic::AtomicU32; $size]);

        impl<'a> $name<'a> {
            $(
                $(#[$word_doc])*
                #[inline(always)]
                pub(crate) fn $word(self) -> Word<'a> {
                    Word(&self.0[$index])
                }
            )*
        }
    };
}

pub(crate) use record;
