//! Intrinsics on floats, or on each float in a vector.

use dialect_runtime::families::family;
use dialect_runtime::prelude::*;

use crate::llvm::shorthand::*;
use crate::llvm::*;

family! {
    #[op(format = "`(` operands `)` attr-dict : functional-type(operands, results)", traits(Pure))]
    #[same_type]
    pub struct Unary {
        input: Operand<Floats>,
        fastmath: Clause<Fastmath>,
        res: Res<LlvmType>,
    }

    /// The absolute value.
    FAbsOp = "intr.fabs";
    /// The square root.
    SqrtOp = "intr.sqrt";
    /// e to the power of the operand.
    ExpOp = "intr.exp";
    /// 2 to the power of the operand.
    Exp2Op = "intr.exp2";
    /// 10 to the power of the operand.
    Exp10Op = "intr.exp10";
    /// The natural logarithm.
    LogOp = "intr.log";
    /// The logarithm to base 2.
    Log2Op = "intr.log2";
    /// The logarithm to base 10.
    Log10Op = "intr.log10";
    /// Rounds up to a whole number.
    FCeilOp = "intr.ceil";
    /// Rounds down to a whole number.
    FFloorOp = "intr.floor";
    /// Rounds toward zero to a whole number.
    FTruncOp = "intr.trunc";
    /// Rounds to the nearest whole number, with ties away from zero.
    RoundOp = "intr.round";
    /// Rounds to the nearest whole number, with ties to the even one.
    RoundEvenOp = "intr.roundeven";
    /// Rounds to a whole number in the current mode, and may signal that this is inexact.
    RintOp = "intr.rint";
    /// Rounds to a whole number in the current mode, silently.
    NearbyintOp = "intr.nearbyint";
    /// The sine.
    SinOp = "intr.sin";
    /// The cosine.
    CosOp = "intr.cos";
    /// The tangent.
    TanOp = "intr.tan";
    /// The inverse sine.
    ASinOp = "intr.asin";
    /// The inverse cosine.
    ACosOp = "intr.acos";
    /// The inverse tangent.
    ATanOp = "intr.atan";
    /// The hyperbolic sine.
    SinhOp = "intr.sinh";
    /// The hyperbolic cosine.
    CoshOp = "intr.cosh";
    /// The hyperbolic tangent.
    TanhOp = "intr.tanh";
}

family! {
    #[op(format = "`(` operands `)` attr-dict : functional-type(operands, results)", traits(Pure))]
    #[same_type]
    pub struct Binary {
        a: Operand<Floats>,
        b: Operand<Floats>,
        fastmath: Clause<Fastmath>,
        res: Res<LlvmType>,
    }

    /// The magnitude of `a` with the sign of `b`.
    CopySignOp = "intr.copysign";
    /// `a` to the power of `b`.
    PowOp = "intr.pow";
    /// The angle of the point whose y is `a` and whose x is `b`.
    ATan2Op = "intr.atan2";
    /// The greater operand, passing over a NaN.
    MaxNumOp = "intr.maxnum";
    /// The lesser operand, passing over a NaN.
    MinNumOp = "intr.minnum";
    /// The greater operand, or NaN if either is one.
    MaximumOp = "intr.maximum";
    /// The lesser operand, or NaN if either is one.
    MinimumOp = "intr.minimum";
}

family! {
    #[op(format = "`(` operands `)` attr-dict : functional-type(operands, results)", traits(Pure))]
    #[same_type]
    pub struct Ternary {
        a: Operand<Floats>,
        b: Operand<Floats>,
        c: Operand<Floats>,
        fastmath: Clause<Fastmath>,
        res: Res<LlvmType>,
    }

    /// `a * b + c`, rounded once.
    FMAOp = "intr.fma";
    /// `a * b + c`, rounded once or twice, whichever is faster.
    FMulAddOp = "intr.fmuladd";
}

