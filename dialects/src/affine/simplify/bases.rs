//! `affine.linearize_index` and `affine.delinearize_index`.

use std::iter::{repeat_n, zip};

use dialect_runtime::mixed::{Mixed, MixedList};
use dialect_runtime::prelude::*;
use dialect_runtime::rewrite::rewrite;

use crate::affine::{DelinearizeIndexOp, LinearizeIndexOp, folded_apply};
use crate::common::simplify::{folded_index, index_value, known, number, with_constants};

/// The size for one index. Only the outermost may lack one.
type Size<'ir> = Option<Mixed<'ir>>;

fn padded<'ir>(basis: MixedList<'ir>, indices: Values<'ir>) -> Vec<Size<'ir>> {
    repeat_n(None, indices.len().saturating_sub(basis.len())).chain(basis.iter().map(Some)).collect()
}

fn positive(size: Size<'_>) -> Option<i64> {
    known(size?).filter(|&size| size > 0)
}

impl<'ir> LinearizeIndexOp<'ir> {
    fn sizes(self) -> Vec<Size<'ir>> {
        padded(self.mixed_dynamic_basis(), self.multi_index())
    }

    pub(crate) fn fold(self) -> Option<Folded<'ir>> {
        if let Some([only]) = self.multi_index().exactly() {
            return Some(only.into());
        }
        let mut digits = zip(self.multi_index(), self.sizes());
        let outermost = digits.next().map_or(Some(0), |(index, _)| number(index))?;
        let position = digits.try_fold(outermost, |before, (index, size)| {
            before.checked_mul(known(size?)?)?.checked_add(number(index)?)
        });
        Some(folded_index(self.context(), position?))
            .filter(|_| self.dynamic_basis().iter().all(|size| number(size).is_some()))
    }
}

impl<'ir> DelinearizeIndexOp<'ir> {
    fn sizes(self) -> Vec<Size<'ir>> {
        padded(self.mixed_dynamic_basis(), self.multi_index())
    }

    pub(crate) fn fold(self) -> Option<Folded<'ir>> {
        if self.multi_index().len() == 1 {
            return Some(self.linear_index().into());
        }
        let (mut rest, mut indices) = (number(self.linear_index())?, Vec::new());
        for &size in self.sizes().get(1..)?.iter().rev() {
            let size = positive(size)?;
            indices.push(rest.rem_euclid(size));
            rest = rest.div_euclid(size);
        }
        indices.push(rest);
        let each = indices.into_iter().rev().map(|index| folded_index(self.context(), index));
        self.dynamic_basis().iter().all(|size| number(size).is_some()).then(|| Folded::Each(each.collect()))
    }
}

fn linearize<'ir>(
    at: InsertPoint<'ir>,
    indices: &[Value<'ir>],
    sizes: &[Size<'ir>],
    disjoint: bool,
) -> Value<'ir> {
    if indices.is_empty() {
        return index_value(at, 0);
    }
    let op = LinearizeIndexOp::build(at).multi_index(indices.iter().copied()).disjoint(disjoint);
    op.mixed_dynamic_basis(sizes.iter().flatten()).finish().linear_index()
}

fn delinearize<'ir>(at: InsertPoint<'ir>, position: Value<'ir>, sizes: &[Size<'ir>]) -> Vec<Value<'ir>> {
    if sizes.is_empty() {
        return Vec::new();
    }
    let op = DelinearizeIndexOp::build(at).linear_index(position).mixed_dynamic_basis(sizes.iter().flatten());
    op.multi_index(vec![position.ty(); sizes.len()]).finish().multi_index().to_vec()
}

pub(super) fn patterns() -> Patterns<'static> {
    let rules = rewrite! {
        op @ LinearizeIndexOp { mixed_dynamic_basis: basis } if let Some(basis) = with_constants(basis, |size| size > 0) => {
            op.set_mixed_dynamic_basis(**edit, basis);
            op
        },
        op @ DelinearizeIndexOp { mixed_dynamic_basis: basis } if let Some(basis) = with_constants(basis, |size| size > 0) => {
            op.set_mixed_dynamic_basis(**edit, basis);
            op
        },

        /// The last indices come back as they were, if they have the same sizes both ways.
        same_tail: DelinearizeIndexOp { linear_index: join @ LinearizeIndexOp { disjoint: true }, sizes }
            if let count @ 1.. = common_tail(&join.sizes(), &sizes) => {
            let (indices, joined) = (join.multi_index().to_vec(), join.sizes());
            let front = indices.len() - count;
            let position = linearize(at, &indices[..front], &joined[..front], true);
            [&delinearize(at, position, &sizes[..sizes.len() - count]), &indices[front..]].concat()
        },
        unit_sizes: DelinearizeIndexOp { linear_index, sizes } if sizes.iter().any(|&size| positive(size) == Some(1)) => {
            let others = Vec::from_iter(sizes.iter().copied().filter(|&size| positive(size) != Some(1)));
            let (zero, mut indices) = (index_value(at, 0), delinearize(at, linear_index, &others).into_iter());
            Vec::from_iter(sizes.iter().filter_map(|&size| if positive(size) == Some(1) { Some(zero) } else { indices.next() }))
        },
        /// The last index alone gives several results, if its size is the product of theirs.
        split_tail: DelinearizeIndexOp { linear_index: join @ LinearizeIndexOp { disjoint: true, multi_index: [front @ .., last] }, sizes }
            if let Some(start) = join.sizes().last().and_then(|&size| tail_with_product(&sizes, positive(size)?)) => {
            let position = linearize(at, &front.to_vec(), &join.sizes()[..front.len()], true);
            [delinearize(at, position, &sizes[..start]), delinearize(at, last, &sizes[start..])].concat()
        },
    };
    rules.add::<LinearizeIndexOp>(merge_run).merge(rewrite! {
        leading_zero: op @ LinearizeIndexOp { multi_index: [const 0, rest @ ..], disjoint } =>
            linearize(at, &rest.to_vec(), &op.sizes()[1..], disjoint),
        unit_indices: LinearizeIndexOp { multi_index, sizes, disjoint }
            if let Some((indices, sizes)) = without_units(multi_index, sizes, disjoint) =>
            linearize(at, &indices, &sizes, disjoint),
    })
}

