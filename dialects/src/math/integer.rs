//! Functions of integers.

use dialect_runtime::prelude::*;

use crate::common::IntegerOrIndexLike;

macro_rules! unary_functions {
    ($($(#[$doc:meta])* $op:ident = $name:literal;)*) => {$(
        $(#[$doc])*
        #[op(name = $name, format = "$operand attr-dict : type($result)", traits(Pure, Elementwise))]
        #[same_type]
        pub struct $op {
            operand: Operand<IntegerOrIndexLike>,
            result: Res<IntegerOrIndexLike>,
        }
    )*};
}

unary_functions! {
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
#[op(name = "ipowi", format = "$lhs , $rhs attr-dict : type($result)", traits(Pure, Elementwise))]
#[same_type]
pub struct IPowIOp {
    lhs: Operand<IntegerOrIndexLike>,
    rhs: Operand<IntegerOrIndexLike>,
    result: Res<IntegerOrIndexLike>,
}
