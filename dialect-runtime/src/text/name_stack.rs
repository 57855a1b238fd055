//! The names that are in scope: a table from which the latest entries are removed first.

use std::hash::{BuildHasher, Hash};

use foldhash::fast::RandomState;

/// Stands for a name. Two names of at most eight bytes are the same if their keys are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Key(u64);

/// Set in the key of a longer name, which holds its length and a hash. No name has a byte that would set it.
const LONG: u64 = 1 << 63;

#[derive(Clone)]
struct Entry<T> {
    key: Key,
    /// The number, from 1, of the entry that headed its bucket before it.
    earlier: u32,
    value: T,
}

#[derive(Clone)]
pub(crate) struct NameStack<T> {
    entries: Vec<Entry<T>>,
    /// The number of each bucket's latest entry. The length is a power of two.
    buckets: Vec<u32>,
    hasher: RandomState,
}

impl<T> Default for NameStack<T> {
    fn default() -> Self {
        Self::with_room(0)
    }
}

impl<T> NameStack<T> {
    /// Room that stays unused is never touched, and growing would copy the entries.
    pub(crate) fn with_room(room: usize) -> Self {
        Self { entries: Vec::with_capacity(room), buckets: vec![0; 16], hasher: RandomState::default() }
    }

    /// The key of the `length` bytes that `text` starts with. They are ASCII, and at least one.
    #[inline(always)]
    pub(crate) fn key(&self, text: &[u8], length: usize) -> Key {
        match text.first_chunk() {
            Some(&eight) if length <= 8 => Key(u64::from_be_bytes(eight) >> (64 - 8 * length)),
            _ => self.rarer_key(&text[..length]),
        }
    }

    #[inline(never)]
    fn rarer_key(&self, name: &[u8]) -> Key {
        Key(match name.len() {
            ..=8 => name.iter().fold(0, |key, &byte| key << 8 | u64::from(byte)),
            length => {
                let (stem, ending) = (&name[..length - 2], [name[length - 2], name[length - 1]]);
                LONG | (length as u64) << 32 | u64::from(self.hash(stem, ending))
            }
        })
    }

    /// Names that count up get buckets side by side, which spares a long function a cache miss for each.
    #[inline(always)]
    fn hash(&self, stem: impl Hash, [tens, ones]: [u8; 2]) -> u32 {
        (self.hasher.hash_one(stem) as u32).wrapping_add(u32::from(tens) * 10 + u32::from(ones))
    }

    #[inline(always)]
    fn bucket(&self, Key(key): Key) -> usize {
        let hash =
            if key & LONG == 0 { self.hash(key >> 16, (key as u16).to_be_bytes()) } else { key as u32 };
        hash as usize & (self.buckets.len() - 1)
    }

    /// The latest entry of a name, and its height. `is_spelled_alike` is asked only about long names of its length.
    #[inline(always)]
    pub(crate) fn find(&self, key: Key, is_spelled_alike: impl Fn(&T) -> bool) -> Option<(usize, &T)> {
        let mut number = self.buckets[self.bucket(key)];
        while let Some(entry) = self.entries.get((number as usize).wrapping_sub(1)) {
            if entry.key == key && (key.0 & LONG == 0 || is_spelled_alike(&entry.value)) {
                return Some((number as usize - 1, &entry.value));
            }
            number = entry.earlier;
        }
        None
    }

    #[inline(always)]
    pub(crate) fn push(&mut self, key: Key, value: T) {
        if self.entries.len() == self.buckets.len() / 2 {
            self.grow();
        }
        let bucket = self.bucket(key);
        let earlier = std::mem::replace(&mut self.buckets[bucket], self.entries.len() as u32 + 1);
        self.entries.push(Entry { key, earlier, value });
    }

    #[cold]
    fn grow(&mut self) {
        self.buckets = vec![0; self.buckets.len() * 4];
        for index in 0..self.entries.len() {
            let bucket = self.bucket(self.entries[index].key);
            self.entries[index].earlier = std::mem::replace(&mut self.buckets[bucket], index as u32 + 1);
        }
    }

    #[inline]
    pub(crate) fn height(&self) -> usize {
        self.entries.len()
    }

    /// The entries from this height on.
    pub(crate) fn above(&self, height: usize) -> impl Iterator<Item = &T> {
        self.entries[height..].iter().map(|entry| &entry.value)
    }

    #[inline]
    pub(crate) fn pop_to(&mut self, height: usize) {
        if height == 0 && self.entries.len() * 16 > self.buckets.len() {
            self.buckets.fill(0);
        } else {
            for entry in self.entries[height..].iter().rev() {
                let bucket = self.bucket(entry.key);
                self.buckets[bucket] = entry.earlier;
            }
        }
        self.entries.truncate(height);
    }
}
