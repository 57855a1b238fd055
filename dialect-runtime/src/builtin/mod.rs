//! The `builtin` dialect: MLIR's own types, attributes and ops, and the constraints on them.

mod affine_algebra;
mod affine_expr;
mod affine_map;
mod affine_rules;
mod affine_simplify;
mod collections;
mod common_types;
mod context;
mod dense_array;
pub(crate) mod elements;
pub(crate) mod float_encoding;
mod float_format;
mod function_types;
mod kept_text;
mod location;
mod markers;
mod memref_types;
mod number_attrs;
mod number_constraints;
mod opaque;
mod ops;
pub(crate) mod scalar;
mod scalar_types;
mod shaped_types;
mod strings;
mod view;

pub use affine_expr::*;
pub use affine_map::*;
pub use collections::*;
pub use common_types::*;
pub use dense_array::{DenseArray, DenseArrayAttr, DenseElement};
pub use elements::{
    DenseElementsAttr, DenseResourceAttr, DenseStringsAttr, ElementsAttr, SparseElementsAttr,
};
pub use function_types::*;
pub use location::*;
pub use markers::*;
pub use memref_types::*;
pub use number_attrs::*;
pub use number_constraints::*;
pub use opaque::*;
pub(crate) use ops::new_module;
pub use ops::{BUILTIN, ModuleOp, UnrealizedConversionCastOp};
pub use scalar_types::*;
pub use shaped_types::*;
pub use strings::*;
pub(crate) use view::view;

pub(crate) use kept_text::tokens as kept_tokens;
