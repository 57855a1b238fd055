//! Which definitions are certain to come before which uses.

use std::cell::RefCell;

use foldhash::{HashMap, HashSet};

use crate::op::flag;
use crate::{Block, Operation, Region, Value};

/// Answers questions of dominance. It remembers each region that it has looked at,
/// so make a new one after a change to blocks or branches.
#[derive(Default)]
pub struct Dominance<'ir> {
    analysed: RefCell<HashSet<Region<'ir>>>,
    /// The reachable blocks of those regions.
    nodes: RefCell<HashMap<Block<'ir>, TreeNode<'ir>>>,
}

/// A block's place in the dominator tree: it dominates those whose `first` is in `first..first + size`.
#[derive(Clone, Copy)]
struct TreeNode<'ir> {
    first: u32,
    size: u32,
    parent: Option<Block<'ir>>,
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
            || self.node(peer).is_none_or(|peer| {
                self.node(earlier)
                    .is_some_and(|node| (node.first..node.first + node.size).contains(&peer.first))
            })
    }

    /// Whether a path leads to `block` from the entry of its region.
    #[track_caller]
    pub fn is_reachable(&self, block: Block<'ir>) -> bool {
        block.is_entry() || self.node(block).is_some()
    }

    /// The nearest other block of its region that dominates `block`.
    #[track_caller]
    pub fn immediate_dominator(&self, block: Block<'ir>) -> Option<Block<'ir>> {
        self.node(block)?.parent
    }

    /// The reachable blocks of `region`. Each is followed by those that it dominates.
    #[track_caller]
    pub fn blocks_in_order(&self, region: Region<'ir>) -> Vec<Block<'ir>> {
        let mut blocks: Vec<_> = region.blocks().filter(|&block| self.is_reachable(block)).collect();
        blocks.sort_by_key(|&block| self.node(block).map(|node| node.first));
        blocks
    }

    fn node(&self, block: Block<'ir>) -> Option<TreeNode<'ir>> {
        let region = block.parent_region()?;
        if self.analysed.borrow_mut().insert(region) {
            self.nodes.borrow_mut().extend(dominator_tree(region.entry()?));
        }
        self.nodes.borrow().get(&block).copied()
    }
}

impl Region<'_> {
    /// Whether its values may be used before they are defined.
    pub(crate) fn is_graph(self) -> bool {
        self.has_one_block() && self.parent_op().is_some_and(|op| op.might_have(flag::GRAPH_REGIONS))
    }
}

/// The Semi-NCA algorithm of Georgiadis. Blocks are named by their place in a depth-first search.
fn dominator_tree<'ir>(entry: Block<'ir>) -> impl Iterator<Item = (Block<'ir>, TreeNode<'ir>)> {
    let (mut blocks, mut parents, mut places) = (Vec::new(), Vec::new(), HashMap::default());
    let mut pending = vec![(entry, 0)];
    while let Some((block, parent)) = pending.pop() {
        if *places.entry(block).or_insert(blocks.len()) == blocks.len() {
            pending.extend(block.successors().iter().map(|successor| (successor, blocks.len())));
            blocks.push(block);
            parents.push(parent);
        }
    }

    let mut semi: Vec<usize> = (0..blocks.len()).collect();
    // A forest over the blocks done so far, with the least semidominator on the way to each ancestor.
    let (mut ancestors, mut least, mut path) = (parents.clone(), semi.clone(), Vec::new());
    for block in (1..blocks.len()).rev() {
        for &from in blocks[block].predecessors().filter_map(|from| places.get(&from)) {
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

    let mut dominators = parents;
    for block in 1..blocks.len() {
        while dominators[block] > semi[block] {
            dominators[block] = dominators[dominators[block]];
        }
    }
    let mut nodes = vec![TreeNode { first: 0, size: 1, parent: None }; blocks.len()];
    for block in (1..blocks.len()).rev() {
        nodes[dominators[block]].size += nodes[block].size;
    }
    let mut taken = vec![1; blocks.len()];
    for (block, &dominator) in dominators.iter().enumerate().skip(1) {
        nodes[block].first = nodes[dominator].first + taken[dominator];
        nodes[block].parent = Some(blocks[dominator]);
        taken[dominator] += nodes[block].size;
    }
    blocks.into_iter().zip(nodes)
}
