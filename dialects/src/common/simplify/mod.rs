//! What the folds and canonical patterns of memrefs, tensors and loops share.

#[cfg(any(feature = "memref", feature = "tensor"))]
pub(crate) mod reshapes;
#[cfg(any(feature = "memref", feature = "tensor"))]
pub(crate) mod windows;

use std::iter::zip;

use dialect_runtime::mixed::{Mixed, MixedList};
use dialect_runtime::prelude::*;

use crate::arith;

/// The integer that `value` is, if it is a constant.
pub(crate) fn number(value: Value<'_>) -> Option<i64> {
    value.constant::<IntegerAttr>()?.to_i64()
}

/// The number that `entry` is, whether the op holds it or a constant gives it.
pub(crate) fn known(entry: Mixed<'_>) -> Option<i64> {
    entry.constant().or_else(|| number(entry.value()?))
}

pub(crate) fn folded_index(context: &Context, number: i64) -> Folded<'_> {
    IntegerAttr::new(context, Index, number).into()
}

pub(crate) fn index_value<'ir>(at: InsertPoint<'ir>, entry: impl Into<Mixed<'ir>>) -> Value<'ir> {
    match entry.into() {
        Mixed::Constant(number) => arith::ConstantOp::integer(at, Index, number).result(),
        Mixed::Value(value) => value,
    }
}

/// `size`, which is an integer or an `index`, as an `index`.
pub(crate) fn as_index<'ir>(at: InsertPoint<'ir>, size: Value<'ir>) -> Value<'ir> {
    if size.ty().is::<Index>() {
        size
    } else {
        arith::IndexCastOp::build(at).input(size).out(Index).finish().out()
    }
}

/// The sizes of a memref or a tensor, and none if it has no rank.
pub(crate) fn shape(value: Value<'_>) -> &[i64] {
    value.ty().cast::<ShapedType>().and_then(ShapedType::shape).unwrap_or_default()
}

pub(crate) fn fold_rank(shaped: Value<'_>) -> Option<Folded<'_>> {
    let ty = shaped.ty();
    Some(folded_index(ty.context(), ty.cast::<ShapedType>()?.rank()?.try_into().ok()?))
}

/// The dimension of `shaped` that `index` names, if that is a constant below its rank.
pub(crate) fn dimension(shaped: Value<'_>, index: Value<'_>) -> Option<usize> {
    usize::try_from(number(index)?).ok().filter(|&position| position < shape(shaped).len())
}

/// The size of a dimension. `made_with` gives the dynamic sizes that an op has given its result.
pub(crate) fn fold_dim<'ir>(
    shaped: Value<'ir>,
    index: Value<'ir>,
    made_with: impl FnOnce(Operation<'ir>) -> Option<Values<'ir>>,
) -> Option<Folded<'ir>> {
    let (sizes, position) = (shape(shaped), dimension(shaped, index)?);
    match sizes[position] {
        DYNAMIC => {
            Some(MixedList::new(made_with(shaped.defining_op()?)?, sizes).get(position)?.value()?.into())
        }
        size => Some(folded_index(shaped.ty().context(), size)),
    }
}

/// `list` with numbers for those of its constant operands that `accepts`, if there is any.
pub(crate) fn with_constants<'ir>(list: MixedList<'ir>, accepts: fn(i64) -> bool) -> Option<Vec<Mixed<'ir>>> {
    let accepted = |entry| known(entry).filter(|&number| number != DYNAMIC && accepts(number));
    let gains = list.values().iter().any(|value| accepted(value.into()).is_some());
    gains.then(|| list.iter().map(|entry| accepted(entry).map_or(entry, Mixed::Constant)).collect())
}

/// The dynamic sizes that are left of `sizes`, and the shape of `made` with the others filled in, if there are any.
pub(crate) fn sharpened<'ir>(made: Value<'ir>, sizes: Values<'ir>) -> Option<(Vec<Value<'ir>>, Vec<i64>)> {
    with_constants(MixedList::new(sizes, shape(made)), |size| size >= 0).map(dialect_runtime::mixed::split)
}

/// Whether `sharp` has each number that `vague` has.
pub(crate) fn refines(sharp: &[i64], vague: &[i64]) -> bool {
    sharp.len() == vague.len() && zip(sharp, vague).all(|(sharp, vague)| sharp == vague || *vague == DYNAMIC)
}

/// The place of an element in row-major order, if it lies inside `shape`.
pub(crate) fn flat_position(shape: &[i64], indices: impl IntoIterator<Item = Option<i64>>) -> Option<usize> {
    let position = zip(shape, indices).try_fold(0_i64, |before, (&size, index)| {
        before.checked_mul(size)?.checked_add(index.filter(|index| (0..size).contains(index))?)
    });
    position?.try_into().ok()
}

pub(crate) fn applied_if(changed: bool) -> Result<Rewrite> {
    Ok(if changed { Rewrite::Applied } else { Rewrite::Skipped })
}

/// Writes `cast_to` and `retype` for the `CastOp` that is in scope.
#[cfg(any(feature = "memref", feature = "tensor"))]
macro_rules! casting {
    () => {
        fn cast_to<'ir>(at: InsertPoint<'ir>, value: Value<'ir>, ty: impl Into<Type<'ir>>) -> Value<'ir> {
            let ty = ty.into();
            if value.ty() == ty { value } else { CastOp::build(at).source(value).dest(ty).finish().dest() }
        }

        /// Gives `value` another type, and its users a cast to the one that it had.
        fn retype<'ir>(edit: Editor<'ir>, value: Value<'ir>, ty: impl Into<Type<'ir>>) {
            let (old, new) = (value.ty(), ty.into());
            if old != new {
                edit.set_type(value, new);
                let cast = cast_to(edit.after_value(value), value, old);
                edit.replace_uses_if(value, cast, |usage| Some(usage.user()) != cast.defining_op());
            }
        }
    };
}
#[cfg(any(feature = "memref", feature = "tensor"))]
pub(crate) use casting;

/// Moves the ops of a region's one block to `at`, less its terminator, and gives what that passed on.
pub(crate) fn inline_body<'ir>(at: InsertPoint<'ir>, region: Region<'ir>) -> Vec<Value<'ir>> {
    inline_with(at, region, [])
}

/// Likewise, with `arguments` for those of the block.
pub(crate) fn inline_with<'ir>(
    at: InsertPoint<'ir>,
    region: Region<'ir>,
    arguments: impl IntoValues<'ir>,
) -> Vec<Value<'ir>> {
    let Some((block, end)) = region.entry().and_then(|block| Some((block, block.last_op()?))) else {
        return Vec::new();
    };
    at.inline_block(block, arguments);
    let values = end.all_operands().to_vec();
    at.editor().erase(end);
    values
}
