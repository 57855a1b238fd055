//! How a dictionary of properties holds a native one.
//!
//! A flag that is not set is `false`, and an optional value is an array of one item or none.

use crate::builtin::{ArrayAttr, IntegerAttr};
use crate::context::{Id, NONE};
use crate::definition::{Arity, AttrDef, ConstraintDef, Detail, EnumDef, FieldDef, Rule};
use crate::op::OpInfo;
use crate::{Attribute, IntoAttr, Operation};

fn native_field(info: &OpInfo, slot: u16) -> Option<&FieldDef> {
    let field = Some(&info.slots[usize::from(slot)]).filter(|slot| slot.is_property)?.field?;
    Some(&info.def.fields[usize::from(field)])
}

/// What the dictionary holds for a slot, if anything.
pub(crate) fn written<'c>(op: Operation<'c>, info: &OpInfo, slot: u16) -> Option<Attribute<'c>> {
    let value = op.slot(slot);
    match native_field(info, slot).map(|field| (field.arity, field.detail)) {
        Some((Arity::Flag, _)) => value.or_else(|| Some(IntoAttr::<bool>::into_attr(false, op.context()))),
        Some((Arity::Optional, Detail::None)) => Some(ArrayAttr::new(op.context(), value).into()),
        _ => value,
    }
}

/// What a slot stores when the dictionary holds `value`.
pub(crate) fn stored(info: &OpInfo, slot: u16, value: Attribute<'_>) -> Id {
    let Some(field) = native_field(info, slot) else { return value.id };
    match (field.arity, field.detail, value.node().children()) {
        (Arity::Flag, ..) if value.cast::<bool>() == Some(false) => NONE,
        (Arity::Optional, Detail::None, items @ ([] | [_])) if value.is::<ArrayAttr>() => items
            .first()
            .map_or(NONE, |&item| converted_case(field, value.context.attribute(item)).unwrap_or(item)),
        _ => converted_case(field, value).unwrap_or(value.id),
    }
}

/// How an enum field stores the case that `value` gives in another form: as an integer, as the enum's own
/// attribute, or inside an attribute that holds just that.
fn converted_case(field: &FieldDef, value: Attribute<'_>) -> Option<Id> {
    let own = enumeration(field.constraint).filter(|own| own.value_of(value).is_none())?;
    let is_same = |other: &&EnumDef| other.rust_name == own.rust_name;
    let number = match value.node().def {
        None => u64::try_from(value.cast::<IntegerAttr>()?.to_i64()?).ok(),
        Some(AttrDef { fields: [held], .. }) => {
            enumeration(held.constraint).filter(is_same)?.value_of(value.optional_child(0)?)
        }
        Some(def) => def.enumeration.filter(is_same)?.value_of(value),
    };
    number.filter(|&number| own.has_value(number)).map(|number| own.make(value.context, number).id)
}

pub(crate) fn enumeration(constraint: &ConstraintDef) -> Option<&'static EnumDef> {
    match constraint.rule {
        Rule::Enum(def) => Some(def),
        Rule::Defined(def) => def().enumeration,
        Rule::Refined(base, _) | Rule::AllOf(&[base, ..]) => enumeration(base),
        _ => None,
    }
}
