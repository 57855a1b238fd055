//! Reads of PTX's special registers.

use dialect_runtime::families::family;
use dialect_runtime::prelude::*;

use super::constraints::ValidRange;
use super::target::{RequiresSm, requires_sm};
use crate::llvm::LlvmType;

family! {
    /// ```mlir
    /// %n = nvvm.{name} range <i32, 0, 1024> : i32
    /// ```
    #[op(format = "(`range` $range^)? attr-dict : type($res)", traits(Pure))]
    pub struct RangedRegister {
        range: Option<ValidRange>,
        res: Res<LlvmType>,
    }

    /// The thread's index in its warp.
    LaneIdOp = "read.ptx.sreg.laneid";
    /// The number of threads in a warp.
    WarpSizeOp = "read.ptx.sreg.warpsize";
    /// The warp's index on its multiprocessor.
    WarpIdOp = "read.ptx.sreg.warpid";
    /// The number of warp indices.
    WarpDimOp = "read.ptx.sreg.nwarpid";
    /// The index of the multiprocessor that runs the thread.
    SmIdOp = "read.ptx.sreg.smid";
    /// The number of multiprocessor indices.
    SmDimOp = "read.ptx.sreg.nsmid";
    /// The number that identifies this launch.
    GridIdOp = "read.ptx.sreg.gridid";
    /// The thread's index in its CTA, along x.
    ThreadIdXOp = "read.ptx.sreg.tid.x";
    /// The thread's index in its CTA, along y.
    ThreadIdYOp = "read.ptx.sreg.tid.y";
    /// The thread's index in its CTA, along z.
    ThreadIdZOp = "read.ptx.sreg.tid.z";
    /// The number of threads in a CTA, along x.
    BlockDimXOp = "read.ptx.sreg.ntid.x";
    /// The number of threads in a CTA, along y.
    BlockDimYOp = "read.ptx.sreg.ntid.y";
    /// The number of threads in a CTA, along z.
    BlockDimZOp = "read.ptx.sreg.ntid.z";
    /// The CTA's index in the grid, along x.
    BlockIdXOp = "read.ptx.sreg.ctaid.x";
    /// The CTA's index in the grid, along y.
    BlockIdYOp = "read.ptx.sreg.ctaid.y";
    /// The CTA's index in the grid, along z.
    BlockIdZOp = "read.ptx.sreg.ctaid.z";
    /// The number of CTAs in the grid, along x.
    GridDimXOp = "read.ptx.sreg.nctaid.x";
    /// The number of CTAs in the grid, along y.
    GridDimYOp = "read.ptx.sreg.nctaid.y";
    /// The number of CTAs in the grid, along z.
    GridDimZOp = "read.ptx.sreg.nctaid.z";
    /// The cluster's index in the grid, along x.
    ClusterIdXOp = "read.ptx.sreg.clusterid.x", interfaces(RequiresSm);
    /// The cluster's index in the grid, along y.
    ClusterIdYOp = "read.ptx.sreg.clusterid.y";
    /// The cluster's index in the grid, along z.
    ClusterIdZOp = "read.ptx.sreg.clusterid.z";
    /// The number of clusters in the grid, along x.
    ClusterDimXOp = "read.ptx.sreg.nclusterid.x";
    /// The number of clusters in the grid, along y.
    ClusterDimYOp = "read.ptx.sreg.nclusterid.y";
    /// The number of clusters in the grid, along z.
    ClusterDimZOp = "read.ptx.sreg.nclusterid.z";
    /// The CTA's index in its cluster, along x.
    BlockInClusterIdXOp = "read.ptx.sreg.cluster.ctaid.x", interfaces(RequiresSm);
    /// The CTA's index in its cluster, along y.
    BlockInClusterIdYOp = "read.ptx.sreg.cluster.ctaid.y", interfaces(RequiresSm);
    /// The CTA's index in its cluster, along z.
    BlockInClusterIdZOp = "read.ptx.sreg.cluster.ctaid.z", interfaces(RequiresSm);
    /// The number of CTAs in a cluster, along x.
    ClusterDimBlocksXOp = "read.ptx.sreg.cluster.nctaid.x", interfaces(RequiresSm);
    /// The number of CTAs in a cluster, along y.
    ClusterDimBlocksYOp = "read.ptx.sreg.cluster.nctaid.y", interfaces(RequiresSm);
    /// The number of CTAs in a cluster, along z.
    ClusterDimBlocksZOp = "read.ptx.sreg.cluster.nctaid.z";
    /// The CTA's index in its cluster, counted over all dimensions.
    ClusterIdOp = "read.ptx.sreg.cluster.ctarank", interfaces(RequiresSm);
    /// The number of CTAs in a cluster.
    ClusterDimOp = "read.ptx.sreg.cluster.nctarank";
}

