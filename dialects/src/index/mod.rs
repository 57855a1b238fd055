//! Arithmetic on `index`, whose width the target decides.

mod arithmetic;
mod semantics;
mod simplify;
mod values;

pub use arithmetic::*;
use dialect_runtime::interfaces::{DialectSpeculation, Freely, Inlining};
use dialect_runtime::prelude::*;
use dialect_runtime::rewrite::Canonical;
pub use values::*;

dialect! {
    /// The `index` dialect.
    pub static INDEX = "index" {
        ops: [
            AddOp, SubOp, MulOp, DivSOp, DivUOp, CeilDivSOp, CeilDivUOp, FloorDivSOp, RemSOp, RemUOp,
            MaxSOp, MaxUOp, MinSOp, MinUOp, ShlOp, ShrSOp, ShrUOp, AndOp, OrOp, XOrOp, CmpOp,
            CastSOp, CastUOp, SizeOfOp, ConstantOp, BoolConstantOp,
        ],
        attrs: [CmpPredicate],
        constant: values::build_constant,
        interfaces: [DialectSpeculation = semantics::SPECULATION, Inlining = Freely, Canonical = simplify::patterns],
    }
}
