//! Functions and calls.

use dialect_runtime::prelude::*;

dialect! {
    /// The `func` dialect.
    pub static FUNC = "func" {}
}
