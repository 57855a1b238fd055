//! Loops, conditions and memory accesses whose indices are affine expressions, so that they can be analysed.
//!
//! The values that such an expression takes are restricted: see [`is_symbol`] and [`is_dim`].

mod access;
mod apply;
mod conditional;
mod dma;
mod inputs;
mod linearize;
mod loops;
mod nest;
mod parallel;
mod semantics;
mod simplify;
mod syntax;

pub use access::*;
pub use apply::*;
pub use conditional::*;
use dialect_runtime::interfaces::{Choice, DialectSpeculation, Inlining, verify_flow};
use dialect_runtime::prelude::*;
use dialect_runtime::rewrite::Canonical;
pub use dma::*;
pub use inputs::{is_dim, is_symbol};
pub use linearize::*;
pub use loops::*;
pub use nest::*;
pub use parallel::{ParallelBounds, ParallelOp};
pub use simplify::{folded_apply, folded_max, folded_min};

dialect! {
    /// The `affine` dialect.
    pub static AFFINE = "affine" {
        ops: [
            ApplyOp, MaxOp, MinOp, DelinearizeIndexOp, LinearizeIndexOp,
            ForOp, IfOp, ParallelOp, YieldOp,
            LoadOp, PrefetchOp, StoreOp, VectorLoadOp, VectorStoreOp,
            DmaStartOp, DmaWaitOp,
        ],
        depends: [crate::arith::ARITH, crate::ub::UB],
        constant: crate::arith::materialize,
        interfaces: [DialectSpeculation = semantics::Rules, Inlining = semantics::Rules, Canonical = simplify::patterns],
    }
}

/// Leaves a region, and hands its operands to the op around it.
///
/// ```mlir
/// %last = affine.for %i = 0 to 8 iter_args(%previous = %first) -> (index) {
///   affine.yield %i : index
/// }
/// ```
#[op(
    format = "attr-dict ($operands^ : type($operands))?",
    traits(Pure, ReturnLike, Parent<AnyOp<(ForOp, IfOp, ParallelOp)>>),
    interfaces(Choice),
    verify
)]
pub struct YieldOp {
    operands: Vec<Operand>,
}

impl YieldOp<'_> {
    fn verify(self) -> Result<()> {
        let results = self.parent_op().map(Operation::all_results).unwrap_or_default();
        verify_flow(
            self.operands().types(),
            "its operands",
            results.types(),
            "the results of the op around it",
        )
    }
}
