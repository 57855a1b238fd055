//! Affine ops become `scf` loops, `arith` and plain accesses.

mod accesses;
mod arithmetic;
mod control;
mod linearize;

use dialect_runtime::prelude::*;
use dialect_runtime::rewrite::rewrite;
use dialects::affine::{
    AFFINE, ApplyOp, DelinearizeIndexOp, DmaStartOp, DmaWaitOp, ForOp, IfOp, LinearizeIndexOp, MaxOp, MinOp,
    ParallelOp,
};
use dialects::{arith, memref, scf, vector};

use crate::folding::AFFINE_FOLDS;
use arithmetic::Arithmetic;

/// Patterns that lower each `affine` op to `scf`, `arith`, `memref` and `vector`. They change no types.
pub fn from_affine() -> Patterns<'static> {
    let indices = rewrite! {
        op @ ApplyOp {} => Arithmetic(at).results(op.map(), op.map_operands())?,
        op @ MinOp {} => Arithmetic(at).least(op.map(), op.operands())?,
        op @ MaxOp {} => Arithmetic(at).greatest(op.map(), op.operands())?,
        op @ DelinearizeIndexOp {} => linearize::split(Arithmetic(at), op),
        op @ LinearizeIndexOp {} => linearize::join(Arithmetic(at), op),
    };
    indices
        .merge(accesses::patterns())
        .add::<DmaStartOp>(accesses::lower_dma_start)
        .add::<DmaWaitOp>(accesses::lower_dma_wait)
        .add::<ForOp>(control::lower_for)
        .add::<IfOp>(control::lower_if)
        .add::<ParallelOp>(control::lower_parallel)
}

/// Lowers affine loops, conditions, accesses and maps to scf, memref and arith.
#[pass(label = "LowerAffinePass", depends(arith::ARITH, memref::MEMREF, scf::SCF, vector::VECTOR))]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LowerAffine {}

impl LowerAffine {
    fn run<'ir>(&self, root: Operation<'ir>, edit: Editor<'ir>) -> Result<()> {
        let ops: Vec<_> =
            root.walk().filter(|&op| op != root && op.dialect_name() == AFFINE.name()).collect();
        if ops.is_empty() {
            return Ok(());
        }
        fold_once(&ops, root, edit)?;
        Conversion::default().patterns(from_affine()).apply(root, edit)
    }
}

/// Simplifies bounds and conditions, and folds the ops whose operands are constants already, as MLIR does.
fn fold_once<'ir>(ops: &[Operation<'ir>], root: Operation<'ir>, edit: Editor<'ir>) -> Result<()> {
    let in_place = Patterns::canonical().retain(|name| AFFINE_FOLDS.contains(&name));
    in_place.apply(root, edit, RewriteOptions::default().fold(false).erase_dead(false))?;
    for &op in ops.iter().rev() {
        _ = edit.fold(op);
    }
    Ok(())
}
