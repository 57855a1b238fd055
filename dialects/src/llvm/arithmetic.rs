//! Arithmetic, bitwise logic and comparisons, on scalars or on each element of a vector.

use dialect_runtime::families::family;
use dialect_runtime::prelude::*;

use crate::common::bool_like;
use crate::llvm::shorthand::*;
use crate::llvm::*;

/// The kinds of overflow that an op on integers is promised not to meet: `overflow<nsw>`.
#[clause(format = "(`overflow` `` < $overflow_flags^ >)?")]
pub struct Overflow {
    #[prop]
    #[name = "overflowFlags"]
    #[default]
    overflow_flags: Keyword<IntegerOverflowFlags>,
}

/// The liberties that an op may take with floats.
#[clause]
pub struct Fastmath {
    #[name = "fastmathFlags"]
    #[default]
    fastmath_flags: FastmathFlags,
}

family! {
    /// ```mlir
    /// %r = llvm.{name} %a, %b overflow<nsw> : i32
    /// ```
    #[op(format = "$lhs , $rhs $overflow attr-dict : type($res)", traits(Pure, Commutative))]
    #[same_type]
    pub struct CommutingWrap {
        lhs: Operand<Integers>,
        rhs: Operand<Integers>,
        overflow: Clause<Overflow>,
        res: Res<Integers>,
    }

    /// Adds integers.
    AddOp = "add";
    /// Multiplies integers.
    MulOp = "mul";
}

family! {
    /// ```mlir
    /// %r = llvm.{name} %a, %b overflow<nuw> : i32
    /// ```
    #[op(format = "$lhs , $rhs $overflow attr-dict : type($res)", traits(Pure))]
    #[same_type]
    pub struct Wrap {
        lhs: Operand<Integers>,
        rhs: Operand<Integers>,
        overflow: Clause<Overflow>,
        res: Res<Integers>,
    }

    /// Subtracts integers.
    SubOp = "sub";
    /// Shifts to the left.
    ShlOp = "shl", fold;
}

family! {
    /// ```mlir
    /// %r = llvm.{name} exact %a, %b : i32
    /// ```
    #[op(format = "(`exact` $is_exact^)? $lhs , $rhs attr-dict : type($res)", traits(Pure))]
    #[same_type]
    pub struct Dividing {
        lhs: Operand<Integers>,
        rhs: Operand<Integers>,
        #[name = "isExact"]
        is_exact: Flag,
        res: Res<Integers>,
    }

    /// Divides unsigned integers.
    UDivOp = "udiv";
    /// Divides signed integers, rounding toward zero.
    SDivOp = "sdiv";
    /// Shifts to the right, filling with zeros.
    LShrOp = "lshr";
    /// Shifts to the right, filling with the sign.
    AShrOp = "ashr";
}

family! {
    /// ```mlir
    /// %r = llvm.{name} %a, %b : i32
    /// ```
    #[op(format = "$lhs , $rhs attr-dict : type($res)", traits(Pure))]
    #[same_type]
    pub struct OnIntegers {
        lhs: Operand<Integers>,
        rhs: Operand<Integers>,
        res: Res<Integers>,
    }

    /// The remainder of an unsigned division.
    URemOp = "urem";
    /// The remainder of a signed division.
    SRemOp = "srem";
    /// The bits that both operands have.
    AndOp = "and";
    /// The bits that just one operand has.
    XOrOp = "xor";
}

/// The bits that either operand has.
///
/// ```mlir
/// %r = llvm.or disjoint %a, %b : i32
/// ```
#[op(
    name = "or",
    format = "(`disjoint` $is_disjoint^)? $lhs , $rhs attr-dict : type($res)",
    traits(Pure),
    fold
)]
#[same_type]
pub struct OrOp {
    lhs: Operand<Integers>,
    rhs: Operand<Integers>,
    #[name = "isDisjoint"]
    is_disjoint: Flag,
    res: Res<Integers>,
}

