//! Constraints made of other constraints.

use std::marker::PhantomData;

use super::Phrase;
use crate::builtin::{
    BaseMemRefType, ComplexType, DenseArrayAttr, MemRefType, RankedTensorType, ShapedType, TensorType,
    TupleType, VectorType,
};
use crate::context::Kind;
use crate::definition::{ConstraintDef, Rule, Unset};
use crate::{AnyAttr, AnyType, Attribute, Constraint, Dyn, Interface, Type};

/// Meets at least one constraint of a tuple: `AnyOf<(I32, F32)>`.
///
/// It reads as a [`Type`] if the first is a constraint on types, and else as an [`Attribute`]. Where both
/// are allowed, put an attribute first. An interface stands last, or anywhere as `Dyn<dyn Interface>`.
pub struct AnyOf<T: ?Sized>(PhantomData<T>);

/// Meets every constraint of a tuple: `AllOf<(VectorOf<F32>, Rank<1>)>`.
///
/// It is read, stored and written as the first.
pub struct AllOf<T: ?Sized>(PhantomData<T>);

/// A type, or an attribute, that does not meet `C`.
pub struct Not<C: ?Sized>(PhantomData<C>);

/// `base` under another rule, which then describes it.
const fn combined(rule: Rule, base: &ConstraintDef) -> ConstraintDef {
    ConstraintDef { rule, name: "", expected: "", ..*base }
}

macro_rules! tuples {
    (@impl $first:ident [$($member:ident)*] $($last:ident)?) => {
        impl<$($member: Constraint,)* $($last: Constraint + ?Sized)?> Constraint
            for AnyOf<($($member,)* $($last,)?)>
        {
            type View<'c> = <$first::Class as Constraint>::View<'c>;
            type Storage = <$first::Class as Constraint>::Storage;
            type Class = $first::Class;
            type Known = Unset;
            const DEF: &'static ConstraintDef =
                &combined(Rule::AnyOf(&[$($member::DEF,)* $($last::DEF)?]), <$first::Class>::DEF);
        }

        impl<$($member: Constraint,)* $($last: Constraint + ?Sized)?> Constraint
            for AllOf<($($member,)* $($last,)?)>
        {
            type View<'c> = $first::View<'c>;
            type Storage = $first::Storage;
            type Class = $first::Class;
            type Known = $first::Known;
            const DEF: &'static ConstraintDef =
                &combined(Rule::AllOf(&[$($member::DEF,)* $($last::DEF)?]), $first::DEF);
        }
    };
    ($first:ident [$($done:ident)*]) => {};
    ($first:ident [$($done:ident)*] $next:ident $($rest:ident)*) => {
        tuples!(@impl $first [$($done)*] $next);
        tuples!($first [$($done)* $next] $($rest)*);
    };
}

tuples!(A [] A B C D E F G H I J K L M N O P Q R S T U V W X);

impl<C: Constraint + ?Sized> Constraint for Not<C> {
    type View<'c> = <C::Class as Constraint>::View<'c>;
    type Storage = <C::Class as Constraint>::Storage;
    type Class = C::Class;
    type Known = Unset;
    const DEF: &'static ConstraintDef = &combined(Rule::Not(C::DEF), <C::Class>::DEF);
}

/// The same as `I`, but sized, so that it can stand anywhere in a tuple.
impl<I: Interface + Constraint + ?Sized> Constraint for Dyn<'_, I> {
    type View<'c> = I::View<'c>;
    type Storage = I::Storage;
    type Class = I::Class;
    type Known = Unset;
    const DEF: &'static ConstraintDef = I::DEF;
}

