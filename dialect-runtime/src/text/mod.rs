//! MLIR's text format.

mod affine_printer;
pub(crate) mod attribute_parser;
pub(crate) mod attribute_printer;
mod alias_parser;
pub(crate) mod alias_printer;
mod body_parser;
mod body_printer;
mod dialect_parser;
mod location_text;
pub(crate) mod lexer;
mod op_format;
pub(crate) mod op_parser;
pub(crate) mod op_printer;
pub(crate) mod parser;
pub(crate) mod printer;
pub(crate) mod source;

pub(crate) use op_parser::read_file;
