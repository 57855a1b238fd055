//! Address spaces, memory ordering, caches and copies.

use dialect_runtime::prelude::*;

/// An address space. Its value is the number in `!llvm.ptr<N>`.
#[enum_attr(
    dialect = "nvvm",
    mnemonic = "memory_space",
    format = "< $value >",
    class = "NVVMMemorySpace",
    attr_class = "NVVMMemorySpaceAttr",
    int_class = ""
)]
pub enum MemorySpace {
    #[symbol = "Generic"]
    Generic = 0,
    #[symbol = "Global"]
    Global = 1,
    #[symbol = "Shared"]
    Shared = 3,
    #[symbol = "Constant"]
    Constant = 4,
    #[symbol = "Local"]
    Local = 5,
    #[symbol = "Tensor"]
    Tensor = 6,
    #[symbol = "SharedCluster"]
    SharedCluster = 7,
}

/// Whose shared memory is meant: one CTA's, or the whole cluster's.
#[enum_attr(dialect = "nvvm", mnemonic = "shared_space", format = "< $value >")]
pub enum SharedSpace {
    #[name = "cta"]
    #[symbol = "shared_cta"]
    SharedCta,
    #[name = "cluster"]
    #[symbol = "shared_cluster"]
    SharedCluster,
}

/// The threads that observe the ordering of a memory access.
#[enum_attr(dialect = "nvvm", mnemonic = "mem_scope", format = "< $value >")]
pub enum MemScopeKind {
    #[symbol = "CTA"]
    Cta,
    #[symbol = "CLUSTER"]
    Cluster,
    #[symbol = "GPU"]
    Gpu,
    #[symbol = "SYS"]
    Sys,
}

/// How a memory access is ordered with those around it.
#[enum_attr(dialect = "nvvm", mnemonic = "mem_order", format = "< $value >")]
pub enum MemOrderKind {
    #[symbol = "WEAK"]
    Weak,
    #[symbol = "RELAXED"]
    Relaxed,
    #[symbol = "ACQUIRE"]
    Acquire,
    #[symbol = "RELEASE"]
    Release,
    #[symbol = "ACQ_REL"]
    AcqRel,
    #[symbol = "SC"]
    Sc,
    #[symbol = "MMIO"]
    Mmio,
    #[symbol = "VOLATILE"]
    Volatile,
}

/// A path to memory. Accesses on different paths are ordered only by a proxy fence.
#[enum_attr(dialect = "nvvm", mnemonic = "proxy_kind", format = "< $value >")]
pub enum ProxyKind {
    Alias,
    Async,
    #[name = "async.global"]
    #[symbol = "async_global"]
    AsyncGlobal,
    #[name = "async.shared"]
    #[symbol = "async_shared"]
    AsyncShared,
    #[symbol = "TENSORMAP"]
    Tensormap,
    #[symbol = "GENERIC"]
    Generic,
}

/// How soon cached data gives way to other data.
#[enum_attr(dialect = "nvvm", mnemonic = "cache_eviction_priority", int_class = "")]
pub enum CacheEvictionPriority {
    #[symbol = "EvictNormal"]
    EvictNormal,
    #[symbol = "EvictFirst"]
    EvictFirst,
    #[symbol = "EvictLast"]
    EvictLast,
    #[symbol = "EvictUnchanged"]
    EvictUnchanged,
    #[symbol = "NoAllocate"]
    NoAllocate,
}

/// Which caches keep what a load reads.
#[enum_attr(dialect = "nvvm", mnemonic = "load_cache_modifier", attr_class = "LoadCacheModifierAttr")]
pub enum LoadCacheModifierKind {
    #[symbol = "CA"]
    Ca,
    #[symbol = "CG"]
    Cg,
    #[symbol = "CS"]
    Cs,
    #[symbol = "LU"]
    Lu,
    #[symbol = "CV"]
    Cv,
}

/// The cache that a prefetch fills.
#[enum_attr(dialect = "nvvm", mnemonic = "prefetch_cache_level", rename_all = "PascalCase", int_class = "")]
pub enum PrefetchCacheLevel {
    L1,
    L2,
}

/// How a tensor copy gathers elements from global memory.
#[enum_attr(dialect = "nvvm", mnemonic = "tma_load_mode", format = "< $value >")]
pub enum TMALoadMode {
    #[symbol = "TILE"]
    Tile,
    #[symbol = "IM2COL"]
    Im2col,
    #[symbol = "IM2COL_W"]
    Im2colW,
    #[name = "im2col_w_128"]
    #[symbol = "IM2COL_W_128"]
    Im2colW128,
    #[symbol = "TILE_GATHER4"]
    TileGather4,
}

/// How a tensor copy places elements in global memory.
#[enum_attr(dialect = "nvvm", mnemonic = "tma_store_mode", format = "< $value >")]
pub enum TMAStoreMode {
    #[symbol = "TILE"]
    Tile,
    #[symbol = "IM2COL"]
    Im2col,
    #[symbol = "TILE_SCATTER4"]
    TileScatter4,
}

/// How a reducing tensor copy combines an element with the one that it lands on.
#[enum_attr(dialect = "nvvm", mnemonic = "tma_redux_kind", format = "< $value >")]
pub enum TMAReduxKind {
    #[symbol = "ADD"]
    Add = 0,
    #[symbol = "MAX"]
    Max = 2,
    #[symbol = "MIN"]
    Min = 1,
    #[symbol = "INC"]
    Inc = 3,
    #[symbol = "DEC"]
    Dec = 4,
    #[symbol = "AND"]
    And = 5,
    #[symbol = "OR"]
    Or = 6,
    #[symbol = "XOR"]
    Xor = 7,
}
