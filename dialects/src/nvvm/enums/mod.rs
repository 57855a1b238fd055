//! The enums. Their names and symbols are those that MLIR's Python bindings use.

mod matrix;
mod memory;
mod tcgen05;
mod thread;

pub use matrix::*;
pub use memory::*;
pub use tcgen05::*;
pub use thread::*;
