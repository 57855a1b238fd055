//! What `vector` folds to, and its canonical patterns.

use std::iter::zip;

use dialect_runtime::mixed::MixedList;
use dialect_runtime::prelude::*;
use dialect_runtime::rewrite::rewrite;

use super::*;

pub(super) fn patterns() -> Patterns<'static> {
    let rules = rewrite! {
        read_in_bounds: op @ TransferReadOp { base, indices, permutation_map, vector, in_bounds }
            if let Some(flags) = more_in_bounds(base, indices, permutation_map, vector, in_bounds) => {
            op.set_in_bounds(**edit, flags);
            op
        },
        write_in_bounds: op @ TransferWriteOp { base, indices, permutation_map, value_to_store, in_bounds }
            if let Some(flags) = more_in_bounds(base, indices, permutation_map, value_to_store, in_bounds) => {
            op.set_in_bounds(**edit, flags);
            op
        },
    };
    #[cfg(feature = "memref")]
    let rules = rules
        .add::<AnyOp<(TransferReadOp, TransferWriteOp)>>(|op, edit| crate::memref::bypass_casts(op, 0, edit))
        .named("vector::transfer_through_cast");
    rules
}

/// The flags of a transfer, if more of its dimensions are known to stay inside `base` than `flags` says.
fn more_in_bounds<'ir>(
    base: Value<'ir>,
    indices: Values<'ir>,
    map: AffineMap<'ir>,
    vector: Value<'ir>,
    flags: List<'ir, bool>,
) -> Option<Vec<bool>> {
    let (sizes, vector) = (base.ty().cast::<ShapedType>()?.shape()?, vector.ty().cast::<VectorType>()?);
    let fits = |dimension: usize, lanes: i64| {
        let first = indices.get(dimension)?.constant::<IndexAttr>()?;
        Some(first >= 0 && first.checked_add(lanes)? <= *sizes.get(dimension)?)
    };
    // A dimension that is broadcast has no bounds of its own, so it follows the others.
    let own = zip(zip(map.results(), flags), zip(vector.shape(), vector.scalable_dims())).map(
        |((result, flag), (&lanes, is_scalable))| {
            result.as_dim().map(|dimension| flag || !is_scalable && fits(dimension, lanes) == Some(true))
        },
    );
    let own = Vec::from_iter(own);
    let all_fit = !own.contains(&Some(false));
    let new = Vec::from_iter(zip(own, flags).map(|(own, flag)| own.unwrap_or(flag || all_fit)));
    (new != flags.to_vec()).then_some(new)
}

/// What `source` folds to under the type `ty`, if that is its own or it is one number throughout.
fn spread<'ir>(source: Value<'ir>, ty: Type<'ir>) -> Option<Folded<'ir>> {
    if source.ty() == ty {
        return Some(source.into());
    }
    let constant = source.constant::<AnyAttr>()?;
    let element =
        constant.cast::<DenseElementsAttr>().map_or(Some(constant), DenseElementsAttr::splat_value)?;
    filled(ty, [element.cast::<AnyOf<(IntegerAttr, FloatAttr)>>()?])
}

/// The constant of a scalar or vector type that has these elements, or this one throughout.
fn filled<'ir>(ty: Type<'ir>, elements: impl IntoIterator<Item = Attribute<'ir>>) -> Option<Folded<'ir>> {
    if !ty.is::<VectorType>() {
        return elements.into_iter().next().map(Folded::Constant);
    }
    DenseElementsAttr::new(ty.context(), ty, elements).ok().map(|dense| Folded::Constant(dense.into()))
}

/// The elements of `vector`, in row-major order, that lie at a constant `position`.
fn part<'ir>(vector: Value<'ir>, position: MixedList<'ir>) -> Option<std::ops::Range<usize>> {
    let ty = vector.ty().cast::<VectorType>().filter(|ty| !ty.is_scalable())?;
    let (mut first, mut length) = (0, ty.element_count()?);
    for (index, &size) in zip(position, ty.shape()) {
        let index = index.constant().or_else(|| index.value()?.constant::<IndexAttr>());
        length = length.checked_div(size)?;
        first += index.filter(|index| (0..size).contains(index))? * length;
    }
    Some(first.try_into().ok()?..(first + length).try_into().ok()?)
}

impl<'ir> BroadcastOp<'ir> {
    pub(super) fn fold(self) -> Option<Folded<'ir>> {
        spread(self.source(), self.vector().ty())
    }
}

impl<'ir> ShapeCastOp<'ir> {
    pub(super) fn fold(self) -> Option<Folded<'ir>> {
        let ty = self.result().ty();
        let earlier = self.source().defined_by::<ShapeCastOp>().and_then(|cast| spread(cast.source(), ty));
        spread(self.source(), ty).or(earlier)
    }
}

impl<'ir> ExtractOp<'ir> {
    pub(super) fn fold(self) -> Option<Folded<'ir>> {
        let (source, position, ty) = (self.source(), self.mixed_dynamic_position(), self.result().ty());
        let broadcast = source.defined_by::<BroadcastOp>().map(BroadcastOp::source);
        let inserted =
            source.defined_by::<InsertOp>().filter(|insert| insert.mixed_dynamic_position() == position);
        let mut known = broadcast.into_iter().chain(inserted.map(InsertOp::value_to_store));
        known.find(|value| value.ty() == ty).map(Folded::Value).or_else(|| spread(source, ty)).or_else(|| {
            let elements = source.constant::<DenseElementsAttr>()?;
            filled(ty, part(source, position)?.filter_map(|place| elements.get(place)))
        })
    }
}

impl<'ir> InsertOp<'ir> {
    /// Only a short vector folds, since a chain of insertions makes a constant for each.
    pub(super) fn fold(self) -> Option<Folded<'ir>> {
        const LONGEST: usize = 256;
        let old = self.dest().constant::<DenseElementsAttr>().filter(|old| old.len() <= LONGEST)?;
        let (new, mut elements) = (self.value_to_store().constant::<AnyAttr>()?, Vec::from_iter(old.iter()));
        let new = match new.cast::<DenseElementsAttr>() {
            Some(several) => Vec::from_iter(several.iter()),
            None => vec![new.cast::<AnyOf<(IntegerAttr, FloatAttr)>>()?],
        };
        let places = elements.get_mut(part(self.dest(), self.mixed_dynamic_position())?)?;
        zip(places, new).for_each(|(place, element)| *place = element);
        filled(self.result().ty(), elements)
    }
}
