//! Append-only storage that can grow and change while views into it are alive.
//!
//! Records are relaxed atomics, which cost what plain integers do. That makes the IR `Sync` for reading,
//! and lets edits show at once in safe Rust. Only one thread ever edits: the editor is neither `Send` nor `Sync`.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

/// The first page holds 2 to the power of this many records, and each page twice the last.
const FIRST_PAGE_BITS: u32 = 6;
const FIRST_PLACE: u32 = 1 << FIRST_PAGE_BITS;

/// Records of `N` words, numbered from 1. A new record is all zeros.
pub(crate) struct Arena<const N: usize> {
    /// By the logarithm of their size. Zeroed memory is not touched before it is used, so an empty part is free.
    pages: [OnceLock<Box<[[AtomicU32; N]]>>; 32],
    last: AtomicU32,
    /// The number of the first record that no page holds yet.
    end: AtomicU32,
}

impl<const N: usize> Default for Arena<N> {
    fn default() -> Self {
        let arena =
            Self { pages: [const { OnceLock::new() }; 32], last: AtomicU32::new(0), end: AtomicU32::new(0) };
        arena.add_page(0);
        arena
    }
}

impl<const N: usize> Arena<N> {
    /// The page that holds `id`, and its place there.
    #[inline(always)]
    fn find(&self, id: u32) -> (&[[AtomicU32; N]], usize) {
        let place = id.wrapping_add(FIRST_PLACE);
        let bits = (place | 1).ilog2();
        (self.pages[bits as usize].get().map_or(&[], |page| page), (place ^ 1 << bits) as usize)
    }

    #[inline(always)]
    pub(crate) fn get(&self, id: u32) -> &[AtomicU32; N] {
        let (page, place) = self.find(id);
        &page[place]
    }

    /// The first word of any record below the bound. Some are on pages that were passed over.
    #[inline]
    pub(crate) fn word_or_zero(&self, id: u32) -> u32 {
        let (page, place) = self.find(id);
        page.get(place).map_or(0, |words| words[0].load(Relaxed))
    }

    /// Records that one call of [`add`](Self::add) gave.
    #[inline(always)]
    pub(crate) fn run(&self, first: u32, count: u32) -> &[[AtomicU32; N]] {
        if count == 0 {
            return &[];
        }
        let (page, place) = self.find(first);
        &page[place..place + count as usize]
    }

    /// Reserves `count` records in a row on one page, and gives the number of the first.
    #[inline]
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
    fn add_page(&self, count: usize) -> u32 {
        let size = ((self.end.load(Relaxed) + FIRST_PLACE) as usize).max(count.next_power_of_two());
        assert!(size <= 1 << 30, "an `Ir` holds at most 2^31 of each kind of item");
        self.pages[size.ilog2() as usize].get_or_init(|| bytemuck::zeroed_slice_box(size));
        self.end.store(2 * size as u32 - FIRST_PLACE, Relaxed);
        size as u32 - FIRST_PLACE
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
