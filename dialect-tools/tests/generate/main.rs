//! `dialect-gen` and its library call.

mod awkward;
mod command;
mod docs;
mod irdl;
mod json;
mod python;
mod python_ops;
#[path = "../support/mod.rs"]
mod support;
mod tablegen;
