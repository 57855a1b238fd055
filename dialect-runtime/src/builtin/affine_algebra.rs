//! Walking and substituting in affine expressions, and composing and permuting maps.

use std::collections::BTreeSet;

use foldhash::HashMap;

use super::AffineOperator::{Add, Mul};
use super::{AffineConstraint, AffineExpr, AffineExprKind, AffineMap, AffineOperator, IntegerSet};
use crate::{Context, Result, bail, ensure, limits};

impl<'c> AffineExpr<'c> {
    /// Its position, if it is a dimension.
    pub fn as_dim(self) -> Option<usize> {
        if let AffineExprKind::Dim(position) = self.kind() { Some(position) } else { None }
    }

    /// Its position, if it is a symbol.
    pub fn as_symbol(self) -> Option<usize> {
        if let AffineExprKind::Symbol(position) = self.kind() { Some(position) } else { None }
    }

    /// Computes a value from the leaves up, left side first.
    ///
    /// `leaf` gets each number, dimension and symbol, and `binary` each operator with the values of its
    /// sides. A large part that occurs many times is computed at most twice, and then its value is cloned.
    pub fn fold<T: Clone>(
        self,
        mut leaf: impl FnMut(Self) -> T,
        mut binary: impl FnMut(AffineOperator, T, T) -> T,
    ) -> T {
        self.fold_shared(&mut HashMap::default(), &mut leaf, &mut binary)
    }

    /// Parts are shared, so a tree may be exponentially larger than what is stored. A value is kept only
    /// from a part's second visit on: keeping one for every prefix of a long sum could take square space.
    fn fold_shared<T: Clone>(
        self,
        seen: &mut HashMap<Self, Option<T>>,
        leaf: &mut dyn FnMut(Self) -> T,
        binary: &mut dyn FnMut(AffineOperator, T, T) -> T,
    ) -> T {
        const CHEAP_DEPTH: u16 = 6;
        let AffineExprKind::Binary(operator, lhs, rhs) = self.kind() else { return leaf(self) };
        let is_repeated = match seen.get(&self) {
            Some(Some(value)) => return value.clone(),
            earlier => earlier.is_some(),
        };
        let value = limits::recurse(|| {
            let (lhs, rhs) = (lhs.fold_shared(seen, leaf, binary), rhs.fold_shared(seen, leaf, binary));
            binary(operator, lhs, rhs)
        });
        if self.0.node().depth > CHEAP_DEPTH {
            seen.insert(self, is_repeated.then(|| value.clone()));
        }
        value
    }

    /// Puts `dims[i]` for dimension `i` and `symbols[i]` for symbol `i`, all at once. Those past the
    /// end of their list stay.
    #[must_use]
    pub fn substitute(self, dims: &[Self], symbols: &[Self]) -> Self {
        self.replace_inputs(|input| match input.kind() {
            AffineExprKind::Dim(position) => dims.get(position).copied(),
            AffineExprKind::Symbol(position) => symbols.get(position).copied(),
            _ => None,
        })
    }

    /// Replaces each dimension and symbol for which `replacement` gives an expression.
    #[must_use]
    pub fn replace_inputs(self, mut replacement: impl FnMut(Self) -> Option<Self>) -> Self {
        let replace =
            |leaf: Self| if leaf.as_constant().is_some() { leaf } else { replacement(leaf).unwrap_or(leaf) };
        self.fold(replace, Self::binary)
    }

    /// Adds `dims` to the position of each dimension, and `symbols` to that of each symbol.
    #[must_use]
    pub fn shift(self, dims: usize, symbols: usize) -> Self {
        let context = self.0.context;
        self.replace_inputs(|input| match input.kind() {
            AffineExprKind::Dim(position) => Some(Self::dim(context, position.saturating_add(dims))),
            _ => Some(Self::symbol(context, input.as_symbol()?.saturating_add(symbols))),
        })
    }

    /// Whether the dimension or symbol `input` occurs in it.
    pub fn uses(self, input: Self) -> bool {
        self.fold(|leaf| leaf == input, |_, lhs, rhs| lhs || rhs)
    }

    /// Whether it multiplies and divides by numbers only. With a symbol there it is semi-affine.
    pub fn is_pure_affine(self) -> bool {
        let leaf = |leaf: Self| (true, leaf.as_constant().is_some());
        let binary = |operator, (lhs_is_pure, lhs_is_number), (rhs_is_pure, rhs_is_number)| {
            let is_linear = operator == Add || rhs_is_number || (operator == Mul && lhs_is_number);
            (lhs_is_pure && rhs_is_pure && is_linear, false)
        };
        self.fold(leaf, binary).0
    }
}

