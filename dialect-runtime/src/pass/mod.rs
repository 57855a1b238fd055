//! Passes, and pipelines of them.

mod registry;
pub(crate) mod text;

use std::fmt;
use std::sync::Arc;

pub use registry::PassRegistry;

use crate::__private::PassDef;
use crate::{Editor, Ir, Operation, Region, Result};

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
    /// What the pass returns.
    fn run_on<'ir>(&self, op: impl Into<Operation<'ir>>, edit: Editor<'ir>) -> Result<()> {
        (Self::DEF.run)(self, op.into(), edit)
    }
}

/// Passes that run one after another. The IR is verified after each.
#[derive(Clone, Default)]
#[must_use]
pub struct Pipeline {
    steps: Vec<Step>,
}

type Run = dyn for<'ir> Fn(Operation<'ir>, Editor<'ir>) -> Result<()> + Send + Sync;

#[derive(Clone)]
struct Step {
    name: &'static str,
    /// The names of the ops that lead from the root to where it runs.
    path: Vec<String>,
    run: Arc<Run>,
}

/// In a path, every op that is isolated from above.
const ANY: &str = "any";

impl Pipeline {
    /// A pipeline that does nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds `pass` at the end.
    pub fn then<P: Pass>(mut self, pass: P) -> Self {
        let run: Arc<Run> = Arc::new(move |op, edit| pass.run_on(op, edit));
        self.steps.push(Step { name: P::DEF.name, path: Vec::new(), run });
        self
    }

    /// Adds the passes of `other` at the end.
    pub fn chain(mut self, other: Self) -> Self {
        self.steps.extend(other.steps);
        self
    }

    /// Adds the passes of `inner` at the end, to run on each op of this name that stands directly in the root.
    ///
    /// The name `any` stands for every op that is isolated from above.
    pub fn nest(self, op_name: &str, mut inner: Self) -> Self {
        inner.steps.iter_mut().for_each(|step| step.path.insert(0, op_name.to_owned()));
        self.chain(inner)
    }

    /// Runs the passes.
    ///
    /// # Errors
    /// The first that a pass returns, or that verification finds after one. The IR stays as that pass left it.
    pub fn run(&self, ir: &mut Ir) -> Result<()> {
        self.steps.iter().try_for_each(|step| {
            ir.edit(|root, edit| {
                step.targets(root)
                    .into_iter()
                    .filter(|op| !op.is_erased())
                    .try_for_each(|op| (step.run)(op, edit))
            })?;
            ir.verify()
                .map_err(|error| error.note(None, format!("the pass `{}` left the IR like this", step.name)))
        })
    }
}

impl Step {
    fn targets<'ir>(&self, root: Operation<'ir>) -> Vec<Operation<'ir>> {
        self.path.iter().fold(vec![root], |outer, name| {
            let inner = outer.into_iter().flat_map(Operation::all_regions).flat_map(Region::ops);
            inner.filter(|op| if name == ANY { op.is_isolated() } else { op.op_name() == name }).collect()
        })
    }
}

impl fmt::Debug for Pipeline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.steps.iter().map(|step| (&step.path, step.name))).finish()
    }
}
