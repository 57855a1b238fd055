//! What `#[pass]` says of a pass.
#![allow(missing_docs)]

use crate::definition::OpDef;
use crate::{Dialect, Editor, OpClass, Operation, Result};

pub struct PassDef<P: 'static> {
    pub facts: PassFacts,
    pub doc: &'static str,
    pub options: &'static [OptionDef<P>],
    pub run: for<'ir> fn(&P, Operation<'ir>, Editor<'ir>) -> Result<()>,
}

/// What a pipeline needs to know of a pass.
pub struct PassFacts {
    pub name: &'static str,
    pub label: &'static str,
    pub depends: &'static [fn() -> &'static Dialect],
    pub one_thread: bool,
    pub on: PassAnchor,
}

/// What `on` names.
pub struct PassAnchor {
    pub(crate) accepts: fn(Operation<'_>) -> bool,
    /// Its definition, if it is one op.
    pub(crate) op: Option<&'static OpDef>,
}

impl PassAnchor {
    pub const fn of<T: OpClass + ?Sized>() -> Self {
        Self { accepts: |op| op.is::<T>(), op: T::ONLY_OP }
    }
}

pub struct OptionDef<P> {
    pub name: &'static str,
    pub doc: &'static str,
    pub set: fn(&mut P, &str) -> Result<()>,
    /// Its text, unless it has no value or its type cannot be displayed.
    pub get: fn(&P) -> Option<String>,
}
