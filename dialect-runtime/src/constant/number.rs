//! The Rust types that one element of a constant can be read and written as.

use super::{FloatValue, IntValue};
use crate::Type;
use crate::builtin::Signedness;
use crate::builtin::scalar::{Scalar, ScalarBytes, low_bits};

mod sealed {
    pub trait Sealed {}
}

/// One element of a constant: [`IntValue`], [`FloatValue`], `i64`, `f64` or `bool`.
///
/// An integer is written to a type of another width as a signed number, and wraps. A float is rounded. An `i64` can
/// be written as a float too.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a number that a constant can hold",
    note = "use `IntValue`, `FloatValue`, `i64`, `f64` or `bool`"
)]
pub trait Number<'c>: Copy + sealed::Sealed {
    /// The number that `bytes` encode in the scalar type `ty`.
    #[doc(hidden)]
    fn decode(ty: Type<'c>, bytes: &[u8]) -> Option<Self>;

    /// Hands `put` its encoding in `ty`, and tells whether it has one.
    #[doc(hidden)]
    fn encode(self, ty: Type<'c>, put: &mut dyn FnMut(&[u8])) -> bool;

    /// Whether its encoding in `ty` loses no high bits.
    #[doc(hidden)]
    fn fits(self, _: Type<'c>) -> bool {
        true
    }
}

impl sealed::Sealed for IntValue<'_> {}
impl sealed::Sealed for FloatValue {}
impl sealed::Sealed for i64 {}
impl sealed::Sealed for f64 {}
impl sealed::Sealed for bool {}

fn integer_scalar(ty: Type<'_>) -> Option<Scalar> {
    Scalar::of(ty).filter(|scalar| !matches!(scalar, Scalar::Float(_)))
}

impl<'c> Number<'c> for IntValue<'c> {
    fn decode(ty: Type<'c>, bytes: &[u8]) -> Option<Self> {
        Some(Self::from_bytes(ty.context(), integer_scalar(ty)?.width(), bytes))
    }

    fn encode(self, ty: Type<'c>, put: &mut dyn FnMut(&[u8])) -> bool {
        let Some(scalar) = integer_scalar(ty) else { return false };
        let mut bytes = ScalarBytes::new();
        scalar.push_bytes(bytemuck::cast_slice(self.signed_resize(scalar.width()).words()), &mut bytes);
        put(&bytes);
        true
    }

    fn fits(self, ty: Type<'c>) -> bool {
        integer_scalar(ty)
            .is_some_and(|scalar| self.signed_resize(scalar.width()).signed_resize(self.width()) == self)
    }
}

impl<'c> Number<'c> for FloatValue {
    fn decode(ty: Type<'c>, bytes: &[u8]) -> Option<Self> {
        Some(Self::from_bits(Self::kind_of(ty)?, low_bits(bytes)))
    }

    fn encode(self, ty: Type<'c>, put: &mut dyn FnMut(&[u8])) -> bool {
        let Some(kind) = Self::kind_of(ty) else { return false };
        put(&self.convert(kind).to_bits().to_le_bytes()[..Scalar::Float(kind).size()]);
        true
    }
}

impl<'c> Number<'c> for i64 {
    fn decode(ty: Type<'c>, bytes: &[u8]) -> Option<Self> {
        let number = IntValue::decode(ty, bytes)?;
        match Scalar::of(ty)? {
            Scalar::Integer(_, Signedness::Unsigned) => number.to_u64()?.try_into().ok(),
            _ => number.to_i64(),
        }
    }

    fn encode(self, ty: Type<'c>, put: &mut dyn FnMut(&[u8])) -> bool {
        let number = IntValue::new(ty.context(), 64, self);
        match FloatValue::kind_of(ty) {
            Some(kind) => FloatValue::from_signed(kind, number).encode(ty, put),
            None => number.encode(ty, put),
        }
    }

    fn fits(self, ty: Type<'c>) -> bool {
        let needed = if self < 0 { 65 - self.leading_ones() } else { 64 - self.leading_zeros() };
        integer_scalar(ty).is_none_or(|scalar| needed <= scalar.width())
    }
}

impl<'c> Number<'c> for f64 {
    fn decode(ty: Type<'c>, bytes: &[u8]) -> Option<Self> {
        FloatValue::decode(ty, bytes).map(FloatValue::to_f64)
    }

    fn encode(self, ty: Type<'c>, put: &mut dyn FnMut(&[u8])) -> bool {
        FloatValue::kind_of(ty).is_some_and(|kind| FloatValue::new(kind, self).encode(ty, put))
    }
}

impl<'c> Number<'c> for bool {
    fn decode(ty: Type<'c>, bytes: &[u8]) -> Option<Self> {
        Scalar::of(ty)?.is_bit().then(|| bytes != [0])
    }

    fn encode(self, ty: Type<'c>, put: &mut dyn FnMut(&[u8])) -> bool {
        i64::from(self).encode(ty, put)
    }
}
