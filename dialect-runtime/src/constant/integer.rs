//! Integers of a fixed width.

use std::cmp::Ordering;
use std::{fmt, ops};

use num_bigint::{BigInt, Sign};
use num_integer::Integer;

use crate::Context;
use crate::builtin::scalar::low_bits;

/// An integer of a fixed width, with no sign of its own. Up to 64 bits nothing is allocated.
///
/// The operators wrap, and take an `i64` on the right too. A right side of another width is resized as signed.
#[derive(Clone, Copy)]
pub struct IntValue<'c> {
    context: &'c Context,
    width: u32,
    /// The bits, if they are at most 64. Those past the width are zero.
    low: u64,
    /// Else the words, which the context keeps so that this can be `Copy`.
    wide: &'c [u64],
}

/// Computes `$result` from the operands read as `signed` or `unsigned`: in `i128` where that holds all, else in `BigInt`.
macro_rules! exactly {
    ($sign:ident, $a:ident = $left:expr, $b:ident = $right:expr => $result:expr) => {{
        let (left, is_signed) = ($left, stringify!($sign) == "signed");
        let right = $right.signed_resize(left.width);
        if left.wide.is_empty() {
            let ($a, $b) = (left.small(is_signed), right.small(is_signed));
            left.with_low($result as u64)
        } else {
            let ($a, $b) = (left.big(is_signed), right.big(is_signed));
            Self::from_big(left.context, left.width, &$result)
        }
    }};
}

impl<'c> IntValue<'c> {
    /// The low `width` bits of `value`. In more than 64 bits its sign is extended.
    pub fn new(context: &'c Context, width: u32, value: i64) -> Self {
        Self { context, width: 64, low: value as u64, wide: &[] }.signed_resize(width)
    }

    /// The low `width` bits of `bits`, with zeros above them.
    pub fn from_bits(context: &'c Context, width: u32, bits: u128) -> Self {
        Self::from_bytes(context, width, &bits.to_le_bytes())
    }

    /// `value` in the same width.
    #[must_use]
    pub fn like(self, value: i64) -> Self {
        Self::new(self.context, self.width, value)
    }

    pub(super) fn from_bytes(context: &'c Context, width: u32, bytes: &[u8]) -> Self {
        match width {
            0..=64 => Self { context, width, low: 0, wide: &[] }.with_low(low_bits(bytes) as u64),
            _ => Self::from_big(context, width, &BigInt::from_bytes_le(Sign::Plus, bytes)),
        }
    }

    pub(super) fn from_big(context: &'c Context, width: u32, value: &BigInt) -> Self {
        let mut words = (value & ((BigInt::from(1) << width) - 1u8)).to_u64_digits().1;
        words.resize(width.div_ceil(64).max(1) as usize, 0);
        match words[..] {
            [low] => Self { context, width, low, wide: &[] },
            _ => {
                let words: &[i64] = bytemuck::cast_slice(&words);
                let kept = crate::builtin::DenseArrayAttr::new(context, words);
                Self { context, width, low: 0, wide: crate::Attribute::from(kept).node().words() }
            }
        }
    }

    fn with_low(self, bits: u64) -> Self {
        Self { low: bits & u64::MAX.unbounded_shr(64 - self.width), ..self }
    }

    fn small(self, is_signed: bool) -> i128 {
        i128::from(self.low) - (i128::from(is_signed && self.is_negative()) << self.width)
    }

    pub(super) fn big(self, is_signed: bool) -> BigInt {
        let unsigned = BigInt::from_bytes_le(Sign::Plus, bytemuck::cast_slice(self.words()));
        unsigned - (BigInt::from(is_signed && self.is_negative()) << self.width)
    }

    /// Its lowest 128 bits.
    pub fn low_bits(self) -> u128 {
        low_bits(bytemuck::cast_slice(self.words()))
    }

    pub(super) fn words(&self) -> &[u64] {
        if self.wide.is_empty() { std::slice::from_ref(&self.low) } else { self.wide }
    }

    /// How many bits it has.
    pub fn width(self) -> u32 {
        self.width
    }

