//! Prefetching, clearing and addressing memory.

use dialect_runtime::prelude::*;

use super::constraints::{
    ClusterPointer, ConstantPointer, GenericOrShared, GenericPointer, GlobalPointer, LocalPointer,
};
use super::target::{RequiresSm, requires_sm};
use super::{CacheEvictionPriority, PrefetchCacheLevel};

/// Brings a line into a cache, or a tensor map to where tensor copies read it.
///
/// ```mlir
/// nvvm.prefetch level = L2, %p : !llvm.ptr<1>
/// ```
#[op(
    format = [
        "(`level` = $cache_level^ (`uniform` $uniform^)? ,)?",
        "(`tensormap` $tensormap^ (`in_param_space` $in_param_space^)? ,)?",
        "(`evict_priority` = $evict_priority^ ,)? $addr (, `predicate` = $predicate^)?",
        "attr-dict : type(operands)",
    ],
    allow(lossy),
    verify
)]
pub struct PrefetchOp {
    #[name = "cacheLevel"]
    cache_level: Option<PrefetchCacheLevel>,
    #[name = "evictPriority"]
    evict_priority: Option<CacheEvictionPriority>,
    addr: Operand<AnyOf<(GlobalPointer, LocalPointer, GenericPointer, ConstantPointer)>>,
    predicate: Option<Operand<I1>>,
    tensormap: Flag,
    uniform: Flag,
    in_param_space: Flag,
}

impl PrefetchOp<'_> {
    fn verify(self) -> Result<()> {
        match (self.cache_level(), self.tensormap()) {
            (Some(level), false) => self.verify_line(level),
            (None, true) => self.verify_tensormap(),
            (Some(_), true) => bail!("expected a `level` or `tensormap`, found both"),
            (None, false) => bail!("expected a `level` or `tensormap`, found neither"),
        }
    }

    fn verify_line(self, level: PrefetchCacheLevel) -> Result<()> {
        let pointer = self.addr().ty();
        ensure!(
            !pointer.is::<ConstantPointer>(),
            "expected a generic, global or local pointer, found `{pointer}`"
        );
        ensure!(self.predicate().is_none(), "takes a predicate only with `tensormap`");
        ensure!(
            !self.uniform() || level == PrefetchCacheLevel::L1 && pointer.is::<GenericPointer>(),
            "expected level L1 and a generic pointer with `uniform`, found {level} and `{pointer}`"
        );
        let Some(priority) = self.evict_priority() else { return Ok(()) };
        ensure!(
            level == PrefetchCacheLevel::L2 && pointer.is::<GlobalPointer>(),
            "expected level L2 and a global pointer with `evict_priority`, found {level} and `{pointer}`"
        );
        ensure!(
            matches!(priority, CacheEvictionPriority::EvictNormal | CacheEvictionPriority::EvictLast),
            "expected `evict_normal` or `evict_last`, found `{priority}`"
        );
        Ok(())
    }

    fn verify_tensormap(self) -> Result<()> {
        let pointer = self.addr().ty();
        ensure!(self.evict_priority().is_none(), "takes no `evict_priority` with `tensormap`");
        if !pointer.is::<GenericPointer>() {
            ensure!(
                !self.in_param_space(),
                "expected a generic pointer with `in_param_space`, found `{pointer}`"
            );
            ensure!(
                pointer.is::<ConstantPointer>(),
                "expected a generic or constant pointer, found `{pointer}`"
            );
        }
        Ok(())
    }
}

/// Sets `size` bytes of shared memory to zero.
///
/// ```mlir
/// nvvm.st.bulk %p, size = %bytes : !llvm.ptr<3>
/// ```
#[op(
    name = "st.bulk",
    format = "$addr , `size` = $size (, `init` = $init_val^)? attr-dict : type($addr)",
    verify
)]
pub struct BulkStoreOp {
    addr: Operand<GenericOrShared>,
    size: Operand<I64>,
    #[name = "initVal"]
    #[default(0)]
    init_val: i64,
}

impl BulkStoreOp<'_> {
    fn verify(self) -> Result<()> {
        ensure!(self.init_val() == 0, "expected `init` to be 0, found {}", self.init_val());
        Ok(())
    }
}

/// Gives the address that a shared variable has in CTA `b` of the cluster.
///
/// ```mlir
/// %theirs = nvvm.mapa %mine, %block : !llvm.ptr<3> -> !llvm.ptr<7>
/// ```
#[op(format = "$a , $b attr-dict : type($a) -> type($res)", interfaces(RequiresSm), verify)]
pub struct MapaOp {
    a: Operand<GenericOrShared>,
    b: Operand<I32>,
    res: Res<AnyOf<(GenericPointer, ClusterPointer)>>,
}

impl MapaOp<'_> {
    fn verify(self) -> Result<()> {
        let (from, to) = (self.a().ty(), self.res().ty());
        ensure!(
            from.is::<GenericPointer>() == to.is::<GenericPointer>(),
            "expected both pointers to be generic or neither, found `{from}` and `{to}`"
        );
        Ok(())
    }
}

requires_sm! {
    AtLeast(90) => MapaOp;
}
