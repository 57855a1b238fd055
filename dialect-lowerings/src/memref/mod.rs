//! Lowerings from `memref` to its simpler ops.

mod metadata;
mod parts;
mod views;

use dialect_runtime::prelude::*;
use dialects::memref::{CollapseShapeOp, ExpandShapeOp, ExtractStridedMetadataOp, SubViewOp};
use dialects::{affine, arith, memref};

use crate::folding::apply_and_fold;

/// Patterns that turn subviews and reshapes into `memref.reinterpret_cast`s of sizes and strides that `affine.apply`
/// computes, and that trace each `memref.extract_strided_metadata` back to where its values come from.
///
/// They leave some ops as they are, so they are for [`Patterns::apply`] and not for a [`Conversion`].
pub fn strided_metadata() -> Patterns<'static> {
    Patterns::new()
        .add::<SubViewOp>(views::expand_subview)
        .add::<ExpandShapeOp>(views::expand_split)
        .add::<CollapseShapeOp>(views::expand_merge)
        .add::<ExtractStridedMetadataOp>(metadata::trace)
        .merge(metadata::pointers())
}

/// Computes the offsets, sizes and strides of subviews and reshapes with affine.apply.
#[pass(label = "ExpandStridedMetadataPass", depends(affine::AFFINE, arith::ARITH, memref::MEMREF))]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ExpandStridedMetadata {}

impl ExpandStridedMetadata {
    fn run<'ir>(&self, root: Operation<'ir>, edit: Editor<'ir>) -> Result<()> {
        apply_and_fold(strided_metadata(), root, edit)
    }
}

pub(crate) fn register(passes: PassRegistry) -> PassRegistry {
    passes.add::<ExpandStridedMetadata>()
}
