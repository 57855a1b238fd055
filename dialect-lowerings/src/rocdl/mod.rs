//! Lowerings to `rocdl`.

mod library;
mod messages;
mod threads;

use dialect_runtime::prelude::*;
use dialects::gpu::{GpuFuncOp, GpuModuleOp};
use dialects::{arith, cf, llvm, memref, rocdl, scf};

use crate::device::{self, Device};
use crate::llvm::Options;

const DATA_LAYOUT: &str = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-\
    p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-\
    v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9";

pub(crate) fn register(passes: PassRegistry) -> PassRegistry {
    passes.add::<ConvertGpuToRocdl>()
}

/// What launches the kernels, and so prints for them.
#[enum_attr(int = i8)]
#[non_exhaustive]
pub enum Runtime {
    /// `gpu.printf` is an error.
    #[name = "unknown"]
    Unknown,
    /// HIP.
    #[name = "HIP"]
    Hip,
    /// OpenCL.
    #[name = "OpenCL"]
    OpenCl,
}

/// Lowers the code in each `gpu.module` to `llvm` and `rocdl`. Lower `scf` and `affine` first.
#[pass(on = GpuModuleOp, depends(arith::ARITH, cf::CF, llvm::LLVM, memref::MEMREF, rocdl::ROCDL, scf::SCF))]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ConvertGpuToRocdl {
    /// The processor, such as gfx942.
    #[default("gfx000".to_owned())]
    pub chipset: String,
    /// The width of the integer that `index` becomes, or 0 for that of the data layout.
    pub index_bitwidth: u32,
    /// Pass each memref as one pointer. Its shape, strides and offset must be static.
    pub use_bare_ptr_memref_call_conv: bool,
    /// What prints for the kernels: unknown, HIP or OpenCL.
    #[default(Runtime::Unknown)]
    pub runtime: Runtime,
    /// Besides `gpu`, lower only these dialects, if any are given.
    pub allowed_dialects: Vec<String>,
}

impl ConvertGpuToRocdl {
    fn run<'ir>(&self, module: GpuModuleOp<'ir>, edit: Editor<'ir>) -> Result<()> {
        let mut options = Options::at(module, self.index_bitwidth)?;
        options.use_bare_pointers = self.use_bare_ptr_memref_call_conv;
        let conversion = conversion(&options, &self.chipset, self.runtime)?;
        if module.attribute("llvm.data_layout").is_none() {
            edit.set_attribute(module, "llvm.data_layout", StringAttr::new(edit.context(), DATA_LAYOUT));
        }
        device::lower(module, conversion, &options, &self.allowed_dialects, edit)
    }
}

/// Lowers `gpu`, `cf.assert`, and the ops that OCML has functions for. Merge the other
/// [patterns](crate::llvm::patterns) after it, and apply [`GpuRewrite`](crate::gpu::GpuRewrite) first.
///
/// # Errors
/// If `chipset` is not a name like `gfx90a`.
pub fn conversion(options: &Options, chipset: &str, runtime: Runtime) -> Result<Conversion<'static>> {
    let Some(chipset) = Chipset::named(chipset) else {
        bail!("expected a chipset such as `gfx942`, found `{chipset}`")
    };
    let own = threads::patterns(chipset).merge(messages::patterns(runtime)).merge(library::patterns(chipset));
    Ok(Device { private_space: 5, dynamic_alignment: None, mark_kernel }.conversion(options, own))
}

#[derive(Clone, Copy)]
struct Chipset {
    generation: u32,
    /// The last two digits of the name, which are hexadecimal.
    model: u8,
}

impl Chipset {
    fn named(name: &str) -> Option<Self> {
        let digits = name.strip_prefix("gfx")?;
        let (generation, model) = digits.split_at_checked(digits.len().checked_sub(2)?)?;
        Some(Self { generation: generation.parse().ok()?, model: u8::from_str_radix(model, 16).ok()? })
    }
}

fn mark_kernel<'ir>(old: GpuFuncOp<'ir>, new: llvm::FuncOp<'ir>, edit: Editor<'ir>) {
    let context = edit.context();
    edit.set_attribute(new, "rocdl.kernel", UnitAttr::new(context));
    if let Some(sizes) = old.known_block_size() {
        let threads: i128 = sizes.iter().map(|&size| i128::from(size)).product();
        edit.set_attribute(new, "rocdl.reqd_work_group_size", DenseArrayAttr::new(context, sizes));
        edit.set_attribute(
            new,
            "rocdl.flat_work_group_size",
            StringAttr::new(context, format!("{threads},{threads}")),
        );
    }
}
