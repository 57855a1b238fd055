//! Shows the IR before and after passes.

use std::io::Write;
use std::time::Duration;
use std::{fmt, mem};

use foldhash::HashMap;

use super::{Instrument, Step};
use crate::ir::OpId;
use crate::{Error, Operation, PrintOptions};

type Choice<'a> = Box<dyn Fn(&str) -> bool + 'a>;

/// An [`Instrument`] that writes the op that a pass runs on, as `--mlir-print-ir-before` and its like do.
///
/// As in MLIR, all that is shown of one nested op comes before the next op. So where two passes under one op are
/// chosen, the text is held back until both have run.
#[must_use]
pub struct IrPrinter<'a> {
    out: Box<dyn Write + 'a>,
    options: PrintOptions,
    before: Choice<'a>,
    after: Choice<'a>,
    only_changes: bool,
    only_failures: bool,
    module_scope: bool,
    /// The op in hand as it was, if only changes are shown.
    earlier_text: Vec<u8>,
    /// The number of each chosen step, and of the first step of its outermost nest.
    chosen: Vec<(usize, usize)>,
    /// Dumps that wait, with what they are sorted by.
    held: Vec<(Vec<usize>, Vec<u8>)>,
    /// By op id, its place in its parent during this step.
    places: HashMap<OpId, usize>,
}

impl<'a> IrPrinter<'a> {
    /// A printer that writes to `out`, and has chosen no pass yet. It ignores errors of `out`.
    pub fn new(out: impl Write + 'a, options: PrintOptions) -> Self {
        Self {
            out: Box::new(out),
            options,
            before: Box::new(|_| false),
            after: Box::new(|_| false),
            only_changes: false,
            only_failures: false,
            module_scope: false,
            earlier_text: Vec::new(),
            chosen: Vec::new(),
            held: Vec::new(),
            places: HashMap::default(),
        }
    }

    /// Shows the op before each pass whose name passes `test`.
    pub fn before(self, test: impl Fn(&str) -> bool + 'a) -> Self {
        Self { before: Box::new(test), ..self }
    }

    /// Shows the op after each pass whose name passes `test`.
    pub fn after(self, test: impl Fn(&str) -> bool + 'a) -> Self {
        Self { after: Box::new(test), ..self }
    }

    /// Says whether an op is shown after a pass only if its text has changed, or the pass has failed.
    pub fn only_changes(self, only_changes: bool) -> Self {
        Self { only_changes, ..self }
    }

    /// Says whether an op is shown after a pass only if the pass has failed.
    pub fn only_failures(self, only_failures: bool) -> Self {
        Self { only_failures, ..self }
    }

    /// Says whether the whole IR is shown in place of the op.
    pub fn module_scope(self, module_scope: bool) -> Self {
        Self { module_scope, ..self }
    }

    fn dump(&mut self, when: &str, step: &Step<'_>, has_failed: bool, op: Operation<'_>) {
        let failed = if has_failed { " Failed" } else { "" };
        let mut title = format!("{when} {}{failed} ({})", step.label(), step.name());
        let mut shown = op;
        if self.module_scope {
            let symbol = op.symbol_name().map(|name| format!(": @{}", name.as_str())).unwrap_or_default();
            title += &format!(" ('{}' operation{symbol})", op.op_name());
            shown = op.ancestors().last().unwrap_or(op);
        }
        let title = format!("// -----// IR Dump {title} //----- //\n");
        let text = [title.as_bytes(), &shown.text(self.options), b"\n\n"].concat();
        let key = self.order(step, op);
        self.held.push((key, text));
        // Each dump of the whole IR builds on the one before, so those stay in the order in which they were made.
        if self.module_scope || self.chosen_beside(step).count() < 2 {
            self.release();
        }
    }

    /// The numbers of the chosen steps in the outermost nest of `step`.
    fn chosen_beside(&self, step: &Step<'_>) -> impl Iterator<Item = usize> {
        self.chosen.iter().filter(|(_, group)| *group == step.groups[0]).map(|&(number, _)| number)
    }

    /// Goes down to `op`, giving at each level the nest and then the op's place.
    fn order(&mut self, step: &Step<'_>, op: Operation<'_>) -> Vec<usize> {
        let mut places = Vec::new();
        for (inner, outer) in std::iter::once(op).chain(op.ancestors()).zip(op.ancestors()) {
            if !self.places.contains_key(&inner.id()) {
                let all = outer.all_regions().iter().flat_map(crate::Region::ops);
                self.places.extend(all.map(Operation::id).zip(0..));
            }
            places.extend(self.places.get(&inner.id()));
        }
        step.groups.iter().flat_map(|&group| [Some(group), places.pop()]).flatten().collect()
    }

    fn release(&mut self) {
        self.held.sort_by(|a, b| a.0.cmp(&b.0));
        mem::take(&mut self.held).into_iter().for_each(|(_, text)| drop(self.out.write_all(&text)));
    }
}

impl Instrument for IrPrinter<'_> {
    fn before_pipeline(&mut self, steps: &[Step<'_>]) {
        let is_chosen = |name| (self.before)(name) || (self.after)(name);
        let chosen = steps.iter().enumerate().filter(|(_, step)| is_chosen(step.name()));
        self.chosen = chosen.map(|(number, step)| (number, step.groups[0])).collect();
    }

    fn before_pass(&mut self, step: &Step<'_>, op: Operation<'_>) {
        if (self.before)(step.name()) {
            self.dump("Before", step, false, op);
        }
        if self.only_changes && (self.after)(step.name()) {
            self.earlier_text = fingerprint(op);
        }
    }

    fn after_pass(&mut self, step: &Step<'_>, op: Operation<'_>, error: Option<&Error>) {
        let is_news = || !self.only_failures && (!self.only_changes || self.earlier_text != fingerprint(op));
        if (self.after)(step.name()) && (error.is_some() || is_news()) {
            self.dump("After", step, error.is_some(), op);
        }
    }

    fn after_step(&mut self, step: &Step<'_>, _: Duration, error: Option<&Error>) {
        self.places.clear();
        if error.is_some() || self.chosen_beside(step).last() <= step.groups.last().copied() {
            self.release();
        }
    }
}

/// Unlike a dump, it leaves out nothing that a pass can change.
fn fingerprint(op: Operation<'_>) -> Vec<u8> {
    op.text(PrintOptions::default().generic(true).debug_info(true))
}

impl fmt::Debug for IrPrinter<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("IrPrinter").field("options", &self.options).finish_non_exhaustive()
    }
}
