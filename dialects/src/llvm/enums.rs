//! Enums that describe instructions.

use dialect_runtime::prelude::*;

/// The kinds of overflow that make a result poison.
#[bit_enum_attr(
    int = i32,
    separator = ", ",
    groups_first,
    attr_class = "LLVM_IntegerOverflowFlagsAttr",
    int_class = ""
)]
pub enum IntegerOverflowFlags {
    None = 0,
    Nsw = 1,
    Nuw = 2,
}

/// [`IntegerOverflowFlags`] as an attribute of their own: `#llvm.overflow<nsw>`.
#[attr(dialect = "llvm", mnemonic = "overflow", format = "< $value >")]
pub struct IntegerOverflowFlagsAttr {
    value: Keyword<IntegerOverflowFlags>,
}

/// The liberties that may be taken with floating-point arithmetic.
#[bit_enum_attr(
    dialect = "llvm",
    mnemonic = "fastmath",
    format = "< $value >",
    separator = ", ",
    groups_first,
    attr_class = "LLVM_FastmathFlagsAttr"
)]
pub enum FastmathFlags {
    None = 0,
    Nnan = 1,
    Ninf = 2,
    Nsz = 4,
    Arcp = 8,
    Contract = 0x10,
    Afn = 0x20,
    Reassoc = 0x40,
    Fast = 0x7f,
}

/// What `llvm.getelementptr` promises about the address it computes.
#[bit_enum_attr(int = i32, groups_first, attr_class = "")]
pub enum GEPNoWrapFlags {
    None = 0,
    #[symbol = "inboundsFlag"]
    InboundsFlag = 1,
    Nusw = 2,
    Nuw = 4,
    Inbounds = 3,
}

/// How `llvm.icmp` compares.
#[enum_attr(int = i64, attr_class = "ICmpPredicate")]
pub enum ICmpPredicate {
    Eq,
    Ne,
    Slt,
    Sle,
    Sgt,
    Sge,
    Ult,
    Ule,
    Ugt,
    Uge,
}

/// How `llvm.fcmp` compares.
#[enum_attr(int = i64, attr_class = "FCmpPredicate")]
pub enum FCmpPredicate {
    #[name = "_false"]
    False,
    Oeq,
    Ogt,
    Oge,
    Olt,
    Ole,
    One,
    Ord,
    Ueq,
    Ugt,
    Uge,
    Ult,
    Ule,
    Une,
    Uno,
    #[name = "_true"]
    True,
}

/// How `llvm.atomicrmw` combines the old value with the new.
#[enum_attr(int = i64, attr_class = "AtomicBinOp")]
pub enum AtomicBinOp {
    Xchg,
    Add,
    Sub,
    #[name = "_and"]
    And,
    Nand,
    #[name = "_or"]
    Or,
    #[name = "_xor"]
    Xor,
    Max,
    Min,
    Umax,
    Umin,
    Fadd,
    Fsub,
    Fmax,
    Fmin,
    UincWrap,
    UdecWrap,
    UsubCond,
    UsubSat,
    Fmaximum,
    Fminimum,
}

/// How an atomic access is ordered against those of other threads.
#[enum_attr(int = i64, attr_class = "AtomicOrdering")]
pub enum AtomicOrdering {
    NotAtomic = 0,
    Unordered = 1,
    Monotonic = 2,
    Acquire = 4,
    Release = 5,
    AcqRel = 6,
    SeqCst = 7,
}

/// The syntax of x86 inline assembly.
#[enum_attr(int = i64, attr_class = "AsmATTOrIntel")]
pub enum AsmDialect {
    #[symbol = "AD_ATT"]
    Att,

    #[symbol = "AD_Intel"]
    Intel,
}

/// Whether a call may, must or must not reuse its caller's frame.
#[enum_attr(
    dialect = "llvm",
    mnemonic = "tailcallkind",
    format = "< $value >",
    rename_all = "lowercase",
    attr_class = "",
    int_class = "TailCallKindEnum",
    int_type = i64
)]
pub enum TailCallKind {
    #[symbol = "None"]
    None = 0,
    #[symbol = "NoTail"]
    NoTail = 3,
    #[symbol = "MustTail"]
    MustTail = 2,
    #[symbol = "Tail"]
    Tail = 1,
}

/// Which way an inexact result is rounded.
#[enum_attr(int = i64, rename_all = "lowercase")]
pub enum RoundingMode {
    #[symbol = "TowardZero"]
    TowardZero = 0,
    #[name = "tonearest"]
    #[symbol = "NearestTiesToEven"]
    NearestTiesToEven = 1,
    #[name = "upward"]
    #[symbol = "TowardPositive"]
    TowardPositive = 2,
    #[name = "downward"]
    #[symbol = "TowardNegative"]
    TowardNegative = 3,
    #[name = "tonearestaway"]
    #[symbol = "NearestTiesToAway"]
    NearestTiesToAway = 4,
    #[symbol = "Dynamic"]
    Dynamic = 7,
    #[symbol = "Invalid"]
    Invalid = 0xffff_ffff_ffff_ffff,
}

/// How closely floating-point exceptions must be kept.
#[enum_attr(int = i64, rename_all = "lowercase")]
pub enum FPExceptionBehavior {
    #[symbol = "Ignore"]
    Ignore,
    #[symbol = "MayTrap"]
    MayTrap,
    #[symbol = "Strict"]
    Strict,
}
