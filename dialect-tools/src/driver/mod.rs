//! What `dialect-opt` and `dialect-translate` do alike: read the input piece by piece, print IR, and report.

mod expectations;
mod flags;
mod split;

use std::borrow::Cow;
use std::io::{self, Write};
use std::path::Path;

use dialect_runtime::{Context, Diagnostic, Dialect, Ir, Source};

use crate::files;
use crate::report::tell;
use expectations::Expectations;
use flags::Checked;
pub(crate) use flags::{Common, accept_value, with_two_dashes};

impl Common {
    pub(crate) fn context(&self, dialects: impl IntoIterator<Item = &'static Dialect>) -> Context {
        Context::new(dialects)
            .allow_unregistered(self.allow_unregistered_dialect)
            .use_threads(!self.mlir_disable_threading)
    }

    /// What messages call the input.
    pub(crate) fn input_name(&self) -> Cow<'_, str> {
        if self.input == Path::new("-") { "<stdin>".into() } else { self.input.to_string_lossy() }
    }

    /// The input as `read` gives it, or nothing once the user has been told why.
    pub(crate) fn read_input(&self, read: fn(&Path) -> io::Result<Vec<u8>>) -> Option<Vec<u8>> {
        let complain = |cause| tell(format_args!("error: cannot read {}: {cause}", self.input_name()));
        read(&self.input).map_err(complain).ok()
    }

    /// Makes IR of each piece of the input with `read`, and shows or checks the diagnostics of that and of `process`.
    /// Both say whether all went well. An error is one of writing.
    pub(crate) fn for_each_piece<S>(
        &self,
        out: &mut dyn Write,
        state: &mut S,
        read: impl Fn(&mut S, Source<'_>) -> dialect_runtime::Result<Ir>,
        process: impl Fn(&mut S, Ir, &mut dyn Write, &mut Vec<Diagnostic>) -> io::Result<bool>,
    ) -> io::Result<bool> {
        let Some(mut text) = self.read_input(files::read) else { return Ok(false) };
        let (name, checked) = (self.input_name(), self.verify_diagnostics.unwrap_or(Checked::None));
        let pieces = split::pieces(&text, self.split_input_file.as_deref());
        // A file's text is a good part of the memory, and only a message needs it once it has been read.
        let is_let_go = pieces.len() == 1
            && matches!(checked, Checked::None)
            && self.input != Path::new("-")
            && self.input.is_file();
        let mut all_well = true;
        for (index, (range, first_line)) in pieces.into_iter().enumerate() {
            if index > 0 {
                writeln!(out, "{}", self.output_split_marker)?;
            }
            let ir = read(state, Source::new(&name, &text[range.clone()]).starting_at_line(first_line));
            if is_let_go {
                text = Vec::new();
            }
            let mut diagnostics = Vec::new();
            let succeeded = match ir {
                Ok(ir) => process(state, ir, out, &mut diagnostics)?,
                Err(error) => {
                    diagnostics.extend_from_slice(error.diagnostics());
                    false
                }
            };
            if is_let_go && !diagnostics.is_empty() {
                text = files::read(&self.input).unwrap_or_default();
            }
            let piece = split::Piece { text: text.get(range).unwrap_or_default(), first_line };
            all_well &= match checked {
                Checked::None => succeeded,
                checked => {
                    diagnostics = Expectations::read(&name, piece).compare(diagnostics, checked);
                    diagnostics.is_empty()
                }
            };
            Source::new(&name, piece.text).starting_at_line(first_line).annotate(&mut diagnostics);
            diagnostics.into_iter().for_each(tell);
        }
        Ok(all_well)
    }

    /// Writes `ir` as text or bytecode, and says whether that could be done. An error is one of writing.
    pub(crate) fn print(
        &self,
        ir: &Ir,
        out: &mut dyn Write,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> io::Result<bool> {
        let written = match self.emit_bytecode {
            true => ir.to_bytecode().map_err(io::Error::other).and_then(|bytes| out.write_all(&bytes)),
            false => ir.write(&mut *out, self.print_options()),
        };
        diagnostics.extend(ir.take_warnings());
        if let Err(cause) = written {
            diagnostics.extend_from_slice(cause.downcast::<dialect_runtime::Error>()?.diagnostics());
            return Ok(false);
        }
        if !self.mlir_print_local_scope && !self.emit_bytecode {
            writeln!(out)?;
        }
        Ok(true)
    }
}
