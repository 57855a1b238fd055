//! Comparisons, and ops on booleans.

use dialect_runtime::prelude::*;

use crate::common::bool_like;
use crate::spirv::*;

macro_rules! comparisons {
    ($ty:ty $(, $shared:ident)?: $(#[$doc:meta])+ $name:ident $($ops:tt)*) => {
        family! {
            {
                #[op(
                    traits(Pure $(, $shared)?),
                    format = "$operand1 , $operand2 : type($operand1) attr-dict"
                )]
                #[same_type(operand1, operand2)]
                #[derived_type(result = bool_like(operand1))]
                struct {
                    operand1: Operand<Lanes<$ty>>,
                    operand2: Operand<Lanes<$ty>>,
                    result: Res<Lanes<I1>>,
                }
            }
            $(#[$doc])+ $name $($ops)*
        }
    };
}

comparisons! {
    Float:
    /// `==` on floats; false for a NaN.
    FOrdEqualOp = "FOrdEqual": Commutative;
    /// `!=` on floats; false for a NaN.
    FOrdNotEqualOp = "FOrdNotEqual": Commutative;
    /// `>` on floats; false for a NaN.
    FOrdGreaterThanOp = "FOrdGreaterThan";
    /// `>=` on floats; false for a NaN.
    FOrdGreaterThanEqualOp = "FOrdGreaterThanEqual";
    /// `<` on floats; false for a NaN.
    FOrdLessThanOp = "FOrdLessThan";
    /// `<=` on floats; false for a NaN.
    FOrdLessThanEqualOp = "FOrdLessThanEqual";
    /// `==` on floats; true for a NaN.
    FUnordEqualOp = "FUnordEqual": Commutative;
    /// `!=` on floats; true for a NaN.
    FUnordNotEqualOp = "FUnordNotEqual": Commutative;
    /// `>` on floats; true for a NaN.
    FUnordGreaterThanOp = "FUnordGreaterThan";
    /// `>=` on floats; true for a NaN.
    FUnordGreaterThanEqualOp = "FUnordGreaterThanEqual";
    /// `<` on floats; true for a NaN.
    FUnordLessThanOp = "FUnordLessThan";
    /// `<=` on floats; true for a NaN.
    FUnordLessThanEqualOp = "FUnordLessThanEqual";
    /// Whether neither float is a NaN.
    OrderedOp = "Ordered": Commutative;
    /// Whether either float is a NaN.
    UnorderedOp = "Unordered": Commutative;
}

comparisons! {
    Integer, UsableInSpecConstantOp:
    /// `==` on integers.
    IEqualOp = "IEqual": Commutative;
    /// `!=` on integers.
    INotEqualOp = "INotEqual": Commutative;
    /// `>` on signed integers.
    SGreaterThanOp = "SGreaterThan": SignedOp;
    /// `>=` on signed integers.
    SGreaterThanEqualOp = "SGreaterThanEqual": SignedOp;
    /// `<` on signed integers.
    SLessThanOp = "SLessThan": SignedOp;
    /// `<=` on signed integers.
    SLessThanEqualOp = "SLessThanEqual": SignedOp;
    /// `>` on unsigned integers.
    UGreaterThanOp = "UGreaterThan": UnsignedOp;
    /// `>=` on unsigned integers.
    UGreaterThanEqualOp = "UGreaterThanEqual": UnsignedOp;
    /// `<` on unsigned integers.
    ULessThanOp = "ULessThan": UnsignedOp;
    /// `<=` on unsigned integers.
    ULessThanEqualOp = "ULessThanEqual": UnsignedOp;
}

comparisons! {
    I1, UsableInSpecConstantOp:
    /// Whether both are true.
    LogicalAndOp = "LogicalAnd": Commutative;
    /// Whether either is true.
    LogicalOrOp = "LogicalOr": Commutative;
    /// `==` on booleans.
    LogicalEqualOp = "LogicalEqual": Commutative;
    /// `!=` on booleans.
    LogicalNotEqualOp = "LogicalNotEqual": Commutative;
}

unary! {
    Lanes<I1>:
    /// Negates a boolean.
    LogicalNotOp = "LogicalNot": UsableInSpecConstantOp;
}

family! {
    {
        #[op(traits(Pure), format = "$operand : type($operand) attr-dict")]
        #[derived_type(result = bool_like(operand))]
        struct { operand: Operand<Lanes<Float>>, result: Res<Lanes<I1>> }
    }
    /// Whether a float is neither infinite nor a NaN.
    IsFiniteOp = "IsFinite";
    /// Whether a float is infinite.
    IsInfOp = "IsInf";
    /// Whether a float is a NaN.
    IsNanOp = "IsNan";
}

type Selectable = AnyOf<(Scalar, Vector, Pointer)>;

/// Picks one of two values. A vector of conditions picks element by element.
#[op(
    name = "Select",
    format = "operands attr-dict : type($condition) , type($result)",
    traits(Pure, UsableInSpecConstantOp),
    interfaces(Instruction),
    verify
)]
#[same_type(true_value, false_value, result)]
pub struct SelectOp {
    condition: Operand<Lanes<I1>>,
    true_value: Operand<Selectable>,
    false_value: Operand<Selectable>,
    result: Res<Selectable>,
}

impl SelectOp<'_> {
    fn verify(self) -> Result<()> {
        let (count, ty) = (lane_count(self.condition().ty()), self.result().ty());
        ensure!(count == 1 || count == lane_count(ty), "expected a vector of {count} elements, found `{ty}`");
        Ok(())
    }
}

impl<'ir> Instruction<'ir> for SelectOp<'ir> {
    fn encoding(&self) -> Option<Encoding> {
        Some(Encoding::Core(Opcode::OpSelect))
    }

    fn own_availability(&self) -> Availability {
        let picks_whole_vector = self.condition().ty().is::<I1>() && self.result().ty().is::<VectorType>();
        if picks_whole_vector { needs!(since V1_4) } else { needs!() }
    }
}

/// Promises that a condition holds.
#[op(name = "KHR.AssumeTrue", format = "$condition attr-dict", interfaces(Instruction))]
pub struct KHRAssumeTrueOp {
    condition: Operand<I1>,
}
