//! The directive `custom<arrow_types>(type($results))`: `-> (f32, i32)`, or nothing if there is no result.
//!
//! One type can also be read without its parentheses.

use dialect_runtime::prelude::*;

pub(crate) const STARTS: Starts = Starts::with("->").optional();

pub(crate) fn parse<'c>(p: &mut OpParser<'c>) -> Result<Vec<Type<'c>>> {
    if p.eat("->") { p.result_types() } else { Ok(Vec::new()) }
}

pub(crate) fn print<'c>(p: &mut OpPrinter<'c>, types: Types<'c>) {
    if !types.is_empty() {
        p.text("-> (");
        p.types(types);
        p.text(")");
    }
}
