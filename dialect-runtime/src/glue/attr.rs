//! What the code generated for attributes, types and enums calls.

use std::borrow::Cow;
use std::marker::PhantomData;

use crate::constraint::view::View;
use crate::definition::{AttrDef, Detail};
use crate::parameters::make;
use crate::{AnyAttr, Attribute, Constraint, Context, Error, IntoAttr, IntoType, Result, Type};

/// `attribute` as a type. The caller knows that it is one.
#[inline]
pub fn as_type(attribute: Attribute<'_>) -> Type<'_> {
    Type(attribute)
}

/// Reads a member of `C`.
#[inline]
pub fn read<C: Constraint + ?Sized>(attribute: Attribute<'_>) -> C::View<'_> {
    View::read(attribute)
}

/// Reads a member of `C`, if there is one.
#[inline]
pub fn read_optional<C: Constraint + ?Sized>(attribute: Option<Attribute<'_>>) -> Option<C::View<'_>> {
    Some(View::read(attribute?))
}

/// A parameter that a directive refers to: the one that was read, or else its default.
pub fn earlier_param<'c>(
    context: &'c Context,
    def: &AttrDef,
    slots: &[Option<Attribute<'c>>],
    index: usize,
) -> Result<Attribute<'c>> {
    let field = &def.fields[index];
    match (slots[index], field.detail) {
        (Some(param), _) => Ok(param),
        (None, Detail::Default(default)) => Ok(default(context)),
        (None, _) => Err(Error::new(format!("expected `{}` before this", field.name))),
    }
}

/// What an `alias` hook gave.
#[inline]
pub fn alias(name: Option<impl Into<Cow<'static, str>>>) -> Option<Cow<'static, str>> {
    name.map(Into::into)
}

/// An attribute or type without parameters.
pub trait Singleton {
    const DEF: &'static AttrDef;
}

/// The value of the `const` that shares the name of a type with no parameters.
#[derive(Clone, Copy)]
pub struct ExactType(pub &'static AttrDef);

impl<'c> IntoType<'c> for ExactType {
    fn into_type(self, context: &'c Context) -> Type<'c> {
        Type(make(context, self.0, &[]))
    }
}

/// The value of the `const` that shares the name of `C`, an attribute with no parameters.
pub struct ExactAttr<C>(pub &'static AttrDef, pub PhantomData<C>);

impl<'c, C> IntoAttr<'c, AnyAttr> for ExactAttr<C> {
    fn into_attr(self, context: &'c Context) -> Attribute<'c> {
        make(context, self.0, &[])
    }
}

/// An argument that is taken by value.
pub enum Plain {}
/// An argument that is taken inside an `Option` or a reference.
pub enum Wrapped {}

/// What a hook of the view `V` can take first: the view, a reference to it, or its handle.
#[diagnostic::on_unimplemented(
    message = "a hook of `{V}` cannot take `{Self}`",
    label = "its first parameter must be `self`, or what that derefs to"
)]
pub trait Receiver<'a, V, Form> {
    /// `view` in this form.
    fn of(view: &'a V) -> Self;
}

#[diagnostic::do_not_recommend]
impl<V: Copy + Into<T>, T> Receiver<'_, V, Plain> for T {
    #[inline]
    fn of(view: &V) -> T {
        (*view).into()
    }
}

#[diagnostic::do_not_recommend]
impl<'a, V> Receiver<'a, V, Wrapped> for &'a V {
    #[inline]
    fn of(view: &'a V) -> Self {
        view
    }
}
