//! A set of ops that stays in the cache, since ops that lie near each other share a word of it.

use foldhash::HashMap;

use super::OpId;

#[derive(Default)]
pub(crate) struct OpSet {
    /// The words from `first` on.
    near: Vec<u64>,
    first: u32,
    far: HashMap<u32, u64>,
}

#[inline]
fn word_and_bit(OpId(id): OpId) -> (u32, u64) {
    (id / 64, 1 << (id % 64))
}

impl OpSet {
    /// A set of `ops`. It is quickest for those that lie among them.
    pub(crate) fn of(ops: &[OpId]) -> Self {
        let words = ops.iter().map(|&op| word_and_bit(op).0);
        let (first, last) =
            words.fold((u32::MAX, 0), |(first, last), word| (first.min(word), last.max(word)));
        let near = vec![0; ops.len().min(last.saturating_sub(first) as usize + 1)];
        let mut set = Self { near, first, far: HashMap::default() };
        ops.iter().for_each(|&op| set.insert(op));
        set
    }

    #[inline(always)]
    pub(crate) fn contains(&self, op: OpId) -> bool {
        let (word, bit) = word_and_bit(op);
        let bits = self.near.get(word.wrapping_sub(self.first) as usize).or_else(|| self.far.get(&word));
        bits.is_some_and(|bits| bits & bit != 0)
    }

    #[inline(always)]
    pub(crate) fn insert(&mut self, op: OpId) {
        let (word, bit) = word_and_bit(op);
        *self.bits(word) |= bit;
    }

    #[inline(always)]
    pub(crate) fn remove(&mut self, op: OpId) {
        let (word, bit) = word_and_bit(op);
        *self.bits(word) &= !bit;
    }

    #[inline(always)]
    fn bits(&mut self, word: u32) -> &mut u64 {
        match self.near.get_mut(word.wrapping_sub(self.first) as usize) {
            Some(bits) => bits,
            None => self.far.entry(word).or_default(),
        }
    }
}
