//! Mathematical functions.

use dialect_runtime::prelude::*;

dialect! {
    /// The `math` dialect.
    pub static MATH = "math" {}
}
