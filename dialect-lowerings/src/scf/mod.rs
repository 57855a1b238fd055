//! Lowerings to `scf`.

mod affine;

pub use affine::{LowerAffine, from_affine};
use dialect_runtime::PassRegistry;

pub(crate) fn register(passes: PassRegistry) -> PassRegistry {
    passes.add::<LowerAffine>()
}
