//! The command line, which is spelled as `mlir-opt`'s is.

use std::ffi::OsString;

use clap::{Arg, ArgAction, ArgGroup, CommandFactory, FromArgMatches, Parser};
use dialect_runtime::{PassRegistry, Pipeline, Result};

use super::debugging::Debugging;
use crate::driver::{Common, accept_value, with_two_dashes};

const PASSES: &str = "Passes";

/// Reads MLIR text, verifies it, runs passes on it and writes it. A long flag takes one dash or two.
#[derive(Parser)]
#[command(name = "dialect-opt", version, args_override_self = true)]
pub(super) struct Flags {
    #[command(flatten)]
    pub common: Common,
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
}

fn pass_flag((name, help): &(&'static str, String)) -> Arg {
    let flag = Arg::new(format!("--{name}")).long(*name).help(help).help_heading(PASSES).group(PASSES);
    flag.action(ArgAction::Append)
        .value_name("OPTIONS")
        .num_args(0..=1)
        .require_equals(true)
        .default_missing_value("")
}
