//! The decimal text of floats.
//!
//! MLIR writes six significant digits if those give the number back, else enough digits for any number of
//! the kind. Its digits are not the correctly rounded ones that a library gives: it cuts the exact decimal
//! expansion at a place that it estimates from the expansion's bit length, and rounds half up what is left.

use num_bigint::BigUint;
use rustc_apfloat::Float;
use rustc_apfloat::ieee::{Quad, X87DoubleExtended};

use crate::builtin::FloatKind;

const SHORT_DIGITS: u32 = 6;
/// The most zeros that the long form writes in place of an exponent.
const PADDING: i32 = 3;

/// The value of a float token.
#[inline]
pub(super) fn read(spelling: &[u8]) -> Option<f64> {
    str::from_utf8(spelling).ok()?.parse().ok()
}

/// Writes the float with these bits. Says whether it is in decimal: what no decimal gives back is in hexadecimal.
pub(super) fn write(kind: FloatKind, bits: u128, out: &mut Vec<u8>) -> bool {
    let start = out.len();
    let value = kind.decode(bits);
    // Decimals are read through `f64`, so a wider number that is not an `f64` has none.
    if value.is_finite() && (kind.precision() <= 53 || kind.encode(value) == bits) {
        if value.is_sign_negative() {
            out.push(b'-');
        }
        if value == 0.0 {
            out.extend_from_slice(b"0.000000e+00");
            return true;
        }
        let (expansion, digits_start) = (Expansion::of(value.abs()), out.len());
        expansion.rounded(SHORT_DIGITS).write_short(out);
        if gives_back(kind, bits, &out[start..]) {
            return true;
        }
        out.truncate(digits_start);
        let precision = 2 + digits_in(kind.precision());
        if expansion.rounded(precision).write_long(precision, out) {
            return true;
        }
        out.truncate(start);
    }
    out.extend_from_slice(b"0x");
    let nibbles = (0..=bits.checked_ilog2().unwrap_or(0) / 4).rev();
    out.extend(nibbles.map(|nibble| b"0123456789ABCDEF"[(bits >> (4 * nibble)) as usize & 15]));
    false
}

#[inline]
fn gives_back(kind: FloatKind, bits: u128, text: &[u8]) -> bool {
    fn exactly<F: Float>(text: &[u8]) -> Option<u128> {
        Some(str::from_utf8(text).ok()?.parse::<F>().ok()?.to_bits())
    }
    Some(bits)
        == match kind {
            FloatKind::F80 => exactly::<X87DoubleExtended>(text),
            FloatKind::F128 => exactly::<Quad>(text),
            FloatKind::DoubleDouble => exactly::<rustc_apfloat::ppc::DoubleDouble>(text),
            _ => read(text).map(|value| kind.encode(value)),
        }
}

/// MLIR's estimate of the decimal digits in `bits` bits.
fn digits_in(bits: u32) -> u32 {
    bits * 59 / 196
}

/// The powers of five that fit.
static FIVES: [u128; 56] = {
    let (mut powers, mut at) = ([1; 56], 1);
    while at < powers.len() {
        powers[at] = powers[at - 1] * 5;
        at += 1;
    }
    powers
};

/// The top 64 bits and the bit length of each power of five that the fraction of an `f64` can call for.
static LEADING_FIVES: [(u64, u32); 1075] = {
    let mut powers = [(0, 0); 1075];
    let (mut top, mut length, mut at) = (1_u128 << 124, 1, 0);
    while at < powers.len() {
        powers[at] = ((top >> 61) as u64, length);
        let grown = 3 - (top * 5).leading_zeros();
        (top, length, at) = ((top * 5) >> grown, length + grown, at + 1);
    }
    powers
};

/// A positive number, `odd * 2^twos`, seen as the integer `odd * 5^places * 2^(twos + places)` over `10^places`.
struct Expansion {
    odd: u64,
    twos: i32,
    places: u32,
    /// The bit length of that integer.
    length: u32,
}

impl Expansion {
    #[inline]
    fn of(value: f64) -> Self {
        let (field, fraction) = ((value.to_bits() >> 52) as i32, value.to_bits() & ((1 << 52) - 1));
        let significand = fraction | u64::from(field > 0) << 52;
        let zeros = significand.trailing_zeros();
        let (odd, twos) = (significand >> zeros, field.max(1) - 1075 + zeros as i32);
        let places = twos.min(0).unsigned_abs();

        let (top, top_length) = LEADING_FIVES[places as usize];
        let least = u128::from(odd) * u128::from(top);
        // The bits below `top` matter only next to a power of two.
        let length = if places < 28 || least.ilog2() == (least + 2 * u128::from(odd)).ilog2() {
            least.ilog2() + 1 + top_length - 64
        } else {
            (BigUint::from(5_u8).pow(places) * odd).bits() as u32
        };
        Self { odd, twos, places, length: length + twos.max(0).unsigned_abs() }
    }

