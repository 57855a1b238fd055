//! Asynchronous copies: of a few bytes, of a range in bulk, and of a box in a tensor.

use dialect_runtime::prelude::*;

use super::constraints::{
    ClusterPointer, GenericOrShared, GenericPointer, GlobalPointer, SharedOrCluster, SharedPointer,
};
use super::target::{RequiresSm, requires_sm};
use super::{CTAGroupKind, LoadCacheModifierKind, TMALoadMode, TMAReduxKind, TMAStoreMode};
use crate::llvm::PointerType;

/// Starts to copy 4, 8 or 16 bytes from global to shared memory.
///
/// ```mlir
/// nvvm.cp.async.shared.global %to, %from, 16, cache = cg : !llvm.ptr<3>, !llvm.ptr<1>
/// ```
#[op(
    name = "cp.async.shared.global",
    format = "$dst , $src , $size , `cache` = $modifier (, $cp_size^)? attr-dict : type(operands)",
    verify
)]
pub struct CpAsyncOp {
    dst: Operand<SharedPointer>,
    src: Operand<GlobalPointer>,
    size: i32,
    modifier: LoadCacheModifierKind,
    cp_size: Option<Operand<I32>>,
}

impl CpAsyncOp<'_> {
    fn verify(self) -> Result<()> {
        let size = self.size();
        match self.modifier() {
            LoadCacheModifierKind::Ca => {
                ensure!(matches!(size, 4 | 8 | 16), "expected 4, 8 or 16 bytes, found {size}")
            }
            LoadCacheModifierKind::Cg => ensure!(size == 16, "expected 16 bytes with `cg`, found {size}"),
            other => bail!("expected the cache modifier `ca` or `cg`, found `{other}`"),
        }
        Ok(())
    }
}

/// Makes a group of the [`CpAsyncOp`] copies that are in none yet.
///
/// ```mlir
/// nvvm.cp.async.commit.group
/// ```
#[op(name = "cp.async.commit.group", format = "attr-dict")]
pub struct CpAsyncCommitGroupOp;

/// Waits until at most `n` groups of copies are pending.
///
/// ```mlir
/// nvvm.cp.async.wait.group 0
/// ```
#[op(name = "cp.async.wait.group", format = "$n attr-dict")]
pub struct CpAsyncWaitGroupOp {
    n: i32,
}

/// Arrives at an mbarrier once the thread's earlier copies are complete.
///
/// ```mlir
/// nvvm.cp.async.mbarrier.arrive %barrier : !llvm.ptr<3>
/// ```
#[op(name = "cp.async.mbarrier.arrive", format = "$addr attr-dict : type(operands)")]
pub struct CpAsyncMBarrierArriveOp {
    addr: Operand<GenericOrShared>,
    #[default(false)]
    noinc: bool,
}

/// Makes a group of the bulk copies that are in none yet.
///
/// ```mlir
/// nvvm.cp.async.bulk.commit.group
/// ```
#[op(name = "cp.async.bulk.commit.group", format = "attr-dict")]
pub struct CpAsyncBulkCommitGroupOp;

/// Waits until at most `group` groups of bulk copies are pending, or still have to `read`.
///
/// ```mlir
/// nvvm.cp.async.bulk.wait_group 0
/// ```
#[op(name = "cp.async.bulk.wait_group", format = "$group attr-dict", interfaces(RequiresSm))]
pub struct CpAsyncBulkWaitGroupOp {
    group: AllOf<(i32, AtLeast<0>)>,
    read: Flag,
}

/// Starts to bring a range of global memory into the L2 cache.
///
/// ```mlir
/// nvvm.cp.async.bulk.prefetch %from, %bytes : !llvm.ptr<1>
/// ```
#[op(
    name = "cp.async.bulk.prefetch",
    format = "$src_mem , $size (`l2_cache_hint` = $l2_cache_hint^)? attr-dict : type($src_mem)"
)]
pub struct CpAsyncBulkPrefetchOp {
    src_mem: Operand<GlobalPointer>,
    size: Operand<I32>,
    l2_cache_hint: Option<Operand<I64>>,
}

