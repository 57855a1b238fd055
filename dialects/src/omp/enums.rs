//! The enums of clauses and of module attributes.

use dialect_runtime::prelude::*;

/// The threads that share the iterations of an `omp.loop`.
#[enum_attr(dialect = "omp", mnemonic = "bindkind", class = "ClauseBindKind", int_class = "BindKind")]
pub enum BindKind {
    #[symbol = "Parallel"]
    Parallel,
    #[symbol = "Teams"]
    Teams,
    #[symbol = "Thread"]
    Thread,
}

/// The construct that a cancellation ends.
#[enum_attr(
    dialect = "omp",
    mnemonic = "cancellationconstructtype",
    class = "ClauseCancellationConstructType",
    attr_class = "CancellationConstructTypeAttr",
    int_class = "CancellationConstructType"
)]
pub enum CancellationConstruct {
    #[symbol = "Parallel"]
    Parallel,
    #[symbol = "Loop"]
    Loop,
    #[symbol = "Sections"]
    Sections,
    #[symbol = "Taskgroup"]
    Taskgroup,
}

/// Makes a grain size exact.
#[enum_attr(
    dialect = "omp",
    mnemonic = "grainsizetype",
    class = "ClauseGrainsizeType",
    attr_class = "GrainsizeTypeAttr",
    int_class = "GrainsizeType"
)]
pub enum GrainsizeModifier {
    #[symbol = "Strict"]
    Strict,
}

/// Makes a number of tasks exact.
#[enum_attr(
    dialect = "omp",
    mnemonic = "numtaskstype",
    class = "ClauseNumTasksType",
    attr_class = "NumTasksTypeAttr",
    int_class = "NumTasksType"
)]
pub enum NumTasksModifier {
    #[symbol = "Strict"]
    Strict,
}

/// Makes a number of threads exact.
#[enum_attr(
    dialect = "omp",
    mnemonic = "numthreadstype",
    class = "ClauseNumThreadsType",
    attr_class = "NumThreadsTypeAttr",
    int_class = "NumThreadsType"
)]
pub enum NumThreadsModifier {
    #[symbol = "Strict"]
    Strict,
}

/// How an atomic op is ordered against other accesses.
#[enum_attr(
    dialect = "omp",
    mnemonic = "memoryorderkind",
    class = "ClauseMemoryOrderKind",
    attr_class = "MemoryOrderKindAttr",
    int_class = "MemoryOrderKind"
)]
pub enum MemoryOrder {
    #[symbol = "Seq_cst"]
    SeqCst,
    #[symbol = "Acq_rel"]
    AcqRel,
    #[symbol = "Acquire"]
    Acquire,
    #[symbol = "Release"]
    Release,
    #[symbol = "Relaxed"]
    Relaxed,
}

/// The order in which iterations may run.
#[enum_attr(dialect = "omp", mnemonic = "orderkind", class = "ClauseOrderKind", int_class = "OrderKind")]
pub enum OrderKind {
    #[symbol = "Concurrent"]
    Concurrent = 1,
}

/// Whether a loop deals out its iterations alike each time.
#[enum_attr(dialect = "omp", mnemonic = "order_mod")]
pub enum OrderModifier {
    Reproducible,
    Unconstrained,
}

/// Where the threads of a team are placed.
#[enum_attr(
    dialect = "omp",
    mnemonic = "procbindkind",
    class = "ClauseProcBindKind",
    int_class = "ProcBindKind"
)]
pub enum ProcBindKind {
    #[symbol = "Primary"]
    Primary,
    #[symbol = "Master"]
    Master,
    #[symbol = "Close"]
    Close,
    #[symbol = "Spread"]
    Spread,
}

/// How iterations are dealt out to threads.
#[enum_attr(
    dialect = "omp",
    mnemonic = "schedulekind",
    class = "ClauseScheduleKind",
    int_class = "ScheduleKind"
)]
pub enum ScheduleKind {
    #[symbol = "Static"]
    Static,
    #[symbol = "Dynamic"]
    Dynamic,
    #[symbol = "Guided"]
    Guided,
    #[symbol = "Auto"]
    Auto,
    #[symbol = "Runtime"]
    Runtime,
    #[symbol = "Distribute"]
    Distribute,
}

