//! Lowerings to `spirv`, for Vulkan and OpenCL.
//!
//! Each is a set of patterns, and all share the type rules of a [`Target`]. So any of them and your own can run in one
//! conversion:
//!
//! ```
//! use dialect_lowerings::spirv::{Options, Target, arith_patterns, func_patterns};
//! use dialect_runtime::prelude::*;
//!
//! let text = "func.func @twice(%n: index) -> index { %0 = arith.addi %n, %n : index  return %0 : index }";
//! let mut ir = Ir::parse(&Context::new(dialects::all()), text)?;
//! ir.edit(|root, edit| {
//!     let target = Target::around(root, Options::default());
//!     let patterns = arith_patterns(&target).merge(func_patterns());
//!     Conversion::new(target.type_rules()).patterns(patterns).apply(root, edit)
//! })?;
//! assert!(ir.to_string().contains("spirv.IAdd %arg0, %arg0 : i32"));
//! # Ok::<(), Error>(())
//! ```

mod abi;
mod access;
mod arith;
mod casts;
mod constants;
mod division;
mod driver;
mod emit;
mod functions;
mod gpu;
mod images;
mod index;
mod kernels;
mod layout;
mod matrices;
mod memref;
mod narrow;
mod passes;
mod scf;
mod storage;
mod subgroups;
mod target;
mod types;
mod update_vce;
mod vector;

use dialect_runtime::PassRegistry;

pub use self::abi::LowerAbiAttrs;
pub use self::arith::arith_patterns;
pub use self::functions::{cf_patterns, func_patterns};
pub use self::gpu::gpu_patterns;
pub use self::index::index_patterns;
pub use self::kernels::{AttachTarget, ConvertGpuToSpirv};
pub use self::memref::memref_patterns;
pub use self::passes::{
    ConvertArithToSpirv, ConvertCfToSpirv, ConvertFuncToSpirv, ConvertIndexToSpirv, ConvertMemrefToSpirv,
    ConvertScfToSpirv,
};
pub use self::scf::scf_patterns;
pub use self::storage::{ClientApi, MapMemRefStorageClass};
pub use self::target::{Options, Target};
pub use self::update_vce::UpdateVce;
pub use self::vector::vector_patterns;

pub(crate) fn register(passes: PassRegistry) -> PassRegistry {
    passes
        .add::<ConvertArithToSpirv>()
        .add::<AttachTarget>()
        .add::<ConvertCfToSpirv>()
        .add::<ConvertFuncToSpirv>()
        .add::<ConvertGpuToSpirv>()
        .add::<ConvertIndexToSpirv>()
        .add::<LowerAbiAttrs>()
        .add::<MapMemRefStorageClass>()
        .add::<ConvertMemrefToSpirv>()
        .add::<ConvertScfToSpirv>()
        .add::<UpdateVce>()
}
