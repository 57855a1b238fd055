//! Ids, lanes, barriers, memory and arithmetic.

use dialects::rocdl::*;

use crate::llvm_ir::dispatch::listed_intrinsics;

listed_intrinsics! {
    pub(super) const OPS;
    BallotOp = "llvm.amdgcn.ballot", CosOp = "llvm.amdgcn.cos",
        DsLoadTr4B64Op = "llvm.amdgcn.ds.load.tr4.b64", DsLoadTr6B96Op = "llvm.amdgcn.ds.load.tr6.b96",
        DsLoadTr8B64Op = "llvm.amdgcn.ds.load.tr8.b64", DsLoadTr16B128Op = "llvm.amdgcn.ds.load.tr16.b128",
        DsReadTr4B64Op = "llvm.amdgcn.ds.read.tr4.b64", DsReadTr6B96Op = "llvm.amdgcn.ds.read.tr6.b96",
        DsReadTr8B64Op = "llvm.amdgcn.ds.read.tr8.b64", DsReadTr16B64Op = "llvm.amdgcn.ds.read.tr16.b64",
        Exp2Op = "llvm.amdgcn.exp2", FMed3Op = "llvm.amdgcn.fmed3",
        GlobalLoadTr4B64Op = "llvm.amdgcn.global.load.tr4.b64",
        GlobalLoadTr6B96Op = "llvm.amdgcn.global.load.tr6.b96",
        GlobalLoadTrB64Op = "llvm.amdgcn.global.load.tr.b64",
        GlobalLoadTrB128Op = "llvm.amdgcn.global.load.tr.b128", LogOp = "llvm.amdgcn.log",
        RawBufferLoadOp = "llvm.amdgcn.raw.buffer.load",
        RawPtrBufferAtomicCmpSwapOp = "llvm.amdgcn.raw.ptr.buffer.atomic.cmpswap",
        RawPtrBufferLoadOp = "llvm.amdgcn.raw.ptr.buffer.load", RcpOp = "llvm.amdgcn.rcp",
        SinOp = "llvm.amdgcn.sin", SqrtOp = "llvm.amdgcn.sqrt", TanhOp = "llvm.amdgcn.tanh" => overloads(res);
    // `llvm.amdgcn.exp` exports, and is no exponential.
    ExpOp = "llvm.exp" => overloads(res);
    ClusterIdXOp = "llvm.amdgcn.cluster.id.x", ClusterIdYOp = "llvm.amdgcn.cluster.id.y",
        ClusterIdZOp = "llvm.amdgcn.cluster.id.z",
        DsAtomicAsyncBarrierArriveOp = "llvm.amdgcn.ds.atomic.async.barrier.arrive.b64",
        DsAtomicBarrierArriveRtnOp = "llvm.amdgcn.ds.atomic.barrier.arrive.rtn.b64",
        DsBpermuteOp = "llvm.amdgcn.ds.bpermute", DsSwizzleOp = "llvm.amdgcn.ds.swizzle",
        MbcntHiOp = "llvm.amdgcn.mbcnt.hi", MbcntLoOp = "llvm.amdgcn.mbcnt.lo",
        RawPtrBufferLoadLdsOp = "llvm.amdgcn.raw.ptr.buffer.load.lds", SBarrierOp = "llvm.amdgcn.s.barrier",
        BarrierJoinOp = "llvm.amdgcn.s.barrier.join",
        GetNamedBarrierStateOp = "llvm.amdgcn.s.get.named.barrier.state",
        WakeupBarrierOp = "llvm.amdgcn.s.wakeup.barrier", WavefrontSizeOp = "llvm.amdgcn.wavefrontsize",
        BlockIdXOp = "llvm.amdgcn.workgroup.id.x", BlockIdYOp = "llvm.amdgcn.workgroup.id.y",
        BlockIdZOp = "llvm.amdgcn.workgroup.id.z", ThreadIdXOp = "llvm.amdgcn.workitem.id.x",
        ThreadIdYOp = "llvm.amdgcn.workitem.id.y", ThreadIdZOp = "llvm.amdgcn.workitem.id.z";
    ClusterLoadAsyncToLdsB8Op = "llvm.amdgcn.cluster.load.async.to.lds.b8",
        ClusterLoadAsyncToLdsB32Op = "llvm.amdgcn.cluster.load.async.to.lds.b32",
        ClusterLoadAsyncToLdsB64Op = "llvm.amdgcn.cluster.load.async.to.lds.b64",
        ClusterLoadAsyncToLdsB128Op = "llvm.amdgcn.cluster.load.async.to.lds.b128"
        => arguments(global_ptr, lds_ptr, offset, cpol, mask);
    FlatPrefetchOp = "llvm.amdgcn.flat.prefetch", GlobalPrefetchOp = "llvm.amdgcn.global.prefetch"
        => arguments(ptr, scope);
    GlobalLoadAsyncToLdsB8Op = "llvm.amdgcn.global.load.async.to.lds.b8",
        GlobalLoadAsyncToLdsB32Op = "llvm.amdgcn.global.load.async.to.lds.b32",
        GlobalLoadAsyncToLdsB64Op = "llvm.amdgcn.global.load.async.to.lds.b64",
        GlobalLoadAsyncToLdsB128Op = "llvm.amdgcn.global.load.async.to.lds.b128"
        => arguments(global_ptr, lds_ptr, offset, aux);
    GlobalLoadLdsOp = "llvm.amdgcn.global.load.lds" => arguments(global_ptr, lds_ptr, size, offset, aux);
    IglpOptOp = "llvm.amdgcn.iglp.opt" => arguments(variant);
    LoadToLdsOp = "llvm.amdgcn.load.to.lds" => overloads(global_ptr)
        arguments(global_ptr, lds_ptr, size, offset, aux);
    MakeBufferRsrcOp = "llvm.amdgcn.make.buffer.rsrc" => overloads(res, base);
    Permlane16SwapOp = "llvm.amdgcn.permlane16.swap", Permlane32SwapOp = "llvm.amdgcn.permlane32.swap"
        => arguments(old, src, fi, bound_control);
    PermlaneX16Op = "llvm.amdgcn.permlanex16" => overloads(old)
        arguments(old, src0, src1, src2, fi, bound_control);
    RawBufferAtomicCmpSwapOp = "llvm.amdgcn.raw.buffer.atomic.cmpswap" => overloads(src);
    RawBufferStoreOp = "llvm.amdgcn.raw.buffer.store",
        RawPtrBufferStoreOp = "llvm.amdgcn.raw.ptr.buffer.store" => overloads(vdata);
    ReadfirstlaneOp = "llvm.amdgcn.readfirstlane" => overloads(src);
    ReadlaneOp = "llvm.amdgcn.readlane" => overloads(src0);
    BarrierInitOp = "llvm.amdgcn.s.barrier.init", BarrierSignalVarOp = "llvm.amdgcn.s.barrier.signal.var"
        => arguments(ptr, member_cnt);
    BarrierLeaveOp = "llvm.amdgcn.s.barrier.leave", BarrierSignalOp = "llvm.amdgcn.s.barrier.signal",
        BarrierSignalIsfirstOp = "llvm.amdgcn.s.barrier.signal.isfirst",
        BarrierWaitOp = "llvm.amdgcn.s.barrier.wait", GetBarrierStateOp = "llvm.amdgcn.s.get.barrier.state"
        => arguments(id);
    SNopOp = "llvm.amdgcn.s.nop", SSleepOp = "llvm.amdgcn.s.sleep",
        WaitAsynccntOp = "llvm.amdgcn.s.wait.asynccnt", WaitDscntOp = "llvm.amdgcn.s.wait.dscnt",
        WaitExpcntOp = "llvm.amdgcn.s.wait.expcnt", WaitLoadcntOp = "llvm.amdgcn.s.wait.loadcnt",
        WaitStorecntOp = "llvm.amdgcn.s.wait.storecnt", WaitTensorcntOp = "llvm.amdgcn.s.wait.tensorcnt"
        => arguments(count);
    SetPrioOp = "llvm.amdgcn.s.setprio" => arguments(priority);
    SWaitcntOp = "llvm.amdgcn.s.waitcnt" => arguments(bitfield);
    SchedBarrierOp = "llvm.amdgcn.sched.barrier" => arguments(mask);
    SchedGroupBarrierOp = "llvm.amdgcn.sched.group.barrier" => arguments(mask, size, group_id);
    TensorLoadToLdsOp = "llvm.amdgcn.tensor.load.to.lds",
        TensorStoreFromLdsOp = "llvm.amdgcn.tensor.store.from.lds"
        => arguments(dgroup0, dgroup1, dgroup2, dgroup3, cache_policy);
    TensorLoadToLdsD2Op = "llvm.amdgcn.tensor.load.to.lds.d2",
        TensorStoreFromLdsD2Op = "llvm.amdgcn.tensor.store.from.lds.d2"
        => arguments(dgroup0, dgroup1, cache_policy);
    UpdateDppOp = "llvm.amdgcn.update.dpp" => overloads(old)
        arguments(old, src, dpp_ctrl, row_mask, bank_mask, bound_ctrl);
}
