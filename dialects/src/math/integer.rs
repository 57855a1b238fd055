//! Functions of integers.

use dialect_runtime::families::family;
use dialect_runtime::prelude::*;

use crate::common::IntegerOrIndexLike;

family! {
    /// ```mlir
    /// %y = math.{name} %x : i32
    /// ```
    #[op(format = "$operand attr-dict : type($result)", traits(Pure, Elementwise), fold)]
    #[same_type]
    pub struct Unary {
        operand: Operand<IntegerOrIndexLike>,
        result: Res<IntegerOrIndexLike>,
    }

    /// The magnitude of a signed integer.
    AbsIOp = "absi";
    /// The number of zeros above the highest set bit.
    CountLeadingZerosOp = "ctlz";
    /// The number of zeros below the lowest set bit.
    CountTrailingZerosOp = "cttz";
    /// The number of set bits.
    CtPopOp = "ctpop";
}

/// Raises one signed integer to another.
///
/// ```mlir
/// %y = math.ipowi %x, %n : i32
/// ```
#[op(name = "ipowi", format = "$lhs , $rhs attr-dict : type($result)", traits(Pure, Elementwise), fold)]
#[compatible_types]
#[same_type(lhs, result)]
pub struct IPowIOp {
    lhs: Operand<IntegerOrIndexLike>,
    rhs: Operand<IntegerOrIndexLike>,
    result: Res<IntegerOrIndexLike>,
}
