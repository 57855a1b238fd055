//! What the integer ops fold to.

use dialect_runtime::prelude::*;
use num_bigint::BigInt;
use num_integer::Integer;

use super::integer::{Int, compute, is, last, splat};
use super::*;

/// Writes the `fold` of ops with `lhs`, `rhs` and `result`.
///
/// The closure computes one element, or `None` where that is undefined. Before it come the shortcuts, which need only
/// one constant: `is_zero => lhs` says that the result is `lhs` if `rhs` is zero, and `same` is for equal operands.
macro_rules! binary_folds {
    ($($op:ident [$($when:tt => $then:tt),*] |$a:ident, $b:ident| $element:expr;)*) => {$(
        impl<'ir> $op<'ir> {
            pub(super) fn fold(self) -> Option<Folded<'ir>> {
                $(if binary_folds!(@when self $when) {
                    return binary_folds!(@then self $then);
                })*
                compute([self.lhs(), self.rhs()], self.result(), |[$a, $b]| Option::from($element))
            }
        }
    )*};
    (@when $op:ident same) => { $op.lhs() == $op.rhs() };
    (@when $op:ident too_far) => { last($op.rhs()).is_some_and(|b| b.places() == b.width) };
    (@when $op:ident undefined) => {
        last($op.lhs()).zip(last($op.rhs())).is_some_and(|(a, b)| b.is_zero() || a.is_least() && b.is_all_ones())
    };
    (@when $op:ident $test:ident) => { is($op.rhs(), Int::$test) };
    (@then $op:ident nothing) => { None };
    (@then $op:ident 0) => { splat($op.result(), 0) };
    (@then $op:ident $side:ident) => { Some($op.$side().into()) };
}

binary_folds! {
    AddIOp [is_zero => lhs] |a, b| a.signed + b.signed;
    SubIOp [same => 0, is_zero => lhs] |a, b| a.signed - b.signed;
    MulIOp [is_zero => rhs, is_one => lhs] |a, b| a.signed * b.signed;
    DivUIOp [is_one => lhs] |a, b| b.divisor().map(|b| a.unsigned / b.unsigned);
    DivSIOp [is_one => lhs] |a, b| b.divisor().and_then(|b| a.fit(&a.signed / b.signed));
    CeilDivUIOp [is_one => lhs] |a, b| b.divisor().map(|b| a.unsigned.div_ceil(&b.unsigned));
    // MLIR leaves the least number alone here, so that both give the same IR.
    CeilDivSIOp [is_one => lhs] |a, b| b.divisor().filter(|b| a.is_zero() || !(a.is_least() || b.is_least())).map(|b| a.signed.div_ceil(&b.signed));
    FloorDivSIOp [is_one => lhs, undefined => nothing] |a, b| if b.is_zero() { a.signed } else { a.signed.div_floor(&b.signed) };
    RemUIOp [is_one => 0] |a, b| b.divisor().map(|b| a.unsigned % b.unsigned);
    RemSIOp [is_one => 0] |a, b| b.divisor().map(|b| a.signed % b.signed);
    AndIOp [is_zero => rhs, is_all_ones => lhs, same => lhs] |a, b| a.signed & b.signed;
    OrIOp [is_zero => lhs, is_all_ones => rhs, same => lhs] |a, b| a.signed | b.signed;
    XOrIOp [is_zero => lhs, same => 0] |a, b| a.signed ^ b.signed;
    ShLIOp [is_zero => lhs, too_far => nothing] |a, b| a.signed << b.places();
    ShRUIOp [is_zero => lhs, too_far => nothing] |a, b| a.unsigned >> b.places();
    ShRSIOp [is_zero => lhs, too_far => nothing] |a, b| a.signed >> b.places();
    MaxSIOp [same => rhs, is_greatest => rhs, is_least => lhs] |a, b| a.signed.max(b.signed);
    MinSIOp [same => rhs, is_least => rhs, is_greatest => lhs] |a, b| a.signed.min(b.signed);
    MaxUIOp [same => rhs, is_all_ones => rhs, is_zero => lhs] |a, b| a.unsigned.max(b.unsigned);
    MinUIOp [same => rhs, is_zero => rhs, is_all_ones => lhs] |a, b| a.unsigned.min(b.unsigned);
}

