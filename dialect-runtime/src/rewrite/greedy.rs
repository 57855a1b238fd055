//! Applies patterns until none matches.

use foldhash::HashMap;

use super::needs::Definers;
use super::observe::Subject;
use super::patterns::Agenda;
use crate::ir::{BlockId, OpId, OpSet};
use crate::op::flag;
use crate::prelude::*;

/// What [`Patterns::apply`] does besides applying patterns, and when it gives up.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct RewriteOptions {
    fold: bool,
    erase_dead: bool,
    rewrites_per_op: usize,
    simplify_regions: bool,
    top_down: bool,
    max_rounds: Option<usize>,
    max_rewrites_per_round: Option<usize>,
    must_converge: bool,
}

impl Default for RewriteOptions {
    fn default() -> Self {
        Self {
            fold: true,
            erase_dead: true,
            rewrites_per_op: 100,
            simplify_regions: true,
            top_down: true,
            max_rounds: None,
            max_rewrites_per_round: None,
            must_converge: false,
        }
    }
}

impl RewriteOptions {
    /// Whether ops are folded, constants are put last among the operands of a [`Commutative`] op, and equal
    /// constants become one at the start of their isolated region. By default they are.
    pub fn fold(self, fold: bool) -> Self {
        Self { fold, ..self }
    }

    /// Whether unused ops without effects and unreachable blocks are erased. By default they are.
    pub fn erase_dead(self, erase_dead: bool) -> Self {
        Self { erase_dead, ..self }
    }

    /// The bound: so many rewrites in all for each op that there is at the start. By default 100.
    pub fn rewrites_per_op(self, rewrites_per_op: usize) -> Self {
        Self { rewrites_per_op, ..self }
    }

    /// Whether blocks may be changed as a whole, as when an unreachable one is erased. By default they may.
    pub fn simplify_regions(self, simplify_regions: bool) -> Self {
        Self { simplify_regions, ..self }
    }

    /// Whether a round starts at the first op, or else at the last. By default it starts at the first.
    pub fn top_down(self, top_down: bool) -> Self {
        Self { top_down, ..self }
    }

    /// Stops after so many rounds over all ops, though more may apply. By default there is no such stop.
    pub fn max_rounds(self, max_rounds: Option<usize>) -> Self {
        Self { max_rounds, ..self }
    }

    /// Ends a round after so many rewrites. By default a round visits every op.
    pub fn max_rewrites_per_round(self, max_rewrites_per_round: Option<usize>) -> Self {
        Self { max_rewrites_per_round, ..self }
    }

    /// Whether it is an error that the last round that [`max_rounds`](Self::max_rounds) allows changes something.
    /// By default it is not.
    pub fn must_converge(self, must_converge: bool) -> Self {
        Self { must_converge, ..self }
    }
}

impl Patterns<'_> {
    /// Rewrites the ops inside `root` until nothing more applies, and tells whether anything did.
    ///
    /// # Errors
    /// The first that a pattern returns, put at its op; or, if the bound is reached, one at the op rewritten last.
    #[track_caller]
    pub fn apply<'ir>(
        &self,
        root: impl Into<Operation<'ir>>,
        edit: Editor<'ir>,
        options: RewriteOptions,
    ) -> Result<Rewrite> {
        let (root, types) = (root.into(), TypeConverter::new());
        edit.store.own_op(root);
        let (agenda, lowering) = (Agenda::new(self), Lowering::new(edit, &types));
        let mut driver = Driver { agenda, lowering, root, edit, options, bound: None, rewrites: 0 };
        let outcome = driver.run()?;
        driver.lowering.finish().map(|()| outcome)
    }
}

struct Driver<'a, 'ir> {
    agenda: Agenda<'a>,
    lowering: Lowering<'a, 'ir>,
    root: Operation<'ir>,
    edit: Editor<'ir>,
    options: RewriteOptions,
    /// How many rewrites there may be. The first round counts the ops.
    bound: Option<usize>,
    rewrites: usize,
}

