//! What generated builders, setters and hooks take, and how it becomes what the runtime stores.

use super::{DerivedTypes, Plain, Wrapped};
use crate::definition::TypeBuffer;
use crate::{Attribute, Context, Error, IntoAttr, IntoType, Result, Type, Value};

/// A value for an optional attribute whose storage is `K` and whose view is `V`.
///
/// `Form` keeps the two impls apart. The `Option` holds the view alone, so that a bare `None` has a type.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be stored in an optional field of type `{K}`",
    note = "pass a value of the field's type, or an `Option<{V}>`"
)]
pub trait IntoOptionalAttr<'c, K: ?Sized, V, Form> {
    /// The attribute, if there is one.
    fn into_optional_attr(self, context: &'c Context) -> Option<Attribute<'c>>;
}

#[diagnostic::do_not_recommend]
impl<'c, K: ?Sized, V, T: IntoAttr<'c, K>> IntoOptionalAttr<'c, K, V, Plain> for T {
    #[inline]
    fn into_optional_attr(self, context: &'c Context) -> Option<Attribute<'c>> {
        Some(self.into_attr(context))
    }
}

#[diagnostic::do_not_recommend]
impl<'c, K: ?Sized, V: IntoAttr<'c, K>> IntoOptionalAttr<'c, K, V, Wrapped> for Option<V> {
    #[inline]
    fn into_optional_attr(self, context: &'c Context) -> Option<Attribute<'c>> {
        Some(self?.into_attr(context))
    }
}

/// The type of an optional result.
#[diagnostic::on_unimplemented(message = "`{Self}` is neither an MLIR type nor an `Option<Type>`")]
pub trait IntoOptionalType<'c, Form> {
    /// The type, if there is one.
    fn into_optional_type(self, context: &'c Context) -> Option<Type<'c>>;
}

#[diagnostic::do_not_recommend]
impl<'c, T: IntoType<'c>> IntoOptionalType<'c, Plain> for T {
    fn into_optional_type(self, context: &'c Context) -> Option<Type<'c>> {
        Some(self.into_type(context))
    }
}

#[diagnostic::do_not_recommend]
impl<'c> IntoOptionalType<'c, Wrapped> for Option<Type<'c>> {
    fn into_optional_type(self, _: &'c Context) -> Option<Type<'c>> {
        self
    }
}

pub(super) fn collect_groups<'ir>(
    groups: impl IntoIterator<Item: IntoIterator<Item = Value<'ir>>>,
) -> Vec<Vec<Value<'ir>>> {
    groups.into_iter().map(Vec::from_iter).collect()
}

/// What a directive refers to with `ref(..)`, which an optional group may have skipped.
pub fn required<T>(parsed: Option<T>) -> Result<T> {
    parsed.ok_or_else(|| Error::new("this syntax depends on an earlier part of the op, which is missing"))
}

/// Pushes what a `derived_type` function gave, and tells whether any type fits.
pub fn derived<'c>(given: Option<impl DerivedTypes<'c>>, types: &mut TypeBuffer<'c>) -> bool {
    given.map(|given| given.push_to(types)).is_some()
}
