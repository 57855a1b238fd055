//! The rules about memref types that several ops share.

use dialect_runtime::prelude::*;

pub(super) use crate::common::verify_indices;

/// A ranked memref whose layout comes down to strides and an offset.
#[constraint(expected = "a memref with a strided layout")]
pub fn StridedMemRef(ty: MemRefType<'_>) -> bool {
    ty.layout().is_none() || ty.strides_and_offset().is_some()
}

/// The type of a value that is declared as a ranked memref.
pub(super) fn ranked(value: Value<'_>) -> Result<MemRefType<'_>> {
    let ty = value.ty();
    ty.cast::<MemRefType>().ok_or_else(|| Error::new(format!("expected a ranked memref, found `{ty}`")))
}

pub(super) fn strides_and_offset(ty: MemRefType<'_>) -> Result<(Vec<i64>, i64)> {
    ty.strides_and_offset().ok_or_else(|| Error::new(format!("expected a strided layout, found `{ty}`")))
}

/// A memref of the elements and memory space of `base`, with this shape and layout.
pub(super) fn view_type<'c>(
    base: MemRefType<'c>,
    shape: &[i64],
    layout: Option<(&[i64], i64)>,
) -> Result<MemRefType<'c>> {
    let context = base.context();
    let layout = layout.map(|(strides, offset)| StridedLayout::new(context, strides, offset).into());
    MemRefType::with_layout(context, shape, base.element_type(), layout, base.memory_space())
}

/// Whether the layout, taken as an affine map, is the identity.
pub(super) fn has_identity_layout(ty: MemRefType<'_>) -> bool {
    ty.layout().is_none_or(|layout| {
        layout.cast::<StridedLayout>().is_some_and(|layout| layout.strides() == [1] && layout.offset() == 0)
    })
}

/// Checks that each value that is a ranked memref has the identity layout.
pub(super) fn verify_identity_layouts(values: [Value<'_>; 2]) -> Result<()> {
    for ty in values.into_iter().filter_map(|value| value.ty().cast::<MemRefType>()) {
        ensure!(has_identity_layout(ty), "expected a memref with the identity layout, found `{ty}`");
    }
    Ok(())
}

pub(super) fn verify_same_space<'ir>(source: Value<'ir>, result: Value<'ir>) -> Result<()> {
    let space = |ty: Type<'ir>| ty.cast::<BaseMemRefType>().and_then(BaseMemRefType::memory_space);
    let (source, result) = (source.ty(), result.ty());
    ensure!(space(source) == space(result), "expected the memory space of `{source}`, found `{result}`");
    Ok(())
}

pub(super) fn element_type(memref: Type<'_>) -> Option<Type<'_>> {
    memref.cast::<MemRefType>().map(MemRefType::element_type)
}
