//! Kernels, their launches and the ops inside them.
//!
//! The source is arranged by topic. `shuffle.rs` is the place to start learning the macros.
//!
//! | File | Topic | What it shows |
//! | --- | --- | --- |
//! | `shuffle.rs` | passing values between lanes | enums, formats, relations, constraints, verifiers |
//! | `ids.rs` | where a thread is in its launch | a family of ops, names for results |
//! | `reduce.rs` | combining the values of many threads | optional groups, defaults, a region |
//! | `asynchrony.rs` | ordering work with tokens | a type, a clause, a directive, an interface |
//! | `memory.rs`, `device.rs` | buffers, barriers, printing | effects |
//! | `function.rs`, `attribution.rs` | kernels and their own buffers | a function with syntax of its own |
//! | `launch.rs`, `launch_func.rs` | starting a kernel | region arguments, discardable attributes |
//! | `module.rs`, `binary.rs` | device code before and after compilation | symbols, attribute interfaces |
//! | `mapping.rs` | assigning loops to processors | attributes with parameters |
//! | `mma.rs` | matrices that a subgroup holds together | a type with parameters, derived types |
//! | `warp.rs` | code for one lane on whole vectors | an implicit terminator |
//! | `sparse_data.rs`, `sparse_products.rs` | calls into a sparse library | clauses shared by many ops |
//! | `simplify.rs` | canonical patterns | `rewrite!` |
//! | `outlining.rs`, `loop_mapping.rs` | passes | builders, editing, symbols, options |

mod asynchrony;
mod attribution;
mod binary;
mod device;
mod function;
mod ids;
mod launch;
mod launch_func;
mod loop_mapping;
mod mapping;
mod memory;
mod mma;
mod module;
mod outlining;
mod python;
mod reduce;
mod semantics;
mod shuffle;
mod simplify;
mod sparse_data;
mod sparse_products;
mod warp;

use dialect_runtime::interfaces::{
    DialectSpeculation, Freely, Inlining, PureOps, PythonNames, Speculation, ValueEffects,
};
use dialect_runtime::prelude::*;
use dialect_runtime::rewrite::Canonical;

pub use self::{
    asynchrony::*, binary::*, device::*, function::*, ids::*, launch::*, launch_func::*, loop_mapping::*,
    mapping::*, memory::*, mma::*, module::*, outlining::*, reduce::*, shuffle::*, sparse_data::*,
    sparse_products::*, warp::*,
};

dialect! {
    /// The `gpu` dialect.
    pub static GPU = "gpu" {
        ops: [
            RotateOp, ShuffleOp, SubgroupBroadcastOp,
            BlockDimOp, BlockIdOp, ClusterBlockIdOp, ClusterDimBlocksOp, ClusterDimOp, ClusterIdOp,
            GlobalIdOp, GridDimOp, LaneIdOp, NumSubgroupsOp, SubgroupIdOp, SubgroupSizeOp, ThreadIdOp,
            AllReduceOp, SubgroupReduceOp, WarpExecuteOnLane0Op, YieldOp,
            AllocOp, DeallocOp, DynamicSharedMemoryOp, HostRegisterOp, HostUnregisterOp, MemcpyOp, MemsetOp,
            BarrierOp, PrintfOp, SetDefaultDeviceOp, WaitOp,
            BinaryOp, GpuFuncOp, GpuModuleOp, LaunchFuncOp, LaunchOp, ReturnOp, TerminatorOp,
            SubgroupMmaComputeOp, SubgroupMmaConstantMatrixOp, SubgroupMmaElementwiseOp,
            SubgroupMmaExtractThreadLocalOp, SubgroupMmaInsertThreadLocalOp, SubgroupMmaLoadMatrixOp,
            SubgroupMmaStoreMatrixOp,
            Create2To4SpMatOp, CreateBsrOp, CreateCooAosOp, CreateCooOp, CreateCscOp, CreateCsrOp,
            CreateDnTensorOp, DestroyDnTensorOp, DestroySpMatOp, SetCsrPointersOp, SpmatGetSizeOp,
            SddmmBufferSizeOp, SddmmOp, SpgemmCopyOp, SpgemmCreateDescrOp, SpgemmDestroyDescrOp,
            SpgemmWorkEstimationOrComputeOp, SpmmBufferSizeOp, SpmmOp, SpmvBufferSizeOp, SpmvOp,
        ],
        attrs: [
            AddressSpace, AllReduceOperation, BroadcastType, Dimension, MmaElementwiseKind, PruneFlag,
            ShuffleMode, SpgemmStep, TransposeMode,
            KernelMetadata, KernelTable, Object, SelectObject,
            BlockMapping, LaneMapping, LoopDimMap, MappingMask, MemorySpaceMapping, ThreadMapping,
            WarpMapping, WarpgroupMapping,
        ],
        types: [AsyncToken, DnTensorHandle, MmaMatrixType, SpMatHandle, SpgemmHandle],
        enums: [CompilationTarget, MappingId, MmaOperand, Processor],
        depends: [crate::arith::ARITH],
        verify_attribute: verify_attribute,
        attach: [
            ValueEffects for AllocOp, ValueEffects for DeallocOp, ValueEffects for MemcpyOp,
            ValueEffects for MemsetOp, Speculation for SubgroupBroadcastOp,
        ],
        interfaces: [
            DialectSpeculation = PureOps,
            Inlining = Freely,
            Canonical = simplify::patterns,
            PythonNames = python::Names,
        ],
    }
}

fn verify_attribute<'ir>(site: AttrSite<'ir>, name: &str, value: Attribute<'ir>) -> Result<()> {
    let AttrSite::Op(op) = site else { return Ok(()) };
    match name {
        "gpu.known_block_size" | "gpu.known_grid_size" | "gpu.known_cluster_size" => {
            ensure!(value.is::<KnownSize>(), "expected three `i32` sizes for `{name}`, found `{value}`");
            Ok(())
        }
        CONTAINER_MODULE if value.is::<UnitAttr>() => verify_container(op),
        _ => Ok(()),
    }
}
