//! What a definition says, as the macros hand it over. It knows no op of any program.
#![allow(missing_docs)]

mod fields;
pub(crate) mod flag;
pub(crate) mod info;
mod signatures;
mod tables;

pub use dialect_model::table::*;
pub use signatures::*;
pub use tables::*;

pub type TypeBuffer<'c> = smallvec::SmallVec<[crate::attribute::Type<'c>; 4]>;

/// A builder's required argument that has been given.
pub struct Set;
/// A builder's required argument that is still missing.
pub struct Unset;
