//! Enums. Each case has the value that the binary format gives it.

mod capability;
mod decoration;
mod execution;
mod image;
mod matrix;
mod memory;
mod opcode;
mod target;

pub use capability::*;
pub use decoration::*;
pub use execution::*;
pub use image::*;
pub use matrix::*;
pub use memory::*;
pub use opcode::*;
pub use target::*;
