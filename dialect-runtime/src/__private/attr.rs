//! What the code generated for attributes, types and enums calls.

use std::borrow::Cow;
use std::marker::PhantomData;
use std::sync::atomic::Ordering::{Acquire, SeqCst};

use smallvec::SmallVec;

use super::{AttrDef, Detail};
use crate::builtin::ArrayAttr;
use crate::context::{Id, NONE};
use crate::list::Source;
use crate::{AnyAttr, Attribute, Constraint, Context, Error, IntoAttr, IntoType, Result, Type};

/// What a constraint's member is read as.
pub trait View<'c>: Copy {
    /// `attribute` is one that the constraint can read.
    fn read(attribute: Attribute<'c>) -> Self;

    #[inline(always)]
    fn item(source: Source<'c>, index: u32) -> Self {
        Self::read(source.attribute(index))
    }
}

/// `attribute` as a type. The caller knows that it is one.
#[inline]
pub fn as_type(attribute: Attribute<'_>) -> Type<'_> {
    Type(attribute)
}

/// The attribute or type with these parameters, one for each field. An absent one gets its default.
#[track_caller]
pub fn make<'c>(
    context: &'c Context,
    def: &'static AttrDef,
    params: &[Option<Attribute<'c>>],
) -> Attribute<'c> {
    let mut children = SmallVec::<[Id; 8]>::new();
    for (index, (field, param)) in def.fields.iter().zip(params).enumerate() {
        children.push(match (param, field.detail) {
            _ if def.mutable == Some(index as u16) => NONE,
            (Some(param), _) => context.id_of(*param),
            (None, Detail::Default(default)) => default(context).id,
            (None, _) => NONE,
        });
    }
    context.intern_defined(def, &children, &[])
}

/// A parameter that is required or has a default.
#[inline]
pub fn param(owner: Attribute<'_>, index: u16) -> Attribute<'_> {
    owner.child(index.into())
}

/// An optional parameter, a flag or the mutable parameter.
pub fn optional_param(owner: Attribute<'_>, index: u16) -> Option<Attribute<'_>> {
    let node = owner.node();
    if node.def.is_some_and(|def| def.mutable == Some(index)) {
        return owner.context.optional_attribute(node.body.load(Acquire));
    }
    owner.optional_child(index.into())
}

/// Sets the mutable parameter. Setting it again to the same value is no error.
#[track_caller]
pub fn set_body<'c>(owner: Attribute<'c>, body: Attribute<'c>) -> Result<()> {
    let id = owner.context.id_of(body);
    match owner.node().body.compare_exchange(NONE, id, SeqCst, Acquire) {
        Err(earlier) if earlier != id => Err(Error::new(format!("`{owner}` already has a different body"))),
        Err(_) => Ok(()),
        Ok(_) => {
            owner.context.verdicts().note_new_body(owner);
            Ok(())
        }
    }
}

/// How a flag is stored.
pub fn flag(context: &Context, set: bool) -> Option<Attribute<'_>> {
    set.then(|| context.intern(crate::context::Kind::Unit, &[], &[]))
}

/// Stores `value` as the constraint `C` does.
#[inline]
pub fn store<'c, C: Constraint + ?Sized>(
    context: &'c Context,
    value: impl IntoAttr<'c, C::Storage>,
) -> Attribute<'c> {
    value.into_attr(context)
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

/// The default of an array.
pub fn empty_array(context: &Context) -> Attribute<'_> {
    ArrayAttr::new(context, [] as [Attribute<'_>; 0]).into()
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
