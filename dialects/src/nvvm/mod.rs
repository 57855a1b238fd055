//! The `nvvm` dialect: the PTX instructions and special registers of NVIDIA GPUs, on top of `llvm`.
//!
//! A CTA is a block of threads, a cluster is a group of CTAs, and a warpgroup is four warps.

mod arithmetic;
mod barrier;
mod constraints;
mod control;
mod convert;
mod copy;
mod enums;
mod fence;
mod kernel;
mod matrix;
mod mbarrier;
mod memory;
mod python;
mod registers;
mod target;
mod tcgen05;
mod warp;

pub use arithmetic::*;
pub use barrier::*;
pub use control::*;
pub use convert::*;
pub use copy::*;
use dialect_runtime::dialect;
use dialect_runtime::interfaces::{DialectSpeculation, Freely, Inlining, PureOps, PythonNames};
pub use enums::*;
pub use fence::*;
pub use matrix::*;
pub use mbarrier::*;
pub use memory::*;
pub use registers::*;
pub use target::*;
pub use tcgen05::*;
pub use warp::*;

dialect! {
    /// The `nvvm` dialect.
    pub static NVVM = "nvvm" {
        ops: [
            LaneIdOp, WarpSizeOp, WarpIdOp, WarpDimOp, SmIdOp, SmDimOp, GridIdOp, LaneMaskEqOp, LaneMaskLeOp,
            LaneMaskLtOp, LaneMaskGeOp, LaneMaskGtOp, ThreadIdXOp, ThreadIdYOp, ThreadIdZOp, BlockDimXOp,
            BlockDimYOp, BlockDimZOp, BlockIdXOp, BlockIdYOp, BlockIdZOp, GridDimXOp, GridDimYOp, GridDimZOp,
            ClusterIdXOp, ClusterIdYOp, ClusterIdZOp, ClusterDimXOp, ClusterDimYOp, ClusterDimZOp,
            BlockInClusterIdXOp, BlockInClusterIdYOp, BlockInClusterIdZOp, ClusterDimBlocksXOp,
            ClusterDimBlocksYOp, ClusterDimBlocksZOp, ClusterIdOp, ClusterDimOp, TotalSmemSizeOp,
            DynamicSmemSizeOp, AggrSmemSizeOp, ClockOp, Clock64Op, GlobalTimerOp, GlobalTimerLoOp, EnvReg0Op,
            EnvReg1Op, EnvReg2Op, EnvReg3Op, EnvReg4Op, EnvReg5Op, EnvReg6Op, EnvReg7Op, EnvReg8Op, EnvReg9Op,
            EnvReg10Op, EnvReg11Op, EnvReg12Op, EnvReg13Op, EnvReg14Op, EnvReg15Op, EnvReg16Op, EnvReg17Op,
            EnvReg18Op, EnvReg19Op, EnvReg20Op, EnvReg21Op, EnvReg22Op, EnvReg23Op, EnvReg24Op, EnvReg25Op,
            EnvReg26Op, EnvReg27Op, EnvReg28Op, EnvReg29Op, EnvReg30Op, EnvReg31Op, InlinePtxOp,
            RcpApproxFtzF32Op, ReduxOp, NanosleepOp, PMEventOp, MBarrierInitOp, MBarrierInvalOp,
            MBarrierExpectTxOp, MBarrierCompleteTxOp, MBarrierArriveOp, MBarrierArriveDropOp,
            MBarrierArriveNocompleteOp, MBarrierArriveDropNocompleteOp, MBarrierArriveExpectTxOp,
            MBarrierArriveDropExpectTxOp, MBarrierTryWaitParityOp, MBarrierTestWaitOp, MBarrierTryWaitOp,
            Barrier0Op, BarrierOp, BarrierArriveOp, ClusterArriveOp, ClusterArriveRelaxedOp, ClusterWaitOp,
            MembarOp, FenceScClusterOp, FenceSyncRestrictOp, FenceMbarrierInitOp, FenceProxyOp,
            FenceProxyAcquireOp, FenceProxyReleaseOp, FenceProxySyncRestrictOp, SetMaxRegisterOp, ShflOp,
            VoteSyncOp, SyncWarpOp, ElectSyncOp, PermuteOp, CpAsyncOp, CpAsyncCommitGroupOp,
            CpAsyncWaitGroupOp, CpAsyncMBarrierArriveOp, ConvertFloatToTF32Op, ConvertF32x2ToF4x2Op,
            ConvertF32x2ToF6x2Op, ConvertF32x2ToF8x2Op, ConvertF16x2ToF8x2Op, ConvertBF16x2ToF8x2Op,
            ConvertF8x2ToF16x2Op, ConvertF8x2ToBF16x2Op, ConvertF6x2ToF16x2Op, ConvertF4x2ToF16x2Op,
            ConvertF32x2ToF16x2Op, ConvertF32x2ToBF16x2Op, ConvertF32x4ToF8x4Op, ConvertF32x4ToF6x4Op,
            ConvertF32x4ToF4x4Op, WMMALoadOp, WMMAStoreOp, WMMAMmaOp, StMatrixOp, LdMatrixOp, MmaOp, MmaSpOp,
            MmaBlockScaleOp, MmaSpBlockScaleOp, CpAsyncBulkCommitGroupOp, CpAsyncBulkWaitGroupOp,
            CpAsyncBulkTensorGlobalToSharedClusterOp, CpAsyncBulkTensorSharedCTAToGlobalOp, PrefetchOp,
            CpAsyncBulkPrefetchOp, CpAsyncBulkTensorPrefetchOp, CpAsyncBulkTensorReduceOp,
            CpAsyncBulkGlobalToSharedClusterOp, CpAsyncBulkSharedCTAToSharedClusterOp,
            CpAsyncBulkSharedCTAToGlobalOp, WgmmaFenceAlignedOp, WgmmaGroupSyncAlignedOp,
            WgmmaWaitGroupSyncOp, WgmmaMmaAsyncOp, GriddepcontrolOp, MapaOp, MatchSyncOp, BulkStoreOp, ExitOp,
            BreakpointOp, Tcgen05AllocOp, Tcgen05DeallocOp, Tcgen05RelinquishAllocPermitOp, Tcgen05FenceOp,
            Tcgen05WaitOp, Tcgen05CommitOp, Tcgen05ShiftOp, Tcgen05CpOp, Tcgen05MmaSmemDescOp, Tcgen05LdOp,
            Tcgen05StOp, DotAccumulate4WayOp, DotAccumulate2WayOp, ClusterLaunchControlTryCancelOp,
            ClusterLaunchControlQueryCancelOp, Tcgen05MMAOp, Tcgen05MMASparseOp, Tcgen05MMABlockScaleOp,
            Tcgen05MMASparseBlockScaleOp, Tcgen05MMAWsOp, Tcgen05MMAWsSparseOp,
        ],
        attrs: [
            CacheEvictionPriority, MemorySpace, MemScopeKind, SharedSpace, MemOrderKind, ReduxKind,
            BarrierReduction, ProxyKind, SetMaxRegisterAction, ShflKind, VoteSyncKind, PermuteMode,
            LoadCacheModifierKind, FPRoundingMode, SaturationMode, MMAB1Op, MMAIntOverflow, MMAKind,
            MMALayout, MMATypes, MMAFrag, LdStMatrixEltType, ScaleVecSize, BlockScaleFormat,
            MMABlockScaleKind, TMALoadMode, TMAStoreMode, CTAGroupKind, PrefetchCacheLevel, TMAReduxKind,
            WGMMAScaleIn, WGMMAScaleOut, WGMMATypes, GridDepActionKind, MatchSyncKind, Tcgen05FenceKind,
            Tcgen05WaitKind, Tcgen05CpShape, Tcgen05CpMulticast, Tcgen05CpSrcFormat, Tcgen05LdStShape,
            DotAccumulateType, ClusterLaunchControlQueryType, Tcgen05MMAKind, Tcgen05MMACollectorOp,
            Tcgen05MMABlockScale, Tcgen05MMACollectorBBuffer, MMAShapeAttr, LdStMatrixShapeAttr, TargetAttr,
        ],
        depends: [crate::llvm::LLVM],
        verify_attribute: kernel::verify_attribute,
        allow_unknown_ops: true,
        interfaces: [
            DialectSpeculation = PureOps,
            Inlining = Freely,
            PythonNames = python::Names,
        ],
    }
}
