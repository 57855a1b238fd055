//! The text of one type or attribute that stands in no file of text, as in bytecode.

use super::attribute_parser::parse_whole;
use super::length::Lengths;
use crate::attribute::Spelled;
use crate::context::Id;
use crate::{Attribute, Context, Printer, Result};

pub(crate) fn read(context: &Context, text: &[u8], is_type: bool) -> Result<Spelled> {
    parse_whole(context, text, |parser| {
        let value = if is_type { parser.ty()?.0 } else { parser.attribute()? };
        let distinct = parser.file.distinct.iter().map(|(&number, made)| (made.id, number));
        Ok(Spelled { id: value.id, distinct: distinct.collect(), memory: parser.file.wide_integer_bytes })
    })
}

/// The text of `value` with these numbers for its distinct attributes, unless it would take over `most_bytes`.
pub(crate) fn write(value: Attribute<'_>, distinct: &[(Id, usize)], most_bytes: u64) -> Option<Vec<u8>> {
    let mut printer = Printer::new(value.context);
    if Lengths::new(&printer).of(value) > most_bytes {
        return None;
    }
    printer.state.is_measured = true;
    printer.number_distinct(distinct);
    printer.attribute(value);
    Some(printer.out)
}
