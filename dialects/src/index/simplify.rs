//! What `index` folds to, and its canonical patterns. A result counts only if 32 and 64 bits agree on it.

use std::cmp::{Ordering, max_by, min_by};

use dialect_runtime::constant::{IntValue, is, splat, uniform};
use dialect_runtime::prelude::*;
use dialect_runtime::rewrite::rewrite;

use super::*;

type Step<'c> = fn(IntValue<'c>, IntValue<'c>) -> Option<IntValue<'c>>;

fn narrow(number: IntValue<'_>) -> IntValue<'_> {
    number.signed_resize(32)
}

fn on_any_target<'c>(step: Step<'c>, a: IntValue<'c>, b: IntValue<'c>) -> Option<IntValue<'c>> {
    let narrowly = step(narrow(a), narrow(b))?;
    step(a, b).filter(|&widely| narrow(widely) == narrowly)
}

/// Writes `STEP` and `fold`. `0 => lhs` says that the result is `lhs` if `rhs` is zero.
macro_rules! folds {
    ($($op:ident [$($number:literal => $side:ident),*] $step:expr;)*) => {$(
        impl<'ir> $op<'ir> {
            const STEP: Step<'ir> = $step;

            pub(super) fn fold(self) -> Option<Folded<'ir>> {
                $(if is(self.rhs(), $number) {
                    return Some(self.$side().into());
                })*
                let number = on_any_target(Self::STEP, uniform(self.lhs())?, uniform(self.rhs())?)?;
                splat(self.result().ty(), number).map(Folded::Constant)
            }
        }
    )*};
}

folds! {
    AddOp [0 => lhs] |a, b| Some(a + b);
    SubOp [0 => lhs] |a, b| Some(a - b);
    MulOp [0 => rhs, 1 => lhs] |a, b| Some(a * b);
    DivSOp [] IntValue::signed_div;
    DivUOp [] IntValue::unsigned_div;
    CeilDivSOp [] IntValue::signed_div_ceil;
    CeilDivUOp [] IntValue::unsigned_div_ceil;
    FloorDivSOp [] IntValue::signed_div_floor;
    RemSOp [] IntValue::signed_rem;
    RemUOp [] IntValue::unsigned_rem;
    MaxSOp [] |a, b| Some(max_by(a, b, |a, b| a.signed_cmp(*b)));
    MaxUOp [] |a, b| Some(max_by(a, b, |a, b| a.unsigned_cmp(*b)));
    MinSOp [] |a, b| Some(min_by(a, b, |a, b| a.signed_cmp(*b)));
    MinUOp [] |a, b| Some(min_by(a, b, |a, b| a.unsigned_cmp(*b)));
    ShlOp [] IntValue::shift_left;
    ShrSOp [] IntValue::signed_shift_right;
    ShrUOp [] IntValue::unsigned_shift_right;
    AndOp [] |a, b| Some(a & b);
    OrOp [] |a, b| Some(a | b);
    XOrOp [] |a, b| Some(a ^ b);
}

pub(super) fn fold_cast(op: Operation<'_>) -> Option<Folded<'_>> {
    let resize = if op.is::<CastUOp>() { IntValue::unsigned_resize } else { IntValue::signed_resize };
    let (input, ty) = (uniform(op.all_operands().first()?)?, op.all_results().first()?.ty());
    let number = match ty.cast::<IntegerType>().map(IntegerType::width) {
        Some(width) => Some(resize(input, width)).filter(|&widely| widely == resize(narrow(input), width))?,
        None => resize(input, 64),
    };
    splat(ty, number).map(Folded::Constant)
}

impl CmpPredicate {
    fn is_unsigned(self) -> bool {
        matches!(self, Self::Ult | Self::Ule | Self::Ugt | Self::Uge)
    }

    fn admits(self, order: Ordering) -> bool {
        match self {
            Self::Eq => order.is_eq(),
            Self::Ne => order.is_ne(),
            Self::Slt | Self::Ult => order.is_lt(),
            Self::Sle | Self::Ule => order.is_le(),
            Self::Sgt | Self::Ugt => order.is_gt(),
            Self::Sge | Self::Uge => order.is_ge(),
        }
    }
}

impl<'ir> CmpOp<'ir> {
    pub(super) fn fold(self) -> Option<Folded<'ir>> {
        let holds = match self.lhs() == self.rhs() {
            true => self.pred().admits(Ordering::Equal),
            false => self.outcome(64).filter(|&widely| self.outcome(32) == Some(widely))?,
        };
        splat(self.result().ty(), holds).map(Folded::Constant)
    }

    /// What it gives in `width` bits, if `rhs` is a constant and `lhs` is one or is bounded by one.
    fn outcome(self, width: u32) -> Option<bool> {
        let number = |value| uniform(value).map(|number: IntValue<'ir>| number.signed_resize(width));
        let (rhs, predicate) = (number(self.rhs())?, self.pred());
        let order = |lhs: IntValue<'ir>, is_unsigned| {
            if is_unsigned { lhs.unsigned_cmp(rhs) } else { lhs.signed_cmp(rhs) }
        };
        if let Some(lhs) = number(self.lhs()) {
            return Some(predicate.admits(order(lhs, predicate.is_unsigned())));
        }
        let clamp =
            self.lhs().defining_op().filter(|op| op.is::<AnyOp<(MaxSOp, MaxUOp, MinSOp, MinUOp)>>())?;
        let is_unsigned = clamp.is::<AnyOp<(MaxUOp, MinUOp)>>();
        if is_unsigned != predicate.is_unsigned() && !matches!(predicate, CmpPredicate::Eq | CmpPredicate::Ne)
        {
            return None;
        }
        let bound = order(number(clamp.all_operands().get(1)?)?, is_unsigned);
        let is_possible = |order: &Ordering| {
            if clamp.is::<AnyOp<(MaxSOp, MaxUOp)>>() { *order >= bound } else { *order <= bound }
        };
        let mut possible =
            [Ordering::Less, Ordering::Equal, Ordering::Greater].into_iter().filter(is_possible);
        possible
            .all(|order| predicate.admits(order) == predicate.admits(bound))
            .then(|| predicate.admits(bound))
    }
}

/// Two steps by constants become one.
macro_rules! merged_steps {
    ($($op:ident)*) => {
        rewrite! {$(
            $op { lhs: $op { lhs, rhs: const a }, rhs: const b } if let Some(both) = on_any_target($op::STEP, a, b) =>
                $op { lhs, rhs: const both },
        )*}
    };
}

pub(super) fn patterns() -> Patterns<'static> {
    merged_steps!(AddOp MulOp AndOp OrOp XOrOp MaxSOp MaxUOp MinSOp MinUOp).merge(rewrite! {
        /// A difference can wrap, so its sign says nothing of the order.
        CmpOp { pred: pred @ CmpPredicate::Eq | CmpPredicate::Ne, either(lhs, rhs): (SubOp { lhs, rhs }, const 0) } =>
            CmpOp { pred, lhs, rhs },
    })
}
