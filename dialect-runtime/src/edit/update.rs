//! Changing one op or value in place.

use dialect_model::table::Arity;

use super::Editor;
use crate::builtin::StringAttr;
use crate::context::{Id, NONE};
use crate::ir::{NamedIds, dictionary};
use crate::op::sizes_attribute;
use crate::{Attribute, Block, IntoAttr, IntoType, Location, Operation, Value};

impl<'ir> Editor<'ir> {
    /// Changes the type of a result or a block's argument.
    #[track_caller]
    pub fn set_type(self, value: Value<'ir>, ty: impl IntoType<'ir>) {
        let ty = self.context().id_of(ty.into_type(self.context()));
        self.store.value(self.store.own_value(value)).ty().set(ty);
        value.users().chain(value.defining_op()).for_each(|op| op.words.doubt_fit());
        if self.is_followed() {
            let owner = value.defining_op().or_else(|| value.parent_block()?.parent_op());
            owner.into_iter().for_each(|owner| self.touch(owner.id()));
        }
        self.touch_users(value);
    }

    /// Changes where `op` comes from.
    #[track_caller]
    pub fn set_loc(self, op: impl Into<Operation<'ir>>, location: Location<'ir>) {
        self.store.op(self.store.own_op(op.into())).location().set(self.store.own_location(location));
        self.count_edit(false);
    }

    /// Changes the operand at `index` among all operands.
    ///
    /// # Panics
    /// If there is none.
    #[track_caller]
    pub fn set_operand(self, op: impl Into<Operation<'ir>>, index: usize, value: Value<'ir>) {
        let op = op.into();
        let (id, new) = (self.store.own_op(op), self.store.own_value(value));
        let Some(old) = op.all_operands().get(index) else { panic!("{op:?} has no operand {index}") };
        self.touch_definition(old);
        self.store.set_operand(op.all_operands().start + index as u32, new);
        self.touch(id);
    }

    pub(super) fn relink_operands(self, op: Operation<'ir>, values: &[u32]) {
        let (store, old) = (self.store, op.all_operands());
        op.words.doubt_fit();
        old.iter().for_each(|operand| self.touch_definition(operand));
        if old.len() == values.len() {
            (old.start..).zip(values).for_each(|(id, &value)| store.set_operand(id, value));
        } else {
            (old.start..old.end).for_each(|id| store.unlink_operand(id));
            store.give_operands(op.id(), values);
        }
        self.touch(op.id());
    }

    /// Changes the successor at `index`.
    ///
    /// # Panics
    /// If there is none.
    #[track_caller]
    pub fn set_successor(self, op: impl Into<Operation<'ir>>, index: usize, block: Block<'ir>) {
        let op = op.into();
        let (id, block) = (self.store.own_op(op), self.store.own_block(block));
        assert!(index < op.all_successors().len(), "{op:?} has no successor {index}");
        self.store.set_successor(op.all_successors().start + index as u32, block);
        self.touch_flow();
        self.touch(id);
    }

    /// Sets the inherent attribute of this name if `op` has a field for it, and else a discardable one.
    #[track_caller]
    pub fn set_attribute(
        self,
        op: impl Into<Operation<'ir>>,
        name: impl AsRef<[u8]>,
        value: impl IntoAttr<'ir>,
    ) {
        self.change_attribute(op.into(), name.as_ref(), Some(value.into_attr(self.context())));
    }

    /// Takes away the inherent or discardable attribute of this name, if there is one.
    #[track_caller]
    pub fn remove_attribute(self, op: impl Into<Operation<'ir>>, name: impl AsRef<[u8]>) {
        self.change_attribute(op.into(), name.as_ref(), None);
    }

    #[track_caller]
    fn change_attribute(self, op: Operation<'ir>, name: &[u8], value: Option<Attribute<'ir>>) {
        let (id, context) = (self.store.own_op(op), self.context());
        if let Some(slot) = op.info().and_then(|info| info.slot_named(name)) {
            return self.set_slot(op, slot, value);
        }
        let (name, value) = (StringAttr::new(context, name), self.optional_id(value));
        let properties = op.unregistered_properties().filter(|properties| properties.get(name).is_some());
        let old = properties.or(op.dictionary()).into_iter().flat_map(|entries| entries.iter());
        let mut entries: NamedIds =
            old.filter(|entry| entry.0 != name).map(|(key, item)| (key.id, item.id)).collect();
        entries.extend((value != NONE).then_some((name.id, value)));
        self.store.symbol_removed(id);
        let word = if properties.is_some() { op.slot_word(0) } else { op.record().attributes() };
        word.set(dictionary(context, &mut entries));
        self.store.symbol_added(id);
        self.touch(id);
    }

    /// Replaces the operands of one field, and keeps the segment sizes true.
    #[track_caller]
    pub(crate) fn set_operand_field(self, op: Operation<'ir>, field: u16, values: &[Value<'ir>]) {
        let (store, info) = (self.store, op.typed_info());
        store.own_op(op);
        let (all, old) = (op.all_operands(), op.field_items::<Value<'_>>(info, field));
        let length = |&other: &u16| {
            if other == field { values.len() } else { op.field_items::<()>(info, other).len() }
        };
        let sizes = info
            .operands
            .segments
            .map(|slot| (slot, sizes_attribute(&store.context, info.operands.fields.iter().map(length))));
        let (before, after) =
            (all.slice(..(old.start - all.start) as usize), all.slice((old.end - all.start) as usize..));
        self.relink_operands(op, &store.own_values(before.iter().chain(values.iter().copied()).chain(after)));
        if let Some((slot, sizes)) = sizes {
            op.slot_word(slot).set(sizes.id);
        }
        // The group sizes of a nested field are set next.
        if info.def.fields[usize::from(field)].arity != Arity::Nested {
            op.refresh_shape(true);
        }
    }

    #[track_caller]
    pub(crate) fn set_slot(self, op: Operation<'ir>, slot: u16, value: Option<Attribute<'ir>>) {
        let (id, value) = (self.store.own_op(op), self.optional_id(value));
        self.store.symbol_removed(id);
        op.slot_word(slot).set(value);
        self.store.symbol_added(id);
        op.refresh_shape(true);
        self.touch(id);
    }

    #[track_caller]
    fn optional_id(self, value: Option<Attribute<'ir>>) -> Id {
        // A closure would not report the caller's line.
        let Some(value) = value else { return NONE };
        self.context().id_of(value)
    }
}
