//! What every macro needs.

pub(crate) mod attributes;
pub(crate) mod constraint;
mod errors;
pub(crate) mod names;
pub(crate) mod options;
mod runtime;

pub(crate) use errors::{Errors, closest, did_you_mean, wrong_item};
pub(crate) use runtime::runtime_path;
