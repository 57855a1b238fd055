//! Writes the ops of a block, those of a long one on several threads.

use rayon::prelude::*;

use super::OpPrinter;
use crate::{Block, Operation, Printer};

/// About how many ops, nested ones included, one thread writes at a time.
const RUN: usize = 1_024;
/// How many runs are held in memory at once.
const BATCH: usize = 64;
/// Deeper blocks are not shared out, as weighing their ops would walk the same ones again at each level.
const SHARED_DEPTH: usize = 8;

impl<'c> OpPrinter<'c> {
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

    #[inline(never)]
    fn ops_on_threads(&mut self, ops: impl Iterator<Item = Operation<'c>>) {
        let (mut runs, mut weight) = (Vec::<Vec<Operation<'c>>>::new(), RUN);
        for op in ops {
            let own = likely_size(op, RUN * 4);
            if own == RUN * 4 {
                // It is worth sharing out by itself.
                self.write_runs(std::mem::take(&mut runs));
                self.line(op);
                weight = RUN;
                continue;
            }
            if weight >= RUN {
                if runs.len() == BATCH {
                    self.write_runs(std::mem::take(&mut runs));
                }
                runs.push(Vec::new());
                weight = 0;
            }
            weight += own;
            runs.last_mut().into_iter().for_each(|run| run.push(op));
        }
        self.write_runs(runs);
    }

    fn write_runs(&mut self, runs: Vec<Vec<Operation<'c>>>) {
        if let [only] = runs.as_slice() {
            self.uses_threads = false;
            only.iter().for_each(|&op| self.line(op));
            self.uses_threads = true;
            return;
        }
        let (options, names, current, default_dialect) =
            (self.options, self.names, self.current, self.default_dialect);
        let forks: Vec<_> = runs.iter().map(|run| (run, self.inner.fork())).collect();
        let write = |written: &mut _, (run, mut fork): (&Vec<Operation<'c>>, Printer<'c>)| {
            std::mem::swap(written, &mut fork.state.written);
            let mut printer =
                OpPrinter { default_dialect, ..OpPrinter::new(fork, options, names, current.op) };
            run.iter().for_each(|&op| printer.line(op));
            std::mem::swap(written, &mut printer.state.written);
            (printer.inner.out, printer.openings, printer.warnings)
        };
        for (run, (text, openings, warnings)) in runs
            .iter()
            .zip(forks.into_par_iter().map_init(|| Some(Box::default()), write).collect::<Vec<_>>())
        {
            // The thread could not know that the op before its first may swallow a bare name.
            if run[0].info().is_some_and(|info| self.openings.would_swallow(self.written_name(info))) {
                run.iter().for_each(|&op| self.line(op));
                continue;
            }
            self.flush_before(run[0]);
            self.trim_end();
            self.bytes(&text);
            self.openings.continue_from(openings);
            self.warnings.extend(warnings);
        }
    }
}

/// About how many ops `op` is with those inside it, up to `most`.
#[inline]
fn likely_size(op: Operation<'_>, most: usize) -> usize {
    if op.all_regions().is_empty() {
        return 1;
    }
    // An op is made right after those inside it, so its id mostly tells without a walk.
    let distance = op.previous_op().map(|previous| op.id().wrapping_sub(previous.id()) as usize);
    distance.filter(|&distance| distance < most).unwrap_or_else(|| op.walk().take(most).count())
}
