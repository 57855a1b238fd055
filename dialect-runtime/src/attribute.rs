//! The two handles into a context: [`Attribute`] and [`Type`].

use std::hash::{Hash, Hasher};

use crate::Context;
use crate::context::{Id, Kind, Node};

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

/// What the text of one type or attribute stands for.
pub(crate) struct Spelled {
    pub(crate) id: Id,
    /// Each distinct attribute that it made, with its number.
    pub(crate) distinct: Vec<(Id, u64)>,
    /// The bytes that it takes beyond those of the text.
    pub(crate) memory: u64,
}

impl<'c> Attribute<'c> {
    /// The context that owns it.
    #[inline]
    pub fn context(self) -> &'c Context {
        self.context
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
