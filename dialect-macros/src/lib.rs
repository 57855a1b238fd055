//! The procedural macros of `dialect-runtime`, which re-exports and documents them.