macro_rules! over_elements {
    ($($(#[$doc:meta])* $name:ident<$element:ident>: $view:ident = $rule:expr;)*) => {$(
        $(#[$doc])*
        pub struct $name<$element: ?Sized>(PhantomData<$element>);

        impl<$element: Constraint + ?Sized> Constraint for $name<$element> {
            type View<'c> = $view<'c>;
            type Storage = AnyType;
            type Class = AnyType;
            type Known = Unset;
            const DEF: &'static ConstraintDef = &combined($rule, AnyType::DEF);
        }
    )*};
}

over_elements! {
    /// A vector, tensor or memref whose element type meets `E`.
    ShapedOf<E>: ShapedType = Rule::Elements(ShapedType::DEF, E::DEF);
    /// A vector whose element type meets `E`.
    VectorOf<E>: VectorType = Rule::Elements(VectorType::DEF, E::DEF);
    /// A tensor, ranked or not, whose element type meets `E`.
    TensorOf<E>: TensorType = Rule::Elements(TensorType::DEF, E::DEF);
    /// A ranked tensor whose element type meets `E`.
    RankedTensorOf<E>: RankedTensorType = Rule::Elements(RankedTensorType::DEF, E::DEF);
    /// A ranked memref whose element type meets `E`.
    MemRefOf<E>: MemRefType = Rule::Elements(MemRefType::DEF, E::DEF);
    /// A memref, ranked or not, whose element type meets `E`.
    BaseMemRefOf<E>: BaseMemRefType = Rule::Elements(BaseMemRefType::DEF, E::DEF);
    /// A complex type whose parts meet `E`.
    ComplexOf<E>: ComplexType = Rule::Elements(ComplexType::DEF, E::DEF);
    /// A tuple whose members all meet `E`.
    TupleOf<E>: TupleType = Rule::Elements(TupleType::DEF, E::DEF);
    /// A type that meets `E`, or a vector or tensor of one.
    Like<E>: Type = Rule::AnyOf(&[E::DEF, VectorOf::<E>::DEF, TensorOf::<E>::DEF]);
    /// A type that meets `E`, or a vector of one.
    ScalarOrVectorOf<E>: Type = Rule::AnyOf(&[E::DEF, VectorOf::<E>::DEF]);
}

/// A shaped type with `N` dimensions.
#[derive(Clone, Copy, Debug)]
pub enum Rank<const N: usize> {}

impl<const N: usize> Constraint for Rank<N> {
    type View<'c> = ShapedType<'c>;
    type Storage = AnyType;
    type Class = AnyType;
    type Known = Unset;
    const DEF: &'static ConstraintDef = &ConstraintDef {
        rule: Rule::Refined(ShapedType::DEF, |ty| ShapedType(Type(ty)).rank() == Some(N)),
        name: "Rank",
        expected: Phrase::as_str(&const { Phrase::new("of rank ", N as i128, "") }),
        ..*AnyType::DEF
    };
}

/// A shaped type whose sizes are all known.
#[derive(Clone, Copy, Debug)]
pub enum StaticShape {}

impl Constraint for StaticShape {
    type View<'c> = ShapedType<'c>;
    type Storage = AnyType;
    type Class = AnyType;
    type Known = Unset;
    const DEF: &'static ConstraintDef = &ConstraintDef {
        rule: Rule::Refined(ShapedType::DEF, |ty| ShapedType(Type(ty)).has_static_shape()),
        name: "StaticShape",
        expected: "of static shape",
        ..*AnyType::DEF
    };
}

/// A shaped type, an array or a dense array with `N` elements. Use it in an [`AllOf`], after the container.
#[derive(Clone, Copy, Debug)]
pub enum Length<const N: usize> {}

impl<const N: usize> Constraint for Length<N> {
    type View<'c> = Attribute<'c>;
    type Storage = AnyAttr;
    type Class = AnyAttr;
    type Known = Unset;
    const DEF: &'static ConstraintDef = &ConstraintDef {
        rule: Rule::Refined(AnyAttr::DEF, |container| length(container) == Some(N)),
        name: "Length",
        expected: Phrase::as_str(&const { Phrase::new("of length ", N as i128, "") }),
        ..*AnyAttr::DEF
    };
}

fn length(container: Attribute<'_>) -> Option<usize> {
    match container.kind() {
        Kind::Array => Some(container.node().children().len()),
        Kind::DenseArray => Some(DenseArrayAttr(container).len()),
        _ => container.cast::<ShapedType>()?.element_count()?.try_into().ok(),
    }
}
