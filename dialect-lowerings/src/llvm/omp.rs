//! The ops of `omp` stay, with the types of `llvm`.

use dialect_runtime::prelude::*;
use dialects::omp::*;

/// Converts the types of each op of `omp`, and keeps the dialect's own. Merge it after
/// [`type_rules`](crate::llvm::type_rules).
pub fn omp() -> Conversion<'static> {
    let types = TypeConverter::new()
        .rule(|ty| ty.is::<AnyOf<(MapBoundsType, CanonicalLoopInfoType)>>().then_some(ty));
    macro_rules! retype {
        ($($op:ident)*) => { Conversion::new(types)$(.retype::<$op>())* };
    }
    retype! {
        AllocateDirOp AtomicCaptureOp AtomicReadOp AtomicUpdateOp AtomicWriteOp CancelOp CanonicalLoopOp CriticalOp
        DeclareMapperInfoOp DeclareMapperOp DeclareReductionOp DistributeOp FlushOp LoopNestOp LoopOp MapBoundsOp
        MapInfoOp MaskedOp MasterOp OrderedOp OrderedRegionOp ParallelOp PrivateOp ScanOp SectionOp SectionsOp SimdOp
        SingleOp TargetAllocMemOp TargetDataOp TargetEnterDataOp TargetExitDataOp TargetFreeMemOp TargetOp
        TargetUpdateOp TaskOp TaskgroupOp TaskloopOp TaskwaitOp TeamsOp ThreadprivateOp TileOp WorkdistributeOp
        WorkshareLoopWrapperOp WorkshareOp WsloopOp YieldOp
    }
}
