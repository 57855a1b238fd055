//! Enums that describe functions, globals and modules.

use dialect_runtime::prelude::*;

/// How the linker treats a symbol.
#[enum_attr(
    dialect = "llvm",
    mnemonic = "linkage",
    format = "< $value >",
    attr_class = "",
    int_class = "LinkageEnum",
    int_type = i64
)]
pub enum Linkage {
    #[symbol = "External"]
    External,
    #[symbol = "AvailableExternally"]
    AvailableExternally,
    #[symbol = "Linkonce"]
    Linkonce,
    #[symbol = "LinkonceODR"]
    LinkonceODR,
    #[symbol = "Weak"]
    Weak,
    #[symbol = "WeakODR"]
    WeakODR,
    #[symbol = "Appending"]
    Appending,
    #[symbol = "Internal"]
    Internal,
    #[symbol = "Private"]
    Private,
    #[symbol = "ExternWeak"]
    ExternWeak,
    #[symbol = "Common"]
    Common,
}

/// Whether other shared objects can see a symbol.
#[enum_attr(int = i64, attr_class = "Visibility")]
pub enum Visibility {
    #[name = ""]
    #[symbol = "Default"]
    Default,
    #[symbol = "Hidden"]
    Hidden,
    #[symbol = "Protected"]
    Protected,
}

/// Where the address of a symbol does not matter, but only its content.
#[enum_attr(int = i64, attr_class = "UnnamedAddr")]
pub enum UnnamedAddr {
    #[name = ""]
    #[symbol = "None"]
    None,
    #[name = "local_unnamed_addr"]
    #[symbol = "Local"]
    Local,
    #[name = "unnamed_addr"]
    #[symbol = "Global"]
    Global,
}

/// How the linker chooses among sections of one name.
#[enum_attr(int = i64, attr_class = "Comdat", rename_all = "lowercase")]
pub enum Comdat {
    #[symbol = "Any"]
    Any,
    #[symbol = "ExactMatch"]
    ExactMatch,
    #[symbol = "Largest"]
    Largest,
    #[symbol = "NoDeduplicate"]
    NoDeduplicate,
    #[symbol = "SameSize"]
    SameSize,
}

/// A calling convention.
#[enum_attr(
    dialect = "llvm",
    mnemonic = "cconv",
    format = "< $value >",
    attr_class = "",
    int_class = "CConvEnum",
    int_type = i64
)]
pub enum CConv {
    #[name = "ccc"]
    #[symbol = "C"]
    C = 0,
    #[name = "fastcc"]
    #[symbol = "Fast"]
    Fast = 8,
    #[name = "coldcc"]
    #[symbol = "Cold"]
    Cold = 9,
    #[name = "cc_10"]
    #[symbol = "GHC"]
    Ghc = 10,
    #[name = "cc_11"]
    #[symbol = "HiPE"]
    HiPE = 11,
    #[name = "anyregcc"]
    #[symbol = "AnyReg"]
    AnyReg = 13,
    #[name = "preserve_mostcc"]
    #[symbol = "PreserveMost"]
    PreserveMost = 14,
    #[name = "preserve_allcc"]
    #[symbol = "PreserveAll"]
    PreserveAll = 15,
    #[name = "swiftcc"]
    #[symbol = "Swift"]
    Swift = 16,
    #[name = "cxx_fast_tlscc"]
    #[symbol = "CXX_FAST_TLS"]
    CxxFastTls = 17,
    #[name = "tailcc"]
    #[symbol = "Tail"]
    Tail = 18,
    #[name = "cfguard_checkcc"]
    #[symbol = "CFGuard_Check"]
    CfGuardCheck = 19,
    #[name = "swifttailcc"]
    #[symbol = "SwiftTail"]
    SwiftTail = 20,
    #[name = "x86_stdcallcc"]
    #[symbol = "X86_StdCall"]
    X86StdCall = 64,
    #[name = "x86_fastcallcc"]
    #[symbol = "X86_FastCall"]
    X86FastCall = 65,
    #[name = "arm_apcscc"]
    #[symbol = "ARM_APCS"]
    ArmApcs = 66,
    #[name = "arm_aapcscc"]
    #[symbol = "ARM_AAPCS"]
    ArmAapcs = 67,
    #[name = "arm_aapcs_vfpcc"]
    #[symbol = "ARM_AAPCS_VFP"]
    ArmAapcsVfp = 68,
    #[name = "msp430_intrcc"]
    #[symbol = "MSP430_INTR"]
    Msp430Intr = 69,
    #[name = "x86_thiscallcc"]
    #[symbol = "X86_ThisCall"]
    X86ThisCall = 70,
    #[name = "ptx_kernelcc"]
    #[symbol = "PTX_Kernel"]
    PtxKernel = 71,
    #[name = "ptx_devicecc"]
    #[symbol = "PTX_Device"]
    PtxDevice = 72,
    #[name = "spir_funccc"]
    #[symbol = "SPIR_FUNC"]
    SpirFunc = 75,
    #[name = "spir_kernelcc"]
    #[symbol = "SPIR_KERNEL"]
    SpirKernel = 76,
    #[name = "intel_ocl_bicc"]
    #[symbol = "Intel_OCL_BI"]
    IntelOclBi = 77,
    #[name = "x86_64_sysvcc"]
    #[symbol = "X86_64_SysV"]
    X8664SysV = 78,
    #[name = "win64cc"]
    #[symbol = "Win64"]
    Win64 = 79,
    #[name = "x86_vectorcallcc"]
    #[symbol = "X86_VectorCall"]
    X86VectorCall = 80,
    #[name = "hhvmcc"]
    #[symbol = "DUMMY_HHVM"]
    DummyHhvm = 81,
    #[name = "hhvm_ccc"]
    #[symbol = "DUMMY_HHVM_C"]
    DummyHhvmC = 82,
    #[name = "x86_intrcc"]
    #[symbol = "X86_INTR"]
    X86Intr = 83,
    #[name = "avr_intrcc"]
    #[symbol = "AVR_INTR"]
    AvrIntr = 84,
    #[name = "avr_builtincc"]
    #[symbol = "AVR_BUILTIN"]
    AvrBuiltin = 86,
    #[name = "amdgpu_vscc"]
    #[symbol = "AMDGPU_VS"]
    AmdgpuVs = 87,
    #[name = "amdgpu_gscc"]
    #[symbol = "AMDGPU_GS"]
    AmdgpuGs = 88,
    #[name = "amdgpu_cscc"]
    #[symbol = "AMDGPU_CS"]
    AmdgpuCs = 90,
    #[name = "amdgpu_kernelcc"]
    #[symbol = "AMDGPU_KERNEL"]
    AmdgpuKernel = 91,
    #[name = "x86_regcallcc"]
    #[symbol = "X86_RegCall"]
    X86RegCall = 92,
    #[name = "amdgpu_hscc"]
    #[symbol = "AMDGPU_HS"]
    AmdgpuHs = 93,
    #[name = "msp430_builtincc"]
    #[symbol = "MSP430_BUILTIN"]
    Msp430Builtin = 94,
    #[name = "amdgpu_lscc"]
    #[symbol = "AMDGPU_LS"]
    AmdgpuLs = 95,
    #[name = "amdgpu_escc"]
    #[symbol = "AMDGPU_ES"]
    AmdgpuEs = 96,
    #[name = "aarch64_vectorcallcc"]
    #[symbol = "AArch64_VectorCall"]
    AArch64VectorCall = 97,
    #[name = "aarch64_sve_vectorcallcc"]
    #[symbol = "AArch64_SVE_VectorCall"]
    AArch64SveVectorCall = 98,
    #[name = "wasm_emscripten_invokecc"]
    #[symbol = "WASM_EmscriptenInvoke"]
    WasmEmscriptenInvoke = 99,
    #[name = "amdgpu_gfxcc"]
    #[symbol = "AMDGPU_Gfx"]
    AmdgpuGfx = 100,
    #[name = "m68k_intrcc"]
    #[symbol = "M68k_INTR"]
    M68kIntr = 101,
}

