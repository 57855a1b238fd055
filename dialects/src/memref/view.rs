//! Looking at part of a buffer, or at its dimensions in another order.

use std::iter::zip;

use dialect_runtime::mixed::index_list;
use dialect_runtime::prelude::*;

use super::StridedMemRef;
use super::layout::{
    Extent, product, ranked, strides_and_offset, sum, verify_identity_layouts, verify_same_space, view_type,
};
use crate::common::{allocation, bare_map};

/// Offsets, sizes and strides. Each entry that is [`DYNAMIC`] in a static list takes the next operand.
#[clause]
pub struct Window {
    #[mixed(static_offsets)]
    offsets: Vec<Operand<Index>>,
    #[mixed(static_sizes)]
    sizes: Vec<Operand<Index>>,
    #[mixed(static_strides)]
    strides: Vec<Operand<Index>>,
    static_offsets: DenseArray<i64>,
    static_sizes: DenseArray<i64>,
    static_strides: DenseArray<i64>,
}

impl Window<'_> {
    pub(super) fn verify_lengths(self, offsets: usize, rank: usize) -> Result<()> {
        self.mixed_offsets().verify("offsets", offsets)?;
        self.mixed_sizes().verify("sizes", rank)?;
        self.mixed_strides().verify("strides", rank)?;
        for &number in self.static_offsets().iter().chain(self.static_sizes()) {
            ensure!(number >= 0 || number == DYNAMIC, "expected no negative offset or size, found {number}");
        }
        Ok(())
    }

    /// Checks that what is known of the window lies inside `shape`.
    fn verify_bounds(self, shape: &[i64]) -> Result<()> {
        let steps = zip(self.static_sizes(), self.static_strides());
        for (dimension, ((&bound, &first), (&size, &stride))) in
            zip(zip(shape, self.static_offsets()), steps).enumerate()
        {
            let is_known = size != DYNAMIC && stride != DYNAMIC;
            let last = if is_known { sum(first, product(size - 1, stride)) } else { DYNAMIC };
            let reached = first.max(last);
            ensure!(
                bound == DYNAMIC || reached < bound,
                "expected indices below {bound} in dimension {dimension}, found {reached}"
            );
        }
        Ok(())
    }
}

/// A rectangular part of a memref. The result may leave out dimensions of size 1.
#[op(
    name = "subview",
    format = [
        "$source `` custom<index_list>($window.offsets, $window.static_offsets)",
        "custom<index_list>($window.sizes, $window.static_sizes)",
        "custom<index_list>($window.strides, $window.static_strides)",
        "attr-dict : type($source) `to` type($result)",
    ],
    traits(Pure),
    verify
)]
#[same_element_type(source, result)]
pub struct SubViewOp {
    source: Operand<MemRefType>,
    window: Clause<Window>,
    #[name = "subview"]
    result: Res<MemRefType>,
}

impl SubViewOp<'_> {
    fn verify(self) -> Result<()> {
        let (window, source, result) = (self.window(), ranked(self.source())?, ranked(self.result())?);
        window.verify_lengths(source.rank(), source.rank())?;
        verify_same_space(self.source(), self.result())?;

        let (base_strides, base_offset) = strides_and_offset(source)?;
        let scaled = |factors: &[i64]| -> Vec<i64> {
            zip(factors, &base_strides).map(|(&factor, &stride)| product(factor, stride)).collect()
        };
        let (sizes, strides) = (window.static_sizes(), scaled(window.static_strides()));
        let offset = scaled(window.static_offsets()).into_iter().fold(base_offset, sum);

        let (found_strides, found_offset) = strides_and_offset(result)?;
        ensure!(found_offset == offset, "expected the offset {} in `{result}`", Extent(offset));
        ensure!(
            lacks_only_ones(result.shape(), sizes)
                && kept_strides(sizes, &strides, &found_strides) == found_strides,
            "expected `{}`, perhaps less dimensions of size 1, found `{result}`",
            view_type(source, sizes, Some((&strides, offset)))?
        );
        window.verify_bounds(source.shape())
    }
}

/// Whether `reduced` is `full` less some of its ones.
fn lacks_only_ones(reduced: &[i64], full: &[i64]) -> bool {
    let mut reduced = reduced.iter().peekable();
    full.iter().all(|size| reduced.next_if_eq(&size).is_some() || *size == 1) && reduced.next().is_none()
}

/// `strides`, less those of the dimensions of size 1 whose stride occurs fewer times in `wanted`.
fn kept_strides(sizes: &[i64], strides: &[i64], wanted: &[i64]) -> Vec<i64> {
    let mut kept = strides.to_vec();
    let unit_dimensions = (0..).zip(zip(sizes, strides)).filter(|(_, (size, _))| **size == 1);
    for (dimension, (_, stride)) in unit_dimensions {
        let count = |list: &[i64]| list.iter().filter(|&other| other == stride).count();
        if count(&kept) > count(wanted) {
            kept.remove(dimension - (strides.len() - kept.len()));
        }
    }
    kept
}

/// The same elements, with the dimensions in another order.
#[op(
    format = "$input custom<bare_map>($permutation) attr-dict : type($input) `to` type($result)",
    traits(Pure),
    verify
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
#[op(
    format = "$source `[` $byte_shift `]` `` `[` $sizes `]` attr-dict : type($source) `to` type($result)",
    traits(Pure),
    verify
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
