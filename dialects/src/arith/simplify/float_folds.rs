//! What the ops on floats fold to.

use dialect_runtime::constant::FloatValue;
use dialect_runtime::prelude::*;

use super::elementwise;
use crate::arith::*;

macro_rules! folds {
    ($($op:ident |$($operand:ident),*| $element:expr;)*) => {$(
        impl<'ir> $op<'ir> {
            pub(in crate::arith) fn fold(self) -> Option<Folded<'ir>> {
                elementwise([$(self.$operand()),*], self.result(), |[$($operand),*]: [FloatValue; _]| Some($element))
            }
        }
    )*};
}

folds! {
    NegFOp |operand| -operand;
    AddFOp |lhs, rhs| lhs + rhs;
    SubFOp |lhs, rhs| lhs - rhs;
    MulFOp |lhs, rhs| lhs * rhs;
    DivFOp |lhs, rhs| lhs / rhs;
    RemFOp |lhs, rhs| lhs % rhs;
    MaximumFOp |lhs, rhs| if rhs.is_nan() || is_below(lhs, rhs) { rhs } else { lhs };
    MinimumFOp |lhs, rhs| if rhs.is_nan() || is_below(rhs, lhs) { rhs } else { lhs };
    MaxNumFOp |lhs, rhs| if lhs.is_nan() || is_below(lhs, rhs) { rhs } else { lhs };
    MinNumFOp |lhs, rhs| if lhs.is_nan() || is_below(rhs, lhs) { rhs } else { lhs };
}

/// As `<`, but `-0.0` is below `0.0`.
fn is_below(a: FloatValue, b: FloatValue) -> bool {
    a < b || a == b && a.is_negative() && !b.is_negative()
}
