//! Branches between blocks.

use dialect_runtime::prelude::*;

dialect! {
    /// The `cf` dialect.
    pub static CF = "cf" {}
}