/// Starts to copy a range from global to shared memory, and reports to an mbarrier.
///
/// ```mlir
/// nvvm.cp.async.bulk.shared.cluster.global %to, %from, %barrier, %bytes : !llvm.ptr<7>, !llvm.ptr<1>
/// ```
#[op(
    name = "cp.async.bulk.shared.cluster.global",
    format = [
        "$dst_mem , $src_mem , $mbar , $size (`multicast_mask` = $multicast_mask^)?",
        "(`l2_cache_hint` = $l2_cache_hint^)? attr-dict : type($dst_mem) , type($src_mem)",
    ],
    verify
)]
pub struct CpAsyncBulkGlobalToSharedClusterOp {
    dst_mem: Operand<SharedOrCluster>,
    src_mem: Operand<GlobalPointer>,
    mbar: Operand<SharedPointer>,
    size: Operand<I32>,
    multicast_mask: Option<Operand<I16>>,
    l2_cache_hint: Option<Operand<I64>>,
}

impl CpAsyncBulkGlobalToSharedClusterOp<'_> {
    fn verify(self) -> Result<()> {
        let destination = self.dst_mem().ty();
        ensure!(
            self.multicast_mask().is_none() || destination.is::<ClusterPointer>(),
            "expected the destination `!llvm.ptr<7>` with `multicast_mask`, found `{destination}`"
        );
        Ok(())
    }
}

/// Starts to copy a range of shared memory to another CTA of the cluster.
///
/// ```mlir
/// nvvm.cp.async.bulk.shared.cluster.shared.cta %to, %from, %barrier, %bytes : !llvm.ptr<7>, !llvm.ptr<3>
/// ```
#[op(
    name = "cp.async.bulk.shared.cluster.shared.cta",
    format = "$dst_mem , $src_mem , $mbar , $size attr-dict : type($dst_mem) , type($src_mem)"
)]
pub struct CpAsyncBulkSharedCTAToSharedClusterOp {
    dst_mem: Operand<ClusterPointer>,
    src_mem: Operand<SharedPointer>,
    mbar: Operand<SharedPointer>,
    size: Operand<I32>,
}

/// Starts to copy a range from shared to global memory.
///
/// ```mlir
/// nvvm.cp.async.bulk.global.shared.cta %to, %from, %bytes : !llvm.ptr<1>, !llvm.ptr<3>
/// ```
#[op(
    name = "cp.async.bulk.global.shared.cta",
    format = [
        "$dst_mem , $src_mem , $size (`l2_cache_hint` = $l2_cache_hint^)? (`byte_mask` = $byte_mask^)?",
        "attr-dict : type($dst_mem) , type($src_mem)",
    ]
)]
pub struct CpAsyncBulkSharedCTAToGlobalOp {
    dst_mem: Operand<GlobalPointer>,
    src_mem: Operand<SharedPointer>,
    size: Operand<I32>,
    l2_cache_hint: Option<Operand<I64>>,
    byte_mask: Option<Operand<I16>>,
}

