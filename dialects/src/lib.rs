#![doc = include_str!("../README.md")]

use dialect_runtime::Dialect;

#[cfg(feature = "acc")]
pub mod acc;
#[cfg(feature = "affine")]
pub mod affine;
#[cfg(feature = "arith")]
pub mod arith;
#[cfg(feature = "bufferization")]
pub mod bufferization;
#[cfg(feature = "cf")]
pub mod cf;
pub mod common;
#[cfg(feature = "complex")]
pub mod complex;
#[cfg(feature = "dlti")]
pub mod dlti;
#[cfg(feature = "func")]
pub mod func;
#[cfg(feature = "gpu")]
pub mod gpu;
#[cfg(feature = "index")]
pub mod index;
#[cfg(feature = "linalg")]
pub mod linalg;
#[cfg(feature = "llvm")]
pub mod llvm;
#[cfg(feature = "math")]
pub mod math;
#[cfg(feature = "memref")]
pub mod memref;
#[cfg(feature = "nvvm")]
pub mod nvvm;
#[cfg(feature = "omp")]
pub mod omp;
pub mod passes;
#[cfg(feature = "rocdl")]
pub mod rocdl;
#[cfg(feature = "scf")]
pub mod scf;
#[cfg(feature = "spirv")]
pub mod spirv;
#[cfg(feature = "tensor")]
pub mod tensor;
#[cfg(feature = "ub")]
pub mod ub;
#[cfg(feature = "vector")]
pub mod vector;

/// Every dialect whose Cargo feature is on.
pub fn all() -> impl Iterator<Item = &'static Dialect> {
    static ALL: &[&Dialect] = &[
        #[cfg(feature = "acc")]
        &acc::ACC,
        #[cfg(feature = "affine")]
        &affine::AFFINE,
        #[cfg(feature = "arith")]
        &arith::ARITH,
        #[cfg(feature = "bufferization")]
        &bufferization::BUFFERIZATION,
        #[cfg(feature = "cf")]
        &cf::CF,
        #[cfg(feature = "complex")]
        &complex::COMPLEX,
        #[cfg(feature = "dlti")]
        &dlti::DLTI,
        #[cfg(feature = "func")]
        &func::FUNC,
        #[cfg(feature = "gpu")]
        &gpu::GPU,
        #[cfg(feature = "index")]
        &index::INDEX,
        #[cfg(feature = "linalg")]
        &linalg::LINALG,
        #[cfg(feature = "llvm")]
        &llvm::LLVM,
        #[cfg(feature = "math")]
        &math::MATH,
        #[cfg(feature = "memref")]
        &memref::MEMREF,
        #[cfg(feature = "nvvm")]
        &nvvm::NVVM,
        #[cfg(feature = "omp")]
        &omp::OMP,
        #[cfg(feature = "rocdl")]
        &rocdl::ROCDL,
        #[cfg(feature = "scf")]
        &scf::SCF,
        #[cfg(feature = "spirv")]
        &spirv::SPIRV,
        #[cfg(feature = "tensor")]
        &tensor::TENSOR,
        #[cfg(feature = "ub")]
        &ub::UB,
        #[cfg(feature = "vector")]
        &vector::VECTOR,
    ];
    ALL.iter().copied()
}
