//! Asynchronous copies, prefetches and the mapping of addresses.

use dialect_runtime::prelude::*;
use dialects::nvvm::*;

use super::choice::{Argument, Intrinsic, SHARED, chosen, space_of, unpredicated};

/// The address space of a kernel's parameters.
const PARAMETERS: u32 = 101;

chosen! {
    |op|
    CpAsyncOp => {
        let call = Intrinsic::named("cp.async").part(op.modifier()).part("shared.global").part(op.size());
        call.part_if(op.cp_size().is_some(), "s").on(op)
    },
    CpAsyncMBarrierArriveOp => Intrinsic::named("cp.async.mbarrier.arrive").part_if(op.noinc(), "noinc").shared_if(op.addr()).on(op),
    CpAsyncBulkWaitGroupOp => Intrinsic::named("cp.async.bulk.wait.group").part_if(op.read(), "read").number(32, op.group().into()),
    CpAsyncBulkPrefetchOp => hinted(Intrinsic::named("cp.async.bulk.prefetch.L2").with([op.src_mem(), op.size()]), op.l2_cache_hint()),
    CpAsyncBulkGlobalToSharedClusterOp => {
        let call = Intrinsic::named("cp.async.bulk.global.to.shared").with([op.dst_mem(), op.mbar(), op.src_mem(), op.size()]);
        if space_of(op.dst_mem()) == SHARED {
            hinted(call.part("cta"), op.l2_cache_hint())
        } else {
            multicast(call.part("cluster"), op.multicast_mask(), op.l2_cache_hint())
        }
    },
    CpAsyncBulkSharedCTAToGlobalOp => {
        let call = Intrinsic::named("cp.async.bulk.shared.cta.to.global").part_if(op.byte_mask().is_some(), "bytemask");
        hinted(call.with([op.dst_mem(), op.src_mem(), op.size()]), op.l2_cache_hint()).with(op.byte_mask())
    },

    CpAsyncBulkTensorGlobalToSharedClusterOp => {
        let call = Intrinsic::named("cp.async.bulk.tensor.g2s").part_if(op.is_cta_only(), "cta");
        let call = call.with([op.dst_mem(), op.mbar(), op.tma_descriptor()]);
        let call = boxed(call, op.mode().as_str(), op.coordinates()).with(op.im2col_offsets());
        let call = if op.is_cta_only() {
            hinted(call, op.l2_cache_hint())
        } else {
            multicast(call, op.multicast_mask(), op.l2_cache_hint()).number(32, op.group().map_or(0, super::tcgen05::size))
        };
        unpredicated(op.predicate(), call)?
    },
    CpAsyncBulkTensorPrefetchOp => {
        let call = Intrinsic::named("cp.async.bulk.tensor.prefetch").with([op.tma_descriptor()]);
        hinted(boxed(call, op.mode().as_str(), op.coordinates()).with(op.im2col_offsets()), op.l2_cache_hint())
    },
    CpAsyncBulkTensorSharedCTAToGlobalOp => {
        let call = Intrinsic::named("cp.async.bulk.tensor.s2g").with([op.src_mem(), op.tma_descriptor()]);
        unpredicated(op.predicate(), hinted(boxed(call, op.mode().as_str(), op.coordinates()), op.l2_cache_hint()))?
    },
    CpAsyncBulkTensorReduceOp => {
        let call = Intrinsic::named("cp.async.bulk.tensor.reduce").part(op.red_kind()).with([op.src_mem(), op.tma_descriptor()]);
        hinted(boxed(call, op.mode().as_str(), op.coordinates()), op.l2_cache_hint())
    },

    PrefetchOp => {
        let (own, call) = (space_of(op.addr()), Intrinsic::named(if op.uniform() { "prefetchu" } else { "prefetch" }));
        let space = if op.in_param_space() { PARAMETERS } else { own };
        let call = match op.cache_level() {
            None => call.part(format_args!("tensormap.p{space}")),
            Some(level) => call
                .part_if(own == MemorySpace::Global as u32, "global")
                .part_if(own == MemorySpace::Local as u32, "local")
                .part(level)
                .parts(op.evict_priority().map(|priority| priority.as_str().replace('_', "."))),
        };
        unpredicated(op.predicate(), call.with([Argument::InSpace(op.addr(), space)]))?
    },
    BulkStoreOp => Intrinsic::named("st.bulk").part_if(space_of(op.addr()) == SHARED, "shared.cta").on(op).number(64, op.init_val()),
    MapaOp => Intrinsic::named("mapa").part_if(space_of(op.a()) == SHARED, "shared.cluster").on(op),
}

fn hinted<'ir>(call: Intrinsic<'ir>, hint: Option<Value<'ir>>) -> Intrinsic<'ir> {
    call.or_number(hint, 64, 0).flag(hint.is_some())
}

fn multicast<'ir>(
    call: Intrinsic<'ir>,
    mask: Option<Value<'ir>>,
    hint: Option<Value<'ir>>,
) -> Intrinsic<'ir> {
    call.or_number(mask, 16, 0).or_number(hint, 64, 0).flag(mask.is_some()).flag(hint.is_some())
}

/// Adds the box of a tensor. To gather or scatter four rows of a matrix takes five coordinates.
fn boxed<'ir>(call: Intrinsic<'ir>, mode: &str, coordinates: Values<'ir>) -> Intrinsic<'ir> {
    let rank = if mode.starts_with("tile_") { 2 } else { coordinates.len() };
    call.part(mode.replace('_', ".")).part(format_args!("{rank}d")).with(coordinates)
}
