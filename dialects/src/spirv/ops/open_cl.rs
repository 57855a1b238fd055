//! The extended instruction set `OpenCL.std`.

use dialect_runtime::families::family;
use dialect_runtime::prelude::*;

use crate::spirv::*;

family! {
    /// ```mlir
    /// %y = spirv.{name} %x : {EXAMPLE}
    /// ```
    #[op(format = "$operand : type($operand) attr-dict", traits(Pure), interfaces(Instruction))]
    #[same_type]
    pub struct Function<T = Lanes<Float>, EXAMPLE = "f32"> {
        operand: Operand<T>,
        result: Res<T>,
    }

    /// The arc cosine.
    CLAcosOp = "CL.acos";
    /// The inverse hyperbolic cosine.
    CLAcoshOp = "CL.acosh";
    /// The arc sine.
    CLAsinOp = "CL.asin";
    /// The inverse hyperbolic sine.
    CLAsinhOp = "CL.asinh";
    /// The arc tangent.
    CLAtanOp = "CL.atan";
    /// The inverse hyperbolic tangent.
    CLAtanhOp = "CL.atanh";
    /// Rounds up.
    CLCeilOp = "CL.ceil";
    /// The cosine of an angle in radians.
    CLCosOp = "CL.cos";
    /// The hyperbolic cosine.
    CLCoshOp = "CL.cosh";
    /// The error function.
    CLErfOp = "CL.erf";
    /// Raises e to a power.
    CLExpOp = "CL.exp";
    /// The magnitude of a float.
    CLFAbsOp = "CL.fabs";
    /// Rounds down.
    CLFloorOp = "CL.floor";
    /// The natural logarithm.
    CLLogOp = "CL.log";
    /// Rounds to the nearest whole number, and a tie to the even one.
    CLRintOp = "CL.rint";
    /// Rounds to the nearest whole number.
    CLRoundOp = "CL.round";
    /// One over the square root.
    CLRsqrtOp = "CL.rsqrt";
    /// The sine of an angle in radians.
    CLSinOp = "CL.sin";
    /// The hyperbolic sine.
    CLSinhOp = "CL.sinh";
    /// The square root.
    CLSqrtOp = "CL.sqrt";
    /// The tangent of an angle in radians.
    CLTanOp = "CL.tan";
    /// The hyperbolic tangent.
    CLTanhOp = "CL.tanh";
    /// The magnitude of a signed integer.
    CLSAbsOp<Lanes<Integer>, "i32"> = "CL.s_abs";
}

family! {
    /// ```mlir
    /// %r = spirv.{name} %a, %b : {EXAMPLE}
    /// ```
    #[op(format = "operands attr-dict : type($result)", traits(Pure), interfaces(Instruction))]
    #[same_type]
    pub struct Binary<T = Lanes<Float>, EXAMPLE = "f32"> {
        lhs: Operand<T>,
        rhs: Operand<T>,
        result: Res<T>,
    }

    /// The angle of the point whose y is `lhs` and whose x is `rhs`.
    CLAtan2Op = "CL.atan2";
    /// The greater of two floats.
    CLFMaxOp = "CL.fmax";
    /// The lesser of two floats.
    CLFMinOp = "CL.fmin";
    /// Raises `lhs` to the power `rhs`.
    CLPowOp = "CL.pow";
    /// The greater of two signed integers.
    CLSMaxOp<Lanes<Integer>, "i32"> = "CL.s_max";
    /// The lesser of two signed integers.
    CLSMinOp<Lanes<Integer>, "i32"> = "CL.s_min";
    /// The greater of two unsigned integers.
    CLUMaxOp<Lanes<Integer>, "i32"> = "CL.u_max";
    /// The lesser of two unsigned integers.
    CLUMinOp<Lanes<Integer>, "i32"> = "CL.u_min";
}

family! {
    /// ```mlir
    /// %r = spirv.{name} %a, %b, %c : f32
    /// ```
    #[op(format = "operands attr-dict : type($result)", traits(Pure), interfaces(Instruction))]
    #[same_type]
    pub struct Ternary {
        x: Operand<Lanes<Float>>,
        y: Operand<Lanes<Float>>,
        z: Operand<Lanes<Float>>,
        result: Res<Lanes<Float>>,
    }

    /// `x * y + z`, as one operation.
    CLFmaOp = "CL.fma";
    /// The point at the fraction `z` of the way from `x` to `y`.
    CLMixOp = "CL.mix";
}

/// Writes formatted text, and gives 0 if that worked.
///
/// ```mlir
/// %status = spirv.CL.printf %format %n : !spirv.ptr<i8, UniformConstant>, i32 -> i32
/// ```
#[op(
    name = "CL.printf",
    format = "$format ($arguments^)? attr-dict : type($format) (, type($arguments)^)? -> type($result)",
    interfaces(Instruction)
)]
pub struct CLPrintfOp {
    format: Operand<Pointer>,
    arguments: Vec<Operand<SpirvType>>,
    result: Res<Integer>,
}
