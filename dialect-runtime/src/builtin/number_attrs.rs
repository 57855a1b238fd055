//! Integer and float attributes.

use num_bigint::BigInt;

use super::scalar::{Scalar, ScalarBytes, low_bits};
use super::{FloatKind, Signedness, view};
use crate::context::Kind;
use crate::{Context, IntoType, Starts, Type};

view! {
    /// An integer of any width, with its integer or index type: `42 : i32`. `true` and `false` are those of `i1`.
    attr IntegerAttr, "an integer attribute", |attribute| attribute.kind() == Kind::Integer,
    starts: Starts::with("<number> true false").then_maybe(":")
}

view! {
    /// A floating-point number, with its type: `1.5 : f32`.
    attr FloatAttr, "a float attribute", |attribute| attribute.kind() == Kind::Float,
    starts: Starts::with("<number>").then_maybe(":")
}

/// The type, checked to be of this context, and how its numbers are stored.
#[track_caller]
fn number_type<'c>(context: &'c Context, ty: impl IntoType<'c>) -> (Type<'c>, Option<Scalar>) {
    let ty = Type(context.attribute(context.id_of(ty.into_type(context))));
    (ty, Scalar::of(ty))
}

#[track_caller]
fn integer_type<'c>(context: &'c Context, ty: impl IntoType<'c>) -> (Type<'c>, Scalar) {
    match number_type(context, ty) {
        (ty, None | Some(Scalar::Float(_))) => panic!("expected an integer or index type, found `{ty}`"),
        (ty, Some(scalar)) => (ty, scalar),
    }
}

#[track_caller]
fn float_type<'c>(context: &'c Context, ty: impl IntoType<'c>) -> (Type<'c>, FloatKind) {
    match number_type(context, ty) {
        (ty, Some(Scalar::Float(kind))) => (ty, kind),
        (ty, _) => panic!("expected a float type, found `{ty}`"),
    }
}

impl<'c> IntegerAttr<'c> {
    /// The integer of type `ty` with the low bits of `value`. In a wider type the sign is extended.
    ///
    /// # Panics
    /// If `ty` is not an integer or index type.
    #[track_caller]
    pub fn new(context: &'c Context, ty: impl IntoType<'c>, value: i64) -> Self {
        let (ty, scalar) = integer_type(context, ty);
        let mut bytes = ScalarBytes::new();
        scalar.push_extended(&value.to_le_bytes(), value < 0, &mut bytes);
        Self(scalar.attribute(ty, &bytes))
    }

    /// The integer of type `ty` with the low bits of `words`, least significant first. Missing words are zero.
    ///
    /// # Panics
    /// If `ty` is not an integer or index type.
    #[track_caller]
    pub fn from_words(context: &'c Context, ty: impl IntoType<'c>, words: &[u64]) -> Self {
        let (ty, scalar) = integer_type(context, ty);
        let mut bytes = ScalarBytes::new();
        scalar.push_bytes(bytemuck::cast_slice(words), &mut bytes);
        Self(scalar.attribute(ty, &bytes))
    }

    /// Its integer or index type.
    #[inline]
    pub fn ty(self) -> Type<'c> {
        Type(self.0.child(0))
    }

    /// The bits of its type: 64 for `index`.
    pub fn width(self) -> u32 {
        self.scalar().width()
    }

    /// Its bits, least significant word first. There is at least one word, and bits past the width are zero.
    #[inline]
    pub fn words(self) -> &'c [u64] {
        self.0.node().words()
    }

    /// Whether no bit is set.
    pub fn is_zero(self) -> bool {
        self.words().iter().all(|&word| word == 0)
    }

    /// Whether it is below zero. A signless integer is read as signed.
    pub fn is_negative(self) -> bool {
        !self.scalar().is_unsigned() && self.scalar().top_bit(self.0.node().bytes())
    }

    /// Its value, if that fits. A signless integer is read as signed, so `true` is -1.
    #[inline]
    pub fn to_i64(self) -> Option<i64> {
        self.to_i128()?.try_into().ok()
    }

    /// Its value, if that fits. A signless integer or an index is read as unsigned.
    pub fn to_u64(self) -> Option<u64> {
        self.value(matches!(self.scalar(), Scalar::Integer(_, Signedness::Signed)))?.try_into().ok()
    }

    /// Its value, if that fits. A signless integer is read as signed, so `true` is -1.
    #[inline]
    pub fn to_i128(self) -> Option<i128> {
        match (self.scalar(), self.words()) {
            (Scalar::Integer(_, Signedness::Unsigned), &[word]) => Some(word.into()),
            (scalar, &[word]) => {
                let unused = 64 - scalar.width().max(1);
                Some(((word << unused) as i64 >> unused).into())
            }
            (scalar, _) => self.value(!scalar.is_unsigned()),
        }
    }

    fn value(self, signed: bool) -> Option<i128> {
        let (scalar, bytes) = (self.scalar(), self.0.node().bytes());
        let negative = signed && scalar.top_bit(bytes);
        if scalar.width() < 128 {
            return Some((low_bits(bytes) as i128).wrapping_sub(i128::from(negative) << scalar.width()));
        }
        let unsigned = BigInt::from_bytes_le(num_bigint::Sign::Plus, bytes);
        (unsigned - (BigInt::from(negative) << scalar.width())).try_into().ok()
    }

    #[inline]
    pub(crate) fn scalar(self) -> Scalar {
        Scalar::of(self.ty()).unwrap_or(Scalar::Index)
    }
}

impl<'c> FloatAttr<'c> {
    /// The number of type `ty` that is nearest to `value`.
    ///
    /// # Panics
    /// If `ty` is not a float type.
    #[track_caller]
    pub fn new(context: &'c Context, ty: impl IntoType<'c>, value: f64) -> Self {
        let (ty, kind) = float_type(context, ty);
        Self(Scalar::Float(kind).attribute(ty, &kind.encode(value).to_le_bytes()))
    }

    /// The number of type `ty` that is encoded by the low bits of `bits`.
    ///
    /// # Panics
    /// If `ty` is not a float type.
    #[track_caller]
    pub fn from_bits(context: &'c Context, ty: impl IntoType<'c>, bits: u128) -> Self {
        let (ty, kind) = float_type(context, ty);
        let bits = bits & u128::MAX >> (128 - kind.stored_bits());
        Self(Scalar::Float(kind).attribute(ty, &bits.to_le_bytes()))
    }

    /// Its float type.
    #[inline]
    pub fn ty(self) -> Type<'c> {
        Type(self.0.child(0))
    }

    /// Its value. Only one of `f80` or `f128` can be rounded.
    pub fn to_f64(self) -> f64 {
        self.float_kind().decode(low_bits(self.0.node().bytes()))
    }

    /// Its encoding.
    pub fn to_bits(self) -> u128 {
        low_bits(self.0.node().bytes()) & u128::MAX >> (128 - self.float_kind().stored_bits())
    }

    fn float_kind(self) -> FloatKind {
        match Scalar::of(self.ty()) {
            Some(Scalar::Float(kind)) => kind,
            _ => FloatKind::F64,
        }
    }
}
