//! One run of the tool.

use std::io::{self, Write};

use dialect_runtime::{Context, Diagnostic, Dialect, Ir, PassRegistry, Pipeline, Source};

use super::expectations::Expectations;
use super::flags::{Checked, Flags};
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
        Context::new(self.dialects.iter().copied())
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
            let succeeded = self.process(source, out, &mut diagnostics)?;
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
        Ok(all_well)
    }

    fn process(
        &self,
        source: Source<'_>,
        out: &mut dyn Write,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> io::Result<bool> {
        let mut ir = match Ir::read(&self.context(), source) {
            Ok(ir) => ir,
            Err(error) => {
                diagnostics.extend_from_slice(error.diagnostics());
                return Ok(false);
            }
        };
        if let Err(error) = self.pipeline.run(&mut ir) {
            diagnostics.extend(ir.take_warnings());
            diagnostics.extend_from_slice(error.diagnostics());
            return Ok(false);
        }
        let written = ir.write(&mut *out, self.flags.print_options());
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
