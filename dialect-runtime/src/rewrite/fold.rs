//! Replaces an op by what it folds to.

use crate::{Attribute, ConstantLike, Dialect, Editor, Folded, InsertPoint, Operation, Rewrite, Type, Value};

impl<'ir> Editor<'ir> {
    /// Replaces `op` by what it folds to.
    ///
    /// It is skipped if it does not fold, if it is a constant itself, or if what it folds to has another type.
    #[track_caller]
    pub fn fold(self, op: impl Into<Operation<'ir>>) -> Rewrite {
        let op = op.into();
        self.store.own_op(op);
        let folded = if op.has_trait::<ConstantLike>() { None } else { op.try_fold() };
        folded.map_or(Rewrite::Skipped, |folded| self.replace_folded(op, folded))
    }

    fn replace_folded(self, op: Operation<'ir>, folded: Folded<'ir>) -> Rewrite {
        let parts = folded.into_parts();
        if parts.is_empty() || parts.len() != op.all_results().len() {
            return Rewrite::Skipped;
        }
        let (at, last_old) = (self.before(op), op.previous_op());
        let values = parts.into_iter().zip(op.all_results().types()).map(|(part, ty)| {
            let value = match part {
                Folded::Value(value) => Some(value),
                Folded::Constant(constant) => at.constant(op.info()?.dialect, constant, ty),
                Folded::Each(_) => None,
            };
            value.filter(|value| value.ty() == ty && value.defining_op() != Some(op))
        });
        if let Some(values) = values.collect::<Option<Vec<_>>>() {
            self.replace(op, values);
            return Rewrite::Applied;
        }
        let new = std::iter::successors(op.previous_op(), |op| op.previous_op());
        self.erase_all(new.take_while(|&made| Some(made) != last_old).collect::<Vec<_>>());
        Rewrite::Skipped
    }
}

impl<'ir> InsertPoint<'ir> {
    /// Builds a constant here with the `constant` hook of `dialect`, if that can.
    pub fn constant(self, dialect: &Dialect, value: Attribute<'ir>, ty: Type<'ir>) -> Option<Value<'ir>> {
        (dialect.def().constant?)(self, value, ty)
    }
}
