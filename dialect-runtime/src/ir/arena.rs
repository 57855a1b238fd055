//! Append-only storage that can grow and change while views into it are alive.
//!
//! Records are relaxed atomics, which cost what plain integers do. That makes the IR `Sync` for reading,
//! and lets edits show at once in safe Rust. Only one thread ever edits: the editor is neither `Send` nor `Sync`.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

/// The first page holds 2 to the power of this many records, and each page twice the last.
const FIRST_PAGE_BITS: u32 = 6;
const PAGES: usize = 32 - FIRST_PAGE_BITS as usize;

/// Records of `N` words, numbered from 1. A new record is all zeros.
pub(crate) struct Arena<const N: usize> {
    /// Zeroed memory is not touched before it is used, so the empty part of a page is free.
    pages: [OnceLock<Box<[[AtomicU32; N]]>>; PAGES],
    last: AtomicU32,
}

impl<const N: usize> Default for Arena<N> {
    fn default() -> Self {
        Self { pages: [const { OnceLock::new() }; PAGES], last: AtomicU32::new(0) }
    }
}

impl<const N: usize> Arena<N> {
    #[inline]
    pub(crate) fn get(&self, id: u32) -> &[AtomicU32; N] {
        let place = id + (1 << FIRST_PAGE_BITS);
        let bits = place.ilog2();
        let page = self.pages[(bits - FIRST_PAGE_BITS) as usize]
            .get_or_init(|| bytemuck::zeroed_slice_box(1 << bits));
        &page[(place - (1 << bits)) as usize]
    }

    /// Reserves `count` records in a row, and gives the number of the first.
    #[inline]
    pub(crate) fn add(&self, count: usize) -> u32 {
        let last = self.last.load(Relaxed);
        let new_last = last as usize + count;
        assert!(new_last < i32::MAX as usize, "an `Ir` holds at most 2^31 of each kind of item");
        self.last.store(new_last as u32, Relaxed);
        last + 1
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
    #[inline]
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
        pub(crate) struct $name<'a>(&'a [std::sync::atomic::AtomicU32; $size]);

        impl<'a> $name<'a> {
            $(
                $(#[$word_doc])*
                #[inline]
                pub(crate) fn $word(self) -> Word<'a> {
                    Word(&self.0[$index])
                }
            )*
        }
    };
}

pub(crate) use record;
