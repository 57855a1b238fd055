//! A table of short texts. It keeps them side by side, so that a search does not go back into the file.

use std::hash::{BuildHasher, Hasher};

use foldhash::fast::RandomState;
use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

pub(super) struct Spellings<T> {
    /// Each text's place in `bytes`, and its value.
    table: HashTable<(u32, u32, T)>,
    bytes: Vec<u8>,
    hasher: RandomState,
}

impl<T> Default for Spellings<T> {
    fn default() -> Self {
        Self { table: HashTable::new(), bytes: Vec::new(), hasher: RandomState::default() }
    }
}

#[inline(always)]
fn hash(hasher: &RandomState, text: &[u8]) -> u64 {
    let mut hasher = hasher.build_hasher();
    hasher.write(text);
    hasher.finish()
}

impl<T: Copy> Spellings<T> {
    #[inline(always)]
    pub(super) fn get(&self, text: &[u8]) -> Option<T> {
        let is_it = |&(start, end, _): &(u32, u32, T)| self.bytes[start as usize..end as usize] == *text;
        self.table.find(hash(&self.hasher, text), is_it).map(|entry| entry.2)
    }

    pub(super) fn insert(&mut self, text: &[u8], value: T) {
        let Self { table, bytes, hasher } = self;
        let spelled = |entry: &(u32, u32, T)| &bytes[entry.0 as usize..entry.1 as usize];
        let place = (bytes.len() as u32, (bytes.len() + text.len()) as u32);
        match table.entry(hash(hasher, text), |it| spelled(it) == text, |it| hash(hasher, spelled(it))) {
            Entry::Occupied(mut known) => known.get_mut().2 = value,
            Entry::Vacant(room) => {
                room.insert((place.0, place.1, value));
                bytes.extend_from_slice(text);
            }
        }
    }

    /// The bytes that its texts take.
    pub(super) fn size(&self) -> usize {
        self.bytes.len()
    }
}
