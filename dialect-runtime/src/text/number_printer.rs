//! Writes numbers, alone and in dense arrays.

use num_bigint::{BigInt, Sign};

use super::float_text;
use crate::builtin::scalar::{Scalar, low_bits};
use crate::builtin::{DenseArrayAttr, FloatKind, I1, IntegerAttr};
use crate::{Attribute, Printer, limits};

/// An integer of this many bits has no more digits than the parser reads.
const DECIMAL_BITS: u64 = limits::LITERAL_DIGITS as u64 * 33_219 / 10_000;

impl<'c> Printer<'c> {
    /// Writes a floating-point number as [`Parser::float`](crate::Parser::float) reads it.
    pub fn float(&mut self, value: f64) {
        float_text::write(FloatKind::F64, value.to_bits().into(), &mut self.out);
    }

    /// Writes an integer without its type, as [`Parser::integer_of`](crate::Parser::integer_of) reads it.
    pub fn integer(&mut self, integer: IntegerAttr<'c>) {
        self.integer_value(integer.scalar(), integer.node().bytes(), !integer.scalar().is_unsigned());
    }

    /// Writes an integer or float attribute without its type.
    ///
    /// Says whether the text alone tells a float from an integer, which hexadecimal bits do not.
    pub(crate) fn number_attr(&mut self, number: Attribute<'c>) -> bool {
        let bytes = number.node().bytes();
        match IntegerAttr(number).scalar() {
            Scalar::Float(kind) => return float_text::write(kind, low_bits(bytes), &mut self.out),
            _ if number.node().children() == [I1::ID] => self.truth(bytes),
            _ => self.integer(IntegerAttr(number)),
        }
        true
    }

    /// Writes an integer attribute without its type, read as unsigned.
    pub(crate) fn unsigned_attr(&mut self, integer: Attribute<'c>) {
        self.integer_value(IntegerAttr(integer).scalar(), integer.node().bytes(), false);
    }

    /// Writes `array<i32: 1, 2>`.
    pub(crate) fn dense_array_attr(&mut self, array: Attribute<'c>) {
        self.bytes(b"array<");
        self.ty(DenseArrayAttr(array).element_type());
        if !array.node().bytes().is_empty() {
            self.bytes(b": ");
            self.array_elements(array);
        }
        self.out.push(b'>');
    }

    /// Writes a dense array as `[1, 2]`.
    pub(crate) fn dense_array_body(&mut self, array: Attribute<'c>) {
        self.out.push(b'[');
        self.array_elements(array);
        self.out.push(b']');
    }

    fn array_elements(&mut self, array: Attribute<'c>) {
        let scalar = DenseArrayAttr(array).scalar();
        let numbers = array.node().bytes().chunks_exact(scalar.size());
        self.separated(numbers, |printer, bytes| printer.scalar(scalar, bytes));
    }

    /// Writes one of the numbers of a dense array or of dense elements.
    #[inline(always)]
    pub(super) fn scalar(&mut self, scalar: Scalar, bytes: &[u8]) {
        match scalar {
            Scalar::Float(kind) => _ = float_text::write(kind, low_bits(bytes), &mut self.out),
            _ if scalar.is_bit() => self.truth(bytes),
            _ => self.integer_value(scalar, bytes, !scalar.is_unsigned()),
        }
    }

    fn truth(&mut self, bytes: &[u8]) {
        self.bytes(if low_bits(bytes) == 0 { b"false" } else { b"true" });
    }

    #[inline(always)]
    fn integer_value(&mut self, scalar: Scalar, bytes: &[u8], signed: bool) {
        let negative = signed & scalar.top_bit(bytes);
        match scalar.width() {
            // The signs in a list cannot be predicted, so this does not branch on one.
            width @ 0..=64 => {
                let bits = low_bits(bytes) as u64;
                let negated = bits.wrapping_neg() & u64::MAX.unbounded_shr(64 - width);
                self.padded([b'-'], negative.into());
                self.number(std::hint::select_unpredictable(negative, negated, bits));
            }
            width => self.wide_integer(width, bytes, negative),
        }
    }

    fn wide_integer(&mut self, width: u32, bytes: &[u8], negative: bool) {
        let unsigned = BigInt::from_bytes_le(Sign::Plus, bytes);
        let magnitude = if negative { (BigInt::from(1) << width) - unsigned } else { unsigned };
        let sign = if negative { "-" } else { "" };
        if magnitude.bits() <= DECIMAL_BITS {
            write!(self, "{sign}{magnitude}");
        } else {
            write!(self, "{sign}{magnitude:#X}");
        }
    }

    /// Writes `"0x..."`, with two digits for each byte.
    pub(super) fn hex_string(&mut self, bytes: &[u8]) {
        self.bytes(b"\"0x");
        self.hex_digits(bytes);
        self.out.push(b'"');
    }

    pub(super) fn hex_digits(&mut self, bytes: &[u8]) {
        let start = self.out.len();
        self.out.resize(start + 2 * bytes.len(), 0);
        // Its only error is a buffer of the wrong size.
        let _ = const_hex::encode_to_slice_upper(bytes, &mut self.out[start..]);
    }
}
