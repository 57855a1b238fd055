//! The dialect's type, enum and ops.

use dialect_runtime::prelude::*;

use crate::Cost;

/// A signed number of 32 bits, of which the lowest are the fraction.
#[ty(dialect = "fixed", format = "< $fraction_bits >", verify)]
pub struct Number {
    /// How many bits follow the point.
    fraction_bits: u8,
}

impl Number<'_> {
    fn verify(self) -> Result<()> {
        ensure!(
            self.fraction_bits() < 32,
            "expected fewer than 32 fraction bits, found {}",
            self.fraction_bits()
        );
        Ok(())
    }
}

/// What happens to the bits that a result has no room for.
#[enum_attr(dialect = "fixed", mnemonic = "rounding")]
pub enum Rounding {
    /// They are dropped.
    Down,
    /// They round the result to the nearest number, and a half upward.
    Nearest,
}

/// Gives the number that has these bits.
#[op(format = "$bits attr-dict : type($result)", traits(Pure, ConstantLike), fold)]
pub struct ConstantOp {
    bits: i32,
    result: Res<Number>,
}

impl<'ir> ConstantOp<'ir> {
    fn fold(self) -> Option<Folded<'ir>> {
        Some(IntegerAttr::new(self.context(), I32, self.bits().into()).into())
    }
}

pub(crate) fn make_constant<'ir>(
    at: InsertPoint<'ir>,
    value: Attribute<'ir>,
    ty: Type<'ir>,
) -> Option<Value<'ir>> {
    Some(ConstantOp::build(at).bits(value.cast::<i32>()?).result(ty.cast::<Number>()?).finish().result())
}

/// Adds two numbers, and wraps around.
#[op(format = "$lhs , $rhs attr-dict : type($sum)", traits(Pure, Commutative), interfaces(Cost), fold)]
#[same_type]
pub struct AddOp {
    lhs: Operand<Number>,
    rhs: Operand<Number>,
    sum: Res<Number>,
}

impl<'ir> AddOp<'ir> {
    fn fold(self) -> Option<Folded<'ir>> {
        match (self.lhs().constant::<i32>(), self.rhs().constant::<i32>()?) {
            (_, 0) => Some(self.lhs().into()),
            (lhs, rhs) => Some(IntegerAttr::new(self.context(), I32, lhs?.wrapping_add(rhs).into()).into()),
        }
    }
}

/// Multiplies two numbers.
#[op(
    format = "$rounding $lhs , $rhs attr-dict : type($product)",
    traits(Pure, Commutative),
    interfaces(Cost)
)]
#[same_type]
pub struct MulOp {
    lhs: Operand<Number>,
    rhs: Operand<Number>,
    rounding: Rounding,
    product: Res<Number>,
}

/// Converts an integer.
#[op(format = "$integer attr-dict : type($number)", traits(Pure))]
pub struct FromIntOp {
    integer: Operand<I32>,
    number: Res<Number>,
}

/// Drops a number's fraction.
#[op(format = "$number attr-dict : type($number)", traits(Pure), canonicalize(Self::undo_conversion))]
pub struct ToIntOp {
    number: Operand<Number>,
    integer: Res<I32>,
}

impl<'ir> ToIntOp<'ir> {
    /// Without a fraction, no bit is lost on the way there and back.
    fn undo_conversion(self, edit: Editor<'ir>) -> Result<Rewrite> {
        match self.number().defined_by::<FromIntOp>().filter(|_| fraction_bits(self.number()) == 0) {
            Some(source) => edit.replace(self, source.integer()),
            None => return Ok(Rewrite::Skipped),
        }
        Ok(Rewrite::Applied)
    }
}

pub(crate) fn fraction_bits(value: Value<'_>) -> i64 {
    value.ty().cast::<Number>().map_or(0, |number| number.fraction_bits().into())
}