impl<'c> AffineMap<'c> {
    /// The map without inputs that gives `values`: `() -> (4, 8)`.
    pub fn constants(context: &'c Context, values: &[i64]) -> Self {
        Self::fitted(context, 0, 0, values.iter().map(|&value| AffineExpr::constant(context, value)))
    }

    /// The map to `results` from just as many dimensions and symbols as they need.
    pub fn from_results(context: &'c Context, results: impl IntoIterator<Item = AffineExpr<'c>>) -> Self {
        Self::fitted(context, 0, 0, results)
    }

    /// The map that picks `positions` from `dim_count` dimensions: `[2, 0]` of 3 is `(d0, d1, d2) -> (d2, d0)`.
    ///
    /// # Errors
    /// If a position is not below `dim_count`.
    pub fn projection(
        context: &'c Context,
        dim_count: usize,
        positions: impl IntoIterator<Item = usize>,
    ) -> Result<Self> {
        Self::new(context, dim_count, 0, positions.into_iter().map(|at| AffineExpr::dim(context, at)))
    }

    /// The map whose result `i` is dimension `order[i]`.
    ///
    /// # Errors
    /// Unless `order` has each number below its length once.
    pub fn permutation(context: &'c Context, order: &[usize]) -> Result<Self> {
        match Self::projection(context, order.len(), order.iter().copied()) {
            Ok(map) if map.is_permutation() => Ok(map),
            _ => bail!("expected each number below {} once, found {order:?}", order.len()),
        }
    }

    /// The number of dimensions and symbols together.
    pub fn input_count(self) -> usize {
        self.dim_count().saturating_add(self.symbol_count())
    }

    /// Its value, if it has one result and that is a number.
    pub fn as_constant(self) -> Option<i64> {
        let [result] = self.results().exactly()?;
        result.as_constant()
    }

    /// The position of each result, if all are plain dimensions.
    pub fn as_projection(self) -> Option<Vec<usize>> {
        self.results().iter().map(AffineExpr::as_dim).collect()
    }

    /// Whether it has no symbols, and gives back some of its dimensions, none of them twice.
    pub fn is_projected_permutation(self) -> bool {
        let is_distinct = |dims: Vec<usize>| BTreeSet::from_iter(&dims).len() == dims.len();
        self.symbol_count() == 0 && self.as_projection().is_some_and(is_distinct)
    }

    /// The map from its results back to its dimensions, if each dimension is one of the results.
    ///
    /// The first such result counts and others are passed over, so `(d0, d1) -> (d1, d0 + d1, d0, d1)` gives
    /// `(d0, d1, d2, d3) -> (d2, d0)`.
    pub fn inverse_permutation(self) -> Option<Self> {
        let results = self.results();
        let mut places = (self.dim_count() <= results.len()).then(|| vec![None; self.dim_count()])?;
        for (place, result) in results.iter().enumerate() {
            if let Some(dim) = result.as_dim() {
                places[dim].get_or_insert(place);
            }
        }
        let places: Vec<usize> = places.into_iter().collect::<Option<_>>()?;
        Self::projection(self.0.context, results.len(), places).ok()
    }

    /// Its results at these dimensions and symbols. See [`AffineExpr::evaluate`].
    pub fn evaluate(self, dims: &[i64], symbols: &[i64]) -> Option<Vec<i64>> {
        self.results().iter().map(|result| result.evaluate(dims, symbols)).collect()
    }

    /// The map that applies `inner` and then this one. It has the dimensions of `inner`, and the symbols of
    /// this map followed by those of `inner`.
    ///
    /// # Errors
    /// Unless `inner` has one result for each dimension of this map.
    pub fn compose(self, inner: Self) -> Result<Self> {
        let (expected, found) = (self.dim_count(), inner.results().len());
        ensure!(expected == found, "expected an inner map with {expected} results, found one with {found}");
        let dims: Vec<_> =
            inner.results().iter().map(|result| result.shift(0, self.symbol_count())).collect();
        let symbol_count = self.symbol_count().saturating_add(inner.symbol_count());
        self.substitute(&dims, &[], inner.dim_count(), symbol_count)
    }

