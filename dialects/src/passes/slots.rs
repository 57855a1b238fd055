//! What a dialect tells [`Mem2Reg`](super::Mem2Reg) about its variables.

use dialect_runtime::prelude::*;

/// Memory that holds one value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot<'ir> {
    /// The result that stands for the memory.
    pub address: Value<'ir>,
    /// The type of the value that it holds.
    pub ty: Type<'ir>,
}

/// An op that makes a [`Slot`], which nothing can reach but through its address.
#[interface]
pub trait AllocatesSlot<'ir> {
    /// The slot, if this op makes one.
    fn promotable_slot(&self) -> Option<Slot<'ir>>;

    /// Builds what the slot holds before anything is stored. The op that defines it is erased if it stays unused.
    fn initial_value(&self, slot: Slot<'ir>, at: InsertPoint<'ir>) -> Value<'ir>;
}

/// What an op does with a [`Slot`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SlotUse<'ir> {
    /// Its result is what the slot holds.
    Load,
    /// It makes the slot hold this value.
    Store(Value<'ir>),
    /// It can go with the slot, as a marker of a lifetime can. Only such ops may use its results.
    Marker,
    /// It needs what the slot holds in another way, which [`UsesSlot::rewrite_use`] builds.
    Read,
    /// It changes the slot, to what [`UsesSlot::rewrite_use`] builds without a look at the old value.
    Write,
    /// It changes a part of the slot, so [`UsesSlot::rewrite_use`] needs the old value.
    Update,
}

/// An op that can do without the [`Slot`] that it uses.
#[interface]
pub trait UsesSlot<'ir> {
    /// What it does with `slot`, or `None` if it needs the memory, as an op that stores the address does.
    fn slot_use(&self, slot: Slot<'ir>) -> Option<SlotUse<'ir>>;

    /// For a read, a write or an update: builds what replaces the op, and gives what the slot holds afterwards.
    ///
    /// `held` is what it holds before. The op is then erased, so its results must be left unused.
    fn rewrite_use(&self, _slot: Slot<'ir>, held: Value<'ir>, _at: InsertPoint<'ir>) -> Value<'ir> {
        held
    }

    /// Tells a marker of each value that the slot comes to hold, for debug information. By default it builds nothing.
    fn note_value(&self, _held: Value<'ir>, _at: InsertPoint<'ir>) {}
}
