//! Barriers, fences, and what the lanes of a warp do together.

use dialect_runtime::prelude::*;
use dialects::nvvm::*;

use super::choice::{Argument, Intrinsic, Returned, SHARED, chosen, space_of, unpredicated};

chosen! {
    |op|
    BarrierOp => {
        let call = match op.reduction_op() {
            Some(reduction) => Intrinsic::named("barrier.cta.red").part(reduction),
            None => Intrinsic::named("barrier.cta.sync"),
        };
        let call = call.part("aligned").part(if op.number_of_threads().is_some() { "count" } else { "all" });
        let call = call.or_number(op.barrier_id(), 32, 0).with(op.number_of_threads());
        let call = call.with(op.reduction_predicate().map(Argument::IsNonZero));
        match op.reduction_op() {
            Some(BarrierReduction::And | BarrierReduction::Or) => call.giving(Returned::Bits(1)),
            _ => call,
        }
    },
    BarrierArriveOp => {
        Intrinsic::named("barrier.cta.arrive.aligned.count").or_number(op.barrier_id(), 32, 0).with([op.number_of_threads()])
    },
    ClusterArriveOp => Intrinsic::named("barrier.cluster.arrive").part_if(op.aligned(), "aligned"),
    ClusterArriveRelaxedOp => Intrinsic::named("barrier.cluster.arrive.relaxed").part_if(op.aligned(), "aligned"),
    ClusterWaitOp => Intrinsic::named("barrier.cluster.wait").part_if(op.aligned(), "aligned"),

    MembarOp => Intrinsic::named(match op.scope() {
        MemScopeKind::Cta => "membar.cta",
        MemScopeKind::Cluster => "fence.sc.cluster",
        MemScopeKind::Gpu => "membar.gl",
        MemScopeKind::Sys => "membar.sys",
    }),
    FenceSyncRestrictOp => Intrinsic::named("fence").part(restricted(op.order())),
    FenceProxySyncRestrictOp => Intrinsic::named("fence.proxy.async_generic").part(restricted(op.order())),
    FenceProxyOp => match op.space() {
        Some(space) => Intrinsic::named("fence.proxy").part(format_args!("async.shared_{space}")),
        None => Intrinsic::named("fence.proxy").part(op.kind()),
    },

    MBarrierInitOp => unpredicated(op.predicate(), Intrinsic::named("mbarrier.init").shared_if(op.addr()).on(op))?,
    MBarrierInvalOp => Intrinsic::named("mbarrier.inval").shared_if(op.addr()).on(op),
    MBarrierArriveNocompleteOp => Intrinsic::named("mbarrier.arrive.noComplete").shared_if(op.addr()).on(op),
    MBarrierArriveDropNocompleteOp => Intrinsic::named("mbarrier.arrive.drop.noComplete").shared_if(op.addr()).on(op),
    MBarrierExpectTxOp => scoped(Intrinsic::named("mbarrier.expect.tx"), false, op.scope(), op.addr()).with([op.txcount()]),
    MBarrierCompleteTxOp => scoped(Intrinsic::named("mbarrier.complete.tx"), false, op.scope(), op.addr()).with([op.txcount()]),
    MBarrierArriveOp => match (op.count(), op.relaxed(), op.scope(), is_remote(op.addr())) {
        // This one works on older processors too.
        (None, false, MemScopeKind::Cta, false) => {
            Intrinsic::named("mbarrier.arrive.shared").with([Argument::InSpace(op.addr(), SHARED)]).giving(Returned::Bits(64))
        }
        _ => arrival("mbarrier.arrive", op.relaxed(), op.scope(), op.addr()).or_number(op.count(), 32, 1),
    },
    MBarrierArriveDropOp => arrival("mbarrier.arrive.drop", op.relaxed(), op.scope(), op.addr()).or_number(op.count(), 32, 1),
    MBarrierArriveExpectTxOp => {
        let call = arrival("mbarrier.arrive.expect.tx", op.relaxed(), op.scope(), op.addr());
        unpredicated(op.predicate(), call.with([op.txcount()]))?
    },
    MBarrierArriveDropExpectTxOp => {
        arrival("mbarrier.arrive.drop.expect.tx", op.relaxed(), op.scope(), op.addr()).with([op.txcount()])
    },
    MBarrierTestWaitOp => {
        let call = Intrinsic::named("mbarrier.test.wait").part_if(op.state_or_phase().ty().is::<I32>(), "parity");
        scoped(call, op.relaxed(), op.scope(), op.addr()).with([op.state_or_phase()])
    },
    MBarrierTryWaitOp => {
        let call = Intrinsic::named("mbarrier.try.wait").part_if(op.state_or_phase().ty().is::<I32>(), "parity");
        let call = scoped(call.part_if(op.ticks().is_some(), "tl"), op.relaxed(), op.scope(), op.addr());
        call.with([op.state_or_phase()]).with(op.ticks())
    },

    ShflOp => {
        let with_validity = if op.return_value_and_is_valid() { "p" } else { "" };
        Intrinsic::named("shfl.sync").part(op.kind()).part(format_args!("{}{with_validity}", op.val().ty())).on(op)
    },
    MatchSyncOp => {
        let with_agreement = if op.kind() == MatchSyncKind::All { "p" } else { "" };
        Intrinsic::named("match").part(op.kind()).part(format_args!("sync.{}{with_agreement}", op.val().ty())).on(op)
    },
    ReduxOp => Intrinsic::named("redux.sync").part(op.kind()).part_if(op.abs(), "abs").part_if(op.nan(), "NaN").on(op),
    ElectSyncOp => Intrinsic::named("elect.sync")
        .or_number(op.membermask(), 32, -1)
        .giving(Returned::LaneAndFlag),

    PMEventOp => {
        let mask = op.event_id().map(|id| 1 << id).or(op.masked_event_id());
        Intrinsic::named("pm.event.mask").number(16, mask.unwrap_or_default().into())
    },
    SetMaxRegisterOp => {
        let direction = if op.action() == SetMaxRegisterAction::Increase { "inc" } else { "dec" };
        Intrinsic::named("setmaxnreg").part(direction).part("sync.aligned.u32").number(32, op.reg_count().into())
    },
    GriddepcontrolOp => Intrinsic::named("griddepcontrol").part(op.kind().as_str().replace('_', ".")),
    ClusterLaunchControlTryCancelOp => {
        Intrinsic::named("clusterlaunchcontrol.try_cancel.async").part_if(op.multicast(), "multicast").part("shared").on(op)
    },
    ClusterLaunchControlQueryCancelOp => {
        let query = op.query_type().as_str().replace("cta_id_", "ctaid.");
        Intrinsic::named("clusterlaunchcontrol.query_cancel").part(query).on(op)
    },
}

