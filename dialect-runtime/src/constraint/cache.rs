//! Remembers the verdicts of constraints that are made of others. Verifiers ask the same few questions over and over.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::__private::ConstraintDef;
use crate::Attribute;
use crate::context::holds;

const INDEX_BITS: u32 = 11;
const ADDRESS_BITS: u32 = 40;

/// An entry holds a verdict, a constraint's address and the high bits of an id. Its place gives the low bits.
pub(crate) struct Verdicts(Box<[AtomicU64; 1 << INDEX_BITS]>);

impl Default for Verdicts {
    fn default() -> Self {
        Self(bytemuck::zeroed_box())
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
        let entry = &attribute.context.verdicts().0[place as usize % (1 << INDEX_BITS)];
        let (known, fits) = (entry.load(Relaxed), address >> ADDRESS_BITS == 0);
        if fits && known & !1 == key {
            return known & 1 == 1;
        }
        let verdict = self.accepts(attribute);
        // A body that is set later could change the verdict.
        if fits && attribute.node().holds & holds::MUTABLE == 0 {
            entry.store(key | u64::from(verdict), Relaxed);
        }
        verdict
    }
}
