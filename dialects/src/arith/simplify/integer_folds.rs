//! What the ops on integers fold to.

use std::cmp::{max_by, min_by};

use dialect_runtime::constant::{IntValue, is, number, uniform};
use dialect_runtime::prelude::*;

use super::{elementwise, splat};
use crate::arith::*;

/// Writes the `fold` of ops with `lhs`, `rhs` and `result`.
///
/// The closure computes one element, or `None` where that is undefined. Before it come the shortcuts, which need only
/// one constant: `is_zero => lhs` says that the result is `lhs` if `rhs` is zero, and `same` is for equal operands.
macro_rules! folds {
    ($($op:ident [$($when:tt => $then:tt),*] |$a:ident, $b:ident| $element:expr;)*) => {$(
        impl<'ir> $op<'ir> {
            pub(in crate::arith) fn fold(self) -> Option<Folded<'ir>> {
                $(if folds!(@when self $when) {
                    return folds!(@then self $then);
                })*
                elementwise([self.lhs(), self.rhs()], self.result(), |[$a, $b]: [IntValue<'ir>; 2]| {
                    Option::<IntValue<'ir>>::from($element)
                })
            }
        }
    )*};
    (@when $op:ident same) => { $op.lhs() == $op.rhs() };
    (@when $op:ident too_far) => { last($op.rhs()).is_some_and(|b| b.shift_left(b).is_none()) };
    (@when $op:ident undefined) => {
        last($op.lhs()).zip(last($op.rhs())).is_some_and(|(a, b)| a.signed_div(b).is_none())
    };
    (@when $op:ident $test:ident) => { uniform($op.rhs()).is_some_and(IntValue::$test) };
    (@then $op:ident nothing) => { None };
    (@then $op:ident 0) => { splat($op.result(), 0) };
    (@then $op:ident $side:ident) => { Some($op.$side().into()) };
}

folds! {
    AddIOp [is_zero => lhs] |a, b| a + b;
    SubIOp [same => 0, is_zero => lhs] |a, b| a - b;
    MulIOp [is_zero => rhs, is_one => lhs] |a, b| a * b;
    DivUIOp [is_one => lhs] |a, b| a.unsigned_div(b);
    DivSIOp [is_one => lhs] |a, b| a.signed_div(b);
    CeilDivUIOp [is_one => lhs] |a, b| a.unsigned_div_ceil(b);
    // MLIR leaves the least number alone here, so that both give the same IR.
    CeilDivSIOp [is_one => lhs] |a, b| {
        a.signed_div_ceil(b).filter(|_| a.is_zero() || !(a.is_signed_min() || b.is_signed_min()))
    };
    FloorDivSIOp [is_one => lhs, undefined => nothing] |a, b| a.signed_div_floor(b).unwrap_or(a);
    RemUIOp [is_one => 0] |a, b| a.unsigned_rem(b);
    RemSIOp [is_one => 0] |a, b| a.signed_rem(b);
    AndIOp [is_zero => rhs, is_all_ones => lhs, same => lhs] |a, b| a & b;
    OrIOp [is_zero => lhs, is_all_ones => rhs, same => lhs] |a, b| a | b;
    XOrIOp [is_zero => lhs, same => 0] |a, b| a ^ b;
    ShLIOp [is_zero => lhs, too_far => nothing] |a, b| a.shift_left(b).unwrap_or(a.like(0));
    ShRUIOp [is_zero => lhs, too_far => nothing] |a, b| a.unsigned_shift_right(b).unwrap_or(a.like(0));
    ShRSIOp [is_zero => lhs, too_far => nothing] |a, b| {
        a.signed_shift_right(b).unwrap_or(a.like(-i64::from(a.is_negative())))
    };
    MaxSIOp [same => rhs, is_signed_max => rhs, is_signed_min => lhs] |a, b| max_by(a, b, |a, b| a.signed_cmp(*b));
    MinSIOp [same => rhs, is_signed_min => rhs, is_signed_max => lhs] |a, b| min_by(a, b, |a, b| a.signed_cmp(*b));
    MaxUIOp [same => rhs, is_all_ones => rhs, is_zero => lhs] |a, b| max_by(a, b, |a, b| a.unsigned_cmp(*b));
    MinUIOp [same => rhs, is_zero => rhs, is_all_ones => lhs] |a, b| min_by(a, b, |a, b| a.unsigned_cmp(*b));
}

/// The last element of a constant. Where some elements of a shift or a floor division are undefined, any value is
/// right for them, and MLIR folds unless the last one is.
fn last(value: Value<'_>) -> Option<IntValue<'_>> {
    match value.constant::<DenseElementsAttr>() {
        Some(dense) => number(dense.get(dense.len().checked_sub(1)?)?),
        None => uniform(value),
    }
}

impl<'ir> AddUIExtendedOp<'ir> {
    pub(in crate::arith) fn fold(self) -> Option<Folded<'ir>> {
        if is(self.rhs(), 0) {
            return Some(Folded::Each(vec![self.lhs().into(), splat(self.overflow(), false)?]));
        }
        halves(*self, |a, b| a + b, |a, b| a.like((a + b).unsigned_cmp(a).is_lt().into()))
    }
}

impl<'ir> MulSIExtendedOp<'ir> {
    pub(in crate::arith) fn fold(self) -> Option<Folded<'ir>> {
        if is(self.rhs(), 0) {
            return Some(Folded::Each(vec![self.rhs().into(); 2]));
        }
        halves(*self, |a, b| a * b, IntValue::signed_mul_high)
    }
}

impl<'ir> MulUIExtendedOp<'ir> {
    pub(in crate::arith) fn fold(self) -> Option<Folded<'ir>> {
        if is(self.rhs(), 0) {
            return Some(Folded::Each(vec![self.rhs().into(); 2]));
        }
        if is(self.rhs(), 1) {
            return Some(Folded::Each(vec![self.lhs().into(), splat(self.high(), 0)?]));
        }
        halves(*self, |a, b| a * b, IntValue::unsigned_mul_high)
    }
}

type Half<'ir> = fn(IntValue<'ir>, IntValue<'ir>) -> IntValue<'ir>;

/// The two results of an op on two operands.
fn halves<'ir>(op: Operation<'ir>, low: Half<'ir>, high: Half<'ir>) -> Option<Folded<'ir>> {
    let operands = op.all_operands().exactly()?;
    let parts = op.all_results().iter().zip([low, high]);
    let parts = parts.map(|(result, half)| elementwise(operands, result, |[a, b]| Some(half(a, b))));
    parts.collect::<Option<_>>().map(Folded::Each)
}
