//! What generated setters call. A field is named by its index in the op's table.

use super::{IntoList, IntoOptionalAttr, IntoOptionalValue, IntoValue, collect_groups};
use crate::builtin::DenseArray;
use crate::mixed::{Mixed, split};
use crate::op::sizes_attribute;
use crate::parameters::flag;
use crate::{Attribute, Editor, IntoAttr, Operation, Value};

#[track_caller]
pub fn set_operand<'ir>(edit: Editor<'ir>, op: Operation<'ir>, field: u16, value: impl IntoValue<'ir>) {
    edit.set_operand_field(op, field, &[value.into_value()]);
}

#[track_caller]
pub fn set_optional_operand<'ir, Form>(
    edit: Editor<'ir>,
    op: Operation<'ir>,
    field: u16,
    value: impl IntoOptionalValue<'ir, Form>,
) {
    edit.set_operand_field(op, field, value.into_optional_value().as_slice());
}

#[track_caller]
pub fn set_operands<'ir, Form>(
    edit: Editor<'ir>,
    op: Operation<'ir>,
    field: u16,
    values: impl IntoList<Value<'ir>, Form>,
) {
    edit.set_operand_field(op, field, &Vec::from_iter(values.into_list()));
}

#[track_caller]
pub fn set_operand_groups<'ir>(
    edit: Editor<'ir>,
    op: Operation<'ir>,
    field: u16,
    groups: impl IntoIterator<Item: IntoIterator<Item = Value<'ir>>>,
) {
    let groups = collect_groups(groups);
    edit.set_operand_field(op, field, &groups.concat());
    let slot = op.typed_info().places[usize::from(field)].groups;
    edit.set_slot(op, slot, Some(sizes_attribute(op.context(), groups.iter().map(Vec::len))));
}

#[track_caller]
pub fn set_attribute<'ir, K: ?Sized>(
    edit: Editor<'ir>,
    op: Operation<'ir>,
    field: u16,
    value: impl IntoAttr<'ir, K>,
) {
    set_stored(edit, op, field, Some(value.into_attr(op.context())));
}

#[track_caller]
pub fn set_optional_attribute<'ir, K: ?Sized, V, Form>(
    edit: Editor<'ir>,
    op: Operation<'ir>,
    field: u16,
    value: impl IntoOptionalAttr<'ir, K, V, Form>,
) {
    set_stored(edit, op, field, value.into_optional_attr(op.context()));
}

#[track_caller]
pub fn set_mixed<'ir>(
    edit: Editor<'ir>,
    op: Operation<'ir>,
    values: u16,
    numbers: u16,
    entries: impl IntoIterator<Item: Into<Mixed<'ir>>>,
) {
    let (operands, constants) = split(entries);
    edit.set_operand_field(op, values, &operands);
    set_attribute::<DenseArray<i64>>(edit, op, numbers, constants);
}

#[track_caller]
pub fn set_flag<'ir>(edit: Editor<'ir>, op: Operation<'ir>, field: u16, is_set: bool) {
    set_stored(edit, op, field, flag(op.context(), is_set));
}

#[track_caller]
fn set_stored<'ir>(edit: Editor<'ir>, op: Operation<'ir>, field: u16, value: Option<Attribute<'ir>>) {
    edit.set_slot(op, op.typed_info().places[usize::from(field)].index, value);
}
