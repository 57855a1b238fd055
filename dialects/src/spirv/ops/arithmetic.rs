//! Arithmetic, and dot products.

use dialect_runtime::prelude::*;

use crate::spirv::*;

uniform! {
    (operand1, operand2) Elements<Float>:
    /// Adds floats.
    FAddOp = "FAdd": Commutative;
    /// Subtracts floats.
    FSubOp = "FSub";
    /// Multiplies floats.
    FMulOp = "FMul": Commutative;
    /// Divides floats.
    FDivOp = "FDiv";
}

uniform! {
    (operand1, operand2) Lanes<Float>:
    /// The remainder of a float division, with the divisor's sign.
    FModOp = "FMod";
    /// The remainder of a float division, with the dividend's sign.
    FRemOp = "FRem";
}

uniform! {
    (operand) Elements<Float>:
    /// Flips the sign of a float.
    FNegateOp = "FNegate";
}

uniform! {
    (operand1, operand2) Elements<Integer>:
    /// Adds integers, wrapping around.
    IAddOp = "IAdd": Commutative, UsableInSpecConstantOp;
    /// Subtracts integers, wrapping around.
    ISubOp = "ISub": UsableInSpecConstantOp;
    /// Multiplies integers, wrapping around.
    IMulOp = "IMul": Commutative, UsableInSpecConstantOp;
    /// Divides signed integers.
    SDivOp = "SDiv": UsableInSpecConstantOp;
    /// Divides unsigned integers.
    UDivOp = "UDiv": UnsignedOp, UsableInSpecConstantOp;
}

uniform! {
    (operand1, operand2) Lanes<Integer>:
    /// The remainder of a signed division, with the divisor's sign.
    SModOp = "SMod": UsableInSpecConstantOp;
    /// The remainder of a signed division, with the dividend's sign.
    SRemOp = "SRem": UsableInSpecConstantOp;
    /// The remainder of an unsigned division.
    UModOp = "UMod": UnsignedOp, UsableInSpecConstantOp;
}

uniform! {
    (operand) Elements<Integer>:
    /// Subtracts an integer from zero.
    SNegateOp = "SNegate": UsableInSpecConstantOp;
}

family! {
    {
        #[op(traits(Pure), format = "attr-dict $operand1 , $operand2 : type($result)")]
        #[derived_type(operand1 = half_of(result))]
        #[derived_type(operand2 = half_of(result))]
        struct { operand1: Operand<Lanes<Integer>>, operand2: Operand<Lanes<Integer>>, result: Res<Struct> }
    }
    /// Adds integers, and gives the sum and the carry.
    IAddCarryOp = "IAddCarry": Commutative;
    /// Subtracts integers, and gives the difference and the borrow.
    ISubBorrowOp = "ISubBorrow";
    /// Multiplies signed integers, and gives the low and the high half.
    SMulExtendedOp = "SMulExtended": Commutative;
    /// Multiplies unsigned integers, and gives the low and the high half.
    UMulExtendedOp = "UMulExtended": Commutative;
}

/// The type that both members of a struct of two have.
fn half_of(pair: Type<'_>) -> Option<Type<'_>> {
    let [low, high] = pair.cast::<StructType>()?.members().exactly()?;
    (low.ty == high.ty).then_some(low.ty)
}

type ShortFloats = AllOf<(VectorOf<Float>, AnyOf<(Length<2>, Length<3>, Length<4>)>)>;

/// Multiplies each element of a vector by one number.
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

impl<'ir> Instruction<'ir> for DotOp<'ir> {
    fn encoding(&self) -> Option<Encoding> {
        Some(Encoding::Core(Opcode::OpDot))
    }

    fn own_availability(&self) -> Availability {
        if self.result().ty().is::<BF16>() {
            needs!(capability[BFloat16DotProductKHR], extension[SpvKhrBfloat16])
        } else {
            needs!()
        }
    }
}

macro_rules! integer_dot_products {
    ($shared:tt $($(#[$doc:meta])* $name:ident = $text:literal as $opcode:ident: $($traits:ident),*;)*) => {
        family! { $shared $($(#[$doc])* $name = $text: $($traits),*;)* }

        $(impl $name<'_> {
            fn verify(self) -> Result<()> {
                verify_integer_dot(self.vector1().ty(), self.format(), self.result().ty())
            }
        }

        impl<'ir> Instruction<'ir> for $name<'ir> {
            fn encoding(&self) -> Option<Encoding> {
                Some(Encoding::Core(Opcode::$opcode))
            }

            fn own_availability(&self) -> Availability {
                integer_dot_availability(self.vector1().ty())
            }
        })*
    };
}

integer_dot_products! {
    {
        #[op(
            traits(Pure),
            format = "$vector1 , $vector2 (, $format^)? attr-dict : type($vector1) -> type($result)",
            verify
        )]
        #[same_type(vector1, vector2)]
        struct {
            vector1: Operand<Lanes<Integer>>,
            vector2: Operand<Lanes<Integer>>,
            format: Option<PackedVectorFormat>,
            result: Res<Integer>,
        }
    }
    /// The dot product of signed vectors.
    SDotOp = "SDot" as OpSDot: SignedOp, Commutative;
    /// The dot product of a signed and an unsigned vector.
    SUDotOp = "SUDot" as OpSUDot: SignedOp, UnsignedOp;
    /// The dot product of unsigned vectors.
    UDotOp = "UDot" as OpUDot: UnsignedOp, Commutative;
}

integer_dot_products! {
    {
        #[op(
            traits(Pure),
            format = [
                "$vector1 , $vector2 , $accumulator (, $format^)? attr-dict :",
                "type($vector1) -> type($result)",
            ],
            verify
        )]
        #[same_type(vector1, vector2)]
        #[same_type(accumulator, result)]
        struct {
            vector1: Operand<Lanes<Integer>>,
            vector2: Operand<Lanes<Integer>>,
            accumulator: Operand<Integer>,
            format: Option<PackedVectorFormat>,
            result: Res<Integer>,
        }
    }
    /// Adds the dot product of signed vectors to an accumulator, saturating.
    SDotAccSatOp = "SDotAccSat" as OpSDotAccSat: SignedOp;
    /// Adds the dot product of a signed and an unsigned vector to an accumulator, saturating.
    SUDotAccSatOp = "SUDotAccSat" as OpSUDotAccSat: SignedOp, UnsignedOp;
    /// Adds the dot product of unsigned vectors to an accumulator, saturating.
    UDotAccSatOp = "UDotAccSat" as OpUDotAccSat: UnsignedOp;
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

fn integer_dot_availability(factor: Type<'_>) -> Availability {
    let input = match factor.cast::<VectorType>().map(|vector| vector.element_type().bit_width()) {
        None => needs!(capability[DotProductInput4x8BitPacked]),
        Some(Some(8)) => needs!(capability[DotProductInput4x8Bit]),
        Some(_) => needs!(capability[DotProductInputAll]),
    };
    needs!(capability[DotProduct], extension[SpvKhrIntegerDotProduct]).and(input)
}
