//! How a constraint's member is read.
#![allow(missing_docs)]

use crate::definition::Rule;
use crate::list::Source;
use crate::{Attribute, Constraint, Type};

/// What a constraint's member is read as.
pub trait View<'c>: Copy {
    /// `attribute` is one that the constraint can read.
    fn read(attribute: Attribute<'c>) -> Self;

    #[inline(always)]
    fn item(source: Source<'c>, index: u32) -> Self {
        Self::read(source.attribute(index))
    }
}

impl<'c> Attribute<'c> {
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
}

impl<'c> Type<'c> {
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
}
