//! Common subexpression elimination.

use std::hash::{BuildHasher, Hash, Hasher};

use dialect_runtime::prelude::*;
use foldhash::quality::RandomState;
use foldhash::{HashMap, HashSet};

/// Replaces each op by an equivalent one that has run before it, and erases unused ops without effects.
#[pass(label = "CSE")]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Cse {}

impl Cse {
    fn run<'ir>(&self, root: Operation<'ir>, edit: Editor<'ir>) -> Result<()> {
        let mut seen = Seen::default();
        let mut redundant = Vec::new();
        let ops = dominators_first(root, &seen.dominance);
        seen.latest.reserve(ops.len());
        seen.kept.reserve(ops.len());
        for (op, scope) in ops {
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
    /// The ops that can stand in for later ones, each with the place of the one before it that has its hash.
    kept: Vec<(Operation<'ir>, Option<usize>)>,
    /// By hash, the place of the last of those.
    latest: HashMap<u64, Option<usize>>,
    /// The same ops as a set. Only a graph needs it, so it may lack the last ones.
    kept_set: HashSet<Operation<'ir>>,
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
        let latest = self.latest.entry(hash).or_default();
        // In this order of visits, an op that does not dominate this one dominates no later one.
        while let Some(place) = latest.filter(|&place| !self.dominance.op_dominates(self.kept[place].0, op)) {
            *latest = self.kept[place].1;
        }
        let is_current = |twin: &Operation<'ir>| {
            let write = || self.last_write.get(&op.parent_block());
            !reads || twin.is_before(op) && write().is_none_or(|write| write.is_before(*twin))
        };
        let mut candidates =
            std::iter::successors(*latest, |&place| self.kept[place].1).map(|at| self.kept[at].0);
        let twin = candidates.find(|earlier| earlier.is_equivalent(op)).filter(is_current);
        if twin.is_none() {
            self.kept.push((op, latest.replace(self.kept.len())));
        }
        twin
    }

    fn hash(&self, op: Operation<'ir>, scope: Region<'ir>) -> u64 {
        // A sum, since the operands of a commutative op may be in any order.
        let operands =
            op.all_operands().iter().map(|operand| self.hasher.hash_one(operand)).fold(0, u64::wrapping_add);
        let mut hasher = self.hasher.build_hasher();
        (scope, op.op_name(), operands).hash(&mut hasher);
        op.all_attributes().for_each(|(_, value)| value.hash(&mut hasher));
        op.all_results().types().iter().for_each(|ty| ty.hash(&mut hasher));
        hasher.finish()
    }

    /// Gives the uses of `op` to `twin`, and tells whether none is left.
    fn hand_over(&mut self, op: Operation<'ir>, twin: Operation<'ir>, edit: Editor<'ir>) -> bool {
        // In a graph a user may have been hashed already, and must then stay as it is.
        if op.parent_op().is_some_and(|holder| !holder.is_registered() || holder.has_trait::<GraphRegions>())
        {
            self.kept_set.extend(self.kept[self.kept_set.len()..].iter().map(|&(op, _)| op));
        }
        for (old, new) in op.all_results().iter().zip(twin.all_results()) {
            edit.replace_uses_if(old, new, |each| !self.kept_set.contains(&each.user()));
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
    let (mut order, mut pending) = (Vec::with_capacity(128), Vec::with_capacity(128));
    pending.push((root, None));
    while let Some((op, scope)) = pending.pop() {
        if let Some(scope) = scope {
            order.push((op, scope));
        }
        for region in op.all_regions() {
            let outer = scope.filter(|_| op.is_registered() && !op.has_trait::<IsolatedFromAbove>());
            for block in dominance.blocks_in_order(region) {
                block.ops().for_each(|inner| pending.push((inner, outer.or(Some(region)))));
            }
        }
    }
    order.reverse();
    order
}
