//! The `builtin` dialect: MLIR's own types, attributes and ops, and the constraints on them.

mod collections;
mod common_types;
mod location;
mod markers;
mod opaque;
mod strings;
mod view;

pub use collections::*;
pub use common_types::*;
pub use location::*;
pub use markers::*;
pub use opaque::*;
pub use strings::*;
pub(crate) use view::view;
