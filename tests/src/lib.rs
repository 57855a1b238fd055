//! Definitions that the tests use from another crate.

pub mod clauses;
