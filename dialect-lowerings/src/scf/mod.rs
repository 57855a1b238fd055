//! Lowerings to `scf`.

use dialect_runtime::PassRegistry;

pub(crate) fn register(passes: PassRegistry) -> PassRegistry {
    passes
}
