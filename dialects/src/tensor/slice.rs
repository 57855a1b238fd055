//! Reading and replacing a rectangular part of a tensor.

use dialect_runtime::mixed::{Mixed, split};
use dialect_runtime::prelude::*;

use super::{ranked, with_shape};
use crate::common::DestinationStyle;
pub use crate::common::window::Window;
use crate::common::window::{self, lacks_only_ones};
use crate::scf::{InParallelOp, ParallelCombining};

/// A rectangular part of a tensor, given by offsets, sizes and strides. The result may leave out sizes of 1.
///
/// ```mlir
/// %row = tensor.extract_slice %matrix[%i, 0] [1, 8] [1, 2] : tensor<?x16xf32> to tensor<8xf32>
/// ```
#[op(format = "$source `` $window attr-dict : type($source) `to` type($result)", traits(Pure), verify, fold)]
#[same_element_type(source, result)]
pub struct ExtractSliceOp {
    #[typed]
    source: Operand<RankedTensorType>,
    window: Clause<Window>,
    #[name = "extracted_slice"]
    #[typed]
    result: Res<RankedTensorType>,
}

impl<'ir> ExtractSliceOp<'ir> {
    /// Builds the slice of `source` that keeps every dimension. Each entry is an `i64`, a value or a [`Mixed`].
    ///
    /// # Errors
    /// If `source` is not a ranked tensor, the lists do not fit its rank, or a size is negative.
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
        let op = Self::build(at).source(source).result(with_shape(base, &split(&sizes).1)?);
        Ok(op.mixed_offsets(offsets).mixed_sizes(sizes).mixed_strides(strides).finish())
    }

    fn verify(self) -> Result<()> {
        verify_slice(self.result_type(), self.source_type(), self.window())
    }
}

/// A copy of a tensor in which a rectangular part is replaced. The source may leave out sizes of 1.
///
/// ```mlir
/// %changed = tensor.insert_slice %row into %matrix[%i, 0] [1, 8] [1, 2] : tensor<8xf32> into tensor<?x16xf32>
/// ```
#[op(
    format = "$source `into` $dest `` $window attr-dict : type($source) `into` type($dest)",
    traits(Pure),
    interfaces(DestinationStyle),
    verify,
    fold
)]
#[same_type(dest, result)]
#[same_element_type(source, dest)]
pub struct InsertSliceOp {
    #[typed]
    source: Operand<RankedTensorType>,
    #[typed]
    dest: Operand<RankedTensorType>,
    window: Clause<Window>,
    #[name = "inserted_slice"]
    result: Res<RankedTensorType>,
}

impl InsertSliceOp<'_> {
    fn verify(self) -> Result<()> {
        verify_slice(self.source_type(), self.dest_type(), self.window())
    }
}

impl<'ir> DestinationStyle<'ir> for InsertSliceOp<'ir> {
    fn destinations(&self) -> Values<'ir> {
        self.all_operands().slice(1..2)
    }
}

/// Writes one thread's part of a tensor that the threads of an `scf.forall` share.
///
/// ```mlir
/// %filled = scf.forall (%i) in (4) shared_outs(%out = %matrix) -> (tensor<4x8xf32>) {
///   scf.forall.in_parallel {
///     tensor.parallel_insert_slice %row into %out[%i, 0] [1, 8] [1, 1] : tensor<8xf32> into tensor<4x8xf32>
///   }
/// }
/// ```
#[op(
    format = "$source `into` $dest `` $window attr-dict : type($source) `into` type($dest)",
    traits(Parent<InParallelOp>),
    interfaces(ParallelCombining),
    verify
)]
#[same_element_type(source, dest)]
pub struct ParallelInsertSliceOp {
    #[typed]
    source: Operand<RankedTensorType>,
    #[typed]
    dest: Operand<RankedTensorType>,
    window: Clause<Window>,
}

impl ParallelInsertSliceOp<'_> {
    fn verify(self) -> Result<()> {
        verify_slice(self.source_type(), self.dest_type(), self.window())
    }
}

impl<'ir> ParallelCombining<'ir> for ParallelInsertSliceOp<'ir> {
    fn destinations(&self) -> Values<'ir> {
        self.all_operands().slice(1..2)
    }
}

/// Checks that `window` lies in `whole`, and has the sizes of `part`.
fn verify_slice(part: RankedTensorType<'_>, whole: RankedTensorType<'_>, window: Window<'_>) -> Result<()> {
    let sizes = window.static_sizes();
    window.verify_lengths(whole.rank(), whole.rank())?;
    ensure!(
        lacks_only_ones(part.shape(), sizes),
        "expected the slice `{}`, perhaps less dimensions of size 1, found `{part}`",
        with_shape(part, sizes)?
    );
    window.verify_bounds(whole.shape())
}
