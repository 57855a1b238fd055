//! Functions and calls.

mod calls;
mod functions;
mod semantics;
mod simplify;

pub use calls::*;
use dialect_runtime::interfaces::{DialectSpeculation, Inlining, PureOps};
use dialect_runtime::prelude::*;
use dialect_runtime::rewrite::Canonical;
pub use functions::*;

dialect! {
    /// The `func` dialect.
    pub static FUNC = "func" {
        ops: [CallIndirectOp, CallOp, ConstantOp, FuncOp, ReturnOp],
        constant: calls::materialize,
        interfaces: [DialectSpeculation = PureOps, Inlining = semantics::ThroughCf, Canonical = simplify::patterns],
    }
}