fn restricted(order: MemOrderKind) -> &'static str {
    match order {
        MemOrderKind::Acquire => "acquire.sync_restrict.space.cluster.scope.cluster",
        _ => "release.sync_restrict.space.cta.scope.cluster",
    }
}

/// Whether the barrier may be in another block of the cluster.
fn is_remote(barrier: Value<'_>) -> bool {
    space_of(barrier) == MemorySpace::SharedCluster as u32
}

/// Ends the name of a call on a barrier in memory, and passes that barrier.
fn scoped<'ir>(
    call: Intrinsic<'ir>,
    is_relaxed: bool,
    scope: MemScopeKind,
    barrier: Value<'ir>,
) -> Intrinsic<'ir> {
    let call = call.part_if(is_relaxed, "relaxed").part("scope").part(scope);
    if is_remote(barrier) {
        call.part("space.cluster").with([barrier])
    } else {
        call.part("space.cta").with([Argument::InSpace(barrier, SHARED)])
    }
}

/// An arrival at a barrier of one's own block gives that barrier's state, wanted or not.
fn arrival<'ir>(name: &str, is_relaxed: bool, scope: MemScopeKind, barrier: Value<'ir>) -> Intrinsic<'ir> {
    let call = scoped(Intrinsic::named(name), is_relaxed, scope, barrier);
    if is_remote(barrier) { call } else { call.giving(Returned::Bits(64)) }
}
