//! Passes, pipelines of them, and hooks that watch a pipeline run.

pub(crate) mod definition;
mod instrument;
mod print;
mod registry;
mod run;
mod step;
pub(crate) mod text;
mod threads;
mod tree;

pub use instrument::Instrument;
pub use print::IrPrinter;
pub use registry::PassRegistry;
pub use run::Runner;
pub use step::Step;
pub use tree::Pipeline;

use crate::pass::definition::PassDef;
use crate::{Editor, Operation, Region, Result, ensure};

/// A struct that was declared with `#[pass]`.
///
/// Only the macros implement this trait: its hidden items can change in any release.
#[diagnostic::on_unimplemented(message = "`{Self}` is not a pass", note = "declare it with `#[pass]`")]
pub trait Pass: Default + Send + Sync + 'static {
    #[doc(hidden)]
    const DEF: &'static PassDef<Self>;

    /// Runs it on `op`, as one step of another pass. Nothing is verified.
    ///
    /// # Errors
    /// What the pass returns, or that a dialect that it depends on is not loaded.
    fn run_on<'ir>(&self, op: impl Into<Operation<'ir>>, edit: Editor<'ir>) -> Result<()> {
        let (op, facts) = (op.into(), &Self::DEF.facts);
        for name in facts.depends.iter().map(|dialect| dialect().name()) {
            ensure!(
                edit.context().dialect(name).is_some(),
                "cannot run `{}` without the dialect `{name}`: name it under `depends` of the pass that calls `run_on`",
                facts.name
            );
        }
        let run = |op: Operation<'ir>| op.blame(|| (Self::DEF.run)(self, op, edit));
        if (facts.on.accepts)(op) {
            return run(op);
        }
        op.all_regions().iter().flat_map(Region::ops).try_for_each(run)
    }
}
