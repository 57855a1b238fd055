//! Control flow: regions that are written in place, conditions, loops, barriers and cancellation.

use dialect_runtime::prelude::*;
use dialects::llvm::ReturnOp;
use dialects::omp::{CancellationConstruct, TerminatorOp, YieldOp};

use crate::llvm_ir::body::Label;
use crate::llvm_ir::{LlvmValue, Metadata, Writer};

/// What the constructs around an op, in one function, have set up for it.
#[derive(Default)]
pub(in crate::llvm_ir) struct OpenConstructs<'ir> {
    /// The number by which `libomp` knows the thread.
    pub(super) thread: Option<LlvmValue<'ir>>,
    /// Where each construct goes on once it is cancelled, the innermost last.
    cancelled: Vec<(CancellationConstruct, Label)>,
    /// In a parallel region that can be cancelled, where a thread goes on once a barrier has told it so.
    pub(super) after_barrier: Option<Label>,
}

/// `count` numbers from `first` on.
#[derive(Clone, Copy)]
pub(super) struct Span<'ir> {
    pub first: LlvmValue<'ir>,
    pub count: LlvmValue<'ir>,
}

/// Writes some code.
pub(super) trait Code<'ir>: FnOnce(&mut Writer<'ir>) -> Result<()> {}

impl<'ir, F: FnOnce(&mut Writer<'ir>) -> Result<()>> Code<'ir> for F {}

