//! Asking for a memref's parts where they are given.

use dialect_runtime::mixed::{Mixed, MixedList};
use dialect_runtime::prelude::*;
use dialect_runtime::rewrite::rewrite;
use dialects::memref::{
    AllocOp, AllocaOp, AssumeAlignmentOp, ExtractAlignedPointerAsIndexOp, ExtractStridedMetadataOp,
    GetGlobalOp, MemorySpaceCastOp, ReinterpretCastOp, StridedMemRef, SubViewOp,
};

use super::parts::{Layout, Parts, product};
use crate::indices::index_value;

/// These views keep the address from which their offset counts.
pub(super) fn pointers() -> Patterns<'static> {
    rewrite! {
        ExtractAlignedPointerAsIndexOp { source: SubViewOp { source } } => ExtractAlignedPointerAsIndexOp { source },
        ExtractAlignedPointerAsIndexOp { source: ReinterpretCastOp { source } } =>
            ExtractAlignedPointerAsIndexOp { source },
    }
}

pub(super) fn trace<'ir>(op: ExtractStridedMetadataOp<'ir>, edit: Editor<'ir>) -> Result<Rewrite> {
    let at = edit.before(op);
    let Some(Parts { base, offset, sizes, strides }) = parts_of_source(op, at)? else {
        return Ok(Rewrite::Skipped);
    };
    let numbers = [offset].into_iter().chain(sizes).chain(strides).map(|entry| index_value(at, entry));
    edit.replace(op, [base].into_iter().chain(numbers).collect::<Vec<_>>());
    Ok(Rewrite::Applied)
}

fn parts_of_source<'ir>(
    op: ExtractStridedMetadataOp<'ir>,
    at: InsertPoint<'ir>,
) -> Result<Option<Parts<'ir>>> {
    let (source, base) = (op.source(), op.base_buffer());
    // In a graph region an op can be its own source.
    let Some(producer) = source.defining_op().filter(|&producer| producer != *op) else { return Ok(None) };
    let is_strided = |value: Value<'_>| value.ty().is::<StridedMemRef>();
    let is_contiguous = source.ty().cast::<MemRefType>().is_some_and(|ty| ty.layout().is_none());

    Ok(Some(if producer.is::<ExtractStridedMetadataOp>() {
        Parts::scalar(source)
    } else if producer.is::<AnyOp<(AllocOp, AllocaOp, GetGlobalOp)>>() && is_contiguous {
        let sizes = MixedList::new(producer.all_operands(), Layout::of(source)?.sizes).to_vec();
        let strides = (1..=sizes.len()).map(|inner| product(at, &sizes[inner..])).collect::<Result<_>>()?;
        let base =
            if source.ty() == base.ty() { source } else { Parts::scalar(source).assemble(at, base)? };
        Parts { sizes, strides, ..Parts::scalar(base) }
    } else if let Some(cast) = producer.cast::<ReinterpretCastOp>().filter(|cast| is_strided(cast.source())) {
        let window = cast.window();
        Parts {
            base: Parts::extract(at, cast.source())?.base,
            offset: window.mixed_offsets().get(0).unwrap_or(Mixed::Constant(0)),
            sizes: window.mixed_sizes().to_vec(),
            strides: window.mixed_strides().to_vec(),
        }
    } else if let Some(cast) = producer.cast::<MemorySpaceCastOp>() {
        let parts = Parts::extract(at, cast.source())?;
        Parts {
            base: MemorySpaceCastOp::build(at).source(parts.base).dest(base.ty()).finish().dest(),
            ..parts
        }
    } else if let Some(promise) = producer.cast::<AssumeAlignmentOp>() {
        Parts::extract(at, promise.memref())?
    } else {
        return Ok(None);
    }))
}
