//! Looking at part of a buffer, or at its dimensions in another order.

use std::iter::zip;

use dialect_runtime::mixed::{Mixed, split};
use dialect_runtime::prelude::*;

use super::StridedMemRef;
use super::layout::{ranked, strides_and_offset, verify_identity_layouts, verify_same_space, view_type};
use crate::common::extent::{Extent, product, sum};
use crate::common::simplify::windows::kept;
pub use crate::common::window::Window;
use crate::common::window::{self, lacks_only_ones};
use crate::common::{allocation, bare_map};

/// A rectangular part of a memref. The result may leave out dimensions of size 1.
///
/// ```mlir
/// %tile = memref.subview %matrix[%i, 0] [4, 4] [1, 1]
///     : memref<16x16xf32> to memref<4x4xf32, strided<[16, 1], offset: ?>>
/// ```
#[op(
    name = "subview",
    format = "$source `` $window attr-dict : type($source) `to` type($result)",
    traits(Pure),
    verify,
    fold
)]
#[same_element_type(source, result)]
pub struct SubViewOp {
    source: Operand<MemRefType>,
    window: Clause<Window>,
    #[name = "subview"]
    result: Res<MemRefType>,
}

impl<'ir> SubViewOp<'ir> {
    /// Builds the view of `source` that keeps every dimension. Each entry is an `i64`, a value or a [`Mixed`].
    ///
    /// # Errors
    /// If `source` is not a memref with a strided layout, or the lists do not fit its rank.
    #[track_caller]
    pub fn of(
        at: InsertPoint<'ir>,
        source: Value<'ir>,
        offsets: impl IntoIterator<Item: Into<Mixed<'ir>>>,
        sizes: impl IntoIterator<Item: Into<Mixed<'ir>>>,
        strides: impl IntoIterator<Item: Into<Mixed<'ir>>>,
    ) -> Result<Self> {
        let base = ranked(source)?;
        let [offsets, sizes, strides] = window::lists(base.rank(), offsets, sizes, strides)?;
        let (new_strides, offset) = window_layout(base, &split(&offsets).1, &split(&strides).1)?;
        let result = view_type(base, &split(&sizes).1, Some((&new_strides, offset)))?;
        let op = Self::build(at).source(source).result(result);
        Ok(op.mixed_offsets(offsets).mixed_sizes(sizes).mixed_strides(strides).finish())
    }

    fn verify(self) -> Result<()> {
        let (window, source, result) = (self.window(), ranked(self.source())?, ranked(self.result())?);
        window.verify_lengths(source.rank(), source.rank())?;
        verify_same_space(self.source(), self.result())?;

        let sizes = window.static_sizes();
        let (strides, offset) = window_layout(source, window.static_offsets(), window.static_strides())?;
        let (found_strides, found_offset) = strides_and_offset(result)?;
        ensure!(found_offset == offset, "expected the offset {} in `{result}`", Extent(offset));
        ensure!(
            lacks_only_ones(result.shape(), sizes)
                && kept(&strides, &kept_dimensions(sizes, &strides, &found_strides)) == found_strides,
            "expected `{}`, perhaps less dimensions of size 1, found `{result}`",
            view_type(source, sizes, Some((&strides, offset)))?
        );
        window.verify_bounds(source.shape())
    }
}

/// The strides and the offset of a window on `base`.
pub(super) fn window_layout(
    base: MemRefType<'_>,
    offsets: &[i64],
    strides: &[i64],
) -> Result<(Vec<i64>, i64)> {
    let (base_strides, base_offset) = strides_and_offset(base)?;
    let scaled = |factors: &[i64]| -> Vec<i64> {
        zip(factors, &base_strides).map(|(&factor, &stride)| product(factor, stride)).collect()
    };
    Ok((scaled(strides), scaled(offsets).into_iter().fold(base_offset, sum)))
}

/// For each dimension, whether it stays. Those of size 1 go whose stride occurs fewer times in `wanted`.
pub(super) fn kept_dimensions(sizes: &[i64], strides: &[i64], wanted: &[i64]) -> Vec<bool> {
    let mut dropped = Vec::new();
    let stays = |(&size, stride): (&i64, &i64)| {
        let count = |list: &[i64]| list.iter().filter(|&other| other == stride).count();
        let goes = size == 1 && count(strides) - count(&dropped) > count(wanted);
        dropped.extend(goes.then_some(*stride));
        !goes
    };
    zip(sizes, strides).map(stays).collect()
}

/// The same elements, with the dimensions in another order.
///
/// ```mlir
/// %turned = memref.transpose %matrix (i, j) -> (j, i) : memref<2x4xf32> to memref<4x2xf32, strided<[1, 4]>>
/// ```
#[op(
    format = "$input custom<bare_map>($permutation) attr-dict : type($input) `to` type($result)",
    traits(Pure),
    verify,
    fold
)]
#[same_element_type(input, result)]
pub struct TransposeOp {
    #[name = "in"]
    input: Operand<StridedMemRef>,
    permutation: AffineMap,
    #[name = "transpose"]
    result: Res<StridedMemRef>,
}

impl TransposeOp<'_> {
    fn verify(self) -> Result<()> {
        let (map, input, result) = (self.permutation(), ranked(self.input())?, ranked(self.result())?);
        ensure!(
            map.is_permutation() && map.dim_count() == input.rank(),
            "expected a permutation of {} dimension(s), found `{map}`",
            input.rank()
        );
        verify_same_space(self.input(), self.result())?;
        let permuted = |list: &[i64]| -> Vec<i64> {
            map.results().iter().filter_map(|dimension| dimension.evaluate(list, &[])).collect()
        };
        let (strides, offset) = strides_and_offset(input)?;
        let expected = view_type(input, &permuted(input.shape()), Some((&permuted(&strides), offset)))?;
        ensure!(
            result.shape() == expected.shape()
                && result.strides_and_offset() == expected.strides_and_offset(),
            "expected `{expected}` or an equal layout, found `{result}`"
        );
        Ok(())
    }
}

/// Treats the bytes of a buffer, from some position on, as a memref of any shape and element type.
///
/// ```mlir
/// %floats = memref.view %bytes[%shift][%count] : memref<1024xi8> to memref<?xf32>
/// ```
#[op(
    format = "$source `[` $byte_shift `]` `` `[` $sizes `]` attr-dict : type($source) `to` type($result)",
    traits(Pure),
    verify,
    fold
)]
pub struct ViewOp {
    source: Operand<AllOf<(MemRefOf<I8>, Rank<1>)>>,
    byte_shift: Operand<Index>,
    sizes: Vec<Operand<Index>>,
    #[name = "view"]
    result: Res<MemRefType>,
}

impl ViewOp<'_> {
    fn verify(self) -> Result<()> {
        verify_identity_layouts([self.source(), self.result()])?;
        verify_same_space(self.source(), self.result())?;
        allocation::verify_sizes(self.result(), self.sizes())
    }
}
