//! Rust's numbers as the types of fields, and bounds on integers.

use std::marker::PhantomData;

use super::scalar::low_bits;
use super::{F32, F64, FloatAttr, I1, I8, I16, I32, I64, Index, IntegerAttr};
use crate::constraint::view::View;
use crate::context::Kind;
use crate::definition::{ConstraintDef, Rule, Set, Syntax, Unset};
use crate::{AnyAttr, Attribute, Constraint, Context, IntoAttr, Starts};

/// An integer attribute of type `index`, read as `i64`.
#[derive(Clone, Copy, Debug)]
pub enum IndexAttr {}

/// An integer attribute of the exact type `T`, read as `i64`: `IntAttr<Si32>`.
///
/// Only the low 64 bits are read. Where more matter, use [`IntegerAttr`].
#[derive(Clone, Copy, Debug)]
pub struct IntAttr<T>(PhantomData<T>);

/// An integer attribute that is `N` or more: `AllOf<(i32, AtLeast<0>)>`.
#[derive(Clone, Copy, Debug)]
pub enum AtLeast<const N: i64> {}

/// An integer attribute that is `N` or less: `AllOf<(i32, AtMost<7>)>`.
#[derive(Clone, Copy, Debug)]
pub enum AtMost<const N: i64> {}

/// The constraint `$name`: a `$attr` of type `$ty`, which is read as the Rust type `$view`.
macro_rules! number_constraints {
    ($($name:ident as $view:ty: $attr:ident $kind:ident $ty:ident $syntax:ident $starts:literal $expected:literal,
        |$context:ident, $value:ident| $make:expr;)*) => {$(
        impl Constraint for $name {
            type View<'c> = $view;
            type Storage = Self;
            type Class = AnyAttr;
            type Known = Unset;
            const DEF: &'static ConstraintDef = &ConstraintDef {
                rule: Rule::Kind(|number| number.kind() == Kind::$kind && number.node().children() == [$ty::ID]),
                name: stringify!($name),
                expected: $expected,
                syntax: Syntax::$syntax(|context| context.attribute($ty::ID)),
                starts: Starts::with($starts),
                ..*AnyAttr::DEF
            };
        }

        impl<'c> IntoAttr<'c, $name> for $view {
            #[inline]
            fn into_attr(self, $context: &'c Context) -> Attribute<'c> {
                let $value = self;
                $make
            }
        }

        impl<'c> IntoAttr<'c, $name> for $attr<'c> {
            #[inline]
            fn into_attr(self, _: &'c Context) -> Attribute<'c> {
                self.0
            }
        }
    )*};
    ($($name:ident $unsigned:ident $ty:ident $expected:literal,)*) => {$(
        number_constraints! {
            $name as $name: IntegerAttr Integer $ty Untyped "<number>" $expected,
                |context, value| number(context, Kind::Integer, $ty::ID, value.cast_unsigned());
            $unsigned as $unsigned: IntegerAttr Integer $ty Unsigned "<number>" $expected,
                |context, value| number(context, Kind::Integer, $ty::ID, value);
        }

        impl<'c> View<'c> for $name {
            #[inline]
            fn read(attribute: Attribute<'c>) -> Self {
                // An `IntAttr` may be narrower than its view, and then its sign has to be extended.
                IntegerAttr(attribute).to_i128().unwrap_or_else(|| bits(attribute).cast_signed()) as Self
            }
        }

        impl<'c> View<'c> for $unsigned {
            #[inline]
            fn read(attribute: Attribute<'c>) -> Self {
                bits(attribute) as Self
            }
        }
    )*};
}

number_constraints! {
    i8 u8 I8 "an integer of type `i8`",
    i16 u16 I16 "an integer of type `i16`",
    i32 u32 I32 "an integer of type `i32`",
    i64 u64 I64 "an integer of type `i64`",
}

