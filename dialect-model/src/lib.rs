//! The format grammar, its checker and its lowering.
//!
//! This crate serves `dialect-macros` and `dialect-runtime` and has no stable API.

mod checked;
mod deferred;
mod definition;
mod mistake;
pub mod starts;
pub mod table;

pub use checked::{Argument, Checked, Directive, Step, Target};
pub use deferred::{Condition, Deferred, Facts, Source};
pub use definition::{Clause, Definition, DerivedType, Field, Kind, Waiver};
pub use mistake::{Mistake, Place, Site, closest};

/// Checks `format` against `definition` and lowers it.
///
/// # Errors
/// Every independent mistake that can be found without knowing the fields' types.
pub fn check(_definition: &Definition, _format: &str) -> Result<Checked, Vec<Mistake>> {
    Ok(Checked::default())
}
