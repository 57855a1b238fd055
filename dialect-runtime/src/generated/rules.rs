//! What the expansion of `rewrite!` calls. Errors name these items, so they are not in `__private`, but they are no
//! more stable.
#![allow(missing_docs)]

use std::marker::PhantomData;
use std::ops::Range;

use crate::constant::{Number, splat};
use crate::definition::OpDef;
pub use crate::glue::IntoValue;
use crate::list::Item;
use crate::prelude::*;
use crate::rewrite::Needs;

/// The definition of `T`, if that is an op. Any other type gets [`NoOp`]'s, so that only the match complains of it.
pub struct Definer<T: ?Sized>(pub PhantomData<T>);

impl<T: Op> Definer<T> {
    pub fn definition(self) -> Option<&'static OpDef> {
        Some(T::DEF)
    }
}

pub trait NoOp: Sized {
    fn definition(self) -> Option<&'static OpDef> {
        None
    }
}

impl<T: ?Sized> NoOp for Definer<T> {}

/// Says of the rule that was added last what must define the operands among its root's `fields`.
pub fn needing<'a>(
    patterns: Patterns<'a>,
    fields: &'static [&'static str],
    definers: &[Option<&'static OpDef>],
    constant: bool,
) -> Patterns<'a> {
    patterns.needing(Needs { fields, definers: definers.iter().copied().flatten().collect(), constant })
}

/// What an op, a constant or a type can be matched against.
#[diagnostic::on_unimplemented(
    message = "an op, `const` or `as` matches one value, and this field is `{Self}`",
    note = "for a list write `[pattern, ..]`, and for an optional operand `Some(pattern)`",
    note = "an attribute is matched by a name, a literal or a case, without `const`"
)]
pub trait MatchedValue<'ir> {
    fn value(self) -> Value<'ir>;
}

#[diagnostic::do_not_recommend]
impl<'ir> MatchedValue<'ir> for Value<'ir> {
    fn value(self) -> Self {
        self
    }
}

pub fn matched_value<'ir>(field: impl MatchedValue<'ir>) -> Value<'ir> {
    field.value()
}

/// What `[..]` can be matched against.
#[diagnostic::on_unimplemented(
    message = "`[..]` matches a list, and this field is `{Self}`",
    note = "remove the brackets, or for an optional field write `Some(pattern)`"
)]
pub trait MatchedList: Copy {
    type Item;
    fn length(self) -> usize;
    fn item(self, index: usize) -> Option<Self::Item>;
    #[must_use]
    fn part(self, range: Range<usize>) -> Self;
}

#[diagnostic::do_not_recommend]
impl<'a, T: Item<'a>> MatchedList for List<'a, T> {
    type Item = T;

    fn length(self) -> usize {
        self.len()
    }

    fn item(self, index: usize) -> Option<T> {
        self.get(index)
    }

    fn part(self, range: Range<usize>) -> Self {
        self.slice(range)
    }
}

#[diagnostic::do_not_recommend]
impl<T: Copy> MatchedList for &[T] {
    type Item = T;

    fn length(self) -> usize {
        self.len()
    }

    fn item(self, index: usize) -> Option<T> {
        self.get(index).copied()
    }

    fn part(self, range: Range<usize>) -> Self {
        &self[range]
    }
}

/// A list with its methods as fields, so that a field which is no list gets only one error.
pub struct Items<L, T> {
    pub list: L,
    pub item: fn(L, usize) -> Option<T>,
    pub part: fn(L, Range<usize>) -> L,
}

pub fn matched_list<L: MatchedList>(field: L) -> (Items<L, L::Item>, usize) {
    (Items { list: field, item: L::item, part: L::part }, field.length())
}

/// Something that the left side has bound. `(&Old(x)).converted(edit)` converts values and types, and keeps the rest.
pub struct Old<T>(pub T);

pub trait ConvertsOld<'ir> {
    type New;
    fn converted(&self, edit: &Lowering<'_, 'ir>) -> Self::New;
}

macro_rules! conversions {
    ($($old:ty => $new:ty, |$edit:ident, $it:ident| $converted:expr;)*) => {$(
        impl<'ir> ConvertsOld<'ir> for Old<$old> {
            type New = $new;

            #[track_caller]
            fn converted(&self, $edit: &Lowering<'_, 'ir>) -> $new {
                let $it = self.0;
                $converted
            }
        }
    )*};
}

conversions! {
    Value<'ir> => Value<'ir>, |edit, value| edit.value(value);
    Option<Value<'ir>> => Option<Value<'ir>>, |edit, value| value.map(|value| edit.value(value));
    Values<'ir> => Vec<Value<'ir>>, |edit, values| edit.values(values);
    Type<'ir> => Type<'ir>, |edit, ty| edit.ty(ty);
    Types<'ir> => Vec<Type<'ir>>, |edit, types| types.iter().map(|ty| edit.ty(ty)).collect();
}

