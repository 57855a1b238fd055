//! The format language, through `check`.

mod ambiguity;
mod lowering;
mod messages;
mod structure;
mod support;
