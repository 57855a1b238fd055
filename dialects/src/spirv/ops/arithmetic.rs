//! Arithmetic, and dot products.

use dialect_runtime::families::family;
use dialect_runtime::prelude::*;

use crate::spirv::*;

family! {
    /// ```mlir
    /// %r = spirv.{name} %a, %b : {EXAMPLE}
    /// ```
    #[op(format = "operands attr-dict : type($result)", traits(Pure), interfaces(Instruction))]
    #[same_type]
    pub struct Binary<T = Elements<Float>, EXAMPLE = "f32"> {
        operand1: Operand<T>,
        operand2: Operand<T>,
        result: Res<T>,
    }

    /// Adds floats.
    FAddOp = "FAdd", traits(Commutative);
    /// Subtracts floats.
    FSubOp = "FSub";
    /// Multiplies floats.
    FMulOp = "FMul", traits(Commutative);
    /// Divides floats.
    FDivOp = "FDiv";
    /// The remainder of a float division, with the divisor's sign.
    FModOp<Lanes<Float>> = "FMod";
    /// The remainder of a float division, with the dividend's sign.
    FRemOp<Lanes<Float>> = "FRem";
    /// Adds integers, wrapping around.
    IAddOp<Elements<Integer>, "i32"> = "IAdd", traits(Commutative, UsableInSpecConstantOp), fold;
    /// Subtracts integers, wrapping around.
    ISubOp<Elements<Integer>, "i32"> = "ISub", traits(UsableInSpecConstantOp), fold;
    /// Multiplies integers, wrapping around.
    IMulOp<Elements<Integer>, "i32"> = "IMul", traits(Commutative, UsableInSpecConstantOp), fold;
    /// Divides signed integers.
    SDivOp<Elements<Integer>, "i32"> = "SDiv", traits(UsableInSpecConstantOp), fold;
    /// Divides unsigned integers.
    UDivOp<Elements<Integer>, "i32"> = "UDiv", traits(UnsignedOp, UsableInSpecConstantOp), fold;
    /// The remainder of a signed division, with the divisor's sign.
    SModOp<Lanes<Integer>, "i32"> = "SMod", traits(UsableInSpecConstantOp), fold;
    /// The remainder of a signed division, with the dividend's sign.
    SRemOp<Lanes<Integer>, "i32"> = "SRem", traits(UsableInSpecConstantOp), fold;
    /// The remainder of an unsigned division.
    UModOp<Lanes<Integer>, "i32"> = "UMod", traits(UnsignedOp, UsableInSpecConstantOp), fold;
}

family! {
    /// ```mlir
    /// %r = spirv.{name} %a : {EXAMPLE}
    /// ```
    #[op(format = "operands attr-dict : type($result)", traits(Pure), interfaces(Instruction))]
    #[same_type]
    pub struct Unary<T = Elements<Float>, EXAMPLE = "f32"> {
        operand: Operand<T>,
        result: Res<T>,
    }

    /// Flips the sign of a float.
    FNegateOp = "FNegate";
    /// Subtracts an integer from zero.
    SNegateOp<Elements<Integer>, "i32"> = "SNegate", traits(UsableInSpecConstantOp), fold;
}

family! {
    /// ```mlir
    /// %both = spirv.{name} %a, %b : !spirv.struct<(i32, i32)>
    /// ```
    #[op(format = "attr-dict $operand1 , $operand2 : type($result)", traits(Pure), interfaces(Instruction))]
    #[derived_type(operand1 = half_of(result))]
    #[derived_type(operand2 = half_of(result))]
    pub struct TwoHalves {
        operand1: Operand<Lanes<Integer>>,
        operand2: Operand<Lanes<Integer>>,
        result: Res<Struct>,
    }

    /// Adds integers, and gives the sum and the carry.
    IAddCarryOp = "IAddCarry", traits(Commutative);
    /// Subtracts integers, and gives the difference and the borrow.
    ISubBorrowOp = "ISubBorrow";
    /// Multiplies signed integers, and gives the low and the high half.
    SMulExtendedOp = "SMulExtended", traits(Commutative);
    /// Multiplies unsigned integers, and gives the low and the high half.
    UMulExtendedOp = "UMulExtended", traits(Commutative);
}

