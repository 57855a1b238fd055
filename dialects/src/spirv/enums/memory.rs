//! Memory, and the ways to reach it.

use dialect_runtime::prelude::*;

/// What a pointer is: an abstract handle, or an address of some width.
#[enum_attr(
    dialect = "spirv",
    mnemonic = "addressing_model",
    format = "< $value >",
    rename_all = "PascalCase",
    attr_class = "SPIRV_AddressingModelAttr",
    int_class = ""
)]
pub enum AddressingModel {
    Logical = 0,
    Physical32 = 1,
    Physical64 = 2,
    PhysicalStorageBuffer64 = 5348,
}

/// The rules of memory consistency that a module follows.
#[enum_attr(
    dialect = "spirv",
    mnemonic = "memory_model",
    format = "< $value >",
    rename_all = "PascalCase",
    attr_class = "SPIRV_MemoryModelAttr",
    int_class = ""
)]
pub enum MemoryModel {
    Simple,
    #[name = "GLSL450"]
    Glsl450,
    OpenCL,
    Vulkan,
}

/// The kind of memory that a pointer points into.
#[enum_attr(
    dialect = "spirv",
    mnemonic = "storage_class",
    format = "< $value >",
    rename_all = "PascalCase",
    attr_class = "SPIRV_StorageClassAttr",
    int_class = ""
)]
pub enum StorageClass {
    UniformConstant = 0,
    Input = 1,
    Uniform = 2,
    Output = 3,
    Workgroup = 4,
    CrossWorkgroup = 5,
    Private = 6,
    Function = 7,
    Generic = 8,
    PushConstant = 9,
    AtomicCounter = 10,
    Image = 11,
    StorageBuffer = 12,
    CallableDataKHR = 5328,
    IncomingCallableDataKHR = 5329,
    RayPayloadKHR = 5338,
    HitAttributeKHR = 5339,
    IncomingRayPayloadKHR = 5342,
    ShaderRecordBufferKHR = 5343,
    PhysicalStorageBuffer = 5349,
    TaskPayloadWorkgroupEXT = 5402,
    CodeSectionINTEL = 5605,
    DeviceOnlyINTEL = 5936,
    HostOnlyINTEL = 5937,
}

/// Properties of one load or store.
#[bit_enum_attr(
    dialect = "spirv",
    mnemonic = "memory_access",
    format = "< $value >",
    rename_all = "PascalCase",
    attr_class = "SPIRV_MemoryAccessAttr",
    int_class = ""
)]
pub enum MemoryAccess {
    None = 0,
    Volatile = 1,
    Aligned = 2,
    Nontemporal = 4,
    MakePointerAvailable = 8,
    MakePointerVisible = 0x10,
    NonPrivatePointer = 0x20,
    AliasScopeINTELMask = 0x10000,
    NoAliasINTELMask = 0x20000,
}

/// The ordering that an op imposes, and the kinds of memory that it covers.
#[bit_enum_attr(
    dialect = "spirv",
    mnemonic = "memory_semantics",
    format = "< $value >",
    rename_all = "PascalCase",
    attr_class = "SPIRV_MemorySemanticsAttr",
    int_class = ""
)]
pub enum MemorySemantics {
    None = 0,
    Acquire = 2,
    Release = 4,
    AcquireRelease = 8,
    SequentiallyConsistent = 0x10,
    UniformMemory = 0x40,
    SubgroupMemory = 0x80,
    WorkgroupMemory = 0x100,
    CrossWorkgroupMemory = 0x200,
    AtomicCounterMemory = 0x400,
    ImageMemory = 0x800,
    OutputMemory = 0x1000,
    MakeAvailable = 0x2000,
    MakeVisible = 0x4000,
    Volatile = 0x8000,
}
