//! Buffers: allocation, access and views.

use dialect_runtime::prelude::*;

dialect! {
    /// The `memref` dialect.
    pub static MEMREF = "memref" {}
}
