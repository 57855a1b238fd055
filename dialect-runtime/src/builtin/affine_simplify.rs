//! Simplifies an affine expression by writing it as a sum of terms with coefficients.
//!
//! Whatever is not linear becomes a term of its own. `x mod n` is taken as `x - n * (x floordiv n)`, so that
//! remainders and quotients cancel; building the sum again brings back the `mod` that is left.

use std::collections::BTreeMap;

use foldhash::HashMap;
use num_integer::Integer;

use super::AffineOperator::{self, Add, CeilDiv, FloorDiv, Mod, Mul};
use super::{AffineExpr as Expr, AffineExprKind as Kind};
use crate::Context;

impl Expr<'_> {
    /// An equal expression in which like terms are merged, common factors of a division are cancelled, and
    /// terms come in MLIR's order: dimensions, symbols, other terms, the number.
    ///
    /// A symbol that divides is taken to be positive. An expression with a divisor below 1, or whose
    /// coefficients would overflow, is not flattened.
    #[must_use]
    pub fn simplify(self) -> Self {
        let expr = if self.is_pure_affine() { self } else { self.fold(|leaf| leaf, cancel_symbol) };
        let mut terms = Terms::new(self.0.context);
        let Some(sum) = terms.flatten(expr) else { return expr };
        let flat = terms.build(&sum);
        if flat == expr || expr.is_pure_affine() { flat } else { terms.build_by_input(&sum) }
    }
}

/// What a coefficient multiplies. A sum is written in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Term {
    Dim(usize),
    Symbol(usize),
    /// A position in `Terms::nonlinear`.
    Nonlinear(usize),
    One,
}

/// No coefficient is 0.
#[derive(Clone, Default)]
struct Sum(BTreeMap<Term, i64>);

impl Sum {
    fn of(term: Term, coefficient: i64) -> Self {
        Self((coefficient != 0).then_some((term, coefficient)).into_iter().collect())
    }

    fn as_constant(&self) -> Option<i64> {
        match self.0.first_key_value() {
            None => Some(0),
            Some((term, &value)) => (*term == Term::One).then_some(value),
        }
    }

    fn plus(self, other: Self) -> Option<Self> {
        let (mut long, short) = if self.0.len() < other.0.len() { (other, self) } else { (self, other) };
        for (term, coefficient) in short.0 {
            match long.0.get(&term).unwrap_or(&0).checked_add(coefficient)? {
                0 => long.0.remove(&term),
                total => long.0.insert(term, total),
            };
        }
        Some(long)
    }

    fn times(mut self, factor: i64) -> Option<Self> {
        for coefficient in self.0.values_mut() {
            *coefficient = coefficient.checked_mul(factor)?;
        }
        Some(if factor == 0 { Self::default() } else { self })
    }

    /// The fraction `self / divisor` in its lowest terms. `divisor` is positive.
    fn reduced(mut self, divisor: i64) -> (Self, i64) {
        let common = self.0.values().fold(divisor, |common, value| common.gcd(&(value % common)));
        self.0.values_mut().for_each(|coefficient| *coefficient /= common);
        (self, divisor / common)
    }
}

/// The nonlinear terms of one expression, in the order in which they were met.
struct Terms<'c> {
    context: &'c Context,
    nonlinear: Vec<Expr<'c>>,
    positions: HashMap<Expr<'c>, usize>,
}

impl<'c> Terms<'c> {
    fn new(context: &'c Context) -> Self {
        Self { context, nonlinear: Vec::new(), positions: HashMap::default() }
    }

