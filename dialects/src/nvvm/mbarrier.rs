//! Barrier objects in shared memory, which count arrivals and transferred bytes.

use dialect_runtime::families::family;
use dialect_runtime::prelude::*;

use super::MemScopeKind;
use super::constraints::{
    BarrierScope, ClusterPointer, GenericOrShared, GenericPointer, SharedOrCluster, SharedPointer,
};

type ArrivalPointer = AnyOf<(GenericPointer, SharedPointer, ClusterPointer)>;

/// Sets up an mbarrier that expects `count` arrivals in each phase.
///
/// ```mlir
/// nvvm.mbarrier.init %barrier, %count : !llvm.ptr<3>, i32
/// ```
#[op(
    name = "mbarrier.init",
    format = "$addr , $count (, `predicate` = $predicate^)? attr-dict : type(operands)"
)]
pub struct MBarrierInitOp {
    addr: Operand<GenericOrShared>,
    count: Operand<I32>,
    predicate: Option<Operand<I1>>,
}

/// Retires an mbarrier, so that its memory can be used again.
///
/// ```mlir
/// nvvm.mbarrier.inval %barrier : !llvm.ptr<3>
/// ```
#[op(name = "mbarrier.inval", format = "$addr attr-dict : type(operands)")]
pub struct MBarrierInvalOp {
    addr: Operand<GenericOrShared>,
}

family! {
    /// ```mlir
    /// nvvm.{name} %barrier, %bytes : !llvm.ptr<3>, i32
    /// ```
    #[op(format = "$addr , $txcount attr-dict : type(operands)")]
    pub struct TransferCount {
        addr: Operand<SharedOrCluster>,
        txcount: Operand<I32>,
        #[default(MemScopeKind::Cta)]
        scope: BarrierScope,
    }

    /// Makes the current phase wait for `txcount` more bytes.
    MBarrierExpectTxOp = "mbarrier.expect_tx";
    /// Reports that `txcount` of the expected bytes have been transferred.
    MBarrierCompleteTxOp = "mbarrier.complete_tx";
}

family! {
    /// ```mlir
    /// %state = nvvm.{name} %barrier : !llvm.ptr<3> -> i64
    /// ```
    #[op(
        format = "$addr (, $count^)? attr-dict : type($addr) (-> type($res)^)?",
        verify = verify_arrival
    )]
    pub struct Arrival {
        addr: Operand<ArrivalPointer>,
        count: Option<Operand<I32>>,
        #[default(MemScopeKind::Cta)]
        scope: BarrierScope,
        #[default(false)]
        relaxed: bool,
        res: Option<Res<I64>>,
    }

    /// Arrives at an mbarrier, and can give its state.
    MBarrierArriveOp = "mbarrier.arrive";
    /// Arrives at an mbarrier, and withdraws from its later phases.
    MBarrierArriveDropOp = "mbarrier.arrive_drop";
}

fn verify_arrival(op: Operation<'_>) -> Result<()> {
    let is_remote = op.all_operands().types().first().is_some_and(Type::is::<ClusterPointer>);
    ensure!(
        !is_remote || op.all_results().is_empty(),
        "cannot give the state of an mbarrier in the cluster's shared memory"
    );
    Ok(())
}

/// Arrives at an mbarrier whose phase this arrival is known not to complete.
///
/// ```mlir
/// %state = nvvm.mbarrier.arrive.nocomplete %barrier, %count : !llvm.ptr<3>, i32 -> i64
/// ```
#[op(name = "mbarrier.arrive.nocomplete", format = "$addr , $count attr-dict : type(operands) -> type($res)")]
pub struct MBarrierArriveNocompleteOp {
    addr: Operand<GenericOrShared>,
    count: Operand<I32>,
    res: Res<I64>,
}

/// As [`MBarrierArriveNocompleteOp`], and withdraws from later phases.
///
/// ```mlir
/// %state = nvvm.mbarrier.arrive_drop.nocomplete %barrier, %count : !llvm.ptr<3>, i32 -> i64
/// ```
#[op(
    name = "mbarrier.arrive_drop.nocomplete",
    format = "$addr , $count attr-dict : type(operands) -> type($res)"
)]
pub struct MBarrierArriveDropNocompleteOp {
    addr: Operand<GenericOrShared>,
    count: Operand<I32>,
    res: Res<I64>,
}