/// The indices and their sizes, less those of size 1 that must be zero, if there are any.
fn without_units<'ir>(
    indices: Values<'ir>,
    sizes: Vec<Size<'ir>>,
    disjoint: bool,
) -> Option<(Vec<Value<'ir>>, Vec<Size<'ir>>)> {
    let counts = |&(index, size): &(Value<'ir>, Size<'ir>)| {
        positive(size) != Some(1) || !disjoint && number(index) != Some(0)
    };
    let left: (Vec<_>, Vec<_>) = zip(indices, sizes).filter(counts).unzip();
    (left.0.len() < indices.len()).then_some(left)
}

fn common_tail<'ir>(one: &[Size<'ir>], other: &[Size<'ir>]) -> usize {
    zip(one.iter().rev(), other.iter().rev()).take_while(|(a, b)| a.is_some() && a == b).count()
}

/// Where the last two or more of `sizes` start, whose product is `wanted`.
fn tail_with_product(sizes: &[Size<'_>], wanted: i64) -> Option<usize> {
    let mut product = 1_i64;
    for (start, &size) in sizes.iter().enumerate().rev() {
        product = product.checked_mul(positive(size)?)?;
        if product >= wanted {
            return (product == wanted && start + 1 < sizes.len()).then_some(start);
        }
    }
    None
}

/// Neighbouring results of a `delinearize_index` that are joined again by the same sizes.
struct Run<'ir> {
    split: DelinearizeIndexOp<'ir>,
    first_result: usize,
    length: usize,
}

fn run_at<'ir>(op: LinearizeIndexOp<'ir>, sizes: &[Size<'ir>], start: usize) -> Option<Run<'ir>> {
    let first = op.multi_index().get(start)?;
    let (split, first_result) = (first.defined_by::<DelinearizeIndexOp>()?, first.index());
    let split_sizes = split.sizes();
    let (size, split_size) = (sizes[start], split_sizes[first_result]);
    let is_bounded =
        size == split_size || (first_result == 0 && (start == 0 || op.disjoint() && split_size.is_none()));
    let joined = zip(op.multi_index(), sizes).skip(start + 1);
    let length = 1 + joined
        .zip(zip(split.multi_index(), &split_sizes).skip(first_result + 1))
        .take_while(|(a, b)| a == b)
        .count();
    let mut numbers = sizes[start..start + length].iter().filter_map(|&size| known(size?));
    let has_product = numbers.try_fold(1, i64::checked_mul).is_some_and(|product| product > 0);
    let is_in_reach =
        || size.and_then(Mixed::value).is_none_or(|size| Dominance::new().value_dominates(size, *split));
    (is_bounded && length > 1 && has_product && is_in_reach()).then_some(Run { split, first_result, length })
}

/// Makes one index of a [`Run`], in both ops.
fn merge_run<'ir>(op: LinearizeIndexOp<'ir>, edit: Editor<'ir>) -> Result<Rewrite> {
    let (mut indices, mut sizes) = (op.multi_index().to_vec(), op.sizes());
    let found = (0..indices.len()).find_map(|start| Some((start, run_at(op, &sizes, start)?)));
    let Some((start, Run { split, first_result, length })) = found else { return Ok(Rewrite::Skipped) };
    let (at, run) = (edit.before(split), sizes[start..start + length].to_vec());
    let size =
        run.iter().copied().collect::<Option<Vec<_>>>().map(|factors| product(at, &factors)).transpose()?;
    let is_whole = length == split.multi_index().len();
    let mut split_sizes = split.sizes();
    split_sizes.splice(first_result..first_result + length, [size]);
    let mut results = if is_whole {
        vec![split.linear_index()]
    } else {
        delinearize(at, split.linear_index(), &split_sizes)
    };
    let merged = results[first_result];

    indices.splice(start..start + length, [merged]);
    sizes.splice(start..start + length, [size]);
    edit.replace(op, linearize(edit.before(op), &indices, &sizes, op.disjoint()));
    if !is_whole {
        results.splice(first_result..=first_result, delinearize(at, merged, &run));
        edit.replace(split, results);
    }
    Ok(Rewrite::Applied)
}

fn product<'ir>(at: InsertPoint<'ir>, factors: &[Mixed<'ir>]) -> Result<Mixed<'ir>> {
    let context = at.context();
    let symbols = (0..factors.len()).map(|position| AffineExpr::symbol(context, position));
    folded_apply(
        at,
        AffineMap::from_results(context, symbols.reduce(|product, factor| product * factor)),
        factors,
    )
}