    /// The number with at most `precision` significant digits.
    #[inline]
    fn rounded(&self, precision: u32) -> Decimal {
        let cut = digits_in(self.length.saturating_sub((precision * 196).div_ceil(59)));
        let exponent = cut as i32 - self.places as i32;
        let whole = self.whole_part_over_ten_to(exponent);
        match u64::try_from(whole) {
            Ok(whole) => Decimal::new(itoa::Buffer::new().format(whole), exponent, precision as usize),
            Err(_) => Decimal::new(itoa::Buffer::new().format(whole), exponent, precision as usize),
        }
    }

    #[inline]
    fn whole_part_over_ten_to(&self, exponent: i32) -> u128 {
        let (twos, odd) = (self.twos - exponent, u128::from(self.odd));
        let (up, down) = (twos.max(0).unsigned_abs(), twos.min(0).unsigned_abs());
        let fives = exponent.unsigned_abs();
        if let Some(&power) = FIVES.get(fives as usize)
            && up <= odd.leading_zeros()
            && down < 128
        {
            if exponent > 0 {
                return ((odd << up) / power) >> down;
            } else if let Some(product) = (odd << up).checked_mul(power) {
                return product >> down;
            }
        }
        let (shifted, power) = (BigUint::from(odd) << up, BigUint::from(5_u8).pow(fives));
        let scaled = if exponent > 0 { shifted / power } else { shifted * power };
        // The cut leaves a few bits more than the precision needs, which is 120 at most.
        (scaled >> down).try_into().unwrap_or(u128::MAX)
    }
}

/// Significant digits, with no zero at their end.
struct Decimal {
    /// ASCII, filled up with zeros.
    digits: [u8; 40],
    count: usize,
    /// The power of ten of the first digit.
    exponent: i32,
}

impl Decimal {
    /// `whole * 10^exponent`, rounded half up.
    #[inline]
    fn new(whole: &str, exponent: i32, precision: usize) -> Self {
        let whole = whole.as_bytes();
        let rounds_up = whole.get(precision).is_some_and(|&next| next >= b'5');
        let vanishing = if rounds_up { b'9' } else { b'0' };
        let kept = &whole[..whole.len().min(precision)];
        let mut decimal = Self { digits: [b'0'; 40], count: 1, exponent: exponent + whole.len() as i32 - 1 };
        if let Some(last) = kept.iter().rposition(|&digit| digit != vanishing) {
            decimal.count = last + 1;
            decimal.digits[..=last].copy_from_slice(&kept[..=last]);
            decimal.digits[last] += u8::from(rounds_up);
        } else {
            decimal.digits[0] = b'1';
            decimal.exponent += 1;
        }
        decimal
    }

    /// `1.500000e+00`.
    #[inline]
    fn write_short(&self, out: &mut Vec<u8>) {
        self.write_scientific(SHORT_DIGITS as usize + 1, b'e', self.exponent.abs() < 10, out);
    }

    /// `1.2345678` or `1.2345678E-9`. A whole number that would have no decimal point is not written.
    #[inline]
    fn write_long(&self, precision: u32, out: &mut Vec<u8>) -> bool {
        let digits = &self.digits[..self.count];
        let zeros_after = self.exponent + 1 - self.count as i32;
        if self.exponent < -PADDING || zeros_after > PADDING || self.exponent >= precision as i32 {
            self.write_scientific(self.count.max(2), b'E', false, out);
        } else if zeros_after >= 0 {
            return false;
        } else if let Ok(whole) = usize::try_from(self.exponent) {
            out.extend_from_slice(&digits[..=whole]);
            out.push(b'.');
            out.extend_from_slice(&digits[whole + 1..]);
        } else {
            out.extend_from_slice(&b"0.00"[..1 + self.exponent.unsigned_abs() as usize]);
            out.extend_from_slice(digits);
        }
        true
    }

    #[inline]
    fn write_scientific(&self, count: usize, letter: u8, pad_exponent: bool, out: &mut Vec<u8>) {
        out.extend_from_slice(&[self.digits[0], b'.']);
        out.extend_from_slice(&self.digits[1..count]);
        out.extend_from_slice(&[letter, if self.exponent < 0 { b'-' } else { b'+' }]);
        let size = self.exponent.unsigned_abs();
        if pad_exponent {
            out.extend_from_slice(&[b'0', b'0' + size as u8]);
        } else {
            out.extend_from_slice(itoa::Buffer::new().format(size).as_bytes());
        }
    }
}