family! {
    /// ```mlir
    /// %n = nvvm.{name} : {EXAMPLE}
    /// ```
    #[op(format = "attr-dict : type($res)")]
    pub struct Register<EXAMPLE = "i32"> {
        res: Res<LlvmType>,
    }

    /// A mask of the thread's own lane.
    LaneMaskEqOp = "read.ptx.sreg.lanemask.eq", traits(Pure);
    /// A mask of the thread's lane and those below it.
    LaneMaskLeOp = "read.ptx.sreg.lanemask.le", traits(Pure);
    /// A mask of the lanes below the thread's.
    LaneMaskLtOp = "read.ptx.sreg.lanemask.lt", traits(Pure);
    /// A mask of the thread's lane and those above it.
    LaneMaskGeOp = "read.ptx.sreg.lanemask.ge", traits(Pure);
    /// A mask of the lanes above the thread's.
    LaneMaskGtOp = "read.ptx.sreg.lanemask.gt", traits(Pure);
    /// The bytes of shared memory that the CTA has, static and dynamic.
    TotalSmemSizeOp = "read.ptx.sreg.total.smem.size", traits(Pure);
    /// The bytes of shared memory that the launch asked for.
    DynamicSmemSizeOp = "read.ptx.sreg.dynamic.smem.size", traits(Pure);
    /// The bytes of shared memory that the CTA has, with what the system reserves.
    AggrSmemSizeOp = "read.ptx.sreg.aggr.smem.size", traits(Pure), interfaces(RequiresSm);
    /// A 32-bit count of cycles.
    ClockOp = "read.ptx.sreg.clock";
    /// A 64-bit count of cycles.
    Clock64Op<"i64"> = "read.ptx.sreg.clock64";
    /// A 64-bit count of nanoseconds.
    GlobalTimerOp<"i64"> = "read.ptx.sreg.globaltimer";
    /// The low half of the count of nanoseconds.
    GlobalTimerLoOp = "read.ptx.sreg.globaltimer.lo";
}

family! {
    /// One of the 32 values that the driver sets before a launch.
    ///
    /// ```mlir
    /// %n = nvvm.{name} : i32
    /// ```
    #[op(format = "attr-dict : type($res)", traits(Pure))]
    pub struct EnvironmentRegister {
        res: Res<LlvmType>,
    }

    EnvReg0Op = "read.ptx.sreg.envreg0";
    EnvReg1Op = "read.ptx.sreg.envreg1";
    EnvReg2Op = "read.ptx.sreg.envreg2";
    EnvReg3Op = "read.ptx.sreg.envreg3";
    EnvReg4Op = "read.ptx.sreg.envreg4";
    EnvReg5Op = "read.ptx.sreg.envreg5";
    EnvReg6Op = "read.ptx.sreg.envreg6";
    EnvReg7Op = "read.ptx.sreg.envreg7";
    EnvReg8Op = "read.ptx.sreg.envreg8";
    EnvReg9Op = "read.ptx.sreg.envreg9";
    EnvReg10Op = "read.ptx.sreg.envreg10";
    EnvReg11Op = "read.ptx.sreg.envreg11";
    EnvReg12Op = "read.ptx.sreg.envreg12";
    EnvReg13Op = "read.ptx.sreg.envreg13";
    EnvReg14Op = "read.ptx.sreg.envreg14";
    EnvReg15Op = "read.ptx.sreg.envreg15";
    EnvReg16Op = "read.ptx.sreg.envreg16";
    EnvReg17Op = "read.ptx.sreg.envreg17";
    EnvReg18Op = "read.ptx.sreg.envreg18";
    EnvReg19Op = "read.ptx.sreg.envreg19";
    EnvReg20Op = "read.ptx.sreg.envreg20";
    EnvReg21Op = "read.ptx.sreg.envreg21";
    EnvReg22Op = "read.ptx.sreg.envreg22";
    EnvReg23Op = "read.ptx.sreg.envreg23";
    EnvReg24Op = "read.ptx.sreg.envreg24";
    EnvReg25Op = "read.ptx.sreg.envreg25";
    EnvReg26Op = "read.ptx.sreg.envreg26";
    EnvReg27Op = "read.ptx.sreg.envreg27";
    EnvReg28Op = "read.ptx.sreg.envreg28";
    EnvReg29Op = "read.ptx.sreg.envreg29";
    EnvReg30Op = "read.ptx.sreg.envreg30";
    EnvReg31Op = "read.ptx.sreg.envreg31";
}

requires_sm! {
    AtLeast(90) => ClusterIdXOp, ClusterIdOp, BlockInClusterIdXOp, BlockInClusterIdYOp, BlockInClusterIdZOp,
        ClusterDimBlocksXOp, ClusterDimBlocksYOp, AggrSmemSizeOp;
}
