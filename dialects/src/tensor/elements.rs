//! A tensor's sizes and its single elements.

use dialect_runtime::interfaces::{Speculatable, Speculation};
use dialect_runtime::prelude::*;

use super::element_type;
use crate::common::{DestinationStyle, ShapedDim, verify_indices};

/// The size of one dimension. The behaviour is undefined if the tensor has no such dimension.
///
/// ```mlir
/// %rows = tensor.dim %matrix, %c0 : tensor<?x4xf32>
/// ```
#[op(
    format = "attr-dict $source , $index : type($source)",
    traits(Pure),
    interfaces(ShapedDim, Speculation),
    fold
)]
pub struct DimOp {
    source: Operand<AllOf<(TensorType, Not<Rank<0>>)>>,
    index: Operand<Index>,
    #[name = "dim"]
    result: Res<Index>,
}

impl<'ir> ShapedDim<'ir> for DimOp<'ir> {
    fn shaped_and_dimension(&self) -> (Value<'ir>, Value<'ir>) {
        (self.source(), self.index())
    }
}

impl Speculation for DimOp<'_> {
    fn speculatable(&self) -> Speculatable {
        self.is_known_dimension().into()
    }
}

/// The number of dimensions.
///
/// ```mlir
/// %rank = tensor.rank %any : tensor<*xf32>
/// ```
#[op(format = "$tensor attr-dict : type($tensor)", traits(Pure), fold)]
pub struct RankOp {
    tensor: Operand<TensorType>,
    #[name = "rank"]
    result: Res<Index>,
}

/// Reads one element.
///
/// ```mlir
/// %x = tensor.extract %matrix[%i, %j] : tensor<?x4xf32>
/// ```
#[op(format = "$tensor `[` $indices `]` attr-dict : type($tensor)", traits(Pure), verify, fold)]
#[derived_type(result = element_type(tensor))]
pub struct ExtractOp {
    tensor: Operand<RankedTensorType>,
    indices: Vec<Operand<Index>>,
    #[name = "extracted"]
    result: Res,
}

impl ExtractOp<'_> {
    fn verify(self) -> Result<()> {
        verify_indices(self.tensor(), self.indices())
    }
}

/// A copy of a tensor in which one element is replaced.
///
/// ```mlir
/// %changed = tensor.insert %x into %matrix[%i, %j] : tensor<?x4xf32>
/// ```
#[op(
    format = "$scalar `into` $dest `[` $indices `]` attr-dict : type($dest)",
    traits(Pure),
    interfaces(DestinationStyle),
    verify,
    fold
)]
#[same_type(dest, result)]
#[derived_type(scalar = element_type(dest))]
pub struct InsertOp {
    scalar: Operand,
    dest: Operand<RankedTensorType>,
    indices: Vec<Operand<Index>>,
    #[name = "inserted"]
    result: Res<RankedTensorType>,
}

impl InsertOp<'_> {
    fn verify(self) -> Result<()> {
        verify_indices(self.dest(), self.indices())
    }
}

impl<'ir> DestinationStyle<'ir> for InsertOp<'ir> {
    fn destinations(&self) -> Values<'ir> {
        self.all_operands().slice(1..2)
    }
}
