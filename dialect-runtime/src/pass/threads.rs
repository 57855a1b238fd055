//! Runs a pass on many ops at once, with the result of running it on one after another.
//!
//! While each thread stays inside its op, order cannot matter. One that steps outside waits until the others are
//! quiet. The work done on later ops is then put aside, so that it sees what it would have seen alone, and each piece
//! is put back when its turn comes. So the pass still runs once on each op.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::Mutex;
use std::thread;

use super::run::{Progress, run_one};
use super::tree::Configured;
use crate::ir::{Crew, Image, OpId, Reach, lock};
use crate::{Diagnostic, Editor, Ir, Operation, Result};

/// As much as a main thread usually has.
const STACK: usize = 8 << 20;

/// Runs `pass` on the first of `targets` that are not done, and stops early once it has looked outside one.
pub(super) fn run(pass: &Configured, ir: &mut Ir, targets: &[OpId], progress: &mut Progress) -> Result<()> {
    let size = crate::threads::count().min(targets.len() - progress.done);
    if !crate::threads::have_space(size) {
        return Ok(());
    }
    ir.store.hire(size);
    let store = &*ir.store;
    let board = Board { settled: progress.done, ..Board::default() };
    let shift = store.crew.as_ref().map(|crew| Shift {
        pass,
        crew,
        targets: targets.iter().map(|&id| Operation::new(store, id)).collect(),
        board: Mutex::new(board),
    });
    let (verdict, has_discarded) = shift.map_or((Ok(Ok(())), false), |shift| shift.run(size, progress));
    ir.store.disband();
    progress.has_discarded = has_discarded;
    verdict.unwrap_or_else(|panic| resume_unwind(panic))
}

/// What the pass returned, or its panic.
type Verdict = thread::Result<Result<()>>;

struct Outcome {
    verdict: Verdict,
    reach: Reach,
    has_read_above: bool,
    warnings: Vec<Diagnostic>,
}

struct Task<'ir> {
    member: usize,
    /// The op as it was. It is empty for a task that no unsettled one came before.
    before: Image<'ir>,
    outcome: Option<Outcome>,
}

#[derive(Default)]
struct Board<'ir> {
    /// How many tasks have ended well, as all before them have.
    settled: usize,
    warnings: Vec<Diagnostic>,
    /// The tasks after those that have been started.
    open: VecDeque<Task<'ir>>,
    spare_images: Vec<Image<'ir>>,
}

struct Shift<'ir> {
    pass: &'ir Configured,
    crew: &'ir Crew,
    targets: Vec<Operation<'ir>>,
    board: Mutex<Board<'ir>>,
}

impl<'ir> Shift<'ir> {
    /// Also tells whether work was thrown away.
    fn run(&self, size: usize, progress: &mut Progress) -> (Verdict, bool) {
        let (first, above) = (self.targets[0], self.attributes_above());
        thread::scope(|scope| {
            for member in 0..size {
                let work = move || self.crew.serve(member, || self.work(member));
                if thread::Builder::new().stack_size(STACK).spawn_scoped(scope, work).is_err() {
                    self.crew.dismiss(member);
                }
            }
            self.crew.wait_for_quiet();
            let mut board = lock(&self.board);
            first.store.report(std::mem::take(&mut board.warnings));
            progress.done = board.settled;
            let images: Vec<_> = board.open.iter_mut().map(|task| std::mem::take(&mut task.before)).collect();
            drop(board);
            self.settle_in_order(images, &above, progress)
        })
    }

    fn work(&self, member: usize) {
        while let Some((index, image)) = self.claim(member) {
            let op = self.targets[index];
            if let Some(mut image) = image {
                image.retake(op);
                lock(&self.board).task(index).before = image;
            }
            let outcome = self.attempt(op);
            if !outcome.is_plain() {
                self.crew.stop();
            }
            lock(&self.board).finish(index, outcome);
        }
    }

    /// The next op, and room for its image if it needs one.
    fn claim(&self, member: usize) -> Option<(usize, Option<Image<'ir>>)> {
        let mut board = lock(&self.board);
        let index = board.settled + board.open.len();
        if index == self.targets.len() || self.crew.is_stopping() {
            return None;
        }
        let image = (!board.open.is_empty()).then(|| board.spare_images.pop().unwrap_or_default());
        board.open.push_back(Task { member, before: Image::default(), outcome: None });
        Some((index, image))
    }

