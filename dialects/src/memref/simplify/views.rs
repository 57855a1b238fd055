//! Views that show all of their source, and views whose types can say more.

use dialect_runtime::mixed::split;
use dialect_runtime::prelude::*;
use dialect_runtime::rewrite::rewrite;

use super::casts::{can_cast, extents};
use super::{cast_to, retype, with_shape};
use crate::common::simplify::windows::{Lists, kept};
use crate::common::simplify::{number, shape, sharpened, with_constants};
use crate::memref::layout::{ranked, view_type};
use crate::memref::reshape::{collapsed_type, expanded_type};
use crate::memref::view::{kept_dimensions, window_layout};
use crate::memref::*;

crate::common::simplify::reshapes::reshape_rules!();

impl<'ir> SubViewOp<'ir> {
    pub(crate) fn fold(self) -> Option<Folded<'ir>> {
        let (source, window) = (self.source(), self.window());
        let ty = source.ty().cast::<MemRefType>().filter(|_| source.ty() == self.result().ty())?;
        let repeats = |inner: SubViewOp<'ir>| {
            window.has_zero_offsets()
                && window.has_unit_strides()
                && window.mixed_sizes() == inner.window().mixed_sizes()
        };
        let is_whole =
            !extents(ty)?.contains(&DYNAMIC) || source.defined_by::<SubViewOp>().is_some_and(repeats);
        is_whole.then(|| source.into())
    }

    /// The type that it has with another source and window, if it is valid then.
    fn type_with(self, source: MemRefType<'ir>, lists: &Lists<'ir>) -> Option<MemRefType<'ir>> {
        let (window, result) = (self.window(), ranked(self.result()).ok()?);
        let (strides, _) = window_layout(ranked(self.source()).ok()?, &[], window.static_strides()).ok()?;
        let by_strides = kept_dimensions(window.static_sizes(), &strides, &result.strides_and_offset()?.0);
        let is_right = kept(window.static_sizes(), &by_strides) == result.shape();
        let marks = if is_right { by_strides } else { window.kept_in(result.shape()) };

        let [offsets, sizes, steps] = lists.numbers();
        let (strides, offset) = window_layout(source, &offsets, &steps).ok()?;
        let ty = view_type(source, &kept(&sizes, &marks), Some((&kept(&strides, &marks), offset))).ok()?;
        let is_valid = !steps.contains(&0)
            && lists.fit(source.shape())
            && kept(&strides, &kept_dimensions(&sizes, &strides, &kept(&strides, &marks)))
                == kept(&strides, &marks);
        (is_valid && can_cast(ty, result.into())).then_some(ty)
    }
}

impl<'ir> TransposeOp<'ir> {
    pub(crate) fn fold(self) -> Option<Folded<'ir>> {
        (self.permutation().is_identity() && self.input().ty() == self.result().ty())
            .then(|| self.input().into())
    }
}

impl<'ir> ViewOp<'ir> {
    pub(crate) fn fold(self) -> Option<Folded<'ir>> {
        let is_whole = self.source().ty() == self.result().ty() && self.sizes().is_empty();
        (is_whole && number(self.byte_shift())? == 0).then(|| self.source().into())
    }
}

pub(super) fn patterns() -> Patterns<'static> {
    merged_reshapes().merge(rewrite! {
        op @ SubViewOp { source, window, result }
            if let Some(lists) = window.with_constants() && let Some(ty) = op.type_with(ranked(source)?, &lists) => {
            window.set_lists(**edit, lists);
            retype(**edit, result, ty);
            op
        },
        op @ SubViewOp { source: cast @ CastOp { source }, window, result }
            if !window.has_constant_operand()
                && let Some(ty) = cast.sharper_type().and_then(|sharper| op.type_with(sharper, &window.lists())) => {
            op.set_source(**edit, source);
            retype(**edit, result, ty);
            op
        },
        whole_subview: SubViewOp { source, window, result }
            if window.covers(shape(source)) && can_cast(ranked(source)?, result.ty()) => cast_to(at, source, result.ty()),

        op @ TransposeOp { input: TransposeOp { input, permutation: first }, permutation: second } if input != op.input() => {
            op.set_permutation(**edit, second.compose(first)?);
            op.set_input(**edit, input);
            op
        },
        op @ ViewOp { sizes, result } if let Some((left, shape)) = sharpened(result, sizes) => {
            retype(**edit, result, with_shape(ranked(result)?, &shape)?);
            op.set_sizes(**edit, left);
            op
        },

        op @ CollapseShapeOp { src: cast @ CastOp { source }, reassociation, result }
            if let Some(sharper) = cast.sharper_type()
                && let shape = reshapes::collapsed_shape(reassociation, sharper.shape())
                && let Ok(ty) = collapsed_type(sharper, reassociation, &shape)
                && can_cast(ty, result.ty()) => {
            op.set_src(**edit, source);
            retype(**edit, result, ty);
            op
        },
        op @ ExpandShapeOp { src: cast @ CastOp { source }, reassociation, mixed_output_shape: given, result }
            if let Some(sharper) = cast.sharper_type()
                && let sizes = with_constants(given, |size| size >= 0).unwrap_or_else(|| given.to_vec())
                && let Ok(ty) = expanded_type(sharper, reassociation, &split(&sizes).1)
                && can_cast(ty, result.ty()) => {
            op.set_src(**edit, source);
            op.set_mixed_output_shape(**edit, sizes);
            retype(**edit, result, ty);
            op
        },
    })
}
