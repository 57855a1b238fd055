//! The scalar types that every context interns first, so that each has a fixed id.

use crate::context::{Id, Kind};
use crate::definition::{ConstraintDef, Rule, Set};
use crate::{AnyType, Constraint, Context, IntoType, Type};

/// How an integer type reads its top bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Signedness {
    /// `i32`: each op decides.
    Signless,
    /// `si32`.
    Signed,
    /// `ui32`.
    Unsigned,
}

macro_rules! common_types {
    (
        integers { $($int:ident $int_text:literal $width:literal $sign:ident,)* }
        floats { $($float:ident $float_text:literal,)* }
        others { $($other:ident $other_text:literal $kind:ident,)* }
    ) => {
        /// The format of a floating-point type.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum FloatKind {
            $(#[doc = concat!("`", $float_text, "`.")] $float,)*
            /// The sum of two `f64`s, as on PowerPC. Only a dialect's type can have this format.
            DoubleDouble,
        }

        impl FloatKind {
            /// In order: a float type's node holds its index here as one word.
            pub(crate) const ALL: &[Self] = &[$(Self::$float),*];
        }

        /// The ids, less one. The floats come first, in the order of `FloatKind`.
        #[allow(clippy::upper_case_acronyms)]
        enum Common { $($float,)* $($int,)* $($other,)* }

        /// The spellings, by id less one.
        pub(crate) const COMMON_SPELLINGS: &[&str] = &[$($float_text,)* $($int_text,)* $($other_text,)*];

        /// The common type with this spelling.
        #[inline]
        pub(crate) fn common_type(spelling: &[u8]) -> Option<Id> {
            match spelling {
                $($int::SPELLING => Some($int::ID),)*
                $($other::SPELLING => Some($other::ID),)*
                $($float::SPELLING => Some($float::ID),)*
                _ => None,
            }
        }

        /// An integer type's node holds two words: its width and its `Signedness`.
        pub(crate) fn intern_common_types(context: &Context) {
            let intern = |kind, words: &[u64]| context.intern(kind, &[], bytemuck::cast_slice(words));
            $(intern(Kind::FloatType, &[FloatKind::$float as u64]);)*
            $(intern(Kind::IntegerType, &[$width, Signedness::$sign as u64]);)*
            $(intern(Kind::$kind, &[]);)*
        }

        $(common_types!(@one $int $int_text);)*
        $(common_types!(@one $float $float_text);)*
        $(common_types!(@one $other $other_text);)*
    };
    (@one $name:ident $text:literal) => {
        #[doc = concat!("The type `", $text, "`, as a constraint and as a value.")]
        #[derive(Clone, Copy, Debug)]
        pub struct $name;

        impl $name {
            pub(crate) const ID: Id = Common::$name as Id + 1;
            const SPELLING: &[u8] = $text.as_bytes();
        }

        impl Constraint for $name {
            type View<'c> = Type<'c>;
            type Storage = AnyType;
            type Class = AnyType;
            type Known = Set;
            const DEF: &'static ConstraintDef = &ConstraintDef {
                rule: Rule::Common(Self::ID),
                name: stringify!($name),
                expected: concat!("`", $text, "`"),
                build: Some(|context| context.attribute(Self::ID)),
                ..*AnyType::DEF
            };
        }

        impl<'c> IntoType<'c> for $name {
            #[inline]
            fn into_type(self, context: &'c Context) -> Type<'c> {
                Type(context.attribute(Self::ID))
            }
        }
    };
}

common_types! {
    integers {
        I32 "i32" 32 Signless, I64 "i64" 64 Signless, I1 "i1" 1 Signless, I8 "i8" 8 Signless,
        I16 "i16" 16 Signless, I4 "i4" 4 Signless, I128 "i128" 128 Signless,
        Si8 "si8" 8 Signed, Si16 "si16" 16 Signed, Si32 "si32" 32 Signed, Si64 "si64" 64 Signed,
        Ui8 "ui8" 8 Unsigned, Ui16 "ui16" 16 Unsigned, Ui32 "ui32" 32 Unsigned, Ui64 "ui64" 64 Unsigned,
    }
    floats {
        F32 "f32", F64 "f64", F16 "f16", BF16 "bf16", TF32 "tf32", F80 "f80", F128 "f128",
        F8E5M2 "f8E5M2", F8E4M3 "f8E4M3", F8E4M3FN "f8E4M3FN", F8E5M2FNUZ "f8E5M2FNUZ",
        F8E4M3FNUZ "f8E4M3FNUZ", F8E4M3B11FNUZ "f8E4M3B11FNUZ", F8E3M4 "f8E3M4", F8E8M0FNU "f8E8M0FNU",
        F6E2M3FN "f6E2M3FN", F6E3M2FN "f6E3M2FN", F4E2M1FN "f4E2M1FN",
    }
    others { Index "index" IndexType, NoneType "none" NoneType, }
}

/// Whether this is the id of one of the scalar types that every context starts with.
#[inline]
pub(crate) fn is_common(id: crate::context::Id) -> bool {
    id as usize <= COMMON_SPELLINGS.len()
}
