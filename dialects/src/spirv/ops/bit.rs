//! Ops on the bits of integers.

use dialect_runtime::prelude::*;

use crate::spirv::*;

unary! {
    Lanes<Integer>:
    /// Counts the bits that are set.
    BitCountOp = "BitCount";
    /// Reverses the order of the bits.
    BitReverseOp = "BitReverse";
    /// Flips every bit.
    NotOp = "Not": UsableInSpecConstantOp;
}

uniform! {
    (operand1, operand2) Lanes<Integer>:
    /// The bits that both operands have.
    BitwiseAndOp = "BitwiseAnd": Commutative, UsableInSpecConstantOp;
    /// The bits that either operand has.
    BitwiseOrOp = "BitwiseOr": Commutative, UsableInSpecConstantOp;
    /// The bits that just one operand has.
    BitwiseXorOp = "BitwiseXor": Commutative, UsableInSpecConstantOp;
}

family! {
    {
        #[op(
            traits(Pure, UsableInSpecConstantOp),
            format = "operands attr-dict : type($operand1) , type($operand2)"
        )]
        #[same_type(operand1, result)]
        #[same_shape]
        struct {
            operand1: Operand<Lanes<Integer>>,
            operand2: Operand<Lanes<Integer>>,
            result: Res<Lanes<Integer>>,
        }
    }
    /// Shifts left, filling with zeros.
    ShiftLeftLogicalOp = "ShiftLeftLogical";
    /// Shifts right, filling with the sign bit.
    ShiftRightArithmeticOp = "ShiftRightArithmetic";
    /// Shifts right, filling with zeros.
    ShiftRightLogicalOp = "ShiftRightLogical";
}

/// Replaces `count` bits of `base`, from `offset` on, with the low bits of `insert`.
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
    {
        #[op(traits(Pure), format = "operands attr-dict : type($base) , type($offset) , type($count)")]
        #[same_type(base, result)]
        struct {
            base: Operand<Lanes<Integer>>,
            offset: Operand<Integer>,
            count: Operand<Integer>,
            result: Res<Lanes<Integer>>,
        }
    }
    /// Takes `count` bits from `offset` on, and extends their sign.
    BitFieldSExtractOp = "BitFieldSExtract": SignedOp;
    /// Takes `count` bits from `offset` on, and extends them with zeros.
    BitFieldUExtractOp = "BitFieldUExtract": UnsignedOp;
}
