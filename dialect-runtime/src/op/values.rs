//! The values of a field, which is named by its index in the op's table.

use crate::definition::{ALL_OPERANDS, ALL_RESULTS};
use crate::list::Source;
use crate::{List, Operation, Values};

/// The operands or results of a field.
#[track_caller]
pub fn values(op: Operation<'_>, field: u16) -> Values<'_> {
    match field {
        ALL_OPERANDS => op.all_operands(),
        ALL_RESULTS => op.all_results(),
        _ => op.field_items(op.typed_info(), field),
    }
}

/// The groups of a nested operand field.
#[track_caller]
pub fn value_groups(op: Operation<'_>, field: u16) -> List<'_, Values<'_>> {
    List::new(
        Source::Groups(op.store, op.id(), field),
        0..op.group_sizes(op.typed_info(), field).len() as u32,
    )
}
