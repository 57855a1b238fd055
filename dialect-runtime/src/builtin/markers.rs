//! Attributes that say something by being there, by their identity or by their type.

use super::{NoneType, view};
use crate::context::Kind;
use crate::definition::{ConstraintDef, Unset};
use crate::{AnyAttr, Attribute, Constraint, Context, IntoAttr, IntoType, Starts, Type};

view! {
    /// The attribute `unit`, which holds nothing.
    attr UnitAttr, "`unit`", |attribute| attribute.kind() == Kind::Unit, starts: Starts::with("unit")
}

impl<'c> UnitAttr<'c> {
    /// The attribute.
    pub fn new(context: &'c Context) -> Self {
        Self(context.intern(Kind::Unit, &[], &[]))
    }
}

/// A field that is set or not. It is stored as `unit` when set, and its accessor gives a `bool`.
#[derive(Clone, Copy, Debug)]
pub enum Flag {}

impl Constraint for Flag {
    type View<'c> = UnitAttr<'c>;
    type Storage = UnitAttr<'static>;
    type Class = AnyAttr;
    type Known = Unset;
    const DEF: &'static ConstraintDef = &ConstraintDef { name: "Flag", ..*UnitAttr::DEF };
}

view! {
    /// An attribute that equals only itself: `distinct[0]<"scope">`.
    attr DistinctAttr, "a distinct attribute", |attribute| attribute.kind() == Kind::Distinct,
    starts: Starts::with("distinct"),
}

impl<'c> DistinctAttr<'c> {
    /// A new attribute around `value`, different from every other.
    pub fn new(context: &'c Context, value: impl IntoAttr<'c>) -> Self {
        let value = context.id_of(value.into_attr(context));
        Self(context.intern(Kind::Distinct, &[value], &context.fresh_number().to_ne_bytes()))
    }

    /// What it wraps.
    pub fn value(self) -> Attribute<'c> {
        self.0.child(0)
    }
}

view! {
    /// Any attribute that has a type, such as a number or a dense constant.
    attr TypedAttr, "an attribute with a type", |attribute| attribute.ty().is_some(),
    starts: Starts::with("<number> <string> # true false dense sparse dense_resource").then_maybe(":")
}

impl<'c> TypedAttr<'c> {
    /// Its type.
    pub fn ty(self) -> Type<'c> {
        self.0.ty().unwrap_or_else(|| NoneType.into_type(self.0.context))
    }
}

impl<'c> Attribute<'c> {
    /// The type after its colon, if it is of a kind that has one. That of a plain string is `none`.
    #[inline]
    pub fn ty(self) -> Option<Type<'c>> {
        let node = self.node();
        let index = match node.kind {
            Kind::Integer | Kind::Float => return Some(Type(self.context.attribute(node.children()[0]))),
            Kind::String if node.children().is_empty() => return Some(NoneType.into_type(self.context)),
            Kind::String => 0,
            Kind::DenseElements | Kind::DenseStrings | Kind::DenseResource | Kind::SparseElements => 0,
            Kind::OpaqueAttr => 1,
            Kind::DialectAttr => node.def?.self_type?.into(),
            _ => return None,
        };
        self.optional_child(index).unwrap_or(self.context.attribute(NoneType::ID)).as_type()
    }
}

macro_rules! typed {
    ($($view:ident)*) => {$(
        impl<'c> crate::IntoAttr<'c, TypedAttr<'static>> for super::$view<'c> {
            fn into_attr(self, _: &'c crate::Context) -> Attribute<'c> {
                self.into()
            }
        }
    )*};
}

typed!(IntegerAttr FloatAttr StringAttr DenseElementsAttr ElementsAttr);