    fn attempt(&self, op: Operation<'ir>) -> Outcome {
        let attempt = || catch_unwind(AssertUnwindSafe(|| run_one(self.pass, op, Editor::of(op.store))));
        let (verdict, reach) = op.store.fenced(op, attempt);
        let lane = op.store.lane();
        Outcome {
            verdict,
            reach,
            has_read_above: lane.has_read_above(),
            warnings: std::mem::take(&mut lock(&lane.warnings)),
        }
    }

    /// What a pass can read above its op without waiting.
    fn attributes_above(&self) -> Vec<(Operation<'ir>, Vec<u32>)> {
        let mut holders: Vec<_> = self.targets.iter().filter_map(|op| op.parent_op()).collect();
        holders.dedup();
        let all = holders.into_iter().flat_map(|op| op.ancestors().chain([op]));
        all.map(|op| (op, op.attribute_ids().collect())).collect()
    }

    /// Ends the open tasks one by one. `images` has what their ops were.
    fn settle_in_order(
        &self,
        images: Vec<Image<'ir>>,
        above: &[(Operation<'ir>, Vec<u32>)],
        progress: &mut Progress,
    ) -> (Verdict, bool) {
        let put_aside = |before: Image<'ir>| {
            let after = (!before.is_current()).then(|| before.updated());
            before.restore();
            (before, after)
        };
        let images: Vec<_> = images.into_iter().map(put_aside).collect();
        let (mut verdict, mut has_discarded, mut is_same_above) = (Ok(Ok(())), false, true);
        for (index, (before, after)) in (progress.done..).zip(images) {
            let (op, is_wanted) = (self.targets[index], matches!(verdict, Ok(Ok(()))));
            let is_untouched = before.is_current();
            let is_fresh = |outcome: &Outcome| is_same_above || !outcome.has_read_above;
            let put_back = || after.iter().for_each(Image::restore);
            let ended = lock(&self.board).task(index).outcome.take();
            let outcome = match ended {
                Some(outcome) if is_wanted && is_untouched && is_fresh(&outcome) => {
                    put_back();
                    Some(outcome)
                }
                // An earlier task has failed, or has edited what this one started from.
                Some(_) => {
                    has_discarded = true;
                    op.store.forget_symbols();
                    (is_wanted && !op.is_erased()).then(|| self.attempt(op))
                }
                None => {
                    put_back();
                    let is_whole = is_untouched || after.is_none();
                    self.let_through(index).map(|outcome| {
                        if is_whole && is_fresh(&outcome) { outcome } else { outcome.spoilt(op) }
                    })
                }
            };
            let Some(outcome) = outcome else { continue };
            if outcome.reach != Reach::Inside {
                progress.has_left = true;
                is_same_above = above
                    .iter()
                    .all(|(op, ids)| !op.is_erased() && op.attribute_ids().eq(ids.iter().copied()));
            }
            if is_wanted {
                op.store.report(outcome.warnings);
                verdict = outcome.verdict;
            } else if outcome.reach != Reach::EditedAbove {
                has_discarded = true;
                before.restore();
            }
        }
        let board = lock(&self.board);
        progress.done = board.settled + board.open.len();
        (verdict, has_discarded)
    }

    fn let_through(&self, index: usize) -> Option<Outcome> {
        let member = lock(&self.board).task(index).member;
        self.targets[index].store.forget_symbols();
        self.crew.let_through(member);
        lock(&self.board).task(index).outcome.take()
    }
}

impl Outcome {
    /// Whether it lets the tasks after it stand as they are.
    fn is_plain(&self) -> bool {
        matches!(self.verdict, Ok(Ok(()))) && self.reach == Reach::Inside
    }

    /// A task that waited halfway cannot start again, though an earlier one has edited what it started from.
    fn spoilt(self, op: Operation<'_>) -> Self {
        let message = "the pass has edited an op that it was also working with on another thread; \
                       a pass that edits outside its own op needs `#[pass(one_thread)]`";
        let place = crate::Location { store: op.store, raw: op.words.location().get() };
        let error = Diagnostic::new(crate::Severity::Error, place.position(), message);
        Self { verdict: Ok(Err(error.into())), ..self }
    }
}

impl<'ir> Board<'ir> {
    fn task(&mut self, index: usize) -> &mut Task<'ir> {
        &mut self.open[index - self.settled]
    }

    fn finish(&mut self, index: usize, outcome: Outcome) {
        self.task(index).outcome = Some(outcome);
        while let Some(task) =
            self.open.pop_front_if(|task| task.outcome.as_ref().is_some_and(Outcome::is_plain))
        {
            self.settled += 1;
            self.warnings.extend(task.outcome.into_iter().flat_map(|outcome| outcome.warnings));
            self.spare_images.extend((!task.before.is_empty()).then_some(task.before));
        }
    }
}
