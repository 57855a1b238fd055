//! What the bounds and the steps of affine loops tell of expressions in their counters.

use dialect_runtime::prelude::AffineOperator::{Add, CeilDiv, FloorDiv, Mod, Mul};
use dialect_runtime::prelude::*;

use super::applied::Applied;
use crate::affine::ForOp;

/// The least and the greatest value, each if it is known.
#[derive(Clone, Copy, Default, PartialEq)]
struct Range(Option<i64>, Option<i64>);

impl Range {
    fn only(self) -> Option<i64> {
        self.0.filter(|_| self.0 == self.1)
    }

    fn map(self, step: impl Fn(i64) -> Option<i64>) -> Self {
        Self(self.0.and_then(&step), self.1.and_then(&step))
    }

    fn negated(self) -> Self {
        Self(self.1, self.0).map(i64::checked_neg)
    }

    fn lies_below(self, limit: i64) -> bool {
        self.0.is_some_and(|least| least >= 0) && self.1.is_some_and(|greatest| greatest < limit)
    }

    /// The range of the quotient or the remainder by a positive number.
    fn divided(self, operator: AffineOperator, by: i64) -> Self {
        match operator {
            CeilDiv => self.negated().divided(FloorDiv, by).negated(),
            Mod if self.divided(FloorDiv, by).only().is_some() => self.map(|end| Some(end.rem_euclid(by))),
            Mod => Self(Some(0), Some(by - 1)),
            _ => self.map(|end| Some(end.div_euclid(by))),
        }
    }
}

fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

impl<'ir> Applied<'ir> {
    /// The loop whose counter `expr` is.
    fn counted_by(&self, expr: AffineExpr<'ir>) -> Option<ForOp<'ir>> {
        let counter = self.operand(expr).filter(|value| value.is_argument() && value.index() == 0)?;
        counter.parent_block()?.parent_op()?.cast::<ForOp>().filter(|op| op.step() > 0)
    }

    fn counter_range(&self, expr: AffineExpr<'ir>) -> Option<Range> {
        let op = self.counted_by(expr)?;
        let first = op.lower_bound_map().as_constant();
        let last = op.upper_bound_map().as_constant().and_then(|end| {
            let last = end.checked_sub(1)?;
            first.map_or(Some(last), |first| last.checked_sub(last.checked_sub(first)? % op.step()))
        });
        Some(Range(first, last))
    }

    /// As in MLIR, a sum or a product has a range only if no division is in it.
    fn range(&self, expr: AffineExpr<'ir>) -> Range {
        let leaf = |leaf: AffineExpr<'ir>| {
            let number = leaf.as_constant();
            (self.counter_range(leaf).unwrap_or(Range(number, number)), true, number)
        };
        let sum = |a: Option<i64>, b: Option<i64>| a?.checked_add(b?);
        let (range, ..) =
            expr.fold(leaf, |operator, (lhs, lhs_is_linear, _), (rhs, rhs_is_linear, number)| {
                let is_linear = lhs_is_linear && rhs_is_linear && matches!(operator, Add | Mul);
                let range = match (operator, number) {
                    (Add, _) if is_linear => Range(sum(lhs.0, rhs.0), sum(lhs.1, rhs.1)),
                    (Mul, Some(factor)) if is_linear => (if factor < 0 { Range(lhs.1, lhs.0) } else { lhs })
                        .map(|end| end.checked_mul(factor)),
                    (FloorDiv | CeilDiv | Mod, Some(by @ 1..)) => lhs.divided(operator, by),
                    _ => Range::default(),
                };
                (range, is_linear, None)
            });
        range
    }

    /// The greatest number that is known to divide `expr`.
    fn divisor(&self, expr: AffineExpr<'ir>) -> i64 {
        let of_counter = |op: ForOp<'ir>| {
            op.lower_bound_map()
                .results()
                .iter()
                .map(AffineExpr::known_divisor)
                .fold(op.step().unsigned_abs(), gcd)
        };
        self.counted_by(expr).map_or(expr.known_divisor(), of_counter).try_into().unwrap_or(1)
    }

    /// `sum` as a multiple of some number, a rest that is below that number, and the number.
    fn multiple_and_rest(&self, sum: AffineExpr<'ir>) -> Option<(AffineExpr<'ir>, AffineExpr<'ir>, i64)> {
        let AffineExprKind::Binary(Add, lhs, rhs) = sum.kind() else { return None };
        let splits =
            [(lhs, rhs), (rhs, lhs)].map(|(multiple, rest)| (multiple, rest, self.divisor(multiple)));
        let is_leaf = |expr: AffineExpr<'ir>| !matches!(expr.kind(), AffineExprKind::Binary(..));
        splits
            .into_iter()
            .find(|&(_, rest, unit)| unit > 0 && is_leaf(rest) && self.range(rest).lies_below(unit))
    }

    fn simpler_division(&self, expr: AffineExpr<'ir>) -> Option<AffineExpr<'ir>> {
        let AffineExprKind::Binary(operator @ (FloorDiv | CeilDiv | Mod), dividend, rhs) = expr.kind() else {
            return None;
        };
        let (by, range) = (rhs.as_constant().filter(|&by| by > 0)?, self.range(dividend));
        let number = |number| AffineExpr::constant(self.map.context(), number);
        match (operator, self.multiple_and_rest(dividend)) {
            (FloorDiv | CeilDiv, _) if range.divided(operator, by).only().is_some() => {
                range.divided(operator, by).0.map(number)
            }
            (Mod, _) if range.lies_below(by) => Some(dividend),
            (FloorDiv, Some((multiple, _, unit))) if by % unit == 0 => Some(multiple.floor_div(rhs)),
            (Mod, Some((_, rest, unit))) if unit % by == 0 => Some(rest % by),
            (Mod, None) if self.divisor(dividend) % by == 0 => Some(number(0)),
            _ => None,
        }
    }

    /// Without the divisions that the ranges of the dividends make needless.
    pub(super) fn by_ranges(self) -> Self {
        let step = |operator, lhs, rhs| {
            let expr = AffineExpr::binary(operator, lhs, rhs);
            self.simpler_division(expr).unwrap_or(expr)
        };
        self.rebuilt(step)
    }

    /// Without the results that are never needed to find the greatest, or else the least.
    pub(super) fn without_outdone(self, wants_greatest: bool) -> Self {
        let (context, results) = (self.map.context(), self.map.results());
        let mut kept: Vec<(AffineExpr<'ir>, Range)> = Vec::new();
        for result in results {
            let range = self.range(result);
            let result = range.only().map_or(result, |number| AffineExpr::constant(context, number));
            let range = if wants_greatest { range } else { range.negated() };
            let outdoes = |one: Range, other: Range| {
                one.0.zip(other.1).is_some_and(|(least, greatest)| least >= greatest)
            };
            if !kept.iter().any(|&(other, its_range)| other == result || outdoes(its_range, range)) {
                kept.retain(|&(_, its_range)| !outdoes(range, its_range));
                kept.push((result, range));
            }
        }
        self.with_results(kept.into_iter().map(|(result, _)| result))
    }
}
