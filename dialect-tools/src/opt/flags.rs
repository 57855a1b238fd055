//! The command line, which is spelled as `mlir-opt`'s is.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Arg, ArgAction, CommandFactory, FromArgMatches, Parser, builder::BoolishValueParser};
use dialect_runtime::PrintOptions;

/// Reads MLIR text, verifies it and writes it. A long flag takes one dash or two.
#[derive(Parser)]
#[command(name = "dialect-opt", version, args_override_self = true)]
#[allow(clippy::struct_excessive_bools)]
pub(super) struct Flags {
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
    /// Treat each piece between marker lines as a file of its own
    #[arg(long, value_name = "MARKER", num_args = 0..=1, require_equals = true, default_missing_value = super::split::MARKER)]
    pub split_input_file: Option<String>,
    /// Succeed if the diagnostics are those that `expected-error` comments and their like announce
    #[arg(long)]
    pub verify_diagnostics: bool,
    /// Use one thread
    #[arg(long)]
    pub mlir_disable_threading: bool,
    /// List the dialects, and stop
    #[arg(long)]
    pub show_dialects: bool,
    /// List the full name of each op, and stop
    #[arg(long)]
    pub list_ops: bool,
}

impl Flags {
    pub(super) fn read(arguments: impl Iterator<Item = OsString>) -> clap::error::Result<Self> {
        let command = Self::command().mut_args(accept_value);
        Self::from_arg_matches(&command.try_get_matches_from(with_two_dashes(arguments))?)
    }

    pub(super) fn print_options(&self) -> PrintOptions {
        PrintOptions::default()
            .generic(self.mlir_print_op_generic)
            .debug_info(self.mlir_print_debuginfo)
            .local_scope(self.mlir_print_local_scope)
    }
}

/// LLVM's switches also take `=true` and `=false`.
fn accept_value(flag: Arg) -> Arg {
    if !matches!(flag.get_action(), ArgAction::SetTrue) {
        return flag;
    }
    let flag = flag.action(ArgAction::Set).value_parser(BoolishValueParser::new()).value_name("BOOL");
    let flag = flag.num_args(0..=1).require_equals(true).default_value("false").default_missing_value("true");
    flag.hide_default_value(true).hide_possible_values(true)
}

/// Gives `-name` a second dash, so that it is never read as `-n ame`.
fn with_two_dashes(arguments: impl Iterator<Item = OsString>) -> impl Iterator<Item = OsString> {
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
