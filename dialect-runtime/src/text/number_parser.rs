//! Reads numbers, alone and in dense arrays.

use num_bigint::{BigInt, BigUint};

use super::lexer::{Token, TokenKind};
use crate::builtin::scalar::{Scalar, ScalarBytes};
use crate::builtin::{F64, FloatKind, I64, IntegerAttr, Signedness};
use crate::context::Kind;
use crate::{Attribute, Error, Mark, Parser, Result, Type, limits};

/// A token that waits for its type, which MLIR writes after it.
#[derive(Clone, Copy)]
pub(super) struct Literal {
    pub(super) token: Token,
    /// Whether a minus sign came before.
    pub(super) negative: bool,
}

/// The digits of an integer token, and their radix.
#[inline]
fn digits(spelling: &[u8]) -> (&[u8], u32) {
    spelling.strip_prefix(b"0x").map_or((spelling, 10), |digits| (digits, 16))
}

/// The value of an integer token, if it fits.
#[inline]
fn small_value(spelling: &[u8]) -> Option<u128> {
    match digits(spelling) {
        (digits, 10) if digits.len() < 20 => {
            Some(digits.iter().fold(0, |value, digit| value * 10 + u64::from(digit & 15)).into())
        }
        (digits, radix) => u128::from_str_radix(str::from_utf8(digits).ok()?, radix).ok(),
    }
}

/// Whether a magnitude of `bits` bits fits. A signless integer can be written as signed or as unsigned.
#[inline(always)]
fn fits(scalar: Scalar, negative: bool, bits: u64, is_power_of_two: bool) -> bool {
    let width = u64::from(scalar.width());
    let is_signed = matches!(scalar, Scalar::Index | Scalar::Integer(_, Signedness::Signed));
    // The signs in a list cannot be predicted, so nothing here branches on one.
    let fits_negative = !scalar.is_unsigned() & (bits > 0) & (bits < width + u64::from(is_power_of_two));
    let fits_positive = bits < if is_signed { width.max(1) } else { width + 1 };
    std::hint::select_unpredictable(negative, fits_negative, fits_positive)
}

impl<'c> Parser<'c> {
    /// Reads a decimal or hexadecimal integer, with its minus sign if it has one. `true` is 1 and `false` is 0.
    ///
    /// # Errors
    /// If no integer is next, or `T` cannot hold it.
    pub fn integer<T: TryFrom<i128>>(&mut self) -> Result<T> {
        let negative = self.eat("-");
        let magnitude = match self.spelling() {
            spelling if self.token.kind == TokenKind::Integer => small_value(spelling),
            b"true" if !negative => Some(1),
            b"false" if !negative => Some(0),
            _ if negative => return Err(self.expected("an integer")),
            _ => return Err(self.unexpected("an integer")),
        };
        let signed = if negative { i128::checked_sub_unsigned } else { i128::checked_add_unsigned };
        let Some(value) = magnitude.and_then(|magnitude| T::try_from(signed(0, magnitude)?).ok()) else {
            let literal = Literal { token: self.token, negative };
            return Err(
                self.bad_literal(literal, format!("an integer that fits `{}`", std::any::type_name::<T>()))
            );
        };
        self.advance();
        Ok(value)
    }

    /// Reads a floating-point number, or the bits of an `f64` in hexadecimal.
    ///
    /// # Errors
    /// If neither is next.
    pub fn float(&mut self) -> Result<f64> {
        let literal = self.number_literal("a floating-point number")?;
        let ty = Type(self.context.attribute(F64::ID));
        Ok(f64::from_bits(self.float_bits(literal, FloatKind::F64, ty)? as u64))
    }

