//! How code is run, and by whom.

use dialect_runtime::prelude::*;

/// The pipeline stage that an entry point runs as.
#[enum_attr(
    dialect = "spirv",
    mnemonic = "execution_model",
    format = "< $value >",
    rename_all = "PascalCase",
    attr_class = "SPIRV_ExecutionModelAttr",
    int_class = ""
)]
pub enum ExecutionModel {
    Vertex = 0,
    TessellationControl = 1,
    TessellationEvaluation = 2,
    Geometry = 3,
    Fragment = 4,
    GLCompute = 5,
    Kernel = 6,
    RayGenerationKHR = 5313,
    IntersectionKHR = 5314,
    AnyHitKHR = 5315,
    ClosestHitKHR = 5316,
    MissKHR = 5317,
    CallableKHR = 5318,
    TaskEXT = 5364,
    MeshEXT = 5365,
}

/// A setting of an entry point.
#[enum_attr(
    dialect = "spirv",
    mnemonic = "execution_mode",
    format = "< $value >",
    rename_all = "PascalCase",
    attr_class = "SPIRV_ExecutionModeAttr",
    int_class = ""
)]
pub enum ExecutionMode {
    Invocations = 0,
    SpacingEqual = 1,
    SpacingFractionalEven = 2,
    SpacingFractionalOdd = 3,
    VertexOrderCw = 4,
    VertexOrderCcw = 5,
    PixelCenterInteger = 6,
    OriginUpperLeft = 7,
    OriginLowerLeft = 8,
    EarlyFragmentTests = 9,
    PointMode = 10,
    Xfb = 11,
    DepthReplacing = 12,
    DepthGreater = 14,
    DepthLess = 15,
    DepthUnchanged = 16,
    LocalSize = 17,
    LocalSizeHint = 18,
    InputPoints = 19,
    InputLines = 20,
    InputLinesAdjacency = 21,
    Triangles = 22,
    InputTrianglesAdjacency = 23,
    Quads = 24,
    Isolines = 25,
    OutputVertices = 26,
    OutputPoints = 27,
    OutputLineStrip = 28,
    OutputTriangleStrip = 29,
    VecTypeHint = 30,
    ContractionOff = 31,
    Initializer = 33,
    Finalizer = 34,
    SubgroupSize = 35,
    SubgroupsPerWorkgroup = 36,
    SubgroupsPerWorkgroupId = 37,
    LocalSizeId = 38,
    LocalSizeHintId = 39,
    SubgroupUniformControlFlowKHR = 4421,
    PostDepthCoverage = 4446,
    DenormPreserve = 4459,
    DenormFlushToZero = 4460,
    SignedZeroInfNanPreserve = 4461,
    RoundingModeRTE = 4462,
    RoundingModeRTZ = 4463,
    EarlyAndLateFragmentTestsAMD = 5017,
    StencilRefReplacingEXT = 5027,
    StencilRefUnchangedFrontAMD = 5079,
    StencilRefGreaterFrontAMD = 5080,
    StencilRefLessFrontAMD = 5081,
    StencilRefUnchangedBackAMD = 5082,
    StencilRefGreaterBackAMD = 5083,
    StencilRefLessBackAMD = 5084,
    OutputLinesEXT = 5269,
    OutputPrimitivesEXT = 5270,
    DerivativeGroupQuadsNV = 5289,
    DerivativeGroupLinearNV = 5290,
    OutputTrianglesEXT = 5298,
    PixelInterlockOrderedEXT = 5366,
    PixelInterlockUnorderedEXT = 5367,
    SampleInterlockOrderedEXT = 5368,
    SampleInterlockUnorderedEXT = 5369,
    ShadingRateInterlockOrderedEXT = 5370,
    ShadingRateInterlockUnorderedEXT = 5371,
    SharedLocalMemorySizeINTEL = 5618,
    RoundingModeRTPINTEL = 5620,
    RoundingModeRTNINTEL = 5621,
    FloatingPointModeALTINTEL = 5622,
    FloatingPointModeIEEEINTEL = 5623,
    MaxWorkgroupSizeINTEL = 5893,
    MaxWorkDimINTEL = 5894,
    NoGlobalOffsetINTEL = 5895,
    NumSIMDWorkitemsINTEL = 5896,
    SchedulerTargetFmaxMhzINTEL = 5903,
    StreamingInterfaceINTEL = 6154,
    NamedBarrierCountINTEL = 6417,
}

/// Hints on inlining a function, and promises about its effects.
#[bit_enum_attr(
    dialect = "spirv",
    mnemonic = "function_control",
    format = "< $value >",
    rename_all = "PascalCase",
    attr_class = "SPIRV_FunctionControlAttr",
    int_class = ""
)]
pub enum FunctionControl {
    None = 0,
    Inline = 1,
    DontInline = 2,
    Pure = 4,
    Const = 8,
    OptNoneINTEL = 0x10000,
}

/// Hints on compiling a loop.
#[bit_enum_attr(
    dialect = "spirv",
    mnemonic = "loop_control",
    format = "< $value >",
    rename_all = "PascalCase",
    attr_class = "SPIRV_LoopControlAttr",
    int_class = ""
)]
pub enum LoopControl {
    None = 0,
    Unroll = 1,
    DontUnroll = 2,
    DependencyInfinite = 4,
    DependencyLength = 8,
    MinIterations = 0x10,
    MaxIterations = 0x20,
    IterationMultiple = 0x40,
    PeelCount = 0x80,
    PartialCount = 0x100,
    InitiationIntervalINTEL = 0x10000,
    LoopCoalesceINTEL = 0x100000,
    MaxConcurrencyINTEL = 0x20000,
    MaxInterleavingINTEL = 0x200000,
    DependencyArrayINTEL = 0x40000,
    SpeculatedIterationsINTEL = 0x400000,
    PipelineEnableINTEL = 0x80000,
    NoFusionINTEL = 0x800000,
}

/// Hints on compiling a selection.
#[bit_enum_attr(
    dialect = "spirv",
    mnemonic = "selection_control",
    format = "< $value >",
    rename_all = "PascalCase",
    attr_class = "SPIRV_SelectionControlAttr",
    int_class = ""
)]
pub enum SelectionControl {
    None = 0,
    Flatten = 1,
    DontFlatten = 2,
}

/// A set of invocations.
#[enum_attr(
    dialect = "spirv",
    mnemonic = "scope",
    format = "< $value >",
    rename_all = "PascalCase",
    attr_class = "SPIRV_ScopeAttr",
    int_class = ""
)]
pub enum Scope {
    CrossDevice,
    Device,
    Workgroup,
    Subgroup,
    Invocation,
    QueueFamily,
    ShaderCallKHR,
}

/// Whose values a group op combines for each invocation.
#[enum_attr(
    dialect = "spirv",
    mnemonic = "group_operation",
    format = "< $value >",
    rename_all = "PascalCase",
    attr_class = "SPIRV_GroupOperationAttr",
    int_class = ""
)]
pub enum GroupOperation {
    Reduce = 0,
    InclusiveScan = 1,
    ExclusiveScan = 2,
    ClusteredReduce = 3,
    PartitionedReduceNV = 6,
    PartitionedInclusiveScanNV = 7,
    PartitionedExclusiveScanNV = 8,
}
