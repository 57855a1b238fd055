//! Barriers for the threads of a CTA or a cluster.

use dialect_runtime::prelude::*;

use super::BarrierReduction;
use super::target::{RequiresSm, requires_sm};

/// Waits at barrier 0 for all threads of the CTA.
///
/// ```mlir
/// nvvm.barrier0
/// ```
#[op(format = "attr-dict")]
pub struct Barrier0Op;

/// Waits at a barrier for threads of the CTA, and can combine a predicate from each.
///
/// ```mlir
/// nvvm.barrier id = %id number_of_threads = %count
/// ```
#[op(
    format = [
        "(`id` = $barrier_id^)? (`number_of_threads` = $number_of_threads^)?",
        "(qualified($reduction_op)^ $reduction_predicate)? (-> type($res)^)? attr-dict",
    ],
    allow(ambiguous, lossy),
    verify
)]
pub struct BarrierOp {
    barrier_id: Option<Operand<I32>>,
    number_of_threads: Option<Operand<I32>>,
    #[name = "reductionOp"]
    reduction_op: Option<BarrierReduction>,
    reduction_predicate: Option<Operand<I32>>,
    res: Option<Res<I32>>,
}

impl BarrierOp<'_> {
    fn verify(self) -> Result<()> {
        let (has_id, reduces) = (self.barrier_id().is_some(), self.reduction_op().is_some());
        ensure!(has_id || self.number_of_threads().is_none(), "has `number_of_threads`, so it needs an `id`");
        ensure!(
            reduces == self.reduction_predicate().is_some(),
            "expected a reduction and its predicate, found only one of them"
        );
        ensure!(!(has_id && reduces), "has a reduction, so it cannot have an `id`");
        Ok(())
    }
}

/// Arrives at a barrier and goes on without waiting.
///
/// ```mlir
/// nvvm.barrier.arrive id = %id number_of_threads = %count
/// ```
#[op(
    name = "barrier.arrive",
    format = "(`id` = $barrier_id^)? `number_of_threads` = $number_of_threads attr-dict"
)]
pub struct BarrierArriveOp {
    barrier_id: Option<Operand<I32>>,
    number_of_threads: Operand<I32>,
}

/// Arrives at the cluster's barrier, and releases earlier memory accesses.
///
/// ```mlir
/// nvvm.cluster.arrive {aligned}
/// ```
#[op(name = "cluster.arrive", format = "attr-dict")]
pub struct ClusterArriveOp {
    aligned: Flag,
}

/// Arrives at the cluster's barrier, and orders no memory access.
///
/// ```mlir
/// nvvm.cluster.arrive.relaxed
/// ```
#[op(name = "cluster.arrive.relaxed", format = "attr-dict", interfaces(RequiresSm))]
pub struct ClusterArriveRelaxedOp {
    aligned: Flag,
}

/// Waits until every thread of the cluster has arrived at its barrier.
///
/// ```mlir
/// nvvm.cluster.wait {aligned}
/// ```
#[op(name = "cluster.wait", format = "attr-dict", interfaces(RequiresSm))]
pub struct ClusterWaitOp {
    aligned: Flag,
}

requires_sm! {
    AtLeast(90) => ClusterArriveRelaxedOp, ClusterWaitOp;
}
