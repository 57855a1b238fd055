//! The identities that are applied as an affine expression is built.
//!
//! They decide how a map prints, so they are MLIR's, in its order. As there, coefficients wrap.

use super::AffineExpr as Expr;
use super::AffineOperator::{self, Add, CeilDiv, FloorDiv, Mod, Mul};
use crate::limits;

/// A simpler form of `lhs operator rhs`, if there is one.
pub(super) fn simplify<'c>(operator: AffineOperator, lhs: Expr<'c>, rhs: Expr<'c>) -> Option<Expr<'c>> {
    match (operator, lhs.as_constant(), rhs.as_constant()) {
        (_, Some(a), Some(b)) => operator.apply(a, b).map(|value| lhs.number(value)),
        // Numbers go furthest right, then symbols.
        (Add | Mul, number, _) if number.is_some() || (lhs.is_symbolic() && !rhs.is_symbolic()) => {
            Some(Expr::binary(operator, rhs, lhs))
        }
        (Add, _, Some(0)) | (Mul | FloorDiv | CeilDiv, _, Some(1)) => Some(lhs),
        (Mul, _, Some(0)) => Some(rhs),
        (Add, ..) => like_terms(lhs, rhs)
            .or_else(|| constant_last(Add, lhs, rhs))
            .or_else(|| hidden_remainder(lhs, rhs)),
        (Mul, ..) if rhs.is_symbolic() => constant_last(Mul, lhs, rhs),
        (FloorDiv | CeilDiv, _, Some(divisor)) if divisor != 0 => quotient(operator, lhs, divisor),
        (Mod, _, Some(modulus @ 1..)) => remainder(lhs, modulus),
        _ => None,
    }
}

/// `x * a + x * b` is `x * (a + b)`.
fn like_terms<'c>(lhs: Expr<'c>, rhs: Expr<'c>) -> Option<Expr<'c>> {
    let [(x, a), (y, b)] = [lhs, rhs].map(|term| term.with_constant(Mul).unwrap_or((term, 1)));
    (x == y).then(|| x * a.wrapping_add(b))
}

/// `(x + a) + b` is `x + (a + b)`, and `(x + a) + y` is `(x + y) + a`. Likewise for products.
fn constant_last<'c>(operator: AffineOperator, lhs: Expr<'c>, rhs: Expr<'c>) -> Option<Expr<'c>> {
    let (x, a) = lhs.with_constant(operator)?;
    let (rest, number) = match rhs.as_constant() {
        Some(b) if operator == Add => (x, a.wrapping_add(b)),
        Some(b) => (x, a.wrapping_mul(b)),
        None => (Expr::binary(operator, x, rhs), a),
    };
    Some(Expr::binary(operator, rest, x.number(number)))
}

/// `x - (x floordiv q) * q` is `x mod q`. For a number `q`, `x` may also be the last term of a sum.
fn hidden_remainder<'c>(lhs: Expr<'c>, rhs: Expr<'c>) -> Option<Expr<'c>> {
    let (scaled, factor) = rhs.sides(Mul)?;
    if let (Some((rounded, q)), Some(-1)) = (scaled.sides(Mul), factor.as_constant()) {
        return (rounded.sides(FloorDiv) == Some((lhs, q))).then(|| lhs % q);
    }
    let (x, q) = scaled.sides(FloorDiv)?;
    if x == lhs && q.as_constant().is_some_and(|q| q > 0 && factor.as_constant() == Some(-q)) {
        return Some(x % q);
    }
    let (front, last) = lhs.sides(Add)?;
    Some(front + limits::recurse(|| simplify(Add, last, rhs))?)
}

/// Cancels the divisor against a factor. Rounding down also splits a sum with a term that it divides.
fn quotient(operator: AffineOperator, dividend: Expr<'_>, divisor: i64) -> Option<Expr<'_>> {
    if let Some((x, factor)) = dividend.with_constant(Mul) {
        return (factor.checked_rem(divisor)? == 0).then(|| x * (factor / divisor));
    }
    let (x, y) = dividend.sides(Add)?;
    let splits = operator == FloorDiv && (x.is_multiple_of(divisor) || y.is_multiple_of(divisor));
    splits.then(|| x.floor_div(x.number(divisor)) + y.floor_div(x.number(divisor)))
}

/// Drops multiples of the modulus, and an inner `mod` by one of them.
fn remainder(dividend: Expr<'_>, modulus: i64) -> Option<Expr<'_>> {
    if dividend.is_multiple_of(modulus) {
        return Some(dividend.number(0));
    }
    let rest = match (dividend.sides(Add), dividend.with_constant(Mod)) {
        (Some((x, y)), _) if x.is_multiple_of(modulus) => y,
        (Some((x, y)), _) if y.is_multiple_of(modulus) => x,
        (_, Some((x, inner @ 1..))) if inner % modulus == 0 => x,
        _ => return None,
    };
    Some(rest % modulus)
}
