//! The translations to and from SPIR-V binaries.

use dialect_targets::spirv::{deserialize, serialize};

use crate::translate::Translation;

const NO_IMPLICIT_MODULE: &str = "no-implicit-module";
const HELP: &str = "Accepted as in MLIR. A spirv.module is found with or without a module around it";

impl Translation {
    /// `--serialize-spirv`, which writes the input's one `spirv.module` as a little-endian binary.
    pub fn to_spirv() -> Self {
        Self::from_ir("serialize-spirv", "Write a spirv.module as a SPIR-V binary", |ir, _| {
            Ok(serialize(ir.root())?.into_iter().flat_map(u32::to_le_bytes).collect())
        })
        .switch(NO_IMPLICIT_MODULE, HELP)
    }

    /// `--deserialize-spirv`, which reads a binary in either byte order.
    pub fn from_spirv() -> Self {
        Self::to_ir("deserialize-spirv", "Read a SPIR-V binary as a spirv.module", |context, binary, _| {
            deserialize(context, binary)
        })
        .switch(NO_IMPLICIT_MODULE, HELP)
    }
}
