//! The compilation target.

use dialect_runtime::prelude::*;

use crate::gpu::Target;

/// The chip and the options that a `gpu.module` is compiled for: `#rocdl.target<chip = "gfx942">`.
///
/// As in MLIR, reading it checks none of them. They mean something only to the compiler that takes the module.
#[attr(dialect = "rocdl", mnemonic = "target", format = "(< struct(params)^ >)?", interfaces(Target))]
pub struct TargetAttr {
    #[default(2)]
    #[name = "O"]
    opt_level: i32,
    #[default("amdgcn-amd-amdhsa")]
    triple: String,
    #[default("gfx900")]
    chip: String,
    #[default("")]
    features: String,
    /// The version of the code object, times 100.
    #[default("600")]
    abi: String,
    flags: Option<DictionaryAttr>,
    /// The libraries to link with.
    link: Option<ArrayAttr>,
}

impl<'ir> Target<'ir> for TargetAttr<'ir> {}
