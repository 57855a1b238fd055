//! Operations on vectors of many dimensions.

use dialect_runtime::prelude::*;

dialect! {
    /// The `vector` dialect.
    pub static VECTOR = "vector" {}
}
