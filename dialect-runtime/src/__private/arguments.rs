//! What generated builders, setters and hooks take, and how it becomes what the runtime stores.

use super::{DerivedTypes, Plain, TypeBuffer, Wrapped};
use crate::{Attribute, Context, Error, IntoAttr, IntoType, Result, Type, Types, Value};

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

/// The argument types of a region's block. Unlike an iterator's, the items of `[]` need no annotation.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a list of MLIR types",
    note = "pass `[]`, an array, a tuple such as `(Index, F32)`, a slice, a `Vec` or `Types`"
)]
pub trait IntoTypes<'c> {
    /// The types.
    fn into_types(self, context: &'c Context) -> Vec<Type<'c>>;
}

macro_rules! iterated_types {
    ($([$($generics:tt)*] $list:ty;)*) => {$(
        impl<'c, $($generics)*> IntoTypes<'c> for $list {
            fn into_types(self, context: &'c Context) -> Vec<Type<'c>> {
                types(context, self).collect()
            }
        }
    )*};
}

iterated_types! {
    [] [Type<'c>; 0];
    [] Types<'c>;
    [T: IntoType<'c>] Vec<T>;
}

impl<'c, T: IntoType<'c> + Copy> IntoTypes<'c> for &[T] {
    fn into_types(self, context: &'c Context) -> Vec<Type<'c>> {
        types(context, self.iter().copied()).collect()
    }
}

/// Arrays and tuples of each length, from that of the list down to one.
macro_rules! fixed_types {
    () => {};
    ($length:literal $first:ident $(, $lengths:literal $rest:ident)*) => {
        iterated_types! { [T: IntoType<'c>] [T; $length]; }

        impl<'c, $first: IntoType<'c>, $($rest: IntoType<'c>),*> IntoTypes<'c> for ($first, $($rest),*) {
            #[allow(non_snake_case)]
            fn into_types(self, context: &'c Context) -> Vec<Type<'c>> {
                let ($first, $($rest),*) = self;
                vec![$first.into_type(context), $($rest.into_type(context)),*]
            }
        }
        fixed_types!($($lengths $rest),*);
    };
}

fixed_types!(16 A, 15 B, 14 C, 13 D, 12 E, 11 F, 10 G, 9 H, 8 I, 7 J, 6 K, 5 L, 4 M, 3 N, 2 O, 1 P);

pub(super) fn types<'c>(
    context: &'c Context,
    items: impl IntoIterator<Item: IntoType<'c>>,
) -> impl Iterator<Item = Type<'c>> {
    items.into_iter().map(|item| item.into_type(context))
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
