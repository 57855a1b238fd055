//! The same elements in the same order, under another shape.

use std::iter::zip;
use std::ops::Range;

use dialect_runtime::mixed::index_list;
use dialect_runtime::prelude::*;

use super::StridedMemRef;
use super::layout::{has_identity_layout, ranked, strides_and_offset, verify_identity_layouts, view_type};
use crate::common::extent::{Extent, may_be_equal, product};
use crate::common::reassociation;

/// Gives a contiguous buffer the shape that another buffer holds.
///
/// ```mlir
/// %matrix = memref.reshape %flat(%shape) : (memref<?xf32>, memref<2xindex>) -> memref<?x?xf32>
/// ```
#[op(format = "$source `(` $shape `)` attr-dict : functional-type(operands, results)", traits(Reads), verify)]
#[same_element_type(source, result)]
pub struct ReshapeOp {
    source: Operand<BaseMemRefType>,
    shape: Operand<AllOf<(MemRefOf<AnyOf<(SignlessInteger, Index)>>, Rank<1>)>>,
    #[name = "reshape"]
    result: Res<BaseMemRefType>,
}

impl ReshapeOp<'_> {
    fn verify(self) -> Result<()> {
        verify_identity_layouts([self.source(), self.result()])?;
        let Some(result) = self.result().ty().cast::<MemRefType>() else { return Ok(()) };
        reassociation::verify_shape_operand(self.shape(), result.rank())
    }
}

/// Splits each dimension into a group of dimensions.
///
/// ```mlir
/// %matrix = memref.expand_shape %flat [[0, 1]] output_shape [%rows, 4] : memref<?xf32> into memref<?x4xf32>
/// ```
#[op(
    format = [
        "$src $reassociation `output_shape` custom<index_list>($output_shape, $static_output_shape)",
        "attr-dict : type($src) `into` type($result)",
    ],
    traits(Pure),
    verify, fold
)]
pub struct ExpandShapeOp {
    src: Operand<StridedMemRef>,
    /// For each dimension of the source, those of the result that it becomes.
    reassociation: Vec<ArrayOf<i64>>,
    #[mixed(static_output_shape)]
    output_shape: Vec<Operand<Index>>,
    static_output_shape: DenseArray<i64>,
    #[name = "expand_shape"]
    result: Res<StridedMemRef>,
}

impl ExpandShapeOp<'_> {
    fn verify(self) -> Result<()> {
        let (source, result) = (ranked(self.src())?, ranked(self.result())?);
        verify_result(result, expanded_type(source, self.reassociation(), result.shape())?)?;

        let sizes = self.static_output_shape();
        self.mixed_output_shape().verify("output sizes", result.rank())?;
        for (&given, &size) in zip(sizes, result.shape()) {
            ensure!(
                size == DYNAMIC || size == given,
                "expected the output size {size}, found {}",
                Extent(given)
            );
        }
        Ok(())
    }
}

/// Merges each group of neighbouring dimensions into one.
///
/// ```mlir
/// %flat = memref.collapse_shape %matrix [[0, 1]] : memref<2x4xf32> into memref<8xf32>
/// ```
#[op(format = "$src $reassociation attr-dict : type($src) `into` type($result)", traits(Pure), verify, fold)]
pub struct CollapseShapeOp {
    src: Operand<StridedMemRef>,
    /// For each dimension of the result, those of the source that it is made of.
    reassociation: Vec<ArrayOf<i64>>,
    #[name = "collapse_shape"]
    result: Res<StridedMemRef>,
}

impl CollapseShapeOp<'_> {
    fn verify(self) -> Result<()> {
        let (source, result) = (ranked(self.src())?, ranked(self.result())?);
        verify_result(result, collapsed_type(source, self.reassociation(), result.shape())?)
    }
}

/// The type of `source` when it is expanded to `shape`.
pub(super) fn expanded_type<'c>(
    source: MemRefType<'c>,
    lists: List<'_, List<'_, i64>>,
    shape: &[i64],
) -> Result<MemRefType<'c>> {
    let groups = groups(lists, source.shape(), shape)?;
    reshaped(source, shape, |outer| {
        let mut strides = vec![1; shape.len()];
        for (group, &(mut stride)) in zip(groups, outer) {
            for dimension in group.rev() {
                strides[dimension] = stride;
                stride = product(stride, shape[dimension]);
            }
        }
        Ok(strides)
    })
}

/// The type of `source` when it is collapsed to `shape`.
pub(super) fn collapsed_type<'c>(
    source: MemRefType<'c>,
    lists: List<'_, List<'_, i64>>,
    shape: &[i64],
) -> Result<MemRefType<'c>> {
    let groups = groups(lists, shape, source.shape())?;
    reshaped(source, shape, |strides| {
        let merged = |group: Range<usize>| {
            merged_stride(&source.shape()[group.clone()], &strides[group.clone()]).ok_or_else(|| {
                Error::new(format!("expected the dimensions {group:?} of `{source}` to be contiguous"))
            })
        };
        groups.into_iter().map(merged).collect()
    })
}

/// The stride of the one dimension that these become, unless they are known to have gaps between them.
fn merged_stride(sizes: &[i64], strides: &[i64]) -> Option<i64> {
    // The stride of a dimension of size 1 means nothing, and a dynamic size may turn out to be 1.
    let innermost = sizes.iter().rposition(|&size| size != 1).unwrap_or(0);
    let merged =
        if innermost > 0 && sizes[innermost] == DYNAMIC { DYNAMIC } else { *strides.get(innermost)? };
    let mut expected = merged;
    for (&size, &stride) in zip(sizes, strides).rev() {
        if size != 1 && !may_be_equal(expected, stride) {
            return None;
        }
        expected = product(expected, size);
    }
    Some(merged)
}

/// As [`reassociation::groups`], with the rule for a memref of rank 0.
fn groups(lists: List<'_, List<'_, i64>>, collapsed: &[i64], expanded: &[i64]) -> Result<Vec<Range<usize>>> {
    let groups = reassociation::groups(lists, collapsed, expanded)?;
    ensure!(
        !collapsed.is_empty() || expanded.iter().all(|&size| size == 1),
        "expected only sizes of 1 opposite a memref of rank 0"
    );
    Ok(groups)
}

/// The view of `source` with this shape, whose strides follow from those of `source` by `new_strides`.
fn reshaped<'c>(
    source: MemRefType<'c>,
    shape: &[i64],
    new_strides: impl FnOnce(&[i64]) -> Result<Vec<i64>>,
) -> Result<MemRefType<'c>> {
    if has_identity_layout(source) {
        return view_type(source, shape, None);
    }
    let (strides, offset) = strides_and_offset(source)?;
    view_type(source, shape, Some((&new_strides(&strides)?, offset)))
}

fn verify_result<'c>(result: MemRefType<'c>, expected: MemRefType<'c>) -> Result<()> {
    ensure!(result == expected, "expected the result `{expected}`, found `{result}`");
    Ok(())
}
