//! Making ops use other values.

use super::Editor;
use crate::{Op, Operation, Use, Value, Values};

/// What can stand in for an op's results: a value, a list of values, or an op, which means its results.
#[diagnostic::on_unimplemented(message = "`{Self}` is not a value, a list of values or an op")]
pub trait IntoValues<'ir> {
    /// The values.
    #[track_caller]
    fn into_values(self) -> impl Iterator<Item = Value<'ir>>;
}

impl<'ir> IntoValues<'ir> for Value<'ir> {
    fn into_values(self) -> impl Iterator<Item = Value<'ir>> {
        std::iter::once(self)
    }
}

impl<'ir> IntoValues<'ir> for Operation<'ir> {
    fn into_values(self) -> impl Iterator<Item = Value<'ir>> {
        self.all_results().iter()
    }
}

#[diagnostic::do_not_recommend]
impl<'ir, T: Op + std::ops::Deref<Target = Operation<'ir>>> IntoValues<'ir> for T {
    fn into_values(self) -> impl Iterator<Item = Value<'ir>> {
        self.all_results().iter()
    }
}

macro_rules! lists {
    ($([$($generics:tt)*] $list:ty;)*) => {$(
        impl<'ir, $($generics)*> IntoValues<'ir> for $list {
            fn into_values(self) -> impl Iterator<Item = Value<'ir>> {
                self.into_iter()
            }
        }
    )*};
}

lists! {
    [] Values<'ir>;
    [] Vec<Value<'ir>>;
    [] Option<Value<'ir>>;
    [const N: usize] [Value<'ir>; N];
}

impl<'ir> IntoValues<'ir> for &[Value<'ir>] {
    fn into_values(self) -> impl Iterator<Item = Value<'ir>> {
        self.iter().copied()
    }
}

impl<'ir> Editor<'ir> {
    /// Makes the users of `op` use `with`, and erases it.
    ///
    /// # Panics
    /// Unless `with` has one value for each result, `op` defines none of them, and nothing else that it defines is used
    /// outside it.
    #[track_caller]
    pub fn replace(self, op: impl Into<Operation<'ir>>, with: impl IntoValues<'ir>) {
        let op = op.into();
        self.replace_with_ids(op, &self.store.own_values(with.into_values()));
    }

    #[track_caller]
    fn replace_with_ids(self, op: Operation<'ir>, values: &[u32]) {
        self.check_replacement(op, values);
        let (results, values) = (op.all_results(), values.iter().map(|&id| Value::new(self.store, id)));
        let (wanted, given) = (results.len(), values.len());
        assert!(wanted == given, "{op:?} has {wanted} result(s), so {given} value(s) cannot replace it");
        results.iter().zip(values).for_each(|(old, new)| self.replace_uses(old, new));
        self.erase(op);
    }

    /// Panics unless `op` can be erased once its users use `values`.
    #[track_caller]
    pub(crate) fn check_replacement(self, op: Operation<'ir>, values: &[u32]) {
        self.own_inner_op(op);
        let is_inside = |value: Value<'ir>| {
            !op.all_regions().is_empty()
                && value.parent_block().is_some_and(|home| home.holders().any(|holder| holder == op))
        };
        let mut values = values.iter().map(|&id| Value::new(self.store, id));
        let is_own = values.any(|value| value.defining_op() == Some(op) || is_inside(value));
        assert!(!is_own, "{op:?} cannot be replaced by a value that it defines");
        if let Some(user) = super::erase::user_of_contents(op) {
            panic!("cannot erase what {user:?} still uses");
        }
    }

    /// Makes every op that uses `old` use `new`.
    #[track_caller]
    pub fn replace_uses(self, old: Value<'ir>, new: Value<'ir>) {
        let ids = (self.store.own_value(old), self.store.own_value(new));
        self.touch_users(old);
        self.touch_definition(old);
        self.store.replace_uses(ids.0, ids.1);
    }

    /// Makes the uses of `old` that pass `test` use `new`.
    #[track_caller]
    pub fn replace_uses_if(self, old: Value<'ir>, new: Value<'ir>, mut test: impl FnMut(Use<'ir>) -> bool) {
        self.store.own_value(old);
        self.store.own_value(new);
        let chosen: Vec<_> = old.uses().filter(|&each| test(each)).collect();
        for each in chosen {
            self.set_operand(each.user(), each.index(), new);
        }
    }
}
