//! The pass that moves the body of each launch into a kernel of its own.

use std::iter::zip;

use dialect_runtime::prelude::*;

use super::*;

/// Turns each `gpu.launch` into a kernel in a `gpu.module`, and a `gpu.launch_func` of it.
#[pass(name = "gpu-kernel-outlining", on = ModuleOp)]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct KernelOutlining {
    /// An attribute that each kernel's module gets as its `dlti.dl_spec`.
    pub data_layout_str: Option<String>,
}

impl KernelOutlining {
    fn run<'ir>(&self, host: ModuleOp<'ir>, edit: Editor<'ir>) -> Result<()> {
        let layout = self.data_layout_str.as_deref().filter(|text| !text.is_empty());
        let layout = layout.map(|text| Attribute::parse(edit.context(), text)).transpose()?;
        for function in host.body().ops() {
            let Some(caller) = function.symbol_name() else { continue };
            let after_caller = edit.after(function);
            for launch in function.walk().post_order().of::<LaunchOp>() {
                let default_name =
                    || StringAttr::new(edit.context(), [caller.as_bytes(), b"_kernel"].concat());
                let name = launch.function().map_or_else(default_name, SymbolRef::leaf);
                let module = kernel_module(launch, name, host, after_caller.with_loc(launch.loc()));
                layout.into_iter().for_each(|layout| edit.set_attribute(module, "dlti.dl_spec", layout));
                let kernel = outline(launch, edit.unused_symbol_name(module, name), module, edit)?;
                copy_used_symbols(*kernel, host, module, edit)?;
                edit.set_attribute(host, CONTAINER_MODULE, UnitAttr::new(edit.context()));
            }
        }
        Ok(())
    }
}

/// The module that `launch` asks for, or else a new one.
fn kernel_module<'ir>(
    launch: LaunchOp<'ir>,
    kernel: StringAttr<'ir>,
    host: ModuleOp<'ir>,
    at: InsertPoint<'ir>,
) -> GpuModuleOp<'ir> {
    let wanted = launch.module().map(SymbolRef::leaf);
    wanted.and_then(|name| host.own_symbol(name)?.cast::<GpuModuleOp>()).unwrap_or_else(|| {
        let name = at.editor().unused_symbol_name(host, wanted.unwrap_or(kernel));
        GpuModuleOp::build(at).sym_name(name).finish()
    })
}

/// Moves the body of `launch` to a new kernel in `module`, and launches that in its place.
fn outline<'ir>(
    launch: LaunchOp<'ir>,
    name: StringAttr<'ir>,
    module: GpuModuleOp<'ir>,
    edit: Editor<'ir>,
) -> Result<GpuFuncOp<'ir>> {
    let Some((inside, old_entry)) = launch.arguments().zip(launch.body().entry()) else {
        return Err(launch.error("lacks the arguments of its body"));
    };
    let captured = launch.body().values_from_above();
    let ty = FunctionType::new(edit.context(), captured.iter().map(|value| value.ty()), Types::default());
    let [workgroup, private] =
        [launch.workgroup_attributions(), launch.private_attributions()].map(|all| all.types().to_vec());
    let kernel =
        GpuFuncOp::create(edit.at_end(module.body()).with_loc(launch.loc()), name, ty, &workgroup, &private);
    kernel.mark_as_kernel(edit);
    kernel.set_known_block_size(edit, known_size(launch.block_size()).as_deref());
    kernel.set_known_grid_size(edit, known_size(launch.grid_size()).as_deref());

    for (&outer, argument) in zip(&captured, kernel.arguments()) {
        edit.replace_uses_if(outer, argument, |each| launch.body().contains(each.user()));
    }
    for exit in launch.body().ops().filter(|op| op.is::<TerminatorOp>()) {
        ReturnOp::build(edit.before(exit)).finish();
        edit.erase(exit);
    }
    let at = edit.at_end(kernel.entry());
    let mut arguments = read_position(at, inside.cluster_ids.is_some());
    arguments.extend(kernel.body().arguments().slice(captured.len()..));
    at.inline_block(old_entry, arguments);
    edit.move_blocks(launch.body(), kernel.body());

    let ([gx, gy, gz], [bx, by, bz]) = (launch.grid_size(), launch.block_size());
    let call = LaunchFuncOp::build(edit.before(launch))
        .kernel(SymbolRef::nested(edit.context(), module.sym_name(), [name]))
        .grid_size_x(gx)
        .grid_size_y(gy)
        .grid_size_z(gz)
        .block_size_x(bx)
        .block_size_y(by)
        .block_size_z(bz)
        .cluster_size_x(launch.cluster_size_x())
        .cluster_size_y(launch.cluster_size_y())
        .cluster_size_z(launch.cluster_size_z())
        .dynamic_shared_memory_size(launch.dynamic_shared_memory_size())
        .kernel_operands(captured)
        .async_dependencies(launch.ordering().async_dependencies())
        .async_token(launch.ordering().async_token().map(Value::ty));
    edit.replace(launch, call.finish());
    Ok(kernel)
}

fn known_size(sizes: [Value<'_>; 3]) -> Option<Vec<i32>> {
    let known =
        |size: Value<'_>| u32::try_from(size.constant::<IntegerAttr>()?.to_u64()?).ok().map(u32::cast_signed);
    sizes.into_iter().map(known).collect()
}

/// Builds the ops that tell a kernel what the arguments of a launch's body tell it.
fn read_position(at: InsertPoint<'_>, has_clusters: bool) -> Vec<Value<'_>> {
    macro_rules! along_each_dimension {
        ($($op:ident),*) => {
            [$([Dimension::X, Dimension::Y, Dimension::Z].map(|each| $op::build(at).dimension(each).finish().result())),*].concat()
        };
    }
    let mut values = along_each_dimension!(BlockIdOp, ThreadIdOp, GridDimOp, BlockDimOp);
    if has_clusters {
        values.extend(along_each_dimension!(ClusterIdOp, ClusterDimOp));
    }
    values
}

/// Copies into `module` what `kernel` refers to in `host`, and what that refers to in turn.
fn copy_used_symbols<'ir>(
    kernel: Operation<'ir>,
    host: ModuleOp<'ir>,
    module: GpuModuleOp<'ir>,
    edit: Editor<'ir>,
) -> Result<()> {
    let mut pending = vec![kernel];
    while let Some(symbol) = pending.pop() {
        for (user, reference) in
            symbol.walk().flat_map(|op| op.symbol_refs().map(move |reference| (op, reference)))
        {
            // A nested reference, such as an inner launch's, is looked up from the host.
            let original = host.own_symbol(reference.root());
            if user.lookup_symbol(reference).is_some() || original.is_some() && !reference.is_flat() {
                continue;
            }
            match original {
                Some(original) => {
                    pending.push(edit.at_end(module.body()).clone_op(original, &mut Mapping::new()))
                }
                None => {
                    return Err(user.error(format!("refers to `{reference}`, which is not defined")));
                }
            }
        }
    }
    Ok(())
}
