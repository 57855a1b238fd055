//! Branches between the blocks of a region.

mod branches;
mod semantics;
mod simplify;
mod switch;

pub use branches::*;
use dialect_runtime::interfaces::{Choice, Inlining};
use dialect_runtime::prelude::*;
use dialect_runtime::rewrite::Canonical;
pub use switch::*;

dialect! {
    /// The `cf` dialect.
    pub static CF = "cf" {
        ops: [AssertOp, BranchOp, CondBranchOp, SwitchOp],
        depends: [crate::arith::ARITH],
        attach: [Choice for CondBranchOp, Choice for SwitchOp],
        interfaces: [Inlining = semantics::WithBranch, Canonical = simplify::patterns],
    }
}
