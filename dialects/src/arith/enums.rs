//! The flags and predicates of arithmetic.

#![allow(missing_docs, reason = "a case is named as it is spelled")]

use dialect_runtime::prelude::*;

/// The liberties that a float op may take with IEEE 754.
#[bit_enum_attr(
    dialect = "arith",
    mnemonic = "fastmath",
    format = "< $value >",
    separator = ",",
    groups_first,
    attr_class = "Arith_FastMathAttr"
)]
pub enum FastMathFlags {
    None,
    Reassoc,
    Nnan,
    Ninf,
    Nsz,
    Arcp,
    Contract,
    Afn,
    Fast = Reassoc | Nnan | Ninf | Nsz | Arcp | Contract | Afn,
}

/// The kinds of wrapping, signed and unsigned, that make an integer op's result poison.
#[bit_enum_attr(
    dialect = "arith",
    mnemonic = "overflow",
    format = "< $value >",
    separator = ", ",
    groups_first,
    attr_class = "Arith_IntegerOverflowAttr",
    int_class = "Arith_IntegerOverflowFlags"
)]
pub enum IntegerOverflowFlags {
    None,
    Nsw,
    Nuw,
}

/// Which neighbour a float becomes when it cannot be held exactly.
#[enum_attr(int = i32, attr_class = "Arith_RoundingModeAttr")]
pub enum RoundingMode {
    ToNearestEven,
    Downward,
    Upward,
    TowardZero,
    ToNearestAway,
}

/// How two integers are compared. `S` reads them as signed and `U` as unsigned.
#[enum_attr(int = i64, attr_class = "Arith_CmpIPredicateAttr")]
pub enum CmpIPredicate {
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

/// How two floats are compared. If one is a NaN, the `O` cases are false and the `U` cases true.
#[enum_attr(int = i64, attr_class = "Arith_CmpFPredicateAttr")]
pub enum CmpFPredicate {
    #[name = "false"]
    #[symbol = "AlwaysFalse"]
    AlwaysFalse,
    #[symbol = "OEQ"]
    Oeq,
    #[symbol = "OGT"]
    Ogt,
    #[symbol = "OGE"]
    Oge,
    #[symbol = "OLT"]
    Olt,
    #[symbol = "OLE"]
    Ole,
    #[symbol = "ONE"]
    One,
    #[symbol = "ORD"]
    Ord,
    #[symbol = "UEQ"]
    Ueq,
    #[symbol = "UGT"]
    Ugt,
    #[symbol = "UGE"]
    Uge,
    #[symbol = "ULT"]
    Ult,
    #[symbol = "ULE"]
    Ule,
    #[symbol = "UNE"]
    Une,
    #[symbol = "UNO"]
    Uno,
    #[name = "true"]
    #[symbol = "AlwaysTrue"]
    AlwaysTrue,
}

/// How an atomic update combines the value in memory with its operand.
#[enum_attr(int = i64)]
pub enum AtomicRMWKind {
    Addf,
    Addi,
    Andi,
    Assign,
    Maximumf,
    Maxnumf,
    Maxs,
    Maxu,
    Minimumf,
    Minnumf,
    Mins,
    Minu,
    Mulf,
    Muli,
    Ori,
    Xori,
}
