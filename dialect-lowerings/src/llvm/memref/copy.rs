//! `memref.copy`.

use dialect_runtime::prelude::*;
use dialects::memref::CopyOp;

use crate::llvm::descriptor::{Descriptor, layout_of};
use crate::llvm::emit::Emit;
use crate::llvm::rows::erased;
use crate::llvm::unranked::UnrankedDescriptor;

/// Copies in one piece if it can, and else calls `memrefCopy` of MLIR's runtime.
pub(super) fn copy<'ir>(op: CopyOp<'ir>, edit: &Lowering<'_, 'ir>) -> Result<Rewrite> {
    let (emit, element) = (Emit::before(op, edit), edit.ty(op.source().ty().element_or_self()));
    if is_contiguous(op.source().ty()) && is_contiguous(op.target().ty()) {
        let (source, target) =
            (Descriptor::of(emit.at, edit, op.source())?, Descriptor::of(emit.at, edit, op.target())?);
        let count = (0..source.ty.rank())
            .fold(emit.index(1), |count, dimension| emit.mul(count, source.size(dimension)));
        let [from, to] = [source, target].map(|it| emit.advance(it.aligned(), element, it.offset()));
        emit.copy_bytes(to, from, emit.mul(count, emit.size_of(element, None)));
        return erased(op, edit);
    }
    let unranked = |memref: Value<'ir>| match memref.ty().cast::<MemRefType>() {
        Some(ty) => {
            let rank = emit.integer(emit.index, ty.rank() as i64);
            UnrankedDescriptor::of_ranked(Descriptor::of(emit.at, edit, memref)?, edit, rank)
        }
        None => UnrankedDescriptor::of(emit.at, edit, memref),
    };
    let saved = emit.save_stack();
    let [source, target] = [unranked(op.source())?, unranked(op.target())?].map(|it| emit.spill(it.value()));
    emit.run("memrefCopy", &[emit.size_of(element, None), source, target])?;
    emit.restore_stack(saved);
    erased(op, edit)
}

fn is_contiguous(ty: Type<'_>) -> bool {
    let Some(ty) = ty.cast::<MemRefType>() else { return false };
    if ty.layout().is_none() {
        return true;
    }
    let mut count = 1_i64;
    let dimensions = ty.shape().iter().zip(layout_of(ty).0).rev();
    let mut outer = dimensions.skip_while(|&(&size, stride)| {
        let follows = stride == count;
        count = count.saturating_mul(size);
        follows
    });
    ty.element_count().is_some_and(|count| count > 0) && outer.all(|(&size, _)| size == 1)
}