family! {
    #[op(format = "`(` operands `)` attr-dict : functional-type(operands, results)", traits(Pure))]
    pub struct Scaling {
        val: Operand<Floats>,
        power: Operand<SignlessInteger>,
        fastmath: Clause<Fastmath>,
        res: Res<LlvmType>,
    }

    /// Multiplies by a power of two.
    LoadExpOp = "intr.ldexp";
    /// Raises to an integer power.
    PowIOp = "intr.powi";
}

/// Splits a float into a fraction and a power of two.
#[op(
    name = "intr.frexp",
    format = "`(` operands `)` attr-dict : functional-type(operands, results)",
    traits(Pure)
)]
pub struct FractionExpOp {
    val: Operand<Floats>,
    fastmath: Clause<Fastmath>,
    res: Res<LlvmType>,
}

/// The sine and the cosine, in a struct.
#[op(
    name = "intr.sincos",
    format = "`(` operands `)` attr-dict : functional-type(operands, results)",
    traits(Pure),
    verify
)]
pub struct SincosOp {
    val: Operand<Floats>,
    fastmath: Clause<Fastmath>,
    res: Res<LlvmType>,
}

impl SincosOp<'_> {
    fn verify(self) -> Result<()> {
        let (operand, result) = (self.val().ty(), self.res().ty());
        let members = result.cast::<StructType>().and_then(|pair| pair.members().exactly());
        ensure!(members == Some([operand; 2]), "expected a struct of two `{operand}`, found `{result}`");
        Ok(())
    }
}

family! {
    #[op(format = "`(` operands `)` attr-dict : functional-type(operands, results)", traits(Pure))]
    pub struct Rounding {
        val: Operand<Floats>,
        res: Res<LlvmType>,
    }

    /// The nearest `long`, with ties away from zero.
    LroundOp = "intr.lround";
    /// Rounds to a `long` in the current mode.
    LrintOp = "intr.lrint";
    /// Rounds to a `long long` in the current mode.
    LlrintOp = "intr.llrint";
}

/// The nearest `long long`, with ties away from zero.
#[op(
    name = "intr.llround",
    format = "`(` operands `)` attr-dict : functional-type(operands, results)",
    traits(Pure)
)]
pub struct LlroundOp {
    val: Operand<AnyFloat>,
    res: Res<LlvmType>,
}

/// Whether a float is in one of the classes that the mask `bit` selects.
#[op(name = "intr.is.fpclass", traits(Pure))]
pub struct IsFPClassOp {
    input: Operand<Floats>,
    bit: i32,
    res: Res<LlvmType>,
}

/// A rounding mode that an op can ask for.
#[constraint(expected = "a rounding mode other than `invalid`")]
pub fn ValidRoundingMode(mode: RoundingMode) -> bool {
    mode != RoundingMode::Invalid
}

family! {
    #[op(format = "$arg $roundingmode $exceptions attr-dict : type($arg) `to` type($res)", traits(Pure))]
    pub struct ConstrainedCast {
        arg: Operand<LlvmType>,
        roundingmode: ValidRoundingMode,
        #[name = "fpExceptionBehavior"]
        exceptions: FPExceptionBehavior,
        res: Res<LlvmType>,
    }

    /// Converts an unsigned integer to a float, in a given floating-point environment.
    ConstrainedUIToFPOp = "intr.experimental.constrained.uitofp";
    /// Converts a signed integer to a float, in a given floating-point environment.
    ConstrainedSIToFPOp = "intr.experimental.constrained.sitofp";
    /// Narrows a float, in a given floating-point environment.
    ConstrainedFPTruncOp = "intr.experimental.constrained.fptrunc";
}

/// Widens a float, in a given floating-point environment.
#[op(
    name = "intr.experimental.constrained.fpext",
    format = "$arg $exceptions attr-dict : type($arg) `to` type($res)",
    traits(Pure)
)]
pub struct ConstrainedFPExtOp {
    arg: Operand<LlvmType>,
    #[name = "fpExceptionBehavior"]
    exceptions: FPExceptionBehavior,
    res: Res<LlvmType>,
}
