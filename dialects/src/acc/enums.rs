//! The enums of OpenACC.

use dialect_runtime::prelude::*;

/// The kind of device that a clause is meant for. `None` marks a clause that no `device_type` precedes.
#[enum_attr(
    dialect = "acc",
    mnemonic = "device_type",
    format = "< $value >",
    attr_class = "OpenACC_DeviceTypeAttr",
    int_class = "OpenACC_DeviceType"
)]
pub enum DeviceType {
    #[symbol = "None"]
    None,
    #[symbol = "Star"]
    Star,
    #[symbol = "Default"]
    Default,
    #[symbol = "Host"]
    Host,
    #[symbol = "Multicore"]
    Multicore,
    #[symbol = "Nvidia"]
    Nvidia,
    #[symbol = "Radeon"]
    Radeon,
}

/// The clause of the source program that a data op stems from.
#[enum_attr(
    dialect = "acc",
    mnemonic = "data_clause",
    attr_class = "OpenACC_DataClauseAttr",
    int_class = "OpenACC_DataClauseEnum",
    int_type = i64
)]
pub enum DataClause {
    #[name = "acc_copyin"]
    Copyin = 1,
    #[name = "acc_copyin_readonly"]
    CopyinReadonly,
    #[name = "acc_copy"]
    Copy,
    #[name = "acc_copyout"]
    Copyout,
    #[name = "acc_copyout_zero"]
    CopyoutZero,
    #[name = "acc_present"]
    Present,
    #[name = "acc_create"]
    Create,
    #[name = "acc_create_zero"]
    CreateZero,
    #[name = "acc_delete"]
    Delete,
    #[name = "acc_attach"]
    Attach,
    #[name = "acc_detach"]
    Detach,
    #[name = "acc_no_create"]
    NoCreate,
    #[name = "acc_private"]
    Private,
    #[name = "acc_firstprivate"]
    Firstprivate,
    #[name = "acc_deviceptr"]
    Deviceptr,
    #[name = "acc_getdeviceptr"]
    Getdeviceptr,
    #[name = "acc_update_host"]
    UpdateHost,
    #[name = "acc_update_self"]
    UpdateSelf,
    #[name = "acc_update_device"]
    UpdateDevice,
    #[name = "acc_use_device"]
    UseDevice,
    #[name = "acc_reduction"]
    Reduction,
    #[name = "acc_declare_device_resident"]
    DeclareDeviceResident,
    #[name = "acc_declare_link"]
    DeclareLink,
    #[name = "acc_cache"]
    Cache,
    #[name = "acc_cache_readonly"]
    CacheReadonly,
}

/// The modifiers that were written on a data clause.
#[bit_enum_attr(
    dialect = "acc",
    mnemonic = "data_clause_modifier",
    separator = ",",
    groups_first,
    attr_class = "OpenACC_DataClauseModifierAttr",
    int_class = "OpenACC_DataClauseModifierEnum"
)]
pub enum DataClauseModifier {
    None = 0,
    Zero = 1,
    Readonly = 2,
    Alwaysin = 4,
    Alwaysout = 8,
    Always = Alwaysin | Alwaysout,
    Capture = 16,
}

/// What a construct assumes about variables that none of its clauses names.
#[enum_attr(
    dialect = "acc",
    mnemonic = "defaultvalue",
    class = "ClauseDefaultValue",
    int_class = "DefaultValue"
)]
pub enum DefaultValue {
    #[symbol = "Present"]
    Present,
    #[symbol = "None"]
    None,
}

/// How a reduction combines two values.
#[enum_attr(
    dialect = "acc",
    mnemonic = "reduction_operator",
    format = "< $value >",
    attr_class = "OpenACC_ReductionOperatorAttr",
    int_class = "OpenACC_ReductionOperator"
)]
pub enum ReductionOperator {
    #[symbol = "AccNone"]
    None,
    #[symbol = "AccAdd"]
    Add,
    #[symbol = "AccMul"]
    Mul,
    #[symbol = "AccMax"]
    Max,
    #[symbol = "AccMin"]
    Min,
    #[symbol = "AccIand"]
    Iand,
    #[symbol = "AccIor"]
    Ior,
    #[symbol = "AccXor"]
    Xor,
    #[symbol = "AccEqv"]
    Eqv,
    #[symbol = "AccNeqv"]
    Neqv,
    #[symbol = "AccLand"]
    Land,
    #[symbol = "AccLor"]
    Lor,
}

