//! Loads and stores of one row.

use dialect_runtime::prelude::*;
use dialects::dlti::DataLayout;
use dialects::llvm::{self, GEPOp};
use dialects::vector::*;

use super::one_row;
use crate::llvm::descriptor::{Descriptor, layout_of};
use crate::llvm::rows::{erased, replaced};

/// Where a row starts in memory.
struct Row<'ir> {
    at: InsertPoint<'ir>,
    address: Value<'ir>,
    /// The converted type of the row.
    ty: Type<'ir>,
    /// The op's own, or else that of the memref's elements.
    alignment: i64,
}

impl<'ir> Row<'ir> {
    /// There is none unless the lanes of `data` lie in the memref as they do in one of LLVM's vectors.
    fn new(
        op: Operation<'ir>,
        edit: &Lowering<'_, 'ir>,
        (base, indices): (Value<'ir>, Values<'ir>),
        data: Value<'ir>,
        alignment: Option<i64>,
    ) -> Option<Self> {
        let (memref, vector) = (base.ty().cast::<MemRefType>()?, one_row(data)?);
        let element = edit.ty(memref.element_type());
        let is_alone =
            memref.element_type() == *vector || !vector.is_scalable() && vector.element_count() == Some(1);
        // A vector packs its bits, where a memref pads each element.
        let is_packed = element.bit_width().is_none_or(|bits| bits >= 8 && bits.is_power_of_two());
        let is_dense = is_packed && has_unit_stride(base);
        if !(is_alone || is_dense) || op.parent_op().is_some_and(Operation::is::<MaskOp>) {
            return None;
        }
        let natural = || i64::try_from(DataLayout::at(op).of(element)?.preferred_alignment).ok();
        let (at, alignment) = (edit.before(op), alignment.or_else(natural)?);
        let address = Descriptor::of(at, edit, base).ok()?.element_address(&edit.values(indices));
        Some(Self { at, address, ty: edit.ty(vector), alignment })
    }

    /// An alignment that does not fit the intrinsics' attribute promises more than one that does.
    fn short_alignment(&self) -> i32 {
        i32::try_from(self.alignment).unwrap_or(1 << 30)
    }

    /// An address for each lane, so many elements after the first.
    fn scattered(&self, offsets: Value<'ir>) -> Result<Value<'ir>> {
        let Some(row) = self.ty.cast::<ShapedType>() else { bail!("expected a vector, found `{}`", self.ty) };
        let addresses = GEPOp::build(self.at).base(self.address).elem_type(row.element_type());
        let addresses = addresses.raw_constant_indices([GEPOp::DYNAMIC_INDEX]).dynamic_indices([offsets]);
        Ok(addresses.res(row.with_element_type(self.address.ty())?).finish().res())
    }
}

/// Attributes for three operands, which give the one at `place` an alignment.
fn aligned_operand(context: &Context, place: usize, alignment: i64) -> Vec<DictionaryAttr<'_>> {
    let entry = ("llvm.align", IntegerAttr::new(context, I64, alignment));
    (0..3).map(|operand| DictionaryAttr::new(context, (operand == place).then_some(entry))).collect()
}

macro_rules! row_or_skip {
    ($op:ident, $edit:ident, $indices:ident, $data:ident) => {
        match Row::new(*$op, $edit, ($op.base(), $op.$indices()), $op.$data(), $op.alignment()) {
            Some(row) => row,
            None => return Ok(Rewrite::Skipped),
        }
    };
}

pub(super) fn load<'ir>(op: LoadOp<'ir>, edit: &Lowering<'_, 'ir>) -> Result<Rewrite> {
    let row = row_or_skip!(op, edit, indices, result);
    let new = llvm::LoadOp::build(row.at).addr(row.address).alignment(row.alignment);
    replaced(op, edit, new.nontemporal(op.nontemporal()).res(row.ty).finish())
}

