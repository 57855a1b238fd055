//! The format grammar, its checker and its lowering.
//!
//! This crate serves `dialect-macros` and `dialect-runtime` and has no stable API.

pub mod starts;
pub mod table;
