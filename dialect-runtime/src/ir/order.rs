//! Numbers that grow along a block, and so tell at once which of two ops comes first.

use std::iter::successors;
use std::sync::atomic::Ordering::{Acquire, Release};

use super::{OpId, Store};
use crate::{Block, Operation};

/// The room that appending leaves between two ops.
const STEP: u32 = 8;

// The states of a block's `disordered`, besides 0 for one that has always been in order. Many blocks are edited
// and never asked, so the numbers are kept true only from the first question on.
const STALE: u32 = 1;
const KEPT: u32 = 2;

/// How many times as many ops a range may hold as one of half its size. Below 2, so that large ranges are sparser.
const GROWTH: f64 = 1.6;

impl Store {
    /// Numbers an op that has just been linked.
    #[inline]
    pub(super) fn give_order(&self, op: OpId) {
        let record = self.op(op);
        let (previous, next) = (record.previous().get(), record.next().get());
        let low = if previous == OpId::NONE { 0 } else { self.op(previous).order().get() };
        let high =
            if next == OpId::NONE { low.saturating_add(2 * STEP) } else { self.op(next).order().get() };
        record.order().set(low.midpoint(high));
        if high.saturating_sub(low) < 2 {
            let state = self.block(record.block().get()).disordered();
            if state.get() == KEPT { make_room(Operation::new(self, op)) } else { state.set(STALE) }
        }
    }
}

/// The list labelling of Bender and others: it spreads out the least range around `op` that is sparse enough.
#[cold]
fn make_room(op: Operation<'_>) {
    let order = |op: Operation<'_>| u64::from(op.record().order().get());
    let (mut first, mut last, mut count, mut capacity) = (op, op, 1, 1.0);
    for bits in 1..=u32::BITS {
        let start = order(op) >> bits << bits;
        let range = start..start + (1 << bits);
        while let Some(earlier) = first.previous_op().filter(|&earlier| range.contains(&order(earlier))) {
            (first, count) = (earlier, count + 1);
        }
        while let Some(later) = last.next_op().filter(|&later| range.contains(&order(later))) {
            (last, count) = (later, count + 1);
        }
        capacity *= GROWTH;
        if count as f64 <= capacity || bits == u32::BITS {
            return spread(first, count, start, 1 << bits);
        }
    }
}

fn spread(first: Operation<'_>, count: u64, start: u64, size: u64) {
    for (place, op) in (1..=count).zip(successors(Some(first), |op| op.next_op())) {
        op.record().order().set((start + place * size / (count + 1)) as u32);
    }
}

impl Block<'_> {
    /// Whether the `order` of its ops grows along it.
    #[inline]
    pub(crate) fn is_in_order(self) -> bool {
        self.record().disordered().0.load(Acquire) != STALE
    }

    /// Makes the `order` of its ops grow along it.
    #[inline]
    pub(crate) fn put_in_order(self) {
        if !self.is_in_order() {
            if let Some(first) = self.first_op() {
                spread(first, self.ops().count() as u64, 0, 1 << (u32::BITS - 1));
            }
            self.record().disordered().0.store(KEPT, Release);
        }
    }
}