number_constraints! {
    bool as bool: IntegerAttr Integer I1 Untyped "true false" "`true` or `false`",
        |context, value| number(context, Kind::Integer, I1::ID, value);
    IndexAttr as i64: IntegerAttr Integer Index Untyped "<number>" "an integer of type `index`",
        |context, value| number(context, Kind::Integer, Index::ID, value.cast_unsigned());
    f32 as f32: FloatAttr Float F32 Untyped "<number>" "a number of type `f32`",
        |context, value| number(context, Kind::Float, F32::ID, value.to_bits());
    f64 as f64: FloatAttr Float F64 Untyped "<number>" "a number of type `f64`",
        |context, value| number(context, Kind::Float, F64::ID, value.to_bits());
}

#[inline]
fn number(context: &Context, kind: Kind, ty: u32, bits: impl Into<u64>) -> Attribute<'_> {
    context.intern(kind, &[ty], &bits.into().to_le_bytes())
}

#[inline]
fn bits(number: Attribute<'_>) -> u128 {
    low_bits(number.node().bytes())
}

impl<'c> View<'c> for bool {
    #[inline]
    fn read(attribute: Attribute<'c>) -> Self {
        bits(attribute) != 0
    }
}

impl<'c> View<'c> for f32 {
    #[inline]
    fn read(attribute: Attribute<'c>) -> Self {
        Self::from_bits(bits(attribute) as u32)
    }
}

impl<'c> View<'c> for f64 {
    #[inline]
    fn read(attribute: Attribute<'c>) -> Self {
        Self::from_bits(bits(attribute) as u64)
    }
}

/// A Rust value where any attribute of a wider class can stand.
macro_rules! stored_as_itself {
    ($($value:ty => $storage:ty,)*) => {$(
        impl<'c> IntoAttr<'c, $storage> for $value {
            #[inline]
            fn into_attr(self, context: &'c Context) -> Attribute<'c> {
                IntoAttr::<$value>::into_attr(self, context)
            }
        }
    )*};
}

stored_as_itself! {
    bool => AnyAttr, i64 => AnyAttr, f64 => AnyAttr,
    bool => IntegerAttr<'static>, i64 => IntegerAttr<'static>, f64 => FloatAttr<'static>,
}

impl<T: Constraint<Known = Set>> IntAttr<T> {
    const TYPE: crate::definition::Build = T::DEF.build.expect("`IntAttr` needs an exact type");
}

impl<T: Constraint<Known = Set>> Constraint for IntAttr<T> {
    type View<'c> = i64;
    type Storage = Self;
    type Class = AnyAttr;
    type Known = Unset;
    const DEF: &'static ConstraintDef = &ConstraintDef {
        rule: Rule::Elements(IntegerAttr::DEF, T::DEF),
        name: "IntAttr",
        expected: "",
        syntax: Syntax::Untyped(Self::TYPE),
        starts: Starts::with("<number>"),
        ..*AnyAttr::DEF
    };
}

impl<'c, T: Constraint<Known = Set>> IntoAttr<'c, IntAttr<T>> for i64 {
    fn into_attr(self, context: &'c Context) -> Attribute<'c> {
        IntegerAttr::new(context, crate::Type(IntAttr::<T>::TYPE(context)), self).0
    }
}

impl<'c, T> IntoAttr<'c, IntAttr<T>> for IntegerAttr<'c> {
    #[inline]
    fn into_attr(self, _: &'c Context) -> Attribute<'c> {
        self.0
    }
}

macro_rules! bounds {
    ($($name:ident),*) => {$(
        impl<const N: i64> Constraint for $name<N> {
            type View<'c> = IntegerAttr<'c>;
            type Storage = IntegerAttr<'static>;
            type Class = AnyAttr;
            type Known = Unset;
            const DEF: &'static ConstraintDef = &ConstraintDef {
                rule: Rule::$name(N),
                name: stringify!($name),
                expected: "",
                ..*IntegerAttr::DEF
            };
        }
    )*};
}

bounds!(AtLeast, AtMost);
