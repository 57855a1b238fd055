//! Arithmetic on integers. They have no sign of their own: an op's name says how it reads them.

use dialect_runtime::prelude::*;

use super::{ConstantOp, IntegerOverflowFlags};
use crate::common::{BoolLike, IntegerOrIndexLike};

/// Ops on two integers of one type. `$flags` is the syntax of the field in braces.
macro_rules! binary_ops {
    ($flags:literal $field:tt $($(#[$doc:meta])* $op:ident = $name:literal $(($($option:tt)*))?;)*) => {
        $(binary_ops!(@one $flags $field $(#[$doc])* $op $name $($($option)*)?);)*
    };
    (@one $flags:literal { $($field:tt)* } $(#[$doc:meta])* $op:ident $name:literal $($option:tt)*) => {
        $(#[$doc])*
        #[op(
            name = $name,
            format = ["$lhs , $rhs", $flags, "attr-dict : type($result)"],
            traits(Pure, Elementwise),
            fold,
            $($option)*
        )]
        #[same_type]
        pub struct $op {
            lhs: Operand<IntegerOrIndexLike>,
            rhs: Operand<IntegerOrIndexLike>,
            $($field)*
            result: Res<IntegerOrIndexLike>,
        }
    };
}

binary_ops! {
    "(`overflow` `` $overflow_flags^)?" {
        #[name = "overflowFlags"]
        #[default]
        overflow_flags: IntegerOverflowFlags,
    }
    /// Adds two integers.
    AddIOp = "addi" (traits(Commutative));
    /// Subtracts `rhs` from `lhs`.
    SubIOp = "subi";
    /// Multiplies two integers.
    MulIOp = "muli" (traits(Commutative), names);
    /// Shifts `lhs` left by `rhs` bits.
    ShLIOp = "shli";
}

binary_ops! {
    "(`exact` $is_exact^)?" {
        #[name = "isExact"]
        is_exact: Flag,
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

binary_ops! {
    "" {}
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
    AndIOp = "andi" (traits(Commutative));
    /// The bits that are set in either integer.
    OrIOp = "ori" (traits(Commutative));
    /// The bits in which two integers differ.
    XOrIOp = "xori" (traits(Commutative));
    /// The greater of two signed integers.
    MaxSIOp = "maxsi" (traits(Commutative));
    /// The greater of two unsigned integers.
    MaxUIOp = "maxui" (traits(Commutative));
    /// The lesser of two signed integers.
    MinSIOp = "minsi" (traits(Commutative));
    /// The lesser of two unsigned integers.
    MinUIOp = "minui" (traits(Commutative));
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

macro_rules! wide_products {
    ($($(#[$doc:meta])* $op:ident = $name:literal;)*) => {$(
        $(#[$doc])*
        #[op(name = $name, format = "$lhs , $rhs attr-dict : type($lhs)", traits(Pure, Elementwise, Commutative), fold)]
        #[same_type(lhs, rhs, low, high)]
        pub struct $op {
            lhs: Operand<IntegerOrIndexLike>,
            rhs: Operand<IntegerOrIndexLike>,
            low: Res<IntegerOrIndexLike>,
            high: Res<IntegerOrIndexLike>,
        }
    )*};
}

wide_products! {
    /// Multiplies signed integers, and gives both halves of the full product.
    MulSIExtendedOp = "mulsi_extended";
    /// Multiplies unsigned integers, and gives both halves of the full product.
    MulUIExtendedOp = "mului_extended";
}
