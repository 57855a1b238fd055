//! How an op reaches what a `#[clause]` defined, without naming anything that the clause mentions.
#![allow(missing_docs)]

use crate::Operation;
use crate::definition::{ClauseCheck, FieldDef, OpCustom};

#[diagnostic::on_unimplemented(message = "`{Self}` is not a clause", note = "declare it with `#[clause]`")]
pub trait IsClause<'ir> {
    type View<'other>: IsClause<'other> + Copy;
    const NAME: &'static str;
    const ID: fn() -> std::any::TypeId;
    const FIELDS: &'static [FieldDef];
    /// The directives of its format, with a `base` of zero.
    const CUSTOMS: &'static [OpCustom];
    const VERIFIERS: &'static [ClauseCheck];
    fn view(op: Operation<'ir>, base: u16) -> Self;
}

/// A clause whose field `INDEX` is an attribute or a result.
pub trait ClauseField<const INDEX: usize> {
    /// For an array, the constraint of one item.
    type Constraint: ?Sized;
}
