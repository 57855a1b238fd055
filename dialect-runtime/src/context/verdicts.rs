//! Remembers the verdicts of constraints that are made of others. Verifiers ask the same few questions over and over.
//!
//! It also lets a constraint that asks itself about a type's parts visit a shared part once.

use std::sync::atomic::Ordering::{Relaxed, SeqCst};
use std::sync::atomic::{AtomicBool, AtomicU64};

use super::{Id, holds, may_have_alias};
use crate::Attribute;
use crate::definition::ConstraintDef;

const INDEX_BITS: u32 = 11;
const ADDRESS_BITS: u32 = 40;

pub(crate) struct Verdicts {
    /// An entry holds a verdict, a constraint's address and the high bits of an id. Its place gives the low bits.
    entries: Box<[AtomicU64; 1 << INDEX_BITS]>,
    /// Set for good when a body is set after a verdict was given without it. That is rare.
    doubts_bodies: AtomicBool,
}

impl Default for Verdicts {
    fn default() -> Self {
        Self { entries: bytemuck::zeroed_box(), doubts_bodies: AtomicBool::new(false) }
    }
}

impl Verdicts {
    /// Whether a verdict on `id` that is remembered, here or elsewhere, still holds.
    #[inline(always)]
    pub(crate) fn trusts(&self, id: Id) -> bool {
        !may_have_alias(id) || !self.doubts_bodies.load(Relaxed)
    }

    /// Call after the mutable body of `owner` has been set for the first time.
    pub(crate) fn note_new_body(&self, owner: Attribute<'_>) {
        if owner.node().watched.load(SeqCst) {
            self.doubts_bodies.store(true, Relaxed);
        }
    }
}

impl Attribute<'_> {
    /// Call before working out a verdict that will be remembered.
    #[inline]
    pub(crate) fn watch_bodies(self) {
        if may_have_alias(self.id) {
            let is_unwatched = |part: Self| {
                part.node().holds & holds::MUTABLE != 0 && !part.node().watched.swap(true, SeqCst)
            };
            self.walk_within(is_unwatched).for_each(drop);
        }
    }
}

impl ConstraintDef {
    pub(crate) fn accepts_remembering(&'static self, attribute: Attribute<'_>) -> bool {
        // Constraints lie near each other, so their distance from this one needs few bits.
        static ORIGIN: u8 = 0;
        let distance =
            std::ptr::from_ref(self).addr().wrapping_sub((&raw const ORIGIN).addr()) as isize as i64;
        let (address, id) = (distance.wrapping_add(1 << (ADDRESS_BITS - 1)) as u64, u64::from(attribute.id));
        let key = (id >> INDEX_BITS << ADDRESS_BITS | address) << 2 | 2;
        let place = (address.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - INDEX_BITS)) + id;
        let verdicts = attribute.context.verdicts();
        let entry = &verdicts.entries[place as usize % (1 << INDEX_BITS)];
        let (known, fits) = (entry.load(Relaxed), address >> ADDRESS_BITS == 0);
        if fits && known & !1 == key && verdicts.trusts(attribute.id) {
            return known & 1 == 1;
        }
        attribute.watch_bodies();
        let verdict = self.accepts(attribute);
        if fits {
            entry.store(key | u64::from(verdict), Relaxed);
        }
        verdict
    }
}
