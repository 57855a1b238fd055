//! Two of `expand_shape` and `collapse_shape` as one.

use std::iter::zip;
use std::ops::Range;

use dialect_runtime::mixed::{Mixed, MixedList};
use dialect_runtime::prelude::*;

use super::{index_value, known, shape};
use crate::arith::MulIOp;
use crate::common::extent::product;

type Reassociation<'ir> = List<'ir, List<'ir, i64>>;

/// The expanded dimensions that make up each collapsed one.
pub(crate) fn groups(reassociation: Reassociation<'_>) -> Vec<Range<usize>> {
    let next = |end: &mut usize, length| Some(std::mem::replace(end, *end + length)..*end);
    reassociation.iter().map(List::len).scan(0, next).collect()
}

/// The reassociation whose groups end before these dimensions, unless one would be empty.
fn ending_at(ends: impl IntoIterator<Item = Option<usize>>) -> Option<Vec<Vec<i64>>> {
    let mut start = 0;
    let group = |end: Option<usize>| {
        let group = std::mem::replace(&mut start, end? as i64)..start;
        (!group.is_empty()).then(|| group.collect())
    };
    ends.into_iter().map(group).collect()
}

/// The size of a dimension that is made of these.
pub(crate) fn merged_size(sizes: &[i64]) -> i64 {
    if sizes.contains(&DYNAMIC) { DYNAMIC } else { sizes.iter().copied().fold(1, product) }
}

pub(crate) fn collapsed_shape(reassociation: Reassociation<'_>, expanded: &[i64]) -> Vec<i64> {
    groups(reassociation).into_iter().map(|group| merged_size(&expanded[group])).collect()
}

fn dynamic_count(sizes: &[i64]) -> usize {
    sizes.iter().filter(|&&size| size == DYNAMIC).count()
}

pub(crate) fn have_no_layout(values: [Value<'_>; 3]) -> bool {
    values.iter().all(|value| value.ty().cast::<MemRefType>().is_none_or(|ty| ty.layout().is_none()))
}

/// The groups of `coarse`, whose members are themselves the groups of `fine`.
pub(crate) fn nested(coarse: Reassociation<'_>, fine: Reassociation<'_>) -> Option<Vec<Vec<i64>>> {
    let fine = groups(fine);
    ending_at(groups(coarse).iter().map(|group| Some(fine.get(group.end.checked_sub(1)?)?.end)))
}

/// Two groupings of the same dimensions: which groups of the finer one make up each group of the other.
pub(crate) fn coarsening<'ir>(one: Reassociation<'ir>, other: Reassociation<'ir>) -> Option<Vec<Vec<i64>>> {
    let (coarse, fine) = if one.len() < other.len() { (one, other) } else { (other, one) };
    let fine = groups(fine);
    let end = |group: &Range<usize>| {
        let count = fine.partition_point(|part| part.end <= group.end);
        (fine.get(count.checked_sub(1)?)?.end == group.end).then_some(count)
    };
    ending_at(groups(coarse).iter().map(end))
}

/// Two shapes that collapse to the same one: how that of the higher rank collapses to the other.
pub(crate) fn between<'ir>(
    one: (Value<'ir>, Reassociation<'ir>),
    other: (Value<'ir>, Reassociation<'ir>),
) -> Option<Vec<Vec<i64>>> {
    let mut both = [one, other].map(|(value, reassociation)| {
        let sizes = shape(value);
        let whole = reassociation.is_empty().then_some(0..sizes.len());
        (sizes, Vec::from_iter(groups(reassociation).into_iter().chain(whole)))
    });
    both.sort_by_key(|(sizes, _)| sizes.len());
    let [(short, short_groups), (long, long_groups)] = both;
    let mut ends = Vec::new();
    for (from, to) in zip(long_groups, short_groups) {
        ends.extend(
            group_ends(&long[from.clone()], &short[to])?.into_iter().map(|end| Some(from.start + end)),
        );
    }
    ending_at(ends).filter(|_| short.len() < long.len())
}

/// Where each group of `long` ends if it collapses to `short`. Two dynamic sizes leave that open.
fn group_ends(long: &[i64], short: &[i64]) -> Option<Vec<usize>> {
    if dynamic_count(short) > 1 {
        return None;
    }
    let (mut start, mut ends) = (0, Vec::new());
    for (position, &size) in short.iter().enumerate() {
        let later = &short[position + 1..];
        let fits = |&end: &usize| {
            let settles_rest = size == DYNAMIC || later.is_empty();
            merged_size(&long[start..end]) == size
                && (!later.is_empty() || end == long.len())
                && (!settles_rest || merged_size(&long[end..]) == merged_size(later))
        };
        start = (start + 1..=long.len()).find(fits)?;
        ends.push(start);
    }
    Some(ends)
}

/// Whether to collapse `source` by `there` and to expand that to its type by `back` gives its sizes again.
pub(crate) fn restores<'ir>(source: Value<'ir>, there: Reassociation<'ir>, back: Reassociation<'ir>) -> bool {
    let sizes = shape(source);
    dynamic_count(sizes) < 2
        || there == back && groups(there).into_iter().all(|group| dynamic_count(&sizes[group]) < 2)
}

