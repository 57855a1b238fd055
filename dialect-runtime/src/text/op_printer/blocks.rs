//! Writes the ops of a block, those of a long one on several threads.

use rayon::prelude::*;

use super::OpPrinter;
use super::read_back::Openings;
use crate::{Block, Diagnostic, Operation, Printer};

/// About how many ops, nested ones included, one thread writes at a time.
const RUN: usize = 1_024;
/// How many runs each thread is given at once.
const RUNS_EACH: usize = 8;
/// Deeper blocks are not shared out, as weighing their ops would walk the same ones again at each level.
const SHARED_DEPTH: usize = 8;

/// An op, and how many there are from it on.
type Run<'c> = (Operation<'c>, usize);

/// What a thread made of a run.
struct WrittenRun<'c> {
    run: Run<'c>,
    text: Vec<u8>,
    openings: Openings,
    warnings: Vec<Diagnostic>,
}

impl<'c> OpPrinter<'c> {
    /// Runs `write`, whose new lines and regions stand one step further in.
    pub fn indented(&mut self, write: impl FnOnce(&mut Self)) {
        self.indent += 2;
        write(self);
        self.indent -= 2;
    }

    pub(super) fn block_ops(&mut self, block: Block<'c>, left_out: Option<Operation<'c>>) {
        self.indent += 2;
        self.openings.forget_trailing();
        let ops = block.ops().filter(|&op| Some(op) != left_out);
        if self.names.is_none() {
            ops.for_each(|op| self.collect_aliases(op));
        } else if self.uses_threads && self.indent <= 2 * SHARED_DEPTH {
            self.ops_on_threads(ops);
        } else {
            ops.for_each(|op| self.line(op));
        }
        self.indent -= 2;
    }

    #[inline(never)]
    fn line(&mut self, op: Operation<'c>) {
        self.flush_before(op);
        self.newline();
        self.operation(op);
    }

    fn lines(&mut self, (first, count): Run<'c>) {
        std::iter::successors(Some(first), |op| op.next_op()).take(count).for_each(|op| self.line(op));
    }

    #[inline(never)]
    fn ops_on_threads(&mut self, ops: impl Iterator<Item = Operation<'c>>) {
        let (mut runs, mut weight) = (Vec::<Run<'c>>::new(), RUN);
        for op in ops {
            let own = likely_size(op, RUN * 4);
            if own == RUN * 4 {
                // It is worth sharing out by itself.
                self.write_runs(&std::mem::take(&mut runs));
                self.line(op);
            } else if let Some((_, count)) = runs.last_mut().filter(|_| weight < RUN) {
                (*count, weight) = (*count + 1, weight + own);
            } else {
                runs.push((op, 1));
                weight = own;
            }
        }
        self.write_runs(&runs);
    }

    fn write_runs(&mut self, runs: &[Run<'c>]) {
        if let &[only] = runs {
            self.uses_threads = false;
            self.lines(only);
            self.uses_threads = true;
            return;
        }
        let (options, names, parent, default_dialect) =
            (self.options, self.names, self.current.op, self.default_dialect);
        let write = |written: &mut _, (run, mut fork): (Run<'c>, Printer<'c>)| {
            std::mem::swap(written, &mut fork.state.written);
            let mut printer = OpPrinter { default_dialect, ..OpPrinter::new(fork, options, names, parent) };
            printer.lines(run);
            std::mem::swap(written, &mut printer.state.written);
            WrittenRun {
                run,
                text: printer.inner.out,
                openings: printer.openings,
                warnings: printer.warnings,
            }
        };
        // One batch goes to the output while the next is written.
        let mut done = Vec::new();
        for batch in runs.chunks(RUNS_EACH * rayon::current_num_threads()) {
            let forks: Vec<_> = batch.iter().map(|&run| (run, self.inner.fork())).collect();
            let earlier = std::mem::take(&mut done);
            rayon::in_place_scope(|scope| {
                scope.spawn(|_| {
                    done = forks.into_par_iter().map_init(|| Some(Box::default()), write).collect()
                });
                earlier.into_iter().for_each(|written| self.append(written));
            });
        }
        done.into_iter().for_each(|written| self.append(written));
    }

    fn append(&mut self, WrittenRun { run, text, openings, warnings }: WrittenRun<'c>) {
        // The thread could not know that the op before its first may swallow a bare name.
        if run.0.info().is_some_and(|info| self.openings.would_swallow(self.written_name(info))) {
            return self.lines(run);
        }
        self.flush_before(run.0);
        self.trim_end();
        self.bytes(&text);
        self.openings.continue_from(openings);
        self.warnings.extend(warnings);
    }
}

/// About how many ops `op` is with those inside it, up to `most`.
#[inline]
fn likely_size(op: Operation<'_>, most: usize) -> usize {
    if op.all_regions().is_empty() {
        return 1;
    }
    // An op is made right after those inside it, so its id mostly tells without a walk.
    let distance = op.previous_op().map(|previous| op.id().0.wrapping_sub(previous.id().0) as usize);
    distance.filter(|&distance| distance < most).unwrap_or_else(|| op.walk().take(most).count())
}