/// Method lookup comes to this only where [`ConvertsOld`] does not apply.
pub trait KeepsOld<T> {
    fn converted(&self, edit: &Lowering<'_, '_>) -> T;
}

impl<T: Clone> KeepsOld<T> for &Old<T> {
    fn converted(&self, _: &Lowering<'_, '_>) -> T {
        self.0.clone()
    }
}

/// What `_` stands for.
pub fn result_type<'ir>(edit: &Lowering<'_, 'ir>, root: Operation<'ir>) -> Result<Type<'ir>> {
    match root.all_results().first() {
        Some(result) => Ok(edit.ty(result.ty())),
        None => bail!("has no result, so its rule must give the type that `_` or `const` leaves out"),
    }
}

/// What can follow `const` on the right.
pub trait Content<'ir> {
    fn attribute(&self, ty: Type<'ir>) -> Option<Attribute<'ir>>;
}

impl<'ir, T: Number<'ir>> Content<'ir> for T {
    fn attribute(&self, ty: Type<'ir>) -> Option<Attribute<'ir>> {
        splat(ty, *self)
    }
}

impl<'ir> Content<'ir> for Attribute<'ir> {
    fn attribute(&self, _: Type<'ir>) -> Option<Attribute<'ir>> {
        Some(*self)
    }
}

/// Builds a constant for a new op `T` with the hook of its dialect, or else with that of the root's.
#[track_caller]
pub fn constant<'ir, T: Op>(
    at: InsertPoint<'ir>,
    root: Operation<'ir>,
    content: &impl Content<'ir>,
    ty: Type<'ir>,
) -> Result<Value<'ir>> {
    build_constant(
        at,
        [Some(at.store().listed_op(T::DEF).dialect), root.info().map(|it| it.dialect)],
        content.attribute(ty),
        ty,
    )
}

fn build_constant<'ir>(
    at: InsertPoint<'ir>,
    dialects: [Option<&Dialect>; 2],
    attribute: Option<Attribute<'ir>>,
    ty: Type<'ir>,
) -> Result<Value<'ir>> {
    let Some(attribute) = attribute else { bail!("has a rule whose `const` is no number of type `{ty}`") };
    let built = dialects.into_iter().flatten().find_map(|dialect| at.constant(dialect, attribute, ty));
    built.ok_or_else(|| {
        Error::new(format!("has a rule that needs `{attribute}`, which no dialect's `constant` hook builds"))
    })
}

/// What a rule can give.
#[diagnostic::on_unimplemented(
    message = "a rule cannot replace its op by `{Self}`",
    note = "give a value, a new op, a list of values, `const` and a number, or `()` to erase the op"
)]
pub trait Replacement<'ir, Form> {
    fn values(self) -> Vec<Value<'ir>>;
}

#[diagnostic::do_not_recommend]
impl<'ir, T: IntoValues<'ir>> Replacement<'ir, crate::glue::Plain> for T {
    fn values(self) -> Vec<Value<'ir>> {
        self.into_values().collect()
    }
}

#[diagnostic::do_not_recommend]
impl<'ir> Replacement<'ir, crate::glue::Wrapped> for () {
    fn values(self) -> Vec<Value<'ir>> {
        Vec::new()
    }
}

#[track_caller]
pub fn replace<'ir, Form>(
    edit: &Lowering<'_, 'ir>,
    root: Operation<'ir>,
    with: impl Replacement<'ir, Form>,
) -> Result<Rewrite> {
    replace_by_values(edit, root, with.values())
}

#[track_caller]
fn replace_by_values<'ir>(
    edit: &Lowering<'_, 'ir>,
    root: Operation<'ir>,
    values: Vec<Value<'ir>>,
) -> Result<Rewrite> {
    // In a graph region or an unreachable block, an op can be its own operand.
    if values.iter().any(|value| value.defining_op() == Some(root)) {
        return Ok(Rewrite::Skipped);
    }
    if values.is_empty() && !root.has_used_results() {
        edit.erase(root);
        return Ok(Rewrite::Applied);
    }
    let (given, old) = (Vec::from_iter(values.iter().map(|value| value.ty())), root.all_results().types());
    if !old.iter().eq(given.iter().copied()) {
        let new = edit.converter().try_convert_all(old)?;
        let list = |types: &[Type<'_>]| Vec::from_iter(types.iter().map(Type::to_string)).join(", ");
        ensure!(
            new == given,
            "needs results of the types ({}), but its rule gives ({})",
            list(&new),
            list(&given)
        );
    }
    edit.replace(root, values);
    Ok(Rewrite::Applied)
}

/// The outcome of a rule that gives its own op, which it has changed in place.
pub fn edited<T>(_: T) -> Result<Rewrite> {
    Ok(Rewrite::Applied)
}
