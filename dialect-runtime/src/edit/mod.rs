//! Changing IR.

mod insert;

use std::marker::PhantomData;
use std::sync::atomic::Ordering::Relaxed;

pub use insert::InsertPoint;

use crate::ir::{Ids, Store};
use crate::op::sizes_attribute;
use crate::{Attribute, Block, Context, Ir, Operation, Value};

/// The right to change an [`Ir`], which [`Ir::edit`] gives. Changes show at once, and views stay usable.
#[derive(Clone, Copy)]
pub struct Editor<'ir> {
    pub(crate) store: &'ir Store,
    /// The links are not locked, so only one thread may edit.
    one_thread: PhantomData<*const ()>,
}

/// What an op's `fold` hook found its result to be.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Folded<'ir> {
    /// A value that already exists.
    Value(Value<'ir>),
    /// A constant.
    Constant(Attribute<'ir>),
}

/// Whether a pattern applied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rewrite {
    /// It changed the IR.
    Applied,
    /// It did not match, and changed nothing.
    Skipped,
}

impl Ir {
    /// Runs `change` with the root op and an editor. Nothing is verified: see [`verify`](Self::verify).
    pub fn edit<R>(&mut self, change: impl for<'ir> FnOnce(Operation<'ir>, Editor<'ir>) -> R) -> R {
        self.store.verified.store(false, Relaxed);
        change(self.root(), Editor { store: &self.store, one_thread: PhantomData })
    }
}

impl<'ir> Editor<'ir> {
    /// The context of the IR.
    pub fn context(self) -> &'ir Context {
        &self.store.context
    }

    /// Replaces the operands of one field, and keeps the segment sizes true.
    #[track_caller]
    pub(crate) fn set_operand_field(self, op: Operation<'ir>, field: u16, values: &[Value<'ir>]) {
        let (store, info) = (self.store, op.typed_info());
        store.own_op(op);
        let (all, old) = (op.all_operands(), op.field_items::<Value<'_>>(info, field));
        if old.len() == values.len() {
            return (old.start..)
                .zip(values)
                .for_each(|(id, &value)| store.set_operand(id, store.own_value(value)));
        }
        let length = |&other: &u16| {
            if other == field { values.len() } else { op.field_items::<()>(info, other).len() }
        };
        let sizes = sizes_attribute(&store.context, info.operands.fields.iter().map(length));
        let (before, after) =
            (all.slice(..(old.start - all.start) as usize), all.slice((old.end - all.start) as usize..));
        let new: Ids = before
            .iter()
            .chain(values.iter().copied())
            .chain(after)
            .map(|value| store.own_value(value))
            .collect();
        (all.start..all.end).for_each(|id| store.unlink_operand(id));
        store.give_operands(op.id, &new);
        if let Some(slot) = info.operands.segments {
            op.slot_word(slot).set(sizes.id);
        }
        if info.def.fields[usize::from(field)].arity != dialect_model::table::Arity::Nested {
            op.refresh_shape(true);
        }
    }

    #[track_caller]
    pub(crate) fn set_slot(self, op: Operation<'ir>, slot: u16, value: Option<Attribute<'ir>>) {
        let id = self.store.own_op(op);
        let value = match value {
            Some(value) => self.context().id_of(value),
            None => crate::context::NONE,
        };
        self.store.symbol_removed(id);
        op.slot_word(slot).set(value);
        self.store.symbol_added(id);
        op.refresh_shape(true);
    }
}

/// Each gives the id of a live item of this store, or panics at the caller's line.
impl Store {
    #[track_caller]
    pub(crate) fn own_op(&self, op: Operation<'_>) -> u32 {
        assert!(std::ptr::eq(self, op.store), "this op belongs to another `Ir`");
        op.record();
        op.id
    }

    #[track_caller]
    pub(crate) fn own_value(&self, value: Value<'_>) -> u32 {
        assert!(std::ptr::eq(self, value.store), "this value belongs to another `Ir`");
        value.record();
        value.id
    }

    #[track_caller]
    pub(crate) fn own_block(&self, block: Block<'_>) -> u32 {
        assert!(std::ptr::eq(self, block.store), "this block belongs to another `Ir`");
        block.record();
        block.id
    }
}
