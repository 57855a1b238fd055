//! Makes a `spirv.module` of each `gpu.module`.

use dialect_runtime::prelude::*;
use dialects::gpu::{self, GpuFuncOp, GpuModuleOp};
use dialects::spirv::{
    self, AddressingModel, Capability, ClientAPI, DeviceType, Extension, MemoryModel, ResourceLimitsAttr,
    TargetEnvAttr, Vendor, VerCapExtAttr, Version,
};
use dialects::{func, memref};

use super::driver::Scope;
use super::storage::ClientApi;
use super::{
    Options, Target, arith_patterns, cf_patterns, func_patterns, gpu_patterns, index_patterns,
    memref_patterns, scf_patterns, vector_patterns,
};

const TARGET: &str = "spirv.target_env";

/// Makes a spirv.module of each gpu.module, which stays for the host's launches to refer to.
#[pass(
    name = "convert-gpu-to-spirv",
    depends(spirv::SPIRV, func::FUNC, memref::MEMREF),
    label = "ConvertGPUToSPIRV"
)]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ConvertGpuToSpirv {
    /// Whether an index has 64 bits, and not 32.
    #[default(false)]
    pub use_64bit_index: bool,
}

impl ConvertGpuToSpirv {
    fn run<'ir>(&self, root: Operation<'ir>, edit: Editor<'ir>) -> Result<()> {
        let options = Options { use_64bit_index: self.use_64bit_index, ..Options::default() };
        let modules: Vec<_> = root.walk().of::<GpuModuleOp>().collect();
        modules.into_iter().try_for_each(|module| lower_module(module, options, edit))
    }
}

fn lower_module<'ir>(old: GpuModuleOp<'ir>, options: Options, edit: Editor<'ir>) -> Result<()> {
    let listed = old.targets().into_iter().flatten().find_map(Attribute::cast::<TargetEnvAttr>);
    let own = listed.or_else(|| old.attribute(TARGET)?.cast::<TargetEnvAttr>());
    let target = own.map_or_else(|| Target::around(*old, options), |env| Target::new(env, options));
    let is_kernel = target.has(Capability::Kernel);
    let (addressing, memory) = models(&target)
        .ok_or_else(|| old.error("needs a target with the capability `Shader` or `Kernel`"))?;

    // OpenCL's runtimes find the code inside the `gpu.module`, and Vulkan's beside it.
    let contents: Vec<_> = old.body().ops().filter(|op| !op.is::<spirv::ModuleOp>()).collect();
    let at = if is_kernel { edit.at_start(old.body()) } else { edit.before(old) };
    let wanted = format!("__spv__{}", old.symbol_name().map_or("", StringAttr::as_str));
    let holder = at.block().parent_op().filter(|holder| holder.has_trait::<SymbolTable>());
    let name = holder
        .map_or_else(|| StringAttr::new(at.context(), &wanted), |it| edit.unused_symbol_name(it, &wanted));
    let new = spirv::ModuleOp::build(at)
        .sym_name(name)
        .addressing_model(addressing)
        .memory_model(memory)
        .body(Types::default(), |at, _| {
            let mut mapping = Mapping::new();
            contents.iter().for_each(|&op| _ = at.clone_op(op, &mut mapping));
        })
        .finish();
    own.into_iter().for_each(|env| edit.set_attribute(new, TARGET, env));

    new.body().ops().filter_map(Operation::cast::<GpuFuncOp>).for_each(|it| allocate_attributions(it, edit));
    if is_kernel { ClientApi::OpenCl } else { ClientApi::Vulkan }.map_memory_spaces(*new, edit)?;
    let patterns = gpu_patterns(&target)
        .merge(arith_patterns(&target))
        .merge(index_patterns(&target))
        .merge(memref_patterns(&target))
        .merge(vector_patterns(&target))
        .merge(func_patterns())
        .merge(scf_patterns())
        // A shader's control flow must be structured.
        .merge(if is_kernel { cf_patterns() } else { Patterns::new() });
    target.lower(*new, edit, patterns, Scope::Everything)?;
    target.check(*new)?;
    if is_kernel {
        contents
            .into_iter()
            .filter_map(Operation::cast::<GpuFuncOp>)
            .for_each(|it| leave_signature(it, edit));
    }
    Ok(())
}

