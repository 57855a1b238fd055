//! LLVM IR's instructions, intrinsics and metadata.

use dialect_runtime::prelude::*;

dialect! {
    /// The `llvm` dialect.
    pub static LLVM = "llvm" {}
}