/// Which of the three recipe ops is meant.
#[enum_attr(
    dialect = "acc",
    mnemonic = "recipe_kind",
    format = "< $value >",
    attr_class = "OpenACC_RecipeKindAttr",
    int_class = "OpenACC_RecipeKind"
)]
pub enum RecipeKind {
    PrivateRecipe,
    FirstprivateRecipe,
    ReductionRecipe,
}

/// The level of parallelism that a routine is compiled for.
#[enum_attr(
    dialect = "acc",
    mnemonic = "par_level",
    format = "< $value >",
    attr_class = "OpenACC_ParLevelAttr",
    int_class = "OpenACC_ParLevel"
)]
pub enum ParLevel {
    Seq,
    GangDim1,
    GangDim2,
    GangDim3,
    Worker,
    Vector,
}

/// What an operand of a loop's `gang` clause sets.
#[enum_attr(
    dialect = "acc",
    mnemonic = "gang_arg_type",
    format = "< $value >",
    rename_all = "PascalCase",
    attr_class = "OpenACC_GangArgTypeAttr",
    int_class = "OpenACC_GangArgType"
)]
pub enum GangArgType {
    Num,
    Dim,
    Static,
}

/// The compute construct that shared one directive with a loop.
#[enum_attr(
    dialect = "acc",
    mnemonic = "combined_constructs",
    format = "< $value >",
    class = "CombinedConstructsType",
    attr_class = "OpenACC_CombinedConstructsAttr",
    int_class = "OpenACC_CombinedConstructsType"
)]
pub enum CombinedConstruct {
    #[symbol = "KernelsLoop"]
    KernelsLoop = 1,
    #[symbol = "ParallelLoop"]
    ParallelLoop,
    #[symbol = "SerialLoop"]
    SerialLoop,
}

/// A directive of the source program, or a call of the runtime library.
#[enum_attr(
    dialect = "acc",
    mnemonic = "construct",
    attr_class = "OpenACC_ConstructAttr",
    int_class = "OpenACC_ConstructEnum",
    int_type = i64
)]
pub enum Construct {
    #[name = "acc_construct_parallel"]
    Parallel,
    #[name = "acc_construct_kernels"]
    Kernels,
    #[name = "acc_construct_loop"]
    Loop,
    #[name = "acc_construct_data"]
    Data,
    #[name = "acc_construct_enter_data"]
    EnterData,
    #[name = "acc_construct_exit_data"]
    ExitData,
    #[name = "acc_construct_host_data"]
    HostData,
    #[name = "acc_construct_atomic"]
    Atomic,
    #[name = "acc_construct_declare"]
    Declare,
    #[name = "acc_construct_init"]
    Init,
    #[name = "acc_construct_shutdown"]
    Shutdown,
    #[name = "acc_construct_set"]
    Set,
    #[name = "acc_construct_update"]
    Update,
    #[name = "acc_construct_routine"]
    Routine,
    #[name = "acc_construct_wait"]
    Wait,
    #[name = "acc_construct_runtime_api"]
    RuntimeApi,
    #[name = "acc_construct_serial"]
    Serial,
}

/// Who decides whether a loop's iterations may run in parallel.
#[enum_attr(int = i32, attr_class = "OpenACC_LoopParMode")]
pub enum LoopParMode {
    #[name = "loop_seq"]
    Seq,
    #[name = "loop_auto"]
    Auto,
    #[name = "loop_independent"]
    Independent,
}

/// The classes into which the OpenACC standard sorts variables.
#[bit_enum_attr(int = i32, separator = ",", groups_first, attr_class = "OpenACC_VariableTypeCategory")]
pub enum VariableTypeCategory {
    Uncategorized = 0,
    Scalar = 1,
    Array = 2,
    Composite = 4,
    Nonscalar = 8,
    Aggregate = Array | Composite | Nonscalar,
}
