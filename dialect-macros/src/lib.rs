//! The procedural macros of `dialect-runtime`, which re-exports them.
#![allow(dead_code)]

mod shared;

mod format;
