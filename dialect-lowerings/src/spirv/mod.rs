//! Lowerings to `spirv`.

mod update_vce;

use dialect_runtime::PassRegistry;
pub use update_vce::UpdateVce;

pub(crate) fn register(passes: PassRegistry) -> PassRegistry {
    passes.add::<UpdateVce>()
}
