//! The rules for the operands of an op that makes a memref or a tensor.

use dialect_runtime::prelude::*;

/// Checks that there is a size for each dynamic dimension of `shaped`.
pub(crate) fn verify_sizes(shaped: Value<'_>, sizes: Values<'_>) -> Result<()> {
    let ty = shaped.ty();
    let expected = ty.cast::<ShapedType>().and_then(ShapedType::shape).map_or(0, count_dynamic);
    ensure!(sizes.len() == expected, "expected {expected} dynamic size(s) for `{ty}`, found {}", sizes.len());
    Ok(())
}

/// Checks that there is a value for each symbol in the layout of `memref`.
pub(crate) fn verify_symbols(memref: Value<'_>, symbols: Values<'_>) -> Result<()> {
    let ty = memref.ty();
    let expected = ty.cast::<MemRefType>().and_then(MemRefType::layout).map_or(0, symbol_count);
    ensure!(symbols.len() == expected, "expected {expected} symbol(s) for `{ty}`, found {}", symbols.len());
    Ok(())
}

fn symbol_count(layout: Attribute<'_>) -> usize {
    match layout.cast::<StridedLayout>() {
        Some(strided) => count_dynamic(strided.strides()) + count_dynamic(&[strided.offset()]),
        None => layout.cast::<AffineMap>().map_or(0, AffineMap::symbol_count),
    }
}

fn count_dynamic(extents: &[i64]) -> usize {
    extents.iter().filter(|&&extent| extent == DYNAMIC).count()
}
