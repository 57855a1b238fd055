//! The ops that are always the same intrinsic.

use dialects::nvvm::*;

use crate::llvm_ir::dispatch::listed_intrinsics;

listed_intrinsics! {
    pub(super) const OPS;
    BreakpointOp = "llvm.debugtrap", ExitOp = "llvm.nvvm.exit", NanosleepOp = "llvm.nvvm.nanosleep";
    Barrier0Op = "llvm.nvvm.barrier.cta.sync.aligned.all" => arguments(0_i32);
    SyncWarpOp = "llvm.nvvm.bar.warp.sync", FenceScClusterOp = "llvm.nvvm.fence.sc.cluster",
        FenceMbarrierInitOp = "llvm.nvvm.fence.mbarrier_init.release.cluster";
    FenceProxyAcquireOp = "llvm.nvvm.fence.proxy.tensormap_generic.acquire.{}",
        FenceProxyReleaseOp = "llvm.nvvm.fence.proxy.tensormap_generic.release.{}" => named_by(scope);
    VoteSyncOp = "llvm.nvvm.vote.{}.sync", Tcgen05FenceOp = "llvm.nvvm.tcgen05.fence.{}.thread.sync"
        => named_by(kind);
    CpAsyncCommitGroupOp = "llvm.nvvm.cp.async.commit.group",
        CpAsyncBulkCommitGroupOp = "llvm.nvvm.cp.async.bulk.commit.group";
    CpAsyncWaitGroupOp = "llvm.nvvm.cp.async.wait.group" => arguments(n);
    CpAsyncBulkSharedCTAToSharedClusterOp = "llvm.nvvm.cp.async.bulk.shared.cta.to.cluster"
        => arguments(dst_mem, mbar, src_mem, size);
    WgmmaFenceAlignedOp = "llvm.nvvm.wgmma.fence.sync.aligned",
        WgmmaGroupSyncAlignedOp = "llvm.nvvm.wgmma.commit_group.sync.aligned";
    WgmmaWaitGroupSyncOp = "llvm.nvvm.wgmma.wait_group.sync.aligned" => arguments(group);
    RcpApproxFtzF32Op = "llvm.nvvm.rcp.approx.ftz.f";
    AggrSmemSizeOp = "llvm.nvvm.read.ptx.sreg.aggr_smem_size", ClockOp = "llvm.nvvm.read.ptx.sreg.clock",
        Clock64Op = "llvm.nvvm.read.ptx.sreg.clock64",
        BlockInClusterIdXOp = "llvm.nvvm.read.ptx.sreg.cluster.ctaid.x",
        BlockInClusterIdYOp = "llvm.nvvm.read.ptx.sreg.cluster.ctaid.y",
        BlockInClusterIdZOp = "llvm.nvvm.read.ptx.sreg.cluster.ctaid.z",
        ClusterIdOp = "llvm.nvvm.read.ptx.sreg.cluster.ctarank",
        ClusterDimBlocksXOp = "llvm.nvvm.read.ptx.sreg.cluster.nctaid.x",
        ClusterDimBlocksYOp = "llvm.nvvm.read.ptx.sreg.cluster.nctaid.y",
        ClusterDimBlocksZOp = "llvm.nvvm.read.ptx.sreg.cluster.nctaid.z",
        ClusterDimOp = "llvm.nvvm.read.ptx.sreg.cluster.nctarank",
        ClusterIdXOp = "llvm.nvvm.read.ptx.sreg.clusterid.x",
        ClusterIdYOp = "llvm.nvvm.read.ptx.sreg.clusterid.y",
        ClusterIdZOp = "llvm.nvvm.read.ptx.sreg.clusterid.z", BlockIdXOp = "llvm.nvvm.read.ptx.sreg.ctaid.x",
        BlockIdYOp = "llvm.nvvm.read.ptx.sreg.ctaid.y", BlockIdZOp = "llvm.nvvm.read.ptx.sreg.ctaid.z",
        DynamicSmemSizeOp = "llvm.nvvm.read.ptx.sreg.dynamic_smem_size",
        EnvReg0Op = "llvm.nvvm.read.ptx.sreg.envreg0", EnvReg1Op = "llvm.nvvm.read.ptx.sreg.envreg1",
        EnvReg2Op = "llvm.nvvm.read.ptx.sreg.envreg2", EnvReg3Op = "llvm.nvvm.read.ptx.sreg.envreg3",
        EnvReg4Op = "llvm.nvvm.read.ptx.sreg.envreg4", EnvReg5Op = "llvm.nvvm.read.ptx.sreg.envreg5",
        EnvReg6Op = "llvm.nvvm.read.ptx.sreg.envreg6", EnvReg7Op = "llvm.nvvm.read.ptx.sreg.envreg7",
        EnvReg8Op = "llvm.nvvm.read.ptx.sreg.envreg8", EnvReg9Op = "llvm.nvvm.read.ptx.sreg.envreg9",
        EnvReg10Op = "llvm.nvvm.read.ptx.sreg.envreg10", EnvReg11Op = "llvm.nvvm.read.ptx.sreg.envreg11",
        EnvReg12Op = "llvm.nvvm.read.ptx.sreg.envreg12", EnvReg13Op = "llvm.nvvm.read.ptx.sreg.envreg13",
        EnvReg14Op = "llvm.nvvm.read.ptx.sreg.envreg14", EnvReg15Op = "llvm.nvvm.read.ptx.sreg.envreg15",
        EnvReg16Op = "llvm.nvvm.read.ptx.sreg.envreg16", EnvReg17Op = "llvm.nvvm.read.ptx.sreg.envreg17",
        EnvReg18Op = "llvm.nvvm.read.ptx.sreg.envreg18", EnvReg19Op = "llvm.nvvm.read.ptx.sreg.envreg19",
        EnvReg20Op = "llvm.nvvm.read.ptx.sreg.envreg20", EnvReg21Op = "llvm.nvvm.read.ptx.sreg.envreg21",
        EnvReg22Op = "llvm.nvvm.read.ptx.sreg.envreg22", EnvReg23Op = "llvm.nvvm.read.ptx.sreg.envreg23",
        EnvReg24Op = "llvm.nvvm.read.ptx.sreg.envreg24", EnvReg25Op = "llvm.nvvm.read.ptx.sreg.envreg25",
        EnvReg26Op = "llvm.nvvm.read.ptx.sreg.envreg26", EnvReg27Op = "llvm.nvvm.read.ptx.sreg.envreg27",
        EnvReg28Op = "llvm.nvvm.read.ptx.sreg.envreg28", EnvReg29Op = "llvm.nvvm.read.ptx.sreg.envreg29",
        EnvReg30Op = "llvm.nvvm.read.ptx.sreg.envreg30", EnvReg31Op = "llvm.nvvm.read.ptx.sreg.envreg31",
        GlobalTimerOp = "llvm.nvvm.read.ptx.sreg.globaltimer",
        GlobalTimerLoOp = "llvm.nvvm.read.ptx.sreg.globaltimer.lo",
        GridIdOp = "llvm.nvvm.read.ptx.sreg.gridid", LaneIdOp = "llvm.nvvm.read.ptx.sreg.laneid",
        LaneMaskEqOp = "llvm.nvvm.read.ptx.sreg.lanemask.eq",
        LaneMaskGeOp = "llvm.nvvm.read.ptx.sreg.lanemask.ge",
        LaneMaskGtOp = "llvm.nvvm.read.ptx.sreg.lanemask.gt",
        LaneMaskLeOp = "llvm.nvvm.read.ptx.sreg.lanemask.le",
        LaneMaskLtOp = "llvm.nvvm.read.ptx.sreg.lanemask.lt",
        ClusterDimXOp = "llvm.nvvm.read.ptx.sreg.nclusterid.x",
        ClusterDimYOp = "llvm.nvvm.read.ptx.sreg.nclusterid.y",
        ClusterDimZOp = "llvm.nvvm.read.ptx.sreg.nclusterid.z",
        GridDimXOp = "llvm.nvvm.read.ptx.sreg.nctaid.x", GridDimYOp = "llvm.nvvm.read.ptx.sreg.nctaid.y",
        GridDimZOp = "llvm.nvvm.read.ptx.sreg.nctaid.z", SmDimOp = "llvm.nvvm.read.ptx.sreg.nsmid",
        BlockDimXOp = "llvm.nvvm.read.ptx.sreg.ntid.x", BlockDimYOp = "llvm.nvvm.read.ptx.sreg.ntid.y",
        BlockDimZOp = "llvm.nvvm.read.ptx.sreg.ntid.z", WarpDimOp = "llvm.nvvm.read.ptx.sreg.nwarpid",
        SmIdOp = "llvm.nvvm.read.ptx.sreg.smid", ThreadIdXOp = "llvm.nvvm.read.ptx.sreg.tid.x",
        ThreadIdYOp = "llvm.nvvm.read.ptx.sreg.tid.y", ThreadIdZOp = "llvm.nvvm.read.ptx.sreg.tid.z",
        TotalSmemSizeOp = "llvm.nvvm.read.ptx.sreg.total_smem_size",
        WarpIdOp = "llvm.nvvm.read.ptx.sreg.warpid", WarpSizeOp = "llvm.nvvm.read.ptx.sreg.warpsize";
}
