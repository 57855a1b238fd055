//! The rules that look at a whole format.

pub(crate) mod ambiguity;
pub(crate) mod brackets;
pub(crate) mod coverage;
pub(crate) mod lookahead;
pub(crate) mod loss;
mod shape;
pub(crate) mod types;
