//! The `builtin` dialect: MLIR's own types, attributes and ops, and the constraints on them.

mod common_types;
mod view;

pub use common_types::*;
pub(crate) use view::view;
