//! The interner's index. An id lies beside its hash, so that a search and an insertion touch one cache line
//! between them, where a general table touches two. Growing it reads no node.

use super::{Id, NONE};

#[derive(Default)]
pub(super) struct IdTable {
    /// Ids and their hashes, each at or soon after the place that its hash names. The length is 0 or a power of two.
    places: Vec<[u32; 2]>,
    count: usize,
}

impl IdTable {
    /// The id with this hash that `is_it` accepts, or else the one that `add` gives.
    #[inline]
    pub(super) fn find_or_add(
        &mut self,
        hash: u32,
        is_it: impl Fn(Id) -> bool,
        add: impl FnOnce() -> Id,
    ) -> Id {
        if self.count * 4 >= self.places.len() * 3 {
            self.grow();
        }
        let place = self.search(hash, is_it);
        if self.places[place][0] == NONE {
            self.places[place] = [add(), hash];
            self.count += 1;
        }
        self.places[place][0]
    }

    /// The place of the id that is sought, or else the free one where it belongs.
    #[inline]
    fn search(&self, hash: u32, is_it: impl Fn(Id) -> bool) -> usize {
        let mask = self.places.len() - 1;
        let mut place = hash as usize & mask;
        loop {
            let [id, other] = self.places[place];
            if id == NONE || other == hash && is_it(id) {
                return place;
            }
            place = (place + 1) & mask;
        }
    }

    #[cold]
    fn grow(&mut self) {
        let larger = vec![[NONE, 0]; (self.places.len() * 2).max(32)];
        for [id, hash] in
            std::mem::replace(&mut self.places, larger).into_iter().filter(|&[id, _]| id != NONE)
        {
            let place = self.search(hash, |_| false);
            self.places[place] = [id, hash];
        }
    }
}
