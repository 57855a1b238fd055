//! Fifth-generation tensor cores, and the tensor memory that they work on.

mod memory;
mod mma;

pub use memory::*;
pub use mma::*;
