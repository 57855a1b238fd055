//! How one number of an integer, index or float type is stored.

use smallvec::SmallVec;

use super::float_encoding::FloatEncoding;
use super::{FloatKind, Signedness};
use crate::context::Kind;
use crate::{Attribute, Type};

#[cfg(target_endian = "big")]
compile_error!(
    "constants are stored little-endian and read in place, so big-endian targets are not supported"
);

/// The bytes of a number or a few, least significant first.
pub(crate) type ScalarBytes = SmallVec<[u8; 64]>;

/// A type of numbers, unpacked once for a whole run of them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scalar {
    Integer(u32, Signedness),
    Index,
    Float(FloatKind),
}

impl Scalar {
    #[inline(always)]
    pub(crate) fn of(ty: Type<'_>) -> Option<Self> {
        let node = ty.0.node();
        Some(match (node.kind, node.words()) {
            (Kind::IndexType, _) => Self::Index,
            (Kind::FloatType, &[kind]) => Self::Float(*FloatKind::ALL.get(kind as usize)?),
            (Kind::IntegerType, &[width, sign]) => {
                let all = [Signedness::Signless, Signedness::Signed, Signedness::Unsigned];
                Self::Integer(width as u32, *all.get(sign as usize)?)
            }
            (Kind::DialectType, _) => return Self::of_dialect_type(ty),
            _ => return None,
        })
    }

    #[inline(never)]
    fn of_dialect_type(ty: Type<'_>) -> Option<Self> {
        Some(Self::Float(ty.cast::<dyn FloatEncoding>()?.float_kind()))
    }

    #[inline]
    pub(crate) fn width(self) -> u32 {
        match self {
            Self::Integer(width, _) => width,
            Self::Index => 64,
            Self::Float(kind) => kind.stored_bits(),
        }
    }

    /// The bytes that it takes among others. Never zero.
    #[inline]
    pub(crate) fn size(self) -> usize {
        self.width().div_ceil(8).max(1) as usize
    }

    #[inline]
    pub(crate) fn is_unsigned(self) -> bool {
        matches!(self, Self::Integer(_, Signedness::Unsigned))
    }

    /// Whether it is `true` or `false` among others.
    #[inline]
    pub(crate) fn is_bit(self) -> bool {
        matches!(self, Self::Integer(1, _))
    }

    /// Whether the top bit of the number in `bytes` is set.
    #[inline]
    pub(crate) fn top_bit(self, bytes: &[u8]) -> bool {
        let Some(top) = self.width().checked_sub(1) else { return false };
        bytes.get(top as usize / 8).is_some_and(|byte| byte >> (top % 8) & 1 == 1)
    }

    /// Clears the bits past the width. `bytes` has this type's size.
    #[inline]
    pub(crate) fn mask(self, bytes: &mut [u8]) {
        if let Some(last) = bytes.last_mut() {
            *last &= (0xff_u32 >> (self.size() as u32 * 8 - self.width())) as u8;
        }
    }

    /// Appends the low bits of `bytes`, with zeros above them if the type is wider.
    #[inline]
    pub(crate) fn push_bytes(self, bytes: &[u8], out: &mut ScalarBytes) {
        self.push_extended(bytes, false, out);
    }

    /// Appends the low bits of `bytes`, with ones or zeros above them if the type is wider.
    #[inline]
    pub(crate) fn push_extended(self, bytes: &[u8], with_ones: bool, out: &mut ScalarBytes) {
        let (start, size) = (out.len(), self.size());
        out.extend_from_slice(&bytes[..size.min(bytes.len())]);
        if size > bytes.len() {
            out.resize(start + size, if with_ones { 0xff } else { 0 });
        }
        self.mask(&mut out[start..]);
    }

    /// The integer or float attribute with these bytes. `ty` is the type that this was unpacked from.
    #[inline]
    pub(crate) fn attribute<'c>(self, ty: Type<'c>, bytes: &[u8]) -> Attribute<'c> {
        let kind = if matches!(self, Self::Float(_)) { Kind::Float } else { Kind::Integer };
        let length = self.size().next_multiple_of(8);
        if let Some(words) = bytes.get(..length) {
            return ty.context().intern(kind, &[ty.id()], words);
        }
        let mut words = ScalarBytes::from_slice(bytes);
        words.resize(length, 0);
        ty.context().intern(kind, &[ty.id()], &words)
    }
}

/// The first 16 of `bytes`, as a number.
#[inline]
pub(crate) fn low_bits(bytes: &[u8]) -> u128 {
    match *bytes {
        [a, b, c, d] => u32::from_le_bytes([a, b, c, d]).into(),
        [a, b, c, d, e, f, g, h] => u64::from_le_bytes([a, b, c, d, e, f, g, h]).into(),
        _ => bytes.iter().take(16).rev().fold(0, |bits, &byte| bits << 8 | u128::from(byte)),
    }
}
