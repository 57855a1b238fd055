//! What the fields of the ops must be.

use dialect_runtime::prelude::*;

/// A tensor or a memref of known rank.
pub type Ranked = AllOf<(ShapedType<'static>, AnyOf<(MemRefType<'static>, RankedTensorType<'static>)>)>;

/// An `i64` for each of the `N` directions that a window moves in.
#[constraint(expected = "dense `i64` elements, one for each direction of the window")]
pub fn PerDirection<const N: usize>(factors: DenseElementsAttr<'_>) -> bool {
    factors.ty().element_type().is::<I64>() && factors.ty().shape() == Some(&[N as i64])
}
