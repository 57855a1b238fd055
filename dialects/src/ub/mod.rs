//! Undefined behaviour.

use dialect_runtime::prelude::*;

dialect! {
    /// The `ub` dialect.
    pub static UB = "ub" {}
}