/// Starts to copy a box of a tensor into shared memory, and reports to an mbarrier.
///
/// ```mlir
/// nvvm.cp.async.bulk.tensor.shared.cluster.global %to, %map, %barrier, box[%i, %j] : !llvm.ptr<7>, !llvm.ptr
/// ```
#[op(
    name = "cp.async.bulk.tensor.shared.cluster.global",
    format = [
        "$dst_mem , $tma_descriptor , $mbar , `box` [ $coordinates ] (`im2col` [ $im2col_offsets^ ])?",
        "(`multicast_mask` = $multicast_mask^)? (`l2_cache_hint` = $l2_cache_hint^)?",
        "(`predicate` = $predicate^)? attr-dict : type($dst_mem) , type($tma_descriptor)",
    ],
    interfaces(RequiresSm),
    verify
)]
pub struct CpAsyncBulkTensorGlobalToSharedClusterOp {
    dst_mem: Operand<SharedOrCluster>,
    tma_descriptor: Operand<GenericPointer>,
    coordinates: Vec<Operand<I32>>,
    mbar: Operand<SharedPointer>,
    im2col_offsets: Vec<Operand<I16>>,
    multicast_mask: Option<Operand<I16>>,
    l2_cache_hint: Option<Operand<I64>>,
    #[default(TMALoadMode::Tile)]
    mode: TMALoadMode,
    #[name = "isCTAOnly"]
    #[default(false)]
    is_cta_only: bool,
    group: Option<CTAGroupKind>,
    predicate: Option<Operand<I1>>,
}

impl CpAsyncBulkTensorGlobalToSharedClusterOp<'_> {
    fn verify(self) -> Result<()> {
        let (mode, destination) = (self.mode(), self.dst_mem().ty());
        if self.predicate().is_some() {
            ensure!(!self.is_cta_only(), "has a predicate, so it cannot be `isCTAOnly`");
            ensure!(
                matches!(mode, TMALoadMode::Tile | TMALoadMode::Im2col),
                "expected the mode `tile` or `im2col` with a predicate, found `{mode}`"
            );
        } else if self.is_cta_only() {
            ensure!(
                destination.is::<SharedPointer>(),
                "expected the destination `!llvm.ptr<3>` with `isCTAOnly`, found `{destination}`"
            );
            ensure!(self.multicast_mask().is_none(), "takes no `multicast_mask` with `isCTAOnly`");
            ensure!(self.group().is_none(), "takes no `group` with `isCTAOnly`");
        } else {
            ensure!(
                destination.is::<ClusterPointer>(),
                "expected the destination `!llvm.ptr<7>` without `isCTAOnly`, found `{destination}`"
            );
        }
        verify_load(mode, self.coordinates(), self.im2col_offsets())
    }
}

/// Starts to bring a box of a tensor into the L2 cache.
///
/// ```mlir
/// nvvm.cp.async.bulk.tensor.prefetch %map, box[%i, %j] : !llvm.ptr
/// ```
#[op(
    name = "cp.async.bulk.tensor.prefetch",
    format = [
        "$tma_descriptor , `box` [ $coordinates ] (`im2col` [ $im2col_offsets^ ])?",
        "(`l2_cache_hint` = $l2_cache_hint^)? attr-dict : type($tma_descriptor)",
    ],
    verify
)]
pub struct CpAsyncBulkTensorPrefetchOp {
    tma_descriptor: Operand<GenericPointer>,
    coordinates: Vec<Operand<I32>>,
    im2col_offsets: Vec<Operand<I16>>,
    #[default(TMALoadMode::Tile)]
    mode: TMALoadMode,
    l2_cache_hint: Option<Operand<I64>>,
}

impl CpAsyncBulkTensorPrefetchOp<'_> {
    fn verify(self) -> Result<()> {
        verify_load(self.mode(), self.coordinates(), self.im2col_offsets())
    }
}

/// Starts to copy shared memory into a box of a tensor.
///
/// ```mlir
/// nvvm.cp.async.bulk.tensor.global.shared.cta %map, %from, box[%i, %j] : !llvm.ptr, !llvm.ptr<3>
/// ```
#[op(
    name = "cp.async.bulk.tensor.global.shared.cta",
    format = [
        "$tma_descriptor , $src_mem , `box` [ $coordinates ] (`l2_cache_hint` = $l2_cache_hint^)?",
        "(, `predicate` = $predicate^)? attr-dict : type($tma_descriptor) , type($src_mem)",
    ],
    verify
)]
pub struct CpAsyncBulkTensorSharedCTAToGlobalOp {
    tma_descriptor: Operand<GenericPointer>,
    src_mem: Operand<SharedPointer>,
    coordinates: Vec<Operand<I32>>,
    l2_cache_hint: Option<Operand<I64>>,
    #[default(TMAStoreMode::Tile)]
    mode: TMAStoreMode,
    predicate: Option<Operand<I1>>,
}

