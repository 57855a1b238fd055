//! The directive `custom<no_attributes>(attr-dict)`, for an op whose syntax MLIR reads without a dictionary.
//!
//! Such an op is written in the generic form if it has discardable attributes.

use dialect_runtime::prelude::*;

pub(crate) const STARTS: Starts = Starts::with("").optional();

pub(crate) fn parse<'c>(p: &mut OpParser<'c>) -> Result<DictionaryAttr<'c>> {
    Ok(DictionaryAttr::empty(p.context()))
}

pub(crate) fn print<'c>(p: &mut OpPrinter<'c>, attributes: AttrDict<'c>) {
    if !attributes.is_empty() {
        p.fall_back();
    }
}
