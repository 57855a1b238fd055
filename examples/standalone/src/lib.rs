//! `fixed`: fixed-point arithmetic, as a dialect in a crate of its own.
//!
//! ```mlir
//! %half = fixed.constant 128 : <8>
//! %product = fixed.mul nearest %x, %half : <8>
//! ```

mod cost;
mod lower;
mod ops;

pub use cost::{Cost, ReportCost};
use dialect_runtime::prelude::*;
pub use lower::LowerFixed;
pub use ops::*;

dialect! {
    /// Fixed-point arithmetic.
    pub static FIXED = "fixed" {
        ops: [ConstantOp, AddOp, MulOp, FromIntOp, ToIntOp],
        types: [Number],
        attrs: [Rounding],
        depends: [dialects::arith::ARITH],
        attach: [Cost for dialects::arith::AddIOp],
        constant: ops::make_constant,
    }
}
