#![doc = include_str!("../README.md")]

use dialect_runtime::PassRegistry;

#[cfg(feature = "cf")]
pub mod cf;
#[cfg(any(feature = "nvvm", feature = "rocdl"))]
mod device;
#[cfg(any(feature = "memref", feature = "scf"))]
mod folding;
#[cfg(feature = "gpu")]
pub mod gpu;
#[cfg(any(feature = "cf", feature = "memref", feature = "scf"))]
mod indices;
#[cfg(feature = "llvm")]
pub mod llvm;
#[cfg(feature = "memref")]
pub mod memref;
#[cfg(feature = "nvvm")]
pub mod nvvm;
#[cfg(feature = "omp")]
pub mod omp;
#[cfg(feature = "rocdl")]
pub mod rocdl;
#[cfg(feature = "scf")]
pub mod scf;
#[cfg(feature = "spirv")]
pub mod spirv;

/// Adds the passes of each destination whose Cargo feature is on.
pub fn register(passes: PassRegistry) -> PassRegistry {
    #[cfg(feature = "cf")]
    let passes = cf::register(passes);
    #[cfg(feature = "gpu")]
    let passes = gpu::register(passes);
    #[cfg(feature = "llvm")]
    let passes = llvm::register(passes);
    #[cfg(feature = "memref")]
    let passes = memref::register(passes);
    #[cfg(feature = "nvvm")]
    let passes = nvvm::register(passes);
    #[cfg(feature = "omp")]
    let passes = omp::register(passes);
    #[cfg(feature = "rocdl")]
    let passes = rocdl::register(passes);
    #[cfg(feature = "scf")]
    let passes = scf::register(passes);
    #[cfg(feature = "spirv")]
    let passes = spirv::register(passes);
    passes
}
