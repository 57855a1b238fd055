//! What the accessors of a `#[typed]` field call.

use crate::constraint::view::View;
use crate::op::values::values;
use crate::{Constraint, Operation, Result, Value};

/// The type of `value`, as `C` reads it.
#[track_caller]
pub fn typed<C: Constraint + ?Sized>(value: Value<'_>) -> C::View<'_> {
    let ty = value.ty();
    assert!(C::DEF.can_read(ty.0), "the type `{ty}` breaks its field's constraint, so this op is not valid");
    View::read(ty.0)
}

/// Fails where the accessor of one of these operand fields would panic. `infer` runs before an op is verified.
pub fn check_typed(op: Operation<'_>, fields: &[u16]) -> Result<()> {
    fields.iter().try_for_each(|&field| {
        let def = &op.typed_info().def.fields[usize::from(field)];
        let wrong = values(op, field).types().iter().find(|ty| !def.constraint.accepts(ty.0));
        wrong.map_or(Ok(()), |ty| Err(def.mismatch(ty.0)))
    })
}
