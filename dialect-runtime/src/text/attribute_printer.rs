//! Writes attributes.

use crate::{Attribute, Printer};

/// What the printer remembers across a file.
#[derive(Default)]
pub(crate) struct PrintState<'c>(std::marker::PhantomData<&'c ()>);

impl<'c> Printer<'c> {
    /// Writes an attribute in full.
    pub fn attribute(&mut self, attribute: impl Into<Attribute<'c>>) {
        write!(self, "{:?}", attribute.into().kind());
    }
}
