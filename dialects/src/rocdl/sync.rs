//! Barriers, waits, and hints to the scheduler.

use dialect_runtime::families::family;
use dialect_runtime::prelude::*;

use super::LdsPointer;

family! {
    /// ```mlir
    /// rocdl.{name}
    /// ```
    #[op(format = "attr-dict")]
    pub struct WorkgroupBarrier {}

    /// Waits for the whole workgroup, and makes what it wrote before visible after.
    BarrierOp;
    /// Waits for the whole workgroup, without ordering memory.
    SBarrierOp = "s.barrier";
}

family! {
    /// ```mlir
    /// rocdl.{name} id = 1
    /// ```
    #[op(format = "`id` = $id attr-dict")]
    pub struct NumberedBarrier<T> {
        id: T,
    }

    /// Tells a barrier that this wave has arrived.
    BarrierSignalOp<i32> = "s.barrier.signal";
    /// Waits until all members of a barrier have arrived.
    BarrierWaitOp<i16> = "s.barrier.wait";
    /// Ends this wave's membership of a barrier.
    BarrierLeaveOp<i16> = "s.barrier.leave";
}

family! {
    /// ```mlir
    /// %r = rocdl.{name} id = 1 -> {EXAMPLE}
    /// ```
    #[op(format = "`id` = $id attr-dict -> type($res)")]
    pub struct BarrierQuery<T, EXAMPLE> {
        id: i32,
        res: Res<T>,
    }

    /// Tells a barrier that this wave has arrived, and gives whether it was the first.
    BarrierSignalIsfirstOp<I1, "i1"> = "s.barrier.signal.isfirst";
    /// Gives the status word of a barrier.
    GetBarrierStateOp<I32, "i32"> = "s.get.barrier.state";
}

family! {
    /// ```mlir
    /// rocdl.{name} %barrier member_cnt = 4 : !llvm.ptr<3>
    /// ```
    #[op(rename_all = "camelCase", format = "$ptr `member_cnt` = $member_cnt attr-dict : qualified(type($ptr))")]
    pub struct CountedBarrier {
        ptr: Operand<LdsPointer>,
        member_cnt: i32,
    }

    /// Sets up a named barrier for so many waves.
    BarrierInitOp = "s.barrier.init";
    /// Tells a named barrier of so many waves that this one has arrived.
    BarrierSignalVarOp = "s.barrier.signal.var";
}

family! {
    /// ```mlir
    /// rocdl.{name} %barrier : !llvm.ptr<3>
    /// ```
    #[op(format = "$ptr attr-dict : qualified(type($ptr))")]
    pub struct NamedBarrier {
        ptr: Operand<LdsPointer>,
    }

    /// Makes this wave a member of a named barrier.
    BarrierJoinOp = "s.barrier.join";
    /// Wakes the sleeping members of a named barrier.
    WakeupBarrierOp = "s.wakeup.barrier";
}

/// Gives the status word of a named barrier.
///
/// ```mlir
/// %state = rocdl.s.get.named.barrier.state %barrier : !llvm.ptr<3> -> i32
/// ```
#[op(name = "s.get.named.barrier.state", format = "$ptr attr-dict : qualified(type($ptr)) -> type($res)")]
pub struct GetNamedBarrierStateOp {
    ptr: Operand<LdsPointer>,
    res: Res<I32>,
}

family! {
    /// ```mlir
    /// rocdl.{name} 1
    /// ```
    #[op(format = FORMAT)]
    pub struct Immediate<FIELD = count, T = i16, FORMAT = "$count attr-dict"> {
        FIELD: T,
    }

    /// Waits until at most `count` accesses to the LDS are under way.
    WaitDscntOp = "s.wait.dscnt";
    /// Waits until at most `count` loads are under way.
    WaitLoadcntOp = "s.wait.loadcnt";
    /// Waits until at most `count` stores are under way.
    WaitStorecntOp = "s.wait.storecnt";
    /// Waits until at most `count` exports are under way.
    WaitExpcntOp = "s.wait.expcnt";
    /// Waits until at most `count` asynchronous copies are under way.
    WaitAsynccntOp = "s.wait.asynccnt";
    /// Waits until at most `count` copies of tensors are under way.
    WaitTensorcntOp = "s.wait.tensorcnt";
    /// Waits for several counters, whose limits are packed in `bitfield`.
    SWaitcntOp<bitfield, i32, "attr-dict $bitfield"> = "s.waitcnt";
    /// Puts the wave to sleep for about 64 cycles times `count`.
    SSleepOp<count, i32, "attr-dict $count"> = "s.sleep";
    /// Does nothing, `count + 1` times.
    SNopOp<count, i16, "attr-dict $count"> = "s.nop";
    /// Sets the priority of the wave.
    SetPrioOp<priority, i16, "$priority attr-dict"> = "s.setprio";
    /// Lets the compiler move across this point only the kinds of instruction in `mask`.
    SchedBarrierOp<mask, i32, "$mask attr-dict"> = "sched.barrier";
    /// Chooses one of the compiler's ways to interleave instructions.
    IglpOptOp<variant, i32, "$variant attr-dict"> = "iglp.opt";
}

/// Asks the compiler to put `size` instructions of the kinds in `mask` here, in order with the rest of a group.
///
/// ```mlir
/// rocdl.sched.group.barrier 8, 2, 0
/// ```
#[op(name = "sched.group.barrier", rename_all = "camelCase", format = "$mask , $size , $group_id attr-dict")]
pub struct SchedGroupBarrierOp {
    mask: i32,
    size: i32,
    group_id: i32,
}
