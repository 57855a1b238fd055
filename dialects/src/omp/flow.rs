//! Questions about the branches inside a region.

use dialect_runtime::prelude::*;
use foldhash::HashSet;

/// The blocks that control can reach from `starts` without entering `avoided`, in reverse post-order.
pub(super) fn reachable<'ir>(
    starts: impl IntoIterator<Item = Block<'ir>>,
    avoided: Option<Block<'ir>>,
) -> Vec<Block<'ir>> {
    let mut seen: HashSet<Block<'ir>> = avoided.into_iter().collect();
    // Each block is visited twice: to enter it, and to leave it once its successors are done.
    let mut visits: Vec<_> = starts.into_iter().map(|block| (block, false)).collect();
    let mut order = Vec::new();
    while let Some((block, is_leaving)) = visits.pop() {
        if is_leaving {
            order.push(block);
        } else if seen.insert(block) {
            visits.push((block, true));
            visits.extend(block.successors().iter().rev().map(|next| (next, false)));
        }
    }
    order.reverse();
    order
}

/// Whether `block` is in no cycle, and lies on every path out of its region.
pub(super) fn runs_once(block: Block<'_>) -> bool {
    let entry = block.parent_region().and_then(Region::entry);
    !reachable(block.successors(), None).contains(&block)
        && reachable(entry, Some(block)).iter().all(|other| !other.successors().is_empty())
}
