//! What a conversion's patterns work with.

use std::cell::{Cell, RefCell};

use smallvec::SmallVec;

use super::bridges::{Bridges, have_types};
use crate::prelude::*;

/// The editor of a [`Conversion`]'s pattern. It derefs to [`Editor`].
///
/// The op's accessors give its operands in their old types, and [`value`](Self::value) gives the converted ones.
///
/// Where a method that gives no `Result` meets a type that cannot be converted as it needs, it leaves that type as it
/// is, and the conversion fails at the op once the pattern has applied.
pub struct Lowering<'a, 'ir> {
    edit: Editor<'ir>,
    pub(super) types: &'a TypeConverter<'a>,
    pub(super) bridges: RefCell<Bridges<'ir>>,
    /// The op that the running pattern has matched.
    lowered: Cell<Option<Operation<'ir>>>,
    failure: RefCell<Option<Error>>,
}

impl<'ir> std::ops::Deref for Lowering<'_, 'ir> {
    type Target = Editor<'ir>;

    fn deref(&self) -> &Editor<'ir> {
        &self.edit
    }
}

impl<'a, 'ir> Lowering<'a, 'ir> {
    pub(super) fn new(edit: Editor<'ir>, types: &'a TypeConverter<'a>) -> Self {
        let bridges = RefCell::new(Bridges::new(edit));
        Self { edit, types, bridges, lowered: Cell::new(None), failure: RefCell::new(None) }
    }

    /// The converter, for a type that may become several, or none.
    pub fn converter(&self) -> &'a TypeConverter<'a> {
        self.types
    }

    /// The one type that `ty` becomes.
    pub fn ty(&self, ty: impl Into<Type<'ir>>) -> Type<'ir> {
        let ty = ty.into();
        self.or_fail_later(self.types.one(ty)).unwrap_or(ty)
    }

    /// `old` in the one type that its own becomes.
    #[track_caller]
    pub fn value(&self, old: Value<'ir>) -> Value<'ir> {
        self.store.own_value(old);
        let ty = self.ty(old.ty());
        if ty == old.ty() {
            return old;
        }
        let cast =
            old.defined_by::<UnrealizedConversionCastOp<'_>>().filter(|cast| cast.outputs().len() == 1);
        match cast.and_then(|cast| cast.inputs().exactly()) {
            Some([new]) if new.ty() == ty => new,
            _ => self.cast_to_new(old, &[ty])[0],
        }
    }

    /// All that each of `old` becomes, in one list.
    #[track_caller]
    pub fn values(&self, old: impl IntoValues<'ir>) -> Vec<Value<'ir>> {
        let mut all = Vec::new();
        for value in old.into_values() {
            self.store.own_value(value);
            match self.or_fail_later(self.types.parts(value.ty())) {
                Some(types) if types.is_empty() => {}
                Some(types) if types[..] != [value.ty()] => all.extend(self.cast_to_new(value, &types)),
                _ => all.push(value),
            }
        }
        all
    }

    fn cast_to_new(&self, old: Value<'ir>, types: &[Type<'ir>]) -> Vec<Value<'ir>> {
        self.bridges.borrow_mut().cast_to_new(old, types, self.lowered.get())
    }

    /// As [`Editor::replace`], but users that are not converted yet go on seeing the old types.
    ///
    /// `with` has one value for each result, or one for each type that the results' types become.
    #[track_caller]
    pub fn replace(&self, op: impl Into<Operation<'ir>>, with: impl IntoValues<'ir>) {
        self.replace_with(op.into(), &SmallVec::<[_; 2]>::from_iter(with.into_values()));
    }

    #[track_caller]
    fn replace_with(&self, op: Operation<'ir>, values: &[Value<'ir>]) {
        self.check_replacement(op, &self.store.own_values(values.iter().copied()));
        let (results, given) = (op.all_results(), values.len());
        if let (Some([old]), 1) = (results.exactly(), given) {
            self.hand_over(old, values);
            return self.erase(op);
        }
        let parts = results.types().iter().map(|ty| self.types.parts(ty)).collect::<Result<Vec<_>>>().ok();
        let parts = parts.filter(|parts| {
            let all: Vec<_> = parts.iter().flatten().copied().collect();
            all.len() == given && (given != results.len() || have_types(values, &all))
        });
        let wanted = results.len();
        assert!(
            parts.is_some() || wanted == given,
            "{op:?} has {wanted} result(s), so {given} value(s) cannot replace it"
        );
        let mut rest = values;
        for (index, old) in results.iter().enumerate() {
            let (new, later) = rest.split_at(parts.as_ref().map_or(1, |parts| parts[index].len()));
            self.hand_over(old, new);
            rest = later;
        }
        self.erase(op);
    }

    /// As [`replace`](Self::replace), with a list of values for each result, whatever their types.
    #[track_caller]
    pub fn replace_with_lists(
        &self,
        op: impl Into<Operation<'ir>>,
        with: impl IntoIterator<Item = Vec<Value<'ir>>>,
    ) {
        let (op, lists) = (op.into(), Vec::from_iter(with));
        self.check_replacement(op, &self.store.own_values(lists.iter().flatten().copied()));
        let (wanted, given) = (op.all_results().len(), lists.len());
        assert!(wanted == given, "{op:?} has {wanted} result(s), so {given} list(s) cannot replace it");
        op.all_results().iter().zip(&lists).for_each(|(old, new)| self.hand_over(old, new));
        self.erase(op);
    }

    /// Makes the users of `old` use `new`, through a cast unless that is one value of the same type.
    pub(super) fn hand_over(&self, old: Value<'ir>, new: &[Value<'ir>]) {
        self.bridges.borrow_mut().hand_over(old, old.ty(), new);
    }

    pub(super) fn or_fail_later<T>(&self, outcome: Result<T>) -> Option<T> {
        outcome.map_err(|error| _ = self.failure.borrow_mut().get_or_insert(error)).ok()
    }

    /// Runs one pattern on `op`. It also gives the error about a type that the pattern could not convert.
    pub(super) fn attempt<T>(&self, op: Operation<'ir>, pattern: impl FnOnce() -> T) -> (T, Option<Error>) {
        self.lowered.set(Some(op));
        (pattern(), self.failure.take())
    }

    pub(super) fn finish(self) -> Result<()> {
        self.bridges.into_inner().finish(self.types)
    }
}
