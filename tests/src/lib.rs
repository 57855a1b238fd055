//! Tests that use the macros as another crate does.
