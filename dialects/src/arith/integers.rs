//! Arithmetic on integers. They have no sign of their own: an op's name says how it reads them.

use dialect_runtime::families::family;
use dialect_runtime::prelude::*;

use super::{ConstantOp, IntegerOverflowFlags};
use crate::common::{BoolLike, IntegerOrIndexLike};

family! {
    /// ```mlir
    /// %r = arith.{name} %a, %b overflow<nsw> : i32
    /// ```
    #[op(
        format = "$lhs , $rhs (`overflow` `` $overflow_flags^)? attr-dict : type($result)",
        traits(Pure, Elementwise),
        fold
    )]
    #[compatible_types]
    #[same_type(lhs, result)]
    pub struct Wrapping {
        lhs: Operand<IntegerOrIndexLike>,
        rhs: Operand<IntegerOrIndexLike>,
        #[name = "overflowFlags"]
        #[default]
        overflow_flags: IntegerOverflowFlags,
        result: Res<IntegerOrIndexLike>,
    }

    /// Adds two integers.
    AddIOp = "addi", traits(Commutative);
    /// Subtracts `rhs` from `lhs`.
    SubIOp = "subi";
    /// Multiplies two integers.
    MulIOp = "muli", traits(Commutative), names;
    /// Shifts `lhs` left by `rhs` bits.
    ShLIOp = "shli";
}

family! {
    /// ```mlir
    /// %r = arith.{name} %a, %b exact : i32
    /// ```
    #[op(
        format = "$lhs , $rhs (`exact` $is_exact^)? attr-dict : type($result)",
        traits(Pure, Elementwise),
        fold
    )]
    #[compatible_types]
    #[same_type(lhs, result)]
    pub struct Dividing {
        lhs: Operand<IntegerOrIndexLike>,
        rhs: Operand<IntegerOrIndexLike>,
        #[name = "isExact"]
        is_exact: Flag,
        result: Res<IntegerOrIndexLike>,
    }

    /// Divides unsigned integers, and rounds down.
    DivUIOp = "divui";
    /// Divides signed integers, and rounds toward zero.
    DivSIOp = "divsi";
    /// Shifts `lhs` right by `rhs` bits, and fills with zeros.
    ShRUIOp = "shrui";
    /// Shifts `lhs` right by `rhs` bits, and fills with its sign.
    ShRSIOp = "shrsi";
}

family! {
    /// ```mlir
    /// %r = arith.{name} %a, %b : i32
    /// ```
    #[op(format = "$lhs , $rhs attr-dict : type($result)", traits(Pure, Elementwise), fold)]
    #[compatible_types]
    #[same_type(lhs, result)]
    pub struct Plain {
        lhs: Operand<IntegerOrIndexLike>,
        rhs: Operand<IntegerOrIndexLike>,
        result: Res<IntegerOrIndexLike>,
    }

    /// Divides unsigned integers, and rounds up.
    CeilDivUIOp = "ceildivui";
    /// Divides signed integers, and rounds up.
    CeilDivSIOp = "ceildivsi";
    /// Divides signed integers, and rounds down.
    FloorDivSIOp = "floordivsi";
    /// The remainder of an unsigned division.
    RemUIOp = "remui";
    /// The remainder of a signed division, which has the sign of `lhs`.
    RemSIOp = "remsi";
    /// The bits that are set in both integers.
    AndIOp = "andi", traits(Commutative);
    /// The bits that are set in either integer.
    OrIOp = "ori", traits(Commutative);
    /// The bits in which two integers differ.
    XOrIOp = "xori", traits(Commutative);
    /// The greater of two signed integers.
    MaxSIOp = "maxsi", traits(Commutative);
    /// The greater of two unsigned integers.
    MaxUIOp = "maxui", traits(Commutative);
    /// The lesser of two signed integers.
    MinSIOp = "minsi", traits(Commutative);
    /// The lesser of two unsigned integers.
    MinUIOp = "minui", traits(Commutative);
}

impl<'ir> MulIOp<'ir> {
    /// A constant times `vector.vscale` is named after both, as `%c4_vscale`.
    fn names(self, names: &mut Names<'ir>) {
        let factor = |constant: Value<'ir>, scale: Value<'ir>| {
            scale.defining_op().filter(|op| op.op_name() == "vector.vscale")?;
            constant.defined_by::<ConstantOp>()?.value().cast::<IndexAttr>()
        };
        if let Some(factor) = factor(self.lhs(), self.rhs()).or_else(|| factor(self.rhs(), self.lhs())) {
            names.value(self.result(), format_args!("c{factor}_vscale"));
        }
    }
}

/// Adds unsigned integers, and tells whether the sum wrapped.
///
/// ```mlir
/// %sum, %carry = arith.addui_extended %a, %b : i32, i1
/// ```
#[op(
    name = "addui_extended",
    format = "$lhs , $rhs attr-dict : type($sum) , type($overflow)",
    traits(Pure, Elementwise, Commutative),
    fold
)]
#[same_type(lhs, rhs, sum)]
pub struct AddUIExtendedOp {
    lhs: Operand<IntegerOrIndexLike>,
    rhs: Operand<IntegerOrIndexLike>,
    sum: Res<IntegerOrIndexLike>,
    overflow: Res<BoolLike>,
}

family! {
    /// ```mlir
    /// %low, %high = arith.{name} %a, %b : i32
    /// ```
    #[op(format = "$lhs , $rhs attr-dict : type($lhs)", traits(Pure, Elementwise, Commutative), fold)]
    #[same_type(lhs, rhs, low, high)]
    pub struct WideProduct {
        lhs: Operand<IntegerOrIndexLike>,
        rhs: Operand<IntegerOrIndexLike>,
        low: Res<IntegerOrIndexLike>,
        high: Res<IntegerOrIndexLike>,
    }

    /// Multiplies signed integers, and gives both halves of the full product.
    MulSIExtendedOp = "mulsi_extended";
    /// Multiplies unsigned integers, and gives both halves of the full product.
    MulUIExtendedOp = "mului_extended";
}