/// Makes the current phase wait for `txcount` more bytes, then arrives.
///
/// ```mlir
/// %state = nvvm.mbarrier.arrive.expect_tx %barrier, %bytes : !llvm.ptr<3>, i32 -> i64
/// ```
#[op(
    name = "mbarrier.arrive.expect_tx",
    format = "$addr , $txcount (, `predicate` = $predicate^)? attr-dict : type(operands) (-> type($res)^)?",
    verify
)]
pub struct MBarrierArriveExpectTxOp {
    addr: Operand<ArrivalPointer>,
    txcount: Operand<I32>,
    #[default(MemScopeKind::Cta)]
    scope: BarrierScope,
    #[default(false)]
    relaxed: bool,
    predicate: Option<Operand<I1>>,
    res: Option<Res<I64>>,
}

impl MBarrierArriveExpectTxOp<'_> {
    fn verify(self) -> Result<()> {
        if self.predicate().is_some() {
            let scope = self.scope();
            ensure!(scope == MemScopeKind::Cta, "expected the scope `cta` with a predicate, found `{scope}`");
            ensure!(
                !self.addr().ty().is::<ClusterPointer>(),
                "has a predicate, so its mbarrier cannot be in the cluster's shared memory"
            );
            ensure!(self.res().is_none(), "has a predicate, so it cannot have a result");
            ensure!(!self.relaxed(), "has a predicate, so it cannot be `relaxed`");
        }
        verify_arrival(*self)
    }
}

/// As [`MBarrierArriveExpectTxOp`], and withdraws from later phases.
///
/// ```mlir
/// %state = nvvm.mbarrier.arrive_drop.expect_tx %barrier, %bytes : !llvm.ptr<3>, i32 -> i64
/// ```
#[op(
    name = "mbarrier.arrive_drop.expect_tx",
    format = "$addr , $txcount attr-dict : type(operands) (-> type($res)^)?",
    verify = verify_arrival
)]
pub struct MBarrierArriveDropExpectTxOp {
    addr: Operand<ArrivalPointer>,
    txcount: Operand<I32>,
    #[default(MemScopeKind::Cta)]
    scope: BarrierScope,
    #[default(false)]
    relaxed: bool,
    res: Option<Res<I64>>,
}

/// Tells whether a phase is complete, without waiting.
///
/// ```mlir
/// %done = nvvm.mbarrier.test.wait %barrier, %state : !llvm.ptr<3>, i64 -> i1
/// ```
#[op(
    name = "mbarrier.test.wait",
    format = "$addr , $state_or_phase attr-dict : type(operands) -> type($res)"
)]
pub struct MBarrierTestWaitOp {
    addr: Operand<GenericOrShared>,
    state_or_phase: Operand<AnyOf<(I64, I32)>>,
    #[default(MemScopeKind::Cta)]
    scope: BarrierScope,
    #[default(false)]
    relaxed: bool,
    res: Res<I1>,
}

/// Waits a limited time for a phase, and tells whether it is complete.
///
/// ```mlir
/// %done = nvvm.mbarrier.try_wait %barrier, %state : !llvm.ptr<3>, i64 -> i1
/// ```
#[op(
    name = "mbarrier.try_wait",
    format = "$addr , $state_or_phase (, $ticks^)? attr-dict : type(operands) -> type($res)"
)]
pub struct MBarrierTryWaitOp {
    addr: Operand<GenericOrShared>,
    state_or_phase: Operand<AnyOf<(I64, I32)>>,
    ticks: Option<Operand<I32>>,
    #[default(MemScopeKind::Cta)]
    scope: BarrierScope,
    #[default(false)]
    relaxed: bool,
    res: Res<I1>,
}

/// Waits until the phase of the given parity is complete.
///
/// ```mlir
/// nvvm.mbarrier.try_wait.parity %barrier, %phase, %ticks : !llvm.ptr<3>, i32, i32
/// ```
#[op(name = "mbarrier.try_wait.parity", format = "$addr , $phase , $ticks attr-dict : type(operands)")]
pub struct MBarrierTryWaitParityOp {
    addr: Operand<GenericOrShared>,
    phase: Operand<I32>,
    ticks: Operand<I32>,
}