pub(super) fn store<'ir>(op: StoreOp<'ir>, edit: &Lowering<'_, 'ir>) -> Result<Rewrite> {
    let row = row_or_skip!(op, edit, indices, value_to_store);
    let new = llvm::StoreOp::build(row.at).value(edit.value(op.value_to_store())).addr(row.address);
    new.alignment(row.alignment).nontemporal(op.nontemporal()).finish();
    erased(op, edit)
}

pub(super) fn masked_load<'ir>(op: MaskedLoadOp<'ir>, edit: &Lowering<'_, 'ir>) -> Result<Rewrite> {
    let row = row_or_skip!(op, edit, indices, result);
    let new = llvm::MaskedLoadOp::build(row.at)
        .data(row.address)
        .mask(op.mask())
        .pass_thru(edit.value(op.pass_thru()));
    replaced(op, edit, new.alignment(row.short_alignment()).res(row.ty).finish())
}

pub(super) fn masked_store<'ir>(op: MaskedStoreOp<'ir>, edit: &Lowering<'_, 'ir>) -> Result<Rewrite> {
    let row = row_or_skip!(op, edit, indices, value_to_store);
    let new = llvm::MaskedStoreOp::build(row.at).value(edit.value(op.value_to_store())).data(row.address);
    new.mask(op.mask()).alignment(row.short_alignment()).finish();
    erased(op, edit)
}

pub(super) fn expand_load<'ir>(op: ExpandLoadOp<'ir>, edit: &Lowering<'_, 'ir>) -> Result<Rewrite> {
    let row = row_or_skip!(op, edit, indices, result);
    let new = llvm::MaskedExpandLoadOp::build(row.at)
        .ptr(row.address)
        .mask(op.mask())
        .passthru(edit.value(op.pass_thru()));
    let new = new.res(row.ty).finish();
    if let Some(alignment) = op.alignment().filter(|&bytes| bytes > 1) {
        new.set_arg_attrs(**edit, aligned_operand(op.context(), 0, alignment));
    }
    replaced(op, edit, new)
}

pub(super) fn compress_store<'ir>(op: CompressStoreOp<'ir>, edit: &Lowering<'_, 'ir>) -> Result<Rewrite> {
    let row = row_or_skip!(op, edit, indices, value_to_store);
    let new = llvm::MaskedCompressStoreOp::build(row.at).value(edit.value(op.value_to_store()));
    let new = new.ptr(row.address).mask(op.mask()).finish();
    if let Some(alignment) = op.alignment().filter(|&bytes| bytes > 1) {
        new.set_arg_attrs(**edit, aligned_operand(op.context(), 1, alignment));
    }
    erased(op, edit)
}

/// Offsets count elements in memory, which are those of the memref only if its last stride is 1.
fn has_unit_stride(base: Value<'_>) -> bool {
    base.ty().cast::<MemRefType>().is_some_and(|ty| layout_of(ty).0.last().is_none_or(|&stride| stride == 1))
}

pub(super) fn gather<'ir>(op: GatherOp<'ir>, edit: &Lowering<'_, 'ir>) -> Result<Rewrite> {
    if !has_unit_stride(op.base()) {
        return Ok(Rewrite::Skipped);
    }
    let row = row_or_skip!(op, edit, offsets, result);
    let new =
        llvm::MaskedGatherOp::build(row.at).ptrs(row.scattered(edit.value(op.indices()))?).mask(op.mask());
    replaced(
        op,
        edit,
        new.pass_thru([edit.value(op.pass_thru())]).alignment(row.short_alignment()).res(row.ty).finish(),
    )
}

pub(super) fn scatter<'ir>(op: ScatterOp<'ir>, edit: &Lowering<'_, 'ir>) -> Result<Rewrite> {
    if !has_unit_stride(op.base()) || op.result().is_some() {
        return Ok(Rewrite::Skipped);
    }
    let row = row_or_skip!(op, edit, offsets, value_to_store);
    let new =
        llvm::MaskedScatterOp::build(row.at).ptrs(row.scattered(edit.value(op.indices()))?).mask(op.mask());
    new.value(edit.value(op.value_to_store())).alignment(row.short_alignment()).finish();
    erased(op, edit)
}