/// What a round starts from, which one walk finds.
#[derive(Default)]
struct Survey<'ir> {
    /// The ops inside the root.
    ops: Vec<OpId>,
    constants: Vec<Operation<'ir>>,
    has_branches: bool,
}

impl<'ir> Survey<'ir> {
    fn of(root: Operation<'ir>) -> Self {
        let mut survey = Self { ops: Vec::with_capacity(128), ..Self::default() };
        for op in root.walk() {
            survey.has_branches |=
                op.all_regions().iter().any(|region| region.entry() != region.last_block());
            if op != root {
                survey.ops.push(op.id());
                survey.constants.extend(op.has_trait::<ConstantLike>().then_some(op));
            }
        }
        survey
    }
}

impl<'ir> Driver<'_, 'ir> {
    /// A pattern may look further than the ops that an edit touches, so only a quiet round proves a fixed point.
    fn run(&mut self) -> Result<Rewrite> {
        let (rounds, mut outcome) = (self.options.max_rounds.unwrap_or(usize::MAX), Rewrite::Skipped);
        for _ in 0..rounds {
            let (ops, was_tidied) = self.prepare_round();
            // Tidying leaves nothing for itself to do, so it needs no further round.
            if !self.round(ops)? {
                return Ok(if was_tidied { Rewrite::Applied } else { outcome });
            }
            outcome = Rewrite::Applied;
        }
        if self.options.must_converge {
            return Err(self
                .root
                .error(format!("was still changing in round {rounds}, the last that is allowed")));
        }
        Ok(outcome)
    }

    fn sweeps(&self) -> bool {
        self.options.erase_dead && self.options.simplify_regions
    }

    /// Erases unreachable blocks and merges constants. Gives the ops to visit, and whether anything changed.
    fn prepare_round(&mut self) -> (Vec<OpId>, bool) {
        let survey = Survey::of(self.root);
        self.bound.get_or_insert((survey.ops.len() + 1).saturating_mul(self.options.rewrites_per_op));
        let mut changed = self.sweeps() && survey.has_branches && self.erase_unreachable_blocks();
        changed |= self.options.fold && self.merge_constants(&survey.constants);
        (survey.ops, changed)
    }

    /// Visits each of `pending`, and again each op that an edit touches. Tells whether anything changed.
    fn round(&mut self, mut pending: Vec<OpId>) -> Result<bool> {
        let (mut watch, mut touched, mut changed) = (self.edit.watch(), Vec::new(), false);
        if self.options.top_down {
            pending.reverse();
        }
        let last_rewrite = self.options.max_rewrites_per_round.map(|most| self.rewrites.saturating_add(most));
        let mut is_pending = OpSet::of(&pending);
        let (op_count, mut last_sweep) = (pending.len(), self.rewrites);
        while let Some(id) = pending.pop().filter(|_| Some(self.rewrites) != last_rewrite) {
            is_pending.remove(id);
            let op = Operation::new(self.edit.store, id);
            if op.is_erased() {
                continue;
            }
            match (op.loc(), self.visit(op)) {
                (_, Ok(Rewrite::Skipped)) => continue,
                (place, outcome) => op.blame_at(place, outcome)?,
            };
            changed = true;
            // Blocks that this round has cut off can hold a ring of values, on which patterns never end.
            if self.sweeps() && self.rewrites - last_sweep > op_count {
                last_sweep = self.rewrites;
                self.erase_unreachable_blocks();
            }
            watch.take(&mut touched);
            let mut block_inside = BlockId::NONE;
            for &(op, _) in touched.iter().rev() {
                let block = op.words.block().get();
                let is_inside = || {
                    block != BlockId::NONE && block == block_inside
                        || op.ancestors().any(|outer| outer == self.root)
                };
                if !is_pending.contains(op.id()) && is_inside() {
                    block_inside = block;
                    is_pending.insert(op.id());
                    pending.push(op.id());
                }
            }
        }
        Ok(changed)
    }

    fn visit(&mut self, op: Operation<'ir>) -> Result<Rewrite> {
        if self.options.erase_dead && !op.has_used_results() && op.is_dead_if_unused() {
            self.edit.erase(op);
            return Ok(Rewrite::Applied);
        }
        if self.rewrite(op)? == Rewrite::Skipped {
            return Ok(Rewrite::Skipped);
        }
        self.rewrites += 1;
        let each = self.options.rewrites_per_op;
        ensure!(
            Some(self.rewrites) <= self.bound,
            "is still being rewritten after {each} rewrites for each op: patterns may be undoing each other"
        );
        Ok(Rewrite::Applied)
    }

    fn rewrite(&mut self, op: Operation<'ir>) -> Result<Rewrite> {
        let subject = Subject::new(op);
        if self.options.fold && (self.edit.fold(op) == Rewrite::Applied || self.put_constants_last(op)) {
            return subject.report("fold", Ok(Rewrite::Applied));
        }
        let patterns = self.agenda.for_op(op);
        let definers = if patterns.is_empty() { Definers::default() } else { Definers::of(op) };
        for pattern in patterns.iter().filter(|pattern| definers.cover(pattern.needs)) {
            // A pattern that erases its op has applied, whatever it says.
            if pattern.run(op, &self.lowering)? == Rewrite::Applied || op.is_erased() {
                return subject.report(pattern.name, Ok(Rewrite::Applied));
            }
        }
        Ok(Rewrite::Skipped)
    }

    fn put_constants_last(&self, op: Operation<'ir>) -> bool {
        let is_constant = |value: &Value<'_>| value.written_constant().is_some();
        if !op.has_trait::<Commutative>()
            || op.all_operands().iter().is_sorted_by_key(|value| is_constant(&value))
        {
            return false;
        }
        let mut operands = op.all_operands().to_vec();
        operands.sort_by_key(is_constant);
        self.edit.set_operands(op, operands);
        true
    }

    fn erase_unreachable_blocks(&self) -> bool {
        let dominance = Dominance::new();
        let blocks = self.root.walk().flat_map(Operation::all_regions).flat_map(Region::blocks);
        let unreachable: Vec<_> = blocks.filter(|&block| !dominance.is_reachable(block)).collect();
        let found = !unreachable.is_empty();
        self.edit.erase_blocks(unreachable);
        found
    }

    fn merge_constants(&self, constants: &[Operation<'ir>]) -> bool {
        let (mut known, mut placed, mut changed) = (HashMap::default(), OpSet::default(), false);
        known.reserve(constants.len().min(64));
        for &op in constants.iter().filter(|op| !op.is_erased()) {
            let Some([result]) = op.all_results().exactly() else { continue };
            let Some((constant, home)) = result.written_constant().zip(self.home_of_constant(op)) else {
                continue;
            };
            // Two spellings of one number stay apart, as in MLIR.
            let spelling = (op.slot_count() > 0).then(|| op.slot(0));
            let first =
                *known.entry((home, op.dialect_name(), constant, spelling, result.ty())).or_insert(result);
            if first != result {
                self.edit.replace(op, first);
                changed = true;
                continue;
            }
            if op.parent_block() != Some(home)
                || op.previous_op().is_some_and(|before| !placed.contains(before.id()))
            {
                self.edit.at_start(home).move_op(op);
                changed = true;
            }
            placed.insert(op.id());
        }
        changed
    }

    /// The entry of the nearest region that may see nothing outside it.
    fn home_of_constant(&self, op: Operation<'ir>) -> Option<Block<'ir>> {
        let mut regions =
            std::iter::successors(op.parent_region(), |region| region.parent_op()?.parent_region());
        let is_closed = |holder: Operation<'ir>| holder == self.root || holder.might_have(flag::ISOLATED);
        regions.find(|region| region.parent_op().is_none_or(is_closed))?.entry()
    }
}