    /// Its value as a signed number, if that fits.
    pub fn to_i64(self) -> Option<i64> {
        if self.wide.is_empty() { self.small(true).try_into().ok() } else { self.big(true).try_into().ok() }
    }

    /// Its value as an unsigned number, if that fits.
    pub fn to_u64(self) -> Option<u64> {
        let words = self.words();
        words[1..].iter().all(|&word| word == 0).then_some(words[0])
    }

    /// Whether no bit is set.
    pub fn is_zero(self) -> bool {
        self.to_u64() == Some(0)
    }

    /// Whether just the lowest bit is set.
    pub fn is_one(self) -> bool {
        self.to_u64() == Some(1)
    }

    /// Whether every bit is set.
    pub fn is_all_ones(self) -> bool {
        self.count_ones() == self.width
    }

    /// Whether the top bit is set.
    pub fn is_negative(self) -> bool {
        self.width.checked_sub(1).is_some_and(|top| self.words()[top as usize / 64] >> (top % 64) & 1 == 1)
    }

    /// Whether no signed number of its width is less.
    pub fn is_signed_min(self) -> bool {
        self.is_negative() && self.count_ones() == 1
    }

    /// Whether no signed number of its width is greater.
    pub fn is_signed_max(self) -> bool {
        (!self).is_signed_min()
    }

    /// How many bits are set.
    pub fn count_ones(self) -> u32 {
        self.words().iter().map(|word| word.count_ones()).sum()
    }

    /// How many zeros stand above the highest bit that is set.
    pub fn leading_zeros(self) -> u32 {
        let top = self.words().iter().enumerate().rfind(|(_, word)| **word != 0);
        self.width - top.map_or(0, |(index, word)| 64 * index as u32 + 64 - word.leading_zeros())
    }

    /// How many zeros stand below the lowest bit that is set.
    pub fn trailing_zeros(self) -> u32 {
        let bottom = self.words().iter().enumerate().find(|(_, word)| **word != 0);
        bottom.map_or(self.width, |(index, word)| 64 * index as u32 + word.trailing_zeros())
    }

    /// Cuts it to `width` bits, or fills it up with copies of its sign.
    #[must_use]
    pub fn signed_resize(self, width: u32) -> Self {
        self.resize(width, true)
    }

    /// Cuts it to `width` bits, or fills it up with zeros.
    #[must_use]
    pub fn unsigned_resize(self, width: u32) -> Self {
        self.resize(width, false)
    }

    fn resize(self, width: u32, is_signed: bool) -> Self {
        match width {
            _ if width == self.width => self,
            0..=64 if self.wide.is_empty() => Self { width, ..self }.with_low(self.small(is_signed) as u64),
            _ => Self::from_big(self.context, width, &self.big(is_signed)),
        }
    }

    /// Compares them as signed numbers.
    pub fn signed_cmp(self, other: Self) -> Ordering {
        self.compare(other, true)
    }

    /// Compares them as unsigned numbers.
    pub fn unsigned_cmp(self, other: Self) -> Ordering {
        self.compare(other, false)
    }

    fn compare(self, other: Self, is_signed: bool) -> Ordering {
        match self.wide.is_empty() && other.wide.is_empty() {
            true => self.small(is_signed).cmp(&other.small(is_signed)),
            false => self.big(is_signed).cmp(&other.big(is_signed)),
        }
    }

    fn divisor(self, other: Self) -> Option<Self> {
        Some(other.signed_resize(self.width)).filter(|other| !other.is_zero())
    }

    fn signed_divisor(self, other: Self) -> Option<Self> {
        self.divisor(other).filter(|other| !(self.is_signed_min() && other.is_all_ones()))
    }

    /// The signed quotient, rounded toward zero. It is `None` for a divisor of zero, and if it does not fit.
    pub fn signed_div(self, other: Self) -> Option<Self> {
        Some(exactly!(signed, a = self, b = self.signed_divisor(other)? => a / b))
    }

    /// As [`signed_div`](Self::signed_div), rounded down.
    pub fn signed_div_floor(self, other: Self) -> Option<Self> {
        Some(exactly!(signed, a = self, b = self.signed_divisor(other)? => Integer::div_floor(&a, &b)))
    }

