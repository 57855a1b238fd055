//! Ops on two indices.

use dialect_runtime::families::family;
use dialect_runtime::prelude::*;

family! {
    /// ```mlir
    /// %r = index.{name} %a, %b
    /// ```
    #[op(format = "$lhs , $rhs attr-dict", traits(Pure), fold)]
    pub struct Binary {
        lhs: Operand<Index>,
        rhs: Operand<Index>,
        result: Res<Index>,
    }

    /// The sum.
    AddOp = "add", traits(Commutative);
    /// The difference.
    SubOp = "sub";
    /// The product.
    MulOp = "mul", traits(Commutative);
    /// The signed quotient, rounded towards zero.
    DivSOp = "divs";
    /// The unsigned quotient, rounded down.
    DivUOp = "divu";
    /// The signed quotient, rounded up.
    CeilDivSOp = "ceildivs";
    /// The unsigned quotient, rounded up.
    CeilDivUOp = "ceildivu";
    /// The signed quotient, rounded down.
    FloorDivSOp = "floordivs";
    /// What a signed division leaves over.
    RemSOp = "rems";
    /// What an unsigned division leaves over.
    RemUOp = "remu";
    /// The larger of two signed numbers.
    MaxSOp = "maxs", traits(Commutative);
    /// The larger of two unsigned numbers.
    MaxUOp = "maxu", traits(Commutative);
    /// The smaller of two signed numbers.
    MinSOp = "mins", traits(Commutative);
    /// The smaller of two unsigned numbers.
    MinUOp = "minu", traits(Commutative);
    /// Shifts to the left.
    ShlOp = "shl";
    /// Shifts to the right, and fills with the sign bit.
    ShrSOp = "shrs";
    /// Shifts to the right, and fills with zeros.
    ShrUOp = "shru";
    /// The bits that are set in both.
    AndOp = "and", traits(Commutative);
    /// The bits that are set in either.
    OrOp = "or", traits(Commutative);
    /// The bits that are set in just one.
    XOrOp = "xor", traits(Commutative);
}

/// What [`CmpOp`] asks. A leading `s` or `u` says whether the numbers are signed or unsigned.
#[enum_attr(
    dialect = "index",
    mnemonic = "cmp_predicate",
    class = "IndexCmpPredicate",
    attr_class = "IndexCmpPredicateAttr"
)]
pub enum CmpPredicate {
    #[symbol = "EQ"]
    Eq,
    #[symbol = "NE"]
    Ne,
    #[symbol = "SLT"]
    Slt,
    #[symbol = "SLE"]
    Sle,
    #[symbol = "SGT"]
    Sgt,
    #[symbol = "SGE"]
    Sge,
    #[symbol = "ULT"]
    Ult,
    #[symbol = "ULE"]
    Ule,
    #[symbol = "UGT"]
    Ugt,
    #[symbol = "UGE"]
    Uge,
}

/// Compares two indices.
///
/// ```mlir
/// %less = index.cmp slt(%a, %b)
/// ```
#[op(format = "$pred `(` $lhs , $rhs `)` attr-dict", traits(Pure), fold)]
pub struct CmpOp {
    pred: CmpPredicate,
    lhs: Operand<Index>,
    rhs: Operand<Index>,
    result: Res<I1>,
}
