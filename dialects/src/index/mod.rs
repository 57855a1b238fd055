//! Arithmetic on `index` values.

use dialect_runtime::prelude::*;

dialect! {
    /// The `index` dialect.
    pub static INDEX = "index" {}
}
