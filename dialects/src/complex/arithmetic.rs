//! Functions of complex numbers, and comparisons.

use dialect_runtime::families::family;
use dialect_runtime::prelude::*;

use super::ComplexFloat;
use crate::arith::FastMathFlags;

family! {
    /// ```mlir
    /// %c = complex.{name} %a, %b : complex<f32>
    /// ```
    #[op(
        format = "$lhs , $rhs (`fastmath` `` $fastmath^)? attr-dict : type($result)",
        traits(Pure, Elementwise)
    )]
    #[same_type]
    pub struct Binary {
        lhs: Operand<ComplexFloat>,
        rhs: Operand<ComplexFloat>,
        #[default]
        fastmath: FastMathFlags,
        result: Res<ComplexFloat>,
    }

    /// Adds two numbers.
    AddOp;
    /// Subtracts `rhs` from `lhs`.
    SubOp;
    /// Multiplies two numbers.
    MulOp;
    /// Divides `lhs` by `rhs`.
    DivOp;
    /// Raises `lhs` to the power `rhs`.
    PowOp;
    /// Extends the inverse tangent of `lhs / rhs` to complex numbers.
    Atan2Op = "atan2";
}

family! {
    /// ```mlir
    /// %w = complex.{name} %z : complex<f32>
    /// ```
    #[op(
        format = "$complex (`fastmath` `` $fastmath^)? attr-dict : type($complex)",
        traits(Pure, Elementwise)
    )]
    #[same_type]
    pub struct Unary {
        complex: Operand<ComplexFloat>,
        #[default]
        fastmath: FastMathFlags,
        result: Res<ComplexFloat>,
    }

    /// Negates both parts.
    NegOp;
    /// Negates the imaginary part.
    ConjOp;
    /// Scales a number to a magnitude of 1. Zero stays zero.
    SignOp;
    /// The square root whose real part is not negative.
    SqrtOp;
    /// One divided by the square root.
    RsqrtOp;
    /// Raises e to the operand.
    ExpOp;
    /// Raises e to the operand and subtracts 1, without losing precision near zero.
    Expm1Op = "expm1";
    /// The natural logarithm.
    LogOp;
    /// The natural logarithm of 1 plus the operand, without losing precision near zero.
    Log1pOp = "log1p";
    /// The sine.
    SinOp;
    /// The cosine.
    CosOp;
    /// The tangent.
    TanOp;
    /// The hyperbolic tangent.
    TanhOp;
}

/// Raises a number to a power that is a signed integer.
///
/// ```mlir
/// %w = complex.powi %z, %n : complex<f32>, i32
/// ```
#[op(
    format = "$lhs , $rhs (`fastmath` `` $fastmath^)? attr-dict : type($result) , type($rhs)",
    traits(Pure, Elementwise)
)]
#[same_type(lhs, result)]
pub struct PowiOp {
    lhs: Operand<ComplexFloat>,
    rhs: Operand<SignlessInteger>,
    fastmath: Option<FastMathFlags>,
    result: Res<ComplexFloat>,
}

family! {
    /// ```mlir
    /// %holds = complex.{name} %a, %b : complex<f32>
    /// ```
    #[op(format = "$lhs , $rhs attr-dict : type($lhs)", traits(Pure, Elementwise))]
    #[same_type(lhs, rhs)]
    pub struct Comparison {
        lhs: Operand<ComplexFloat>,
        rhs: Operand<ComplexFloat>,
        result: Res<I1>,
    }

    /// Whether two numbers agree in both parts.
    EqualOp = "eq";
    /// Whether two numbers differ in either part.
    NotEqualOp = "neq";
}
