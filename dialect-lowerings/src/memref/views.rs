//! The offset, sizes and strides of a view, from those of its source.

use std::iter::zip;

use dialect_runtime::mixed::Mixed;
use dialect_runtime::prelude::*;
use dialects::memref::{CollapseShapeOp, ExpandShapeOp, SubViewOp};

use super::parts::{Layout, Parts, compute, product};

pub(super) fn expand_subview<'ir>(op: SubViewOp<'ir>, edit: Editor<'ir>) -> Result<Rewrite> {
    let (at, window, wanted) = (edit.before(op), op.window(), Layout::of(op.result())?);
    let source = Parts::extract(at, op.source())?;

    let pairs = zip(window.mixed_offsets(), &source.strides).flat_map(|(start, &stride)| [start, stride]);
    let inputs: Vec<_> = [source.offset].into_iter().chain(pairs).collect();
    let offset = compute(at, &inputs, |symbols| {
        symbols[1..].as_chunks().0.iter().fold(symbols[0], |sum, &[start, stride]| sum + start * stride)
    })?;

    let (mut sizes, mut strides) = (Vec::new(), Vec::new());
    let dimensions: Vec<_> = zip(window.mixed_sizes(), zip(window.mixed_strides(), source.strides)).collect();
    let mut to_drop = dimensions.len().saturating_sub(wanted.sizes.len());
    let mut remaining = zip(wanted.sizes, &wanted.strides).rev().peekable();
    // Of several dimensions of size 1 that would fit, the last are kept.
    for (size, (step, outer)) in dimensions.into_iter().rev() {
        let known = step.constant().zip(outer.constant()).and_then(|(step, outer)| step.checked_mul(outer));
        if to_drop > 0 && size == 1.into() && remaining.peek() != Some(&(&1, &known.unwrap_or(DYNAMIC))) {
            to_drop -= 1;
            continue;
        }
        remaining.next();
        sizes.push(size);
        strides.push(product(at, &[step, outer])?);
    }
    sizes.reverse();
    strides.reverse();
    replace(op.result(), Parts { base: source.base, offset, sizes, strides }, at)
}

pub(super) fn expand_split<'ir>(op: ExpandShapeOp<'ir>, edit: Editor<'ir>) -> Result<Rewrite> {
    let (at, shape) = (edit.before(op), Layout::of(op.result())?.sizes);
    let (source, given) = (Parts::extract(at, op.src())?, op.mixed_output_shape().to_vec());
    let (mut sizes, mut strides) = (Vec::new(), Vec::new());
    for (group, (&whole, &stride)) in zip(op.reassociation(), zip(&source.sizes, &source.strides)) {
        let (shape, given) = (pick(group, shape)?, pick(group, &given)?);
        // One unknown size follows from the size that is split. More of them must be taken as they are given.
        let has_one_unknown = shape.iter().filter(|&&size| size == DYNAMIC).count() == 1;
        let divisor = known_product(&shape).filter(|&divisor| has_one_unknown && divisor > 0);
        for (place, &size) in shape.iter().enumerate() {
            let inner = &shape[place + 1..];
            sizes.push(match divisor {
                _ if size != DYNAMIC => size.into(),
                Some(divisor) => compute(at, &[whole, divisor.into()], |it| it[0].floor_div(it[1]))?,
                None => given[place],
            });
            strides.push(match (known_product(inner), divisor) {
                (Some(known), _) if !inner.contains(&DYNAMIC) => product(at, &[known.into(), stride])?,
                (Some(known), Some(divisor)) => {
                    let divisor = AffineExpr::constant(at.context(), divisor);
                    compute(at, &[whole, stride], |it| (it[0] * known).floor_div(divisor) * it[1])?
                }
                _ => product(at, &[&given[place + 1..], &[stride]].concat())?,
            });
        }
    }
    // A source of rank 0 has no groups.
    sizes.resize(shape.len(), 1.into());
    strides.resize(shape.len(), 1.into());
    replace(op.result(), Parts { sizes, strides, ..source }, at)
}

pub(super) fn expand_merge<'ir>(op: CollapseShapeOp<'ir>, edit: Editor<'ir>) -> Result<Rewrite> {
    let at = edit.before(op);
    let source = Parts::extract(at, op.src())?;
    let (mut sizes, mut strides) = (Vec::new(), Vec::new());
    for group in op.reassociation() {
        let (factors, steps) = (pick(group, &source.sizes)?, pick(group, &source.strides)?);
        sizes.push(product(at, &factors)?);
        // The stride of a dimension of size 1 means nothing.
        let innermost = zip(factors, &steps).rfind(|&(size, _)| size != 1.into()).map(|(_, step)| step);
        let any = || steps.iter().find(|step| step.value().is_some()).or(steps.first());
        strides.push(innermost.or_else(any).copied().unwrap_or(Mixed::Constant(1)));
    }
    replace(op.result(), Parts { sizes, strides, ..source }, at)
}

/// The entries of `list` that a group of dimensions names.
fn pick<T: Copy>(group: List<'_, i64>, list: &[T]) -> Result<Vec<T>> {
    let entries = group.iter().map(|dimension| list.get(usize::try_from(dimension).ok()?).copied());
    entries.collect::<Option<_>>().ok_or_else(|| Error::new("names a dimension that does not exist"))
}

fn known_product(sizes: &[i64]) -> Option<i64> {
    sizes.iter().filter(|&&size| size != DYNAMIC).try_fold(1_i64, |product, &size| product.checked_mul(size))
}

fn replace<'ir>(view: Value<'ir>, parts: Parts<'ir>, at: InsertPoint<'ir>) -> Result<Rewrite> {
    let assembled = parts.assemble(at, view)?;
    view.defining_op().into_iter().for_each(|op| at.editor().replace(op, assembled));
    Ok(Rewrite::Applied)
}
