//! One run of the tool.

use std::io::{self, Write};

use dialect_runtime::pipeline::Runner;
use dialect_runtime::{Context, Diagnostic, Dialect, Ir, PassRegistry, Pipeline, rewrite};

use super::flags::Flags;
use super::tell;
use super::timing::Timing;
use crate::files::Output;

pub(super) struct Job<'a> {
    pub dialects: &'a [&'static Dialect],
    pub flags: &'a Flags,
    pub passes: &'a PassRegistry,
    pub pipeline: Pipeline,
}

impl Job<'_> {
    fn context(&self) -> Context {
        self.flags.common.context(self.pipeline.dialects().into_iter().chain(self.dialects.iter().copied()))
    }

    /// Whether all went well. An error is one of writing.
    pub(super) fn run(&self) -> io::Result<bool> {
        let mut output = Output::open(self.flags.common.output.as_deref())?;
        let out = output.writer();
        if self.flags.show_dialects {
            let names: Vec<_> = self.context().dialects().map(Dialect::name).collect();
            writeln!(out, "Available Dialects: {}", names.join(","))?;
        } else if self.flags.list_ops {
            let mut names: Vec<_> = self.context().dialects().flat_map(Dialect::op_names).collect();
            names.sort_unstable();
            writeln!(out, "{}", names.join("\n"))?;
        } else if self.flags.list_passes {
            for (name, help) in self.passes.descriptions() {
                writeln!(out, "--{name}\n  {}", help.replace('\n', "\n  "))?;
            }
        } else if !self.process_file(out)? {
            return out.flush().map(|()| false);
        }
        output.finish().map(|()| true)
    }

    fn process_file(&self, out: &mut dyn Write) -> io::Result<bool> {
        let mut timing = Timing::start();
        let all_well = self.flags.common.for_each_piece(
            out,
            &mut timing,
            |timing, source| timing.reading(|| Ir::read(&self.context(), source)),
            |timing, ir, out, diagnostics| self.process(ir, out, diagnostics, timing),
        )?;
        if self.flags.debugging.mlir_timing {
            tell(timing.report(self.flags.debugging.mlir_timing_display));
        }
        Ok(all_well)
    }

    fn run_passes(&self, ir: &mut Ir, timing: &mut Timing) -> dialect_runtime::Result<()> {
        let debugging = &self.flags.debugging;
        if debugging.dump_pass_pipeline {
            tell(format_args!("{}\n", self.pipeline.dump(ir.context())));
        }
        let mut printer = debugging.ir_printer(self.flags.common.print_options());
        let mut runner = Runner::new().verify_each(debugging.verify_each).instrument(timing);
        if let Some(printer) = &mut printer {
            runner = runner.instrument(printer);
        }
        let mut run = || runner.run(&self.pipeline, ir);
        if debugging.log_patterns { rewrite::observe(|fired| tell(fired), run) } else { run() }
    }

    fn process(
        &self,
        mut ir: Ir,
        out: &mut dyn Write,
        diagnostics: &mut Vec<Diagnostic>,
        timing: &mut Timing,
    ) -> io::Result<bool> {
        if let Err(error) = self.run_passes(&mut ir, timing) {
            diagnostics.extend(ir.take_warnings());
            diagnostics.extend_from_slice(error.diagnostics());
            return Ok(false);
        }
        timing.writing(|| self.flags.common.print(&ir, out, diagnostics))
    }
}
