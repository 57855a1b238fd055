//! Branches between the blocks of a region.

mod branches;
mod switch;

pub use branches::*;
use dialect_runtime::prelude::*;
pub use switch::*;

dialect! {
    /// The `cf` dialect.
    pub static CF = "cf" {
        ops: [AssertOp, BranchOp, CondBranchOp, SwitchOp],
    }
}