/// As [`restores`], for an expansion that is collapsed again.
pub(crate) fn undoes<'ir>(source: Value<'ir>, there: Reassociation<'ir>, back: Reassociation<'ir>) -> bool {
    dynamic_count(shape(source)) < 2 || there == back
}

/// The product of each group of `sizes`.
pub(crate) fn merged_sizes<'ir>(
    at: InsertPoint<'ir>,
    sizes: MixedList<'ir>,
    reassociation: Reassociation<'ir>,
) -> Vec<Mixed<'ir>> {
    let sizes = sizes.to_vec();
    let merged = |group: Range<usize>| {
        let members = sizes[group].iter().copied();
        let factor = members.clone().filter_map(known).fold(1, product);
        let unknown = members.filter(|&size| known(size).is_none()).filter_map(Mixed::value);
        let times = |lhs, rhs| MulIOp::build(at).lhs(lhs).rhs(rhs).finish().result();
        match unknown.reduce(times) {
            None => Mixed::Constant(factor),
            Some(value) if factor == 1 => value.into(),
            Some(value) => times(value, index_value(at, factor)).into(),
        }
    };
    groups(reassociation).into_iter().map(merged).collect()
}

/// What a reshape gives if it changes nothing, or if its source is a constant.
pub(crate) fn fold_reshape<'ir>(source: Value<'ir>, result: Value<'ir>) -> Option<Folded<'ir>> {
    if source.ty() == result.ty() {
        return Some(source.into());
    }
    let (elements, ty) = (source.constant::<DenseElementsAttr>()?, result.ty());
    let each = elements.iter().take(if elements.is_splat() { 1 } else { usize::MAX });
    DenseElementsAttr::new(ty.context(), ty, each).ok().map(Into::into)
}

/// Writes the folds and `merged_reshapes` for the `ExpandShapeOp`, `CollapseShapeOp` and `cast_to` that are in scope.
macro_rules! reshape_rules {
    () => {
        use $crate::common::simplify::reshapes;

        impl<'ir> ExpandShapeOp<'ir> {
            pub(crate) fn fold(self) -> Option<Folded<'ir>> {
                reshapes::fold_reshape(self.src(), self.result()).or_else(|| {
                    let inner = self.src().defined_by::<CollapseShapeOp>()?;
                    let cancels = inner.src().ty() == self.result().ty()
                        && reshapes::restores(inner.src(), inner.reassociation(), self.reassociation());
                    cancels.then(|| inner.src().into())
                })
            }
        }

        impl<'ir> CollapseShapeOp<'ir> {
            pub(crate) fn fold(self) -> Option<Folded<'ir>> {
                reshapes::fold_reshape(self.src(), self.result()).or_else(|| {
                    let inner = self.src().defined_by::<ExpandShapeOp>()?;
                    let cancels = inner.src().ty() == self.result().ty()
                        && reshapes::undoes(inner.src(), inner.reassociation(), self.reassociation());
                    cancels.then(|| inner.src().into())
                })
            }
        }

        fn merged_reshapes() -> Patterns<'static> {
            use reshapes::{between, coarsening, have_no_layout, merged_sizes, nested};
            rewrite! {
                ExpandShapeOp {
                    src: ExpandShapeOp { src, reassociation: first, result: middle },
                    reassociation: second, mixed_output_shape, result,
                } if have_no_layout([src, middle, result]) && let Some(reassociation) = nested(first, second) =>
                    ExpandShapeOp { src, reassociation, mixed_output_shape, result: _ },
                CollapseShapeOp {
                    src: CollapseShapeOp { src, reassociation: first, result: middle }, reassociation: second, result,
                } if have_no_layout([src, middle, result]) && let Some(reassociation) = nested(second, first) =>
                    CollapseShapeOp { src, reassociation, result: _ },
                CollapseShapeOp {
                    src: ExpandShapeOp { src, reassociation: first, mixed_output_shape: sizes, result: middle },
                    reassociation: second, result,
                } if have_no_layout([src, middle, result]) && let Some(reassociation) = coarsening(first, second) =>
                    match first.len().cmp(&second.len()) {
                        std::cmp::Ordering::Greater => CollapseShapeOp { src, reassociation, result: _ },
                        std::cmp::Ordering::Equal => cast_to(at, src, result.ty()),
                        std::cmp::Ordering::Less => {
                            let mixed_output_shape = merged_sizes(at, sizes, second);
                            ExpandShapeOp { src, reassociation, mixed_output_shape, result: _ }
                        }
                    },
                ExpandShapeOp {
                    src: CollapseShapeOp { src, reassociation: first, result: middle },
                    reassociation: second, mixed_output_shape, result,
                } if have_no_layout([src, middle, result])
                    && let Some(reassociation) = between((src, first), (result, second)) =>
                    if shape(src).len() > shape(result).len() {
                        CollapseShapeOp { src, reassociation, result: _ }
                    } else {
                        ExpandShapeOp { src, reassociation, mixed_output_shape, result: _ }
                    },
            }
        }
    };
}
pub(crate) use reshape_rules;