impl<'ir> AddUIExtendedOp<'ir> {
    pub(super) fn fold(self) -> Option<Folded<'ir>> {
        if is(self.rhs(), Int::is_zero) {
            return Some(Folded::Each(vec![self.lhs().into(), splat(self.overflow(), 0)?]));
        }
        halves([self.lhs(), self.rhs()], [self.sum(), self.overflow()], |a, b| &a.unsigned + &b.unsigned)
    }
}

impl<'ir> MulSIExtendedOp<'ir> {
    pub(super) fn fold(self) -> Option<Folded<'ir>> {
        if is(self.rhs(), Int::is_zero) {
            return Some(Folded::Each(vec![self.rhs().into(); 2]));
        }
        halves([self.lhs(), self.rhs()], [self.low(), self.high()], |a, b| &a.signed * &b.signed)
    }
}

impl<'ir> MulUIExtendedOp<'ir> {
    pub(super) fn fold(self) -> Option<Folded<'ir>> {
        if is(self.rhs(), Int::is_zero) {
            return Some(Folded::Each(vec![self.rhs().into(); 2]));
        }
        if is(self.rhs(), Int::is_one) {
            return Some(Folded::Each(vec![self.lhs().into(), splat(self.high(), 0)?]));
        }
        halves([self.lhs(), self.rhs()], [self.low(), self.high()], |a, b| &a.unsigned * &b.unsigned)
    }
}

/// The low bits of what `whole` gives, and those above them.
fn halves<'ir>(
    operands: [Value<'ir>; 2],
    [low, high]: [Value<'ir>; 2],
    whole: fn(&Int, &Int) -> BigInt,
) -> Option<Folded<'ir>> {
    Some(Folded::Each(vec![
        compute(operands, low, |[a, b]| Some(whole(&a, &b)))?,
        compute(operands, high, |[a, b]| Some(whole(&a, &b) >> a.width))?,
    ]))
}

impl<'ir> CmpIOp<'ir> {
    pub(super) fn fold(self) -> Option<Folded<'ir>> {
        use std::cmp::Ordering;

        use CmpIPredicate::*;
        let holds = |signed: Ordering, unsigned: Ordering| match self.predicate() {
            Eq => signed.is_eq(),
            Ne => signed.is_ne(),
            Slt => signed.is_lt(),
            Sle => signed.is_le(),
            Sgt => signed.is_gt(),
            Sge => signed.is_ge(),
            Ult => unsigned.is_lt(),
            Ule => unsigned.is_le(),
            Ugt => unsigned.is_gt(),
            Uge => unsigned.is_ge(),
        };
        if self.lhs() == self.rhs() {
            return splat(self.result(), holds(Ordering::Equal, Ordering::Equal).into());
        }
        compute([self.lhs(), self.rhs()], self.result(), |[a, b]| {
            Some(holds(a.signed.cmp(&b.signed), a.unsigned.cmp(&b.unsigned)).into())
        })
    }
}

impl<'ir> SelectOp<'ir> {
    pub(super) fn fold(self) -> Option<Folded<'ir>> {
        let (condition, yes, no) = (self.condition(), self.true_value(), self.false_value());
        if yes == no || is(condition, Int::is_one) {
            return Some(yes.into());
        }
        if is(condition, Int::is_zero) {
            return Some(no.into());
        }
        compute([condition, yes, no], self.result(), |[condition, yes, no]| {
            Some(if condition.is_one() { yes } else { no }.signed)
        })
    }
}

/// For a cast between integers that reads its operand as signed.
pub(super) fn signed(cast: Operation<'_>) -> Option<Folded<'_>> {
    compute(cast.all_operands().exactly()?, cast.all_results().first()?, |[input]| Some(input.signed))
}

/// For a cast between integers that reads its operand as unsigned.
pub(super) fn unsigned(cast: Operation<'_>) -> Option<Folded<'_>> {
    compute(cast.all_operands().exactly()?, cast.all_results().first()?, |[input]| Some(input.unsigned))
}