/// Which functions keep a frame pointer.
#[enum_attr(
    dialect = "llvm",
    mnemonic = "framePointerKind",
    format = "< $value >",
    attr_class = "",
    int_class = "FramePointerKindEnum",
    int_type = i64
)]
pub enum FramePointerKind {
    #[symbol = "None"]
    None,
    #[name = "non-leaf"]
    #[symbol = "NonLeaf"]
    NonLeaf,
    #[symbol = "All"]
    All,
    #[symbol = "Reserved"]
    Reserved,
    #[name = "non-leaf-no-reserve"]
    #[symbol = "NonLeafNoReserve"]
    NonLeafNoReserve,
}

/// Which unwind table a function needs.
#[enum_attr(
    dialect = "llvm",
    mnemonic = "uwtableKind",
    format = "< $value >",
    attr_class = "",
    int_class = "UWTableKindEnum",
    int_type = i64
)]
pub enum UWTableKind {
    #[symbol = "None"]
    None,
    #[symbol = "Sync"]
    Sync,
    #[symbol = "Async"]
    Async,
}

/// What a function may do to one kind of memory.
#[enum_attr(int = i64, attr_class = "ModRefInfoEnum")]
pub enum ModRefInfo {
    #[name = "none"]
    #[symbol = "NoModRef"]
    NoModRef,
    #[name = "read"]
    #[symbol = "Ref"]
    Ref,
    #[name = "write"]
    #[symbol = "Mod"]
    Mod,
    #[name = "readwrite"]
    #[symbol = "ModRef"]
    ModRef,
}

/// How two module flags with one key are merged.
#[enum_attr(int = i64)]
pub enum ModFlagBehavior {
    #[symbol = "Error"]
    Error = 1,
    #[symbol = "Warning"]
    Warning = 2,
    #[symbol = "Require"]
    Require = 3,
    #[symbol = "Override"]
    Override = 4,
    #[symbol = "Append"]
    Append = 5,
    #[symbol = "AppendUnique"]
    AppendUnique = 6,
    #[symbol = "Max"]
    Max = 7,
    #[symbol = "Min"]
    Min = 8,
}

/// How a profile was collected.
#[enum_attr(
    int = i64,
    attr_class = "LLVM_ProfileSummaryFormatKind",
    rename_all = "PascalCase"
)]
pub enum ProfileSummaryFormatKind {
    SampleProfile,
    InstrProf,
    CSInstrProf,
}
