//! What `memref` folds to, and its canonical patterns.

mod allocations;
mod casts;
mod metadata;
mod views;

#[cfg(any(feature = "affine", feature = "vector"))]
pub(crate) use casts::bypass_casts;
use dialect_runtime::prelude::*;

use super::CastOp;

pub(super) fn patterns() -> Patterns<'static> {
    casts::patterns().merge(allocations::patterns()).merge(metadata::patterns()).merge(views::patterns())
}

crate::common::simplify::casting!();

/// `ty` with another shape.
fn with_shape<'c>(ty: MemRefType<'c>, shape: &[i64]) -> Result<MemRefType<'c>> {
    MemRefType::with_layout(ty.context(), shape, ty.element_type(), ty.layout(), ty.memory_space())
}
