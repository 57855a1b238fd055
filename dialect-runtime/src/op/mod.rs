//! Op definitions at run time: typed views, traits, and where each field is kept.

pub(crate) mod clause;
mod fields;
mod markers;
pub(crate) mod native;
mod relations;
mod traits;
pub(crate) mod values;
mod verdicts;

use std::marker::PhantomData;

pub(crate) use fields::sizes_attribute;
pub use markers::*;
pub use traits::*;

pub(crate) use crate::definition::flag;
pub(crate) use crate::definition::info::{Layout, OpInfo, Usual};

use crate::definition::{Extra, OpDef};
use crate::op::clause::IsClause;
use crate::{Context, Operation};

/// An op that was declared with `#[op]`.
///
/// Only the macros implement this trait: its hidden items can change in any release.
#[diagnostic::on_unimplemented(message = "`{Self}` is not an op", note = "declare it with `#[op]`")]
pub trait Op {
    /// The same struct, with the lifetime of some IR.
    type View<'ir>: Copy + Into<Operation<'ir>>;
    /// `Set` if it always has just one result, and else `Unset`.
    #[doc(hidden)]
    type OneResult;
    #[doc(hidden)]
    const DEF: &'static OpDef;
    #[doc(hidden)]
    fn wrap(op: Operation<'_>) -> Self::View<'_>;
}

impl<'ir, T: Op + std::ops::Deref<Target = Operation<'ir>>> From<T> for Operation<'ir> {
    #[inline]
    fn from(view: T) -> Self {
        *view
    }
}

/// What an [`Operation`] can be cast to: an op, `dyn Interface`, a [`Clause`], [`AnyOp`], or `Operation` itself.
///
/// Only the macros implement this trait: its hidden items can change in any release.
#[diagnostic::on_unimplemented(message = "`{Self}` is neither an op nor `dyn` of an op interface")]
pub trait OpClass {
    /// What the cast gives.
    type View<'ir>: Copy;
    #[doc(hidden)]
    fn try_view(op: Operation<'_>) -> Option<Self::View<'_>>;
    /// What a member is, for messages.
    #[doc(hidden)]
    fn describe(context: &Context) -> String;
    /// The definition of its one member, if it is an op.
    #[doc(hidden)]
    const ONLY_OP: Option<&'static OpDef> = None;
    /// The definitions of its members, if it is a list of ops.
    #[doc(hidden)]
    fn definitions() -> Option<Vec<&'static OpDef>> {
        None
    }
    /// Unless any op may be a member, tells by its definition whether one can be.
    #[doc(hidden)]
    const ADMITS: Option<fn(&OpDef) -> bool> = None;
}

impl<T: Op> OpClass for T {
    type View<'ir> = T::View<'ir>;

    const ONLY_OP: Option<&'static OpDef> = Some(T::DEF);

    #[inline]
    #[track_caller]
    fn try_view(op: Operation<'_>) -> Option<T::View<'_>> {
        op.is_defined_by(T::DEF).then(|| T::wrap(op))
    }

    fn describe(context: &Context) -> String {
        format!("`{}`", context.op_name(T::DEF))
    }

    fn definitions() -> Option<Vec<&'static OpDef>> {
        Some(vec![T::DEF])
    }
}

impl OpClass for Operation<'_> {
    type View<'ir> = Operation<'ir>;

    fn try_view(op: Operation<'_>) -> Option<Operation<'_>> {
        Some(op)
    }

    fn describe(_: &Context) -> String {
        "an op".to_owned()
    }
}

/// Any op that has the clause `C`. The cast gives the clause, or the first if the op has it twice.
impl<C: IsClause<'static>> OpClass for Clause<C> {
    type View<'ir> = C::View<'ir>;

    const ADMITS: Option<fn(&OpDef) -> bool> =
        Some(|def| def.extras.iter().any(|extra| matches!(*extra, Extra::Clause(id, _) if id() == C::ID())));

    #[track_caller]
    fn try_view(op: Operation<'_>) -> Option<C::View<'_>> {
        op.readable_info()?.def.extras.iter().find_map(|extra| match *extra {
            Extra::Clause(id, base) if id() == C::ID() => Some(IsClause::view(op, base)),
            _ => None,
        })
    }

    fn describe(_: &Context) -> String {
        format!("an op with the clause `{}`", C::NAME)
    }
}

/// Any of the ops in a tuple: `Parent<AnyOp<(ForOp, IfOp)>>`.
pub struct AnyOp<T>(PhantomData<T>);

macro_rules! any_op {
    ($last:ident) => {};
    ($first:ident $($rest:ident)+) => {
        impl<$first: OpClass, $($rest: OpClass),+> OpClass for AnyOp<($first, $($rest),+)> {
            type View<'ir> = Operation<'ir>;

            fn try_view(op: Operation<'_>) -> Option<Operation<'_>> {
                (op.is::<$first>() $(|| op.is::<$rest>())+).then_some(op)
            }

            fn describe(context: &Context) -> String {
                [$first::describe(context), $($rest::describe(context)),+].join(" or ")
            }

            fn definitions() -> Option<Vec<&'static OpDef>> {
                Some([$first::definitions()?, $($rest::definitions()?),+].concat())
            }
        }
        any_op!($($rest)+);
    };
}

any_op!(A B C D E F G H I J K L M N O P);