fn models(target: &Target) -> Option<(AddressingModel, MemoryModel)> {
    if target.has(Capability::Kernel) {
        let is_wide = target.index_width() == 64;
        Some((
            if is_wide { AddressingModel::Physical64 } else { AddressingModel::Physical32 },
            MemoryModel::OpenCL,
        ))
    } else if target.has(Capability::PhysicalStorageBufferAddresses) {
        Some((AddressingModel::PhysicalStorageBuffer64, MemoryModel::Glsl450))
    } else {
        target.has(Capability::Shader).then_some((AddressingModel::Logical, MemoryModel::Glsl450))
    }
}

/// Turns the buffers that `function` declares into allocations at its start.
fn allocate_attributions<'ir>(function: GpuFuncOp<'ir>, edit: Editor<'ir>) {
    let (shared, private) =
        (function.workgroup_attributions().to_vec(), function.private_attributions().to_vec());
    let at = edit.at_start(function.entry());
    for &buffer in &shared {
        edit.replace_uses(buffer, memref::AllocOp::build(at).memref(buffer.ty()).finish().memref());
    }
    for &buffer in &private {
        edit.replace_uses(buffer, memref::AllocaOp::build(at).memref(buffer.ty()).finish().memref());
    }
    shared.iter().chain(&private).rev().for_each(|&buffer| edit.erase_argument(buffer));
    edit.set_attribute(function, "workgroup_attributions", IntegerAttr::new(at.context(), I64, 0));
    edit.remove_attribute(function, "workgroup_attrib_attrs");
    edit.remove_attribute(function, "private_attrib_attrs");
}

/// Replaces a kernel by an empty function, against which launches are verified.
fn leave_signature<'ir>(old: GpuFuncOp<'ir>, edit: Editor<'ir>) {
    let (at, ty) = (edit.before(old), old.function_type());
    if let Some(name) = old.symbol_name().filter(|_| old.is_kernel()) {
        let new = func::FuncOp::build(at)
            .sym_name(name)
            .function_type(ty)
            .body(ty.inputs(), |at, _| _ = func::ReturnOp::build(at).finish())
            .finish();
        edit.set_attribute(new, "gpu.kernel", UnitAttr::new(at.context()));
        edit.erase(old);
    }
}

/// Adds a SPIR-V target to each gpu.module.
#[pass(name = "spirv-attach-target", depends(spirv::SPIRV, gpu::GPU), label = "GpuSPIRVAttachTarget")]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct AttachTarget {
    /// The version of SPIR-V, such as v1.3.
    #[default(Version::V1_0)]
    pub ver: Version,
    /// The capabilities of the device.
    pub caps: Vec<Capability>,
    /// The extensions of the device.
    pub exts: Vec<Extension>,
}

impl AttachTarget {
    fn run<'ir>(&self, root: Operation<'ir>, edit: Editor<'ir>) -> Result<()> {
        let context = edit.context();
        let triple = VerCapExtAttr::new(context, self.ver, self.caps.clone(), self.exts.clone());
        let least_size = [128, 128, 64].map(|size| IntegerAttr::new(context, I32, size));
        let limits = ResourceLimitsAttr::new(
            context,
            16384,
            128,
            ArrayAttr::new(context, least_size),
            32,
            None,
            None,
            None,
            None,
        );
        let env = TargetEnvAttr::new(
            context,
            triple,
            ClientAPI::Unknown,
            Vendor::Unknown,
            DeviceType::Unknown,
            None,
            limits,
        );
        for module in root.walk().of::<GpuModuleOp>() {
            let mut targets = module.targets().map(List::to_vec).unwrap_or_default();
            if !targets.contains(&env.into()) {
                targets.push(env.into());
            }
            edit.set_attribute(module, "targets", ArrayAttr::new(context, targets));
        }
        Ok(())
    }
}
