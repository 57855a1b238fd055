//! What comparisons and `select` fold to, and what their predicates mean.

use std::cmp::Ordering;

use dialect_runtime::constant::{FloatValue, IntValue, is, uniform};
use dialect_runtime::prelude::*;
use dialect_runtime::strum::IntoEnumIterator;

use super::{elementwise, poison, splat};
use crate::arith::*;

impl CmpIPredicate {
    pub(super) fn is_unsigned(self) -> bool {
        matches!(self, Self::Ult | Self::Ule | Self::Ugt | Self::Uge)
    }

    /// Whether it holds of operands that are in this order.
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

    /// The predicate that holds where `admits` does, unless that is always or never.
    pub(super) fn admitting(is_unsigned: bool, admits: impl Fn(Ordering) -> bool) -> Option<Self> {
        let orders = [Ordering::Less, Ordering::Equal, Ordering::Greater];
        let mut usable =
            Self::iter().filter(|it| it.is_unsigned() == is_unsigned || matches!(it, Self::Eq | Self::Ne));
        usable.find(|it| orders.iter().all(|&order| it.admits(order) == admits(order)))
    }

    pub(crate) fn negated(self) -> Self {
        Self::admitting(self.is_unsigned(), |order| !self.admits(order)).unwrap_or(self)
    }

    /// The predicate that says the same once the operands have changed places.
    pub(super) fn swapped(self) -> Self {
        Self::admitting(self.is_unsigned(), |order| self.admits(order.reverse())).unwrap_or(self)
    }
}

impl CmpFPredicate {
    /// Whether it holds of operands that are in this order. A NaN is in none.
    pub(super) fn admits(self, order: Option<Ordering>) -> bool {
        use CmpFPredicate::*;
        let Some(order) = order else {
            return matches!(self, Ueq | Ugt | Uge | Ult | Ule | Une | Uno | AlwaysTrue);
        };
        match self {
            AlwaysFalse | Uno => false,
            AlwaysTrue | Ord => true,
            Oeq | Ueq => order.is_eq(),
            One | Une => order.is_ne(),
            Olt | Ult => order.is_lt(),
            Ole | Ule => order.is_le(),
            Ogt | Ugt => order.is_gt(),
            Oge | Uge => order.is_ge(),
        }
    }
}

impl<'ir> CmpIOp<'ir> {
    pub(in crate::arith) fn fold(self) -> Option<Folded<'ir>> {
        let predicate = self.predicate();
        if self.lhs() == self.rhs() {
            return splat(self.result(), predicate.admits(Ordering::Equal));
        }
        let compare = if predicate.is_unsigned() { IntValue::unsigned_cmp } else { IntValue::signed_cmp };
        elementwise([self.lhs(), self.rhs()], self.result(), |[a, b]| Some(predicate.admits(compare(a, b))))
    }
}

impl<'ir> CmpFOp<'ir> {
    /// As in MLIR, only scalars are folded.
    pub(in crate::arith) fn fold(self) -> Option<Folded<'ir>> {
        let scalar =
            |value: Value<'ir>| uniform::<FloatValue>(value).filter(|_| value.ty().is::<FloatType>());
        let order = match [self.lhs(), self.rhs()].map(scalar) {
            [Some(a), Some(b)] => a.partial_cmp(&b),
            [Some(known), _] | [_, Some(known)] if known.is_nan() => None,
            _ => return None,
        };
        splat(self.result(), self.predicate().admits(order))
    }
}

impl<'ir> SelectOp<'ir> {
    pub(in crate::arith) fn fold(self) -> Option<Folded<'ir>> {
        let (condition, yes, no) = (self.condition(), self.true_value(), self.false_value());
        if yes == no || is(condition, true) {
            return Some(yes.into());
        }
        if is(condition, false) || poison(yes).is_some() {
            return Some(no.into());
        }
        if poison(no).is_some() {
            return Some(yes.into());
        }
        let [condition, yes, no] = [condition, yes, no].map(|value| value.constant::<DenseElementsAttr>());
        let (condition, yes, no) = (condition?, yes?, no?);
        let pairs = condition.iter().zip(yes.iter().zip(no.iter()));
        let picked = pairs.map(|(it, (yes, no))| if it.cast::<bool>() == Some(true) { yes } else { no });
        DenseElementsAttr::new(self.context(), self.result().ty(), picked).ok().map(Folded::from)
    }
}
