//! The flags that show what a pipeline does.

use std::io;

use clap::{Args, ValueEnum};
use dialect_runtime::PrintOptions;
use dialect_runtime::pipeline::IrPrinter;

#[derive(Args)]
#[command(next_help_heading = "Debugging a pipeline")]
#[allow(clippy::struct_excessive_bools)]
pub(super) struct Debugging {
    /// Show the IR before these passes
    #[arg(long, value_name = "PASS,..", value_delimiter = ',')]
    mlir_print_ir_before: Vec<String>,
    /// Show the IR after these passes
    #[arg(long, value_name = "PASS,..", value_delimiter = ',')]
    mlir_print_ir_after: Vec<String>,
    /// Show the IR before each pass
    #[arg(long)]
    mlir_print_ir_before_all: bool,
    /// Show the IR after each pass
    #[arg(long)]
    mlir_print_ir_after_all: bool,
    /// Of the IR after passes, show only what has changed
    #[arg(long)]
    mlir_print_ir_after_change: bool,
    /// Show the IR after a pass only if that fails
    #[arg(long)]
    mlir_print_ir_after_failure: bool,
    /// Show the whole module, and not just the op that the pass runs on
    #[arg(long)]
    mlir_print_ir_module_scope: bool,
    /// Show each pattern that fires, with the place of its op
    #[arg(long)]
    pub log_patterns: bool,
    /// Show how long each pass takes
    #[arg(long)]
    pub mlir_timing: bool,
    /// How to arrange the times
    #[arg(long, value_name = "FORM", default_value = "tree")]
    pub mlir_timing_display: TimingDisplay,
    /// Show the pipeline before it runs
    #[arg(long)]
    pub dump_pass_pipeline: bool,
    /// Verify the IR after each pass, as is done unless this is false
    #[arg(long, default_value = "true")]
    pub verify_each: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum TimingDisplay {
    /// As the pipeline nests
    Tree,
    /// One line for each name, the slowest first
    List,
}

impl Debugging {
    /// The passes that these flags name.
    pub(super) fn named_passes(&self) -> impl Iterator<Item = &String> {
        self.mlir_print_ir_before.iter().chain(&self.mlir_print_ir_after)
    }

    pub(super) fn ir_printer(&self, options: PrintOptions) -> Option<IrPrinter<'_>> {
        let after_all = self.mlir_print_ir_after_all || self.mlir_print_ir_after_failure;
        let is_wanted = self.mlir_print_ir_before_all || after_all || self.named_passes().next().is_some();
        let is_in = |names: &[String], name: &str| names.iter().any(|each| each == name);
        let printer = IrPrinter::new(io::stderr(), options)
            .before(move |name| self.mlir_print_ir_before_all || is_in(&self.mlir_print_ir_before, name))
            .after(move |name| after_all || is_in(&self.mlir_print_ir_after, name))
            .only_changes(self.mlir_print_ir_after_change)
            .only_failures(self.mlir_print_ir_after_failure)
            .module_scope(self.mlir_print_ir_module_scope);
        is_wanted.then_some(printer)
    }
}
