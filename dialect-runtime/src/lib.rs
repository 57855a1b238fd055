#![doc = include_str!("../README.md")]
#![doc = include_str!("overview.md")]

extern crate self as dialect_runtime;

#[doc(hidden)]
pub mod __private;
pub mod analysis;
mod attribute;
pub mod builtin;
pub mod bytecode;
pub mod constant;
mod constraint;
mod context;
mod definition;
mod diagnostic;
mod dialect;
mod edit;
mod enums;
pub mod families;
mod file;
mod glue;
mod interface;
pub mod interfaces;
mod ir;
mod lexer;
mod limits;
mod list;
pub mod mixed;
mod op;
mod parameters;
mod pass;
pub mod prelude;
pub mod properties;
pub mod reflect;
pub mod rewrite;
pub mod symbols;
mod text;
mod threads;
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
pub use dialect_macros::{
    Param, attr, bit_enum_attr, clause, constraint, dialect, enum_attr, interface, op, pass, ty,
};
// `#[op]` takes these off its struct. They run only when misplaced, to say so.
#[doc(hidden)]
pub use dialect_macros::{
    derived_type, same_element_count, same_element_type, same_rank, same_shape, same_type,
};
pub use dialect_model::starts::Starts;
pub use edit::{Editor, GenericBuilder, InsertPoint, IntoValues, Mapping};
pub use enums::Keyword;
pub use interface::{Dyn, Interface};
pub use interfaces::fold::Folded;
pub use ir::{Block, Dominance, Ir, Location, Operation, Region, Use, Value, Visibility, Walk};
pub use list::{Iter, List, Types, Values};
pub use op::*;
pub use pass::{Pass, PassRegistry, Pipeline};
pub use rewrite::{Conversion, Lowering, Patterns, Rewrite, RewriteOptions, TypeConverter};
pub use strum;
pub use text::op_parser::{Argument, OpParser, OperandName};
pub use text::op_printer::{AttrDict, Names, OpPrinter, PrintOptions};
pub use text::parser::{Mark, Parser};
pub use text::printer::Printer;
pub use text::source::Source;
pub use text::verbatim::Verbatim;
pub use verify::AttrSite;

/// Runs pipelines of passes with hooks that watch them.
// A public `pass` would come along with each `use` of the macro of that name, and clash with a user's module.
pub mod pipeline {
    pub use crate::pass::{Instrument, IrPrinter, Runner, Step};
}

/// What the signatures of generated builders, setters and hooks are made of. Code seldom needs to name them.
pub mod generated {
    #[doc(hidden)]
    pub mod advice;
    #[doc(hidden)]
    pub mod rules;

    #[doc(inline)]
    pub use crate::__private::{
        Given, IntoList, IntoOptionalValue, IntoValue, OptionValue, Plain, Receiver, Set, Unset, Wrapped,
    };
}
