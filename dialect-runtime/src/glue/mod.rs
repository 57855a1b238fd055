//! What generated code calls, through `__private`. Nothing else in the runtime does, and nothing here is stable.
#![allow(missing_docs)]

mod arguments;
mod attr;
mod builder;
mod implemented;
mod members;
mod op;
mod operands;
mod pass;
mod refinement;
mod setters;
mod typed;

// Every op names these, and short paths are quicker to compile.
pub use std::marker::PhantomData;

pub use crate::generated::advice::missing_hooks;

pub use arguments::*;
pub use attr::*;
pub use builder::*;
pub use implemented::*;
pub use members::*;
pub use op::*;
pub use operands::*;
pub use pass::*;
pub use refinement::*;
pub use setters::*;
pub use typed::*;

use crate::definition::ConstraintDef;
use crate::generated::Set;

/// The state of a builder once it has the required field `Field`.
#[diagnostic::on_unimplemented(
    message = "the op cannot be built without `{Field}`",
    label = "call the builder's method of that name before this"
)]
pub trait Given<Field> {}

#[diagnostic::do_not_recommend]
impl<Field> Given<Field> for Set {}

/// The type itself, once `CHECK` has compiled.
pub trait After<const CHECK: bool> {
    type Type: ?Sized;
}

impl<T: ?Sized> After<true> for T {
    type Type = T;
}

/// Fails to compile, at the caller, if a definition has the fault.
#[track_caller]
pub const fn refuse_if(fault: bool, message: &str) {
    assert!(!fault, "{}", message);
}

/// `constraint`, which must be one of types.
#[track_caller]
pub const fn type_constraint(constraint: &'static ConstraintDef, message: &str) -> &'static ConstraintDef {
    refuse_if(!constraint.is_type, message);
    constraint
}
