//! Arithmetic on floats.

use dialect_runtime::families::family;
use dialect_runtime::prelude::*;

use super::FastMathFlags;
use crate::common::FloatLike;

/// Flips the sign of a float.
///
/// ```mlir
/// %y = arith.negf %x : f32
/// ```
#[op(
    name = "negf",
    format = "$operand (`fastmath` `` $fastmath^)? attr-dict : type($result)",
    traits(Pure, Elementwise),
    fold
)]
#[same_type]
pub struct NegFOp {
    operand: Operand<FloatLike>,
    #[default]
    fastmath: FastMathFlags,
    result: Res<FloatLike>,
}

family! {
    /// ```mlir
    /// %r = arith.{name} %a, %b fastmath<nnan> : f32
    /// ```
    #[op(
        format = "$lhs , $rhs (`fastmath` `` $fastmath^)? attr-dict : type($result)",
        traits(Pure, Elementwise),
        fold
    )]
    #[compatible_types]
    #[same_type(lhs, result)]
    pub struct Binary {
        lhs: Operand<FloatLike>,
        rhs: Operand<FloatLike>,
        #[default]
        fastmath: FastMathFlags,
        result: Res<FloatLike>,
    }

    /// Adds two floats.
    AddFOp = "addf", traits(Commutative);
    /// Subtracts `rhs` from `lhs`.
    SubFOp = "subf";
    /// Multiplies two floats.
    MulFOp = "mulf", traits(Commutative);
    /// Divides `lhs` by `rhs`.
    DivFOp = "divf";
    /// The remainder of a division, which has the sign of `lhs`.
    RemFOp = "remf";
    /// The greater of two floats, or a NaN if either is one.
    MaximumFOp = "maximumf", traits(Commutative);
    /// The lesser of two floats, or a NaN if either is one.
    MinimumFOp = "minimumf", traits(Commutative);
    /// The greater of two floats. A NaN loses to a number.
    MaxNumFOp = "maxnumf", traits(Commutative);
    /// The lesser of two floats. A NaN loses to a number.
    MinNumFOp = "minnumf", traits(Commutative);
}
