//! The `builtin` dialect: MLIR's own types, attributes and ops, and the constraints on them.

mod collections;
mod common_types;
mod dense_array;
mod float_format;
mod location;
mod markers;
mod number_attrs;
mod number_constraints;
mod opaque;
pub(crate) mod scalar;
mod strings;
mod view;

pub use collections::*;
pub use common_types::*;
pub use dense_array::{DenseArray, DenseArrayAttr, DenseElement};
pub use location::*;
pub use markers::*;
pub use number_attrs::*;
pub use number_constraints::*;
pub use opaque::*;
pub use strings::*;
pub(crate) use view::view;
