//! Interfaces: Rust traits that any op, type or attribute can be asked for.

use std::any::{Any, TypeId};
use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Deref;

use crate::constraint::view::View;
use crate::definition::{InterfaceImpl, Target};
use crate::{Attribute, Context, IntoType, Operation, Type};

/// `dyn Trait`, for a trait declared with `#[interface]`.
///
/// Only the macros implement this trait: its hidden items can change in any release.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an interface",
    note = "put `#[interface]` on its trait"
)]
pub trait Interface {
    /// What implements it: `Operation`, `Type` or `Attribute`.
    type Handle<'a>: Copy;
    /// Its function pointers.
    #[doc(hidden)]
    type Table: Any + Sync;
}

/// An op, type or attribute that is known to implement the interface `I`.
///
/// It implements the interface's trait, and derefs and converts to `Operation`, `Type` or `Attribute`.
pub struct Dyn<'a, I: Interface + ?Sized> {
    #[doc(hidden)]
    pub __handle: I::Handle<'a>,
    #[doc(hidden)]
    pub __table: &'static I::Table,
}

impl<I: Interface + ?Sized> Clone for Dyn<'_, I> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<I: Interface + ?Sized> Copy for Dyn<'_, I> {}

impl<'a, I: Interface + ?Sized> Deref for Dyn<'a, I> {
    type Target = I::Handle<'a>;

    fn deref(&self) -> &Self::Target {
        &self.__handle
    }
}

impl<'ir, I: Interface<Handle<'ir> = Operation<'ir>> + ?Sized> From<Dyn<'ir, I>> for Operation<'ir> {
    #[inline]
    fn from(view: Dyn<'ir, I>) -> Self {
        *view
    }
}

impl<'c, I: Interface<Handle<'c> = Type<'c>> + ?Sized> From<Dyn<'c, I>> for Type<'c> {
    #[inline]
    fn from(view: Dyn<'c, I>) -> Self {
        *view
    }
}

impl<'c, I: Interface<Handle<'c>: Into<Attribute<'c>>> + ?Sized> From<Dyn<'c, I>> for Attribute<'c> {
    #[inline]
    fn from(view: Dyn<'c, I>) -> Self {
        (*view).into()
    }
}

#[diagnostic::do_not_recommend]
impl<'c, I: Interface<Handle<'c> = Type<'c>> + ?Sized> IntoType<'c> for Dyn<'c, I> {
    #[inline]
    fn into_type(self, _: &'c Context) -> Type<'c> {
        *self
    }
}

impl<'a, I: Interface<Handle<'a>: PartialEq> + ?Sized> PartialEq for Dyn<'a, I> {
    fn eq(&self, other: &Self) -> bool {
        self.__handle == other.__handle
    }
}

impl<'a, I: Interface<Handle<'a>: Eq> + ?Sized> Eq for Dyn<'a, I> {}

impl<'a, I: Interface<Handle<'a>: Hash> + ?Sized> Hash for Dyn<'a, I> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.__handle.hash(state);
    }
}

impl<'a, I: Interface<Handle<'a>: fmt::Display> + ?Sized> fmt::Display for Dyn<'a, I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.__handle.fmt(f)
    }
}

impl<'a, I: Interface<Handle<'a>: fmt::Debug> + ?Sized> fmt::Debug for Dyn<'a, I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.__handle.fmt(f)
    }
}

impl<'c, I: Interface<Handle<'c>: View<'c>> + ?Sized> View<'c> for Dyn<'c, I> {
    #[track_caller]
    fn read(attribute: Attribute<'c>) -> Self {
        let found = find_on_attribute(attribute, TypeId::of::<I::Table>()).and_then(InterfaceImpl::table);
        let Some(table) = found else { panic!("`{attribute}` does not implement the field's interface") };
        Self { __handle: View::read(attribute), __table: table }
    }
}

impl InterfaceImpl {
    pub(crate) fn is(&self, table: TypeId) -> bool {
        (self.table as &dyn Any).type_id() == table
    }

    pub(crate) fn table<T: Any>(&self) -> Option<&'static T> {
        (self.table as &'static dyn Any).downcast_ref()
    }
}

/// The implementation whose table has the type `table`: the definition's own, or else an attached one.
pub(crate) fn find_on_attribute(attribute: Attribute<'_>, table: TypeId) -> Option<&'static InterfaceImpl> {
    let own = attribute.node().def.and_then(|def| def.interfaces.iter().find(|own| own.is(table)));
    own.or_else(|| {
        let attached = attribute.context.registry().attachments().iter().find(|attached| {
            attached.interface.is(table)
                && matches!(attached.target, Target::Members(members) if members.accepts(attribute))
        });
        attached.map(|attached| &attached.interface)
    })
}
