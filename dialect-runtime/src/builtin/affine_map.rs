//! Affine maps and integer sets.
//!
//! A node's children are the expressions. Its words count the dimensions and the symbols; a set has
//! one more for each constraint, which is 1 for an equality.

use smallvec::{SmallVec, smallvec};

use super::{AffineExpr, AffineExprKind, view};
use crate::context::{Id, Kind};
use crate::{Context, List, Result, Starts, ensure};

view! {
    /// A function from dimensions and symbols to a list of expressions: `affine_map<(d0)[s0] -> (d0 + s0)>`.
    attr AffineMap, "an affine map", |map| map.kind() == Kind::AffineMap, starts: Starts::with("affine_map #")
}

impl<'c> AffineMap<'c> {
    /// The map from this many dimensions and symbols to `results`.
    ///
    /// # Errors
    /// If a result uses a dimension or a symbol past those counts.
    pub fn new(
        context: &'c Context,
        dim_count: usize,
        symbol_count: usize,
        results: impl IntoIterator<Item = AffineExpr<'c>>,
    ) -> Result<Self> {
        let counts = [dim_count as u64, symbol_count as u64];
        let results: SmallVec<[Id; 8]> =
            results.into_iter().map(|expr| checked_id(context, expr, counts)).collect::<Result<_>>()?;
        Ok(Self(context.intern(Kind::AffineMap, &results, bytemuck::cast_slice(&counts))))
    }

    /// The map that gives its `rank` dimensions back in order.
    pub fn identity(context: &'c Context, rank: usize) -> Self {
        Self::fitted(context, rank, 0, (0..rank).map(|position| AffineExpr::dim(context, position)))
    }

    /// The map to `results` with at least these counts of inputs, and more if they need more.
    pub(super) fn fitted(
        context: &'c Context,
        dim_count: usize,
        symbol_count: usize,
        results: impl IntoIterator<Item = AffineExpr<'c>>,
    ) -> Self {
        let mut counts = [dim_count as u64, symbol_count as u64];
        let mut ids: SmallVec<[Id; 8]> = smallvec![];
        for result in results {
            let (dims, symbols) = result.inputs_needed();
            counts = [counts[0].max(dims), counts[1].max(symbols)];
            ids.push(context.id_of(result.0));
        }
        Self(context.intern(Kind::AffineMap, &ids, bytemuck::cast_slice(&counts)))
    }

    /// The number of dimensions.
    pub fn dim_count(self) -> usize {
        self.0.node().words()[0] as usize
    }

    /// The number of symbols.
    pub fn symbol_count(self) -> usize {
        self.0.node().words()[1] as usize
    }

    /// The expressions that it gives.
    pub fn results(self) -> List<'c, AffineExpr<'c>> {
        List::children(self.0)
    }

    /// Whether it gives its dimensions back in order.
    pub fn is_identity(self) -> bool {
        self.results().iter().map(AffineExpr::kind).eq((0..self.dim_count()).map(AffineExprKind::Dim))
    }

    /// Whether it has no symbols, and gives each dimension back once.
    pub fn is_permutation(self) -> bool {
        let mut seen = vec![false; self.results().len()];
        let mut is_new =
            |position: usize| seen.get_mut(position).is_some_and(|seen| !std::mem::replace(seen, true));
        self.symbol_count() == 0
            && self.results().len() == self.dim_count()
            && self.results().iter().all(|expr| matches!(expr.kind(), AffineExprKind::Dim(at) if is_new(at)))
    }
}

view! {
    /// The points that meet some constraints: `affine_set<(d0)[s0] : (d0 >= 0, d0 - s0 == 0)>`.
    attr IntegerSet, "an integer set", |set| set.kind() == Kind::IntegerSet, starts: Starts::with("affine_set #")
}

/// One condition of an [`IntegerSet`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AffineConstraint<'c> {
    /// `expr == 0`.
    Zero(AffineExpr<'c>),
    /// `expr >= 0`.
    NonNegative(AffineExpr<'c>),
}

impl<'c> IntegerSet<'c> {
    /// The points that meet all of `constraints`. A set without any gets `0 == 0`.
    ///
    /// # Errors
    /// If a constraint uses a dimension or a symbol past the counts.
    pub fn new(
        context: &'c Context,
        dim_count: usize,
        symbol_count: usize,
        constraints: impl IntoIterator<Item = AffineConstraint<'c>>,
    ) -> Result<Self> {
        let counts = [dim_count as u64, symbol_count as u64];
        let mut words: SmallVec<[u64; 10]> = SmallVec::from_slice(&counts);
        let mut exprs: SmallVec<[Id; 8]> = smallvec![];
        for constraint in constraints {
            let (AffineConstraint::Zero(expr) | AffineConstraint::NonNegative(expr)) = constraint;
            exprs.push(checked_id(context, expr, counts)?);
            words.push(matches!(constraint, AffineConstraint::Zero(_)).into());
        }
        if exprs.is_empty() {
            exprs.push(AffineExpr::constant(context, 0).0.id);
            words.push(1);
        }
        Ok(Self(context.intern(Kind::IntegerSet, &exprs, bytemuck::cast_slice(&words))))
    }

    /// The number of dimensions.
    pub fn dim_count(self) -> usize {
        AffineMap(self.0).dim_count()
    }

    /// The number of symbols.
    pub fn symbol_count(self) -> usize {
        AffineMap(self.0).symbol_count()
    }

    /// The conditions, in order.
    pub fn constraints(self) -> impl ExactSizeIterator<Item = AffineConstraint<'c>> {
        let exprs = AffineMap(self.0).results().iter();
        exprs.zip(&self.0.node().words()[2..]).map(|(expr, is_equality)| match is_equality {
            0 => AffineConstraint::NonNegative(expr),
            _ => AffineConstraint::Zero(expr),
        })
    }
}

fn checked_id(context: &Context, expr: AffineExpr<'_>, [dims, symbols]: [u64; 2]) -> Result<Id> {
    let needed = expr.inputs_needed();
    ensure!(
        needed.0 <= dims && needed.1 <= symbols,
        "expected an expression over {dims} dimensions and {symbols} symbols, found `{expr}`"
    );
    Ok(context.id_of(expr.0))
}
