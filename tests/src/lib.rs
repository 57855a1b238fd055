//! Definitions that the tests use from another crate.

pub mod calc;
pub mod clauses;

#[cfg(doctest)]
#[doc = include_str!("../../docs/ods.md")]
struct ComingFromOds;

#[cfg(doctest)]
#[doc = include_str!("../../docs/formats.md")]
struct Formats;
