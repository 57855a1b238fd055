//! Functions of floating-point numbers.

use dialect_runtime::families::family;
use dialect_runtime::prelude::*;

use crate::arith::FastMathFlags;
use crate::common::{BoolLike, FloatLike, IntegerOrIndexLike, bool_like};

family! {
    /// ```mlir
    /// %y = math.{name} %x : f32
    /// ```
    #[op(
        format = "$operand (`fastmath` `` $fastmath^)? attr-dict : type($result)",
        traits(Pure, Elementwise)
    )]
    #[same_type]
    pub struct Unary {
        operand: Operand<FloatLike>,
        #[default]
        fastmath: FastMathFlags,
        result: Res<FloatLike>,
    }

    /// The magnitude.
    AbsFOp = "absf", fold;
    /// The inverse cosine.
    AcosOp = "acos", fold;
    /// The inverse hyperbolic cosine.
    AcoshOp = "acosh", fold;
    /// The inverse sine.
    AsinOp = "asin", fold;
    /// The inverse hyperbolic sine.
    AsinhOp = "asinh", fold;
    /// The inverse tangent.
    AtanOp = "atan", fold;
    /// The inverse hyperbolic tangent.
    AtanhOp = "atanh", fold;
    /// The cube root.
    CbrtOp = "cbrt";
    /// Rounds up to a whole number.
    CeilOp = "ceil", fold;
    /// The cosine.
    CosOp = "cos", fold;
    /// The hyperbolic cosine.
    CoshOp = "cosh", fold;
    /// The error function.
    ErfOp = "erf", fold;
    /// One less the error function.
    ErfcOp = "erfc", fold;
    /// Raises e to the operand.
    ExpOp = "exp", fold;
    /// Raises 2 to the operand.
    Exp2Op = "exp2", fold;
    /// `exp(x) - 1`, without losing precision near zero.
    ExpM1Op = "expm1", fold;
    /// Rounds down to a whole number.
    FloorOp = "floor", fold;
    /// The natural logarithm.
    LogOp = "log", fold;
    /// The logarithm to base 10.
    Log10Op = "log10", fold;
    /// `log(1 + x)`, without losing precision near zero.
    Log1pOp = "log1p", fold;
    /// The logarithm to base 2.
    Log2Op = "log2", fold;
    /// Rounds to the nearest whole number, and a tie away from zero.
    RoundOp = "round", fold;
    /// Rounds to the nearest whole number, and a tie to the even one.
    RoundEvenOp = "roundeven", fold;
    /// One over the square root.
    RsqrtOp = "rsqrt";
    /// The sine.
    SinOp = "sin", fold;
    /// The hyperbolic sine.
    SinhOp = "sinh", fold;
    /// The square root.
    SqrtOp = "sqrt", fold;
    /// The tangent.
    TanOp = "tan", fold;
    /// The hyperbolic tangent.
    TanhOp = "tanh", fold;
    /// Rounds towards zero to a whole number.
    TruncOp = "trunc", fold;
}

family! {
    /// ```mlir
    /// %r = math.{name} %a, %b : f32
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

    /// The angle of the point whose y is `lhs` and whose x is `rhs`.
    Atan2Op = "atan2";
    /// The magnitude of `lhs` with the sign of `rhs`.
    CopySignOp = "copysign";
    /// Raises `lhs` to `rhs`.
    PowFOp = "powf";
}

/// `a * b + c`, rounded once.
///
/// ```mlir
/// %r = math.fma %a, %b, %c : f32
/// ```
#[op(
    format = "$a , $b , $c (`fastmath` `` $fastmath^)? attr-dict : type($result)",
    traits(Pure, Elementwise)
)]
#[compatible_types]
#[same_type(a, result)]
pub struct FmaOp {
    a: Operand<FloatLike>,
    b: Operand<FloatLike>,
    c: Operand<FloatLike>,
    #[default]
    fastmath: FastMathFlags,
    result: Res<FloatLike>,
}

/// The number between `min` and `max` that is nearest to `value`.
///
/// ```mlir
/// %r = math.clampf %x to [%min, %max] : f32
/// ```
#[op(
    name = "clampf",
    format = "$value `to` ` ` [ $min , $max ] (`fastmath` `` $fastmath^)? attr-dict : type($result)",
    traits(Pure, Elementwise)
)]
#[compatible_types]
#[same_type(value, result)]
pub struct ClampFOp {
    value: Operand<FloatLike>,
    min: Operand<FloatLike>,
    max: Operand<FloatLike>,
    #[default]
    fastmath: FastMathFlags,
    result: Res<FloatLike>,
}

/// The sine and the cosine of one angle.
///
/// ```mlir
/// %sin, %cos = math.sincos %angle : f32
/// ```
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
///
/// ```mlir
/// %y = math.fpowi %x, %n : f32, i32
/// ```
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

family! {
    /// ```mlir
    /// %holds = math.{name} %x : f32
    /// ```
    #[op(format = "$operand attr-dict : type($operand)", traits(Pure, Elementwise), fold)]
    #[derived_type(result = bool_like(operand))]
    pub struct Classification {
        operand: Operand<FloatLike>,
        #[default]
        fastmath: FastMathFlags,
        result: Res<BoolLike>,
    }

    /// Whether a number is neither infinite nor NaN.
    IsFiniteOp = "isfinite";
    /// Whether a number is infinite.
    IsInfOp = "isinf";
    /// Whether a number is NaN.
    IsNaNOp = "isnan";
    /// Whether a number is finite, and neither zero nor subnormal.
    IsNormalOp = "isnormal";
}