    fn flatten(&mut self, expr: Expr<'c>) -> Option<Sum> {
        let leaf = |leaf: Expr<'c>| match leaf.kind() {
            Kind::Dim(position) => Some(Sum::of(Term::Dim(position), 1)),
            Kind::Symbol(position) => Some(Sum::of(Term::Symbol(position), 1)),
            _ => Some(Sum::of(Term::One, leaf.as_constant()?)),
        };
        expr.fold(leaf, |operator, lhs, rhs| self.combine(operator, lhs?, rhs?))
    }

    fn combine(&mut self, operator: AffineOperator, lhs: Sum, rhs: Sum) -> Option<Sum> {
        match (operator, rhs.as_constant()) {
            (Add, _) => lhs.plus(rhs),
            (_, None) => Some(self.term(Expr::binary(operator, self.build(&lhs), self.build(&rhs)))),
            (Mul, Some(factor)) => lhs.times(factor),
            (_, Some(..1)) => None,
            (Mod, Some(modulus)) => self.quotient(FloorDiv, lhs.clone(), modulus).times(-modulus)?.plus(lhs),
            (FloorDiv | CeilDiv, Some(divisor)) => Some(self.quotient(operator, lhs, divisor)),
        }
    }

    fn quotient(&mut self, rounding: AffineOperator, dividend: Sum, divisor: i64) -> Sum {
        match dividend.reduced(divisor) {
            (dividend, 1) => dividend,
            (dividend, divisor) => self.term(Expr::binary(
                rounding,
                self.build(&dividend),
                Expr::constant(self.context, divisor),
            )),
        }
    }

    fn term(&mut self, expr: Expr<'c>) -> Sum {
        let position = *self.positions.entry(expr).or_insert_with(|| {
            self.nonlinear.push(expr);
            self.nonlinear.len() - 1
        });
        Sum::of(Term::Nonlinear(position), 1)
    }

    fn expr(&self, term: Term) -> Expr<'c> {
        match term {
            Term::Dim(position) => Expr::dim(self.context, position),
            Term::Symbol(position) => Expr::symbol(self.context, position),
            Term::Nonlinear(position) => self.nonlinear[position],
            Term::One => Expr::constant(self.context, 1),
        }
    }

    fn add_up<'s>(&self, terms: impl IntoIterator<Item = (&'s Term, &'s i64)>) -> Expr<'c> {
        let zero = Expr::constant(self.context, 0);
        terms.into_iter().fold(zero, |sum, (&term, &coefficient)| sum + self.expr(term) * coefficient)
    }

    fn build(&self, sum: &Sum) -> Expr<'c> {
        self.add_up(&sum.0)
    }

    /// MLIR's order for a semi-affine sum: a product or quotient of two leaves stands with the input on its left.
    fn build_by_input(&self, sum: &Sum) -> Expr<'c> {
        const LAST: (usize, (u8, usize)) = (usize::MAX, (4, 0));
        let mut terms: Vec<_> = sum.0.iter().collect();
        terms.sort_by_key(|&(&term, _)| match (term, self.expr(term).kind()) {
            (Term::Dim(position), _) => (position, (0, 0)),
            (Term::Symbol(position), _) => (position, (3, 0)),
            (Term::Nonlinear(met), Kind::Binary(_, lhs, rhs)) => match (lhs.kind(), rhs.kind()) {
                (Kind::Dim(position), Kind::Constant(_)) => (position, (1, usize::MAX - met)),
                (Kind::Dim(position), Kind::Symbol(symbol)) => (position, (2, symbol)),
                (Kind::Symbol(position), Kind::Constant(_) | Kind::Symbol(_)) => (position, (3, 0)),
                _ => LAST,
            },
            _ => LAST,
        });
        self.add_up(terms)
    }
}

/// `lhs operator rhs`, without the division where `rhs` is seen to divide `lhs`.
fn cancel_symbol<'c>(operator: AffineOperator, lhs: Expr<'c>, rhs: Expr<'c>) -> Expr<'c> {
    let cancelled = match operator {
        Add | Mul => None,
        Mod if is_rounded_down(lhs, rhs) => Some(lhs.number(0)),
        _ if rhs.as_symbol().is_none() => None,
        Mod => exact_quotient(lhs, rhs).map(|_| lhs.number(0)),
        // Two divisions that round the same way can change places.
        FloorDiv | CeilDiv => exact_quotient(lhs, rhs).or_else(|| {
            let (dividend, divisor) = lhs.sides(operator)?;
            Some(Expr::binary(operator, exact_quotient(dividend, rhs)?, divisor))
        }),
    };
    cancelled.unwrap_or_else(|| Expr::binary(operator, lhs, rhs))
}

/// Whether `expr` is `x - x mod modulus`, with its terms in any order.
fn is_rounded_down<'c>(expr: Expr<'c>, modulus: Expr<'c>) -> bool {
    if modulus.as_constant().is_some() || expr.sides(Add).is_none() {
        return false;
    }
    let mut terms = Terms::new(expr.0.context);
    let Some(sum) = terms.flatten(expr) else { return false };
    sum.0.iter().any(|(&term, &coefficient)| {
        let remainder = terms.expr(term).sides(Mod).filter(|&(_, by)| by == modulus && coefficient == -1);
        let rest = || sum.clone().plus(Sum::of(term, 1));
        remainder.is_some_and(|(x, _)| rest().is_some_and(|rest| terms.build(&rest) == x))
    })
}

/// `expr / symbol`, if each term has that factor.
fn exact_quotient<'c>(expr: Expr<'c>, symbol: Expr<'c>) -> Option<Expr<'c>> {
    let leaf = |leaf: Expr<'c>| match leaf.as_constant() {
        Some(0) => (leaf, Some(leaf)),
        _ => (leaf, (leaf == symbol).then(|| leaf.number(1))),
    };
    let (_, quotient) = expr.fold(leaf, |operator, (lhs, lhs_quotient), (rhs, rhs_quotient)| {
        let quotient = match (operator, lhs_quotient, rhs_quotient) {
            (Add | Mod, Some(lhs), Some(rhs)) => Some(Expr::binary(operator, lhs, rhs)),
            (Mul, Some(lhs), _) => Some(lhs * rhs),
            (Mul, None, Some(rhs)) => Some(lhs * rhs),
            _ => None,
        };
        (Expr::binary(operator, lhs, rhs), quotient)
    });
    quotient
}
