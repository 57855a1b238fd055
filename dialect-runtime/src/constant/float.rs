//! Floats of any kind.

use std::cmp::Ordering;
use std::{fmt, ops};

use num_bigint::{BigInt, Sign};
use rustc_apfloat::ieee::{Double, Quad, X87DoubleExtended};
use rustc_apfloat::{Float, FloatConvert, Round, Status};

use super::IntValue;
use crate::builtin::FloatKind;
use crate::builtin::scalar::Scalar;
use crate::{Context, Type};

/// A float of any kind. The operators round to nearest in the kind of the left side, and comparisons are IEEE's.
#[derive(Clone, Copy)]
pub struct FloatValue {
    kind: FloatKind,
    bits: u128,
}

impl FloatValue {
    /// The number of this kind that is nearest to `value`.
    pub fn new(kind: FloatKind, value: f64) -> Self {
        Self::from_bits(kind, kind.encode(value))
    }

    /// The number that the low bits of `bits` encode.
    pub fn from_bits(kind: FloatKind, bits: u128) -> Self {
        Self { kind, bits: bits & u128::MAX >> (128 - kind.stored_bits()) }
    }

    /// The number nearest to `value`, read as signed.
    pub fn from_signed(kind: FloatKind, value: IntValue<'_>) -> Self {
        Self::from_integer(kind, &value.big(true))
    }

    /// The number nearest to `value`, read as unsigned.
    pub fn from_unsigned(kind: FloatKind, value: IntValue<'_>) -> Self {
        Self::from_integer(kind, &value.big(false))
    }

    fn from_integer(kind: FloatKind, value: &BigInt) -> Self {
        // The dropped bits stick to the lowest that is kept, so that the one rounding below sees them.
        let dropped = value.bits().saturating_sub(128);
        let is_inexact = value.trailing_zeros().is_some_and(|zeros| zeros < dropped);
        let top = u128::try_from(value.magnitude() >> dropped).unwrap_or_default() | u128::from(is_inexact);
        let mode = if kind == FloatKind::F128 { Round::NearestTiesToEven } else { Round::TowardZero };
        let rounded = Quad::from_u128_r(top, mode);
        let odd = kind != FloatKind::F128 && rounded.status.contains(Status::INEXACT);
        let magnitude = Quad::from_bits(rounded.value.to_bits() | u128::from(odd));
        let magnitude = magnitude.scalbn(i32::try_from(dropped).unwrap_or(i32::MAX));
        Self::from_quad(kind, if value.sign() == Sign::Minus { -magnitude } else { magnitude })
    }

    /// The kind of the numbers in `ty` or in its elements, if they are floats that can be computed with.
    pub fn kind_of(ty: Type<'_>) -> Option<FloatKind> {
        match Scalar::of(ty.element_or_self())? {
            Scalar::Float(kind) if kind != FloatKind::DoubleDouble => Some(kind),
            _ => None,
        }
    }

    /// Its kind.
    pub fn kind(self) -> FloatKind {
        self.kind
    }

    /// Its encoding.
    pub fn to_bits(self) -> u128 {
        self.bits
    }

    /// Its value. Only one of `f80` or `f128` can be rounded.
    pub fn to_f64(self) -> f64 {
        self.kind.decode(self.bits)
    }

    /// Whether it is not a number.
    pub fn is_nan(self) -> bool {
        self.quad().is_nan()
    }

    /// Whether it is an infinity.
    pub fn is_infinite(self) -> bool {
        self.quad().is_infinite()
    }

    /// Whether it is zero, of either sign.
    pub fn is_zero(self) -> bool {
        self.quad().is_zero()
    }

    /// Whether its sign is set, as that of `-0.0` is.
    pub fn is_negative(self) -> bool {
        self.quad().is_negative()
    }

    /// The nearest number of another kind.
    #[must_use]
    pub fn convert(self, kind: FloatKind) -> Self {
        if kind == self.kind { self } else { Self::from_quad(kind, self.quad()) }
    }

    /// It, rounded toward zero, as a signed integer of `width` bits, if that fits.
    pub fn to_signed(self, context: &Context, width: u32) -> Option<IntValue<'_>> {
        self.to_integer(context, width, true)
    }

    /// It, rounded toward zero, as an unsigned integer of `width` bits, if that fits.
    pub fn to_unsigned(self, context: &Context, width: u32) -> Option<IntValue<'_>> {
        self.to_integer(context, width, false)
    }

    fn to_integer(self, context: &Context, width: u32, is_signed: bool) -> Option<IntValue<'_>> {
        let quad = Some(self.quad()).filter(|quad| quad.is_finite())?;
        let excess = quad.ilogb().saturating_sub(120).max(0);
        let whole = BigInt::from(quad.scalbn(-excess).to_i128(128).value) << excess;
        Some(IntValue::from_big(context, width, &whole)).filter(|value| value.big(is_signed) == whole)
    }

    /// `f128` holds every number of the other kinds.
    fn quad(self) -> Quad {
        match self.kind {
            FloatKind::F128 => Quad::from_bits(self.bits),
            FloatKind::F80 => X87DoubleExtended::from_bits(self.bits).convert(&mut false).value,
            _ => Double::from_bits(self.to_f64().to_bits().into()).convert(&mut false).value,
        }
    }

    fn from_quad(kind: FloatKind, value: Quad) -> Self {
        let bits = match kind {
            FloatKind::F128 => value.to_bits(),
            FloatKind::F80 => FloatConvert::<X87DoubleExtended>::convert(value, &mut false).value.to_bits(),
            FloatKind::F64 => FloatConvert::<Double>::convert(value, &mut false).value.to_bits(),
            _ => {
                // Rounding to odd first makes the second rounding give what one alone would.
                let mut is_inexact = false;
                let double: Double = value.convert_r(Round::TowardZero, &mut is_inexact).value;
                kind.encode(f64::from_bits(
                    double.to_bits() as u64 | u64::from(is_inexact && !value.is_nan()),
                ))
            }
        };
        Self::from_bits(kind, bits)
    }
}

macro_rules! operators {
    ($($name:ident $method:ident $sign:tt)*) => {$(
        impl ops::$name for FloatValue {
            type Output = Self;

            /// `f128` has over twice the digits of every kind but `f80`, so rounding twice changes nothing.
            fn $method(self, other: Self) -> Self {
                let other = other.convert(self.kind);
                if self.kind != FloatKind::F80 {
                    return Self::from_quad(self.kind, (self.quad() $sign other.quad()).value);
                }
                let [a, b] = [self, other].map(|each| X87DoubleExtended::from_bits(each.bits));
                Self::from_bits(self.kind, (a $sign b).value.to_bits())
            }
        }
    )*};
}

operators!(Add add + Sub sub - Mul mul * Div div / Rem rem %);

impl ops::Neg for FloatValue {
    type Output = Self;

    fn neg(self) -> Self {
        Self::from_quad(self.kind, -self.quad())
    }
}

impl PartialEq for FloatValue {
    fn eq(&self, other: &Self) -> bool {
        self.quad() == other.quad()
    }
}

impl PartialOrd for FloatValue {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        self.quad().partial_cmp(&other.quad())
    }
}

impl fmt::Debug for FloatValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} : {:?}", self.quad(), self.kind)
    }
}
