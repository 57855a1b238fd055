//! What `tensor` folds to, and its canonical patterns.

mod casts;
mod elements;
mod pads;
mod shapes;
mod slices;

use dialect_runtime::prelude::*;

use super::CastOp;
use crate::common::simplify::refines;

pub(super) fn patterns() -> Patterns<'static> {
    let sets =
        [casts::patterns(), elements::patterns(), pads::patterns(), shapes::patterns(), slices::patterns()];
    sets.into_iter().fold(Patterns::new(), Patterns::merge)
}

/// Builds a constant for a folded result, which may be a complex element.
pub(super) fn materialize<'ir>(
    at: InsertPoint<'ir>,
    value: Attribute<'ir>,
    ty: Type<'ir>,
) -> Option<Value<'ir>> {
    #[cfg(feature = "complex")]
    if is_loaded(at, &crate::complex::COMPLEX) {
        return at.constant(&crate::complex::COMPLEX, value, ty);
    }
    crate::arith::materialize(at, value, ty)
}

#[cfg(any(feature = "affine", feature = "complex"))]
fn is_loaded(at: InsertPoint<'_>, dialect: &Dialect) -> bool {
    at.context().dialects().any(|loaded| std::ptr::eq(loaded, dialect))
}

crate::common::simplify::casting!();

/// Whether both are ranked, and the type of `sharp` says all that the type of `vague` does.
fn is_sharper<'ir>(sharp: Value<'ir>, vague: Value<'ir>) -> bool {
    let both = sharp.ty().cast::<RankedTensorType>().zip(vague.ty().cast::<RankedTensorType>());
    both.is_some_and(|(sharp, vague)| {
        sharp.encoding() == vague.encoding() && refines(sharp.shape(), vague.shape())
    })
}

/// What `value` is a cast of, if that cast only forgets sizes.
fn before_forgetting(value: Value<'_>) -> Option<Value<'_>> {
    Some(value.defined_by::<CastOp>()?.source()).filter(|&source| is_sharper(source, value))
}

/// The type of `tensor` with another shape.
fn reshaped<'ir>(tensor: Value<'ir>, shape: &[i64]) -> Result<RankedTensorType<'ir>> {
    super::with_shape(super::ranked(tensor)?, shape)
}

/// The constant of the type of `result` that has the one element of `source` in each place.
fn spread<'ir>(source: Value<'ir>, result: Value<'ir>) -> Option<Folded<'ir>> {
    dense(result, [source.constant::<DenseElementsAttr>()?.splat_value()?])
}

/// The constant of the type of `result` that has these elements, or this one in each place.
fn dense<'ir>(result: Value<'ir>, elements: impl IntoIterator<Item = Attribute<'ir>>) -> Option<Folded<'ir>> {
    DenseElementsAttr::new(result.ty().context(), result.ty(), elements).ok().map(Into::into)
}

/// What the region of a `generate` or a `pad` gives.
fn yielded(region: Region<'_>) -> Option<Value<'_>> {
    region.entry()?.last_op()?.all_operands().first()
}
