//! The extended instruction set `GLSL.std.450`.

use dialect_runtime::prelude::*;

use crate::spirv::*;

type HalfOrSingle = AnyOf<(F16, F32)>;

unary! {
    Lanes<Float>:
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
}

unary! {
    Lanes<HalfOrSingle>:
    /// The arc cosine.
    GLAcosOp = "GL.Acos";
    /// The inverse hyperbolic cosine.
    GLAcoshOp = "GL.Acosh";
    /// The arc sine.
    GLAsinOp = "GL.Asin";
    /// The inverse hyperbolic sine.
    GLAsinhOp = "GL.Asinh";
    /// The arc tangent.
    GLAtanOp = "GL.Atan";
    /// The inverse hyperbolic tangent.
    GLAtanhOp = "GL.Atanh";
    /// The cosine of an angle in radians.
    GLCosOp = "GL.Cos";
    /// The hyperbolic cosine.
    GLCoshOp = "GL.Cosh";
    /// Raises e to a power.
    GLExpOp = "GL.Exp";
    /// Raises 2 to a power.
    GLExp2Op = "GL.Exp2";
    /// The natural logarithm.
    GLLogOp = "GL.Log";
    /// The logarithm to base 2.
    GLLog2Op = "GL.Log2";
    /// The sine of an angle in radians.
    GLSinOp = "GL.Sin";
    /// The hyperbolic sine.
    GLSinhOp = "GL.Sinh";
    /// The tangent of an angle in radians.
    GLTanOp = "GL.Tan";
    /// The hyperbolic tangent.
    GLTanhOp = "GL.Tanh";
}

unary! {
    Lanes<Integer>:
    /// The place of the lowest set bit, or -1.
    GLFindILsbOp = "GL.FindILsb";
    /// The magnitude of a signed integer.
    GLSAbsOp = "GL.SAbs";
    /// -1, 0 or 1, by the sign of an integer.
    GLSSignOp = "GL.SSign";
}

unary! {
    Lanes<I32>:
    /// The place of the highest bit that differs from the sign, or -1.
    GLFindSMsbOp = "GL.FindSMsb";
    /// The place of the highest set bit, or -1.
    GLFindUMsbOp = "GL.FindUMsb";
}

uniform! {
    (lhs, rhs) Lanes<Float>:
    /// The cross product.
    GLCrossOp = "GL.Cross";
    /// The greater of two floats.
    GLFMaxOp = "GL.FMax";
    /// The lesser of two floats.
    GLFMinOp = "GL.FMin";
    /// Mirrors the direction `lhs` in the surface whose normal is `rhs`.
    GLReflectOp = "GL.Reflect";
}

uniform! {
    (lhs, rhs) Lanes<HalfOrSingle>:
    /// Raises `lhs` to the power `rhs`.
    GLPowOp = "GL.Pow";
}

uniform! {
    (lhs, rhs) Lanes<Integer>:
    /// The greater of two signed integers.
    GLSMaxOp = "GL.SMax";
    /// The lesser of two signed integers.
    GLSMinOp = "GL.SMin";
    /// The greater of two unsigned integers.
    GLUMaxOp = "GL.UMax";
    /// The lesser of two unsigned integers.
    GLUMinOp = "GL.UMin";
}

macro_rules! ternary {
    ($ty:ty: $($ops:tt)*) => {
        family! {
            {
                #[op(
                    traits(Pure),
                    format = "`` custom<mostly_uniform>(operands, attr-dict, type(operands), type($result))"
                )]
                struct { x: Operand<$ty>, y: Operand<$ty>, z: Operand<$ty>, result: Res<$ty> }
            }
            $($ops)*
        }
    };
}

ternary! {
    Lanes<Float>:
    /// Keeps the float `x` between `y` and `z`.
    GLFClampOp = "GL.FClamp";
    /// `x * y + z`, which may be computed as one operation.
    GLFmaOp = "GL.Fma";
}

ternary! {
    Lanes<Integer>:
    /// Keeps the signed integer `x` between `y` and `z`.
    GLSClampOp = "GL.SClamp";
    /// Keeps the unsigned integer `x` between `y` and `z`.
    GLUClampOp = "GL.UClamp";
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

macro_rules! packings {
    ($($(#[$doc:meta])* $name:ident = $text:literal: $from:ty => $to:ty;)*) => {$(
        $(#[$doc])*
        #[op(
            name = $text,
            format = "attr-dict $operand : type($operand) -> type($result)",
            traits(Pure),
            interfaces(Instruction)
        )]
        pub struct $name {
            operand: Operand<$from>,
            result: Res<$to>,
        }
    )*};
}

packings! {
    /// Rounds two floats to 16 bits each, and packs them into an integer.
    GLPackHalf2x16Op = "GL.PackHalf2x16": VectorN<F32, 2> => I32;
    /// Unpacks two floats of 16 bits from an integer.
    GLUnpackHalf2x16Op = "GL.UnpackHalf2x16": I32 => VectorN<F32, 2>;
    /// Scales four floats between -1 and 1 to signed bytes, and packs them into an integer.
    GLPackSnorm4x8Op = "GL.PackSnorm4x8": VectorN<F32, 4> => I32;
    /// Unpacks four signed bytes from an integer, and scales them to floats between -1 and 1.
    GLUnpackSnorm4x8Op = "GL.UnpackSnorm4x8": I32 => VectorN<F32, 4>;
}
