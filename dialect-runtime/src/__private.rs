//! What generated code names. Nothing here is stable.

pub use std::string::String;
pub use std::vec::Vec;

pub use dialect_macros::op_with_clauses;
pub use dialect_model as model;

pub use crate::constraint::type_lists::IntoTypes;
pub use crate::constraint::view::View;
pub use crate::definition::*;
pub use crate::enums::{Enumeration, enum_attribute, keyword_constraint};
pub use crate::glue::*;
pub use crate::lexer::BYTECODE_MAGIC;
pub use crate::op::clause::*;
pub use crate::op::values::*;
pub use crate::parameters::*;
pub use crate::pass::definition::*;
