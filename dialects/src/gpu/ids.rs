//! Where a thread is in its launch, and how large the launch is.
//!
//! A grid is made of blocks, and a block of threads. Blocks may be grouped into clusters. The threads of
//! a block run in subgroups, in which each has a lane. An `upper_bound` promises that an id is below it, or
//! that a size does not exceed it.

use dialect_runtime::prelude::*;

/// An axis of a grid, a cluster or a block.
#[enum_attr(dialect = "gpu", mnemonic = "dim", attr_class = "GPU_DimensionAttr", int_class = "GPU_Dimension")]
pub enum Dimension {
    /// The first, along which neighbouring threads lie.
    X,
    /// The second.
    Y,
    /// The third.
    Z,
}

/// Ops such as `%thread_id_x = gpu.thread_id x upper_bound 128`.
macro_rules! per_dimension {
    ($($(#[$doc:meta])* $name:ident;)*) => {$(
        $(#[$doc])*
        #[op(format = "$dimension (`upper_bound` $upper_bound^)? attr-dict", traits(Pure), names)]
        pub struct $name {
            dimension: Dimension,
            upper_bound: Option<IndexAttr>,
            result: Res<Index>,
        }

        impl<'ir> $name<'ir> {
            fn names(self, names: &mut Names<'ir>) {
                let stem = self.op_name().trim_start_matches("gpu.");
                names.value(self.result(), format_args!("{stem}_{}", self.dimension()));
            }
        }
    )*};
}

per_dimension! {
    /// The position of this thread in its block.
    ThreadIdOp;
    /// The position of this thread in the whole grid.
    GlobalIdOp;
    /// The position of this block in the grid.
    BlockIdOp;
    /// The position of this block in its cluster.
    ClusterBlockIdOp;
    /// The position of this cluster in the grid.
    ClusterIdOp;
    /// How many threads a block has.
    BlockDimOp;
    /// How many blocks the grid has.
    GridDimOp;
    /// How many blocks a cluster has.
    ClusterDimBlocksOp;
    /// How many clusters the grid has.
    ClusterDimOp;
}

/// The position of this thread in its subgroup.
#[op(format = "(`upper_bound` $upper_bound^)? attr-dict", traits(Pure))]
pub struct LaneIdOp {
    upper_bound: Option<IndexAttr>,
    result: Res<Index>,
}

/// Ops such as `%0 = gpu.subgroup_size upper_bound 64 : index`.
macro_rules! about_subgroups {
    ($($(#[$doc:meta])* $name:ident;)*) => {$(
        $(#[$doc])*
        #[op(format = "(`upper_bound` $upper_bound^)? attr-dict : type($result)", traits(Pure))]
        pub struct $name {
            upper_bound: Option<IndexAttr>,
            result: Res<Index>,
        }
    )*};
}

about_subgroups! {
    /// The position of this subgroup in its block.
    SubgroupIdOp;
    /// How many subgroups a block has.
    NumSubgroupsOp;
    /// How many lanes a subgroup has.
    SubgroupSizeOp;
}
