//! The command line, which is spelled as `mlir-opt`'s is.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

use clap::builder::{BoolishValueParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgGroup, Command, CommandFactory, FromArgMatches, Parser, ValueEnum};
use dialect_runtime::{PassRegistry, Pipeline, PrintOptions, Result};

use super::debugging::Debugging;

const PASSES: &str = "Passes";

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

/// Reads MLIR text, verifies it, runs passes on it and writes it. A long flag takes one dash or two.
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
    /// Leave out the data of constants that have more elements than this; such text cannot be compiled
    #[arg(long, value_name = "COUNT")]
    mlir_elide_elementsattrs_if_larger: Option<usize>,
    /// Treat each piece between marker lines as a file of its own
    #[arg(long, value_name = "MARKER", num_args = 0..=1, require_equals = true, default_missing_value = super::split::MARKER)]
    pub split_input_file: Option<String>,
    /// The line to write between the results of the pieces
    #[arg(long, value_name = "MARKER", default_value = super::split::MARKER, allow_hyphen_values = true)]
    pub output_split_marker: String,
    /// Succeed if the diagnostics are those that `expected-error` comments and their like announce
    #[arg(long, value_name = "WHICH", ignore_case = true, num_args = 0..=1, require_equals = true, default_missing_value = "all")]
    verify_diagnostics: Option<Checked>,
    /// Use one thread
    #[arg(long)]
    pub mlir_disable_threading: bool,
    /// List the dialects, and stop
    #[arg(long)]
    pub show_dialects: bool,
    /// List the full name of each op, and stop
    #[arg(long)]
    pub list_ops: bool,
    /// List the passes, and stop
    #[arg(long)]
    pub list_passes: bool,
    /// The passes to run, as in 'builtin.module(cse, func.func(canonicalize))'
    #[arg(long, short = 'p', alias = "p", value_name = "PIPELINE", conflicts_with = PASSES)]
    pass_pipeline: Option<String>,
    /// The name and options of each pass that is given as a flag, in order.
    #[arg(skip)]
    passes: Vec<(&'static str, String)>,
    #[command(flatten)]
    pub debugging: Debugging,
}

impl Flags {
    pub(super) fn read(
        arguments: impl Iterator<Item = OsString>,
        registry: &PassRegistry,
    ) -> clap::error::Result<Self> {
        let command = Self::command().mut_args(accept_value);
        // A pass that is named as one of our own flags can still be run in a pipeline.
        let is_free = |name: &str| {
            !["help", "version"].contains(&name)
                && command.get_arguments().all(|flag| flag.get_long() != Some(name))
        };
        let passes: Vec<_> = registry.descriptions().filter(|(name, _)| is_free(name)).collect();
        let command = command.group(ArgGroup::new(PASSES).multiple(true)).args(passes.iter().map(pass_flag));
        let matches = command.try_get_matches_from(with_two_dashes(arguments))?;

        let mut given = Vec::new();
        for &(name, _) in &passes {
            let id = format!("--{name}");
            let options = matches.get_many::<String>(&id).into_iter().flatten();
            given.extend(
                matches
                    .indices_of(&id)
                    .into_iter()
                    .flatten()
                    .zip(options.map(|options| (name, options.clone()))),
            );
        }
        given.sort();
        Ok(Self {
            passes: given.into_iter().map(|(_, pass)| pass).collect(),
            ..Self::from_arg_matches(&matches)?
        })
    }

    pub(super) fn pipeline(&self, registry: &PassRegistry) -> Result<Pipeline> {
        for name in self.debugging.named_passes() {
            drop(registry.create(name, "")?);
        }
        if let Some(text) = self.pass_pipeline.as_ref().filter(|text| !text.is_empty()) {
            return registry.parse(text);
        }
        self.passes
            .iter()
            .try_fold(Pipeline::new(), |all, (name, options)| Ok(all.chain(registry.create(name, options)?)))
    }

    pub(super) fn checked_diagnostics(&self) -> Checked {
        self.verify_diagnostics.unwrap_or(Checked::None)
    }

    pub(super) fn print_options(&self) -> PrintOptions {
        PrintOptions::default()
            .generic(self.mlir_print_op_generic)
            .debug_info(self.mlir_print_debuginfo)
            .local_scope(self.mlir_print_local_scope)
            .elide_elements_above(self.mlir_elide_elementsattrs_if_larger)
    }
}

fn pass_flag((name, help): &(&'static str, String)) -> Arg {
    let flag = Arg::new(format!("--{name}")).long(*name).help(help).help_heading(PASSES).group(PASSES);
    flag.action(ArgAction::Append)
        .value_name("OPTIONS")
        .num_args(0..=1)
        .require_equals(true)
        .default_missing_value("")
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
fn accept_value(flag: Arg) -> Arg {
    if !matches!(flag.get_action(), ArgAction::SetTrue) {
        return flag;
    }
    let flag = flag.action(ArgAction::Set).value_parser(Switch).value_name("BOOL");
    let flag = if flag.get_default_values().is_empty() { flag.default_value("false") } else { flag };
    let flag = flag.num_args(0..=1).require_equals(true).default_missing_value("true");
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
