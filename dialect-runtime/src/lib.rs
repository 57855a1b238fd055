//! Define MLIR dialects in Rust.
