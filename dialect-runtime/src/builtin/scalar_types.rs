//! Integer, float and complex types.

use super::{FloatKind, Signedness, view};
use crate::constraint::Phrase;
use crate::context::{Id, Kind};
use crate::definition::{ConstraintDef, Rule, Set, Unset};
use crate::{AnyType, Constraint, Context, IntoType, Result, Type, ensure};

view! {
    /// An integer type of any width and signedness: `i32`, `si8`, `ui64`.
    type IntegerType, "an integer type", |ty| ty.kind() == Kind::IntegerType
}

impl<'c> IntegerType<'c> {
    /// The widest integer type that MLIR's text can hold.
    pub const MAX_WIDTH: u32 = (1 << 24) - 1;

    /// The signless type of this width.
    pub fn new(context: &'c Context, width: u32) -> Self {
        Self::with_signedness(context, width, Signedness::Signless)
    }

    /// The type of this width and signedness.
    pub fn with_signedness(context: &'c Context, width: u32, signedness: Signedness) -> Self {
        let words = [u64::from(width), signedness as u64];
        Self(Type(context.intern(Kind::IntegerType, &[], bytemuck::cast_slice(&words))))
    }

    /// The number of bits.
    #[inline]
    pub fn width(self) -> u32 {
        self.0.0.node().words()[0] as u32
    }

    /// How the top bit is read.
    #[inline]
    pub fn signedness(self) -> Signedness {
        [Signedness::Signless, Signedness::Signed, Signedness::Unsigned][self.0.0.node().words()[1] as usize]
    }

    /// Whether it is neither signed nor unsigned.
    #[inline]
    pub fn is_signless(self) -> bool {
        self.signedness() == Signedness::Signless
    }
}

macro_rules! integer_class {
    ($(#[$doc:meta])* $name:ident, $signedness:ident, $expected:literal) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug)]
        pub enum $name {}

        impl Constraint for $name {
            type View<'c> = IntegerType<'c>;
            type Storage = AnyType;
            type Class = AnyType;
            type Known = Unset;
            const DEF: &'static ConstraintDef = &ConstraintDef {
                rule: Rule::Refined(IntegerType::DEF, |ty| {
                    IntegerType(Type(ty)).signedness() == Signedness::$signedness
                }),
                name: stringify!($name),
                expected: $expected,
                ..*AnyType::DEF
            };
        }
    };
}

integer_class! {
    /// An integer type such as `i32`.
    SignlessInteger, Signless, "a signless integer type"
}
integer_class! {
    /// An integer type such as `si32`.
    SignedInteger, Signed, "a signed integer type"
}
integer_class! {
    /// An integer type such as `ui32`.
    UnsignedInteger, Unsigned, "an unsigned integer type"
}

/// The signless integer type of `N` bits, as a constraint and as a value.
#[derive(Clone, Copy, Debug)]
pub struct Int<const N: u32>;

impl<const N: u32> Constraint for Int<N> {
    type View<'c> = Type<'c>;
    type Storage = AnyType;
    type Class = AnyType;
    type Known = Set;
    const DEF: &'static ConstraintDef = &ConstraintDef {
        rule: Rule::Kind(|ty| ty.cast::<SignlessInteger>().is_some_and(|ty| ty.width() == N)),
        name: "Int",
        expected: Phrase::as_str(&const { Phrase::new("`i", N as i128, "`") }),
        build: Some(|context| IntegerType::new(context, N).into()),
        ..*AnyType::DEF
    };
}

impl<'c, const N: u32> IntoType<'c> for Int<N> {
    fn into_type(self, context: &'c Context) -> Type<'c> {
        IntegerType::new(context, N).0
    }
}

view! {
    /// A floating-point type of any format: `f32`, `bf16`, `f8E5M2`.
    type FloatType, "a float type", |ty| ty.kind() == Kind::FloatType
}

impl<'c> FloatType<'c> {
    /// The type of this format.
    ///
    /// # Panics
    /// For [`FloatKind::DoubleDouble`], which no builtin type has.
    #[track_caller]
    pub fn new(context: &'c Context, kind: FloatKind) -> Self {
        assert!(kind != FloatKind::DoubleDouble, "no builtin type is a pair of `f64`s");
        Self(Type(context.attribute(kind as Id + 1)))
    }

    /// The format.
    #[inline]
    pub fn kind(self) -> FloatKind {
        FloatKind::ALL[self.0.id() as usize - 1]
    }

    /// The number of bits.
    pub fn width(self) -> u32 {
        self.kind().stored_bits()
    }
}

view! {
    /// A complex number: `complex<f32>`.
    type ComplexType, "a complex type", |ty| ty.kind() == Kind::ComplexType
}

impl<'c> ComplexType<'c> {
    /// The complex type whose two parts are of type `element`.
    ///
    /// # Errors
    /// If `element` is no integer or float type.
    pub fn new(context: &'c Context, element: impl IntoType<'c>) -> Result<Self> {
        let element = element.into_type(context);
        ensure!(
            element.bit_width().is_some(),
            "expected an integer or float type for the parts of a complex number, found `{element}`"
        );
        Ok(Self(Type(context.intern(Kind::ComplexType, &[context.id_of(element)], &[]))))
    }

    /// The type of each part.
    pub fn element_type(self) -> Type<'c> {
        Type(self.0.0.child(0))
    }
}

impl Type<'_> {
    /// The number of bits, if it is an integer or float type.
    #[inline]
    pub fn bit_width(self) -> Option<u32> {
        match self.kind() {
            Kind::IntegerType => Some(IntegerType(self).width()),
            Kind::FloatType => Some(FloatType(self).width()),
            Kind::DialectType => super::scalar::Scalar::of(self).map(|float| float.width()),
            _ => None,
        }
    }
}
