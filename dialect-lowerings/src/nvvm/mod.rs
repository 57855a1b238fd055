//! Lowerings to `nvvm`.

mod library;
mod matrices;
mod messages;
mod threads;

use dialect_runtime::prelude::*;
use dialects::gpu::{GpuFuncOp, GpuModuleOp};
use dialects::{arith, cf, llvm, memref, nvvm, scf};

use crate::device::{self, Device};
use crate::llvm::Options;

pub(crate) fn register(passes: PassRegistry) -> PassRegistry {
    passes.add::<ConvertGpuToNvvm>()
}

/// Lowers the code in each `gpu.module` to `llvm` and `nvvm`. Lower `scf` and `affine` first.
#[pass(on = GpuModuleOp, depends(arith::ARITH, cf::CF, llvm::LLVM, memref::MEMREF, nvvm::NVVM, scf::SCF))]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ConvertGpuToNvvm {
    /// The width of the integer that `index` becomes, or 0 for that of the data layout.
    pub index_bitwidth: u32,
    /// Lower `gpu.subgroup_reduce` to `redux.sync`, which needs sm_80.
    pub has_redux: bool,
    /// Pass each memref as one pointer. Its shape, strides and offset must be static.
    pub use_bare_ptr_memref_call_conv: bool,
    /// Besides `gpu`, lower only these dialects, if any are given.
    pub allowed_dialects: Vec<String>,
    /// It has no effect, since no conversion is ever rolled back.
    #[default(true)]
    pub allow_pattern_rollback: bool,
}

impl ConvertGpuToNvvm {
    fn run<'ir>(&self, module: GpuModuleOp<'ir>, edit: Editor<'ir>) -> Result<()> {
        let mut options = Options::at(module, self.index_bitwidth)?;
        options.use_bare_pointers = self.use_bare_ptr_memref_call_conv;
        device::lower(module, conversion(&options, self.has_redux), &options, &self.allowed_dialects, edit)
    }
}

/// Lowers `gpu`, `cf.assert`, and the ops that libdevice has functions for. Merge the other
/// [patterns](crate::llvm::patterns) after it, and apply [`GpuRewrite`](crate::gpu::GpuRewrite) first.
pub fn conversion(options: &Options, has_redux: bool) -> Conversion<'static> {
    let own = threads::patterns(has_redux)
        .merge(matrices::patterns())
        .merge(messages::patterns())
        .merge(library::patterns());
    let device = Device { private_space: 0, dynamic_alignment: Some(16), mark_kernel };
    device.conversion(options, own).merge(Conversion::new(matrices::type_rules()))
}

fn mark_kernel<'ir>(old: GpuFuncOp<'ir>, new: llvm::FuncOp<'ir>, edit: Editor<'ir>) {
    edit.set_attribute(new, "nvvm.kernel", UnitAttr::new(edit.context()));
    for (name, sizes) in
        [("nvvm.maxntid", old.known_block_size()), ("nvvm.cluster_dim", old.known_cluster_size())]
    {
        sizes
            .into_iter()
            .for_each(|sizes| edit.set_attribute(new, name, DenseArrayAttr::new(edit.context(), sizes)));
    }
}
