//! The fields and types that take part in an op's relations.

use super::OpInfo;
use crate::definition::Role;
use crate::ir::related_type;
use crate::{Operation, Type, Types};

impl OpInfo {
    /// The fields of a `Same` relation that lists `listed`.
    #[inline]
    pub(crate) fn related_fields<'a>(&'a self, listed: &'a [u16]) -> &'a [u16] {
        if listed.is_empty() { &self.value_fields } else { listed }
    }

    /// The types by which a field of `op` takes part in a relation.
    #[inline]
    pub(crate) fn related_types<'ir>(
        &self,
        op: Operation<'ir>,
        field: u16,
    ) -> impl Iterator<Item = Type<'ir>> + use<'ir> {
        let (values, attribute): (Types<'ir>, _) = match self.places[usize::from(field)].role {
            Role::Operand | Role::Result => (op.field_items(self, field), None),
            _ => (Types::default(), op.field_attribute(self, field).and_then(related_type)),
        };
        values.iter().chain(attribute)
    }
}
