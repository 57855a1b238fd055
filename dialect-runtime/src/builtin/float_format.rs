//! The bit layout of each kind of float, and conversion to and from `f64`.

use rustc_apfloat::ieee::{Double, Quad, X87DoubleExtended};
use rustc_apfloat::{Float, FloatConvert};

use super::FloatKind;

/// Which bit patterns are not numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Specials {
    /// The top exponent holds the infinities and NaNs.
    Ieee,
    /// No infinity. All ones is NaN.
    NanAllOnes,
    /// No infinity. What would be minus zero is NaN.
    NanMinusZero,
    FiniteOnly,
}

#[derive(Clone, Copy)]
struct Layout {
    exponent_bits: u32,
    /// The bits stored after the exponent.
    fraction_bits: u32,
    bias: i32,
    specials: Specials,
}

impl FloatKind {
    #[inline]
    fn layout(self) -> Layout {
        let (exponent_bits, fraction_bits, bias, specials) = match self {
            Self::F32 => (8, 23, 127, Specials::Ieee),
            Self::F64 => (11, 52, 1023, Specials::Ieee),
            Self::F16 => (5, 10, 15, Specials::Ieee),
            Self::BF16 => (8, 7, 127, Specials::Ieee),
            Self::TF32 => (8, 10, 127, Specials::Ieee),
            Self::F80 => (15, 64, 16383, Specials::Ieee),
            Self::F128 => (15, 112, 16383, Specials::Ieee),
            // Only its width follows from this.
            Self::DoubleDouble => (11, 116, 1023, Specials::Ieee),
            Self::F8E5M2 => (5, 2, 15, Specials::Ieee),
            Self::F8E4M3 => (4, 3, 7, Specials::Ieee),
            Self::F8E3M4 => (3, 4, 3, Specials::Ieee),
            Self::F8E4M3FN => (4, 3, 7, Specials::NanAllOnes),
            Self::F8E8M0FNU => (8, 0, 127, Specials::NanAllOnes),
            Self::F8E5M2FNUZ => (5, 2, 16, Specials::NanMinusZero),
            Self::F8E4M3FNUZ => (4, 3, 8, Specials::NanMinusZero),
            Self::F8E4M3B11FNUZ => (4, 3, 11, Specials::NanMinusZero),
            Self::F6E2M3FN => (2, 3, 1, Specials::FiniteOnly),
            Self::F6E3M2FN => (3, 2, 3, Specials::FiniteOnly),
            Self::F4E2M1FN => (2, 1, 1, Specials::FiniteOnly),
        };
        Layout { exponent_bits, fraction_bits, bias, specials }
    }

    /// The bits that a value takes.
    #[inline]
    pub(crate) fn stored_bits(self) -> u32 {
        let layout = self.layout();
        u32::from(self != Self::F8E8M0FNU) + layout.exponent_bits + layout.fraction_bits
    }

    /// The bits of the significand, its leading one included.
    #[inline]
    pub(crate) fn precision(self) -> u32 {
        match self {
            Self::DoubleDouble => 2 * f64::MANTISSA_DIGITS,
            _ => u32::from(self != Self::F80) + self.layout().fraction_bits,
        }
    }

    /// The bits of the value nearest to `value`.
    ///
    /// `f8E8M0FNU` has no sign, yet MLIR remembers one. It is put above the stored bits.
    #[inline]
    pub(crate) fn encode(self, value: f64) -> u128 {
        match self {
            Self::F32 => (value as f32).to_bits().into(),
            Self::F64 | Self::DoubleDouble => value.to_bits().into(),
            Self::F80 => convert::<Double, X87DoubleExtended>(value.to_bits().into()),
            Self::F128 => convert::<Double, Quad>(value.to_bits().into()),
            _ => self.layout().encode(value).into(),
        }
    }

