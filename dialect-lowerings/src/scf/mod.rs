//! Lowerings to `scf`.

mod affine;
mod linalg;

pub use affine::{LowerAffine, from_affine};
use dialect_runtime::PassRegistry;
pub use linalg::{ConvertLinalgToLoops, from_linalg};

pub(crate) fn register(passes: PassRegistry) -> PassRegistry {
    passes.add::<LowerAffine>().add::<ConvertLinalgToLoops>()
}
