//! `memref` to `llvm`.

mod access;
mod allocation;
mod copy;
mod metadata;
mod reshape;
mod views;

use dialect_runtime::prelude::*;
use dialects::memref::*;

use super::descriptor::{ALIGNED, ALLOCATED, Descriptor};
use super::emit::Emit;
use super::rows::Lowers;
use super::types::Options;
use super::unranked::UnrankedDescriptor;

/// Lowers `memref`, but for `realloc`, the DMA ops, and the views that `expand-strided-metadata` takes apart.
pub fn memref(options: &Options) -> Patterns<'static> {
    let options = *options;
    Patterns::new()
        .lower::<AllocOp>(move |op, edit| allocation::on_heap(op, edit, &options))
        .lower::<DeallocOp>(move |op, edit| allocation::free(op, edit, &options))
        .lower::<AllocaOp>(allocation::on_stack)
        .lower::<AllocaScopeOp>(allocation::scope)
        .lower::<GlobalOp>(allocation::global)
        .lower::<GetGlobalOp>(allocation::get_global)
        .lower::<LoadOp>(access::load)
        .lower::<StoreOp>(access::store)
        .lower::<PrefetchOp>(access::prefetch)
        .lower::<AtomicRmwOp>(access::atomic)
        .lower::<GenericAtomicRmwOp>(access::generic_atomic)
        .lower::<CopyOp>(copy::copy)
        .lower::<DimOp>(metadata::dim)
        .lower::<RankOp>(metadata::rank)
        .lower::<ExtractAlignedPointerAsIndexOp>(metadata::aligned_pointer)
        .lower::<ExtractStridedMetadataOp>(metadata::strided_metadata)
        .lower::<AssumeAlignmentOp>(metadata::assume_alignment)
        .lower::<DistinctObjectsOp>(metadata::distinct_objects)
        .lower::<CastOp>(views::cast)
        .lower::<MemorySpaceCastOp>(views::memory_space_cast)
        .lower::<ReinterpretCastOp>(views::reinterpret_cast)
        .lower::<TransposeOp>(views::transpose)
        .lower::<ViewOp>(views::view)
        .lower::<ReshapeOp>(reshape::reshape)
}

/// The allocated or the aligned pointer of a memref, ranked or not.
fn pointer_of<'ir>(
    emit: Emit<'ir>,
    edit: &Lowering<'_, 'ir>,
    memref: Value<'ir>,
    field: i64,
) -> Result<Value<'ir>> {
    Ok(match memref.ty().is::<MemRefType>() {
        true => Descriptor::of(emit.at, edit, memref)?.field(&[field]),
        false => UnrankedDescriptor::of(emit.at, edit, memref)?.load_pointer(field),
    })
}

fn pointers_of<'ir>(
    emit: Emit<'ir>,
    edit: &Lowering<'_, 'ir>,
    memref: Value<'ir>,
) -> Result<[Value<'ir>; 2]> {
    Ok([pointer_of(emit, edit, memref, ALLOCATED)?, pointer_of(emit, edit, memref, ALIGNED)?])
}

/// The sizes of `ty`, of which the old values `dynamic` give those that are not static.
fn sizes_of<'ir>(
    emit: Emit<'ir>,
    edit: &Lowering<'_, 'ir>,
    ty: MemRefType<'ir>,
    dynamic: Values<'ir>,
) -> Vec<Value<'ir>> {
    let sizes = dialect_runtime::mixed::MixedList::new(dynamic, ty.shape());
    sizes.iter().map(|size| views::number_or_value(emit, edit, size)).collect()
}
