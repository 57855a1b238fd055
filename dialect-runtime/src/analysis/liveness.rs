//! Which values may still be used.

use std::iter::once;

use foldhash::{HashMap, HashSet};

use crate::prelude::*;

/// Which values may still be used, at the start and the end of each block inside one op.
///
/// A use inside an op's regions is a use by that op. If the op may run a region again, each value from outside that
/// its regions use is live all through them.
pub struct Liveness<'ir> {
    root: Operation<'ir>,
    live_in: Sets<'ir>,
    live_out: Sets<'ir>,
    /// The last op of a block that uses a value, itself or in its regions.
    last_users: HashMap<(Block<'ir>, Value<'ir>), Operation<'ir>>,
}

/// A set for each block, which keeps its order.
#[derive(Default)]
struct Sets<'ir> {
    lists: HashMap<Block<'ir>, Vec<Value<'ir>>>,
    members: HashSet<(Block<'ir>, Value<'ir>)>,
}

impl<'ir> Sets<'ir> {
    fn insert(&mut self, block: Block<'ir>, value: Value<'ir>) -> bool {
        let is_new = self.members.insert((block, value));
        if is_new {
            self.lists.entry(block).or_default().push(value);
        }
        is_new
    }

    fn of(&self, block: Block<'ir>) -> &[Value<'ir>] {
        self.lists.get(&block).map_or(&[], Vec::as_slice)
    }
}

impl<'ir> Liveness<'ir> {
    /// Works it out for the blocks inside `root`, at any depth.
    pub fn new(root: impl Into<Operation<'ir>>) -> Self {
        let root = root.into();
        let mut liveness = Self {
            root,
            live_in: Sets::default(),
            live_out: Sets::default(),
            last_users: HashMap::default(),
        };
        let mut captured = HashSet::default();
        for op in root.walk().skip(1) {
            op.all_operands().iter().for_each(|value| liveness.add_use(value, op, &mut captured));
        }
        liveness
    }

    /// The values from before `block` that it or a block after it may use, in the order of their first uses.
    pub fn live_in(&self, block: Block<'ir>) -> &[Value<'ir>] {
        self.live_in.of(block)
    }

    /// The values that a block after `block` may use. What its terminator passes on is not among them for that alone.
    pub fn live_out(&self, block: Block<'ir>) -> &[Value<'ir>] {
        self.live_out.of(block)
    }

    /// Whether `value`, which `op` defines or could use, may be used once `op` has run. Uses after the ops around
    /// `op` count too.
    pub fn is_live_after(&self, value: Value<'ir>, op: impl Into<Operation<'ir>>) -> bool {
        let (op, home) = (op.into(), value.parent_block().and_then(Block::parent_region));
        for op in once(op).chain(op.ancestors()).take_while(|&op| op != self.root) {
            let Some(block) = op.parent_block() else { break };
            if self.live_out.members.contains(&(block, value))
                || self.last_users.get(&(block, value)).is_some_and(|&last| op.is_before(last))
            {
                return true;
            }
            if block.parent_region() == home {
                break;
            }
        }
        false
    }

    /// Uses come in the order of the text, so a later one in a block replaces an earlier one.
    fn add_use(
        &mut self,
        value: Value<'ir>,
        user: Operation<'ir>,
        captured: &mut HashSet<(Operation<'ir>, Value<'ir>)>,
    ) {
        let home = value.parent_block();
        for op in once(user).chain(user.ancestors()) {
            let Some(block) = op.parent_block().filter(|_| op != self.root) else { break };
            if self.last_users.insert((block, value), op) == Some(op) {
                break;
            }
            self.reach_back(value, block, home);
            if block.parent_region() == home.and_then(Block::parent_region) {
                break;
            }
            if let Some(holder) = block.parent_op()
                && captured.insert((holder, value))
                && may_repeat(holder)
            {
                for block in holder.all_regions().iter().flat_map(Region::blocks) {
                    self.live_in.insert(block, value);
                    self.live_out.insert(block, value);
                }
            }
        }
    }

    /// Makes `value` live on each path from its definition, or the start of the region, to `block`.
    fn reach_back(&mut self, value: Value<'ir>, block: Block<'ir>, home: Option<Block<'ir>>) {
        let mut pending = vec![block];
        while let Some(block) = pending.pop() {
            if Some(block) != home && self.live_in.insert(block, value) {
                pending.extend(block.predecessors().filter(|&from| self.live_out.insert(from, value)));
            }
        }
    }
}

/// Whether control may go from one region of `op` to another, or to the same again.
fn may_repeat(op: Operation<'_>) -> bool {
    let Some(flow) = op.cast::<dyn RegionBranch<'_>>() else { return !op.is::<dyn FunctionLike<'_>>() };
    let mut next = op.all_regions().iter().flat_map(|region| flow.flows_to(FlowPoint::Inside(region)));
    op.has_trait::<LoopLike>() || next.any(|point| point != FlowPoint::Outside)
}
