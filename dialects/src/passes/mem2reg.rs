//! Turning variables in memory into values.

use std::cmp::Ordering;

use dialect_runtime::prelude::*;
use foldhash::{HashMap, HashSet};

use super::{AllocatesSlot, Slot, SlotUse, UsesSlot};

/// Replaces each variable that is only loaded and stored, within its own region, by values and block arguments.
#[pass(name = "mem2reg")]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Mem2Reg {
    /// It is accepted as in MLIR, and has no effect.
    #[default(true)]
    pub region_simplify: bool,
}

impl Mem2Reg {
    fn run<'ir>(&self, root: Operation<'ir>, edit: Editor<'ir>) -> Result<()> {
        let ordered = root.walk().filter(|op| op.is_registered() && !op.has_trait::<GraphRegions>());
        for region in ordered.flat_map(Operation::all_regions).collect::<Vec<_>>() {
            let mut left: Vec<_> = region.ops().filter_map(Operation::cast::<dyn AllocatesSlot>).collect();
            if left.is_empty() {
                continue;
            }
            let flow = Flow::new(region);
            // A slot whose address was kept in another is free once that one has gone.
            loop {
                let count = left.len();
                for allocation in std::mem::take(&mut left) {
                    match Promotion::plan(allocation, &flow) {
                        Some(promotion) => promotion.apply(&flow, edit)?,
                        None => left.push(allocation),
                    }
                }
                if left.len() == count {
                    break;
                }
            }
        }
        Ok(())
    }
}

/// The shape of a region's control flow, which promotions leave as it is.
struct Flow<'ir> {
    dominance: Dominance<'ir>,
    /// The place of each reachable block, in an order that has dominators first.
    ranks: HashMap<Block<'ir>, usize>,
    /// For each block, those where paths through it first meet paths that avoid it.
    frontiers: HashMap<Block<'ir>, HashSet<Block<'ir>>>,
}

impl<'ir> Flow<'ir> {
    fn new(region: Region<'ir>) -> Self {
        let dominance = Dominance::new();
        let blocks = dominance.blocks_in_order(region);
        let mut frontiers = HashMap::<_, HashSet<_>>::default();
        for &block in &blocks {
            let dominator = dominance.immediate_dominator(block);
            for source in block.predecessors().filter(|&source| dominance.is_reachable(source)) {
                let mut on_the_way = Some(source);
                while let Some(passed) = on_the_way.filter(|_| on_the_way != dominator) {
                    let is_new = frontiers.entry(passed).or_default().insert(block);
                    on_the_way = dominance.immediate_dominator(passed).filter(|_| is_new);
                }
            }
        }
        Self { dominance, ranks: blocks.into_iter().zip(0..).collect(), frontiers }
    }

    /// The blocks where values that were defined in `sources` meet others.
    fn meetings(&self, mut sources: Vec<Block<'ir>>) -> HashSet<Block<'ir>> {
        let mut found = HashSet::default();
        while let Some(source) = sources.pop() {
            sources.extend(self.frontiers.get(&source).into_iter().flatten().filter(|&&it| found.insert(it)));
        }
        found
    }
}

type User<'ir> = Dyn<'ir, dyn UsesSlot<'ir>>;

/// How one slot is to go.
struct Promotion<'ir> {
    allocation: Dyn<'ir, dyn AllocatesSlot<'ir>>,
    slot: Slot<'ir>,
    markers: Vec<User<'ir>>,
    /// The other users by block, dominators first.
    accesses: Vec<(Block<'ir>, Vec<User<'ir>>)>,
    /// The blocks that need an argument.
    merges: Vec<Block<'ir>>,
}

impl<'ir> Promotion<'ir> {
    fn plan(allocation: Dyn<'ir, dyn AllocatesSlot<'ir>>, flow: &Flow<'ir>) -> Option<Self> {
        let slot = allocation.promotable_slot().filter(|slot| slot.address.is_used())?;
        let (mut markers, mut accesses) = (Vec::new(), HashMap::<_, Vec<_>>::default());
        let (mut addresses, mut seen) = (vec![slot.address], HashSet::default());
        while let Some(address) = addresses.pop() {
            for op in address.users() {
                let user =
                    op.cast::<dyn UsesSlot>().filter(|_| op.parent_region() == allocation.parent_region())?;
                match user.slot_use(slot)? {
                    SlotUse::Marker if seen.insert(op) => {
                        markers.push(user);
                        addresses.extend(op.all_results());
                    }
                    SlotUse::Marker => {}
                    _ if address != slot.address => return None,
                    _ if seen.insert(op) => accesses.entry(op.parent_block()?).or_default().push(user),
                    _ => {}
                }
            }
        }
        let mut accesses: Vec<_> = accesses.into_iter().collect();
        accesses.sort_by_key(|(block, _)| flow.ranks.get(block));
        for (_, users) in &mut accesses {
            users.sort_by(|a, b| in_block_order(**a, **b));
        }
        let mut promotion = Self { allocation, slot, markers, accesses, merges: Vec::new() };
        promotion.merges = promotion.find_merges(flow)?;
        Some(promotion)
    }

