//! The canonical patterns of comparisons and `select`.

use std::cmp::Ordering;

use dialect_runtime::constant::{FloatValue, IntValue};
use dialect_runtime::prelude::*;
use dialect_runtime::rewrite::rewrite;

use super::integer_width;
use crate::arith::CmpIPredicate::{Eq, Ne};
use crate::arith::*;

pub(super) fn comparisons() -> Patterns<'static> {
    let is_constant = |value: Value<'_>| value.constant::<AnyAttr>().is_some();
    rewrite! {
        constant_last: CmpIOp { predicate, lhs, rhs } if is_constant(lhs) && !is_constant(rhs) =>
            CmpIOp { predicate: predicate.swapped(), lhs: rhs, rhs: lhs },
        CmpIOp { predicate: Eq, lhs: x as Like<I1>, rhs: const true } => x,
        CmpIOp { predicate: Ne, lhs: x as Like<I1>, rhs: const false } => x,
        CmpIOp { predicate: Ne, lhs: ExtUIOp { input: x as Like<I1> }, rhs: const 0 } => x,
        CmpIOp { predicate: Ne, lhs: ExtSIOp { input: x as Like<I1> }, rhs: const 0 } => x,
        CmpIOp { predicate: predicate @ Eq | Ne, lhs: ExtUIOp { input: lhs }, rhs: ExtUIOp { input: rhs } }
            if lhs.ty() == rhs.ty() => CmpIOp { predicate, lhs, rhs },
        CmpIOp { predicate: predicate @ Eq | Ne, lhs: ExtSIOp { input: lhs }, rhs: ExtSIOp { input: rhs } }
            if lhs.ty() == rhs.ty() => CmpIOp { predicate, lhs, rhs },
        XOrIOp { lhs: CmpIOp { predicate, lhs, rhs }, rhs: const true } =>
            CmpIOp { predicate: predicate.negated(), lhs, rhs },

        CmpFOp { predicate, lhs: SIToFPOp { input: x as IntegerType }, rhs: const bound: FloatValue }
            if let Some(test) = on_integers(predicate, x.ty(), false, bound) => test.build(at, x),
        CmpFOp { predicate, lhs: UIToFPOp { input: x as IntegerType }, rhs: const bound: FloatValue }
            if let Some(test) = on_integers(predicate, x.ty(), true, bound) => test.build(at, x),

        SelectOp { condition: CmpIOp { predicate: Eq, either(lhs, rhs): (a, b) }, true_value: a, false_value: b } => b,
        SelectOp { condition: CmpIOp { predicate: Ne, either(lhs, rhs): (a, b) }, true_value: a, false_value: b } => a,
        SelectOp { condition: XOrIOp { lhs: condition, rhs: const true }, true_value: a, false_value: b } =>
            SelectOp { condition, true_value: b, false_value: a },
        SelectOp { condition, true_value: SelectOp { condition, true_value }, false_value } =>
            SelectOp { condition, true_value, false_value },
        SelectOp { condition, true_value, false_value: SelectOp { condition, false_value } } =>
            SelectOp { condition, true_value, false_value },
        SelectOp { condition, true_value: const 1 as I1, false_value: const 0 } => condition,
        SelectOp { condition, true_value: const 0 as I1, false_value: const 1 } =>
            XOrIOp { lhs: condition, rhs: const true },
        SelectOp { condition, true_value: const 1 as SignlessInteger, false_value: const 0 } =>
            ExtUIOp { input: condition, out: _ },
        SelectOp { condition, true_value: const 0 as SignlessInteger, false_value: const 1 } =>
            ExtUIOp { input: XOrIOp { lhs: condition, rhs: const true: I1 }, out: _ },
    }
}

/// What a comparison says of an integer.
enum Test<'c> {
    Always(bool),
    Compare(CmpIPredicate, IntValue<'c>),
}

impl<'ir> Test<'ir> {
    fn build(self, at: InsertPoint<'ir>, integer: Value<'ir>) -> Value<'ir> {
        match self {
            Self::Always(holds) => ConstantOp::integer(at, I1, holds.into()).result(),
            Self::Compare(predicate, bound) => {
                let words = [bound.low_bits() as u64, (bound.low_bits() >> 64) as u64];
                let bound =
                    ConstantOp::build(at).value(IntegerAttr::from_words(at.context(), integer.ty(), &words));
                CmpIOp::build(at).predicate(predicate).lhs(integer).rhs(bound.finish()).finish().result()
            }
        }
    }
}

/// The test on an integer of type `ty` that equals comparing it with `bound` once it is a float.
fn on_integers(
    predicate: CmpFPredicate,
    ty: Type<'_>,
    is_unsigned: bool,
    bound: FloatValue,
) -> Option<Test<'_>> {
    let (context, width) = (ty.context(), Some(integer_width(ty)).filter(|&width| width <= 128)?);
    let whole = bound.to_signed(context, width + 2)?;
    let as_float = |number| FloatValue::from_signed(bound.kind(), number);
    // Rounding keeps the order of the integers around the bound only if it leaves those as they are.
    let is_kept = |number| as_float(number).to_signed(context, width + 2) == Some(number);
    (is_kept(whole - 1) && is_kept(whole + 1)).then_some(())?;

    let admits = |order| {
        predicate.admits(if order == Ordering::Equal {
            as_float(whole).partial_cmp(&bound)
        } else {
            Some(order)
        })
    };
    let widen = if is_unsigned { IntValue::unsigned_resize } else { IntValue::signed_resize };
    let narrow = whole.signed_resize(width);
    Some(match CmpIPredicate::admitting(is_unsigned, admits) {
        _ if widen(narrow, width + 2) != whole => {
            Test::Always(admits(if whole.is_negative() { Ordering::Greater } else { Ordering::Less }))
        }
        Some(predicate) => Test::Compare(predicate, narrow),
        None => Test::Always(admits(Ordering::Less)),
    })
}
