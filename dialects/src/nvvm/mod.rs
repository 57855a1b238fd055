//! NVIDIA's PTX intrinsics.

use dialect_runtime::prelude::*;

dialect! {
    /// The `nvvm` dialect.
    pub static NVVM = "nvvm" {}
}
