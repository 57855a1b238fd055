//! Paddings that add nothing, that follow each other, or whose types can say more.

use std::iter::zip;

use dialect_runtime::mixed::{Mixed, MixedList, split};
use dialect_runtime::prelude::*;
use dialect_runtime::rewrite::rewrite;

use super::{cast_to, is_sharper, reshaped, retype, yielded};
use crate::arith::AddIOp;
use crate::common::extent::{may_be_equal, sum};
use crate::common::simplify::windows::Lists;
use crate::common::simplify::{index_value, known, shape, with_constants};
use crate::tensor::*;

fn is_zero(entry: Mixed<'_>) -> bool {
    known(entry) == Some(0)
}

impl<'ir> PadOp<'ir> {
    pub(crate) fn fold(self) -> Option<Folded<'ir>> {
        let adds_nothing = self.source_type() == self.result_type() && self.result_type().has_static_shape();
        (adds_nothing && !self.nofold()).then(|| self.source().into())
    }

    /// The value that it adds, if that is the same everywhere.
    fn filler(self) -> Option<Value<'ir>> {
        yielded(self.region()).filter(|value| value.parent_block() != self.region().entry())
    }

    /// The shape of its result if it pads `source` by these numbers, unless they contradict its type.
    fn shape_with(self, source: Value<'ir>, low: &[i64], high: &[i64]) -> Option<Vec<i64>> {
        let sums = zip(shape(source), zip(low, high)).map(|(&size, (&low, &high))| sum(size, sum(low, high)));
        let size = |(new, &old)| {
            if new == DYNAMIC { Some(old) } else { (new >= 0 && may_be_equal(new, old)).then_some(new) }
        };
        zip(sums, self.result_type().shape()).map(size).collect()
    }

    /// Its paddings with numbers for the constants, if those tell more of its shape.
    fn with_numbers(self) -> Option<[Vec<Mixed<'ir>>; 2]> {
        let [low, high] = [self.mixed_low(), self.mixed_high()]
            .map(|list| with_constants(list, |_| true).unwrap_or_else(|| list.to_vec()));
        let sizes = self.shape_with(self.source(), &split(&low).1, &split(&high).1)?;
        (sizes != self.result_type().shape()).then_some([low, high])
    }

    /// Makes it pad `source` by these amounts, which gives the same elements.
    fn repad(self, edit: Editor<'ir>, source: Value<'ir>, [low, high]: [Vec<Mixed<'ir>>; 2]) -> Result<()> {
        let sizes = self.shape_with(source, &split(&low).1, &split(&high).1);
        if let Some(sizes) = &sizes {
            retype(edit, self.result(), reshaped(self.result(), sizes)?);
        }
        // Amounts that contradict the type are valid only as operands.
        let stored =
            |amount| if sizes.is_some() { amount } else { index_value(edit.before(self), amount).into() };
        self.set_source(edit, source);
        self.set_mixed_low(edit, low.into_iter().map(stored));
        self.set_mixed_high(edit, high.into_iter().map(stored));
        Ok(())
    }
}

pub(super) fn patterns() -> Patterns<'static> {
    rewrite! {
        no_padding: PadOp { source, mixed_low, mixed_high, nofold: false, result }
            if mixed_low.iter().chain(mixed_high).all(is_zero) && source.ty().has_compatible_shape(result.ty()) =>
            cast_to(at, source, result.ty()),
        op @ PadOp { source: CastOp { source, dest }, static_low, static_high }
            if is_sharper(source, dest) && op.shape_with(source, static_low, static_high).is_some() => {
            op.repad(**edit, source, [op.mixed_low().to_vec(), op.mixed_high().to_vec()])?;
            op
        },
        cast_of_pad: op @ PadOp { result } if let Some(cast) = only_cast(result) && is_sharper(cast.dest(), result) => {
            edit.set_type(result, cast.dest().ty());
            Editor::replace(**edit, cast, result);
            op
        },
        /// Tiling pads one dimension at a time, each after a slice.
        op @ PadOp { source: inner @ ExtractSliceOp { source: first @ PadOp { source: outer @ ExtractSliceOp { source }, nofold: false } } }
            if let Some((Lists([offsets, sizes, strides]), high)) = crossed([outer, inner], [first, op]) => {
            let slice = ExtractSliceOp::of(at, source, offsets, sizes, strides)?;
            op.repad(**edit, slice.result(), [op.mixed_low().to_vec(), high])?;
            op
        },
        constant_padding: op @ PadOp { source } if let Some(amounts) = op.with_numbers() => {
            op.repad(**edit, source, amounts)?;
            op
        },
        op @ PadOp { source: first @ PadOp { source, nofold: false }, nofold: false }
            if op.filler().is_some() && op.filler() == first.filler() && source != op.source() => {
            let amounts = [sums(at, op.mixed_low(), first.mixed_low())?, sums(at, op.mixed_high(), first.mixed_high())?];
            op.repad(**edit, source, amounts)?;
            op
        },
    }
}

fn only_cast(value: Value<'_>) -> Option<CastOp<'_>> {
    let mut users = value.users();
    users.next()?.cast::<CastOp>().filter(|_| users.next().is_none())
}

fn sums<'ir>(at: InsertPoint<'ir>, one: MixedList<'ir>, other: MixedList<'ir>) -> Result<Vec<Mixed<'ir>>> {
    let add = |(a, b)| {
        #[cfg(feature = "affine")]
        if super::is_loaded(at, &crate::affine::AFFINE) {
            let total = AffineExpr::dim(at.context(), 0) + AffineExpr::dim(at.context(), 1);
            return crate::affine::folded_apply(at, AffineMap::from_results(at.context(), [total]), [a, b]);
        }
        Ok(match known(a).zip(known(b)) {
            Some((a, b)) => sum(a, b).into(),
            None => {
                AddIOp::build(at).lhs(index_value(at, a)).rhs(index_value(at, b)).finish().result().into()
            }
        })
    };
    zip(one, other).map(add).collect()
}

/// One window and one high padding for a slice, a pad, a slice and a pad, if no dimension is padded twice.
fn crossed<'ir>(
    slices: [ExtractSliceOp<'ir>; 2],
    pads: [PadOp<'ir>; 2],
) -> Option<(Lists<'ir>, Vec<Mixed<'ir>>)> {
    let [first_filler, second_filler] = pads.map(|pad| yielded(pad.region())?.constant::<AnyAttr>());
    let is_plain = first_filler? == second_filler?
        && slices[0].source_type().rank() == slices[1].result_type().rank()
        && slices.iter().all(|slice| slice.window().has_unit_strides())
        && pads.iter().all(|pad| pad.mixed_low().iter().all(is_zero));
    if !is_plain {
        return None;
    }
    let [Lists([first_offsets, first_sizes, _]), Lists([mut offsets, mut sizes, strides])] =
        slices.map(|slice| slice.window().lists());
    let mut high = pads[1].mixed_high().to_vec();
    for (at, (first_high, &padded)) in zip(pads[0].mixed_high(), pads[0].result_type().shape()).enumerate() {
        if is_zero(high[at]) && is_zero(offsets[at]) {
            offsets[at] = first_offsets[at];
        } else if !is_zero(first_high) || !is_zero(first_offsets[at]) {
            return None;
        }
        if !is_zero(first_high) {
            if known(sizes[at]) != Some(padded) {
                return None;
            }
            (sizes[at], high[at]) = (first_sizes[at], first_high);
        }
    }
    Some((Lists([offsets, sizes, strides]), high))
        .filter(|(lists, _)| lists.fit(slices[0].source_type().shape()))
}
