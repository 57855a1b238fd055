//! Sizes, strides and offsets that are known, and buffers that are given those anew.

use std::iter::zip;

use dialect_runtime::mixed::Mixed;
use dialect_runtime::prelude::*;
use dialect_runtime::rewrite::rewrite;

use super::casts::{can_cast, extents};
use super::{cast_to, retype};
use crate::common::simplify::windows::Lists;
use crate::common::simplify::{
    applied_if, as_index, fold_dim, fold_rank, index_value, known, with_constants,
};
use crate::memref::layout::{ranked, view_type};
use crate::memref::*;

impl<'ir> DimOp<'ir> {
    pub(crate) fn fold(self) -> Option<Folded<'ir>> {
        fold_dim(self.source(), self.index(), |op| {
            (op.cast::<AllocOp>().map(AllocOp::dynamic_sizes))
                .or_else(|| op.cast::<AllocaOp>().map(AllocaOp::dynamic_sizes))
                .or_else(|| op.cast::<ViewOp>().map(ViewOp::sizes))
                .or_else(|| op.cast::<SubViewOp>().map(|view| view.window().sizes()))
        })
    }
}

impl<'ir> RankOp<'ir> {
    pub(crate) fn fold(self) -> Option<Folded<'ir>> {
        fold_rank(self.memref())
    }
}

impl<'ir> AssumeAlignmentOp<'ir> {
    pub(crate) fn fold(self) -> Option<Folded<'ir>> {
        let earlier = self.memref().defined_by::<AssumeAlignmentOp>()?;
        (earlier.alignment() == self.alignment()).then(|| self.memref().into())
    }
}

impl<'ir> ReinterpretCastOp<'ir> {
    pub(crate) fn fold(self) -> Option<Folded<'ir>> {
        let ty =
            self.source().ty().cast::<MemRefType>().filter(|_| self.source().ty() == self.result().ty())?;
        (!extents(ty)?.contains(&DYNAMIC)).then(|| self.source().into())
    }
}

pub(super) fn patterns() -> Patterns<'static> {
    let rules = rewrite! {
        /// The sizes are read where the reshape reads them, since they may be overwritten.
        DimOp { source: reshape @ ReshapeOp { shape }, index } if Dominance::new().value_dominates(index, *reshape) => {
            let at = edit.after(reshape).with_loc(at.loc());
            as_index(at, LoadOp::build(at).memref(shape).indices([index]).nontemporal(false).finish().result())
        },

        // Only the buffer of its source counts.
        op @ ReinterpretCastOp { source: ReinterpretCastOp { source } } if source != op.source() => {
            op.set_source(**edit, source);
            op
        },
        op @ ReinterpretCastOp { source: CastOp { source } } => {
            op.set_source(**edit, source);
            op
        },
        op @ ReinterpretCastOp { source: SubViewOp { source, window } } if window.has_zero_offsets() => {
            op.set_source(**edit, source);
            op
        },
        op @ ReinterpretCastOp { source: parts @ ExtractStridedMetadataOp { source }, result } =>
            if reassembles(op, parts) && can_cast(ranked(source)?, result.ty()) {
                cast_to(at, source, result.ty())
            } else {
                op.set_source(**edit, source);
                op
            },
        op @ ReinterpretCastOp { window, result } if let Some((lists, ty)) = with_numbers(window, result) => {
            window.set_lists(**edit, lists);
            retype(**edit, result, ty);
            op
        },
    };
    rules.add::<ExtractStridedMetadataOp>(use_known_parts).merge(rewrite! {
        op @ ExtractStridedMetadataOp { source: CastOp { source } } if source.ty().is::<StridedMemRef>() => {
            op.set_source(**edit, source);
            op
        },
    })
}

fn use_known_parts<'ir>(op: ExtractStridedMetadataOp<'ir>, edit: Editor<'ir>) -> Result<Rewrite> {
    let mut changed = false;
    for (part, number) in zip(op.all_results().slice(1..), extents(ranked(op.source())?).unwrap_or_default())
    {
        if number != DYNAMIC && part.is_used() {
            edit.replace_uses(part, index_value(edit.before(op), number));
            changed = true;
        }
    }
    applied_if(changed)
}

/// Whether `op` gives the buffer the offset, sizes and strides that `parts` found it to have.
fn reassembles<'ir>(op: ReinterpretCastOp<'ir>, parts: ExtractStridedMetadataOp<'ir>) -> bool {
    let found = parts.source().ty().cast::<MemRefType>().and_then(extents).unwrap_or_default();
    let given = op.window().lists().0.concat();
    let is_same = |(given, (part, number))| {
        given == Mixed::Value(part) || (number != DYNAMIC && known(given) == Some(number))
    };
    given.len() == found.len() && zip(given, zip(parts.all_results().slice(1..), found)).all(is_same)
}

/// The window with numbers for its constant operands, if it has any, and the type that says them all.
fn with_numbers<'ir>(window: Window<'ir>, result: Value<'ir>) -> Option<(Lists<'ir>, MemRefType<'ir>)> {
    let Lists([offsets, sizes, strides]) = window.with_constants()?;
    let sizes = with_constants(window.mixed_sizes(), |size| size >= 0).unwrap_or(sizes);
    let lists = Lists([offsets, sizes, with_constants(window.mixed_strides(), |_| true).unwrap_or(strides)]);
    let [offsets, sizes, strides] = lists.numbers();
    let ty = view_type(ranked(result).ok()?, &sizes, Some((&strides, *offsets.first()?))).ok()?;
    can_cast(ty, result.ty()).then_some((lists, ty))
}
