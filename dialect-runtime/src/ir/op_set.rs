//! A set of ops that stays in the cache, since ops that lie near each other share a word of it.

use foldhash::HashMap;

use crate::Operation;

#[derive(Default)]
pub(crate) struct OpSet(HashMap<u32, u64>);

#[inline]
fn word_and_bit(op: Operation<'_>) -> (u32, u64) {
    let id = op.id().0;
    (id / 64, 1 << (id % 64))
}

impl OpSet {
    #[inline]
    pub(crate) fn contains(&self, op: Operation<'_>) -> bool {
        let (word, bit) = word_and_bit(op);
        self.0.get(&word).is_some_and(|bits| bits & bit != 0)
    }

    #[inline]
    pub(crate) fn insert(&mut self, op: Operation<'_>) {
        let (word, bit) = word_and_bit(op);
        *self.0.entry(word).or_default() |= bit;
    }

    #[inline]
    pub(crate) fn remove(&mut self, op: Operation<'_>) {
        let (word, bit) = word_and_bit(op);
        if let Some(bits) = self.0.get_mut(&word) {
            *bits &= !bit;
        }
    }
}
