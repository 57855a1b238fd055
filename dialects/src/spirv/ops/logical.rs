//! Comparisons, and ops on booleans.

use dialect_runtime::families::family;
use dialect_runtime::prelude::*;

use crate::common::bool_like;
use crate::spirv::*;

family! {
    /// ```mlir
    /// %r = spirv.{name} %a, %b : f32
    /// ```
    #[op(
        format = "$operand1 , $operand2 : type($operand1) attr-dict",
        traits(Pure),
        interfaces(Instruction)
    )]
    #[same_type(operand1, operand2)]
    #[derived_type(result = bool_like(operand1))]
    pub struct FloatComparison {
        operand1: Operand<Lanes<Float>>,
        operand2: Operand<Lanes<Float>>,
        result: Res<Lanes<I1>>,
    }

    /// `==` on floats; false for a NaN.
    FOrdEqualOp = "FOrdEqual", traits(Commutative);
    /// `!=` on floats; false for a NaN.
    FOrdNotEqualOp = "FOrdNotEqual", traits(Commutative);
    /// `>` on floats; false for a NaN.
    FOrdGreaterThanOp = "FOrdGreaterThan";
    /// `>=` on floats; false for a NaN.
    FOrdGreaterThanEqualOp = "FOrdGreaterThanEqual";
    /// `<` on floats; false for a NaN.
    FOrdLessThanOp = "FOrdLessThan";
    /// `<=` on floats; false for a NaN.
    FOrdLessThanEqualOp = "FOrdLessThanEqual";
    /// `==` on floats; true for a NaN.
    FUnordEqualOp = "FUnordEqual", traits(Commutative);
    /// `!=` on floats; true for a NaN.
    FUnordNotEqualOp = "FUnordNotEqual", traits(Commutative);
    /// `>` on floats; true for a NaN.
    FUnordGreaterThanOp = "FUnordGreaterThan";
    /// `>=` on floats; true for a NaN.
    FUnordGreaterThanEqualOp = "FUnordGreaterThanEqual";
    /// `<` on floats; true for a NaN.
    FUnordLessThanOp = "FUnordLessThan";
    /// `<=` on floats; true for a NaN.
    FUnordLessThanEqualOp = "FUnordLessThanEqual";
    /// Whether neither float is a NaN.
    OrderedOp = "Ordered", traits(Commutative);
    /// Whether either float is a NaN.
    UnorderedOp = "Unordered", traits(Commutative);
}

family! {
    /// ```mlir
    /// %r = spirv.{name} %a, %b : i32
    /// ```
    #[op(
        format = "$operand1 , $operand2 : type($operand1) attr-dict",
        traits(Pure, UsableInSpecConstantOp),
        interfaces(Instruction),
        fold
    )]
    #[same_type(operand1, operand2)]
    #[derived_type(result = bool_like(operand1))]
    pub struct IntegerComparison {
        operand1: Operand<Lanes<Integer>>,
        operand2: Operand<Lanes<Integer>>,
        result: Res<Lanes<I1>>,
    }

    /// `==` on integers.
    IEqualOp = "IEqual", traits(Commutative);
    /// `!=` on integers.
    INotEqualOp = "INotEqual", traits(Commutative);
    /// `>` on signed integers.
    SGreaterThanOp = "SGreaterThan", traits(SignedOp);
    /// `>=` on signed integers.
    SGreaterThanEqualOp = "SGreaterThanEqual", traits(SignedOp);
    /// `<` on signed integers.
    SLessThanOp = "SLessThan", traits(SignedOp);
    /// `<=` on signed integers.
    SLessThanEqualOp = "SLessThanEqual", traits(SignedOp);
    /// `>` on unsigned integers.
    UGreaterThanOp = "UGreaterThan", traits(UnsignedOp);
    /// `>=` on unsigned integers.
    UGreaterThanEqualOp = "UGreaterThanEqual", traits(UnsignedOp);
    /// `<` on unsigned integers.
    ULessThanOp = "ULessThan", traits(UnsignedOp);
    /// `<=` on unsigned integers.
    ULessThanEqualOp = "ULessThanEqual", traits(UnsignedOp);
}

family! {
    /// ```mlir
    /// %r = spirv.{name} %a, %b : i1
    /// ```
    #[op(
        format = "$operand1 , $operand2 : type($operand1) attr-dict",
        traits(Pure, UsableInSpecConstantOp),
        interfaces(Instruction),
        fold
    )]
    #[same_type(operand1, operand2)]
    #[derived_type(result = bool_like(operand1))]
    pub struct Connective {
        operand1: Operand<Lanes<I1>>,
        operand2: Operand<Lanes<I1>>,
        result: Res<Lanes<I1>>,
    }

    /// Whether both are true.
    LogicalAndOp = "LogicalAnd", traits(Commutative);
    /// Whether either is true.
    LogicalOrOp = "LogicalOr", traits(Commutative);
    /// `==` on booleans.
    LogicalEqualOp = "LogicalEqual", traits(Commutative);
    /// `!=` on booleans.
    LogicalNotEqualOp = "LogicalNotEqual", traits(Commutative);
}

/// Negates a boolean.
///
/// ```mlir
/// %y = spirv.LogicalNot %x : i1
/// ```
#[op(
    name = "LogicalNot",
    format = "$operand : type($operand) attr-dict",
    traits(Pure, UsableInSpecConstantOp),
    interfaces(Instruction),
    fold
)]
#[same_type]
pub struct LogicalNotOp {
    operand: Operand<Lanes<I1>>,
    result: Res<Lanes<I1>>,
}

family! {
    /// ```mlir
    /// %holds = spirv.{name} %x : f32
    /// ```
    #[op(format = "$operand : type($operand) attr-dict", traits(Pure), interfaces(Instruction))]
    #[derived_type(result = bool_like(operand))]
    pub struct Classification {
        operand: Operand<Lanes<Float>>,
        result: Res<Lanes<I1>>,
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
///
/// ```mlir
/// %picked = spirv.Select %condition, %a, %b : i1, f32
/// ```
#[op(
    name = "Select",
    format = "operands attr-dict : type($condition) , type($result)",
    traits(Pure, UsableInSpecConstantOp),
    interfaces(Instruction),
    fold,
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

/// Promises that a condition holds.
///
/// ```mlir
/// spirv.KHR.AssumeTrue %in_range
/// ```
#[op(name = "KHR.AssumeTrue", format = "$condition attr-dict", interfaces(Instruction))]
pub struct KHRAssumeTrueOp {
    condition: Operand<I1>,
}
