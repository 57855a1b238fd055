//! OpenMP: parallel regions, tasks and offloading.
//!
//! Each clause is defined once, and any op can be asked for it: `op.cast::<Clause<PrivateClause>>()`.

mod atomics;
mod binding_syntax;
mod bindings;
mod clauses;
mod declarations;
mod enums;
mod flow;
mod loop_names;
mod loop_nest;
mod mapping;
mod parallel;
mod rules;
mod synchronization;
mod syntax;
mod target;
mod tasks;
mod transforms;
mod types;
mod wrappers;

use dialect_runtime::prelude::*;

pub use self::atomics::*;
pub use self::bindings::*;
pub use self::clauses::*;
pub use self::declarations::*;
pub use self::enums::*;
pub use self::loop_nest::*;
pub use self::mapping::*;
pub use self::parallel::*;
pub use self::synchronization::*;
pub use self::target::*;
pub use self::tasks::*;
pub use self::transforms::*;
pub use self::types::*;
pub use self::wrappers::*;
use crate::llvm;

dialect! {
    /// The `omp` dialect.
    pub static OMP = "omp" {
        ops: [
            AllocateDirOp, AtomicCaptureOp, AtomicReadOp, AtomicUpdateOp, AtomicWriteOp, BarrierOp, CancelOp,
            CancellationPointOp, CanonicalLoopOp, CriticalDeclareOp, CriticalOp, DeclareMapperInfoOp,
            DeclareMapperOp, DeclareReductionOp, DistributeOp, FlushOp, LoopNestOp, LoopOp, MapBoundsOp,
            MapInfoOp, MaskedOp, MasterOp, NewCliOp, OrderedOp, OrderedRegionOp, ParallelOp, PrivateOp,
            ScanOp, SectionOp, SectionsOp, SimdOp, SingleOp, TargetAllocMemOp, TargetDataOp,
            TargetEnterDataOp, TargetExitDataOp, TargetFreeMemOp, TargetOp, TargetUpdateOp, TaskOp,
            TaskgroupOp, TaskloopOp, TaskwaitOp, TaskyieldOp, TeamsOp, TerminatorOp, ThreadprivateOp, TileOp,
            UnrollHeuristicOp, WorkdistributeOp, WorkshareLoopWrapperOp, WorkshareOp, WsloopOp, YieldOp,
        ],
        attrs: [
            AtomicControlAttr, BindKind, CancellationConstruct, DataSharing, DeclareTargetAttr,
            DeclareTargetCapture, DependKind, DeviceType, DoacrossKind, FlagsAttr, GrainsizeModifier,
            MapFlags, MemoryOrder, NumTasksModifier, NumThreadsModifier, OrderKind, OrderModifier,
            ProcBindKind, ReductionModifier, Requires, ScheduleKind, ScheduleModifier, VariableCaptureKind,
            VersionAttr,
        ],
        types: [CanonicalLoopInfoType, MapBoundsType],
        depends: [llvm::LLVM],
        attach: [PointerLike for MemRefType, PointerLike for llvm::PointerType, PointerLike for OpaqueType],
    }
}
