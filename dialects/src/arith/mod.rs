//! Arithmetic on integers and floats, and on vectors and tensors of them.

mod casts;
mod comparisons;
mod constant;
mod enums;
mod floats;
mod integers;
mod semantics;
mod simplify;

pub use casts::*;
pub use comparisons::*;
pub use constant::*;
use dialect_runtime::interfaces::{DialectSpeculation, Freely, Inlining};
use dialect_runtime::prelude::*;
use dialect_runtime::rewrite::Canonical;
pub use enums::*;
pub use floats::*;
pub use integers::*;
#[cfg(feature = "math")]
pub(crate) use simplify::elementwise;

dialect! {
    /// The `arith` dialect.
    pub static ARITH = "arith" {
        ops: [
            AddFOp, AddIOp, AddUIExtendedOp, AndIOp, BitcastOp, CeilDivSIOp, CeilDivUIOp, CmpFOp, CmpIOp,
            ConstantOp, DivFOp, DivSIOp, DivUIOp, ExtFOp, ExtSIOp, ExtUIOp, FloorDivSIOp, FPToSIOp, FPToUIOp,
            IndexCastOp, IndexCastUIOp, MaximumFOp, MaxNumFOp, MaxSIOp, MaxUIOp, MinimumFOp, MinNumFOp,
            MinSIOp, MinUIOp, MulFOp, MulIOp, MulSIExtendedOp, MulUIExtendedOp, NegFOp, OrIOp, RemFOp,
            RemSIOp, RemUIOp, ScalingExtFOp, ScalingTruncFOp, SelectOp, ShLIOp, ShRSIOp, ShRUIOp, SIToFPOp,
            SubFOp, SubIOp, TruncFOp, TruncIOp, UIToFPOp, XOrIOp,
        ],
        attrs: [FastMathFlags, IntegerOverflowFlags],
        enums: [AtomicRMWKind, CmpFPredicate, CmpIPredicate, RoundingMode],
        depends: [crate::ub::UB],
        constant: constant::materialize,
        interfaces: [DialectSpeculation = semantics::SPECULATION, Inlining = Freely, Canonical = simplify::patterns],
    }
}