    /// As [`signed_div`](Self::signed_div), rounded up.
    pub fn signed_div_ceil(self, other: Self) -> Option<Self> {
        Some(exactly!(signed, a = self, b = self.signed_divisor(other)? => Integer::div_ceil(&a, &b)))
    }

    /// The remainder that has the sign of `self`. It is `None` for a divisor of zero.
    pub fn signed_rem(self, other: Self) -> Option<Self> {
        Some(exactly!(signed, a = self, b = self.divisor(other)? => a % b))
    }

    /// The unsigned quotient, rounded down. It is `None` for a divisor of zero.
    pub fn unsigned_div(self, other: Self) -> Option<Self> {
        Some(exactly!(unsigned, a = self, b = self.divisor(other)? => a / b))
    }

    /// As [`unsigned_div`](Self::unsigned_div), rounded up.
    pub fn unsigned_div_ceil(self, other: Self) -> Option<Self> {
        Some(exactly!(unsigned, a = self, b = self.divisor(other)? => Integer::div_ceil(&a, &b)))
    }

    /// The unsigned remainder. It is `None` for a divisor of zero.
    pub fn unsigned_rem(self, other: Self) -> Option<Self> {
        Some(exactly!(unsigned, a = self, b = self.divisor(other)? => a % b))
    }

    /// The high half of the full signed product.
    #[must_use]
    pub fn signed_mul_high(self, other: Self) -> Self {
        exactly!(signed, a = self, b = other => (a * b) >> self.width)
    }

    /// The high half of the full unsigned product.
    #[must_use]
    pub fn unsigned_mul_high(self, other: Self) -> Self {
        // A negative factor counts for 2^width more when it is unsigned, which adds the other factor up there.
        let extra = |factor: Self, rest: Self| if factor.is_negative() { rest } else { self.like(0) };
        let other = other.signed_resize(self.width);
        self.signed_mul_high(other) + extra(self, other) + extra(other, self)
    }

    fn places(self, places: Self) -> Option<u32> {
        u32::try_from(places.to_u64()?).ok().filter(|&places| places < self.width)
    }

    /// Shifts it left. It is `None` unless `places` is below the width.
    pub fn shift_left(self, places: Self) -> Option<Self> {
        let places = self.places(places)?;
        Some(exactly!(unsigned, a = self, _b = self => a << places))
    }

    /// Shifts it right and fills with its sign. It is `None` unless `places` is below the width.
    pub fn signed_shift_right(self, places: Self) -> Option<Self> {
        let places = self.places(places)?;
        Some(exactly!(signed, a = self, _b = self => a >> places))
    }

    /// Shifts it right and fills with zeros. It is `None` unless `places` is below the width.
    pub fn unsigned_shift_right(self, places: Self) -> Option<Self> {
        let places = self.places(places)?;
        Some(exactly!(unsigned, a = self, _b = self => a >> places))
    }
}

macro_rules! operators {
    ($($name:ident $method:ident $sign:tt)*) => {$(
        impl ops::$name for IntValue<'_> {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                exactly!(signed, a = self, b = other => a $sign b)
            }
        }

        impl ops::$name<i64> for IntValue<'_> {
            type Output = Self;

            fn $method(self, other: i64) -> Self {
                self $sign self.like(other)
            }
        }
    )*};
}

operators!(Add add + Sub sub - Mul mul * BitAnd bitand & BitOr bitor | BitXor bitxor ^);

impl ops::Neg for IntValue<'_> {
    type Output = Self;

    fn neg(self) -> Self {
        self.like(0) - self
    }
}

impl ops::Not for IntValue<'_> {
    type Output = Self;

    fn not(self) -> Self {
        self ^ -1
    }
}

/// They have the same width and the same bits.
impl PartialEq for IntValue<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.width == other.width && self.words() == other.words()
    }
}

impl Eq for IntValue<'_> {}

impl fmt::Debug for IntValue<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} : i{}", self.big(true), self.width)
    }
}
