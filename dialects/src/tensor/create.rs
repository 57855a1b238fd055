//! Making a tensor from nothing, from scalars, or from a region that gives each element.

use std::iter::zip;

use dialect_runtime::mixed::{Mixed, index_list, split};
use dialect_runtime::prelude::*;

use super::element_type;
use crate::common::allocation::verify_sizes;
use crate::common::element_types;
use crate::common::extent::sum;

/// A tensor that has a shape but no particular contents. Other ops take it as the place for their result.
///
/// ```mlir
/// %out = tensor.empty(%rows) : tensor<?x64xf32>
/// ```
#[op(format = "`(` $dynamic_sizes `)` attr-dict : type($result)", traits(Pure), verify)]
pub struct EmptyOp {
    #[name = "dynamicSizes"]
    dynamic_sizes: Vec<Operand<Index>>,
    result: Res<RankedTensorType>,
}

impl<'ir> EmptyOp<'ir> {
    /// Builds the tensor with these sizes, each an `i64`, a value or a [`Mixed`].
    ///
    /// # Errors
    /// If a size is negative, or a tensor cannot hold `element`.
    #[track_caller]
    pub fn of(
        at: InsertPoint<'ir>,
        sizes: impl IntoIterator<Item: Into<Mixed<'ir>>>,
        element: impl IntoType<'ir>,
    ) -> Result<Self> {
        let (values, shape) = split(sizes);
        let result = RankedTensorType::new(at.context(), &shape, element)?;
        Ok(Self::build(at).dynamic_sizes(values).result(result).finish())
    }

    fn verify(self) -> Result<()> {
        verify_sizes(self.result(), self.dynamic_sizes())
    }
}

/// A tensor of the operands, in row-major order.
///
/// ```mlir
/// %matrix = tensor.from_elements %a, %b, %c, %d : tensor<2x2xf32>
/// ```
#[op(format = "$elements attr-dict : type($result)", traits(Pure), fold)]
#[derived_type(elements = element_types(result))]
pub struct FromElementsOp {
    elements: Vec<Operand>,
    #[name = "from_elements"]
    result: Res<AllOf<(RankedTensorType, StaticShape)>>,
}

/// A tensor with one value in every place.
///
/// ```mlir
/// %zeros = tensor.splat %zero[%rows] : tensor<?x3xf32>
/// ```
#[op(format = "$input (`[` $dynamic_sizes^ `]`)? attr-dict : type($aggregate)", traits(Pure), verify, fold)]
#[derived_type(input = element_type(aggregate))]
pub struct SplatOp {
    input: Operand,
    #[name = "dynamicSizes"]
    dynamic_sizes: Vec<Operand<Index>>,
    #[name = "splat"]
    aggregate: Res<RankedTensorType>,
}

impl SplatOp<'_> {
    fn verify(self) -> Result<()> {
        verify_sizes(self.aggregate(), self.dynamic_sizes())
    }
}

/// A tensor whose region computes each element from its indices, in no particular order.
///
/// ```mlir
/// %sums = tensor.generate %rows {
/// ^bb0(%i: index, %j: index):
///   %sum = arith.addi %i, %j : index
///   tensor.yield %sum : index
/// } : tensor<?x4xindex>
/// ```
#[op(
    format = "$dynamic_extents $body attr-dict : type($result)",
    traits(RecursiveEffects, ImplicitTerminator<YieldOp>),
    verify,
    verify_regions
)]
pub struct GenerateOp {
    #[name = "dynamicExtents"]
    dynamic_extents: Vec<Operand<Index>>,
    #[name = "generated"]
    #[typed]
    result: Res<RankedTensorType>,
    body: Region<SingleBlock>,
}

impl GenerateOp<'_> {
    fn verify(self) -> Result<()> {
        verify_sizes(self.result(), self.dynamic_extents())
    }

    fn verify_regions(self) -> Result<()> {
        verify_element_region(self.body(), self.result_type())
    }
}

/// Adds elements before and after each dimension. Its region computes them from their indices in the result.
///
/// ```mlir
/// %framed = tensor.pad %image low[1, %left] high[1, 0] {
/// ^bb0(%row: index, %column: index):
///   tensor.yield %zero : f32
/// } : tensor<6x6xf32> to tensor<8x?xf32>
/// ```
#[op(
    format = [
        "$source (`nofold` $nofold^)?",
        "`low` `` custom<index_list>($low, $static_low) `high` `` custom<index_list>($high, $static_high)",
        "$region attr-dict : type($source) `to` type($result)",
    ],
    traits(Pure, ImplicitTerminator<YieldOp>),
    verify,
    verify_regions, fold
)]
pub struct PadOp {
    #[typed]
    source: Operand<RankedTensorType>,
    #[mixed(static_low)]
    low: Vec<Operand<Index>>,
    #[mixed(static_high)]
    high: Vec<Operand<Index>>,
    static_low: DenseArray<i64>,
    static_high: DenseArray<i64>,
    /// Keeps the op, and so the copy, even where it adds nothing.
    nofold: Flag,
    #[name = "padded"]
    #[typed]
    result: Res<RankedTensorType>,
    region: Region<SingleBlock>,
}

impl PadOp<'_> {
    fn verify(self) -> Result<()> {
        let (source, result) = (self.source_type(), self.result_type());
        let (rank, low, high) = (source.rank(), self.static_low(), self.static_high());
        for (what, found) in
            [("low paddings", low), ("high paddings", high), ("result sizes", result.shape())]
        {
            ensure!(found.len() == rank, "expected {rank} {what} for `{source}`, found {}", found.len());
        }
        let padded =
            zip(source.shape(), zip(low, high)).map(|(&size, (&low, &high))| sum(size, sum(low, high)));
        for (dimension, (expected, &found)) in zip(padded, result.shape()).enumerate() {
            ensure!(
                expected == DYNAMIC || expected == found,
                "expected the size {expected} in dimension {dimension} of `{result}`"
            );
        }
        Ok(())
    }

    fn verify_regions(self) -> Result<()> {
        verify_element_region(self.region(), self.result_type())
    }
}

/// Gives the element that the region of a `tensor.generate` or a `tensor.pad` has computed.
///
/// ```mlir
/// %counts = tensor.generate {
/// ^bb0(%i: index):
///   tensor.yield %i : index
/// } : tensor<8xindex>
/// ```
#[op(format = "$value attr-dict : type($value)", traits(Pure, ReturnLike, Parent<AnyOp<(GenerateOp, PadOp)>>))]
pub struct YieldOp {
    value: Operand,
}

/// Checks that `region` leads from the indices of `tensor` to one of its elements.
fn verify_element_region(region: Region<'_>, tensor: RankedTensorType<'_>) -> Result<()> {
    let (rank, arguments) = (tensor.rank(), region.arguments().types());
    ensure!(
        arguments.len() == rank && arguments.iter().all(Type::is::<Index>),
        "expected its region to take {rank} argument(s) of type `index`, found `({arguments})`"
    );
    let end = region.entry().and_then(Block::last_op);
    let (expected, found) =
        (tensor.element_type(), end.map(|end| end.all_operands().types()).unwrap_or_default());
    ensure!(found.first() == Some(expected), "expected its region to yield `{expected}`, found `{found}`");
    Ok(())
}
