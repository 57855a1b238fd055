//! `gpu.func` to `llvm.func`.

use std::iter::zip;

use dialect_runtime::prelude::*;
use dialects::gpu::{self, GpuFuncOp};
use dialects::llvm::{self, PointerType};

use super::ids::{BLOCK, CLUSTER, GRID};
use super::{Device, memory};
use crate::llvm::Options;
use crate::llvm::convention::Convention;
use crate::llvm::emit::Emit;
use crate::llvm::rows::{Lowers, erased, replaced};
use crate::llvm::symbols::function_type;

/// The attributes of a memref that hold for each of the arguments that it becomes.
const OF_EACH_PART: [&str; 3] = ["llvm.inreg", "llvm.noundef", "llvm.returned"];
/// Those that hold for its pointers. `llvm.noalias` does only if there is just one.
const OF_POINTERS: [&str; 9] = [
    "llvm.align",
    "llvm.dereferenceable",
    "llvm.dereferenceable_or_null",
    "llvm.nocapture",
    "llvm.nofree",
    "llvm.nonnull",
    "llvm.readnone",
    "llvm.readonly",
    "llvm.writeonly",
];

pub(super) fn patterns(device: Device, options: Options) -> Patterns<'static> {
    let convention = Convention::of(None, &options);
    Patterns::new()
        .lower::<GpuFuncOp>(move |op, edit| function(op, edit, device, convention))
        .lower::<gpu::ReturnOp>(move |op, edit| {
            let emit = Emit::before(op, edit);
            let result = convention.pack(emit, edit, op.operands())?;
            replaced(op, edit, llvm::ReturnOp::build(emit.at).arg(result).finish())
        })
}

fn function<'ir>(
    op: GpuFuncOp<'ir>,
    edit: &Lowering<'_, 'ir>,
    device: Device,
    convention: Convention,
) -> Result<Rewrite> {
    let (context, types, old_type) = (op.context(), edit.converter(), op.function_type());
    let (Some(name), Some(module)) = (op.symbol_name(), op.parent_op()) else { return Ok(Rewrite::Skipped) };
    let mut arguments = old_type
        .inputs()
        .iter()
        .map(|ty| convention.argument_types(ty, types))
        .collect::<Result<Vec<_>>>()?;
    let result = convention.result_type(old_type.results(), types)?;

    edit.set_attribute(op, "sym_name", edit.unused_symbol_name(module, ""));
    let ty = function_type(context, &arguments.concat(), result, false);
    let new = llvm::FuncOp::build(edit.before(op)).sym_name(name).function_type(ty).finish();
    for (key, value) in op.discardable_attributes().iter() {
        if !["sym_name", "workgroup_attributions"].contains(&key.as_str()) {
            edit.set_attribute(new, key, value);
        }
    }
    for known in [BLOCK, GRID, CLUSTER].into_iter().flatten() {
        op.attribute(known.trim_start_matches("gpu."))
            .into_iter()
            .for_each(|sizes| edit.set_attribute(new, known, sizes));
    }
    if op.is_kernel() {
        (device.mark_kernel)(op, new, **edit);
    }
    let attributes = argument_attributes(op, &arguments);
    if attributes.iter().any(|own| !own.is_empty()) {
        new.set_arg_attrs(**edit, attributes);
    }
    if let Some(old) = op.res_attrs().filter(|old| old.len() == 1) {
        new.set_res_attrs(**edit, old.to_vec());
    }

    let (entry, count) = (op.entry(), arguments.len());
    let buffers = memory::attributions(op, name, Emit::new(edit.at_start(entry), edit), edit, device)?;
    arguments.resize(count + buffers.len(), Vec::new());
    edit.move_blocks(op.body(), new.body());
    edit.replace_arguments(entry, arguments, |at, old, parts| match old.index().checked_sub(count) {
        Some(place) => Ok(Vec::from_iter(buffers.get(place).copied())),
        None if old.is_used() => convention.receive(at, edit, old.ty(), parts),
        None => Ok(parts.to_vec()),
    })?;
    erased(op, edit)
}

fn argument_attributes<'ir>(op: GpuFuncOp<'ir>, arguments: &[Vec<Type<'ir>>]) -> Vec<DictionaryAttr<'ir>> {
    let mut all = Vec::new();
    for (index, (old_type, parts)) in zip(op.function_type().inputs(), arguments).enumerate() {
        let old = op.argument_attributes(index);
        if parts.len() > 1 && old.get("llvm.noalias").is_some() {
            op.warn(format_args!(
                "loses `llvm.noalias` on argument {index}, which only a bare pointer can have"
            ));
        }
        all.extend(parts.iter().map(|part| {
            let holds = |name: &str| {
                let is_about_pointer =
                    OF_POINTERS.contains(&name) || name == "llvm.noalias" && parts.len() == 1;
                !old_type.is::<BaseMemRefType>()
                    || OF_EACH_PART.contains(&name)
                    || is_about_pointer && part.is::<PointerType>()
            };
            DictionaryAttr::new(op.context(), old.iter().filter(|(name, _)| holds(name.as_str())))
        }));
    }
    all
}
