//! The memory that a kernel has for itself.

use dialect_runtime::prelude::*;
use dialects::gpu::{DynamicSharedMemoryOp, GpuFuncOp};
use dialects::llvm::{self, ArrayType, GlobalOp, Linkage, PointerType, StructType};

use super::{Device, WORKGROUP_SPACE};
use crate::llvm::Descriptor;
use crate::llvm::emit::Emit;
use crate::llvm::rows::replaced;

/// A descriptor for each attribution: a global for those of the workgroup, and the stack for the private ones.
pub(super) fn attributions<'ir>(
    function: GpuFuncOp<'ir>,
    name: StringAttr<'ir>,
    emit: Emit<'ir>,
    edit: &Lowering<'_, 'ir>,
    device: Device,
) -> Result<Vec<Value<'ir>>> {
    let mut descriptors = Vec::new();
    let lists = [
        (function.workgroup_attributions(), function.workgroup_attrib_attrs(), true),
        (function.private_attributions(), function.private_attrib_attrs(), false),
    ];
    for (buffers, attributes, is_shared) in lists {
        for (index, buffer) in buffers.types().iter().enumerate() {
            let Some((ty, count)) = buffer.cast::<MemRefType>().and_then(|ty| Some((ty, extent(ty)?))) else {
                bail!("needs a static shape and layout for each attribution, found `{buffer}`");
            };
            let alignment =
                attributes.and_then(|all| all.get(index)?.get("llvm.align")?.cast::<IntegerAttr>()?.to_i64());
            let element = edit.ty(ty.element_type());
            let pointer = if is_shared {
                let wanted = [b"__wg_", name.as_bytes(), format!("_{index}").as_bytes()].concat();
                let name = edit.unused_symbol_name(function.parent_op().unwrap_or(*function), wanted);
                let array = *ArrayType::new(emit.context(), element, count.unsigned_abs());
                shared_global(edit.before(function), name, array, alignment);
                emit.address(address_of(emit, name, WORKGROUP_SPACE), array, &[0, 0])
            } else {
                let slot =
                    llvm::AllocaOp::build(emit.at).array_size(emit.integer(I64, count)).elem_type(element);
                slot.alignment(alignment)
                    .res(PointerType::new(emit.context(), device.private_space))
                    .finish()
                    .res()
            };
            descriptors.push(describe(emit, edit, ty, pointer)?);
        }
    }
    Ok(descriptors)
}

/// How many elements lie between the start of the buffer and its end.
fn extent(ty: MemRefType<'_>) -> Option<i64> {
    let (strides, offset) = ty.strides_and_offset()?;
    if ty.element_count()? == 0 {
        return Some(0);
    }
    let mut steps = ty.shape().iter().zip(strides).map(|(size, stride)| (size - 1).checked_mul(stride));
    steps
        .try_fold(offset.checked_add(1)?, |end, step| end.checked_add(step.filter(|&step| step >= 0)?))
        .filter(|&end| end > 0)
}

/// All such ops in a module share one global of no size.
pub(super) fn dynamic<'ir>(
    op: DynamicSharedMemoryOp<'ir>,
    edit: &Lowering<'_, 'ir>,
    device: Device,
) -> Result<Rewrite> {
    let (emit, byte) = (Emit::before(op, edit), I8.into_type(op.context()));
    let (Some((table, start)), Some(ty)) =
        (table_of(*op, **edit), op.result_memref().ty().cast::<MemRefType>())
    else {
        return Ok(Rewrite::Skipped);
    };
    let array = *ArrayType::new(op.context(), byte, 0);
    let (name, exists) = numbered(table, "__dynamic_shmem__", &mut 0, |global| {
        let shape = (global.global_type(), global.addr_space().unsigned_abs(), global.alignment());
        shape == (array, WORKGROUP_SPACE, device.dynamic_alignment)
    });
    if !exists {
        shared_global(start, name, array, device.dynamic_alignment);
    }
    let pointer = emit.address(address_of(emit, name, WORKGROUP_SPACE), byte, &[0]);
    // MLIR works out the size in bytes too, which nothing uses.
    emit.size_of(byte, Some(emit.index(0)));
    let empty = MemRefType::with_layout(op.context(), &[0], byte, None, ty.memory_space())?;
    replaced(op, edit, describe(emit, edit, empty, pointer)?)
}

/// The symbol table around `op`, and the start of its body.
pub(super) fn table_of<'ir>(
    op: Operation<'ir>,
    edit: Editor<'ir>,
) -> Option<(Operation<'ir>, InsertPoint<'ir>)> {
    let table = op.nearest_symbol_table()?;
    Some((table, edit.at_start(table.all_regions().first()?.entry()?)))
}

/// The first name of `prefix` and a number from `next` on that is free, or is that of a global that `suits`.
pub(super) fn numbered<'ir>(
    table: Operation<'ir>,
    prefix: &str,
    next: &mut usize,
    suits: impl Fn(GlobalOp<'ir>) -> bool,
) -> (StringAttr<'ir>, bool) {
    loop {
        let name = StringAttr::new(table.context(), format!("{prefix}{next}"));
        match table.own_symbol(name) {
            None => return (name, false),
            Some(taken) if taken.cast::<GlobalOp>().is_some_and(&suits) => return (name, true),
            Some(_) => *next += 1,
        }
    }
}

fn shared_global<'ir>(at: InsertPoint<'ir>, name: StringAttr<'ir>, ty: Type<'ir>, alignment: Option<i64>) {
    let global =
        GlobalOp::build(at).sym_name(name).global_type(Attribute::from(ty)).linkage(Linkage::Internal);
    global.addr_space(WORKGROUP_SPACE.cast_signed()).alignment(alignment).finish();
}

pub(super) fn address_of<'ir>(emit: Emit<'ir>, global: StringAttr<'ir>, space: u32) -> Value<'ir> {
    let (name, ty) = (SymbolRef::new(emit.context(), global), PointerType::new(emit.context(), space));
    llvm::AddressOfOp::build(emit.at).global_name(name).res(ty).finish().res()
}

/// The memref's type may name another address space than that of `pointer`.
fn describe<'ir>(
    emit: Emit<'ir>,
    edit: &Lowering<'_, 'ir>,
    ty: MemRefType<'ir>,
    pointer: Value<'ir>,
) -> Result<Value<'ir>> {
    let wanted = edit.ty(ty).cast::<StructType>().and_then(|descriptor| descriptor.members().first());
    let pointer = emit.in_space(pointer, wanted.unwrap_or(pointer.ty()));
    Ok(Descriptor::from_pointer(emit.at, edit, ty, pointer)?.value())
}
