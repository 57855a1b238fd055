//! Lowerings to `cf`.

mod choices;
mod loops;
mod split;

use dialect_runtime::prelude::*;
use dialects::scf::{ExecuteRegionOp, ForOp, ForallOp, IfOp, IndexSwitchOp, ParallelOp, WhileOp};
use dialects::{arith, cf};

/// Patterns that turn each `scf` op into blocks and branches. They change no types.
pub fn from_scf() -> Patterns<'static> {
    Patterns::new()
        .add::<ExecuteRegionOp>(choices::lower_execute_region)
        .add::<IfOp>(choices::lower_if)
        .add::<IndexSwitchOp>(choices::lower_index_switch)
        .add::<ForOp>(loops::lower_for)
        .add::<WhileOp>(loops::lower_while)
        .add::<ParallelOp>(loops::lower_parallel)
        .add::<ForallOp>(loops::lower_forall)
}

/// Lowers loops and conditionals to branches. Parallel loops run in order.
#[pass(label = "SCFToControlFlowPass", depends(arith::ARITH, cf::CF))]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ConvertScfToCf {
    /// Accepted as in MLIR. Nothing is ever rolled back here.
    #[default(true)]
    pub allow_pattern_rollback: bool,
}

impl ConvertScfToCf {
    fn run<'ir>(&self, root: Operation<'ir>, edit: Editor<'ir>) -> Result<()> {
        Conversion::default().patterns(from_scf()).apply(root, edit)
    }
}

pub(crate) fn register(passes: PassRegistry) -> PassRegistry {
    passes.add::<ConvertScfToCf>()
}