/// The type that both members of a struct of two have.
fn half_of(pair: Type<'_>) -> Option<Type<'_>> {
    let [low, high] = pair.cast::<StructType>()?.members().exactly()?;
    (low.ty == high.ty).then_some(low.ty)
}

type ShortFloats = AllOf<(VectorOf<Float>, AnyOf<(Length<2>, Length<3>, Length<4>)>)>;

/// Multiplies each element of a vector by one number.
///
/// ```mlir
/// %scaled = spirv.VectorTimesScalar %v, %factor : (vector<4xf32>, f32) -> vector<4xf32>
/// ```
#[op(
    name = "VectorTimesScalar",
    format = "operands attr-dict : `(` type(operands) `)` -> type($result)",
    traits(Pure),
    interfaces(Instruction)
)]
#[same_type(vector, result)]
#[same_element_type]
pub struct VectorTimesScalarOp {
    vector: Operand<ShortFloats>,
    scalar: Operand<Float>,
    result: Res<ShortFloats>,
}

/// The dot product of two vectors of floats.
///
/// ```mlir
/// %r = spirv.Dot %a, %b : vector<4xf32> -> f32
/// ```
#[op(
    name = "Dot",
    format = "operands attr-dict : type($vector1) -> type($result)",
    traits(Pure),
    interfaces(Instruction)
)]
#[same_type(vector1, vector2)]
#[same_element_type(vector1, result)]
pub struct DotOp {
    vector1: Operand<Vectors<AnyFloat>>,
    vector2: Operand<Vectors<AnyFloat>>,
    result: Res<AnyFloat>,
}

family! {
    /// ```mlir
    /// %r = spirv.{name} %a, %b : vector<4xi8> -> i32
    /// ```
    #[op(
        format = "$vector1 , $vector2 (, $format^)? attr-dict : type($vector1) -> type($result)",
        traits(Pure),
        interfaces(Instruction),
        verify
    )]
    #[same_type(vector1, vector2)]
    pub struct IntegerDot {
        vector1: Operand<Lanes<Integer>>,
        vector2: Operand<Lanes<Integer>>,
        format: Option<PackedVectorFormat>,
        result: Res<Integer>,
    }

    impl IntegerDot<'_> {
        fn verify(self) -> Result<()> {
            verify_integer_dot(self.vector1().ty(), self.format(), self.result().ty())
        }
    }

    /// The dot product of signed vectors.
    SDotOp = "SDot", traits(SignedOp, Commutative);
    /// The dot product of a signed and an unsigned vector.
    SUDotOp = "SUDot", traits(SignedOp, UnsignedOp);
    /// The dot product of unsigned vectors.
    UDotOp = "UDot", traits(UnsignedOp, Commutative);
}

family! {
    /// ```mlir
    /// %r = spirv.{name} %a, %b, %sum : vector<4xi8> -> i32
    /// ```
    #[op(
        format = [
            "$vector1 , $vector2 , $accumulator (, $format^)? attr-dict :",
            "type($vector1) -> type($result)",
        ],
        traits(Pure),
        interfaces(Instruction),
        verify
    )]
    #[same_type(vector1, vector2)]
    #[same_type(accumulator, result)]
    pub struct AccumulatingDot {
        vector1: Operand<Lanes<Integer>>,
        vector2: Operand<Lanes<Integer>>,
        accumulator: Operand<Integer>,
        format: Option<PackedVectorFormat>,
        result: Res<Integer>,
    }

    impl AccumulatingDot<'_> {
        fn verify(self) -> Result<()> {
            verify_integer_dot(self.vector1().ty(), self.format(), self.result().ty())
        }
    }

    /// Adds the dot product of signed vectors to an accumulator, saturating.
    SDotAccSatOp = "SDotAccSat", traits(SignedOp);
    /// Adds the dot product of a signed and an unsigned vector to an accumulator, saturating.
    SUDotAccSatOp = "SUDotAccSat", traits(SignedOp, UnsignedOp);
    /// Adds the dot product of unsigned vectors to an accumulator, saturating.
    UDotAccSatOp = "UDotAccSat", traits(UnsignedOp);
}

fn verify_integer_dot(factor: Type<'_>, format: Option<PackedVectorFormat>, result: Type<'_>) -> Result<()> {
    match format {
        Some(format) => {
            ensure!(factor.is::<Integer32>(), "expected 32-bit integers for `{format}`, found `{factor}`")
        }
        None => {
            ensure!(factor.is::<VectorType>(), "expected a format that says how `{factor}` holds a vector")
        }
    }
    let bits = total_bits(factor);
    ensure!(total_bits(result) >= bits, "expected a result of at least {bits} bits, found `{result}`");
    Ok(())
}
