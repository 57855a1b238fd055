//! Integer and floating-point arithmetic.

use dialect_runtime::prelude::*;

dialect! {
    /// The `arith` dialect.
    pub static ARITH = "arith" {}
}
