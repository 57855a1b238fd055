//! The enums of debug information that are LLVM's own.

use dialect_runtime::prelude::*;

/// How much debug information to emit.
#[enum_attr(
    int = i64,
    attr_class = "LLVM_DIEmissionKind",
    rename_all = "PascalCase"
)]
pub enum DIEmissionKind {
    None,
    Full,
    LineTablesOnly,
    DebugDirectivesOnly,
}

/// Which index of names to emit.
#[enum_attr(
    int = i64,
    attr_class = "LLVM_DINameTableKind",
    rename_all = "PascalCase"
)]
pub enum DINameTableKind {
    Default,
    #[name = "GNU"]
    Gnu,
    None,
    Apple,
}

/// Properties of a function.
#[bit_enum_attr(
    int = i32,
    groups_first,
    attr_class = "DISubprogramFlags",
    rename_all = "PascalCase"
)]
pub enum DISubprogramFlags {
    Virtual = 1,
    PureVirtual = 2,
    LocalToUnit = 4,
    Definition = 8,
    Optimized = 0x10,
    Pure = 0x20,
    Elemental = 0x40,
    Recursive = 0x80,
    MainSubprogram = 0x100,
    Deleted = 0x200,
    ObjCDirect = 0x800,
}

/// Properties of a type, member or variable.
#[bit_enum_attr(
    int = i32,
    groups_first,
    attr_class = "DIFlags",
    rename_all = "PascalCase"
)]
pub enum DIFlags {
    Zero = 0,
    Private = 1,
    Protected = 2,
    Public = 3,
    FwdDecl = 4,
    AppleBlock = 8,
    ReservedBit4 = 0x10,
    Virtual = 0x20,
    Artificial = 0x40,
    Explicit = 0x80,
    Prototyped = 0x100,
    ObjcClassComplete = 0x200,
    ObjectPointer = 0x400,
    Vector = 0x800,
    StaticMember = 0x1000,
    LValueReference = 0x2000,
    RValueReference = 0x4000,
    ExportSymbols = 0x8000,
    SingleInheritance = 0x10000,
    IntroducedVirtual = 0x40000,
    BitField = 0x80000,
    NoReturn = 0x100000,
    TypePassByValue = 0x400000,
    TypePassByReference = 0x800000,
    EnumClass = 0x1000000,
    Thunk = 0x2000000,
    NonTrivial = 0x4000000,
    BigEndian = 0x8000000,
    LittleEndian = 0x10000000,
    AllCallsDescribed = 0x20000000,
}

/// [`DIFlags`], where MLIR has several names for some bits.
pub(super) mod di_flags {
    use super::*;

    /// MLIR gives all three one bit, and writes each of them when it is set.
    const INHERITANCE: &str = "SingleInheritance|MultipleInheritance|VirtualInheritance";

    pub const STARTS: Starts = Starts::with("<keyword> <string>");

    pub fn parse(p: &mut Parser<'_>) -> Result<Option<DIFlags>> {
        let mark = p.mark();
        let text = if p.peek_any("<string>") { p.string()?.as_str() } else { p.keyword()? };
        let flags = text.split('|').try_fold(DIFlags::Zero, |flags, name| {
            Ok(flags
                | match name.trim() {
                    "Bit0" => DIFlags::Private,
                    "Bit1" => DIFlags::Protected,
                    "MultipleInheritance" | "VirtualInheritance" => DIFlags::SingleInheritance,
                    name => name.parse()?,
                })
        });
        flags.map(Some).map_err(|error: Error| p.error_at(mark, error.message()))
    }

    pub fn print(p: &mut Printer<'_>, flags: DIFlags) {
        p.keyword_or_string(flags.to_string().replace("SingleInheritance", INHERITANCE));
    }
}
