//! Ops that describe the same memory anew.

use dialect_runtime::mixed::Mixed;
use dialect_runtime::prelude::*;
use dialects::memref::{CastOp, MemorySpaceCastOp, ReinterpretCastOp, TransposeOp, ViewOp};

use super::{pointers_of, sizes_of};
use crate::llvm::descriptor::{
    ALIGNED, ALLOCATED, Descriptor, OFFSET, layout_of, pointer_and_descriptor, ranked,
};
use crate::llvm::emit::Emit;
use crate::llvm::rows::replaced;
use crate::llvm::unranked::{UnrankedDescriptor, pointer_bytes};

pub(super) fn number_or_value<'ir>(
    emit: Emit<'ir>,
    edit: &Lowering<'_, 'ir>,
    entry: Mixed<'ir>,
) -> Value<'ir> {
    match entry {
        Mixed::Constant(number) => emit.index(number),
        Mixed::Value(value) => edit.value(value),
    }
}

pub(super) fn cast<'ir>(op: CastOp<'ir>, edit: &Lowering<'_, 'ir>) -> Result<Rewrite> {
    let (emit, source, to) = (Emit::before(op, edit), op.source(), op.dest().ty());
    let new = match (source.ty().is::<MemRefType>(), to.is::<MemRefType>()) {
        (true, true) => edit.value(source),
        (false, true) => emit.load(edit.ty(to), UnrankedDescriptor::of(emit.at, edit, source)?.ranked()),
        (_, false) => UnrankedDescriptor::of(emit.at, edit, source)?.value(),
    };
    replaced(op, edit, new)
}

pub(super) fn memory_space_cast<'ir>(
    op: MemorySpaceCastOp<'ir>,
    edit: &Lowering<'_, 'ir>,
) -> Result<Rewrite> {
    let (emit, to) = (Emit::before(op, edit), op.dest().ty());
    if let Some(to) = to.cast::<MemRefType>() {
        let (mut fields, (pointer, _)) =
            (Descriptor::of(emit.at, edit, op.source())?.fields(), pointer_and_descriptor(to, edit)?);
        fields.iter_mut().take(2).for_each(|field| *field = emit.in_space(*field, pointer));
        return replaced(op, edit, Descriptor::blank(emit.at, edit, to)?.with_fields(&fields).value());
    }
    let source = UnrankedDescriptor::of(emit.at, edit, op.source())?;
    let result = UnrankedDescriptor::blank(emit, edit, to, source.rank())?;
    let (copy, bytes) = result.stack_space();
    let pointers = pointers_of(emit, edit, op.source())?;
    for (field, pointer) in [ALLOCATED, ALIGNED].into_iter().zip(pointers) {
        emit.store(emit.in_space(pointer, result.pointer), result.slot(copy, field));
    }
    let rest = emit.sub(bytes, emit.index(2 * pointer_bytes(emit, result.pointer)));
    emit.copy_bytes(result.slot(copy, OFFSET), source.slot(source.ranked(), OFFSET), rest);
    replaced(op, edit, result.pointing_to(copy).value())
}

pub(super) fn reinterpret_cast<'ir>(op: ReinterpretCastOp<'ir>, edit: &Lowering<'_, 'ir>) -> Result<Rewrite> {
    let (emit, window) = (Emit::before(op, edit), op.window());
    let entries = window.mixed_offsets().iter().chain(window.mixed_sizes()).chain(window.mixed_strides());
    let numbers = entries.map(|entry| number_or_value(emit, edit, entry));
    let fields: Vec<_> = pointers_of(emit, edit, op.source())?.into_iter().chain(numbers).collect();
    replaced(
        op,
        edit,
        Descriptor::blank(emit.at, edit, ranked(op.result().ty())?)?.with_fields(&fields).value(),
    )
}

pub(super) fn transpose<'ir>(op: TransposeOp<'ir>, edit: &Lowering<'_, 'ir>) -> Result<Rewrite> {
    let source = Descriptor::of(edit.before(op), edit, op.input())?;
    let dimensions: Vec<_> = (0..source.ty.rank() as i64).collect();
    let order: Vec<_> =
        op.permutation().results().iter().filter_map(|it| it.evaluate(&dimensions, &[])).collect();
    if order == dimensions {
        return replaced(op, edit, source.value());
    }
    let mut result = Descriptor::blank(source.emit.at, edit, ranked(op.result().ty())?)?;
    result = result.with_buffer(source.allocated(), source.aligned(), source.offset());
    for (place, old) in order.into_iter().enumerate() {
        result = result.with_dimension(place, source.size(old as usize), source.stride(old as usize));
    }
    replaced(op, edit, result.value())
}

pub(super) fn view<'ir>(op: ViewOp<'ir>, edit: &Lowering<'_, 'ir>) -> Result<Rewrite> {
    let (source, ty) = (Descriptor::of(edit.before(op), edit, op.source())?, ranked(op.result().ty())?);
    let emit = source.emit;
    let start = emit.advance(source.aligned(), source.element, edit.value(op.byte_shift()));
    let mut result =
        Descriptor::blank(emit.at, edit, ty)?.with_buffer(source.allocated(), start, emit.index(0));
    let mut inner = None;
    for (place, (size, stride)) in
        sizes_of(emit, edit, ty, op.sizes()).into_iter().zip(layout_of(ty).0).enumerate().rev()
    {
        let stride = match inner {
            Some((inner_size, inner_stride)) if stride == DYNAMIC => emit.mul(inner_stride, inner_size),
            _ => emit.index(stride),
        };
        (result, inner) = (result.with_dimension(place, size, stride), Some((size, stride)));
    }
    replaced(op, edit, result.value())
}
