//! MLIR's text format.

mod abridge;
pub(crate) mod affine_parser;
pub(crate) mod affine_printer;
pub(crate) mod alias_parser;
pub(crate) mod alias_printer;
pub(crate) mod attribute_parser;
pub(crate) mod attribute_printer;
pub(crate) mod body_parser;
pub(crate) mod body_printer;
pub(crate) mod dialect_parser;
pub(crate) mod directives;
mod display;
pub(crate) mod elements_parser;
pub(crate) mod elements_printer;
mod enum_text;
pub(crate) mod float_text;
mod id_map;
mod kept_text;
mod length;
pub(crate) mod location_text;
mod memo;
pub(crate) mod name_stack;
pub(crate) mod native;
pub(crate) mod number_parser;
pub(crate) mod number_printer;
pub(crate) mod op_parser;
pub(crate) mod op_printer;
pub(crate) mod parser;
pub(crate) mod printer;
pub(crate) mod resources;
mod seams;
pub(crate) mod source;
mod spellings;
pub(crate) mod type_parser;
pub(crate) mod type_printer;
pub(crate) mod verbatim;

pub(crate) use op_parser::read_file;

pub(crate) use crate::lexer::{self, scan};
