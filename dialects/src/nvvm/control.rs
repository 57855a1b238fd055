//! Control over a thread's execution and over the launch of grids, and inline PTX.

use dialect_runtime::prelude::*;

use super::constraints::SharedPointer;
use super::target::{RequiresSm, requires_sm};
use super::{ClusterLaunchControlQueryType, GridDepActionKind, SetMaxRegisterAction};

/// Runs PTX text on operands that it reads (`ro`) or also writes (`rw`).
///
/// ```mlir
/// %sum = nvvm.inline_ptx "add.s32 {$w0}, {$r0}, {$r1};" ro(%a, %b : i32, i32) -> i32
/// ```
#[op(
    format = [
        "$ptx_code (`ro` `(` $read_only_args^ : type($read_only_args) `)`)?",
        "(`rw` `(` $read_write_args^ : type($read_write_args) `)`)? (, `predicate` = $predicate^)?",
        "attr-dict (-> type($write_only_args)^)?",
    ]
)]
pub struct InlinePtxOp {
    read_only_args: Vec<Operand>,
    read_write_args: Vec<Operand>,
    #[name = "ptxCode"]
    ptx_code: String,
    predicate: Option<Operand<I1>>,
    write_only_args: Vec<Res<AnyType>>,
}

/// Ends the thread.
///
/// ```mlir
/// nvvm.exit
/// ```
#[op(format = "attr-dict")]
pub struct ExitOp;

/// Stops for a debugger.
///
/// ```mlir
/// nvvm.breakpoint
/// ```
#[op(format = "attr-dict")]
pub struct BreakpointOp;

/// Suspends the thread for about `duration` nanoseconds.
///
/// ```mlir
/// nvvm.nanosleep %duration
/// ```
#[op(format = "attr-dict $duration")]
pub struct NanosleepOp {
    duration: Operand<I32>,
}

/// Signals one performance monitor event, or each of a mask.
///
/// ```mlir
/// nvvm.pmevent id = 4
/// ```
#[op(name = "pmevent", format = "attr-dict (`id` = $event_id^)? (`mask` = $masked_event_id^)?", verify)]
pub struct PMEventOp {
    #[name = "maskedEventId"]
    masked_event_id: Option<i16>,
    #[name = "eventId"]
    event_id: Option<AllOf<(i32, AtLeast<0>, AtMost<15>)>>,
}

impl PMEventOp<'_> {
    fn verify(self) -> Result<()> {
        match (self.event_id(), self.masked_event_id()) {
            (None, None) => bail!("expected an `id` or a `mask`, found neither"),
            (Some(_), Some(_)) => bail!("expected an `id` or a `mask`, found both"),
            _ => Ok(()),
        }
    }
}

/// Changes the number of registers that each thread of the warp owns.
///
/// ```mlir
/// nvvm.setmaxregister increase 128
/// ```
#[op(name = "setmaxregister", format = "$action $reg_count attr-dict", verify)]
pub struct SetMaxRegisterOp {
    #[name = "regCount"]
    reg_count: AllOf<(i32, AtLeast<24>, AtMost<256>)>,
    action: SetMaxRegisterAction,
}

impl SetMaxRegisterOp<'_> {
    fn verify(self) -> Result<()> {
        ensure!(self.reg_count() % 8 == 0, "expected a multiple of 8 registers, found {}", self.reg_count());
        Ok(())
    }
}

/// Waits for the grids that this one depends on, or lets those that depend on it start.
///
/// ```mlir
/// nvvm.griddepcontrol wait
/// ```
#[op(format = "$kind attr-dict")]
pub struct GriddepcontrolOp {
    kind: GridDepActionKind,
}

/// Asks to cancel a cluster that has not started, and has the answer written to shared memory.
///
/// ```mlir
/// nvvm.clusterlaunchcontrol.try.cancel %answer, %barrier
/// ```
#[op(
    name = "clusterlaunchcontrol.try.cancel",
    format = "(`multicast` $multicast^ ,)? $smem_address , $mbarrier attr-dict",
    interfaces(RequiresSm)
)]
pub struct ClusterLaunchControlTryCancelOp {
    multicast: Flag,
    smem_address: Operand<SharedPointer>,
    mbarrier: Operand<SharedPointer>,
}

/// Reads one fact from the answer to a [`ClusterLaunchControlTryCancelOp`].
///
/// ```mlir
/// %cancelled = nvvm.clusterlaunchcontrol.query.cancel query = is_canceled, %answer : i1
/// ```
#[op(
    name = "clusterlaunchcontrol.query.cancel",
    format = "`query` = $query_type , $try_cancel_response attr-dict : type($res)",
    interfaces(RequiresSm),
    verify
)]
pub struct ClusterLaunchControlQueryCancelOp {
    query_type: ClusterLaunchControlQueryType,
    try_cancel_response: Operand<I128>,
    res: Res<AnyOf<(I1, I32)>>,
}

impl ClusterLaunchControlQueryCancelOp<'_> {
    fn verify(self) -> Result<()> {
        let (query, ty) = (self.query_type(), self.res().ty());
        match query {
            ClusterLaunchControlQueryType::IsCanceled => {
                ensure!(ty.is::<I1>(), "expected `i1` from `{query}`, found `{ty}`")
            }
            _ => ensure!(ty.is::<I32>(), "expected `i32` from `{query}`, found `{ty}`"),
        }
        Ok(())
    }
}

requires_sm! {
    AtLeast(100) => ClusterLaunchControlTryCancelOp, ClusterLaunchControlQueryCancelOp;
}
