//! Dialects of MLIR 22.1.
