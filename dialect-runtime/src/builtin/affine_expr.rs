//! Affine expressions.

use std::{fmt, ops};

use num_integer::Integer;

use super::affine_rules;
use crate::constraint::view::View;
use crate::context::{Kind, Node};
use crate::{Attribute, Context, limits};

/// An expression over dimensions and symbols: `d0 * 4 + s0`.
///
/// `+`, `-`, `*` and `%` build one, from expressions or with an `i64` on the right. Each step is
/// simplified as MLIR simplifies it, so `d0 + d0` is `d0 * 2`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct AffineExpr<'c>(pub(crate) Attribute<'c>);

/// What an [`AffineExpr`] is at its top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AffineExprKind<'c> {
    /// A number.
    Constant(i64),
    /// The dimension at this position.
    Dim(usize),
    /// The symbol at this position.
    Symbol(usize),
    /// An operator with its left and right sides.
    Binary(AffineOperator, AffineExpr<'c>, AffineExpr<'c>),
}

/// An operator in an [`AffineExpr`]. A difference is a sum whose right side is multiplied by -1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AffineOperator {
    /// `+`.
    Add,
    /// `*`.
    Mul,
    /// `mod`.
    Mod,
    /// `floordiv`.
    FloorDiv,
    /// `ceildiv`.
    CeilDiv,
}

impl AffineOperator {
    const ALL: [Self; 5] = [Self::Add, Self::Mul, Self::Mod, Self::FloorDiv, Self::CeilDiv];

    pub(crate) fn spelling(self) -> &'static str {
        ["+", "*", "mod", "floordiv", "ceildiv"][self as usize]
    }

    /// `None` where the result is undefined or does not fit.
    pub(super) fn apply(self, lhs: i64, rhs: i64) -> Option<i64> {
        match self {
            Self::Add => lhs.checked_add(rhs),
            Self::Mul => lhs.checked_mul(rhs),
            Self::Mod => (rhs > 0).then(|| lhs.rem_euclid(rhs)),
            Self::FloorDiv => lhs.checked_div(rhs).map(|_| Integer::div_floor(&lhs, &rhs)),
            Self::CeilDiv => lhs.checked_div(rhs).map(|_| Integer::div_ceil(&lhs, &rhs)),
        }
    }
}

/// A node's data. What the rules ask of a whole tree is kept at its root, so that a long sum is built
/// in linear time.
#[derive(Clone, Copy)]
struct Summary {
    /// An operator's position in `AffineOperator::ALL`, or one of the leaves below.
    tag: u64,
    /// A constant's value; else a number that is known to divide the expression.
    value: i64,
    /// One more than the highest position in use.
    dims: u64,
    symbols: u64,
}

impl Summary {
    #[inline(always)]
    fn of(node: &Node) -> Self {
        let (value, tag, dims, symbols) = match *node.words() {
            [value, packed] => (value, packed & 7, packed >> 3 & FEW_INPUTS, packed >> 33),
            [value, tag, dims, symbols] => (value, tag, dims, symbols),
            _ => (0, CONSTANT, 0, 0),
        };
        Self { tag, value: value.cast_signed(), dims, symbols }
    }
}

/// With no more dimensions and symbols than this, a summary is two words, and its node needs no memory of its own.
const FEW_INPUTS: u64 = (1 << 30) - 1;

const CONSTANT: u64 = 5;
const DIM: u64 = 6;
const SYMBOL: u64 = 7;

impl<'c> AffineExpr<'c> {
    /// A number.
    pub fn constant(context: &'c Context, value: i64) -> Self {
        Self::intern(context, &[], Summary { tag: CONSTANT, value, dims: 0, symbols: 0 })
    }

    /// The dimension at `position`: `d0` is at 0.
    pub fn dim(context: &'c Context, position: usize) -> Self {
        let dims = (position as u64).saturating_add(1);
        Self::intern(context, &[], Summary { tag: DIM, value: 1, dims, symbols: 0 })
    }

    /// The symbol at `position`: `s0` is at 0.
    pub fn symbol(context: &'c Context, position: usize) -> Self {
        let symbols = (position as u64).saturating_add(1);
        Self::intern(context, &[], Summary { tag: SYMBOL, value: 1, dims: 0, symbols })
    }

    /// `lhs operator rhs`, simplified.
    pub fn binary(operator: AffineOperator, lhs: Self, rhs: Self) -> Self {
        let (left, right) = (lhs.summary(), rhs.summary());
        // The commonest step, such as `d0 * 4`, has no simpler form.
        if !(left.tag >= DIM && right.tag == CONSTANT && right.value > 1)
            && let Some(simpler) = limits::recurse(|| affine_rules::simplify(operator, lhs, rhs))
        {
            return simpler;
        }
        Self::unsimplified(operator, (lhs, left), (rhs, right))
    }

    /// The quotient, rounded down.
    #[must_use]
    pub fn floor_div(self, divisor: Self) -> Self {
        Self::binary(AffineOperator::FloorDiv, self, divisor)
    }

    /// The quotient, rounded up.
    #[must_use]
    pub fn ceil_div(self, divisor: Self) -> Self {
        Self::binary(AffineOperator::CeilDiv, self, divisor)
    }

