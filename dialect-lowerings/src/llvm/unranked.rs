//! What an unranked memref becomes.

use dialect_runtime::prelude::*;
use dialects::dlti::DataLayout;

use super::descriptor::{Descriptor, pointer_and_descriptor};
use super::emit::Emit;

/// The struct that an unranked memref becomes: the rank, and the address of a [`Descriptor`] of that rank.
///
/// Its methods build ops at the place that it was made with.
#[derive(Clone, Copy)]
pub struct UnrankedDescriptor<'ir> {
    emit: Emit<'ir>,
    /// The type of a pointer to the elements.
    pub(super) pointer: Type<'ir>,
    /// The type of a descriptor of rank 0, which every other one starts with.
    pub(super) head: Type<'ir>,
    value: Value<'ir>,
}

impl<'ir> UnrankedDescriptor<'ir> {
    /// The descriptor of `memref`, which is a value in its old type. That of a ranked memref is put on the stack.
    ///
    /// # Errors
    /// If that is no memref, or one that has no descriptor.
    pub fn of(at: InsertPoint<'ir>, edit: &Lowering<'_, 'ir>, memref: Value<'ir>) -> Result<Self> {
        let emit = Emit::new(at, edit);
        match memref.ty().cast::<MemRefType>() {
            Some(ty) => {
                Self::of_ranked(Descriptor::of(at, edit, memref)?, edit, emit.index(ty.rank() as i64))
            }
            None => Self::new(emit, edit, memref.ty(), edit.value(memref)),
        }
    }

    pub(super) fn of_ranked(
        ranked: Descriptor<'ir>,
        edit: &Lowering<'_, 'ir>,
        rank: Value<'ir>,
    ) -> Result<Self> {
        let (emit, ty) = (ranked.emit, ranked.ty);
        let unranked = *UnrankedMemRefType::new(emit.context(), ty.element_type(), ty.memory_space())?;
        let slot = emit.alloca(ranked.value().ty(), emit.wide_index(1));
        emit.store(ranked.value(), slot);
        Self::new(emit, edit, unranked, emit.aggregate(edit.ty(unranked), [rank, slot]))
    }

    /// `value` is what a memref of the type `ty` has become.
    pub(super) fn new(
        emit: Emit<'ir>,
        edit: &Lowering<'_, 'ir>,
        ty: Type<'ir>,
        value: Value<'ir>,
    ) -> Result<Self> {
        let Some(ty) = ty.cast::<UnrankedMemRefType>() else {
            bail!("expected an unranked memref, found `{ty}`")
        };
        let scalar =
            MemRefType::with_layout(emit.context(), &[], ty.element_type(), None, ty.memory_space())?;
        let (pointer, head) = pointer_and_descriptor(scalar, edit)?;
        Ok(Self { emit, pointer, head, value })
    }

    /// One of this rank, which points to nothing yet.
    pub(super) fn blank(
        emit: Emit<'ir>,
        edit: &Lowering<'_, 'ir>,
        ty: Type<'ir>,
        rank: Value<'ir>,
    ) -> Result<Self> {
        Self::new(emit, edit, ty, emit.aggregate(edit.ty(ty), [rank]))
    }

    /// The struct.
    pub fn value(self) -> Value<'ir> {
        self.value
    }

    /// The number of dimensions.
    pub fn rank(self) -> Value<'ir> {
        self.emit.extract(self.value, &[0])
    }

    /// The address of the ranked descriptor.
    pub fn ranked(self) -> Value<'ir> {
        self.emit.extract(self.value, &[1])
    }

    pub(super) fn pointing_to(self, ranked: Value<'ir>) -> Self {
        Self { value: self.emit.insert(self.value, &[1], ranked), ..self }
    }

    /// Where the ranked descriptor has its allocated pointer (0), its aligned pointer (1) or its offset (2).
    pub(super) fn slot(self, ranked: Value<'ir>, field: i64) -> Value<'ir> {
        if field == 0 { ranked } else { self.emit.address(ranked, self.pointer, &[field as i32]) }
    }

    pub(super) fn load_pointer(self, field: i64) -> Value<'ir> {
        self.emit.load(self.pointer, self.slot(self.ranked(), field))
    }

    /// The size of the ranked descriptor.
    pub(super) fn bytes(self) -> Value<'ir> {
        let (emit, two) = (self.emit, self.emit.index(2));
        let pointers = emit.mul(two, emit.index(pointer_bytes(emit, self.pointer)));
        let numbers = emit.add(emit.mul(two, self.rank()), emit.index(1));
        emit.add(pointers, emit.mul(numbers, emit.index(index_bytes(emit))))
    }

    /// A new place on the stack for the ranked descriptor, and its size.
    pub(super) fn stack_space(self) -> (Value<'ir>, Value<'ir>) {
        let bytes = self.bytes();
        (self.emit.alloca(I8.into_type(self.emit.context()), bytes), bytes)
    }

    /// A copy whose ranked descriptor is on the heap, so that it outlives the function.
    pub(super) fn on_heap(self) -> Result<Value<'ir>> {
        let (emit, bytes) = (self.emit, self.bytes());
        let copy = emit.ask("malloc", &[bytes], emit.pointer())?;
        emit.copy_bytes(copy, self.ranked(), bytes);
        Ok(emit.aggregate(self.value.ty(), [self.rank(), copy]))
    }

    /// The reverse of [`on_heap`](Self::on_heap), for the caller.
    pub(super) fn on_stack(self) -> Result<Value<'ir>> {
        let (emit, (copy, bytes), original) = (self.emit, self.stack_space(), self.ranked());
        emit.copy_bytes(copy, original, bytes);
        emit.run("free", &[original])?;
        Ok(emit.aggregate(self.value.ty(), [self.rank(), copy]))
    }
}

/// Room for a pointer. It is never under 8 bytes, since a data layout may yet be given when the IR is translated.
pub(super) fn pointer_bytes<'ir>(emit: Emit<'ir>, pointer: Type<'ir>) -> i64 {
    let layout = emit.at.block().parent_op().and_then(|op| DataLayout::at(op).of(pointer));
    layout.and_then(|layout| i64::try_from(layout.stride()).ok()).unwrap_or(8).clamp(8, i32::MAX.into())
}

pub(super) fn index_bytes(emit: Emit<'_>) -> i64 {
    emit.index.bit_width().unwrap_or(64).div_ceil(8).into()
}
