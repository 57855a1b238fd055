//! Branches between the blocks of a region.

mod branches;
mod semantics;
mod switch;

pub use branches::*;
use dialect_runtime::interfaces::{Choice, Inlining};
use dialect_runtime::prelude::*;
pub use switch::*;

dialect! {
    /// The `cf` dialect.
    pub static CF = "cf" {
        ops: [AssertOp, BranchOp, CondBranchOp, SwitchOp],
        attach: [Choice for CondBranchOp, Choice for SwitchOp],
        interfaces: [Inlining = semantics::WithBranch],
    }
}
