//! One run of the tool.

use std::io::{self, Write};

use dialect_runtime::pass::Runner;
use dialect_runtime::{Context, Diagnostic, Dialect, Ir, PassRegistry, Pipeline, Source, rewrite};

use super::expectations::Expectations;
use super::flags::{Checked, Flags};
use super::timing::Timing;
use super::{split, tell};
use crate::files::{self, Output};

pub(super) struct Job<'a> {
    pub dialects: &'a [&'static Dialect],
    pub flags: &'a Flags,
    pub passes: &'a PassRegistry,
    pub pipeline: Pipeline,
}

impl Job<'_> {
    fn context(&self) -> Context {
        Context::new(self.pipeline.dialects().into_iter().chain(self.dialects.iter().copied()))
            .allow_unregistered(self.flags.allow_unregistered_dialect)
            .use_threads(!self.flags.mlir_disable_threading)
    }

    /// Whether all went well. An error is one of writing.
    pub(super) fn run(&self) -> io::Result<bool> {
        let mut output = Output::open(self.flags.output.as_deref())?;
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
        let name = if self.flags.input == std::path::Path::new("-") {
            "<stdin>".into()
        } else {
            self.flags.input.to_string_lossy()
        };
        let text = match files::read(&self.flags.input) {
            Ok(text) => text,
            Err(cause) => {
                tell(format_args!("error: cannot read {name}: {cause}"));
                return Ok(false);
            }
        };
        let mut all_well = true;
        for (index, piece) in
            split::pieces(&text, self.flags.split_input_file.as_deref()).into_iter().enumerate()
        {
            if index > 0 {
                writeln!(out, "{}", self.flags.output_split_marker)?;
            }
            let source = Source::new(&name, piece.text).starting_at_line(piece.first_line);
            let mut diagnostics = Vec::new();
            let succeeded = self.process(source, out, &mut diagnostics, &mut timing)?;
            all_well &= match self.flags.checked_diagnostics() {
                Checked::None => succeeded,
                checked => {
                    diagnostics = Expectations::read(&name, piece).compare(diagnostics, checked);
                    diagnostics.is_empty()
                }
            };
            source.annotate(&mut diagnostics);
            diagnostics.into_iter().for_each(tell);
        }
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
        let mut printer = debugging.ir_printer(self.flags.print_options());
        let mut runner = Runner::new().verify_each(debugging.verify_each).instrument(timing);
        if let Some(printer) = &mut printer {
            runner = runner.instrument(printer);
        }
        let mut run = || runner.run(&self.pipeline, ir);
        if debugging.log_patterns { rewrite::observe(|fired| tell(fired), run) } else { run() }
    }

    fn process(
        &self,
        source: Source<'_>,
        out: &mut dyn Write,
        diagnostics: &mut Vec<Diagnostic>,
        timing: &mut Timing,
    ) -> io::Result<bool> {
        let mut ir = match timing.reading(|| Ir::read(&self.context(), source)) {
            Ok(ir) => ir,
            Err(error) => {
                diagnostics.extend_from_slice(error.diagnostics());
                return Ok(false);
            }
        };
        if let Err(error) = self.run_passes(&mut ir, timing) {
            diagnostics.extend(ir.take_warnings());
            diagnostics.extend_from_slice(error.diagnostics());
            return Ok(false);
        }
        let written = timing.writing(|| ir.write(&mut *out, self.flags.print_options()));
        diagnostics.extend(ir.take_warnings());
        if let Err(cause) = written {
            diagnostics.extend_from_slice(cause.downcast::<dialect_runtime::Error>()?.diagnostics());
            return Ok(false);
        }
        if !self.flags.mlir_print_local_scope {
            writeln!(out)?;
        }
        Ok(true)
    }
}
