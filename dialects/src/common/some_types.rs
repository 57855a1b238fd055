//! The directive `custom<some_types>(type($list))`, for a list that may be empty, though MLIR reads no empty one.
//!
//! With an empty list the op is written in the generic form.

use dialect_runtime::prelude::*;

pub(crate) const STARTS: Starts = Starts::with("<type>").then_maybe(",").optional();

pub(crate) fn parse<'c>(p: &mut OpParser<'c>) -> Result<Vec<Type<'c>>> {
    if p.peek_any("<type>") { p.separated(|p| p.ty()) } else { Ok(Vec::new()) }
}

pub(crate) fn print<'c>(p: &mut OpPrinter<'c>, types: Types<'c>) {
    if types.is_empty() {
        p.fall_back();
    }
    p.types(types);
}
