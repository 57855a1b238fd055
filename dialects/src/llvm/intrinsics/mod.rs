//! The ops that stand for LLVM's intrinsic functions: `llvm.intr.*`.

mod coroutines;
mod float;
mod hints;
mod integer;
mod memory;
mod predicated;
mod vector;

pub use coroutines::*;
pub use float::*;
pub use hints::*;
pub use integer::*;
pub use memory::*;
pub use predicated::*;
pub use vector::*;