family! {
    /// ```mlir
    /// %r = llvm.{name} %a, %b : f32
    /// ```
    #[op(format = "$lhs , $rhs attr-dict : type($res)", traits(Pure))]
    #[same_type]
    pub struct OnFloats {
        lhs: Operand<Floats>,
        rhs: Operand<Floats>,
        fastmath: Clause<Fastmath>,
        res: Res<Floats>,
    }

    /// Adds floats.
    FAddOp = "fadd";
    /// Subtracts floats.
    FSubOp = "fsub";
    /// Multiplies floats.
    FMulOp = "fmul";
    /// Divides floats.
    FDivOp = "fdiv";
    /// The remainder of dividing floats.
    FRemOp = "frem";
}

/// Flips the sign of a float.
///
/// ```mlir
/// %y = llvm.fneg %x : f32
/// ```
#[op(name = "fneg", format = "$operand attr-dict : type($res)", traits(Pure))]
#[same_type]
pub struct FNegOp {
    operand: Operand<Floats>,
    fastmath: Clause<Fastmath>,
    res: Res<Floats>,
}

/// Compares integers or pointers.
///
/// ```mlir
/// %less = llvm.icmp "slt" %a, %b : i32
/// ```
#[op(
    name = "icmp",
    format = "custom<Self>($predicate) $lhs , $rhs attr-dict : type($lhs)",
    traits(Pure),
    fold
)]
#[same_type(lhs, rhs)]
#[derived_type(res = bool_like(lhs))]
pub struct ICmpOp {
    predicate: ICmpPredicate,
    lhs: Operand<AnyOf<(Integers, Pointers)>>,
    rhs: Operand<AnyOf<(Integers, Pointers)>>,
    res: Res<Bools>,
}

/// Compares floats.
///
/// ```mlir
/// %less = llvm.fcmp "olt" %a, %b : f32
/// ```
#[op(name = "fcmp", format = "custom<Self>($predicate) $lhs , $rhs attr-dict : type($lhs)", traits(Pure))]
#[same_type(lhs, rhs)]
#[derived_type(res = bool_like(lhs))]
pub struct FCmpOp {
    predicate: FCmpPredicate,
    lhs: Operand<Floats>,
    rhs: Operand<Floats>,
    fastmath: Clause<Fastmath>,
    res: Res<Bools>,
}

/// Makes `Self` the directive of a predicate, which is always written as a string.
macro_rules! quoted_predicate {
    ($($op:ident: $predicate:ident),*) => {$(
        impl $op<'_> {
            const STARTS: Starts = Starts::with("<string>");

            fn parse(p: &mut OpParser<'_>) -> Result<$predicate> {
                if !p.peek_any("<string>") {
                    return Err(p.expected("a predicate in quotes"));
                }
                p.read::<$predicate>()
            }

            fn print(p: &mut OpPrinter<'_>, predicate: $predicate) {
                p.string(predicate.as_str());
            }
        }
    )*};
}

quoted_predicate!(ICmpOp: ICmpPredicate, FCmpOp: FCmpPredicate);

/// Chooses one of two values.
///
/// ```mlir
/// %picked = llvm.select %condition, %a, %b : i1, i32
/// ```
#[op(name = "select", format = "operands attr-dict : type($condition) , type($res)", traits(Pure))]
#[same_type(true_value, false_value, res)]
pub struct SelectOp {
    condition: Operand<Bools>,
    true_value: Operand<LlvmType>,
    false_value: Operand<LlvmType>,
    fastmath: Clause<Fastmath>,
    res: Res<LlvmType>,
}

/// Turns undef or poison into one arbitrary value, and leaves any other as it is.
///
/// ```mlir
/// %settled = llvm.freeze %x : i32
/// ```
#[op(name = "freeze", format = "$val attr-dict : type($val)", traits(Pure))]
#[same_type]
pub struct FreezeOp {
    val: Operand<LlvmType>,
    res: Res<LlvmType>,
}
