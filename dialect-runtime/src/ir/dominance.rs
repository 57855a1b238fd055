//! Which definitions are certain to come before which uses.

use std::cell::RefCell;

use foldhash::HashMap;

use super::BlockId;
use crate::op::flag;
use crate::{Block, Operation, Region, Value};

/// Answers questions of dominance. It remembers each region that it has looked at,
/// so make a new one after a change to blocks or branches.
#[derive(Default)]
pub struct Dominance<'ir> {
    trees: RefCell<HashMap<Region<'ir>, Tree>>,
}

struct Tree {
    search: Search,
    /// By place in the search.
    nodes: Vec<TreeNode>,
}

/// The place of each block of a region in a depth-first search.
struct Search {
    /// The blocks' ids, sorted, each with its place or `UNREACHED`.
    places: Vec<(BlockId, u32)>,
}

const UNREACHED: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct TreeNode {
    subtree: Subtree,
    /// The id of a block, or `NONE`.
    parent: BlockId,
}

/// A node of a tree and those below it, as a range of places in a walk from the top.
#[derive(Clone, Copy)]
pub(crate) struct Subtree {
    first: u32,
    size: u32,
}

impl Subtree {
    pub(crate) fn contains(self, other: Self) -> bool {
        (self.first..self.first + self.size).contains(&other.first)
    }
}

impl<'ir> Dominance<'ir> {
    /// An analysis that has looked at nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether `user` may have `value` as an operand.
    #[track_caller]
    pub fn value_dominates(&self, value: Value<'ir>, user: Operation<'ir>) -> bool {
        match value.defining_op() {
            Some(definer) => self.op_dominates(definer, user),
            None => {
                value.parent_block().zip(user.parent_block()).is_some_and(|(a, b)| self.block_dominates(a, b))
            }
        }
    }

    /// Whether `earlier` has run whenever `later` starts. In a graph region that counts as true of any two ops.
    #[track_caller]
    pub fn op_dominates(&self, earlier: Operation<'ir>, later: Operation<'ir>) -> bool {
        let Some((block, region)) = earlier.parent_block().zip(earlier.parent_region()) else { return false };
        let peer =
            std::iter::once(later).chain(later.ancestors()).find(|op| op.parent_region() == Some(region));
        match peer.and_then(|peer| Some((peer, peer.parent_block()?))) {
            Some((peer, other)) if other == block => earlier.is_before(peer) || region.is_graph(),
            Some((_, other)) => self.block_dominates(block, other),
            None => false,
        }
    }

    /// Whether every path to `later` goes through `earlier`. A block dominates itself and what is inside its ops.
    #[track_caller]
    pub fn block_dominates(&self, earlier: Block<'ir>, later: Block<'ir>) -> bool {
        let mut outward = std::iter::successors(Some(later), |block| block.parent_op()?.parent_block());
        let Some(peer) = outward.find(|block| block.parent_region() == earlier.parent_region()) else {
            return false;
        };
        peer == earlier
            || earlier.is_entry()
            || self
                .node(peer)
                .is_none_or(|peer| self.node(earlier).is_some_and(|node| node.subtree.contains(peer.subtree)))
    }

    /// Whether a path leads to `block` from the entry of its region.
    #[track_caller]
    pub fn is_reachable(&self, block: Block<'ir>) -> bool {
        block.is_entry() || self.node(block).is_some()
    }

