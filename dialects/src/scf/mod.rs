//! Structured loops and conditionals.

use dialect_runtime::prelude::*;

dialect! {
    /// The `scf` dialect.
    pub static SCF = "scf" {}
}
