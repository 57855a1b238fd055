//! Which blocks and ops are certain to come after which.

use std::cell::RefCell;
use std::iter::{once, successors};

use foldhash::HashMap;

use crate::ir::{Subtree, immediate_dominators, subtrees};
use crate::{Block, Operation, Region};

/// Answers questions of post-dominance. It remembers each region that it has looked at, so make a new one after a
/// change to blocks or branches.
///
/// A region is left from each block that has no successor. A loop that nothing leaves counts as left from its last
/// block.
#[derive(Default)]
pub struct PostDominance<'ir> {
    trees: RefCell<HashMap<Region<'ir>, HashMap<Block<'ir>, Node<'ir>>>>,
}

#[derive(Clone, Copy)]
struct Node<'ir> {
    subtree: Subtree,
    parent: Option<Block<'ir>>,
}

impl<'ir> PostDominance<'ir> {
    /// An analysis that has looked at nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether every path from `earlier` out of the region of `later` goes through `later`. A block post-dominates
    /// itself and what is inside its ops.
    #[track_caller]
    pub fn block_post_dominates(&self, later: Block<'ir>, earlier: Block<'ir>) -> bool {
        let mut outward = successors(Some(earlier), |block| block.parent_op()?.parent_block());
        outward.find(|block| block.parent_region() == later.parent_region()).is_some_and(|peer| {
            peer == later
                || self.node(later).zip(self.node(peer)).is_some_and(|(a, b)| a.subtree.contains(b.subtree))
        })
    }

    /// Whether `later` runs on every path from the end of `earlier` out of the region of `later`.
    #[track_caller]
    pub fn op_post_dominates(&self, later: Operation<'ir>, earlier: Operation<'ir>) -> bool {
        let peer =
            once(earlier).chain(earlier.ancestors()).find(|op| op.parent_region() == later.parent_region());
        match peer.and_then(|peer| Some((peer, peer.parent_block()?, later.parent_block()?))) {
            Some((peer, own, other)) if own == other => peer.is_before(later),
            Some((_, own, other)) => self.block_post_dominates(other, own),
            None => false,
        }
    }

    /// The nearest other block of its region that post-dominates `block`.
    #[track_caller]
    pub fn immediate_post_dominator(&self, block: Block<'ir>) -> Option<Block<'ir>> {
        self.node(block)?.parent
    }

    fn node(&self, block: Block<'ir>) -> Option<Node<'ir>> {
        let (region, mut trees) = (block.parent_region()?, self.trees.borrow_mut());
        trees.entry(region).or_insert_with(|| tree(region)).get(&block).copied()
    }
}

/// The dominator tree of the reversed branches. Place 0 of its search stands for the outside of the region.
fn tree(region: Region<'_>) -> HashMap<Block<'_>, Node<'_>> {
    let all: Vec<_> = region.blocks().collect();
    let (mut places, mut blocks, mut parents) = (HashMap::default(), vec![None], vec![0]);
    let exits = all.iter().filter(|block| block.successors().is_empty());
    for &start in exits.chain(all.iter().rev()) {
        let mut pending = vec![(start, 0)];
        while let Some((block, parent)) = pending.pop() {
            if *places.entry(block).or_insert(blocks.len()) == blocks.len() {
                let before = block.predecessors().filter(|from| from.parent_region() == Some(region));
                pending.extend(before.map(|from| (from, blocks.len())));
                blocks.push(Some(block));
                parents.push(parent);
            }
        }
    }
    let dominators = immediate_dominators(&parents, |place| {
        let after = blocks[place].into_iter().flat_map(Block::successors);
        after.filter_map(|block| places.get(&block).copied()).chain([parents[place]])
    });
    let nodes = subtrees(&dominators).into_iter().zip(&dominators);
    let nodes = nodes.map(|(subtree, &parent)| Node { subtree, parent: blocks[parent] });
    blocks.iter().zip(nodes).filter_map(|(&block, node)| Some((block?, node))).collect()
}
