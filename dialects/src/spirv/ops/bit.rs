//! Ops on the bits of integers.

use dialect_runtime::families::family;
use dialect_runtime::prelude::*;

use crate::spirv::*;

family! {
    /// ```mlir
    /// %y = spirv.{name} %x : i32
    /// ```
    #[op(format = "$operand : type($operand) attr-dict", traits(Pure), interfaces(Instruction))]
    #[same_type]
    pub struct Function {
        operand: Operand<Lanes<Integer>>,
        result: Res<Lanes<Integer>>,
    }

    /// Counts the bits that are set.
    BitCountOp = "BitCount";
    /// Reverses the order of the bits.
    BitReverseOp = "BitReverse";
    /// Flips every bit.
    NotOp = "Not", traits(UsableInSpecConstantOp), fold;
}

family! {
    /// ```mlir
    /// %r = spirv.{name} %a, %b : i32
    /// ```
    #[op(format = "operands attr-dict : type($result)", traits(Pure), interfaces(Instruction))]
    #[same_type]
    pub struct Binary {
        operand1: Operand<Lanes<Integer>>,
        operand2: Operand<Lanes<Integer>>,
        result: Res<Lanes<Integer>>,
    }

    /// The bits that both operands have.
    BitwiseAndOp = "BitwiseAnd", traits(Commutative, UsableInSpecConstantOp), fold;
    /// The bits that either operand has.
    BitwiseOrOp = "BitwiseOr", traits(Commutative, UsableInSpecConstantOp), fold;
    /// The bits that just one operand has.
    BitwiseXorOp = "BitwiseXor", traits(Commutative, UsableInSpecConstantOp), fold;
}

family! {
    /// ```mlir
    /// %r = spirv.{name} %bits, %places : i32, i16
    /// ```
    #[op(
        format = "operands attr-dict : type($operand1) , type($operand2)",
        traits(Pure, UsableInSpecConstantOp),
        interfaces(Instruction),
        fold
    )]
    #[same_type(operand1, result)]
    #[same_shape]
    pub struct Shift {
        operand1: Operand<Lanes<Integer>>,
        operand2: Operand<Lanes<Integer>>,
        result: Res<Lanes<Integer>>,
    }

    /// Shifts left, filling with zeros.
    ShiftLeftLogicalOp = "ShiftLeftLogical";
    /// Shifts right, filling with the sign bit.
    ShiftRightArithmeticOp = "ShiftRightArithmetic";
    /// Shifts right, filling with zeros.
    ShiftRightLogicalOp = "ShiftRightLogical";
}

/// Replaces `count` bits of `base`, from `offset` on, with the low bits of `insert`.
///
/// ```mlir
/// %new = spirv.BitFieldInsert %bits, %field, %offset, %count : i32, i8, i8
/// ```
#[op(
    name = "BitFieldInsert",
    format = "operands attr-dict : type($base) , type($offset) , type($count)",
    traits(Pure),
    interfaces(Instruction)
)]
#[same_type(base, insert, result)]
pub struct BitFieldInsertOp {
    base: Operand<Lanes<Integer>>,
    insert: Operand<Lanes<Integer>>,
    offset: Operand<Integer>,
    count: Operand<Integer>,
    result: Res<Lanes<Integer>>,
}

family! {
    /// ```mlir
    /// %field = spirv.{name} %bits, %offset, %count : i32, i8, i8
    /// ```
    #[op(
        format = "operands attr-dict : type($base) , type($offset) , type($count)",
        traits(Pure),
        interfaces(Instruction)
    )]
    #[same_type(base, result)]
    pub struct FieldExtraction {
        base: Operand<Lanes<Integer>>,
        offset: Operand<Integer>,
        count: Operand<Integer>,
        result: Res<Lanes<Integer>>,
    }

    /// Takes `count` bits from `offset` on, and extends their sign.
    BitFieldSExtractOp = "BitFieldSExtract", traits(SignedOp);
    /// Takes `count` bits from `offset` on, and extends them with zeros.
    BitFieldUExtractOp = "BitFieldUExtract", traits(UnsignedOp);
}