impl CpAsyncBulkTensorSharedCTAToGlobalOp<'_> {
    fn verify(self) -> Result<()> {
        let mode = self.mode();
        if self.predicate().is_some() {
            ensure!(mode == TMAStoreMode::Tile, "expected the mode `tile` with a predicate, found `{mode}`");
            ensure!(self.l2_cache_hint().is_none(), "has a predicate, so it cannot have an `l2_cache_hint`");
        }
        verify_store(mode, self.coordinates())
    }
}

/// Starts to combine shared memory into a box of a tensor, element by element.
///
/// ```mlir
/// nvvm.cp.async.bulk.tensor.reduce %map, %from, box[%i, %j] {redKind = #nvvm.tma_redux_kind<add>}
///     : !llvm.ptr, !llvm.ptr<3>
/// ```
#[op(
    name = "cp.async.bulk.tensor.reduce",
    format = [
        "$tma_descriptor , $src_mem , `box` [ $coordinates ] (`l2_cache_hint` = $l2_cache_hint^)?",
        "attr-dict : type($tma_descriptor) , type($src_mem)",
    ],
    verify
)]
pub struct CpAsyncBulkTensorReduceOp {
    tma_descriptor: Operand<PointerType>,
    src_mem: Operand<SharedPointer>,
    #[name = "redKind"]
    red_kind: TMAReduxKind,
    #[default(TMAStoreMode::Tile)]
    mode: TMAStoreMode,
    coordinates: Vec<Operand<I32>>,
    l2_cache_hint: Option<Operand<I64>>,
}

impl CpAsyncBulkTensorReduceOp<'_> {
    fn verify(self) -> Result<()> {
        let mode = self.mode();
        ensure!(mode != TMAStoreMode::TileScatter4, "expected the mode `tile` or `im2col`, found `{mode}`");
        verify_store(mode, self.coordinates())
    }
}

fn verify_load(mode: TMALoadMode, coordinates: Values<'_>, offsets: Values<'_>) -> Result<()> {
    let (least_rank, expected) = match mode {
        TMALoadMode::Tile => (1, 0),
        TMALoadMode::Im2col => (3, coordinates.len().saturating_sub(2)),
        TMALoadMode::Im2colW | TMALoadMode::Im2colW128 => (3, 2),
        TMALoadMode::TileGather4 => (MAX_RANK, 0),
    };
    verify_rank(mode.as_str(), least_rank, coordinates.len())?;
    let found = offsets.len();
    ensure!(found == expected, "expected {expected} `im2col` offsets in mode `{mode}`, found {found}");
    Ok(())
}

fn verify_store(mode: TMAStoreMode, coordinates: Values<'_>) -> Result<()> {
    let least_rank = match mode {
        TMAStoreMode::Tile => 1,
        TMAStoreMode::Im2col => 3,
        TMAStoreMode::TileScatter4 => MAX_RANK,
    };
    verify_rank(mode.as_str(), least_rank, coordinates.len())
}

const MAX_RANK: usize = 5;

fn verify_rank(mode: &str, least: usize, rank: usize) -> Result<()> {
    ensure!(rank >= least, "expected {least} or more coordinates in mode `{mode}`, found {rank}");
    ensure!(rank <= MAX_RANK, "expected at most {MAX_RANK} coordinates, found {rank}");
    Ok(())
}

requires_sm! {
    AtLeast(90) => CpAsyncBulkWaitGroupOp, CpAsyncBulkTensorGlobalToSharedClusterOp;
}
