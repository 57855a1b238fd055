//! The pass that moves the body of each launch into a kernel of its own.

use std::iter::zip;

use dialect_runtime::prelude::*;
use dialect_runtime::strum::IntoEnumIterator;
use foldhash::{HashMap, HashSet};

use super::*;
use crate::dlti::{DATA_LAYOUT, DataLayoutSpecAttr};

/// Turns each `gpu.launch` into a kernel in a `gpu.module`, and a `gpu.launch_func` of it.
///
/// The symbols that a kernel uses are copied into its module. If the launch names a module that has a symbol of
/// that name already, the kernel uses that one.
#[pass(name = "gpu-kernel-outlining", on = ModuleOp, depends(GPU, crate::dlti::DLTI), label = "GpuKernelOutliningPass")]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct KernelOutlining {
    /// A `#dlti.dl_spec` that each kernel's module gets as its `dlti.dl_spec`.
    pub data_layout_str: Option<String>,
}

impl KernelOutlining {
    fn run<'ir>(&self, host: ModuleOp<'ir>, edit: Editor<'ir>) -> Result<()> {
        let layout = self.data_layout_str.as_deref().filter(|text| !text.is_empty());
        let layout = layout.map(|text| parse_layout(edit.context(), text)).transpose()?;
        let mut kernels = HashSet::default();
        for function in host.body().ops() {
            let Some(caller) = function.symbol_name() else { continue };
            let after_caller = edit.after(function);
            for launch in function.walk().post_order().of::<LaunchOp>() {
                let default_name =
                    || StringAttr::new(edit.context(), [caller.as_bytes(), b"_kernel"].concat());
                let name = launch.function().map_or_else(default_name, SymbolRef::leaf);
                let module = kernel_module(launch, name, host, after_caller.with_loc(launch.loc()));
                layout.into_iter().for_each(|layout| edit.set_attribute(module, DATA_LAYOUT, layout));
                // The copies come first so that they keep their names, and the kernel goes before them.
                let at = match copy_used_symbols(launch, host, module, &kernels, edit)? {
                    Some(first_copy) => edit.before(first_copy),
                    None => edit.at_end(module.body()),
                };
                kernels.insert(*outline(launch, edit.unused_symbol_name(module, name), module, at)?);
                edit.set_attribute(host, CONTAINER_MODULE, UnitAttr::new(edit.context()));
            }
        }
        Ok(())
    }
}

fn parse_layout<'c>(context: &'c Context, text: &str) -> Result<Attribute<'c>> {
    let layout = Attribute::parse(context, text)?;
    let is_unloaded = layout.is::<OpaqueAttr>() && layout.dialect_name() == "dlti";
    ensure!(
        layout.is::<DataLayoutSpecAttr>() || is_unloaded,
        "expected a `#dlti.dl_spec` for `data-layout-str`, found `{layout}`"
    );
    Ok(layout)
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
    at: InsertPoint<'ir>,
) -> Result<GpuFuncOp<'ir>> {
    let edit = at.editor();
    let Some((inside, old_entry)) = launch.arguments().zip(launch.body().entry()) else {
        return Err(launch.error("lacks the arguments of its body"));
    };
    let captured = launch.body().values_from_above();
    let ty = FunctionType::new(edit.context(), captured.iter().map(|value| value.ty()), Types::default());
    let [workgroup, private] =
        [launch.workgroup_attributions(), launch.private_attributions()].map(|all| all.types().to_vec());
    let kernel = GpuFuncOp::create(at.with_loc(launch.loc()), name, ty, &workgroup, &private);
    kernel.mark_as_kernel(edit);
    kernel.set_known_block_size(edit, known_size(launch.block_size()).as_deref());
    kernel.set_known_grid_size(edit, known_size(launch.grid_size()).as_deref());

    // A captured value may have far more uses outside the body than in it, so the body is what is searched.
    let arguments: HashMap<_, _> = zip(captured.iter().copied(), kernel.arguments()).collect();
    for op in launch.body().walk() {
        for (index, operand) in op.all_operands().iter().enumerate() {
            arguments.get(&operand).into_iter().for_each(|&argument| edit.set_operand(op, index, argument));
        }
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
            [$(Vec::from_iter(Dimension::iter().map(|each| $op::build(at).dimension(each).finish().result()))),*].concat()
        };
    }
    let mut values = along_each_dimension!(BlockIdOp, ThreadIdOp, GridDimOp, BlockDimOp);
    if has_clusters {
        values.extend(along_each_dimension!(ClusterIdOp, ClusterDimOp));
    }
    values
}

/// Copies into `module` what the body of `launch` refers to in `host`, and what that refers to in turn.
///
/// It gives the first copy. One of the earlier `kernels` that has the name of a copy gets another.
fn copy_used_symbols<'ir>(
    launch: LaunchOp<'ir>,
    host: ModuleOp<'ir>,
    module: GpuModuleOp<'ir>,
    kernels: &HashSet<Operation<'ir>>,
    edit: Editor<'ir>,
) -> Result<Option<Operation<'ir>>> {
    let (mut pending, mut first_copy) = (vec![launch.body().walk()], None);
    while let Some(users) = pending.pop() {
        for (user, reference) in users.flat_map(|op| op.symbol_refs().map(move |reference| (op, reference))) {
            let name = reference.root();
            // What stands in a table of its own, such as a selector of a comdat, is copied with that table.
            let is_nested = user
                .parent_op()
                .and_then(Operation::nearest_symbol_table)
                .is_some_and(|table| table != *host);
            // As in MLIR, a launch that was nested in this one finds its new kernel from the host.
            if host.lookup_symbol(reference).is_some_and(|symbol| kernels.contains(&symbol)) {
                continue;
            }
            let Some(original) = host.own_symbol(name).filter(|_| !is_nested) else { continue };
            if original == *module {
                if reference.is_flat() {
                    continue;
                }
                return Err(
                    user.error(format!("refers to `{reference}`, which cannot be named from inside {name}"))
                );
            }
            if let Some(kernel) = module.own_symbol(name).filter(|taken| kernels.contains(taken)) {
                edit.rename_symbol(kernel, edit.unused_symbol_name(module, name));
            }
            if module.own_symbol(name).is_none() {
                let copy = edit.at_end(module.body()).clone_op(original, &mut Mapping::new());
                first_copy.get_or_insert(copy);
                pending.push(original.walk());
            }
            if host.lookup_symbol(reference).is_some() && module.lookup_symbol(reference).is_none() {
                return Err(user
                    .error(format!("refers to `{reference}`, but the kernel's module has another {name}")));
            }
        }
    }
    Ok(first_copy)
}
