//! Runs the steps of a pipeline, and verifies after each.

use std::fmt;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Instant;

use super::tree::Configured;
use super::{Instrument, Pipeline, Step, threads};
use crate::ir::{OpId, Reach};
use crate::{Editor, Error, Ir, Operation, Result};

/// How many lines of an op an error shows.
const SHOWN_LINES: usize = 40;

/// Runs pipelines with hooks, or without verifying.
#[must_use]
pub struct Runner<'a> {
    verifies_each: bool,
    instruments: Vec<&'a mut dyn Instrument>,
}

/// How far a step has come.
#[derive(Default)]
pub(super) struct Progress {
    /// How many of its ops are done.
    pub(super) done: usize,
    /// How many of the first ops were verified as soon as they were done, while they were still in the cache.
    pub(super) sound: usize,
    /// Whether it may have read or changed anything outside them.
    pub(super) has_left: bool,
    /// Whether work that a thread did ahead was thrown away.
    pub(super) has_discarded: bool,
}

/// Runs a pass on one op that it accepts.
pub(super) fn run_one<'ir>(pass: &Configured, op: Operation<'ir>, edit: Editor<'ir>) -> Result<()> {
    op.blame(|| (pass.run)(op, edit))
}

impl Default for Runner<'_> {
    fn default() -> Self {
        Self { verifies_each: true, instruments: Vec::new() }
    }
}

impl<'a> Runner<'a> {
    /// A runner that does as [`Pipeline::run`].
    pub fn new() -> Self {
        Self::default()
    }

    /// Says whether the IR is verified after each pass. By default it is; otherwise it is not verified at all.
    pub fn verify_each(self, verifies_each: bool) -> Self {
        Self { verifies_each, ..self }
    }

    /// Adds hooks. Those that were added first are called first.
    pub fn instrument(mut self, instrument: &'a mut dyn Instrument) -> Self {
        self.instruments.push(instrument);
        self
    }

    /// Runs the passes of `pipeline`.
    ///
    /// # Errors
    /// As for [`Pipeline::run`].
    pub fn run(&mut self, pipeline: &Pipeline, ir: &mut Ir) -> Result<()> {
        ir.load(pipeline.dialects());
        let steps = Step::all_of(pipeline, ir.context());
        self.instruments.iter_mut().for_each(|instrument| instrument.before_pipeline(&steps));
        steps.iter().enumerate().try_for_each(|(index, step)| {
            let start = Instant::now();
            // One last pass would seldom win back the time that compacting takes.
            if index == 0 || index + 1 < steps.len() || ir.has_grown(8) {
                ir.tidy();
            }
            let verdict = self.step(step, ir);
            let (time, error) = (start.elapsed(), verdict.as_ref().err());
            self.instruments.iter_mut().for_each(|instrument| instrument.after_step(step, time, error));
            verdict
        })
    }

    fn step(&mut self, step: &Step<'_>, ir: &mut Ir) -> Result<()> {
        let was_verified = ir.store.verified.load(Relaxed);
        let ops = step.targets(ir.root())?;
        let attributes: Vec<_> = ops.iter().flat_map(|op| op.attribute_ids()).collect();
        let is_local = ops.iter().all(|&op| op != ir.root() && op.stands_alone());
        let targets: Vec<_> = ops.into_iter().map(Operation::id).collect();

        let mut progress = Progress { has_left: !is_local, ..Progress::default() };
        ir.open_for_edits();
        ir.store.has_fences = is_local;
        let verdict = self.run_on_all(step, ir, &targets, &mut progress);
        ir.store.has_fences = false;
        if progress.has_discarded {
            // What that work has made is not marked as erased. It is discarded only after an error or a step outside.
            ir.compact();
        }
        verdict?;
        if !self.verifies_each {
            return Ok(());
        }
        let verdict = if was_verified && !ir.store.has_edits.load(Relaxed) {
            Ok(())
        } else if progress.has_left || !was_verified {
            ir.verify()
        } else {
            let ops: Vec<_> = targets.iter().map(|&id| Operation::new(&ir.store, id)).collect();
            let has_new_attributes = ops.iter().flat_map(|op| op.attribute_ids()).ne(attributes);
            // Among several faults, the whole verifier says which comes first.
            crate::verify::verify_changed(&ops, progress.sound, has_new_attributes).or_else(|_| ir.verify())
        };
        ir.store.verified.store(verdict.is_ok(), Relaxed);
        verdict.map_err(|error| show_culprit(error, step, ir))
    }

    fn run_on_all(
        &mut self,
        step: &Step<'_>,
        ir: &mut Ir,
        targets: &[OpId],
        progress: &mut Progress,
    ) -> Result<()> {
        let is_watched = crate::rewrite::is_observed()
            || self.instruments.iter().any(|instrument| instrument.watches_ops());
        let may_share = !is_watched && !step.pass.facts.one_thread && targets.len() > 1;
        if may_share && ir.store.is_worth_threads() {
            // A pass that looks outside mostly does so at once, and then no thread is started.
            let trial = usize::from(targets.len() > 2 * crate::threads::count());
            self.run_in_turn(step, ir, &targets[..trial], progress)?;
            if !progress.has_left {
                threads::run(step.pass, ir, targets, progress)?;
            }
        }
        self.run_in_turn(step, ir, targets, progress)
    }

    fn run_in_turn(
        &mut self,
        step: &Step<'_>,
        ir: &Ir,
        targets: &[OpId],
        progress: &mut Progress,
    ) -> Result<()> {
        let edit = Editor::of(&ir.store);
        let mut watchers: Vec<_> =
            self.instruments.iter_mut().filter(|instrument| instrument.watches_ops()).collect();
        for op in targets[progress.done..].iter().map(|&id| Operation::new(&ir.store, id)) {
            progress.done += 1;
            if op.is_erased() {
                continue;
            }
            watchers.iter_mut().for_each(|watcher| watcher.before_pass(step, op));
            let run = || run_one(step.pass, op, edit);
            let (verdict, reach) =
                if progress.has_left { (run(), Reach::Outside) } else { ir.store.fenced(op, run) };
            progress.has_left |= reach != Reach::Inside;
            if !watchers.is_empty() && !op.is_erased() {
                let checked =
                    verdict.clone().and_then(|()| if self.verifies_each { op.verify_op() } else { Ok(()) });
                watchers.iter_mut().for_each(|watcher| watcher.after_pass(step, op, checked.as_ref().err()));
            }
            verdict?;
            if self.verifies_each && !progress.has_left && progress.sound + 1 == progress.done {
                let is_untouched = !ir.store.has_edits.load(Relaxed);
                progress.sound += usize::from(is_untouched || crate::verify::is_sound_alone(op));
            }
        }
        Ok(())
    }
}

/// Adds the op that fails verification, since the file shows only what it was made from.
#[cold]
fn show_culprit(error: Error, step: &Step<'_>, ir: &Ir) -> Error {
    let mut note = format!("the pass `{}` left the IR like this", step.name());
    if let Some(op) = error.subject().and_then(|id| ir.walk().find(|op| op.id().0 == id)) {
        let text = format!("{op:#}");
        let rest = text.lines().nth(SHOWN_LINES).map(|_| "...");
        note = text.lines().take(SHOWN_LINES).chain(rest).fold(note + ":", |note, line| note + "\n  " + line);
    }
    error.note(None, note)
}

impl fmt::Debug for Runner<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Runner").field("verifies_each", &self.verifies_each).finish_non_exhaustive()
    }
}
