//! What every macro needs.

pub(crate) mod attributes;
pub(crate) mod constraint;
mod errors;
mod runtime;

#[allow(unused_imports)]
pub(crate) use errors::{Errors, did_you_mean};
#[allow(unused_imports)]
pub(crate) use runtime::runtime_path;
