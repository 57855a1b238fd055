//! OpenACC: offloading regions and loops to accelerators.
//!
//! A data clause of the source program becomes an entry op such as [`CopyinOp`], whose result the construct
//! takes, and often an exit op such as [`CopyoutOp`]. A type can be a variable once it implements
//! [`PointerLike`] or [`Mappable`]; this dialect attaches the first to memrefs and to `!llvm.ptr`.
//! A type of a dialect that is not loaded may be either.

mod atomic;
mod attributes;
mod bounds;
mod canonical;
mod clauses;
mod compute;
mod data;
mod data_entry;
mod data_exit;
mod declare;
mod directives;
mod enums;
mod loop_clauses;
mod loops;
mod per_device;
mod recipes;
mod routine;
mod runtime;
mod types;
mod variable;

pub use atomic::*;
pub use attributes::*;
pub use bounds::*;
pub use clauses::*;
pub use compute::*;
pub use data::*;
pub use data_entry::*;
pub use data_exit::*;
pub use declare::*;
use dialect_runtime::prelude::*;
pub use enums::*;
pub use loop_clauses::*;
pub use loops::*;
pub use recipes::*;
pub use routine::*;
pub use runtime::*;
pub use types::*;
pub use variable::*;

use crate::llvm;

dialect! {
    /// The `acc` dialect.
    pub static ACC = "acc" {
        ops: [
            AtomicReadOp, AtomicWriteOp, AtomicUpdateOp, AtomicCaptureOp,
            DataBoundsOp, GetLowerboundOp, GetUpperboundOp, GetStrideOp, GetExtentOp,
            ParallelOp, KernelsOp, SerialOp, KernelEnvironmentOp, LoopOp, TerminatorOp, YieldOp,
            DataOp, EnterDataOp, ExitDataOp, UpdateOp, HostDataOp,
            CopyinOp, CreateOp, PresentOp, NocreateOp, AttachOp, DeviceptrOp, GetdeviceptrOp, UpdateDeviceOp,
            UseDeviceOp, DeclareDeviceResidentOp, DeclareLinkOp, CacheOp,
            PrivateOp, FirstprivateOp, FirstprivateMapOp, ReductionOp,
            CopyoutOp, UpdateHostOp, DeleteOp, DetachOp,
            DeclareOp, DeclareEnterOp, DeclareExitOp, GlobalCtorOp, GlobalDtorOp,
            PrivateRecipeOp, FirstprivateRecipeOp, ReductionRecipeOp,
            RoutineOp, InitOp, ShutdownOp, SetOp, WaitOp,
        ],
        attrs: [
            DeclareAttr, DeclareActionAttr, VarNameAttr, RoutineInfoAttr, SpecializedRoutineAttr,
            DeviceType, DataClause, DataClauseModifier, DefaultValue, ReductionOperator, RecipeKind, ParLevel,
            GangArgType, CombinedConstruct, Construct,
        ],
        types: [DataBoundsType, DeclareTokenType],
        enums: [LoopParMode, VariableTypeCategory],
        depends: [llvm::LLVM],
        attach: [
            PointerLike for BaseMemRefType, PointerLike for llvm::PointerType, PointerLike for OpaqueType,
            Mappable for OpaqueType,
        ],
    }
}
