//! The flags that `dialect-opt` and `dialect-translate` share, and how LLVM's tools spell a flag.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

use clap::builder::{BoolishValueParser, TypedValueParser};
use clap::{Arg, ArgAction, Args, Command, ValueEnum};
use dialect_runtime::PrintOptions;

/// Which diagnostics `--verify-diagnostics` compares with the comments.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum Checked {
    /// Every one must be announced
    #[value(aliases = ["", "true", "t", "yes", "y", "on", "1"])]
    All,
    /// Those that are announced must come, and others may
    OnlyExpected,
    #[value(name = "false", aliases = ["f", "no", "n", "off", "0"], hide = true)]
    None,
}

#[derive(Args)]
#[allow(clippy::struct_excessive_bools)]
pub(crate) struct Common {
    /// The file to read; - is standard input
    #[arg(default_value = "-", value_name = "FILE")]
    pub input: PathBuf,
    /// The file to write, in place of standard output; it is left as it was on any error
    #[arg(short = 'o', long = "o", value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Keep ops, types and attributes of dialects that are not loaded
    #[arg(long)]
    pub allow_unregistered_dialect: bool,
    /// Write every op in the generic form
    #[arg(long)]
    mlir_print_op_generic: bool,
    /// Write locations
    #[arg(long)]
    mlir_print_debuginfo: bool,
    /// Write no aliases
    #[arg(long)]
    pub mlir_print_local_scope: bool,
    /// In the generic form, write properties as attributes, as dialects from IRDL need
    #[arg(long)]
    print_properties_as_attributes: bool,
    /// Leave out the data of constants that have more elements than this; such text cannot be compiled
    #[arg(long, value_name = "COUNT")]
    mlir_elide_elementsattrs_if_larger: Option<usize>,
    /// Write bytecode in place of text
    #[arg(long, conflicts_with = "split_input_file")]
    pub(super) emit_bytecode: bool,
    /// Treat each piece between marker lines as a file of its own
    #[arg(long, value_name = "MARKER", num_args = 0..=1, require_equals = true, default_missing_value = super::split::MARKER)]
    pub split_input_file: Option<String>,
    /// The line to write between the results of the pieces
    #[arg(long, value_name = "MARKER", default_value = super::split::MARKER, allow_hyphen_values = true)]
    pub output_split_marker: String,
    /// Succeed if the diagnostics are those that `expected-error` comments and their like announce
    #[arg(long, value_name = "WHICH", ignore_case = true, num_args = 0..=1, require_equals = true, default_missing_value = "all")]
    pub(super) verify_diagnostics: Option<Checked>,
    /// Use one thread
    #[arg(long)]
    pub mlir_disable_threading: bool,
}

impl Common {
    pub(crate) fn print_options(&self) -> PrintOptions {
        PrintOptions::default()
            .generic(self.mlir_print_op_generic)
            .debug_info(self.mlir_print_debuginfo)
            .local_scope(self.mlir_print_local_scope)
            .properties_as_attributes(self.print_properties_as_attributes)
            .elide_elements_above(self.mlir_elide_elementsattrs_if_larger)
    }
}

/// Reads the value of a switch, which may be empty.
#[derive(Clone)]
struct Switch;

impl TypedValueParser for Switch {
    type Value = bool;

    fn parse_ref(&self, command: &Command, flag: Option<&Arg>, value: &OsStr) -> clap::error::Result<bool> {
        if value.is_empty() { Ok(true) } else { BoolishValueParser::new().parse_ref(command, flag, value) }
    }
}

/// LLVM's switches also take `=true` and `=false`.
pub(crate) fn accept_value(flag: Arg) -> Arg {
    if !matches!(flag.get_action(), ArgAction::SetTrue) {
        return flag;
    }
    let flag = flag.action(ArgAction::Set).value_parser(Switch).value_name("BOOL");
    let flag = if flag.get_default_values().is_empty() { flag.default_value("false") } else { flag };
    let flag = flag.num_args(0..=1).require_equals(true).default_missing_value("true");
    flag.hide_default_value(true).hide_possible_values(true)
}

/// Gives `-name` a second dash, so that it is never read as `-n ame`.
pub(crate) fn with_two_dashes(arguments: impl Iterator<Item = OsString>) -> impl Iterator<Item = OsString> {
    let mut flags_are_over = false;
    arguments.map(move |argument| {
        flags_are_over |= argument == "--";
        match argument.as_encoded_bytes() {
            [b'-', first, _, ..] if *first != b'-' && !flags_are_over => {
                [OsString::from("-"), argument].into_iter().collect()
            }
            _ => argument,
        }
    })
}
