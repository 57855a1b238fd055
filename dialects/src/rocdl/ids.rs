//! Where a work-item is in the grid.

use dialect_runtime::families::family;
use dialect_runtime::prelude::*;

use crate::llvm::{ConstantRangeAttr, LlvmType};

family! {
    /// ```mlir
    /// %n = rocdl.{name} range <i32, 0, 1025> : i32
    /// ```
    #[op(format = "(`range` $range^)? attr-dict : type($res)", traits(Pure))]
    pub struct Register {
        /// The values that the result is known to lie in.
        range: Option<ConstantRangeAttr>,
        res: Res<LlvmType>,
    }

    /// The work-item's index in its workgroup along x.
    ThreadIdXOp = "workitem.id.x";
    /// The work-item's index in its workgroup along y.
    ThreadIdYOp = "workitem.id.y";
    /// The work-item's index in its workgroup along z.
    ThreadIdZOp = "workitem.id.z";
    /// The workgroup's index in the grid along x.
    BlockIdXOp = "workgroup.id.x";
    /// The workgroup's index in the grid along y.
    BlockIdYOp = "workgroup.id.y";
    /// The workgroup's index in the grid along z.
    BlockIdZOp = "workgroup.id.z";
    /// The cluster's index in the grid along x.
    ClusterIdXOp = "cluster.id.x";
    /// The cluster's index in the grid along y.
    ClusterIdYOp = "cluster.id.y";
    /// The cluster's index in the grid along z.
    ClusterIdZOp = "cluster.id.z";
    /// The number of work-items in a workgroup along x.
    BlockDimXOp = "workgroup.dim.x";
    /// The number of work-items in a workgroup along y.
    BlockDimYOp = "workgroup.dim.y";
    /// The number of work-items in a workgroup along z.
    BlockDimZOp = "workgroup.dim.z";
    /// The number of workgroups in the grid along x.
    GridDimXOp = "grid.dim.x";
    /// The number of workgroups in the grid along y.
    GridDimYOp = "grid.dim.y";
    /// The number of workgroups in the grid along z.
    GridDimZOp = "grid.dim.z";
    /// The number of lanes in a wave.
    WavefrontSizeOp = "wavefrontsize";
}
