//! Casts that their users do not need.

use std::iter::zip;

use dialect_runtime::prelude::*;
use dialect_runtime::rewrite::rewrite;

use crate::common::extent::may_be_equal;
use crate::common::simplify::{applied_if, dimension, refines, shape};
use crate::memref::layout::has_identity_layout;
use crate::memref::*;

impl<'ir> CastOp<'ir> {
    pub(crate) fn fold(self) -> Option<Folded<'ir>> {
        (self.source().ty() == self.dest().ty()).then(|| self.source().into())
    }

    /// The type of the source, if that is ranked and says all that the result's does.
    pub(super) fn sharper_type(self) -> Option<MemRefType<'ir>> {
        let (from, to) = (self.source().ty().cast::<MemRefType>()?, self.dest().ty().cast::<MemRefType>()?);
        refines(&extents(from)?, &extents(to)?).then_some(from)
    }
}

impl<'ir> MemorySpaceCastOp<'ir> {
    pub(crate) fn fold(self) -> Option<Folded<'ir>> {
        (self.source().ty() == self.dest().ty()).then(|| self.source().into())
    }
}

/// The offset, the sizes and the strides.
pub(super) fn extents(ty: MemRefType<'_>) -> Option<Vec<i64>> {
    let (strides, offset) = ty.strides_and_offset()?;
    Some([&[offset], ty.shape(), &strides].concat())
}

/// Whether a cast leads from `from` to `to`, which has the same elements and memory space.
pub(super) fn can_cast<'c>(from: MemRefType<'c>, to: Type<'c>) -> bool {
    let Some(to) = to.cast::<MemRefType>() else { return true };
    let agree =
        |from: &[i64], to: &[i64]| from.len() == to.len() && zip(from, to).all(|(&a, &b)| may_be_equal(a, b));
    match from.layout() == to.layout() {
        true => agree(from.shape(), to.shape()),
        false => extents(from).zip(extents(to)).is_some_and(|(from, to)| agree(&from, &to)),
    }
}

/// Makes `op` use the ranked sources of the casts among its operands, from the one at `first` on.
pub(crate) fn bypass_casts<'ir>(op: Operation<'ir>, first: usize, edit: Editor<'ir>) -> Result<Rewrite> {
    let mut changed = false;
    for position in first..op.all_operands().len() {
        let cast = op.all_operands().get(position).and_then(Value::defined_by::<CastOp>);
        if let Some(source) = cast.map(CastOp::source).filter(|source| source.ty().is::<MemRefType>()) {
            edit.set_operand(op, position, source);
            changed = true;
        }
    }
    applied_if(changed)
}

pub(super) fn patterns() -> Patterns<'static> {
    let rules = rewrite! {
        CastOp { source: CastOp { source }, dest }
            if source.ty().cast::<MemRefType>().is_some_and(|from| can_cast(from, dest.ty())) =>
            CastOp { source, dest: _ },
        MemorySpaceCastOp { source: MemorySpaceCastOp { source } } => MemorySpaceCastOp { source, dest: _ },
        DimOp { source: CastOp { source, dest }, index } if dimension(dest, index).is_some() && source.ty().is::<MemRefType>() =>
            DimOp { source, index },
        op @ ViewOp { source: CastOp { source } } if source.ty().cast::<MemRefType>().is_some_and(has_identity_layout) => {
            op.set_source(**edit, source);
            op
        },

        op @ CopyOp { source: cast @ CastOp { source }, target }
            if cast.sharper_type().is_some() && source.ty().has_compatible_shape(target.ty()) => {
            op.set_source(**edit, source);
            op
        },
        op @ CopyOp { source, target: cast @ CastOp { source: target } }
            if cast.sharper_type().is_some() && source.ty().has_compatible_shape(target.ty()) => {
            op.set_target(**edit, target);
            op
        },
        copy_to_itself: CopyOp { source, target: source } => (),
        copy_of_nothing: CopyOp { source, target } if shape(source).contains(&0) || shape(target).contains(&0) => (),
    };
    // The first operand of a store is a value, which keeps its type even if it is a memref.
    rules
        .add::<AnyOp<(LoadOp, PrefetchOp, DeallocOp)>>(|op, edit| bypass_casts(op, 0, edit))
        .named("memref::read_through_cast")
        .add::<AnyOp<(DmaStartOp, DmaWaitOp)>>(|op, edit| bypass_casts(op, 0, edit))
        .named("memref::transfer_through_cast")
        .add::<AnyOp<(StoreOp, AtomicRmwOp)>>(|op, edit| bypass_casts(op, 1, edit))
        .named("memref::write_through_cast")
}
