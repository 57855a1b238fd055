//! The buffers of one element that can become values.

use dialect_runtime::prelude::*;

use super::{AllocaOp, LoadOp, StoreOp};
use crate::passes::{AllocatesSlot, Slot, SlotUse, UsesSlot};
use crate::ub::PoisonOp;

impl<'ir> AllocatesSlot<'ir> for AllocaOp<'ir> {
    fn promotable_slot(&self) -> Option<Slot<'ir>> {
        let ty = self.memref().ty().cast::<MemRefType>().filter(|ty| ty.element_count() == Some(1))?;
        Some(Slot { address: self.memref(), ty: ty.element_type() })
    }

    fn initial_value(&self, slot: Slot<'ir>, at: InsertPoint<'ir>) -> Value<'ir> {
        PoisonOp::build(at).result(slot.ty).finish().result()
    }
}

impl<'ir> UsesSlot<'ir> for LoadOp<'ir> {
    fn slot_use(&self, _: Slot<'ir>) -> Option<SlotUse<'ir>> {
        Some(SlotUse::Load)
    }
}

impl<'ir> UsesSlot<'ir> for StoreOp<'ir> {
    fn slot_use(&self, slot: Slot<'ir>) -> Option<SlotUse<'ir>> {
        (self.value() != slot.address).then_some(SlotUse::Store(self.value()))
    }
}
