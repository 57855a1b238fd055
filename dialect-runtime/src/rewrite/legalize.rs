//! The driver of a conversion.

use std::collections::VecDeque;
use std::hash::{BuildHasher, Hasher};

use foldhash::HashMap;
use foldhash::quality::FixedState;
use smallvec::SmallVec;

use super::legality::Judge;
use super::observe::Subject;
use super::patterns::Agenda;
use crate::edit::{Change, Watch};
use crate::ir::{OpId, OpSet};
use crate::prelude::*;

/// How many lowerings may lie between an op of the input and one that comes of it.
const DEPTH: u32 = 64;
/// From this depth on, the ops that come of one op are counted. A pattern that doubles its op's body each time would
/// fill memory long before `DEPTH`.
const DEEP: u32 = 8;
/// How many of those there may be, besides `DEEP_OPS_PER_OP` for each op of the input.
const DEEP_OPS: usize = 1 << 19;
const DEEP_OPS_PER_OP: usize = 16;

pub(super) struct Legalizer<'a, 'ir> {
    root: Operation<'ir>,
    judge: Judge<'a>,
    agenda: Agenda<'a>,
    lowering: Lowering<'a, 'ir>,
    watch: Watch<'ir>,
    /// The ops of the input, outer ones first, and then those that have been made. Only those that have rules.
    members: Vec<OpId>,
    /// For each op that has been made or lowered, how many lowerings lie behind it.
    depths: HashMap<OpId, u32>,
    most_deep_ops: usize,
    /// Ops that an edit has touched. They wait, so that a function is not checked again for each op in it.
    edited: VecDeque<Operation<'ir>>,
    /// Those, and the members that this round has not come to yet.
    is_waiting: OpSet,
    /// What the last lowering has touched.
    touched: Vec<(Operation<'ir>, Change)>,
    has_changed: bool,
    /// The first op of this round that no pattern lowers. A later lowering may still erase or mend it.
    stuck: Option<Error>,
}

impl<'a, 'ir> Legalizer<'a, 'ir> {
    pub(super) fn new(
        root: Operation<'ir>,
        mut judge: Judge<'a>,
        agenda: Agenda<'a>,
        lowering: Lowering<'a, 'ir>,
    ) -> Self {
        let mut most_deep_ops = DEEP_OPS;
        let all = root.walk().inspect(|_| most_deep_ops += DEEP_OPS_PER_OP);
        let members = all.filter(|&op| !judge.has_no_rules(op)).map(Operation::id).collect();
        Self {
            root,
            judge,
            agenda,
            watch: lowering.watch(),
            lowering,
            most_deep_ops,
            members,
            depths: HashMap::default(),
            edited: VecDeque::new(),
            is_waiting: OpSet::default(),
            touched: Vec::new(),
            has_changed: false,
            stuck: None,
        }
    }

    /// A rule may look further than the ops that an edit touches, so only a quiet round proves that all are legal.
    pub(super) fn run(mut self) -> Result<()> {
        let store = self.root.store;
        loop {
            self.is_waiting = OpSet::of(&self.members);
            (0..self.members.len())
                .try_for_each(|index| self.settle(Operation::new(store, self.members[index])))?;
            while let Some(op) = self.edited.pop_front() {
                self.settle(op)?;
            }
            let stuck = self.stuck.take();
            if !std::mem::take(&mut self.has_changed) {
                drop(self.watch);
                return stuck.map_or_else(|| self.lowering.finish(), Err);
            }
            self.members.retain(|&id| !Operation::new(store, id).is_erased());
        }
    }