    /// The blocks that different values reach, and that need one; or `None` if a branch there cannot pass it.
    fn find_merges(&self, flow: &Flow<'ir>) -> Option<Vec<Block<'ir>>> {
        let home = self.allocation.parent_block()?;
        let (mut writing, mut reading) = (HashSet::from_iter([home]), Vec::new());
        for (block, users) in self.accesses.iter().filter(|(block, _)| flow.ranks.contains_key(block)) {
            let uses = || users.iter().filter_map(|user| user.slot_use(self.slot));
            if *block != home && !matches!(uses().next(), Some(SlotUse::Store(_) | SlotUse::Write)) {
                reading.push(*block);
            }
            if uses().any(|kind| !matches!(kind, SlotUse::Load | SlotUse::Read)) {
                writing.insert(*block);
            }
        }
        let mut live: HashSet<_> = reading.iter().copied().collect();
        while let Some(block) = reading.pop() {
            reading.extend(block.predecessors().filter(|it| !writing.contains(it) && live.insert(*it)));
        }
        let mut merges: Vec<_> =
            flow.meetings(writing.into_iter().collect()).intersection(&live).copied().collect();
        merges.sort_by_key(|block| flow.ranks.get(block));
        let mut sources = merges.iter().flat_map(|block| block.predecessors());
        let can_pass = sources.all(|source| source.last_op().is_some_and(Operation::is::<dyn Branch>));
        can_pass.then_some(merges)
    }

    fn apply(self, flow: &Flow<'ir>, edit: Editor<'ir>) -> Result<()> {
        let initial = self.allocation.initial_value(self.slot, edit.before(*self.allocation));
        // What the slot holds at the end of a block, as far as the block has been rewritten.
        let mut holds = HashMap::default();
        holds.extend(self.allocation.parent_block().map(|home| (home, initial)));
        for &block in &self.merges {
            let argument = edit.add_argument(block, self.slot.ty);
            self.note(argument, edit.at_start(block));
            holds.insert(block, argument);
        }
        for (block, users) in &self.accesses {
            let mut held = look_up(&mut holds, *block, flow).unwrap_or(initial);
            for &user in users {
                let next = self.rewrite(user, held, edit);
                // In a block that never runs, values need not come before their uses.
                if flow.ranks.contains_key(block) {
                    held = next;
                }
            }
            holds.insert(*block, held);
        }
        for &block in &self.merges {
            for source in block.predecessors().collect::<HashSet<_>>() {
                let Some(branch) = source.last_op().and_then(Operation::cast::<dyn Branch>) else { continue };
                let held = look_up(&mut holds, source, flow).unwrap_or(initial);
                for index in
                    (0..source.successors().len()).filter(|&it| source.successors().get(it) == Some(block))
                {
                    let passed: Vec<_> = branch.successor_operands(index).iter().chain([held]).collect();
                    edit.set_successor_operands(*branch, index, passed)?;
                }
            }
        }
        edit.erase_all(self.markers.iter().map(|marker| **marker));
        edit.erase_all(initial.defining_op().filter(|op| !op.has_used_results()));
        if !self.allocation.has_used_results() {
            edit.erase(*self.allocation);
        }
        Ok(())
    }

    /// Replaces one access, and gives what the slot holds after it.
    fn rewrite(&self, user: User<'ir>, held: Value<'ir>, edit: Editor<'ir>) -> Value<'ir> {
        let (at, kind) = (edit.before(*user), user.slot_use(self.slot));
        let next = match kind {
            Some(SlotUse::Load) => {
                user.all_results().iter().for_each(|result| edit.replace_uses(result, held));
                held
            }
            Some(SlotUse::Store(value)) => value,
            _ => user.rewrite_use(self.slot, held, at),
        };
        if !matches!(kind, Some(SlotUse::Load | SlotUse::Read)) {
            self.note(next, at);
        }
        edit.erase(*user);
        next
    }

    fn note(&self, held: Value<'ir>, at: InsertPoint<'ir>) {
        self.markers.iter().for_each(|marker| marker.note_value(held, at));
    }
}

fn in_block_order<'ir>(a: Operation<'ir>, b: Operation<'ir>) -> Ordering {
    b.is_before(a).cmp(&a.is_before(b))
}

/// The value of `block` or of its nearest dominator that has one. The blocks on the way remember it.
fn look_up<'ir>(
    holds: &mut HashMap<Block<'ir>, Value<'ir>>,
    block: Block<'ir>,
    flow: &Flow<'ir>,
) -> Option<Value<'ir>> {
    let (mut passed, mut block) = (Vec::new(), block);
    while !holds.contains_key(&block) {
        passed.push(block);
        block = flow.dominance.immediate_dominator(block)?;
    }
    let held = holds[&block];
    holds.extend(passed.into_iter().map(|block| (block, held)));
    Some(held)
}
