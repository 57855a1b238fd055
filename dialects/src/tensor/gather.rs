//! Reading and writing many places of a tensor, which another tensor lists.

use dialect_runtime::prelude::*;

use super::with_shape;
use crate::common::SignlessOrIndex;

/// Collects elements or slices of a tensor.
///
/// The last dimension of `indices` holds a coordinate for each of `gather_dims`. The result has the other
/// dimensions of `indices` and then those of the source, in which the gathered ones are all 1 or all left out.
///
/// ```mlir
/// %rows = tensor.gather %table[%ids] gather_dims([0]) : (tensor<100x8xf32>, tensor<5x1xindex>) -> tensor<5x8xf32>
/// ```
#[op(
    format = [
        "$source `[` $indices `]` `gather_dims` `(` $gather_dims `)` (`unique` $unique^)?",
        "attr-dict : functional-type(operands, results)",
    ],
    traits(Pure),
    verify, fold
)]
pub struct GatherOp {
    #[typed]
    source: Operand<RankedTensorType>,
    #[typed]
    indices: Operand<RankedTensorOf<SignlessOrIndex>>,
    gather_dims: DenseArray<i64>,
    /// Promises that no coordinates occur twice.
    unique: Flag,
    #[name = "gather"]
    #[typed]
    result: Res<RankedTensorType>,
}

impl GatherOp<'_> {
    fn verify(self) -> Result<()> {
        verify_picked(self.result_type(), self.source_type(), self.indices_type(), self.gather_dims())
    }
}

/// A copy of a tensor in which the places that a [`GatherOp`] would read are replaced. It must be `unique`.
///
/// ```mlir
/// %updated = tensor.scatter %rows into %table[%ids] scatter_dims([0]) unique
///   : (tensor<5x8xf32>, tensor<100x8xf32>, tensor<5x1xindex>) -> tensor<100x8xf32>
/// ```
#[op(
    format = [
        "$source `into` $dest `[` $indices `]` `scatter_dims` `(` $scatter_dims `)` (`unique` $unique^)?",
        "attr-dict : functional-type(operands, results)",
    ],
    traits(Pure),
    verify
)]
pub struct ScatterOp {
    #[typed]
    source: Operand<RankedTensorType>,
    #[typed]
    dest: Operand<RankedTensorType>,
    #[typed]
    indices: Operand<RankedTensorOf<SignlessOrIndex>>,
    scatter_dims: DenseArray<i64>,
    /// Promises that no coordinates occur twice.
    unique: Flag,
    #[name = "scatter"]
    result: Res<RankedTensorType>,
}

impl ScatterOp<'_> {
    fn verify(self) -> Result<()> {
        verify_picked(self.source_type(), self.dest_type(), self.indices_type(), self.scatter_dims())?;
        ensure!(self.unique(), "must be `unique`, since two writes to one place have no order");
        Ok(())
    }
}

/// Checks that `picked` has the type of what `indices` pick from the dimensions `dims` of `whole`.
fn verify_picked<'ir>(
    picked: RankedTensorType<'ir>,
    whole: RankedTensorType<'ir>,
    indices: RankedTensorType<'ir>,
    dims: &[i64],
) -> Result<()> {
    let is_dimension = |dim: &i64| (0..whole.rank() as i64).contains(dim);
    ensure!(
        !dims.is_empty() && dims.iter().all(is_dimension) && dims.is_sorted_by(|a, b| a < b),
        "expected one or more dimensions of `{whole}` in rising order, found {dims:?}"
    );
    let Some(batch) = indices.shape().strip_suffix(&[dims.len() as i64]) else {
        bail!(
            "expected indices whose last size is {}, one for each dimension, found `{indices}`",
            dims.len()
        );
    };
    let expected = |picked_size: Option<i64>| {
        let sizes = (0..).zip(whole.shape());
        let sizes = sizes.filter_map(
            |(dim, &size)| if dims.binary_search(&dim).is_ok() { picked_size } else { Some(size) },
        );
        with_shape(whole, &batch.iter().copied().chain(sizes).collect::<Vec<_>>())
    };
    let (full, reduced) = (expected(Some(1))?, expected(None)?);
    ensure!(picked == full || picked == reduced, "expected `{full}` or `{reduced}`, found `{picked}`");
    Ok(())
}
