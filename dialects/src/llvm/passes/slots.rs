//! The stack slots that can become values, and what then becomes of the ops that use them.

use dialect_runtime::prelude::*;

use super::bits;
use crate::dlti::DataLayout;
use crate::llvm::*;
use crate::passes::{AllocatesSlot, Slot, SlotUse, UsesSlot};

impl<'ir> AllocatesSlot<'ir> for AllocaOp<'ir> {
    fn promotable_slot(&self) -> Option<Slot<'ir>> {
        self.parent_block()?.is_entry().then(|| Slot { address: self.res(), ty: self.elem_type() })
    }

    fn initial_value(&self, slot: Slot<'ir>, at: InsertPoint<'ir>) -> Value<'ir> {
        UndefOp::build(at).res(slot.ty).finish().res()
    }
}

impl<'ir> UsesSlot<'ir> for LoadOp<'ir> {
    fn slot_use(&self, slot: Slot<'ir>) -> Option<SlotUse<'ir>> {
        match self.res().ty() {
            _ if self.volatile() => None,
            ty if ty == slot.ty => Some(SlotUse::Load),
            ty => bits::is_part(&DataLayout::at(**self), ty, slot.ty).then_some(SlotUse::Read),
        }
    }

    fn rewrite_use(&self, _: Slot<'ir>, held: Value<'ir>, at: InsertPoint<'ir>) -> Value<'ir> {
        at.editor()
            .replace_uses(self.res(), bits::extract(at, &DataLayout::at(**self), held, self.res().ty()));
        held
    }
}

impl<'ir> UsesSlot<'ir> for StoreOp<'ir> {
    fn slot_use(&self, slot: Slot<'ir>) -> Option<SlotUse<'ir>> {
        let ty = self.value().ty();
        if self.volatile() || self.value() == slot.address {
            return None;
        }
        if ty == slot.ty {
            return Some(SlotUse::Store(self.value()));
        }
        let layout = DataLayout::at(**self);
        let is_whole = bits::width(&layout, ty) == bits::width(&layout, slot.ty);
        bits::is_part(&layout, ty, slot.ty).then_some(if is_whole { SlotUse::Write } else { SlotUse::Update })
    }

    fn rewrite_use(&self, _: Slot<'ir>, held: Value<'ir>, at: InsertPoint<'ir>) -> Value<'ir> {
        bits::insert(at, &DataLayout::at(**self), held, self.value())
    }
}

/// Whether `op`, which sets or copies bytes, is not volatile and covers exactly the slot.
fn covers<'ir>(op: Operation<'ir>, slot: Slot<'ir>) -> bool {
    let length = op.attribute("len").or_else(|| op.all_operands().get(2)?.constant::<AnyAttr>());
    let length = length.and_then(Attribute::cast::<IntegerAttr>).and_then(IntegerAttr::to_u64);
    let is_plain =
        op.attribute("isVolatile").and_then(Attribute::cast::<IntegerAttr>).is_some_and(IntegerAttr::is_zero);
    is_plain && DataLayout::at(op).of(slot.ty).is_some_and(|layout| Some(layout.size()) == length)
}

macro_rules! fills {
    ($($op:ident),*) => {$(
        impl<'ir> UsesSlot<'ir> for $op<'ir> {
            fn slot_use(&self, slot: Slot<'ir>) -> Option<SlotUse<'ir>> {
                let width = bits::width(&DataLayout::at(**self), slot.ty)?;
                let is_bytes = slot.ty.bit_width() == Some(width) && width % 8 == 0;
                (is_bytes && covers(**self, slot)).then_some(SlotUse::Write)
            }

            fn rewrite_use(&self, slot: Slot<'ir>, _: Value<'ir>, at: InsertPoint<'ir>) -> Value<'ir> {
                bits::repeat(at, self.val(), slot.ty, slot.ty.bit_width().unwrap_or(8))
            }
        }
    )*};
}

fills!(MemsetOp, MemsetInlineOp);

macro_rules! copies {
    ($($op:ident),*) => {$(
        impl<'ir> UsesSlot<'ir> for $op<'ir> {
            fn slot_use(&self, slot: Slot<'ir>) -> Option<SlotUse<'ir>> {
                let kind = if self.dst() == slot.address { SlotUse::Write } else { SlotUse::Read };
                (self.dst() != self.src() && slot.ty.is::<Loadable>() && covers(**self, slot)).then_some(kind)
            }

            fn rewrite_use(&self, slot: Slot<'ir>, held: Value<'ir>, at: InsertPoint<'ir>) -> Value<'ir> {
                if self.dst() == slot.address {
                    return LoadOp::build(at).addr(self.src()).res(slot.ty).finish().res();
                }
                StoreOp::build(at).value(held).addr(self.dst()).finish();
                held
            }
        }
    )*};
}

copies!(MemcpyOp, MemcpyInlineOp, MemmoveOp);

macro_rules! markers {
    ($($op:ident),*) => {$(
        impl<'ir> UsesSlot<'ir> for $op<'ir> {
            fn slot_use(&self, _: Slot<'ir>) -> Option<SlotUse<'ir>> {
                Some(SlotUse::Marker)
            }
        }
    )*};
}

markers!(LifetimeStartOp, LifetimeEndOp, InvariantStartOp, InvariantEndOp);
markers!(LaunderInvariantGroupOp, StripInvariantGroupOp, BitcastOp, AddrSpaceCastOp);

impl<'ir> UsesSlot<'ir> for GEPOp<'ir> {
    fn slot_use(&self, _: Slot<'ir>) -> Option<SlotUse<'ir>> {
        self.raw_constant_indices().iter().all(|&index| index == 0).then_some(SlotUse::Marker)
    }
}

impl<'ir> UsesSlot<'ir> for DbgDeclareOp<'ir> {
    fn slot_use(&self, _: Slot<'ir>) -> Option<SlotUse<'ir>> {
        Some(SlotUse::Marker)
    }

    fn note_value(&self, held: Value<'ir>, at: InsertPoint<'ir>) {
        let builder = DbgValueOp::build(at.with_loc(self.loc())).value(held);
        builder.var_info(self.var_info()).location_expr(self.location_expr()).finish();
    }
}

/// A variable that held the address is no longer known.
impl<'ir> UsesSlot<'ir> for DbgValueOp<'ir> {
    fn slot_use(&self, _: Slot<'ir>) -> Option<SlotUse<'ir>> {
        Some(SlotUse::Read)
    }

    fn rewrite_use(&self, slot: Slot<'ir>, held: Value<'ir>, at: InsertPoint<'ir>) -> Value<'ir> {
        let unknown = UndefOp::build(at).res(slot.address.ty()).finish().res();
        at.clone_op(**self, &mut Mapping::from_iter([(slot.address, unknown)]));
        held
    }
}
