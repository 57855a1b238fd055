//! Lowers what stands in a `gpu.module`: functions, a thread's place in its launch, barriers and printing.

use std::sync::atomic::{AtomicUsize, Ordering};

use dialect_runtime::prelude::*;
use dialect_runtime::rewrite::rewrite;
use dialects::gpu::{self, Dimension, GpuFuncOp};
use dialects::spirv::{
    self, ArrayType, BuiltIn, Capability, EntryPointABIAttr, GlobalVariableOp, InterfaceVarABIAttr,
    MemorySemantics, Scope, StorageClass,
};

use super::abi::{ENTRY_POINT, INTERFACE_VARIABLE, bindings};
use super::emit::{address_of, constant, load, module_around, part, pointer_to, resize_unsigned};
use super::functions::{converted_signature, replace_function};
use super::{Target, matrices, subgroups};

/// The patterns that lower `gpu.func` and the ops of `gpu` inside it.
pub fn gpu_patterns(target: &Target) -> Patterns<'_> {
    let messages = AtomicUsize::new(0);
    let rules = rewrite! {
        function @ gpu::GpuFuncOp { .. } => lower_function(target, edit, function)?,
        gpu::ReturnOp { operands: [] } => spirv::ReturnOp {},
        gpu::ReturnOp { operands: [value] } => spirv::ReturnValueOp { value },

        op @ gpu::BlockDimOp { dimension } if let Some(size) = fixed_block_size(*op, dimension) =>
            constant(at, index_type(edit), i64::from(size))?,
        op @ gpu::BlockDimOp { dimension } => along(target, edit, *op, BuiltIn::WorkgroupSize, dimension)?,
        op @ gpu::GridDimOp { dimension } => along(target, edit, *op, BuiltIn::NumWorkgroups, dimension)?,
        op @ gpu::BlockIdOp { dimension } => along(target, edit, *op, BuiltIn::WorkgroupId, dimension)?,
        op @ gpu::ThreadIdOp { dimension } =>
            along(target, edit, *op, BuiltIn::LocalInvocationId, dimension)?,
        op @ gpu::GlobalIdOp { dimension } =>
            along(target, edit, *op, BuiltIn::GlobalInvocationId, dimension)?,
        op @ gpu::LaneIdOp { .. } => as_index(edit, *op, BuiltIn::SubgroupLocalInvocationId)?,
        op @ gpu::SubgroupIdOp { .. } => as_index(edit, *op, BuiltIn::SubgroupId)?,
        op @ gpu::SubgroupSizeOp { .. } => as_index(edit, *op, BuiltIn::SubgroupSize)?,
        op @ gpu::NumSubgroupsOp { .. } => as_index(edit, *op, BuiltIn::NumSubgroups)?,

        gpu::BarrierOp { .. } => spirv::ControlBarrierOp {
            execution_scope: Scope::Workgroup,
            memory_scope: Scope::Workgroup,
            memory_semantics: MemorySemantics::AcquireRelease | MemorySemantics::WorkgroupMemory,
        },
    };
    rules
        .add_converting::<gpu::PrintfOp>(move |op, edit| lower_printf(op, edit, &messages))
        .merge(subgroups::patterns(target))
        .merge(matrices::patterns(target))
}

/// A kernel keeps the attributes from which `spirv-lower-abi-attrs` makes an entry point, and gets any that it lacks.
fn lower_function<'ir>(target: &Target, edit: &Lowering<'_, 'ir>, old: GpuFuncOp<'ir>) -> Result<()> {
    ensure!(
        old.arguments().len() == old.body().arguments().len(),
        "has attributions, which must be allocations first"
    );
    let (context, ty) = (edit.context(), converted_signature(edit, old.function_type())?);
    let is_kernel = old.is_kernel();
    let new = replace_function(edit, *old, ty)?;
    edit.remove_attribute(new, "gpu.kernel");
    if !is_kernel {
        return Ok(());
    }
    if new.attribute(ENTRY_POINT).is_none() {
        let size = old.known_block_size();
        ensure!(
            size.is_some() || target.has(Capability::Kernel),
            "needs a `known_block_size` or a `{ENTRY_POINT}`, since a shader fixes the size of its workgroups"
        );
        edit.set_attribute(new, ENTRY_POINT, EntryPointABIAttr::new(context, size, None, None));
    }
    let inputs = old.function_type().inputs();
    if target.has(Capability::Kernel) || inputs.is_empty() {
        return Ok(());
    }
    let given: Vec<_> = (0..inputs.len()).map(|index| new.argument_attributes(index)).collect();
    if !bindings(given.iter().copied())?.is_empty() {
        return Ok(());
    }
    let bound = (0..).zip(inputs).zip(given).map(|((binding, ty), others)| {
        let class = ty.is::<AnyOf<(IntegerType, Index, FloatType)>>().then_some(StorageClass::StorageBuffer);
        let abi = InterfaceVarABIAttr::new(context, 0, binding, class);
        let entry = (StringAttr::new(context, INTERFACE_VARIABLE), Attribute::from(abi));
        DictionaryAttr::new(context, others.iter().chain([entry]))
    });
    edit.set_attribute(new, "arg_attrs", ArrayAttr::new(context, bound));
    Ok(())
}