    /// Applies [`AffineExpr::substitute`] to each result, for a map of `dim_count` and `symbol_count` inputs.
    ///
    /// # Errors
    /// If a result then uses a dimension or a symbol past those counts.
    pub fn substitute(
        self,
        dims: &[AffineExpr<'c>],
        symbols: &[AffineExpr<'c>],
        dim_count: usize,
        symbol_count: usize,
    ) -> Result<Self> {
        let results = self.results().iter().map(|result| result.substitute(dims, symbols));
        Self::new(self.0.context, dim_count, symbol_count, results)
    }

    /// The map from the same inputs to `results`. It gains inputs if they need more.
    #[must_use]
    pub fn with_results(self, results: impl IntoIterator<Item = AffineExpr<'c>>) -> Self {
        Self::fitted(self.0.context, self.dim_count(), self.symbol_count(), results)
    }

    /// The map that gives the results of all `maps` in turn. They share their dimensions, and each has
    /// symbols of its own.
    pub fn concat(context: &'c Context, maps: impl IntoIterator<Item = Self>) -> Self {
        let (mut dim_count, mut symbol_count, mut results) = (0, 0_usize, Vec::new());
        for map in maps {
            results.extend(map.results().iter().map(|result| result.shift(0, symbol_count)));
            dim_count = dim_count.max(map.dim_count());
            symbol_count = symbol_count.saturating_add(map.symbol_count());
        }
        Self::fitted(context, dim_count, symbol_count, results)
    }

    /// Applies [`AffineExpr::simplify`] to each result.
    #[must_use]
    pub fn simplify(self) -> Self {
        self.with_results(self.results().iter().map(AffineExpr::simplify))
    }

    /// The positions of the dimensions that its results use, in rising order.
    pub fn used_dims(self) -> Vec<usize> {
        self.used(AffineExpr::as_dim)
    }

    /// The positions of the symbols that its results use, in rising order.
    pub fn used_symbols(self) -> Vec<usize> {
        self.used(AffineExpr::as_symbol)
    }

    fn used(self, position: fn(AffineExpr<'c>) -> Option<usize>) -> Vec<usize> {
        let mut used = BTreeSet::new();
        for result in self.results() {
            result.fold(|leaf| used.extend(position(leaf)), |_, (), ()| ());
        }
        used.into_iter().collect()
    }

    /// Keeps just the [`used_dims`](Self::used_dims), and numbers them from 0.
    #[must_use]
    pub fn drop_unused_dims(self) -> Self {
        let (context, used) = (self.0.context, self.used_dims());
        let renumber = |input: AffineExpr<'c>| {
            Some(AffineExpr::dim(context, used.binary_search(&input.as_dim()?).ok()?))
        };
        let results = self.results().iter().map(|result| result.replace_inputs(renumber));
        Self::fitted(context, used.len(), self.symbol_count(), results)
    }

    /// Keeps just the [`used_symbols`](Self::used_symbols), and numbers them from 0.
    #[must_use]
    pub fn drop_unused_symbols(self) -> Self {
        let (context, used) = (self.0.context, self.used_symbols());
        let renumber = |input: AffineExpr<'c>| {
            Some(AffineExpr::symbol(context, used.binary_search(&input.as_symbol()?).ok()?))
        };
        let results = self.results().iter().map(|result| result.replace_inputs(renumber));
        Self::fitted(context, self.dim_count(), used.len(), results)
    }
}

impl<'c> IntegerSet<'c> {
    /// The number of dimensions and symbols together.
    pub fn input_count(self) -> usize {
        AffineMap(self.0).input_count()
    }

    /// The map from its inputs to the expression of each constraint.
    ///
    /// All that maps can do is done to a set through this and [`with_expressions`](Self::with_expressions).
    pub fn expressions(self) -> AffineMap<'c> {
        let as_map = AffineMap(self.0);
        as_map.with_results(as_map.results())
    }

    /// The set with the inputs of `map`, whose results take the places of the constraints' expressions.
    ///
    /// # Errors
    /// Unless `map` has one result for each constraint.
    pub fn with_expressions(self, map: AffineMap<'c>) -> Result<Self> {
        let (expected, found) = (self.constraints().len(), map.results().len());
        ensure!(expected == found, "expected a map with {expected} results, found one with {found}");
        let constraints = self.constraints().zip(map.results()).map(|(old, expr)| match old {
            AffineConstraint::Zero(_) => AffineConstraint::Zero(expr),
            AffineConstraint::NonNegative(_) => AffineConstraint::NonNegative(expr),
        });
        Self::new(self.0.context, map.dim_count(), map.symbol_count(), constraints)
    }

    /// Applies [`AffineExpr::simplify`] to each constraint.
    #[must_use]
    pub fn simplify(self) -> Self {
        self.with_expressions(self.expressions().simplify()).unwrap_or(self)
    }

    /// Whether it holds the point with these dimensions and symbols. See [`AffineExpr::evaluate`].
    pub fn contains(self, dims: &[i64], symbols: &[i64]) -> Option<bool> {
        self.constraints().try_fold(true, |holds, constraint| match constraint {
            AffineConstraint::Zero(expr) => Some(expr.evaluate(dims, symbols)? == 0 && holds),
            AffineConstraint::NonNegative(expr) => Some(expr.evaluate(dims, symbols)? >= 0 && holds),
        })
    }
}
