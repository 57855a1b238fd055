//! `memref.reshape`, whose new sizes are in memory.

use dialect_runtime::prelude::*;
use dialects::llvm::{self, ICmpPredicate, StructType};
use dialects::memref::ReshapeOp;

use super::pointers_of;
use crate::llvm::descriptor::{ALIGNED, ALLOCATED, Descriptor, OFFSET, SIZES, layout_of};
use crate::llvm::emit::Emit;
use crate::llvm::rows::replaced;
use crate::llvm::unranked::UnrankedDescriptor;

pub(super) fn reshape<'ir>(op: ReshapeOp<'ir>, edit: &Lowering<'_, 'ir>) -> Result<Rewrite> {
    let shape = Descriptor::of(edit.before(op), edit, op.shape())?;
    let result = match op.result().ty().cast::<MemRefType>() {
        Some(ty) => to_ranked(op, edit, shape, ty)?,
        None => to_unranked(op, edit, shape)?,
    };
    replaced(op, edit, result)
}

fn size_at<'ir>(emit: Emit<'ir>, shape: Descriptor<'ir>, address: Value<'ir>) -> Value<'ir> {
    emit.resize(emit.load(shape.element, address), emit.index, true)
}

fn to_ranked<'ir>(
    op: ReshapeOp<'ir>,
    edit: &Lowering<'_, 'ir>,
    shape: Descriptor<'ir>,
    ty: MemRefType<'ir>,
) -> Result<Value<'ir>> {
    let emit = shape.emit;
    let [allocated, aligned] = pointers_of(emit, edit, op.source())?;
    let mut result = Descriptor::blank(emit.at, edit, ty)?.with_buffer(allocated, aligned, emit.index(0));
    let mut count = None;
    for (place, (&size, stride)) in ty.shape().iter().zip(layout_of(ty).0).enumerate().rev() {
        let stride = count.filter(|_| stride == DYNAMIC).unwrap_or_else(|| emit.index(stride));
        let size = match size {
            DYNAMIC => size_at(emit, shape, shape.address([emit.index(place as i64)], true)),
            _ => emit.index(size),
        };
        (result, count) = (result.with_dimension(place, size, stride), Some(emit.mul(stride, size)));
    }
    Ok(result.value())
}

/// The rank is known only when the program runs, so a loop fills in the dimensions, from the last.
fn to_unranked<'ir>(
    op: ReshapeOp<'ir>,
    edit: &Lowering<'_, 'ir>,
    shape: Descriptor<'ir>,
) -> Result<Value<'ir>> {
    let (emit, index, rank) = (shape.emit, shape.emit.index, shape.size(0));
    let result = UnrankedDescriptor::blank(emit, edit, op.result().ty(), rank)?;
    let ((memory, _), [allocated, aligned]) = (result.stack_space(), pointers_of(emit, edit, op.source())?);
    let offset = match op.source().ty().is::<MemRefType>() {
        true => Descriptor::of(emit.at, edit, op.source())?.offset(),
        false => {
            let source = UnrankedDescriptor::of(emit.at, edit, op.source())?;
            emit.load(index, source.slot(source.ranked(), OFFSET))
        }
    };
    for (field, value) in [(ALLOCATED, allocated), (ALIGNED, aligned), (OFFSET, offset)] {
        emit.store(value, result.slot(memory, field));
    }
    let head = StructType::literal(emit.context(), [result.pointer, result.pointer, index, index]);
    let sizes = emit.address(memory, head.into(), &[0, SIZES as i32]);
    let (strides, one, result) =
        (emit.advance(sizes, index, rank), emit.index(1), result.pointing_to(memory));
    let last = emit.sub(rank, one);

    let (before, after) = (emit.at.block(), emit.at.split_block());
    let [test, body] = [(); 2].map(|()| edit.insert_block(after, Types::default()));
    let [place, stride] = [(); 2].map(|()| edit.add_argument(test, index));
    emit.at_end(before).jump(test, &[last, one]);

    let emit = emit.at_end(test);
    let goes_on = emit.compare(ICmpPredicate::Sge, place, emit.index(0));
    llvm::CondBrOp::build(emit.at).condition(goes_on).true_dest(body).false_dest(after).finish();

    let emit = emit.at_end(body);
    let size = size_at(emit, shape, Descriptor::of(emit.at, edit, op.shape())?.element_address(&[place]));
    emit.store(size, emit.advance(sizes, index, place));
    emit.store(stride, emit.advance(strides, index, place));
    emit.jump(test, &[emit.sub(place, one), emit.mul(stride, size)]);
    Ok(result.value())
}
