//! A map together with its operands, and the simplest way to write the pair.

use std::iter::zip;

use dialect_runtime::prelude::*;

use crate::affine::{ApplyOp, DelinearizeIndexOp, is_dim, is_symbol};
use crate::common::simplify::number;

/// The most ops that one composition takes in. Values are shared, so the paths to them can be exponentially many.
const MOST_COMPOSED: usize = 256;
/// The most rounds in which a map must come to rest.
const MOST_ROUNDS: usize = 8;

#[derive(Clone, PartialEq)]
pub(super) struct Applied<'ir> {
    pub(super) map: AffineMap<'ir>,
    /// The dimensions, then the symbols.
    pub(super) operands: Vec<Value<'ir>>,
}

/// The operands of a map that is being put together.
pub(super) struct Inputs<'ir> {
    context: &'ir Context,
    dims: Vec<Value<'ir>>,
    symbols: Vec<Value<'ir>>,
}

impl<'ir> Inputs<'ir> {
    pub(super) fn new(context: &'ir Context) -> Self {
        Self { context, dims: Vec::new(), symbols: Vec::new() }
    }

    /// The input that stands for `value`. It is a new one unless `may_share` and there is one already.
    pub(super) fn add(&mut self, value: Value<'ir>, as_dim: bool, may_share: bool) -> AffineExpr<'ir> {
        let list = if as_dim { &mut self.dims } else { &mut self.symbols };
        let position = list.iter().position(|&other| may_share && other == value).unwrap_or_else(|| {
            list.push(value);
            list.len() - 1
        });
        if as_dim {
            AffineExpr::dim(self.context, position)
        } else {
            AffineExpr::symbol(self.context, position)
        }
    }

    /// Takes in the operands of `other`, and gives its results in terms of them.
    pub(super) fn absorb(&mut self, other: &Applied<'ir>) -> Vec<AffineExpr<'ir>> {
        let results = other
            .map
            .results()
            .iter()
            .map(|result| result.shift(self.dims.len(), self.symbols.len()))
            .collect();
        let (dims, symbols) = other.operands.split_at(other.map.dim_count().min(other.operands.len()));
        self.dims.extend(dims);
        self.symbols.extend(symbols);
        results
    }

    pub(super) fn finish(self, results: impl IntoIterator<Item = AffineExpr<'ir>>) -> Option<Applied<'ir>> {
        let map = AffineMap::new(self.context, self.dims.len(), self.symbols.len(), results).ok()?;
        Some(Applied { map, operands: [self.dims, self.symbols].concat() })
    }

    fn each(&self) -> impl Iterator<Item = (AffineExpr<'ir>, Value<'ir>)> {
        let dims =
            self.dims.iter().enumerate().map(|(at, &value)| (AffineExpr::dim(self.context, at), value));
        dims.chain(
            self.symbols.iter().enumerate().map(|(at, &value)| (AffineExpr::symbol(self.context, at), value)),
        )
    }
}

impl<'ir> Applied<'ir> {
    pub(super) fn new(map: AffineMap<'ir>, operands: Values<'ir>) -> Self {
        Self { map, operands: operands.to_vec() }
    }

    /// The operand that `expr` is, if it is a dimension or a symbol.
    pub(super) fn operand(&self, expr: AffineExpr<'ir>) -> Option<Value<'ir>> {
        self.operands.get(position(self.map, expr)?).copied()
    }

    pub(super) fn with_results(self, results: impl IntoIterator<Item = AffineExpr<'ir>>) -> Self {
        Self { map: self.map.with_results(results), operands: self.operands }
    }

    /// What repeating `step` comes to, if that is something else.
    pub(super) fn settled(&self, step: impl Fn(&Self) -> Option<Self>) -> Option<Self> {
        let step = |applied: &Self| step(applied).map(Self::without_inner_sums);
        let mut current = step(self).filter(|first| first != self)?;
        for _ in 0..MOST_ROUNDS {
            let next = step(&current)?;
            if next == current {
                return Some(current).filter(|last| last != self);
            }
            current = next;
        }
        None
    }

    /// With `a + b + c` for each `a + (b + c)`, which is how MLIR writes it.
    fn without_inner_sums(self) -> Self {
        let join = |operator, lhs, rhs| match operator {
            AffineOperator::Add => terms(rhs).into_iter().rfold(lhs, |sum, term| sum + term),
            _ => AffineExpr::binary(operator, lhs, rhs),
        };
        self.rebuilt(join)
    }

    /// With what `join` makes of each operator and its sides, from the leaves up.
    pub(super) fn rebuilt(
        &self,
        join: impl Fn(AffineOperator, AffineExpr<'ir>, AffineExpr<'ir>) -> AffineExpr<'ir>,
    ) -> Self {
        self.clone().with_results(self.map.results().iter().map(|result| result.fold(|leaf| leaf, &join)))
    }

    /// Its simplest form, if it does not have that yet.
    pub(super) fn simpler(&self) -> Option<Self> {
        self.settled(|applied| Some(applied.composed()?.tidied()?.by_ranges()))
    }

    /// Without unused, repeated and constant operands, and with each operand a symbol if it can be one.
    pub(super) fn tidied(&self) -> Option<Self> {
        let (context, dim_count) = (self.map.context(), self.map.dim_count());
        let used_symbols = self.map.used_symbols().into_iter().map(|symbol| dim_count + symbol);
        let mut used = Vec::new();
        for position in self.map.used_dims().into_iter().chain(used_symbols) {
            let (value, was_dim) = (*self.operands.get(position)?, position < dim_count);
            let block = value.parent_block()?;
            let as_dim = !is_symbol(value, block) && (was_dim || is_dim(value, block));
            used.push((as_dim != was_dim, position, value, as_dim));
        }
        // Those that change their role come after the others.
        used.sort_by_key(|&(changes, ..)| changes);
        let mut inputs = Inputs::new(context);
        let mut new = vec![AffineExpr::constant(context, 0); self.map.input_count()];
        for (_, position, value, as_dim) in used {
            new[position] = match number(value) {
                Some(number) => AffineExpr::constant(context, number),
                None => inputs.add(value, as_dim, true),
            };
        }
        let (dims, symbols) = new.split_at(dim_count);
        let results =
            Vec::from_iter(self.map.results().iter().map(|result| result.substitute(dims, symbols)));
        results.iter().all(|&result| is_affine(result)).then(|| inputs.finish(results))?
    }

    /// With the maps of the `affine.apply`s that give its operands taken in, tidied and simplified.
    pub(super) fn composed(&self) -> Option<Self> {
        let may_compose =
            |value: &Value<'ir>| value.defined_by::<AnyOp<(ApplyOp, DelinearizeIndexOp)>>().is_some();
        let whole = self.operands.iter().any(may_compose).then(|| self.with_producers()?.tidied()).flatten();
        let Self { map, operands } = whole.or_else(|| self.tidied())?;
        Some(Self { map: map.simplify(), operands })
    }

    fn with_producers(&self) -> Option<Self> {
        let mut inputs = Inputs::new(self.map.context());
        let mut results = inputs.absorb(self);
        let (mut next_dim, mut next_symbol, mut composed) = (0, 0, 0);
        while composed < MOST_COMPOSED {
            let (input, value) = if let Some(&value) = inputs.dims.get(next_dim) {
                next_dim += 1;
                (AffineExpr::dim(inputs.context, next_dim - 1), value)
            } else if let Some(&value) = inputs.symbols.get(next_symbol) {
                next_symbol += 1;
                (AffineExpr::symbol(inputs.context, next_symbol - 1), value)
            } else {
                break;
            };
            if let Some(apply) = value.defined_by::<ApplyOp>() {
                let inner =
                    *inputs.absorb(&Self::new(apply.map(), apply.map_operands()).tidied()?).first()?;
                results
                    .iter_mut()
                    .for_each(|result| *result = result.replace_inputs(|it| (it == input).then_some(inner)));
                composed += 1;
            } else if let Some(split) = value.defined_by::<DelinearizeIndexOp>()
                && split.multi_index().last() == Some(value)
                && let Some(joined) = rejoined(split, &mut inputs, &results)
            {
                results = joined;
                composed += 1;
            }
        }
        inputs.finish(results)
    }
}

/// The place of a dimension or a symbol among the operands of `map`.
pub(super) fn position(map: AffineMap<'_>, input: AffineExpr<'_>) -> Option<usize> {
    input.as_dim().or_else(|| Some(map.dim_count() + input.as_symbol()?))
}

/// Whether no two dimensions are multiplied, and none divides.
fn is_affine(expr: AffineExpr<'_>) -> bool {
    let has_dim = expr.fold(
        |leaf| Some(leaf.as_dim().is_some()),
        |operator, lhs, rhs| match (operator, lhs?, rhs?) {
            (AffineOperator::Add, lhs, rhs)
            | (AffineOperator::Mul, lhs @ false, rhs)
            | (_, lhs, rhs @ false) => Some(lhs || rhs),
            _ => None,
        },
    );
    has_dim.is_some()
}

/// `results` with the position that `split` takes apart in place of each sum that puts it together again.
fn rejoined<'ir>(
    split: DelinearizeIndexOp<'ir>,
    inputs: &mut Inputs<'ir>,
    results: &[AffineExpr<'ir>],
) -> Option<Vec<AffineExpr<'ir>>> {
    let input_of = |index| Some(inputs.each().filter(|&(_, value)| value == index).last()?.0);
    let indices = split.multi_index().iter().map(input_of).collect::<Option<Vec<_>>>()?;
    let (mut stride, mut parts) = (1_i64, Vec::new());
    for (&index, &size) in zip(indices.iter().rev(), split.static_basis().iter().rev().chain(&[1])) {
        parts.push(index * stride);
        stride = stride.checked_mul(size).filter(|_| size != DYNAMIC)?;
    }
    let whole = inputs.add(split.linear_index(), indices.iter().all(|index| index.as_dim().is_some()), false);
    let join = |operator, lhs, rhs| {
        let expr = AffineExpr::binary(operator, lhs, rhs);
        let mut rest = terms(expr);
        let has_all = parts
            .iter()
            .all(|part| rest.iter().position(|term| term == part).map(|at| rest.remove(at)).is_some());
        if has_all { rest.into_iter().fold(whole, |sum, term| sum + term) } else { expr }
    };
    let joined = Vec::from_iter(results.iter().map(|result| result.fold(|leaf| leaf, join)));
    (joined != results).then_some(joined)
}

/// What a sum adds up, the last first.
fn terms(mut sum: AffineExpr<'_>) -> Vec<AffineExpr<'_>> {
    let mut terms = Vec::new();
    while let AffineExprKind::Binary(AffineOperator::Add, front, last) = sum.kind() {
        terms.push(last);
        sum = front;
    }
    terms.push(sum);
    terms
}
