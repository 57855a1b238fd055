//! Loops and conditionals whose bodies are regions.

mod conditionals;
mod forall;
mod loops;
mod nest;
mod parallel;
mod semantics;
mod simplify;

pub use conditionals::*;
use dialect_runtime::interfaces::{Choice, DialectSpeculation, Freely, Inlining, Loop};
use dialect_runtime::prelude::*;
use dialect_runtime::rewrite::Canonical;
pub use forall::*;
pub use loops::*;
pub use nest::*;
pub use parallel::*;

use crate::common::DeviceMapping;

dialect! {
    /// The `scf` dialect.
    pub static SCF = "scf" {
        ops: [
            ConditionOp, ExecuteRegionOp, ForallOp, ForOp, IfOp, IndexSwitchOp, InParallelOp, ParallelOp,
            ReduceOp, ReduceReturnOp, WhileOp, YieldOp,
        ],
        depends: [crate::arith::ARITH],
        constant: crate::arith::materialize,
        attach: [
            DeviceMapping for OpaqueAttr, Choice for ConditionOp, Choice for ForOp, Choice for IfOp,
            Choice for IndexSwitchOp, Loop for ForOp, Loop for ForallOp, Loop for ParallelOp,
            Loop for WhileOp,
        ],
        interfaces: [DialectSpeculation = semantics::EndingOps, Inlining = Freely, Canonical = simplify::patterns],
    }
}

/// Leaves a region, and hands its operands to the op around it.
///
/// ```mlir
/// %picked = scf.if %condition -> (f32) {
///   scf.yield %a : f32
/// } else {
///   scf.yield %b : f32
/// }
/// ```
#[op(
    format = "attr-dict ($results^ : type($results))?",
    traits(Pure, ReturnLike, Parent<AnyOp<(ExecuteRegionOp, ForOp, IfOp, IndexSwitchOp, WhileOp)>>)
)]
pub struct YieldOp {
    results: Vec<Operand>,
}
