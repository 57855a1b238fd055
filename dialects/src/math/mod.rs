//! Mathematical functions, of scalars or of each element of a vector or tensor.

mod float;
mod fold;
mod integer;

use dialect_runtime::interfaces::{DialectSpeculation, Freely, Inlining, PureOps};
use dialect_runtime::prelude::*;
pub use float::*;
pub use integer::*;

dialect! {
    /// The `math` dialect.
    pub static MATH = "math" {
        ops: [
            AbsFOp, AbsIOp, AcosOp, AcoshOp, AsinOp, AsinhOp, Atan2Op, AtanOp, AtanhOp, CbrtOp, CeilOp,
            ClampFOp, CopySignOp, CosOp, CoshOp, CountLeadingZerosOp, CountTrailingZerosOp, CtPopOp, ErfOp,
            ErfcOp, Exp2Op, ExpM1Op, ExpOp, FPowIOp, FloorOp, FmaOp, IPowIOp, IsFiniteOp, IsInfOp, IsNaNOp,
            IsNormalOp, Log10Op, Log1pOp, Log2Op, LogOp, PowFOp, RoundEvenOp, RoundOp, RsqrtOp, SinOp,
            SincosOp, SinhOp, SqrtOp, TanOp, TanhOp, TruncOp,
        ],
        depends: [crate::arith::ARITH],
        constant: crate::arith::materialize,
        interfaces: [DialectSpeculation = PureOps, Inlining = Freely],
    }
}
