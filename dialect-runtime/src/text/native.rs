//! How a dictionary of properties holds a native one.
//!
//! A flag that is not set is `false`, and an optional value is an array of one item or none.

use crate::__private::{Arity, Detail, FieldDef, Rule};
use crate::builtin::ArrayAttr;
use crate::context::{Id, NONE};
use crate::op::OpInfo;
use crate::{Attribute, IntoAttr, Operation};

fn native_field(info: &OpInfo, slot: u16) -> Option<&FieldDef> {
    let field = Some(&info.slots[usize::from(slot)]).filter(|slot| slot.is_property)?.field?;
    Some(&info.def.fields[usize::from(field)])
}

/// What the dictionary holds for a slot, if anything.
pub(super) fn written<'c>(op: Operation<'c>, info: &OpInfo, slot: u16) -> Option<Attribute<'c>> {
    let value = op.slot(slot);
    match native_field(info, slot).map(|field| (field.arity, field.detail)) {
        Some((Arity::Flag, _)) => value.or_else(|| Some(IntoAttr::<bool>::into_attr(false, op.context()))),
        Some((Arity::Optional, Detail::None)) => Some(ArrayAttr::new(op.context(), value).into()),
        _ => value,
    }
}

/// What a slot stores when the dictionary holds `value`.
pub(super) fn stored(info: &OpInfo, slot: u16, value: Attribute<'_>) -> Id {
    let Some(field) = native_field(info, slot) else { return value.id };
    match (field.arity, field.detail, value.node().children()) {
        (Arity::Flag, ..) if value.cast::<bool>() == Some(false) => NONE,
        (Arity::Optional, Detail::None, items @ ([] | [_])) if value.is::<ArrayAttr>() => {
            items.first().copied().unwrap_or(NONE)
        }
        _ => wrapped_case(field, value).unwrap_or(value.id),
    }
}

/// The case inside `value`, if `field` is an enum and `value` an attribute that holds just that.
fn wrapped_case(field: &FieldDef, value: Attribute<'_>) -> Option<Id> {
    let [parameter] = value.node().def?.fields else { return None };
    match (field.constraint.rule, parameter.constraint.rule) {
        (Rule::Enum(own), Rule::Enum(held)) if own.rust_name == held.rust_name => {
            value.node().children().first().copied()
        }
        _ => None,
    }
}
