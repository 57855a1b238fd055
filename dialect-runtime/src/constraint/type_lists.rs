//! The ways to write a list of types.

use crate::{Context, IntoType, Type, Types};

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

pub(crate) fn types<'c>(
    context: &'c Context,
    items: impl IntoIterator<Item: IntoType<'c>>,
) -> impl Iterator<Item = Type<'c>> {
    items.into_iter().map(|item| item.into_type(context))
}