    /// The nearest other block of its region that dominates `block`.
    #[track_caller]
    pub fn immediate_dominator(&self, block: Block<'ir>) -> Option<Block<'ir>> {
        Block::optional(block.store, self.node(block)?.parent)
    }

    /// The reachable blocks of `region`. Each is followed by those that it dominates.
    #[track_caller]
    pub fn blocks_in_order(&self, region: Region<'ir>) -> Vec<Block<'ir>> {
        let mut blocks: Vec<_> = region.blocks().filter(|&block| self.is_reachable(block)).collect();
        blocks.sort_by_key(|&block| self.node(block).map(|node| node.subtree.first));
        blocks
    }

    fn node(&self, block: Block<'ir>) -> Option<TreeNode> {
        let (region, mut trees) = (block.parent_region()?, self.trees.borrow_mut());
        let tree = trees.entry(region).or_insert_with(|| dominator_tree(region));
        Some(tree.nodes[tree.search.place(block)?])
    }
}

impl Search {
    #[inline]
    fn index(&self, block: Block<'_>) -> Option<usize> {
        // Blocks without regions between them have ids in a row.
        let guess = block.id().0.wrapping_sub(self.places.first()?.0.0) as usize;
        match self.places.get(guess) {
            Some(&(id, _)) if id == block.id() => Some(guess),
            _ => self.places.binary_search_by_key(&block.id(), |entry| entry.0).ok(),
        }
    }

    #[inline]
    fn place(&self, block: Block<'_>) -> Option<usize> {
        Some(self.places[self.index(block)?].1)
            .filter(|&place| place != UNREACHED)
            .map(|place| place as usize)
    }
}

impl Region<'_> {
    /// Whether its values may be used before they are defined.
    pub(crate) fn is_graph(self) -> bool {
        self.has_one_block() && self.parent_op().is_some_and(|op| op.might_have(flag::GRAPH_REGIONS))
    }
}

fn dominator_tree(region: Region<'_>) -> Tree {
    let mut search = Search { places: region.blocks().map(|block| (block.id(), UNREACHED)).collect() };
    search.places.sort_unstable();
    let (mut blocks, mut parents) = (Vec::new(), Vec::new());
    let mut pending = Vec::from_iter(region.entry().map(|entry| (entry, 0)));
    while let Some((block, parent)) = pending.pop() {
        if let Some(index) = search.index(block).filter(|&index| search.places[index].1 == UNREACHED) {
            search.places[index].1 = blocks.len() as u32;
            pending.extend(block.successors().iter().map(|successor| (successor, blocks.len())));
            blocks.push(block);
            parents.push(parent);
        }
    }

    let dominators = immediate_dominators(&parents, |block| {
        blocks[block].predecessors().filter_map(|from| search.place(from))
    });
    let nodes =
        subtrees(&dominators).into_iter().zip(dominators).enumerate().map(|(block, (subtree, dominator))| {
            TreeNode { subtree, parent: if block == 0 { BlockId::NONE } else { blocks[dominator].id() } }
        });
    Tree { nodes: nodes.collect(), search }
}

/// The Semi-NCA algorithm of Georgiadis. Blocks are named by their place in a depth-first search, in which each has
/// one of `parents`.
pub(crate) fn immediate_dominators<I: Iterator<Item = usize>>(
    parents: &[usize],
    predecessors: impl Fn(usize) -> I,
) -> Vec<usize> {
    let mut semi: Vec<usize> = (0..parents.len()).collect();
    // A forest over the blocks done so far, with the least semidominator on the way to each ancestor.
    let (mut ancestors, mut least, mut path) = (parents.to_vec(), semi.clone(), Vec::new());
    for block in (1..parents.len()).rev() {
        for from in predecessors(block) {
            path.extend(
                std::iter::successors(Some(from), |&at| Some(ancestors[at])).take_while(|&at| at > block),
            );
            let mut above = path.pop();
            while let Some((at, up)) = path.pop().zip(above) {
                (ancestors[at], least[at]) = (ancestors[up], least[at].min(least[up]));
                above = Some(at);
            }
            semi[block] = semi[block].min(least[from]);
        }
        least[block] = semi[block];
    }

    let mut dominators = parents.to_vec();
    for block in 1..parents.len() {
        while dominators[block] > semi[block] {
            dominators[block] = dominators[dominators[block]];
        }
    }
    dominators
}

/// The subtree of each node, from its parent, which comes before it.
pub(crate) fn subtrees(parents: &[usize]) -> Vec<Subtree> {
    let mut nodes = vec![Subtree { first: 0, size: 1 }; parents.len()];
    for node in (1..parents.len()).rev() {
        nodes[parents[node]].size += nodes[node].size;
    }
    let mut taken = vec![1; parents.len()];
    for (node, &parent) in parents.iter().enumerate().skip(1) {
        nodes[node].first = nodes[parent].first + taken[parent];
        taken[parent] += nodes[node].size;
    }
    nodes
}
