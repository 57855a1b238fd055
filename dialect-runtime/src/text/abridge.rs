//! Keeps `Display` short where shared parts would make it explode.
//!
//! Types and attributes are a graph, and without aliases each mention of a part writes all of it. Once such repeats
//! in one value pass a bound, each long part is written once, and is `...` from then on.

use foldhash::HashSet;

use crate::context::{Id, is_long};
use crate::{Attribute, Printer};

/// Repeats may take this many bytes, and `FACTOR` times those of the first mentions.
const ALLOWANCE: usize = 1 << 20;
const FACTOR: usize = 8;

#[derive(Default)]
pub(super) struct Repeats {
    written: Option<HashSet<Id>>,
    first_bytes: usize,
    repeated_bytes: usize,
}

impl Repeats {
    fn are_too_many(&self) -> bool {
        self.repeated_bytes > self.first_bytes.saturating_mul(FACTOR).saturating_add(ALLOWANCE)
    }
}

impl<'c> Printer<'c> {
    /// Writes `...` if that has to stand for `value`, and says whether it did.
    #[inline]
    pub(super) fn abridges(&mut self, value: Attribute<'c>) -> bool {
        is_long(value.id) && !self.state.is_measured && self.abridges_long(value)
    }

    fn abridges_long(&mut self, value: Attribute<'c>) -> bool {
        let repeats = &mut self.state.repeats;
        if self.depth == 0 && !repeats.are_too_many() {
            *repeats = Repeats::default();
        }
        let is_first = repeats.written.get_or_insert_default().insert(value.id);
        if !is_first && repeats.are_too_many() {
            self.bytes(b"...");
            return true;
        }
        if !repeats.are_too_many() {
            let bytes = if is_first { &mut repeats.first_bytes } else { &mut repeats.repeated_bytes };
            *bytes = bytes.saturating_add(value.length_without_long_parts());
        }
        false
    }
}
