//! MLIR's text format.

mod affine_printer;
pub(crate) mod attribute_parser;
pub(crate) mod attribute_printer;
pub(crate) mod lexer;
pub(crate) mod parser;
pub(crate) mod printer;
pub(crate) mod source;
