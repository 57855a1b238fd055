//! The extended instruction set `GLSL.std.450`.

use dialect_runtime::families::family;
use dialect_runtime::prelude::*;

use crate::spirv::*;

type HalfOrSingle = AnyOf<(F16, F32)>;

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

    /// Rounds up.
    GLCeilOp = "GL.Ceil";
    /// The magnitude of a float.
    GLFAbsOp = "GL.FAbs";
    /// Rounds down.
    GLFloorOp = "GL.Floor";
    /// What is left of a float above its floor.
    GLFractOp = "GL.Fract";
    /// -1, 0 or 1, by the sign of a float.
    GLFSignOp = "GL.FSign";
    /// One over the square root.
    GLInverseSqrtOp = "GL.InverseSqrt";
    /// The vector of length 1 in the same direction.
    GLNormalizeOp = "GL.Normalize";
    /// Rounds to the nearest whole number.
    GLRoundOp = "GL.Round";
    /// Rounds to the nearest whole number, and a tie to the even one.
    GLRoundEvenOp = "GL.RoundEven";
    /// The square root.
    GLSqrtOp = "GL.Sqrt";
    /// The arc cosine.
    GLAcosOp<Lanes<HalfOrSingle>> = "GL.Acos";
    /// The inverse hyperbolic cosine.
    GLAcoshOp<Lanes<HalfOrSingle>> = "GL.Acosh";
    /// The arc sine.
    GLAsinOp<Lanes<HalfOrSingle>> = "GL.Asin";
    /// The inverse hyperbolic sine.
    GLAsinhOp<Lanes<HalfOrSingle>> = "GL.Asinh";
    /// The arc tangent.
    GLAtanOp<Lanes<HalfOrSingle>> = "GL.Atan";
    /// The inverse hyperbolic tangent.
    GLAtanhOp<Lanes<HalfOrSingle>> = "GL.Atanh";
    /// The cosine of an angle in radians.
    GLCosOp<Lanes<HalfOrSingle>> = "GL.Cos";
    /// The hyperbolic cosine.
    GLCoshOp<Lanes<HalfOrSingle>> = "GL.Cosh";
    /// Raises e to a power.
    GLExpOp<Lanes<HalfOrSingle>> = "GL.Exp";
    /// Raises 2 to a power.
    GLExp2Op<Lanes<HalfOrSingle>> = "GL.Exp2";
    /// The natural logarithm.
    GLLogOp<Lanes<HalfOrSingle>> = "GL.Log";
    /// The logarithm to base 2.
    GLLog2Op<Lanes<HalfOrSingle>> = "GL.Log2";
    /// The sine of an angle in radians.
    GLSinOp<Lanes<HalfOrSingle>> = "GL.Sin";
    /// The hyperbolic sine.
    GLSinhOp<Lanes<HalfOrSingle>> = "GL.Sinh";
    /// The tangent of an angle in radians.
    GLTanOp<Lanes<HalfOrSingle>> = "GL.Tan";
    /// The hyperbolic tangent.
    GLTanhOp<Lanes<HalfOrSingle>> = "GL.Tanh";
    /// The place of the lowest set bit, or -1.
    GLFindILsbOp<Lanes<Integer>, "i32"> = "GL.FindILsb";
    /// The magnitude of a signed integer.
    GLSAbsOp<Lanes<Integer>, "i32"> = "GL.SAbs";
    /// -1, 0 or 1, by the sign of an integer.
    GLSSignOp<Lanes<Integer>, "i32"> = "GL.SSign";
    /// The place of the highest bit that differs from the sign, or -1.
    GLFindSMsbOp<Lanes<I32>, "i32"> = "GL.FindSMsb";
    /// The place of the highest set bit, or -1.
    GLFindUMsbOp<Lanes<I32>, "i32"> = "GL.FindUMsb";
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

    /// The cross product.
    GLCrossOp<Lanes<Float>, "vector<3xf32>"> = "GL.Cross";
    /// The greater of two floats.
    GLFMaxOp = "GL.FMax";
    /// The lesser of two floats.
    GLFMinOp = "GL.FMin";
    /// Mirrors the direction `lhs` in the surface whose normal is `rhs`.
    GLReflectOp = "GL.Reflect";
    /// Raises `lhs` to the power `rhs`.
    GLPowOp<Lanes<HalfOrSingle>> = "GL.Pow";
    /// The greater of two signed integers.
    GLSMaxOp<Lanes<Integer>, "i32"> = "GL.SMax";
    /// The lesser of two signed integers.
    GLSMinOp<Lanes<Integer>, "i32"> = "GL.SMin";
    /// The greater of two unsigned integers.
    GLUMaxOp<Lanes<Integer>, "i32"> = "GL.UMax";
    /// The lesser of two unsigned integers.
    GLUMinOp<Lanes<Integer>, "i32"> = "GL.UMin";
}

