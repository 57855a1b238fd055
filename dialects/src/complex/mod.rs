//! The `complex` dialect: arithmetic on values of the builtin type `complex<T>`.

mod arithmetic;
mod constant;
mod parts;

pub use arithmetic::*;
pub use constant::{ConstantOp, NumberAttr};
use dialect_runtime::interfaces::{DialectSpeculation, Freely, Inlining, PureOps};
use dialect_runtime::prelude::*;
pub use parts::*;

/// A complex number whose parts are floats.
type ComplexFloat = ComplexOf<FloatType<'static>>;

dialect! {
    /// The `complex` dialect.
    pub static COMPLEX = "complex" {
        ops: [
            AbsOp, AddOp, AngleOp, Atan2Op, BitcastOp, ConjOp, ConstantOp, CosOp, CreateOp, DivOp, EqualOp,
            ExpOp, Expm1Op, ImOp, Log1pOp, LogOp, MulOp, NegOp, NotEqualOp, PowOp, PowiOp, ReOp, RsqrtOp,
            SignOp, SinOp, SqrtOp, SubOp, TanOp, TanhOp,
        ],
        attrs: [NumberAttr],
        depends: [crate::arith::ARITH],
        constant: constant::materialize,
        interfaces: [DialectSpeculation = PureOps, Inlining = Freely],
    }
}
