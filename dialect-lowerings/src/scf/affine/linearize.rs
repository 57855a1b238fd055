//! Between the indices of an element and its position.

use std::cmp::Reverse;
use std::iter::{once, zip};

use dialect_runtime::interfaces::Loop;
use dialect_runtime::mixed::MixedList;
use dialect_runtime::prelude::*;
use dialects::affine::{DelinearizeIndexOp, LinearizeIndexOp};
use dialects::arith::IntegerOverflowFlags;

use super::Arithmetic;

const NSW: IntegerOverflowFlags = IntegerOverflowFlags::Nsw;

pub(super) fn split<'ir>(build: Arithmetic<'ir>, op: DelinearizeIndexOp<'ir>) -> Vec<Value<'ir>> {
    let (position, count) = (op.linear_index(), op.multi_index().len());
    let strides = strides(build, op.mixed_dynamic_basis(), count, NSW | IntegerOverflowFlags::Nuw);
    let outermost = strides.first().map_or(position, |&stride| build.floor_div(position, stride));
    let inner = strides.iter().enumerate().map(|(place, &stride)| {
        let rest = build.modulo(position, stride, NSW);
        strides.get(place + 1).map_or(rest, |&next| build.div(rest, next))
    });
    once(outermost).chain(inner).take(count).collect()
}

pub(super) fn join<'ir>(build: Arithmetic<'ir>, op: LinearizeIndexOp<'ir>) -> Value<'ir> {
    let indices = op.multi_index();
    let flags = if op.disjoint() { NSW | IntegerOverflowFlags::Nuw } else { NSW };
    let strides = strides(build, op.mixed_dynamic_basis(), indices.len(), flags);
    let scaled = zip(indices, strides).map(|(index, stride)| build.mul_with(index, stride, NSW));
    let mut terms: Vec<_> = zip(indices, scaled.chain(indices.last())).collect();
    // What changes least often is added first, so that those sums can leave the inner loops.
    terms.sort_by_cached_key(|&(index, _)| {
        let loops = op.ancestors().filter_map(Operation::cast::<dyn Loop>);
        Reverse(loops.take_while(|the_loop| the_loop.is_defined_outside(index)).count())
    });
    let sum = terms.into_iter().map(|(_, term)| term).reduce(|sum, term| build.add_with(sum, term, NSW));
    sum.unwrap_or_else(|| build.index(0))
}

/// The stride of each of `count` indices but the last, whose stride is 1.
fn strides<'ir>(
    build: Arithmetic<'ir>,
    basis: MixedList<'ir>,
    count: usize,
    flags: IntegerOverflowFlags,
) -> Vec<Value<'ir>> {
    let (mut known, mut unknown, mut strides) = (1_i64, None, Vec::new());
    for size in basis.to_vec().into_iter().rev().take(count.saturating_sub(1)) {
        if let Some(number) = size.constant().or_else(|| size.value()?.constant::<IndexAttr>()) {
            known = known.wrapping_mul(number);
        } else {
            let size = build.index(size);
            unknown = Some(unknown.map_or(size, |product| build.mul_with(product, size, flags)));
        }
        strides.push(match unknown {
            Some(product) if known == 1 => product,
            Some(product) => build.mul_with(product, build.index(known), flags),
            None => build.index(known),
        });
    }
    strides.reverse();
    strides
}
