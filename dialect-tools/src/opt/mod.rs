//! `dialect-opt`: reads MLIR text, verifies it and writes it.

mod expectations;
mod flags;
mod split;

use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use dialect_runtime::{Context, Diagnostic, Dialect, Ir, Source};

use crate::files::{self, Output};
use expectations::Expectations;
use flags::Flags;

/// A stand-in for `mlir-opt` that knows the dialects it is given.
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     dialect_tools::Opt::new(dialects::all()).main()
/// }
/// ```
#[derive(Debug)]
pub struct Opt {
    dialects: Vec<&'static Dialect>,
}

impl Opt {
    /// A tool for these dialects and those that they depend on.
    pub fn new(dialects: impl IntoIterator<Item = &'static Dialect>) -> Self {
        Self { dialects: dialects.into_iter().collect() }
    }

    /// Runs the tool with the program's arguments. The status is 0 on success, and else 1.
    pub fn main(&self) -> ExitCode {
        self.run(std::env::args_os())
    }

    /// Runs the tool with these arguments, of which the first is the program's name.
    pub fn run(&self, arguments: impl IntoIterator<Item = impl Into<OsString>>) -> ExitCode {
        let flags = match Flags::read(arguments.into_iter().map(Into::into)) {
            Ok(flags) => flags,
            Err(usage) => {
                return if usage.print().is_err() || usage.use_stderr() {
                    ExitCode::FAILURE
                } else {
                    ExitCode::SUCCESS
                };
            }
        };
        match self.run_with(&flags) {
            Ok(true) => return ExitCode::SUCCESS,
            Ok(false) => {}
            // The reader has gone, as `head` does, and wants no more.
            Err(cause) if cause.kind() == io::ErrorKind::BrokenPipe => {}
            Err(cause) => {
                let target =
                    flags.output.as_ref().map_or("the output".into(), |path| path.display().to_string());
                tell(format_args!("error: cannot write {target}: {cause}"));
            }
        }
        ExitCode::FAILURE
    }

    fn context(&self, flags: &Flags) -> Context {
        Context::new(self.dialects.iter().copied())
            .allow_unregistered(flags.allow_unregistered_dialect)
            .use_threads(!flags.mlir_disable_threading)
    }

    /// Whether all went well. An error is one of writing.
    fn run_with(&self, flags: &Flags) -> io::Result<bool> {
        let mut output = Output::open(flags.output.as_deref())?;
        let out = output.writer();
        if flags.show_dialects {
            let names: Vec<_> = self.context(flags).dialects().map(Dialect::name).collect();
            writeln!(out, "Available Dialects: {}", names.join(","))?;
        } else if flags.list_ops {
            let mut names: Vec<_> = self.context(flags).dialects().flat_map(Dialect::op_names).collect();
            names.sort_unstable();
            writeln!(out, "{}", names.join("\n"))?;
        } else if !self.process_file(flags, out)? {
            return out.flush().map(|()| false);
        }
        output.finish().map(|()| true)
    }

    fn process_file(&self, flags: &Flags, out: &mut dyn Write) -> io::Result<bool> {
        let name = if flags.input == std::path::Path::new("-") {
            "<stdin>".into()
        } else {
            flags.input.to_string_lossy()
        };
        let text = match files::read(&flags.input) {
            Ok(text) => text,
            Err(cause) => {
                tell(format_args!("error: cannot read {name}: {cause}"));
                return Ok(false);
            }
        };
        let mut all_well = true;
        for (index, piece) in split::pieces(&text, flags.split_input_file.as_deref()).into_iter().enumerate()
        {
            if index > 0 {
                writeln!(out, "{}", split::MARKER)?;
            }
            let source = Source::new(&name, piece.text).starting_at_line(piece.first_line);
            let mut diagnostics = Vec::new();
            let succeeded = self.process(flags, source, out, &mut diagnostics)?;
            if flags.verify_diagnostics {
                diagnostics = Expectations::read(&name, piece).compare(diagnostics);
            }
            all_well &= if flags.verify_diagnostics { diagnostics.is_empty() } else { succeeded };
            for mut diagnostic in diagnostics {
                source.annotate(&mut diagnostic);
                tell(diagnostic);
            }
        }
        Ok(all_well)
    }

    fn process(
        &self,
        flags: &Flags,
        source: Source<'_>,
        out: &mut dyn Write,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> io::Result<bool> {
        let ir = match Ir::read(&self.context(flags), source) {
            Ok(ir) => ir,
            Err(error) => {
                diagnostics.extend_from_slice(error.diagnostics());
                return Ok(false);
            }
        };
        ir.write(&mut *out, flags.print_options())?;
        diagnostics.extend(ir.take_warnings());
        if !flags.mlir_print_local_scope {
            writeln!(out)?;
        }
        Ok(true)
    }
}

fn tell(message: impl Display) {
    // If standard error is closed, only the exit status is left to say it.
    let _ = io::stderr().write_all(format!("{message}\n").as_bytes());
}
