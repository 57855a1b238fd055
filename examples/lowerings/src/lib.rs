//! Lowerings between shipped dialects, written on the public API.

mod gpu_to_nvvm;
mod scf_to_cf;

pub use gpu_to_nvvm::GpuToNvvm;
pub use scf_to_cf::ScfToCf;