impl<'ir> Writer<'ir> {
    pub(super) fn jump(&mut self, to: Label, values: &[LlvmValue<'ir>]) -> Result<()> {
        let label = self.pass(to, values)?;
        self.line(("br ", label));
        Ok(())
    }

    /// Ends the current block with a jump to `label`, and goes on there.
    pub(super) fn go_on(&mut self, label: Label, values: &[LlvmValue<'ir>]) -> Result<()> {
        self.jump(label, values)?;
        self.body.enter(label);
        Ok(())
    }

    /// Goes to `exit` if `condition` holds, and else on.
    pub(super) fn leave_if(&mut self, condition: LlvmValue<'ir>, exit: Label) {
        let next = self.body.new_label();
        self.line(("br ", condition, ", ", exit, ", ", next));
        self.body.enter(next);
    }

    /// Writes `then`, to run unless `number` is zero.
    pub(super) fn unless_zero(&mut self, number: LlvmValue<'ir>, then: impl Code<'ir>) -> Result<()> {
        let (is_zero, end) = (self.test("eq", number, "0")?, self.body.new_label());
        self.leave_if(is_zero, end);
        then(self)?;
        self.go_on(end, &[])
    }

    /// Writes `body`, to run for each number of `span`. `hints` go on the loop.
    pub(super) fn for_each(
        &mut self,
        span: Span<'ir>,
        hints: Option<Metadata>,
        body: impl FnOnce(&mut Self, LlvmValue<'ir>) -> Result<()>,
    ) -> Result<()> {
        let end = self.apply_to("add", span.first, span.count.text)?;
        let ((head, phis), exit) = (self.label_with_phis([span.first.ty()])?, self.body.new_label());
        self.go_on(head, &[span.first])?;
        let is_over = self.test("uge", phis[0], end.text)?;
        self.leave_if(is_over, exit);
        body(self, phis[0])?;
        let next = self.apply_to("add nuw", phis[0], "1")?;
        let head = self.pass(head, &[next])?;
        self.line(("br ", head, hints.map(|hints| (", !llvm.loop ", hints))));
        self.body.enter(exit);
        Ok(())
    }

    /// Writes a region whose arguments are bound.
    pub(super) fn run(&mut self, region: Region<'ir>) -> Result<()> {
        self.evaluate(region, &[]).map(drop)
    }

    /// Writes a region in place, with its first arguments bound to `arguments`, and gives the first value it yields.
    pub(super) fn evaluate(
        &mut self,
        region: Region<'ir>,
        arguments: &[LlvmValue<'ir>],
    ) -> Result<Option<LlvmValue<'ir>>> {
        for (parameter, &argument) in region.arguments().iter().zip(arguments) {
            let (expected, found) = (parameter.ty(), argument.ty());
            ensure!(expected == found, "passes a `{found}` to a region that takes a `{expected}`");
            self.bind(parameter, argument);
        }
        let ends = |op: &Operation<'ir>| op.is::<AnyOp<(YieldOp, TerminatorOp)>>();
        let first_end = region.blocks().filter_map(Block::last_op).find(ends);
        let mut yielded = None;
        let mut join = None;
        if !region.is_empty() && (!region.has_one_block() || first_end.is_none()) {
            let (label, phis) =
                self.label_with_phis(first_end.and_then(|end| end.all_operands().types().first()))?;
            (join, yielded) = (Some(label), phis.first().copied());
        }
        self.write_region(region, &mut |out, last| {
            if !ends(&last) && !last.is::<ReturnOp>() {
                return out.write_op(last);
            }
            out.at(last, |out| {
                ensure!(ends(&last), "leaves an OpenMP construct other than at its end");
                let value = last.all_operands().first().map(|value| out.value(value)).transpose()?;
                match join {
                    Some(join) => out.jump(join, value.as_slice())?,
                    None => yielded = value,
                }
                Ok(())
            })
        })?;
        if let Some(join) = join {
            self.body.enter(join);
        }
        Ok(yielded)
    }

    /// As `evaluate`, for a region of a declaration. Its ops take the location of the construct that uses it.
    pub(super) fn evaluate_declared(
        &mut self,
        region: Region<'ir>,
        arguments: &[LlvmValue<'ir>],
    ) -> Result<Option<LlvmValue<'ir>>> {
        self.ensure_undeclared()?;
        self.body.place.is_fixed = true;
        let yielded = self.evaluate(region, arguments)?;
        self.body.place.is_fixed = false;
        Ok(yielded)
    }

    /// A declaration that used itself would be written without end.
    pub(super) fn ensure_undeclared(&self) -> Result<()> {
        ensure!(
            !self.body.place.is_fixed,
            "is inside of a privatizer or a reduction, where it is not translated"
        );
        Ok(())
    }

    /// Writes `body`, whose rest is skipped once `construct` is cancelled.
    pub(super) fn cancellable(
        &mut self,
        construct: CancellationConstruct,
        body: impl Code<'ir>,
    ) -> Result<()> {
        let end = self.body.new_label();
        self.body.open.cancelled.push((construct, end));
        body(self)?;
        self.body.open.cancelled.pop();
        self.go_on(end, &[])
    }

    /// Calls `function` to ask whether `construct` is cancelled. Unless `condition` holds, it only asks.
    pub(super) fn cancel(
        &mut self,
        function: &str,
        construct: CancellationConstruct,
        condition: Option<Value<'ir>>,
    ) -> Result<()> {
        let Some(&(_, exit)) = self.body.open.cancelled.iter().rfind(|(open, _)| *open == construct) else {
            bail!("expected to be directly inside of the `{construct}` that it may cancel")
        };
        let kind = match construct {
            CancellationConstruct::Parallel => 1,
            CancellationConstruct::Loop => 2,
            CancellationConstruct::Sections => 3,
            CancellationConstruct::Taskgroup => 4,
        };
        let ask = |out: &mut Self, function| {
            let answer = out.runtime(function)?.argument(kind).returning(I32)?;
            out.test("ne", answer, "0").map(|is_cancelled| out.leave_if(is_cancelled, exit))
        };
        let Some(condition) = condition else { return ask(self, function) };
        let condition = self.value(condition)?;
        self.unless_zero(condition, |out| ask(out, function))?;
        ask(self, "cancellationpoint")
    }

    pub(super) fn barrier(&mut self) -> Result<()> {
        // Where nothing can be cancelled, this is the plain barrier.
        let answer = self.runtime("cancel_barrier")?.returning(I32)?;
        if let Some(exit) = self.body.open.after_barrier {
            let is_cancelled = self.test("ne", answer, "0")?;
            self.leave_if(is_cancelled, exit);
        }
        Ok(())
    }
}
