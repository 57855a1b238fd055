#![doc = include_str!("../README.md")]

#[cfg(feature = "llvm")]
pub mod llvm_ir;
#[cfg(feature = "spirv")]
pub mod spirv;
