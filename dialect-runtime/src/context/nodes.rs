//! The list of a context's nodes. Any thread may add to it, and no node ever moves.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::Node;

const PAGE: usize = 256;
const PAGES: usize = 256;

pub(super) struct Nodes {
    /// The first nodes, which are all that most programs have. Finding one needs no logarithm; it does in `later`.
    pages: [OnceLock<Box<[OnceLock<Node>; PAGE]>>; PAGES],
    count: AtomicUsize,
    later: boxcar::Vec<Node>,
}

impl Nodes {
    pub(super) fn new() -> Self {
        Self {
            pages: [const { OnceLock::new() }; PAGES],
            count: AtomicUsize::new(0),
            later: boxcar::Vec::new(),
        }
    }

    #[inline(always)]
    pub(super) fn get(&self, index: usize) -> &Node {
        let early = self.pages.get(index / PAGE).and_then(|page| page.get()?[index % PAGE].get());
        early.unwrap_or_else(|| self.get_later(index))
    }

    #[inline(never)]
    fn get_later(&self, index: usize) -> &Node {
        &self.later[index - PAGES * PAGE]
    }

    /// Gives the index of `node`.
    pub(super) fn push(&self, node: Node) -> usize {
        let next =
            self.count.fetch_update(Relaxed, Relaxed, |count| (count < PAGES * PAGE).then_some(count + 1));
        let Ok(index) = next else { return PAGES * PAGE + self.later.push(node) };
        let page = self.pages[index / PAGE].get_or_init(|| Box::new([const { OnceLock::new() }; PAGE]));
        page[index % PAGE].get_or_init(|| node);
        index
    }
}
