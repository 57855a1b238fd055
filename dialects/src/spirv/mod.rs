//! SPIR-V's instructions.

use dialect_runtime::prelude::*;

dialect! {
    /// The `spirv` dialect.
    pub static SPIRV = "spirv" {}
}
