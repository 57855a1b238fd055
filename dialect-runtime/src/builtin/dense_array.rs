//! Dense arrays: `array<i32: 1, 2>`.

use std::marker::PhantomData;

use super::scalar::Scalar;
use super::{F32, F64, I1, I8, I16, I32, I64, view};
use crate::constraint::view::View;
use crate::context::Kind;
use crate::definition::{ConstraintDef, Rule, Syntax, Unset};
use crate::{AnyAttr, Attribute, Constraint, Context, IntoAttr, Result, Starts, Type, bail};

view! {
    /// Numbers of one type, side by side: `array<i32: 1, 2>`.
    ///
    /// `array.cast::<DenseArray<i32>>()` gives them as a slice.
    attr DenseArrayAttr, "a dense array", |attribute| attribute.kind() == Kind::DenseArray,
    starts: Starts::with("array")
}

/// A dense array of `bool`, `i8`, `i16`, `i32`, `i64`, `f32` or `f64`, read as a slice. A format writes `[1, 2]`.
#[derive(Clone, Copy, Debug)]
pub struct DenseArray<T>(PhantomData<T>);

/// A Rust type whose slices can be stored as they are: `bool`, `i8`, `i16`, `i32`, `i64`, `f32` or `f64`.
pub trait DenseElement: sealed::Element {}

pub(crate) mod sealed {
    pub trait Element: Copy + 'static {
        const TYPE: u32;
        const EXPECTED: &'static str;
        fn as_bytes(values: &[Self]) -> &[u8];
        fn from_bytes(bytes: &[u8]) -> Option<&[Self]>;
    }
}

macro_rules! dense_elements {
    ($($rust:ident $ty:ident $text:literal,)*) => {$(
        impl DenseElement for $rust {}

        impl sealed::Element for $rust {
            const TYPE: u32 = $ty::ID;
            const EXPECTED: &'static str = concat!("a dense array of `", $text, "`");

            #[inline]
            fn as_bytes(values: &[Self]) -> &[u8] {
                bytemuck::cast_slice(values)
            }

            #[inline]
            fn from_bytes(bytes: &[u8]) -> Option<&[Self]> {
                bytemuck::checked::try_cast_slice(bytes).ok()
            }
        }
    )*};
}

dense_elements! { bool I1 "i1", i8 I8 "i8", i16 I16 "i16", i32 I32 "i32", i64 I64 "i64", f32 F32 "f32", f64 F64 "f64", }

impl<'c> DenseArrayAttr<'c> {
    /// The array of these values.
    pub fn new<T: DenseElement>(context: &'c Context, values: &[T]) -> Self {
        Self(context.intern(Kind::DenseArray, &[T::TYPE], T::as_bytes(values)))
    }

    /// The type of each number.
    pub fn element_type(self) -> Type<'c> {
        Type(self.0.child(0))
    }

    /// How many numbers there are.
    pub fn len(self) -> usize {
        self.0.node().bytes().len() / self.scalar().size()
    }

    /// Whether there is no number.
    pub fn is_empty(self) -> bool {
        self.len() == 0
    }

    /// Each number, as an integer or float attribute.
    pub fn iter(self) -> impl ExactSizeIterator<Item = Attribute<'c>> + Clone {
        let (ty, scalar) = (self.element_type(), self.scalar());
        self.0.node().bytes().chunks_exact(scalar.size()).map(move |bytes| scalar.attribute(ty, bytes))
    }

    /// How elements of type `ty` are stored, if an array can have such.
    pub(crate) fn scalar_for(ty: Type<'c>) -> Result<Scalar> {
        let expected = match Scalar::of(ty) {
            None | Some(Scalar::Index) => "an integer or float type",
            Some(scalar) if scalar.is_bit() || scalar.width().is_multiple_of(8) => return Ok(scalar),
            Some(_) => "`i1` or a type of whole bytes",
        };
        bail!("expected {expected} for the elements of a dense array, found `{ty}`")
    }

    pub(crate) fn scalar(self) -> Scalar {
        Scalar::of(self.element_type()).unwrap_or(Scalar::Index)
    }
}

impl<T: DenseElement> Constraint for DenseArray<T> {
    type View<'c> = &'c [T];
    type Storage = Self;
    type Class = AnyAttr;
    type Known = Unset;
    const DEF: &'static ConstraintDef = &ConstraintDef {
        rule: Rule::Kind(|array| array.kind() == Kind::DenseArray && array.node().children() == [T::TYPE]),
        name: "DenseArray",
        expected: T::EXPECTED,
        syntax: Syntax::DenseArray(|context| context.attribute(T::TYPE)),
        starts: Starts::with("["),
        ..*AnyAttr::DEF
    };
}

impl<'c, T: DenseElement> View<'c> for &'c [T] {
    #[inline(always)]
    fn read(array: Attribute<'c>) -> Self {
        T::from_bytes(array.node().bytes()).unwrap_or_default()
    }
}

macro_rules! sequences {
    ($([$($generics:tt)*] $sequence:ty,)*) => {$(
        impl<'c, T: DenseElement, $($generics)*> IntoAttr<'c, DenseArray<T>> for $sequence {
            #[inline]
            fn into_attr(self, context: &'c Context) -> Attribute<'c> {
                DenseArrayAttr::new(context, &self[..]).0
            }
        }
    )*};
}

sequences! { [] &[T], [] Vec<T>, [] &Vec<T>, [const N: usize] [T; N], [const N: usize] &[T; N], }

impl<'c, T> IntoAttr<'c, DenseArray<T>> for DenseArrayAttr<'c> {
    #[inline]
    fn into_attr(self, _: &'c Context) -> Attribute<'c> {
        self.0
    }
}
