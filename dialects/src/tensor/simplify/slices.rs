//! Slices that are whole, empty or repeated, and slices whose types can say more.

use std::iter::zip;

use dialect_runtime::mixed::Mixed;
use dialect_runtime::prelude::*;
use dialect_runtime::rewrite::rewrite;

use super::{before_forgetting, cast_to, is_sharper, reshaped, retype, spread};
use crate::common::simplify::windows::{Lists, kept};
use crate::common::simplify::{known, shape};
use crate::tensor::*;

impl<'ir> ExtractSliceOp<'ir> {
    pub(crate) fn fold(self) -> Option<Folded<'ir>> {
        let (source, window, ty) = (self.source(), self.window(), self.result().ty());
        let whole = || Some(source).filter(|_| source.ty() == ty && window.covers(shape(source)));
        let inserted = || {
            let insert =
                source.defined_by::<InsertSliceOp>().filter(|insert| insert.window().is_same_as(window))?;
            Some(insert.source()).filter(|part| part.ty() == ty)
        };
        spread(source, self.result()).or_else(|| whole().or_else(inserted).map(Folded::Value))
    }
}

impl<'ir> InsertSliceOp<'ir> {
    pub(crate) fn fold(self) -> Option<Folded<'ir>> {
        let (source, dest, window) = (self.source(), self.dest(), self.window());
        if source.ty() == dest.ty() && window.covers(shape(dest)) {
            return Some(source.into());
        }
        let puts_back =
            |slice: ExtractSliceOp<'ir>| slice.source() == dest && slice.window().is_same_as(window);
        let is_empty = window.mixed_sizes().iter().any(|size| known(size) == Some(0));
        (is_empty || source.defined_by::<ExtractSliceOp>().is_some_and(puts_back)).then(|| dest.into())
    }
}

/// The shape that `part`, which fills `window`, has if that gets `lists`.
fn part_shape<'ir>(part: Value<'ir>, window: Window<'ir>, lists: &Lists<'ir>) -> Vec<i64> {
    let [_, sizes, _] = lists.numbers();
    kept(&sizes, &window.kept_in(shape(part)))
}

/// The lists of `window`, which `part` fills, with the sizes that the type of `sharper` knows.
fn with_sizes_of<'ir>(sharper: Value<'ir>, part: Value<'ir>, window: Window<'ir>) -> Lists<'ir> {
    let Lists([offsets, mut sizes, strides]) = window.lists();
    let of_part = zip(&mut sizes, window.kept_in(shape(part))).filter(|(_, is_kept)| *is_kept);
    for ((size, _), &number) in zip(of_part, shape(sharper)).filter(|(_, number)| **number != DYNAMIC) {
        *size = Mixed::Constant(number);
    }
    Lists([offsets, sizes, strides])
}

/// The source, the destination and the window of an insertion without the casts that only forget sizes, if it has any.
fn without_casts<'ir>(
    source: Value<'ir>,
    dest: Value<'ir>,
    window: Window<'ir>,
) -> Option<(Value<'ir>, Value<'ir>, Lists<'ir>)> {
    let [part, whole] = [source, dest].map(|value| before_forgetting(value).unwrap_or(value));
    if [part, whole] == [source, dest] || window.has_constant_operand() {
        return None;
    }
    Some((part, whole, with_sizes_of(part, source, window))).filter(|(.., lists)| lists.fit(shape(whole)))
}

pub(super) fn patterns() -> Patterns<'static> {
    rewrite! {
        op @ ExtractSliceOp { source, window, result } if let Some(lists) = window.with_constants() && lists.fit(shape(source)) => {
            retype(**edit, result, reshaped(result, &part_shape(result, window, &lists))?);
            window.set_lists(**edit, lists);
            op
        },
        op @ ExtractSliceOp { source: CastOp { source, dest }, window }
            if is_sharper(source, dest) && !window.has_constant_operand() && window.lists().fit(shape(source)) => {
            op.set_source(**edit, source);
            op
        },
        CastOp { source: ExtractSliceOp { source, window, result }, dest }
            if is_sharper(dest, result) && let lists = with_sizes_of(dest, result, window) && lists.fit(shape(source)) => {
            let Lists([mixed_offsets, mixed_sizes, mixed_strides]) = lists;
            ExtractSliceOp { source, mixed_offsets, mixed_sizes, mixed_strides, result: _ }
        },

        overwritten: op @ InsertSliceOp { dest: InsertSliceOp { dest, window: earlier }, window }
            if window.is_same_as(earlier) && dest != op.dest() => {
            op.set_dest(**edit, dest);
            op
        },
        op @ InsertSliceOp { source, dest, window } if let Some(lists) = window.with_constants() && lists.fit(shape(dest)) => {
            op.set_source(**edit, cast_to(at, source, reshaped(source, &part_shape(source, window, &lists))?));
            window.set_lists(**edit, lists);
            op
        },
        insertion_of_casts: op @ InsertSliceOp { source, dest, window, result }
            if let Some((part, whole, lists)) = without_casts(source, dest, window) => {
            op.set_source(**edit, part);
            op.set_dest(**edit, whole);
            window.set_lists(**edit, lists);
            retype(**edit, result, whole.ty());
            op
        },

        /// The cast cannot stand beside the insertion, in the terminator of the loop.
        op @ ParallelInsertSliceOp { source, dest, window, parent_op: Some(holder) }
            if let Some(lists) = window.with_constants() && lists.fit(shape(dest)) => {
            let ty = reshaped(source, &part_shape(source, window, &lists))?;
            op.set_source(**edit, cast_to(edit.before(holder), source, ty));
            window.set_lists(**edit, lists);
            op
        },
        parallel_insertion_of_cast: op @ ParallelInsertSliceOp { source, dest, window }
            if let Some((part, whole, lists)) = without_casts(source, dest, window) && whole == dest => {
            op.set_source(**edit, part);
            window.set_lists(**edit, lists);
            op
        },
    }
}
