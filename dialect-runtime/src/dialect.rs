//! A dialect, as `dialect!` declares it.

use std::fmt;

use crate::definition::DialectDef;

/// A named set of ops, types and attributes. `dialect!` declares one as a `static`.
pub struct Dialect(pub(crate) DialectDef);

impl Dialect {
    /// The prefix of its ops, such as `gpu`.
    pub fn name(&self) -> &'static str {
        self.0.name
    }

    /// The full name of each of its ops.
    pub fn op_names(&self) -> impl Iterator<Item = String> {
        self.0.ops.iter().map(|op| format!("{}.{}", self.0.name, op.name))
    }

    /// Its implementation of the dialect interface `I`, such as `dyn Inliner`.
    pub fn interface<I: ?Sized + 'static>(&self) -> Option<&'static I> {
        self.0
            .interfaces
            .iter()
            .find_map(|&entry| (entry as &dyn std::any::Any).downcast_ref::<&'static I>())
            .copied()
    }

    #[inline]
    pub(crate) fn def(&self) -> &DialectDef {
        &self.0
    }
}

impl fmt::Debug for Dialect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
