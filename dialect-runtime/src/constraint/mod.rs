//! Constraints: the types that fields are declared with.

mod check;
mod combinators;
mod phrase;
pub(crate) mod type_lists;
pub(crate) mod view;

pub use combinators::*;
pub(crate) use phrase::Phrase;

use crate::constraint::view::View;
use crate::definition::{ConstraintDef, Rule, Syntax, Unset};
use crate::{Attribute, Context, Starts, Type};

/// A set of types or attributes, and the way to read one of them.
///
/// Every field of an op, attribute or type is declared with one. See `#[constraint]` for a rule of your own.
///
/// Only the macros implement this trait: its hidden items can change in any release.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be the type of a field",
    label = "not a constraint",
    note = "use a number of fixed width, `String`, `AnyType`, `AnyAttr`, a builtin type or attribute, or an item declared with \
            `#[enum_attr]`, `#[attr]`, `#[ty]`, `#[constraint]` or `#[derive(Param)]`",
    note = "an op's operands, results and clauses are written `Operand<..>`, `Res<..>` and `Clause<..>`"
)]
pub trait Constraint {
    /// What reading a member gives.
    type View<'c>: View<'c>;
    /// The constraint whose [`IntoAttr`] implementations say which Rust values can be stored here.
    type Storage: ?Sized;
    /// `AnyType` or `AnyAttr`.
    #[doc(hidden)]
    type Class: Constraint;
    /// `Set` if there is just one member, so that a builder needs no word of it. Else `Unset`.
    #[doc(hidden)]
    type Known;
    #[doc(hidden)]
    const DEF: &'static ConstraintDef;
}

/// A Rust value that can be stored in a field whose [`Constraint::Storage`] is `K`.
///
/// An [`Attribute`] fits any field: verification tells whether it was the right one.
#[diagnostic::on_unimplemented(message = "`{Self}` cannot be stored in a field of type `{K}`")]
pub trait IntoAttr<'c, K: ?Sized = AnyAttr> {
    /// The attribute that holds this value.
    fn into_attr(self, context: &'c Context) -> Attribute<'c>;
}

/// A type, or a name for one such as [`I32`](crate::builtin::I32).
#[diagnostic::on_unimplemented(message = "`{Self}` is not an MLIR type")]
pub trait IntoType<'c> {
    /// The type.
    fn into_type(self, context: &'c Context) -> Type<'c>;
}

/// Any attribute.
#[derive(Clone, Copy, Debug)]
pub enum AnyAttr {}

/// Any type.
#[derive(Clone, Copy, Debug)]
pub enum AnyType {}

impl Constraint for AnyAttr {
    type View<'c> = Attribute<'c>;
    type Storage = Self;
    type Class = Self;
    type Known = Unset;
    const DEF: &'static ConstraintDef = &ConstraintDef {
        rule: Rule::Any,
        name: "AnyAttr",
        expected: "an attribute",
        syntax: Syntax::Attribute,
        starts: Starts::with("<attribute>").then_maybe(":"),
        build: None,
        is_type: false,
    };
}

impl Constraint for AnyType {
    type View<'c> = Type<'c>;
    type Storage = Self;
    type Class = Self;
    type Known = Unset;
    const DEF: &'static ConstraintDef = &ConstraintDef {
        rule: Rule::Kind(|attribute| attribute.kind().is_type()),
        name: "AnyType",
        expected: "a type",
        syntax: Syntax::Type,
        starts: Starts::with("<type>"),
        build: None,
        is_type: true,
    };
}

impl<'c> View<'c> for Attribute<'c> {
    #[inline]
    fn read(attribute: Attribute<'c>) -> Self {
        attribute
    }
}

impl<'c> View<'c> for Type<'c> {
    #[inline]
    fn read(attribute: Attribute<'c>) -> Self {
        Type(attribute)
    }
}

impl<'c, K: ?Sized> IntoAttr<'c, K> for Attribute<'c> {
    #[inline]
    fn into_attr(self, _: &'c Context) -> Attribute<'c> {
        self
    }
}

impl<'c, T: IntoType<'c>> IntoAttr<'c, AnyType> for T {
    #[inline]
    fn into_attr(self, context: &'c Context) -> Attribute<'c> {
        self.into_type(context).0
    }
}

impl<'c, T: IntoType<'c>> IntoAttr<'c, AnyAttr> for T {
    #[inline]
    fn into_attr(self, context: &'c Context) -> Attribute<'c> {
        self.into_type(context).0
    }
}

/// So that a slice of types is a list of them.
#[diagnostic::do_not_recommend]
impl<'c> IntoType<'c> for &Type<'c> {
    #[inline]
    fn into_type(self, _: &'c Context) -> Type<'c> {
        *self
    }
}

impl<'c> IntoType<'c> for Type<'c> {
    #[inline]
    fn into_type(self, _: &'c Context) -> Type<'c> {
        self
    }
}
