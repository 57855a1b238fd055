//! What the lowerings to `nvvm` and to `rocdl` share.

pub(crate) mod ids;
mod kernels;
pub(crate) mod library;
mod memory;
pub(crate) mod messages;
pub(crate) mod words;

use dialect_runtime::prelude::*;
use dialects::gpu::{self, AddressSpace, GpuModuleOp};
use dialects::{func, llvm};

use crate::gpu::GpuRewrite;
use crate::llvm::folding::fold_and_convert;
use crate::llvm::rows::Lowers;
use crate::llvm::{Options, ToLlvm, address_space_rules, patterns, type_rules};

const GLOBAL_SPACE: u32 = 1;
const WORKGROUP_SPACE: u32 = 3;

/// How one maker's devices differ from the other's.
#[derive(Clone, Copy)]
pub(crate) struct Device {
    /// The address space of a thread's stack.
    pub(crate) private_space: u32,
    /// The alignment of the memory whose size a launch gives.
    pub(crate) dynamic_alignment: Option<i64>,
    /// Gives a kernel the attributes by which the target knows it and its sizes.
    pub(crate) mark_kernel: for<'ir> fn(gpu::GpuFuncOp<'ir>, llvm::FuncOp<'ir>, Editor<'ir>),
}

impl Device {
    /// Lowers functions and their memory, and with the `own` patterns all else of `gpu`.
    pub(crate) fn conversion(self, options: &Options, own: Patterns<'static>) -> Conversion<'static> {
        let spaces = address_space_rules(move |space| {
            Some(match space.cast::<AddressSpace>()? {
                AddressSpace::Global => GLOBAL_SPACE,
                AddressSpace::Workgroup => WORKGROUP_SPACE,
                AddressSpace::Private => self.private_space,
            })
        });
        let shared = kernels::patterns(self, *options)
            .lower::<gpu::DynamicSharedMemoryOp>(move |op, edit| memory::dynamic(op, edit, self));
        Conversion::new(type_rules(options).merge(spaces))
            .illegal_dialect(&gpu::GPU)
            .legal_if::<GpuModuleOp>(|_, _| true)
            .patterns(own.merge(shared))
            .partial()
    }
}

/// Applies `conversion` together with the lowerings to `llvm` of the `allowed` dialects, or of all if none is named.
pub(crate) fn lower<'ir>(
    module: GpuModuleOp<'ir>,
    mut conversion: Conversion<'static>,
    options: &Options,
    allowed: &[String],
    edit: Editor<'ir>,
) -> Result<()> {
    let mut lowered = Vec::new();
    let is_allowed = |name: &str| allowed.is_empty() || allowed.iter().any(|it| it == name);
    for dialect in module.context().dialects().filter(|dialect| is_allowed(dialect.name())) {
        // A later pass may lower those of `vector`'s ops that stay.
        let own = dialect.interface::<dyn ToLlvm>().map(|own| own.conversion(options)).or_else(|| {
            match dialect.name() {
                "vector" => Some(Conversion::default().patterns(patterns::vector())),
                name => crate::llvm::shipped(name, options),
            }
        });
        if let Some(own) = own {
            conversion = conversion.merge(own);
            lowered.push(dialect.name());
        }
    }
    if let Some(name) = allowed.iter().find(|name| !lowered.contains(&name.as_str())) {
        bail!("has no loaded dialect `{name}` with a lowering to `llvm`, which `allowed-dialects` names");
    }
    for function in module.body().ops().filter(|op| op.is::<func::FuncOp>()) {
        edit.set_attribute(function, "llvm.emit_c_interface", UnitAttr::new(edit.context()));
    }
    GpuRewrite::default().run_on(*module, edit)?;
    fold_and_convert(&conversion, &lowered, *module, edit)
}
