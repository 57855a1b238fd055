//! Ops that ask about a memref, or promise something about it.

use dialect_runtime::prelude::*;
use dialects::arith;
use dialects::llvm::{self, GEPOp};
use dialects::memref::{
    AssumeAlignmentOp, DimOp, DistinctObjectsOp, ExtractAlignedPointerAsIndexOp, ExtractStridedMetadataOp,
    RankOp,
};

use super::pointer_of;
use crate::llvm::descriptor::{ALIGNED, Descriptor, OFFSET, SIZES, layout_of, ranked};
use crate::llvm::emit::{Emit, known_number};
use crate::llvm::rows::replaced;
use crate::llvm::unranked::UnrankedDescriptor;

pub(super) fn dim<'ir>(op: DimOp<'ir>, edit: &Lowering<'_, 'ir>) -> Result<Rewrite> {
    let emit = Emit::before(op, edit);
    let Some(ty) = op.source().ty().cast::<MemRefType>() else {
        // The sizes follow the offset.
        let unranked = UnrankedDescriptor::of(emit.at, edit, op.source())?;
        let offset = emit.address(unranked.ranked(), unranked.head, &[0, OFFSET as i32]);
        let size = emit.advance(offset, emit.index, emit.add(emit.index(1), edit.value(op.index())));
        return replaced(op, edit, emit.load(emit.index, size));
    };
    let dimension = known_number(op.index(), edit).and_then(|number| usize::try_from(number).ok());
    let size = match dimension.and_then(|dimension| Some((dimension, *ty.shape().get(dimension)?))) {
        Some((dimension, DYNAMIC)) => Descriptor::of(emit.at, edit, op.source())?.size(dimension),
        Some((_, size)) => emit.index(size),
        None if ty.rank() == 0 => emit.poison(emit.index),
        None => {
            let sizes = Descriptor::of(emit.at, edit, op.source())?.field(&[SIZES]);
            let size = GEPOp::build(emit.at).base(emit.spill(sizes)).elem_type(sizes.ty());
            let size = size
                .raw_constant_indices([0, GEPOp::DYNAMIC_INDEX])
                .dynamic_indices([edit.value(op.index())]);
            emit.load(emit.index, size.res(emit.pointer()).finish().res())
        }
    };
    replaced(op, edit, size)
}

pub(super) fn rank<'ir>(op: RankOp<'ir>, edit: &Lowering<'_, 'ir>) -> Result<Rewrite> {
    let emit = Emit::before(op, edit);
    let rank = match op.memref().ty().cast::<MemRefType>() {
        Some(ty) => emit.index(ty.rank() as i64),
        None => UnrankedDescriptor::of(emit.at, edit, op.memref())?.rank(),
    };
    replaced(op, edit, rank)
}

pub(super) fn aligned_pointer<'ir>(
    op: ExtractAlignedPointerAsIndexOp<'ir>,
    edit: &Lowering<'_, 'ir>,
) -> Result<Rewrite> {
    let emit = Emit::before(op, edit);
    replaced(op, edit, emit.to_number(pointer_of(emit, edit, op.source(), ALIGNED)?))
}

/// What the type tells becomes an `arith.constant`, which ops that are not lowered yet can still fold with.
pub(super) fn strided_metadata<'ir>(
    op: ExtractStridedMetadataOp<'ir>,
    edit: &Lowering<'_, 'ir>,
) -> Result<Rewrite> {
    let source = Descriptor::of(edit.before(op), edit, op.source())?;
    let (emit, fields, (strides, offset)) = (source.emit, source.fields(), layout_of(source.ty));
    let [allocated, aligned, ref numbers @ ..] = fields[..] else { return Ok(Rewrite::Skipped) };
    let base = Descriptor::blank(emit.at, edit, ranked(op.base_buffer().ty())?)?;
    let base = base.with_buffer(allocated, aligned, emit.index(0)).value();
    let known = [&[offset], source.ty.shape(), &strides].concat();
    let numbers = numbers.iter().zip(known).map(|(&field, known)| match known {
        DYNAMIC => field,
        _ => arith::ConstantOp::integer(emit.at, Index, known).result(),
    });
    replaced(op, edit, [base].into_iter().chain(numbers).collect::<Vec<_>>())
}

fn assume<'ir>(emit: Emit<'ir>, tag: &str, operands: [Value<'ir>; 2]) {
    let (truth, tags) =
        (emit.integer(I1, 1), ArrayAttr::new(emit.context(), [StringAttr::new(emit.context(), tag)]));
    llvm::AssumeOp::build(emit.at).cond(truth).op_bundle_operands([operands]).op_bundle_tags(tags).finish();
}

pub(super) fn assume_alignment<'ir>(op: AssumeAlignmentOp<'ir>, edit: &Lowering<'_, 'ir>) -> Result<Rewrite> {
    let memref = Descriptor::of(edit.before(op), edit, op.memref())?;
    assume(memref.emit, "align", [memref.element_address(&[]), memref.emit.index(op.alignment().into())]);
    replaced(op, edit, memref.value())
}

pub(super) fn distinct_objects<'ir>(op: DistinctObjectsOp<'ir>, edit: &Lowering<'_, 'ir>) -> Result<Rewrite> {
    let emit = Emit::before(op, edit);
    if op.operands().len() > 1 {
        let starts = op
            .operands()
            .iter()
            .map(|memref| Ok(Descriptor::of(emit.at, edit, memref)?.element_address(&[])));
        let starts = starts.collect::<Result<Vec<_>>>()?;
        for (place, &first) in starts.iter().enumerate() {
            starts
                .iter()
                .skip(place + 1)
                .for_each(|&second| assume(emit, "separate_storage", [first, second]));
        }
    }
    replaced(op, edit, edit.values(op.operands()))
}
