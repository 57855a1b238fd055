//! Where a thread is in its launch, and how large the launch is.
//!
//! A grid is made of blocks, and a block of threads. Blocks may be grouped into clusters. The threads of
//! a block run in subgroups, in which each has a lane. An `upper_bound` promises that an id is below it, or
//! that a size does not exceed it.

use dialect_runtime::families::family;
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

family! {
    /// ```mlir
    /// %n = gpu.{name} x upper_bound 64
    /// ```
    #[op(format = "$dimension (`upper_bound` $upper_bound^)? attr-dict", traits(Pure), names)]
    pub struct PerDimension {
        dimension: Dimension,
        upper_bound: Option<IndexAttr>,
        result: Res<Index>,
    }

    impl<'ir> PerDimension<'ir> {
        fn names(self, names: &mut Names<'ir>) {
            let stem = self.op_name().trim_start_matches("gpu.");
            names.value(self.result(), format_args!("{stem}_{}", self.dimension()));
        }
    }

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
///
/// ```mlir
/// %lane = gpu.lane_id upper_bound 32
/// ```
#[op(format = "(`upper_bound` $upper_bound^)? attr-dict", traits(Pure))]
pub struct LaneIdOp {
    upper_bound: Option<IndexAttr>,
    result: Res<Index>,
}

family! {
    /// ```mlir
    /// %n = gpu.{name} : index
    /// ```
    #[op(format = "(`upper_bound` $upper_bound^)? attr-dict : type($result)", traits(Pure))]
    pub struct AboutSubgroups {
        upper_bound: Option<IndexAttr>,
        result: Res<Index>,
    }

    /// The position of this subgroup in its block.
    SubgroupIdOp;
    /// How many subgroups a block has.
    NumSubgroupsOp;
    /// How many lanes a subgroup has.
    SubgroupSizeOp;
}
