//! Common subexpression elimination.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, RandomState};

use dialect_runtime::prelude::*;

/// Replaces each op by an equivalent one that has run before it, and erases unused ops without effects.
#[pass(label = "CSE")]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Cse {}

impl Cse {
    fn run<'ir>(&self, root: Operation<'ir>, edit: Editor<'ir>) -> Result<()> {
        let mut seen = Seen::default();
        let mut redundant = Vec::new();
        for (op, scope) in dominators_first(root, &seen.dominance) {
            let is_dead = !op.has_used_results() && op.is_dead_if_unused();
            if is_dead || seen.twin(op, scope).is_some_and(|twin| seen.hand_over(op, twin, edit)) {
                redundant.push(op);
            }
        }
        edit.erase_all(redundant);
        Ok(())
    }
}

#[derive(Default)]
struct Seen<'ir> {
    dominance: Dominance<'ir>,
    hasher: RandomState,
    /// The ops that can stand in for later ones, by hash.
    candidates: HashMap<u64, Vec<Operation<'ir>>>,
    kept: HashSet<Operation<'ir>>,
    /// The latest op in each block that may have changed memory.
    last_write: HashMap<Option<Block<'ir>>, Operation<'ir>>,
}

impl<'ir> Seen<'ir> {
    /// An earlier op that gives what `op` gives. If there is none, `op` is noted for later.
    fn twin(&mut self, op: Operation<'ir>, scope: Region<'ir>) -> Option<Operation<'ir>> {
        let effects = op.effects();
        if effects.is_none_or(|effects| effects.contains(Effects::Write)) {
            self.last_write.insert(op.parent_block(), op);
        }
        let reads = effects == Some(Effects::Read) && !op.has_trait::<RecursiveEffects>();
        let is_simple = op.all_regions().iter().all(|region| region.blocks().nth(1).is_none());
        if !(reads || effects == Some(Effects::None)) || !is_simple || op.has_trait::<Terminator>() {
            return None;
        }
        let hash = self.hash(op, scope);
        let candidates = self.candidates.entry(hash).or_default();
        // In this order of visits, an op that does not dominate this one dominates no later one.
        while candidates.pop_if(|earlier| !self.dominance.op_dominates(*earlier, op)).is_some() {}
        let write = self.last_write.get(&op.parent_block());
        let is_current = |twin: &Operation<'ir>| {
            !reads || twin.is_before(op) && write.is_none_or(|write| write.is_before(*twin))
        };
        let twin = candidates.iter().copied().rfind(|earlier| earlier.is_equivalent(op)).filter(is_current);
        if twin.is_none() {
            candidates.push(op);
            self.kept.insert(op);
        }
        twin
    }

    fn hash(&self, op: Operation<'ir>, scope: Region<'ir>) -> u64 {
        // A sum, since the operands of a commutative op may be in any order.
        let operands =
            op.all_operands().iter().map(|operand| self.hasher.hash_one(operand)).fold(0, u64::wrapping_add);
        let attributes: Vec<_> = op.all_attributes().map(|(_, value)| value).collect();
        self.hasher.hash_one((scope, op.op_name(), operands, attributes, op.all_results().types().to_vec()))
    }

    /// Gives the uses of `op` to `twin`, and tells whether none is left.
    fn hand_over(&self, op: Operation<'ir>, twin: Operation<'ir>, edit: Editor<'ir>) -> bool {
        for (old, new) in op.all_results().iter().zip(twin.all_results()) {
            // In a graph a user may have been hashed already, and must then stay as it is.
            edit.replace_uses_if(old, new, |each| !self.kept.contains(&each.user()));
        }
        if is_unknown(twin.loc()) && !is_unknown(op.loc()) {
            edit.set_loc(twin, op.loc());
        }
        !op.has_used_results()
    }
}

fn is_unknown(location: Location<'_>) -> bool {
    location.position().is_none() && location.to_attribute().kind() == LocationKind::Unknown
}

/// The reachable ops inside `root`, each after those that dominate it and those inside it.
///
/// Each comes with the nearest region that may see nothing outside it.
fn dominators_first<'ir>(
    root: Operation<'ir>,
    dominance: &Dominance<'ir>,
) -> Vec<(Operation<'ir>, Region<'ir>)> {
    let (mut order, mut pending) = (Vec::new(), vec![(root, None)]);
    while let Some((op, scope)) = pending.pop() {
        order.extend(scope.map(|scope| (op, scope)));
        let outer = scope.filter(|_| op.is_registered() && !op.has_trait::<IsolatedFromAbove>());
        for region in op.all_regions() {
            let ops = dominance.blocks_in_order(region).into_iter().flat_map(Block::ops);
            pending.extend(ops.map(|inner| (inner, outer.or(Some(region)))));
        }
    }
    order.reverse();
    order
}
