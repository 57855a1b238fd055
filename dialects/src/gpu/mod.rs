//! Kernels, their launches and the ops inside them.

use dialect_runtime::prelude::*;

dialect! {
    /// The `gpu` dialect.
    pub static GPU = "gpu" {}
}