family! {
    /// ```mlir
    /// %r = spirv.{name} %x, %y, %z : {EXAMPLE}
    /// ```
    #[op(
        format = "`` custom<mostly_uniform>(operands, attr-dict, type(operands), type($result))",
        traits(Pure),
        interfaces(Instruction)
    )]
    pub struct Ternary<T = Lanes<Float>, EXAMPLE = "f32"> {
        x: Operand<T>,
        y: Operand<T>,
        z: Operand<T>,
        result: Res<T>,
    }

    /// Keeps the float `x` between `y` and `z`.
    GLFClampOp = "GL.FClamp";
    /// `x * y + z`, which may be computed as one operation.
    GLFmaOp = "GL.Fma";
    /// Keeps the signed integer `x` between `y` and `z`.
    GLSClampOp<Lanes<Integer>, "i32"> = "GL.SClamp";
    /// Keeps the unsigned integer `x` between `y` and `z`.
    GLUClampOp<Lanes<Integer>, "i32"> = "GL.UClamp";
}

/// ` %x, %y : f32` if all types are one, and else `(%x, %y) : (f32, f16) -> f32`.
mod mostly_uniform {
    use super::*;

    type Parsed<'c> = (Vec<OperandName<'c>>, DictionaryAttr<'c>, Vec<Type<'c>>, Type<'c>);

    pub(super) const STARTS: Starts = Starts::with("% (");

    pub(super) fn parse<'c>(p: &mut OpParser<'c>) -> Result<Parsed<'c>> {
        let is_mixed = p.peek("(");
        let operands = if is_mixed { p.list("(", ")", OpParser::operand) } else { p.operands() }?;
        let attributes = p.optional_dictionary()?;
        p.expect(":")?;
        if !is_mixed {
            let (ty, count) = (p.ty()?, operands.len());
            return Ok((operands, attributes, vec![ty; count], ty));
        }
        let (mark, ty) = (p.mark(), p.function_type()?);
        let Some([result]) = ty.results().exactly() else {
            return Err(p.error_at(mark, format!("expected one result, found `{ty}`")));
        };
        Ok((operands, attributes, ty.inputs().to_vec(), result))
    }

    pub(super) fn print<'c>(
        p: &mut OpPrinter<'c>,
        operands: Values<'c>,
        attributes: AttrDict<'c>,
        types: Types<'c>,
        result: Type<'c>,
    ) {
        let results = p.op().all_results().types();
        let is_mixed = types.iter().any(|ty| ty != result);
        p.text(if is_mixed { "(" } else { " " });
        p.values(operands);
        p.text(if is_mixed { ")" } else { "" });
        p.attr_dict(&attributes);
        p.text(" : ");
        if is_mixed { p.function_type(types, results) } else { p.ty(result) }
    }
}

/// The point at the fraction `a` of the way from `x` to `y`.
///
/// ```mlir
/// %r = spirv.GL.FMix %x : f32, %y : f32, %weight : f32 -> f32
/// ```
#[op(
    name = "GL.FMix",
    format = "attr-dict $x : type($x) , $y : type($y) , $a : type($a) -> type($result)",
    traits(Pure),
    interfaces(Instruction)
)]
#[same_type]
pub struct GLFMixOp {
    x: Operand<Lanes<Float>>,
    y: Operand<Lanes<Float>>,
    a: Operand<Lanes<Float>>,
    result: Res<Lanes<Float>>,
}

/// Splits a float into its significand and its exponent.
///
/// ```mlir
/// %parts = spirv.GL.FrexpStruct %x : f32 -> !spirv.struct<(f32, i32)>
/// ```
#[op(
    name = "GL.FrexpStruct",
    format = "attr-dict $operand : type($operand) -> type($result)",
    traits(Pure),
    interfaces(Instruction),
    verify
)]
pub struct GLFrexpStructOp {
    operand: Operand<Lanes<Float>>,
    result: Res<Struct>,
}

