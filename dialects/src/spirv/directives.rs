//! Pieces of syntax that several ops share.

use std::fmt::Display;
use std::marker::PhantomData;
use std::str::FromStr;

use dialect_runtime::prelude::*;

pub(super) use crate::common::no_attributes;

/// An enum's case, or a set of flags, in quotes: `"Inline|Pure"`.
pub(super) struct Quoted<E>(PhantomData<E>);

impl<E: FromStr<Err = Error> + Display> Quoted<E> {
    pub(super) const STARTS: Starts = Starts::with("<string>");

    pub(super) fn parse(p: &mut Parser<'_>) -> Result<E> {
        let mark = p.mark();
        p.string()?.as_str().parse().map_err(|error: Error| p.error_at(mark, error.message()))
    }

    pub(super) fn print(p: &mut Printer<'_>, value: E) {
        write!(p, "\"{value}\"");
    }
}

/// One or more symbols, with commas between.
pub(super) mod symbols {
    use super::*;

    pub(crate) const STARTS: Starts = Starts::with("@").then_maybe(",");

    pub(crate) fn parse<'c>(p: &mut OpParser<'c>) -> Result<Vec<SymbolRef<'c>>> {
        p.separated(|p| p.read::<FlatSymbolRef>())
    }

    pub(crate) fn print<'c>(p: &mut OpPrinter<'c>, symbols: List<'c, SymbolRef<'c>>) {
        if symbols.is_empty() || !symbols.iter().all(SymbolRef::is_flat) {
            p.fall_back();
        }
        p.separated(symbols, |p, symbol| p.attribute(symbol));
    }
}

/// Any number of symbols, each after a comma.
pub(super) mod more_symbols {
    use super::*;

    pub(crate) const STARTS: Starts = Starts::with(",").optional().then_maybe(",");

    pub(crate) fn parse<'c>(p: &mut OpParser<'c>) -> Result<Vec<SymbolRef<'c>>> {
        if p.eat(",") { symbols::parse(p) } else { Ok(Vec::new()) }
    }

    pub(crate) fn print<'c>(p: &mut OpPrinter<'c>, list: List<'c, SymbolRef<'c>>) {
        if !list.is_empty() {
            p.text(", ");
            symbols::print(p, list);
        }
    }
}