    /// Reads an integer of type `ty`, of any width, that is written without its type.
    ///
    /// # Errors
    /// If `ty` is not an integer or index type, no integer is next, or `ty` cannot hold it.
    pub fn integer_of(&mut self, ty: Type<'c>) -> Result<IntegerAttr<'c>> {
        let scalar = match Scalar::of(ty) {
            None | Some(Scalar::Float(_)) => {
                let message = format!("expected an integer or index type for this number, found `{ty}`");
                return Err(self.error_at(self.mark(), message));
            }
            Some(scalar) => scalar,
        };
        let literal = self.element_literal("an integer")?;
        let mut bytes = ScalarBytes::new();
        self.push_number(literal, scalar, ty, &mut bytes)?;
        Ok(IntegerAttr(scalar.attribute(ty, &bytes)))
    }

    /// Reads an integer or float attribute, from its sign on. Unless `ty` is given, a type may follow.
    pub(crate) fn number_attr(&mut self, ty: Option<Type<'c>>) -> Result<Attribute<'c>> {
        let literal = self.number_literal("a number")?;
        let is_float = literal.token.kind == TokenKind::Float;
        let ty = match ty {
            Some(ty) => ty,
            None if self.eat(":") => self.ty()?,
            None => Type(self.context.attribute(if is_float { F64::ID } else { I64::ID })),
        };
        match Scalar::of(ty) {
            Some(scalar) if matches!(scalar, Scalar::Float(_)) || !is_float && scalar.width() <= 128 => {
                Ok(scalar.attribute(ty, &self.number_bits(literal, scalar, ty)?.to_le_bytes()))
            }
            Some(scalar) if !is_float => {
                let mut bytes = ScalarBytes::new();
                self.push_number(literal, scalar, ty, &mut bytes)?;
                Ok(scalar.attribute(ty, &bytes))
            }
            _ if is_float => {
                Err(self
                    .error_at(self.mark(), format!("expected a float type for this number, found `{ty}`")))
            }
            _ => {
                let message = format!("expected an integer or index type for this number, found `{ty}`");
                Err(self.error_at(Mark(literal.token.start), message))
            }
        }
    }

    /// Reads `array<i32: 1, 2>`, from its keyword on.
    pub(crate) fn dense_array_attr(&mut self) -> Result<Attribute<'c>> {
        self.expect("array")?;
        self.expect("<")?;
        let mark = self.mark();
        let ty = self.ty()?;
        let scalar = self.array_scalar(ty, mark)?;
        let mut data = ScalarBytes::new();
        if !self.eat(">") {
            self.expect(":")?;
            loop {
                let mut literal = self.element_literal("a number")?;
                if scalar.is_bit() && literal.token.kind != TokenKind::Word {
                    return Err(self.bad_literal(literal, "`true` or `false`"));
                }
                // Here alone, MLIR lets a negative number stand for the unsigned one with its bits.
                let read_as = match scalar {
                    Scalar::Integer(width, Signedness::Unsigned) => {
                        Scalar::Integer(width, Signedness::Signless)
                    }
                    _ => scalar,
                };
                literal.negative &= !scalar.is_bit();
                self.push_number(literal, read_as, ty, &mut data)?;
                if !self.eat(",") {
                    break;
                }
            }
            self.expect(">")?;
        }
        Ok(self.context.intern(Kind::DenseArray, &[ty.id()], &data))
    }

    /// Reads `[1, 2]` as a dense array of `element`.
    pub(crate) fn dense_array_body(&mut self, element: Type<'c>) -> Result<Attribute<'c>> {
        let scalar = self.array_scalar(element, self.mark())?;
        let mut data = ScalarBytes::new();
        self.list("[", "]", |parser| {
            let literal = parser.element_literal("a number")?;
            parser.push_number(literal, scalar, element, &mut data)
        })?;
        Ok(self.context.intern(Kind::DenseArray, &[element.id()], &data))
    }

    fn array_scalar(&self, ty: Type<'c>, mark: Mark) -> Result<Scalar> {
        crate::builtin::DenseArrayAttr::scalar_for(ty).map_err(|error| self.locate(error, mark))
    }

    /// Reads an integer or float token, with its sign.
    #[inline(always)]
    fn number_literal(&mut self, what: &str) -> Result<Literal> {
        let negative = self.eat("-");
        let token = self.token;
        if !matches!(token.kind, TokenKind::Integer | TokenKind::Float) {
            return Err(if negative { self.expected("a number after `-`") } else { self.unexpected(what) });
        }
        self.advance();
        Ok(Literal { token, negative })
    }

    /// Reads a number, `true` or `false`.
    #[inline(always)]
    pub(super) fn element_literal(&mut self, what: &str) -> Result<Literal> {
        let token = self.token;
        if token.kind == TokenKind::Word && (self.eat("true") || self.eat("false")) {
            return Ok(Literal { token, negative: false });
        }
        self.number_literal(what)
    }

    #[inline]
    pub(super) fn spelling_of(&self, token: Token) -> &'c [u8] {
        &self.text[token.start as usize..token.end as usize]
    }

    /// Appends the bytes of `literal` as a number of type `ty`, from which `scalar` was unpacked.
    #[inline]
    pub(super) fn push_number(
        &mut self,
        literal: Literal,
        scalar: Scalar,
        ty: Type<'c>,
        out: &mut ScalarBytes,
    ) -> Result<()> {
        if scalar.width() > 128 && literal.token.kind == TokenKind::Integer {
            return self.push_wide(literal, scalar, ty, out);
        }
        // A copy of fixed size needs no call.
        let end = out.len() + scalar.size();
        out.extend_from_slice(&self.number_bits(literal, scalar, ty)?.to_le_bytes());
        out.truncate(end);
        Ok(())
    }

    /// The bits of `literal` as a number of type `ty`, which has at most 128. Those above are zero.
    #[inline(always)]
    pub(super) fn number_bits(&self, literal: Literal, scalar: Scalar, ty: Type<'c>) -> Result<u128> {
        let (spelling, negative) = (self.spelling_of(literal.token), literal.negative);
        match (scalar, literal.token.kind) {
            (Scalar::Float(kind), _) => self.float_bits(literal, kind, ty),
            (_, TokenKind::Word) if scalar.is_bit() => Ok((spelling == b"true").into()),
            (_, TokenKind::Integer) => match small_value(spelling) {
                Some(value)
                    if fits(
                        scalar,
                        negative,
                        (128 - value.leading_zeros()).into(),
                        value & value.wrapping_sub(1) == 0,
                    ) =>
                {
                    let mask = u128::MAX.unbounded_shr(128_u32.saturating_sub(scalar.width()));
                    Ok(std::hint::select_unpredictable(negative, value.wrapping_neg() & mask, value))
                }
                _ => Err(self.out_of_range(literal, ty)),
            },
            _ => Err(self.bad_literal(literal, format!("an integer of type `{ty}`"))),
        }
    }

    fn push_wide(
        &mut self,
        literal: Literal,
        scalar: Scalar,
        ty: Type<'c>,
        out: &mut ScalarBytes,
    ) -> Result<()> {
        let mark = Mark(literal.token.start);
        let (digits, radix) = digits(self.spelling_of(literal.token));
        if radix == 10 && digits.len() > limits::LITERAL_DIGITS {
            let limit = limits::LITERAL_DIGITS;
            let message = format!(
                "this integer is too long: the limit is {limit} digits, or any number in hexadecimal"
            );
            return Err(self.error_at(mark, message));
        }
        // One digit can stand for two megabytes.
        self.file.wide_integer_bytes += scalar.size() as u64;
        let limit = limits::expansion(self.lines.file_size());
        if self.file.wide_integer_bytes > limit {
            let message =
                format!("the integers so far are too wide: the limit for this file is {limit} bytes");
            return Err(self.error_at(mark, message));
        }
        let fits = |value: &BigUint| fits(scalar, literal.negative, value.bits(), value.count_ones() == 1);
        let magnitude = BigUint::parse_bytes(digits, radix).filter(fits);
        let magnitude = BigInt::from(magnitude.ok_or_else(|| self.out_of_range(literal, ty))?);
        let value = if literal.negative { -magnitude } else { magnitude };
        scalar.push_extended(&value.to_signed_bytes_le(), literal.negative, out);
        Ok(())
    }

    /// As in MLIR, a decimal is rounded to `f64` first, whatever the kind.
    #[inline]
    fn float_bits(&self, literal: Literal, kind: FloatKind, ty: Type<'c>) -> Result<u128> {
        let spelling = self.spelling_of(literal.token);
        let expected = match literal.token.kind {
            TokenKind::Float if let Some(value) = super::float_text::read(spelling) => {
                return Ok(kind.encode(if literal.negative { -value } else { value }));
            }
            TokenKind::Integer if !spelling.starts_with(b"0x") => "a number with a decimal point",
            TokenKind::Integer if literal.negative => "hexadecimal bits with no minus sign",
            TokenKind::Integer => match small_value(spelling) {
                Some(bits) if 128 - bits.leading_zeros() <= kind.stored_bits() => return Ok(bits),
                _ => &format!("at most {} bits", kind.stored_bits()),
            },
            _ => "a floating-point number",
        };
        Err(self.bad_literal(literal, format!("{expected} for `{ty}`")))
    }

    #[cold]
    fn out_of_range(&self, literal: Literal, ty: Type<'c>) -> Error {
        if literal.negative && small_value(self.spelling_of(literal.token)) == Some(0) {
            return self.bad_literal(literal, "an integer zero with no minus sign");
        }
        self.bad_literal(literal, format!("an integer that fits `{ty}`"))
    }

    #[cold]
    pub(super) fn bad_literal(&self, literal: Literal, expected: impl std::fmt::Display) -> Error {
        let spelling = self.spelling_of(literal.token);
        let (shown, rest) = spelling.split_at(spelling.len().min(60));
        let (sign, more) =
            (if literal.negative { "-" } else { "" }, if rest.is_empty() { "" } else { "..." });
        let shown = String::from_utf8_lossy(shown);
        self.error_at(Mark(literal.token.start), format!("expected {expected}, found `{sign}{shown}{more}`"))
    }
}