    /// What it is at its top.
    pub fn kind(self) -> AffineExprKind<'c> {
        let node = self.0.node();
        let Summary { tag, value, dims, symbols } = Summary::of(node);
        let side = |at: usize| Self(self.0.context.attribute(node.children()[at]));
        match tag {
            CONSTANT => AffineExprKind::Constant(value),
            DIM => AffineExprKind::Dim((dims - 1) as usize),
            SYMBOL => AffineExprKind::Symbol((symbols - 1) as usize),
            _ => AffineExprKind::Binary(AffineOperator::ALL[tag as usize], side(0), side(1)),
        }
    }

    /// Its value, if it is a number.
    pub fn as_constant(self) -> Option<i64> {
        let summary = self.summary();
        (summary.tag == CONSTANT).then_some(summary.value)
    }

    /// Whether it uses no dimension.
    pub fn is_symbolic(self) -> bool {
        self.summary().dims == 0
    }

    /// Its value at these dimensions and symbols, unless one is missing or a step is undefined or overflows.
    pub fn evaluate(self, dims: &[i64], symbols: &[i64]) -> Option<i64> {
        let leaf = |leaf: Self| match leaf.kind() {
            AffineExprKind::Dim(position) => dims.get(position).copied(),
            AffineExprKind::Symbol(position) => symbols.get(position).copied(),
            _ => leaf.as_constant(),
        };
        self.fold(leaf, |operator, lhs, rhs| operator.apply(lhs?, rhs?))
    }

    /// The greatest number that its form shows to divide it: 4 for `d0 * 8 + 12`, and 0 for 0.
    pub fn known_divisor(self) -> u64 {
        self.summary().value.unsigned_abs()
    }

    /// The two sides, if `operator` is at its top.
    pub(crate) fn sides(self, operator: AffineOperator) -> Option<(Self, Self)> {
        match self.kind() {
            AffineExprKind::Binary(top, lhs, rhs) if top == operator => Some((lhs, rhs)),
            _ => None,
        }
    }

    /// The two sides, if `operator` is at its top and has a number on its right.
    pub(crate) fn with_constant(self, operator: AffineOperator) -> Option<(Self, i64)> {
        let (lhs, rhs) = self.sides(operator)?;
        Some((lhs, rhs.as_constant()?))
    }

    pub(super) fn number(self, value: i64) -> Self {
        Self::constant(self.0.context, value)
    }

    /// Whether its form shows that it is a multiple of `divisor`, which is not 0.
    pub(super) fn is_multiple_of(self, divisor: i64) -> bool {
        self.summary().value.wrapping_rem(divisor) == 0
    }

    /// How many dimensions and symbols a map needs to hold it.
    pub(crate) fn inputs_needed(self) -> (u64, u64) {
        let summary = self.summary();
        (summary.dims, summary.symbols)
    }

    fn unsimplified(
        operator: AffineOperator,
        (mut lhs, left): (Self, Summary),
        (mut rhs, right): (Self, Summary),
    ) -> Self {
        let place = |leaf: Summary| (leaf.tag >= DIM).then_some((leaf.tag, leaf.dims, leaf.symbols));
        let commutes = matches!(operator, AffineOperator::Add | AffineOperator::Mul);
        if commutes && place(left).zip(place(right)).is_some_and(|(left, right)| left > right) {
            (lhs, rhs) = (rhs, lhs);
        }
        let divisor = match operator {
            AffineOperator::Add | AffineOperator::Mod if left.value == 1 || right.value == 1 => None,
            AffineOperator::Add | AffineOperator::Mod => {
                i64::try_from(left.value.unsigned_abs().gcd(&right.value.unsigned_abs())).ok()
            }
            AffineOperator::Mul => left.value.checked_mul(right.value),
            AffineOperator::FloorDiv | AffineOperator::CeilDiv => (right.tag == CONSTANT
                && left.value.checked_rem(right.value) == Some(0))
            .then(|| left.value / right.value),
        };
        let summary = Summary {
            tag: operator as u64,
            value: divisor.unwrap_or(1),
            dims: left.dims.max(right.dims),
            symbols: left.symbols.max(right.symbols),
        };
        let context = lhs.0.context;
        Self::intern(context, &[lhs.0.id, context.id_of(rhs.0)], summary)
    }

    fn intern(context: &'c Context, sides: &[u32], summary: Summary) -> Self {
        let Summary { tag, value, dims, symbols } = summary;
        let words: &[u64] = match dims | symbols <= FEW_INPUTS {
            true => &[value.cast_unsigned(), tag | dims << 3 | symbols << 33],
            false => &[value.cast_unsigned(), tag, dims, symbols],
        };
        Self(context.intern(Kind::AffineExpr, sides, bytemuck::cast_slice(words)))
    }

    #[inline(always)]
    fn summary(self) -> Summary {
        Summary::of(self.0.node())
    }
}

macro_rules! operators {
    ($($name:ident $method:ident |$lhs:ident, $rhs:ident| $body:expr;)*) => {$(
        impl ops::$name for AffineExpr<'_> {
            type Output = Self;

            fn $method(self, $rhs: Self) -> Self {
                let $lhs = self;
                $body
            }
        }

        impl ops::$name<i64> for AffineExpr<'_> {
            type Output = Self;

            fn $method(self, rhs: i64) -> Self {
                ops::$name::$method(self, self.number(rhs))
            }
        }
    )*};
}

operators! {
    Add add |lhs, rhs| Self::binary(AffineOperator::Add, lhs, rhs);
    Sub sub |lhs, rhs| Self::binary(AffineOperator::Add, lhs, -rhs);
    Mul mul |lhs, rhs| Self::binary(AffineOperator::Mul, lhs, rhs);
    Rem rem |lhs, rhs| Self::binary(AffineOperator::Mod, lhs, rhs);
}

impl ops::Neg for AffineExpr<'_> {
    type Output = Self;

    fn neg(self) -> Self {
        self * -1
    }
}

impl<'c> View<'c> for AffineExpr<'c> {
    #[inline]
    fn read(attribute: Attribute<'c>) -> Self {
        Self(attribute)
    }
}

impl fmt::Debug for AffineExpr<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
