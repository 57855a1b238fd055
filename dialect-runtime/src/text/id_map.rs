//! A position for each of some types and attributes. Those that are made together lie together, as in no hash table.

use crate::context::{Id, number_of};

const PAGE: usize = 256;

/// It has pages, so that a few ids of a large context take little room.
#[derive(Default)]
pub(super) struct IdMap {
    pages: Vec<Option<Box<[u32; PAGE]>>>,
}

impl IdMap {
    #[inline]
    pub(super) fn get(&self, id: Id) -> Option<usize> {
        let page = self.pages.get(number_of(id) / PAGE)?.as_ref()?;
        (page[number_of(id) % PAGE] as usize).checked_sub(1)
    }

    #[inline]
    pub(super) fn insert(&mut self, id: Id, position: usize) {
        let page = number_of(id) / PAGE;
        if page >= self.pages.len() {
            self.pages.resize(page + 1, None);
        }
        self.pages[page].get_or_insert_with(bytemuck::zeroed_box)[number_of(id) % PAGE] = position as u32 + 1;
    }
}
