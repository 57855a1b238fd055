//! The two handles into a context: [`Attribute`] and [`Type`].

use std::fmt;
use std::hash::{Hash, Hasher};

use crate::__private::{Rule, View};
use crate::context::{Id, Kind, Node};
use crate::{Constraint, Context, Printer};

/// Any attribute. Attributes are uniqued, so comparing two compares ids.
///
/// As in MLIR's text, a [`Type`] is an attribute too.
#[derive(Clone, Copy)]
pub struct Attribute<'c> {
    pub(crate) context: &'c Context,
    pub(crate) id: Id,
}

/// Any type. Types are uniqued, so comparing two compares ids.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Type<'c>(pub(crate) Attribute<'c>);

impl<'c> Attribute<'c> {
    /// The context that owns it.
    #[inline]
    pub fn context(self) -> &'c Context {
        self.context
    }

    /// Whether it meets the constraint `C`.
    #[inline]
    pub fn is<C: Constraint + ?Sized>(self) -> bool {
        // The rule is a constant, so one arm is left.
        match C::DEF.rule {
            Rule::Any => true,
            Rule::Common(id) => self.id == id,
            Rule::Kind(test) => test(self),
            Rule::Defined(def) => self.node().def.is_some_and(|found| std::ptr::eq(found, def())),
            _ => C::DEF.accepts_remembering(self),
        }
    }

    /// Its value as `C` reads it, if it meets `C`: `attribute.cast::<i64>()`.
    #[inline]
    pub fn cast<C: Constraint + ?Sized>(self) -> Option<C::View<'c>> {
        self.is::<C>().then(|| View::read(self))
    }

    #[inline]
    pub(crate) fn node(self) -> &'c Node {
        self.context.node(self.id)
    }

    #[inline]
    pub(crate) fn kind(self) -> Kind {
        self.node().kind
    }

    /// A child that the kind always has.
    #[inline]
    pub(crate) fn child(self, index: usize) -> Self {
        self.context.attribute(self.node().children()[index])
    }

    #[inline]
    pub(crate) fn optional_child(self, index: usize) -> Option<Self> {
        self.context.optional_attribute(*self.node().children().get(index)?)
    }

    #[inline]
    pub(crate) fn as_type(self) -> Option<Type<'c>> {
        self.kind().is_type().then_some(Type(self))
    }
}

impl<'c> Type<'c> {
    /// The context that owns it.
    #[inline]
    pub fn context(self) -> &'c Context {
        self.0.context
    }

    /// Whether it meets the constraint `C`: `ty.is::<I32>()`.
    #[inline]
    pub fn is<C: Constraint + ?Sized>(self) -> bool {
        self.0.is::<C>()
    }

    /// The type as `C` reads it, if it meets `C`: `ty.cast::<MemRefType>()`.
    #[inline]
    pub fn cast<C: Constraint + ?Sized>(self) -> Option<C::View<'c>> {
        self.0.cast::<C>()
    }

    #[inline]
    pub(crate) fn kind(self) -> Kind {
        self.0.kind()
    }

    #[inline]
    pub(crate) fn id(self) -> Id {
        self.0.id
    }
}

impl<'c> From<Type<'c>> for Attribute<'c> {
    #[inline]
    fn from(ty: Type<'c>) -> Self {
        ty.0
    }
}

impl PartialEq for Attribute<'_> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id && self.context.is_same(other.context)
    }
}

impl Eq for Attribute<'_> {}

impl Hash for Attribute<'_> {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id.hash(state);
    }
}

impl fmt::Display for Attribute<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut printer = Printer::new(self.context);
        printer.attribute(*self);
        f.pad(&String::from_utf8_lossy(&printer.out))
    }
}

impl fmt::Debug for Attribute<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl fmt::Display for Type<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}

impl fmt::Debug for Type<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}