    /// The `f64` nearest to the value with these bits.
    #[inline]
    pub(crate) fn decode(self, bits: u128) -> f64 {
        match self {
            Self::F32 => f32::from_bits(bits as u32).into(),
            Self::F64 => f64::from_bits(bits as u64),
            Self::F80 => f64::from_bits(convert::<X87DoubleExtended, Double>(bits) as u64),
            Self::F128 => f64::from_bits(convert::<Quad, Double>(bits) as u64),
            Self::DoubleDouble if bits >> 64 == 0 => f64::from_bits(bits as u64),
            Self::DoubleDouble => f64::from_bits(bits as u64) + f64::from_bits((bits >> 64) as u64),
            _ => self.layout().decode(bits as u32),
        }
    }
}

fn convert<From: FloatConvert<To>, To: Float>(bits: u128) -> u128 {
    From::from_bits(bits).convert(&mut false).value.to_bits()
}

/// `exponent` is that of a normal `f64`.
fn power_of_two(exponent: i32) -> f64 {
    f64::from_bits(((exponent + 1023) as u64) << 52)
}

/// Conversions of the kinds narrower than `f32`, most of which no library has. Their values are exact in `f64`.
impl Layout {
    fn sign_bit(self) -> u32 {
        1 << (self.exponent_bits + self.fraction_bits)
    }

    /// The magnitude of the largest number.
    fn largest(self) -> u32 {
        match self.specials {
            Specials::Ieee => self.sign_bit() - (1 << self.fraction_bits) - 1,
            Specials::NanAllOnes => self.sign_bit() - 2,
            Specials::NanMinusZero | Specials::FiniteOnly => self.sign_bit() - 1,
        }
    }

    /// The exponent field of the least normal number. With no fraction there is no zero and no subnormal.
    fn least_normal(self) -> i32 {
        i32::from(self.fraction_bits > 0)
    }

    fn encode(self, value: f64) -> u32 {
        let exponent = ((value.abs().to_bits() >> 52) as i32 - 1023).min(self.bias + 2);
        let field = (exponent + self.bias).max(self.least_normal());
        let steps = value.abs() * power_of_two(self.fraction_bits as i32 + self.bias - field);
        // A significand that rounds up past its top carries into the exponent.
        let sum = (steps.round_ties_even() as u32).saturating_add((field as u32) << self.fraction_bits);
        let magnitude = sum.saturating_sub(1 << self.fraction_bits);
        let sign = if value.is_sign_negative() { self.sign_bit() } else { 0 };
        let beyond = self.largest() + 1;
        match self.specials {
            Specials::Ieee if value.is_nan() => sign | beyond | 1 << (self.fraction_bits - 1),
            Specials::NanMinusZero if value.is_nan() || magnitude >= beyond => self.sign_bit(),
            Specials::NanMinusZero if magnitude == 0 => 0,
            Specials::NanAllOnes if self.fraction_bits == 0 && sum == 0 && !value.is_nan() => 0,
            Specials::FiniteOnly => sign | magnitude.min(self.largest()),
            _ if value.is_nan() || magnitude >= beyond => {
                beyond | if self.fraction_bits > 0 { sign } else { 0 }
            }
            _ => sign | magnitude,
        }
    }

    fn decode(self, bits: u32) -> f64 {
        let magnitude = bits & (self.sign_bit() - 1);
        let value = match self.specials {
            Specials::Ieee if magnitude == self.largest() + 1 => f64::INFINITY,
            Specials::NanMinusZero if bits == self.sign_bit() => f64::NAN,
            _ if magnitude > self.largest() => f64::NAN,
            _ => {
                let field = ((magnitude >> self.fraction_bits) as i32).max(self.least_normal());
                let steps = magnitude + (1 << self.fraction_bits) - ((field as u32) << self.fraction_bits);
                f64::from(steps) * power_of_two(field - self.bias - self.fraction_bits as i32)
            }
        };
        if bits & self.sign_bit() == 0 { value } else { -value }
    }
}
