//! Define MLIR dialects in Rust, then read, verify, rewrite and print MLIR text without C++.

extern crate self as dialect_runtime;

#[doc(hidden)]
pub mod __private;
mod attribute;
pub mod builtin;
mod constraint;
mod context;
mod diagnostic;
mod dialect;
mod edit;
mod enums;
mod interface;
pub mod interfaces;
mod ir;
mod limits;
mod list;
mod op;
mod pass;
mod rewrite;
mod text;
mod traverse;
mod verify;

// Compile errors name these, so they have a public path.
#[doc(inline)]
pub use __private::{DialectMember, ImplementedBy, IntoTypes};
pub use attribute::{Attribute, Type};
pub use constraint::*;
pub use context::Context;
pub use diagnostic::{Diagnostic, Error, Position, Result, Severity};
pub use dialect::Dialect;
#[allow(unused_imports)]
pub use dialect_macros::*;
pub use dialect_model::starts::Starts;
pub use edit::{Editor, GenericBuilder, InsertPoint, IntoValues, Mapping};
pub use enums::Keyword;
pub use interface::{Dyn, Interface};
pub use ir::*;
pub use list::{Iter, List, Types, Values};
pub use op::*;
pub use pass::{Pass, PassRegistry, Pipeline};
pub use rewrite::{Conversion, Folded, Lowering, Patterns, Rewrite, RewriteOptions, TypeConverter};
pub use strum;
pub use text::op_parser::{Argument, OpParser, OperandName};
pub use text::op_printer::{AttrDict, Names, OpPrinter, PrintOptions};
pub use text::parser::{Mark, Parser};
pub use text::printer::Printer;
pub use text::source::Source;
pub use text::verbatim::Verbatim;
pub use verify::AttrSite;

/// What the signatures of generated builders, setters and hooks are made of. Code seldom needs to name them.
pub mod generated {
    #[doc(inline)]
    pub use crate::__private::{Given, OptionValue, Plain, Receiver, Set, Unset, Wrapped};
}

/// Everything that a dialect or a pass commonly names.
pub mod prelude {
    pub use crate::builtin::*;
    pub use crate::interfaces::*;
    pub use crate::*;
}