/// Refines a [`ScheduleKind`].
#[enum_attr(dialect = "omp", mnemonic = "sched_mod")]
pub enum ScheduleModifier {
    None,
    Monotonic,
    Nonmonotonic,
    Simd,
}

/// Lets a reduction take part in scans or in tasks.
#[enum_attr(dialect = "omp", mnemonic = "reduction_modifier", format = "`(` $value `)`")]
pub enum ReductionModifier {
    #[name = "defaultmod"]
    Default,
    Inscan,
    Task,
}

/// Whether an `omp.ordered` signals an iteration or waits for one.
#[enum_attr(
    dialect = "omp",
    mnemonic = "clause_depend",
    format = "`(` $value `)`",
    class = "ClauseDepend",
    attr_class = "ClauseDependAttr"
)]
pub enum DoacrossKind {
    #[name = "dependsource"]
    Source,
    #[name = "dependsink"]
    Sink,
}

/// How a task uses a variable that it depends on.
#[enum_attr(
    dialect = "omp",
    mnemonic = "clause_task_depend",
    format = "`(` $value `)`",
    class = "ClauseTaskDepend",
    attr_class = "ClauseTaskDependAttr"
)]
pub enum DependKind {
    #[name = "taskdependin"]
    In,
    #[name = "taskdependout"]
    Out,
    #[name = "taskdependinout"]
    InOut,
    #[name = "taskdependmutexinoutset"]
    MutexInOutSet,
    #[name = "taskdependinoutset"]
    InOutSet,
}

/// Whether a private copy starts with the value of the original.
#[enum_attr(
    dialect = "omp",
    mnemonic = "data_sharing_type",
    format = "`{` `type` `=` $value `}`",
    class = "DataSharingClauseType",
    attr_class = "DataSharingClauseTypeAttr"
)]
pub enum DataSharing {
    #[symbol = "Private"]
    Private,
    #[name = "firstprivate"]
    #[symbol = "FirstPrivate"]
    FirstPrivate,
}

/// How a target region captures a variable.
#[enum_attr(
    dialect = "omp",
    mnemonic = "variable_capture_kind",
    format = "`(` $value `)`",
    rename_all = "PascalCase"
)]
pub enum VariableCaptureKind {
    This,
    ByRef,
    ByCopy,
    #[name = "VLAType"]
    VlaType,
}

/// The clause of `declare target` that names a symbol.
#[enum_attr(
    dialect = "omp",
    mnemonic = "capture_clause",
    format = "`(` $value `)`",
    class = "DeclareTargetCaptureClause",
    attr_class = "DeclareTargetCaptureClauseAttr"
)]
pub enum DeclareTargetCapture {
    None,
    To,
    Link,
    Enter,
}

/// The devices that a `declare target` symbol is compiled for.
#[enum_attr(
    dialect = "omp",
    mnemonic = "device_type",
    format = "`(` $value `)`",
    class = "DeclareTargetDeviceType",
    attr_class = "DeclareTargetDeviceTypeAttr"
)]
pub enum DeviceType {
    Any,
    Host,
    #[name = "nohost"]
    NoHost,
}

/// What a module needs from the implementation.
#[bit_enum_attr(
    dialect = "omp",
    mnemonic = "clause_requires",
    class = "ClauseRequires",
    attr_class = "ClauseRequiresAttr"
)]
pub enum Requires {
    None,
    ReverseOffload,
    UnifiedAddress,
    UnifiedSharedMemory,
    DynamicAllocators,
}

/// How a variable is moved between the host and a device.
#[bit_enum_attr(
    dialect = "omp",
    mnemonic = "clause_map_flags",
    class = "ClauseMapFlags",
    attr_class = "ClauseMapFlagsAttr"
)]
pub enum MapFlags {
    None,
    Storage,
    To,
    From,
    Always,
    #[name = "del"]
    Delete,
    ReturnParam,
    #[name = "priv"]
    Private,
    Literal,
    Implicit,
    Close,
    Present,
    OmpxHold,
    Attach,
    AttachAlways,
    AttachNone,
    AttachAuto,
    RefPtr,
    RefPtee,
    RefPtrPtee,
    IsDevicePtr,
}