fn index_type<'ir>(edit: &Lowering<'_, 'ir>) -> Type<'ir> {
    edit.ty(Index.into_type(edit.context()))
}

fn axis(dimension: Dimension) -> u8 {
    match dimension {
        Dimension::X => 0,
        Dimension::Y => 1,
        Dimension::Z => 2,
    }
}

fn fixed_block_size(op: Operation<'_>, dimension: Dimension) -> Option<i32> {
    let abi = op.enclosing::<dyn FunctionLike>()?.attribute(ENTRY_POINT)?.cast::<EntryPointABIAttr>()?;
    abi.workgroup_size()?.get(usize::from(axis(dimension))).copied()
}

/// Reads a built-in variable of the type `ty` before `user`, and declares it on first use.
pub(super) fn built_in<'ir>(
    edit: &Lowering<'_, 'ir>,
    user: Operation<'ir>,
    which: BuiltIn,
    ty: Type<'ir>,
) -> Result<Value<'ir>> {
    let ((module, body), ty) = (module_around(user)?, pointer_to(ty, StorageClass::Input));
    let name = StringAttr::new(edit.context(), format!("__builtin__{which}__"));
    let global = match module.own_symbol(name).map(Operation::cast::<GlobalVariableOp>) {
        Some(Some(global)) if global.ty() == ty => global,
        Some(_) => bail!("needs the name `@{}`, which is taken", name.as_str()),
        None => GlobalVariableOp::build(edit.at_start(body).with_loc(user.loc()))
            .sym_name(name)
            .ty(ty)
            .built_in(StringAttr::new(edit.context(), which.as_str()))
            .finish(),
    };
    let at = edit.before(user);
    Ok(load(at, address_of(at, global)))
}

fn as_index<'ir>(edit: &Lowering<'_, 'ir>, user: Operation<'ir>, which: BuiltIn) -> Result<Value<'ir>> {
    let number = built_in(edit, user, which, I32.into_type(edit.context()))?;
    Ok(resize_unsigned(edit.before(user), number, index_type(edit)))
}

/// One of three numbers. A shader's have 32 bits, and OpenCL's are as wide as an address.
fn along<'ir>(
    target: &Target,
    edit: &Lowering<'_, 'ir>,
    user: Operation<'ir>,
    which: BuiltIn,
    dimension: Dimension,
) -> Result<Value<'ir>> {
    let (at, index) = (edit.before(user), index_type(edit));
    let element = if target.has(Capability::Shader) { I32.into_type(at.context()) } else { index };
    let all = built_in(edit, user, which, VectorType::new(at.context(), &[3], element)?.into())?;
    Ok(resize_unsigned(at, part(at, all, axis(dimension).into()), index))
}

/// The format becomes a global array, whose initializer has a specialization constant for each byte.
fn lower_printf<'ir>(
    op: gpu::PrintfOp<'ir>,
    edit: &Lowering<'_, 'ir>,
    messages: &AtomicUsize,
) -> Result<Rewrite> {
    let (context, (module, body)) = (edit.context(), module_around(*op)?);
    let top = edit.at_start(body).with_loc(op.loc());
    let free = |name: String| edit.unused_symbol_name(module, name);
    let name = free(format!("printfMsg{}", messages.fetch_add(1, Ordering::Relaxed)));
    let format = op.attribute("format").and_then(Attribute::cast::<StringAttr>);
    let bytes = format.map_or(&[][..], StringAttr::as_bytes).iter().chain(&[0]);
    let constants = bytes.enumerate().map(|(index, &byte)| {
        let name = free(format!("{}_sc{index}", name.as_str()));
        let value = Attribute::from(IntegerAttr::new(context, I8, byte.cast_signed().into()));
        spirv::SpecConstantOp::build(top).sym_name(name).default_value(value).finish();
        SymbolRef::new(context, name)
    });
    let constants: Vec<_> = constants.collect();
    let Ok(length) = u32::try_from(constants.len()) else { bail!("has a format that no array can hold") };
    let byte = I8.into_type(context);
    let (array, text) = (ArrayType::new(context, length, byte, None), free(format!("{}_scc", name.as_str())));
    spirv::SpecConstantCompositeOp::build(top).sym_name(text).ty(array).constituents(constants).finish();
    let global = GlobalVariableOp::build(top)
        .sym_name(name)
        .ty(pointer_to(array.into(), StorageClass::UniformConstant))
        .initializer(SymbolRef::new(context, text))
        .finish();
    edit.set_attribute(global, "Constant", UnitAttr::new(context));

    let at = edit.before(op);
    let first_byte = pointer_to(byte, StorageClass::UniformConstant);
    let format = spirv::BitcastOp::build(at).operand(address_of(at, global)).result(first_byte).finish();
    spirv::CLPrintfOp::build(at).format(format).arguments(edit.values(op.args())).result(I32).finish();
    edit.erase(op);
    Ok(Rewrite::Applied)
}
