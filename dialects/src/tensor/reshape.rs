//! The same elements under another shape, and tensors joined into one.

use dialect_runtime::mixed::index_list;
use dialect_runtime::prelude::*;

use super::ranked;
use crate::common::extent::{Extent, may_be_equal, sum};
use crate::common::{SignlessOrIndex, reassociation};

/// Gives a tensor the shape that another tensor holds. The result is ranked only if that one's length is known.
///
/// ```mlir
/// %matrix = tensor.reshape %flat(%sizes) : (tensor<12xf32>, tensor<2xindex>) -> tensor<?x?xf32>
/// ```
#[op(
    format = "$source `(` $shape `)` attr-dict : functional-type(operands, results)",
    traits(Pure),
    verify,
    fold
)]
#[same_element_type(source, result)]
pub struct ReshapeOp {
    source: Operand<TensorType>,
    shape: Operand<AllOf<(RankedTensorOf<SignlessOrIndex>, Rank<1>)>>,
    #[name = "reshape"]
    result: Res<TensorType>,
}

impl ReshapeOp<'_> {
    fn verify(self) -> Result<()> {
        let Ok(result) = ranked(self.result()) else { return Ok(()) };
        let source_count = ranked(self.source()).ok().and_then(RankedTensorType::element_count);
        if let Some((expected, found)) = source_count.zip(result.element_count()) {
            ensure!(expected == found, "expected a result of {expected} element(s), found `{result}`");
        }
        reassociation::verify_shape_operand(self.shape(), result.rank())
    }
}

/// Splits each dimension into a group of dimensions.
///
/// ```mlir
/// %tiles = tensor.expand_shape %rows [[0, 1], [2]] output_shape [%n, 4, 8] : tensor<?x8xf32> into tensor<?x4x8xf32>
/// ```
#[op(
    format = [
        "$src $reassociation `output_shape` custom<index_list>($output_shape, $static_output_shape)",
        "attr-dict : type($src) `into` type($result)",
    ],
    traits(Pure),
    verify, fold
)]
#[same_element_type(src, result)]
pub struct ExpandShapeOp {
    #[typed]
    src: Operand<RankedTensorType>,
    /// For each dimension of the source, those of the result that it becomes.
    reassociation: Vec<ArrayOf<i64>>,
    #[mixed(static_output_shape)]
    output_shape: Vec<Operand<Index>>,
    static_output_shape: DenseArray<i64>,
    #[name = "expanded"]
    #[typed]
    result: Res<RankedTensorType>,
}

impl ExpandShapeOp<'_> {
    fn verify(self) -> Result<()> {
        let (source, result) = (self.src_type(), self.result_type());
        self.mixed_output_shape().verify("output sizes", result.rank())?;
        reassociation::groups(self.reassociation(), source.shape(), result.shape()).map(drop)
    }
}

/// Merges each group of neighbouring dimensions into one.
///
/// ```mlir
/// %rows = tensor.collapse_shape %tiles [[0, 1], [2]] : tensor<2x4x8xf32> into tensor<8x8xf32>
/// ```
#[op(format = "$src $reassociation attr-dict : type($src) `into` type($result)", traits(Pure), verify, fold)]
#[same_element_type(src, result)]
pub struct CollapseShapeOp {
    #[typed]
    src: Operand<RankedTensorType>,
    /// For each dimension of the result, those of the source that it is made of.
    reassociation: Vec<ArrayOf<i64>>,
    #[name = "collapsed"]
    #[typed]
    result: Res<RankedTensorType>,
}

impl CollapseShapeOp<'_> {
    fn verify(self) -> Result<()> {
        let (source, result) = (self.src_type(), self.result_type());
        ensure!(!self.reassociation().iter().any(List::is_empty), "expected a dimension in each group");
        reassociation::groups(self.reassociation(), result.shape(), source.shape()).map(drop)
    }
}

/// Joins tensors along one dimension. Their other sizes must be equal.
///
/// ```mlir
/// %all = tensor.concat dim(0) %top, %bottom : (tensor<2x8xf32>, tensor<3x8xf32>) -> tensor<5x8xf32>
/// ```
#[op(
    format = "`dim` `(` $dim `)` $inputs attr-dict : functional-type(operands, results)",
    traits(Pure),
    verify,
    fold
)]
#[same_element_type(inputs, result)]
#[same_rank(inputs, result)]
pub struct ConcatOp {
    dim: i64,
    #[typed]
    inputs: Vec<Operand<RankedTensorType>>,
    #[name = "concat"]
    #[typed]
    result: Res<RankedTensorType>,
}

impl ConcatOp<'_> {
    fn verify(self) -> Result<()> {
        let (joined, result) = (self.dim(), self.result_type());
        ensure!(!self.inputs().is_empty(), "expected at least one tensor to join");
        ensure!(
            (0..result.rank() as i64).contains(&joined),
            "expected a dimension of `{result}`, found {joined}"
        );
        for (dimension, &found) in result.shape().iter().enumerate() {
            let sizes = self.inputs_types().filter_map(|input| input.shape().get(dimension).copied());
            let expected = if dimension as i64 == joined {
                sizes.fold(0, sum)
            } else {
                let mut known = sizes.filter(|&size| size != DYNAMIC);
                let first = known.next().unwrap_or(DYNAMIC);
                if let Some(other) = known.find(|&size| size != first) {
                    bail!("expected inputs of one size in dimension {dimension}, found {first} and {other}");
                }
                first
            };
            ensure!(
                may_be_equal(expected, found),
                "expected the size {} in dimension {dimension} of `{result}`",
                Extent(expected)
            );
        }
        Ok(())
    }
}