    /// Lowers `first` if it is illegal, and then all that comes of it, outer ops first.
    fn settle(&mut self, first: Operation<'ir>) -> Result<()> {
        self.is_waiting.remove(first.id());
        let (mut pending, mut deep_ops) = (SmallVec::<[_; 8]>::from_elem(first, 1), 0);
        while let Some(op) = pending.pop() {
            if op.is_erased() || self.judge.is_legal(op) || self.lowering.bridges.borrow().contains(op) {
                continue;
            }
            let depth = self.depths.get(&op.id()).copied().unwrap_or(0);
            let is_lowered = op.blame(|| {
                ensure!(depth < DEPTH, "is still illegal after {DEPTH} lowerings: {ENDLESS}");
                ensure!(
                    deep_ops <= self.most_deep_ops,
                    "is still illegal after {deep_ops} ops were made: {ENDLESS}"
                );
                self.lower(op)
            })?;
            if !is_lowered {
                continue;
            }
            self.has_changed = true;
            let (made_count, mut made) = self.take_in();
            deep_ops += if depth >= DEEP { made_count } else { 0 };
            self.members.extend(made.iter().map(|op| op.id()));
            made.extend((!op.is_erased()).then_some(op));
            self.depths.extend(made.iter().map(|op| (op.id(), depth + 1)));
            made.sort_by_cached_key(|op| op.ancestors().count());
            pending.extend(made.into_iter().rev());
        }
        Ok(())
    }

    /// Tells whether anything lowers `op`.
    fn lower(&mut self, op: Operation<'ir>) -> Result<bool> {
        let (subject, before, mut why_not) = (Subject::new(op), fingerprint(op), None);
        let mut applied = None;
        for &pattern in self.agenda.for_op(op) {
            let (outcome, failure) = self.lowering.attempt(op, || pattern.run(op, &self.lowering));
            match (outcome, failure) {
                (Ok(Rewrite::Skipped), failure) => {
                    let name = pattern.name;
                    ensure!(
                        !op.is_erased(),
                        "was erased by the pattern `{name}`, which said that it skipped it"
                    );
                    why_not = why_not.or(failure);
                }
                (outcome, failure) => {
                    subject.report(pattern.name, failure.map_or(outcome, Err))?;
                    applied = Some(pattern.name);
                    break;
                }
            }
        }
        if applied.is_none() {
            if !self.judge.is_retyped(op) || self.lowering.types.has_legal_types(op) {
                if self.judge.may_stay(op) {
                    return Ok(false);
                }
                let why = why_not.map(|error| format!(": it {}", error.message())).unwrap_or_default();
                self.stuck
                    .get_or_insert_with(|| op.error(format!("is illegal, and no pattern lowers it{why}")));
                return Ok(false);
            }
            subject.report("retype", self.lowering.retype(op).map(|()| Rewrite::Applied))?;
        }
        self.watch.take(&mut self.touched);
        if let Some(name) = applied.filter(|_| !op.is_erased()) {
            let has_progressed = fingerprint(op) != before
                || self.touched.iter().any(|&(other, change)| {
                    (other, change) == (op, Change::Moved) || other.ancestors().any(|outer| outer == op)
                });
            ensure!(
                has_progressed || self.judge.is_legal(op),
                "is still there after the pattern `{name}`, which must replace it, erase it or make it legal"
            );
        }
        Ok(true)
    }

    /// Puts the ops that were edited on the list to be checked again. Gives the number of ops that were made, and
    /// those of them that have rules.
    fn take_in(&mut self) -> (usize, Vec<Operation<'ir>>) {
        let (mut count, mut made) = (0, Vec::new());
        for &(op, change) in &self.touched {
            if change != Change::Made && self.is_waiting.contains(op.id())
                || self.lowering.bridges.borrow().contains(op)
            {
                continue;
            }
            count += usize::from(change == Change::Made);
            if self.judge.has_no_rules(op) {
                continue;
            }
            if change == Change::Made {
                made.push(op);
            } else if self.depths.contains_key(&op.id())
                || op == self.root
                || op.ancestors().any(|it| it == self.root)
            {
                self.is_waiting.insert(op.id());
                self.edited.push_back(op);
            }
        }
        (count, made)
    }
}

const ENDLESS: &str = "a pattern may be making what it matches";

/// A number that differs once an op has been changed in place.
fn fingerprint(op: Operation<'_>) -> u64 {
    let mut hasher = FixedState::default().build_hasher();
    op.operand_ids().chain(op.operand_type_ids()).for_each(|id| hasher.write_u32(id));
    op.result_type_ids().chain(op.attribute_ids()).for_each(|id| hasher.write_u32(id));
    op.all_successors().iter().for_each(|block| hasher.write_u32(block.id().0));
    hasher.finish()
}
