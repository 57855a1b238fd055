//! Works out an op's results without running it.

use crate::__private::Extra;
use crate::{Attribute, ConstantLike, Constraint, Editor, InsertPoint, Operation, Rewrite, Type, Value};

/// What an op's `fold` hook found its results to be. A [`Value`] or an attribute converts to it with `into`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Folded<'ir> {
    /// A value that already exists.
    Value(Value<'ir>),
    /// A constant. The `constant` hook of the op's dialect makes an op of it.
    Constant(Attribute<'ir>),
    /// One of the others for each result.
    Each(Vec<Folded<'ir>>),
}

impl<'ir> From<Value<'ir>> for Folded<'ir> {
    fn from(value: Value<'ir>) -> Self {
        Self::Value(value)
    }
}

impl<'ir, T: Into<Attribute<'ir>>> From<T> for Folded<'ir> {
    fn from(constant: T) -> Self {
        Self::Constant(constant.into())
    }
}

impl<'ir> Operation<'ir> {
    /// What its `fold` hook finds. Nothing is changed.
    #[track_caller]
    pub fn try_fold(self) -> Option<Folded<'ir>> {
        self.readable_info()?.def.extras.iter().find_map(|extra| match extra {
            Extra::Fold(fold) => fold(self),
            _ => None,
        })
    }
}

impl<'ir> Value<'ir> {
    /// The constant that it is, if a [`ConstantLike`] op defines it and it meets `C`: `value.constant::<IntegerAttr>()`.
    #[track_caller]
    pub fn constant<C: Constraint + ?Sized>(self) -> Option<C::View<'ir>> {
        match self.defining_op().filter(|op| op.has_trait::<ConstantLike>())?.try_fold()? {
            Folded::Constant(constant) => constant.cast::<C>(),
            _ => None,
        }
    }
}

impl<'ir> Editor<'ir> {
    /// Replaces `op` by what it folds to.
    ///
    /// It is skipped if it does not fold, if it is a constant itself, or if what it folds to has another type.
    #[track_caller]
    pub fn fold(self, op: impl Into<Operation<'ir>>) -> Rewrite {
        let op = op.into();
        let parts = match op.try_fold().filter(|_| !op.has_trait::<ConstantLike>()) {
            Some(Folded::Each(parts)) => parts,
            one => Vec::from_iter(one),
        };
        if parts.is_empty() || parts.len() != op.all_results().len() {
            return Rewrite::Skipped;
        }
        let (at, last_old) = (self.before(op), op.previous_op());
        let values = parts.into_iter().zip(op.all_results().types()).map(|(part, ty)| {
            materialize(at, op, part, ty).filter(|value| value.ty() == ty && value.defining_op() != Some(op))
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

fn materialize<'ir>(
    at: InsertPoint<'ir>,
    op: Operation<'ir>,
    part: Folded<'ir>,
    ty: Type<'ir>,
) -> Option<Value<'ir>> {
    match part {
        Folded::Value(value) => Some(value),
        Folded::Constant(constant) => (op.info()?.dialect.def().constant?)(at, constant, ty),
        Folded::Each(_) => None,
    }
}
