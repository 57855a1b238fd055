//! Functions of floating-point numbers.

use dialect_runtime::prelude::*;

use crate::arith::FastMathFlags;
use crate::common::{BoolLike, FloatLike, IntegerOrIndexLike, bool_like};

/// Ops whose operands and result have one type.
macro_rules! functions {
    ($operands:tt $syntax:literal; $($(#[$doc:meta])* $op:ident = $name:literal;)*) => {
        $(functions!(@one $(#[$doc])* $op $name $operands $syntax);)*
    };
    (@one $(#[$doc:meta])* $op:ident $name:literal ($($operand:ident),*) $syntax:literal) => {
        $(#[$doc])*
        #[op(
            name = $name,
            format = [$syntax, "(`fastmath` `` $fastmath^)? attr-dict : type($result)"],
            traits(Pure, Elementwise)
        )]
        #[same_type]
        pub struct $op {
            $($operand: Operand<FloatLike>,)*
            #[default]
            fastmath: FastMathFlags,
            result: Res<FloatLike>,
        }
    };
}

functions! {
    (operand) "$operand";
    /// The magnitude.
    AbsFOp = "absf";
    /// The inverse cosine.
    AcosOp = "acos";
    /// The inverse hyperbolic cosine.
    AcoshOp = "acosh";
    /// The inverse sine.
    AsinOp = "asin";
    /// The inverse hyperbolic sine.
    AsinhOp = "asinh";
    /// The inverse tangent.
    AtanOp = "atan";
    /// The inverse hyperbolic tangent.
    AtanhOp = "atanh";
    /// The cube root.
    CbrtOp = "cbrt";
    /// Rounds up to a whole number.
    CeilOp = "ceil";
    /// The cosine.
    CosOp = "cos";
    /// The hyperbolic cosine.
    CoshOp = "cosh";
    /// The error function.
    ErfOp = "erf";
    /// One less the error function.
    ErfcOp = "erfc";
    /// Raises e to the operand.
    ExpOp = "exp";
    /// Raises 2 to the operand.
    Exp2Op = "exp2";
    /// `exp(x) - 1`, without losing precision near zero.
    ExpM1Op = "expm1";
    /// Rounds down to a whole number.
    FloorOp = "floor";
    /// The natural logarithm.
    LogOp = "log";
    /// The logarithm to base 10.
    Log10Op = "log10";
    /// `log(1 + x)`, without losing precision near zero.
    Log1pOp = "log1p";
    /// The logarithm to base 2.
    Log2Op = "log2";
    /// Rounds to the nearest whole number, and a tie away from zero.
    RoundOp = "round";
    /// Rounds to the nearest whole number, and a tie to the even one.
    RoundEvenOp = "roundeven";
    /// One over the square root.
    RsqrtOp = "rsqrt";
    /// The sine.
    SinOp = "sin";
    /// The hyperbolic sine.
    SinhOp = "sinh";
    /// The square root.
    SqrtOp = "sqrt";
    /// The tangent.
    TanOp = "tan";
    /// The hyperbolic tangent.
    TanhOp = "tanh";
    /// Rounds towards zero to a whole number.
    TruncOp = "trunc";
}

functions! {
    (lhs, rhs) "$lhs , $rhs";
    /// The angle of the point whose y is `lhs` and whose x is `rhs`.
    Atan2Op = "atan2";
    /// The magnitude of `lhs` with the sign of `rhs`.
    CopySignOp = "copysign";
    /// Raises `lhs` to `rhs`.
    PowFOp = "powf";
}

functions! {
    (a, b, c) "$a , $b , $c";
    /// `a * b + c`, rounded once.
    FmaOp = "fma";
}

functions! {
    (value, min, max) "$value `to` ` ` [ $min , $max ]";
    /// The number between `min` and `max` that is nearest to `value`.
    ClampFOp = "clampf";
}

/// The sine and the cosine of one angle.
#[op(format = "$operand (`fastmath` `` $fastmath^)? attr-dict : type($operand)", traits(Pure, Elementwise))]
#[same_type]
pub struct SincosOp {
    operand: Operand<FloatLike>,
    #[default]
    fastmath: FastMathFlags,
    sin: Res<FloatLike>,
    cos: Res<FloatLike>,
}

/// Raises a float to a signed integer.
#[op(
    name = "fpowi",
    format = "$lhs , $rhs (`fastmath` `` $fastmath^)? attr-dict : type($lhs) , type($rhs)",
    traits(Pure, Elementwise)
)]
#[same_shape]
#[same_type(lhs, result)]
pub struct FPowIOp {
    lhs: Operand<FloatLike>,
    rhs: Operand<IntegerOrIndexLike>,
    #[default]
    fastmath: FastMathFlags,
    result: Res<FloatLike>,
}

macro_rules! classifications {
    ($($(#[$doc:meta])* $op:ident = $name:literal;)*) => {$(
        $(#[$doc])*
        #[op(name = $name, format = "$operand attr-dict : type($operand)", traits(Pure, Elementwise))]
        #[derived_type(result = bool_like(operand))]
        pub struct $op {
            operand: Operand<FloatLike>,
            #[default]
            fastmath: FastMathFlags,
            result: Res<BoolLike>,
        }
    )*};
}

classifications! {
    /// Whether a number is neither infinite nor NaN.
    IsFiniteOp = "isfinite";
    /// Whether a number is infinite.
    IsInfOp = "isinf";
    /// Whether a number is NaN.
    IsNaNOp = "isnan";
    /// Whether a number is finite, and neither zero nor subnormal.
    IsNormalOp = "isnormal";
}
