//! Intrinsics on integers, or on each integer in a vector.

use dialect_runtime::families::family;
use dialect_runtime::prelude::*;

use crate::llvm::shorthand::*;
use crate::llvm::*;

/// The absolute value.
#[op(name = "intr.abs", traits(Pure))]
pub struct AbsOp {
    input: Operand<Integers>,
    is_int_min_poison: bool,
    res: Res<LlvmType>,
}

family! {
    #[op(format = "`(` operands `)` attr-dict : functional-type(operands, results)", traits(Pure))]
    #[same_type]
    pub struct Unary {
        input: Operand<Integers>,
        res: Res<LlvmType>,
    }

    /// Reverses the order of the bits.
    BitReverseOp = "intr.bitreverse";
    /// Reverses the order of the bytes.
    ByteSwapOp = "intr.bswap";
    /// Counts the bits that are set.
    CtPopOp = "intr.ctpop";
}

family! {
    #[op(traits(Pure))]
    #[same_type]
    pub struct ZeroCount {
        input: Operand<Integers>,
        is_zero_poison: bool,
        res: Res<LlvmType>,
    }

    /// Counts the zeros above the highest bit that is set.
    CountLeadingZerosOp = "intr.ctlz";
    /// Counts the zeros below the lowest bit that is set.
    CountTrailingZerosOp = "intr.cttz";
}

family! {
    #[op(format = "`(` operands `)` attr-dict : functional-type(operands, results)", traits(Pure))]
    #[same_type]
    pub struct FunnelShift {
        a: Operand<Integers>,
        b: Operand<Integers>,
        c: Operand<Integers>,
        res: Res<LlvmType>,
    }

    /// Joins `a` and `b`, shifts them left by `c`, and keeps the high half.
    FshlOp = "intr.fshl";
    /// Joins `a` and `b`, shifts them right by `c`, and keeps the low half.
    FshrOp = "intr.fshr";
}

family! {
    #[op(format = "`(` operands `)` attr-dict : functional-type(operands, results)", traits(Pure))]
    #[same_type]
    pub struct Binary {
        a: Operand<Integers>,
        b: Operand<Integers>,
        res: Res<LlvmType>,
    }

    /// The greater of two signed integers.
    SMaxOp = "intr.smax";
    /// The lesser of two signed integers.
    SMinOp = "intr.smin";
    /// The greater of two unsigned integers.
    UMaxOp = "intr.umax";
    /// The lesser of two unsigned integers.
    UMinOp = "intr.umin";
    /// Adds signed integers, and stops at the limits of their type.
    SAddSatOp = "intr.sadd.sat";
    /// Adds unsigned integers, and stops at the limits of their type.
    UAddSatOp = "intr.uadd.sat";
    /// Subtracts signed integers, and stops at the limits of their type.
    SSubSatOp = "intr.ssub.sat";
    /// Subtracts unsigned integers, and stops at the limits of their type.
    USubSatOp = "intr.usub.sat";
    /// Left-shifts signed integers, and stops at the limits of their type.
    SShlSatOp = "intr.sshl.sat";
    /// Left-shifts unsigned integers, and stops at the limits of their type.
    UShlSatOp = "intr.ushl.sat";
}

family! {
    #[op(format = "`(` operands `)` attr-dict : functional-type(operands, results)", traits(Pure))]
    #[same_type(a, b)]
    pub struct ThreeWayComparison {
        a: Operand<Integers>,
        b: Operand<Integers>,
        res: Res<Integers>,
    }

    /// -1, 0 or 1, as the signed `a` is below, at or above `b`.
    SCmpOp = "intr.scmp";
    /// -1, 0 or 1, as the unsigned `a` is below, at or above `b`.
    UCmpOp = "intr.ucmp";
}

family! {
    #[op(traits(Pure))]
    #[same_element_type(a, b)]
    pub struct WithOverflow {
        a: Operand<Integers>,
        b: Operand<Integers>,
        res: Res<LlvmType>,
    }

    /// The sum of signed integers, and whether it overflowed.
    SAddWithOverflowOp = "intr.sadd.with.overflow";
    /// The sum of unsigned integers, and whether it overflowed.
    UAddWithOverflowOp = "intr.uadd.with.overflow";
    /// The difference of signed integers, and whether it overflowed.
    SSubWithOverflowOp = "intr.ssub.with.overflow";
    /// The difference of unsigned integers, and whether it overflowed.
    USubWithOverflowOp = "intr.usub.with.overflow";
    /// The product of signed integers, and whether it overflowed.
    SMulWithOverflowOp = "intr.smul.with.overflow";
    /// The product of unsigned integers, and whether it overflowed.
    UMulWithOverflowOp = "intr.umul.with.overflow";
}