impl GLFrexpStructOp<'_> {
    fn verify(self) -> Result<()> {
        let pair = type_of::<StructType>(self.result())?;
        let Some([significand, Member { ty: exponent, .. }]) = pair.members().exactly() else {
            bail!("expected a struct of two members, found `{pair}`")
        };
        expect_type("the significand", self.operand().ty(), significand.ty)?;
        let is_integer = exponent.is::<ScalarOrVectorOf<Integer32>>();
        ensure!(is_integer, "expected 32-bit integers for the exponent, found `{exponent}`");
        verify_exponent_count(significand.ty, exponent)
    }
}

/// Multiplies `x` by 2 to the power `exp`.
///
/// ```mlir
/// %y = spirv.GL.Ldexp %x : f32, %exponent : i32 -> f32
/// ```
#[op(
    name = "GL.Ldexp",
    format = "attr-dict $x : type($x) , $exp : type($exp) -> type($y)",
    traits(Pure),
    interfaces(Instruction),
    verify
)]
#[same_type(x, y)]
pub struct GLLdexpOp {
    x: Operand<Lanes<Float>>,
    exp: Operand<Lanes<Integer>>,
    y: Res<Lanes<Float>>,
}

impl GLLdexpOp<'_> {
    fn verify(self) -> Result<()> {
        verify_exponent_count(self.x().ty(), self.exp().ty())
    }
}

fn verify_exponent_count<'c>(floats: Type<'c>, exponents: Type<'c>) -> Result<()> {
    let length = |ty: Type<'c>| ty.cast::<VectorType>().map(VectorType::element_count);
    ensure!(
        length(floats) == length(exponents),
        "expected one exponent for each of `{floats}`, found `{exponents}`"
    );
    Ok(())
}

/// The Euclidean length of a vector.
///
/// ```mlir
/// %r = spirv.GL.Length %v : vector<3xf32> -> f32
/// ```
#[op(
    name = "GL.Length",
    format = "$operand attr-dict : type($operand) -> type($result)",
    traits(Pure),
    interfaces(Instruction)
)]
#[derived_type(result = lane_type(operand))]
pub struct GLLengthOp {
    operand: Operand<Lanes<Float>>,
    result: Res<Float>,
}

/// The Euclidean distance between two points.
///
/// ```mlir
/// %r = spirv.GL.Distance %a, %b : vector<3xf32>, vector<3xf32> -> f32
/// ```
#[op(
    name = "GL.Distance",
    format = "operands attr-dict : type($p0) , type($p1) -> type($result)",
    traits(Pure),
    interfaces(Instruction)
)]
#[same_type(p0, p1)]
#[derived_type(result = lane_type(p0))]
pub struct GLDistanceOp {
    p0: Operand<Lanes<Float>>,
    p1: Operand<Lanes<Float>>,
    result: Res<Float>,
}

family! {
    /// ```mlir
    /// %y = spirv.{name} %x : {EXAMPLE}
    /// ```
    #[op(
        format = "attr-dict $operand : type($operand) -> type($result)",
        traits(Pure),
        interfaces(Instruction)
    )]
    pub struct Packing<FROM, TO, EXAMPLE> {
        operand: Operand<FROM>,
        result: Res<TO>,
    }

    /// Rounds two floats to 16 bits each, and packs them into an integer.
    GLPackHalf2x16Op<VectorN<F32, 2>, I32, "vector<2xf32> -> i32"> = "GL.PackHalf2x16";
    /// Unpacks two floats of 16 bits from an integer.
    GLUnpackHalf2x16Op<I32, VectorN<F32, 2>, "i32 -> vector<2xf32>"> = "GL.UnpackHalf2x16";
    /// Scales four floats between -1 and 1 to signed bytes, and packs them into an integer.
    GLPackSnorm4x8Op<VectorN<F32, 4>, I32, "vector<4xf32> -> i32"> = "GL.PackSnorm4x8";
    /// Unpacks four signed bytes from an integer, and scales them to floats between -1 and 1.
    GLUnpackSnorm4x8Op<I32, VectorN<F32, 4>, "i32 -> vector<4xf32>"> = "GL.UnpackSnorm4x8";
}
