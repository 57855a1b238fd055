//! Hooks around passes.

use std::time::Duration;

use super::Step;
use crate::{Error, Operation};

/// Hooks that a [`Runner`](super::Runner) calls, always on its own thread. By default each does nothing.
///
/// ```
/// use dialect_runtime::pipeline::{Instrument, Runner, Step};
/// use dialect_runtime::prelude::*;
///
/// #[pass]
/// struct Idle;
///
/// impl Idle {
///     fn run<'ir>(&self, _: Operation<'ir>, _: Editor<'ir>) -> Result<()> {
///         Ok(())
///     }
/// }
///
/// struct Sizes(Vec<(&'static str, usize)>);
///
/// impl Instrument for Sizes {
///     fn after_pass(&mut self, step: &Step<'_>, op: Operation<'_>, _: Option<&Error>) {
///         self.0.push((step.name(), op.walk().count()));
///     }
/// }
///
/// let (mut ir, mut sizes) = (Ir::new(&Context::new([])), Sizes(Vec::new()));
/// Runner::new().instrument(&mut sizes).run(&Pipeline::new().then(Idle), &mut ir)?;
/// assert_eq!(sizes.0, [("idle", 1)]);
/// # Ok::<(), Error>(())
/// ```
#[allow(unused_variables)]
pub trait Instrument {
    /// Whether it wants the hooks that are called for each op. Passes then run on one thread.
    /// By default it does.
    fn watches_ops(&self) -> bool {
        true
    }

    /// Is called once, with all steps in the order in which they will run.
    fn before_pipeline(&mut self, steps: &[Step<'_>]) {}

    /// Is called before a pass runs on `op`.
    fn before_pass(&mut self, step: &Step<'_>, op: Operation<'_>) {}

    /// Is called after a pass has run on `op`, unless it has erased that. `error` is the pass's, or the verifier's.
    fn after_pass(&mut self, step: &Step<'_>, op: Operation<'_>, error: Option<&Error>) {}

    /// Is called after a pass has run on all of its ops and they have been verified, with the time that this took.
    fn after_step(&mut self, step: &Step<'_>, time: Duration, error: Option<&Error>) {}
}
