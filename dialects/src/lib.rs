//! Dialects of MLIR 22.1.

use dialect_runtime::Dialect;

/// Every dialect whose Cargo feature is on.
pub fn all() -> impl Iterator<Item = &'static Dialect> {
    [].into_iter()
}
