//! Values of type `index`.

use dialect_runtime::mixed::Mixed;
use dialect_runtime::prelude::*;
use dialects::arith::ConstantOp;

/// The value itself, or a new constant for a number.
pub(crate) fn index_value<'ir>(at: InsertPoint<'ir>, entry: impl Into<Mixed<'ir>>) -> Value<'ir> {
    match entry.into() {
        Mixed::Constant(number) => ConstantOp::integer(at, Index, number).result(),
        Mixed::Value(value) => value,
    }
}
