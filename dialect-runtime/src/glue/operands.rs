//! What builders and setters take as values, and as lists of values or blocks.
//!
//! `Form` keeps impls apart. Only the `Plain` one fits `[]`, `Vec::new()` and `None`, so these need no annotation.

use std::ops::Deref;

use super::{Plain, Wrapped};
use crate::definition::Set;
use crate::{Dyn, Interface, IntoValues, Op, Operation, Value};

/// A value, or an op that stands for its one result.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is neither a value nor an op that always has one result",
    note = "pass a `Value`, such as one of the op's results; a builder gives its op at `.finish()`"
)]
pub trait IntoValue<'ir> {
    /// The value.
    #[track_caller]
    fn into_value(self) -> Value<'ir>;
}

#[diagnostic::do_not_recommend]
impl<'ir> IntoValue<'ir> for Value<'ir> {
    #[inline]
    fn into_value(self) -> Value<'ir> {
        self
    }
}

#[diagnostic::do_not_recommend]
impl<'ir> IntoValue<'ir> for Operation<'ir> {
    fn into_value(self) -> Value<'ir> {
        let results = self.all_results();
        match results.first() {
            Some(result) if results.len() == 1 => result,
            _ => panic!("{self:?} has {} results, so it cannot stand for a value", results.len()),
        }
    }
}

#[diagnostic::do_not_recommend]
impl<'ir, T: Op<OneResult: IsSet> + Deref<Target = Operation<'ir>>> IntoValue<'ir> for T {
    #[inline]
    fn into_value(self) -> Value<'ir> {
        (*self).into_value()
    }
}

#[diagnostic::do_not_recommend]
impl<'ir, I: Interface<Handle<'ir> = Operation<'ir>> + ?Sized> IntoValue<'ir> for Dyn<'ir, I> {
    #[inline]
    fn into_value(self) -> Value<'ir> {
        (*self).into_value()
    }
}

#[diagnostic::do_not_recommend]
impl<'ir, I: Interface<Handle<'ir> = Operation<'ir>> + ?Sized> IntoValues<'ir> for Dyn<'ir, I> {
    fn into_values(self) -> impl Iterator<Item = Value<'ir>> {
        self.all_results().iter()
    }
}

/// As a bound, it fails with the message of the trait that needs it, which an equality does not.
pub trait IsSet {}

impl IsSet for Set {}

/// An optional operand.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a value, an `Option<Value>` or an op that always has one result"
)]
pub trait IntoOptionalValue<'ir, Form> {
    /// The value, if there is one.
    #[track_caller]
    fn into_optional_value(self) -> Option<Value<'ir>>;
}

#[diagnostic::do_not_recommend]
impl<'ir, T: Into<Option<Value<'ir>>>> IntoOptionalValue<'ir, Plain> for T {
    #[inline]
    fn into_optional_value(self) -> Option<Value<'ir>> {
        self.into()
    }
}

#[diagnostic::do_not_recommend]
impl<'ir, T: IntoValue<'ir> + Into<Operation<'ir>>> IntoOptionalValue<'ir, Wrapped> for T {
    #[inline]
    fn into_optional_value(self) -> Option<Value<'ir>> {
        Some(self.into_value())
    }
}

/// A list of `T`, which is `Value` or `Block`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a list of `{T}`",
    note = "pass an array, a slice, a `Vec` or an iterator; an array or a tuple of values can also hold ops that have one result"
)]
pub trait IntoList<T, Form> {
    /// The items.
    #[track_caller]
    fn into_list(self) -> impl Iterator<Item = T>;
}

/// The form of a list whose items are converted.
pub struct Converted;

#[diagnostic::do_not_recommend]
impl<T, L: IntoIterator<Item = T>> IntoList<T, Plain> for L {
    #[inline]
    fn into_list(self) -> impl Iterator<Item = T> {
        self.into_iter()
    }
}

#[diagnostic::do_not_recommend]
impl<'a, T: Copy + 'a, L: ?Sized> IntoList<T, Wrapped> for &'a L
where
    &'a L: IntoIterator<Item = &'a T>,
{
    #[inline]
    fn into_list(self) -> impl Iterator<Item = T> {
        self.into_iter().copied()
    }
}

#[diagnostic::do_not_recommend]
impl<'ir, T: IntoValue<'ir>> IntoList<Value<'ir>, Converted> for T {
    #[inline]
    fn into_list(self) -> impl Iterator<Item = Value<'ir>> {
        std::iter::once(self.into_value())
    }
}

/// The form of an array or a tuple that holds ops.
pub struct Listed;

/// Arrays and tuples of each length, from that of the list down to one.
macro_rules! fixed_values {
    () => {};
    ($length:literal $first:ident $(, $lengths:literal $rest:ident)*) => {
        #[diagnostic::do_not_recommend]
        impl<'ir, T: IntoValue<'ir> + Into<Operation<'ir>>> IntoList<Value<'ir>, Listed> for [T; $length] {
            #[allow(non_snake_case)]
            fn into_list(self) -> impl Iterator<Item = Value<'ir>> {
                let [$first, $($rest),*] = self;
                [$first.into_value(), $($rest.into_value()),*].into_iter()
            }
        }

        #[diagnostic::do_not_recommend]
        impl<'ir, $first: IntoValue<'ir>, $($rest: IntoValue<'ir>),*> IntoList<Value<'ir>, Listed> for ($first, $($rest),*) {
            #[allow(non_snake_case)]
            fn into_list(self) -> impl Iterator<Item = Value<'ir>> {
                let ($first, $($rest),*) = self;
                [$first.into_value(), $($rest.into_value()),*].into_iter()
            }
        }
        fixed_values!($($lengths $rest),*);
    };
}

fixed_values!(8 A, 7 B, 6 C, 5 D, 4 E, 3 F, 2 G, 1 H);
