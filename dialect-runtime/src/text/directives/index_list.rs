//! The directive `custom<index_list>($values, $numbers)`, which is written `[4, %n, 1]`.
//!
//! `$values` is a `Vec<Operand>` and `$numbers` a `DenseArray<i64>`. The modules here have the list's other forms.

#![allow(clippy::missing_errors_doc, reason = "each `parse` fails if the text is no such list")]

use crate::builtin::DYNAMIC;
use crate::mixed::dynamic_count;
use crate::{OpParser, OpPrinter, OperandName, Result, Starts, Values};

/// The list starts with its bracket.
pub const STARTS: Starts = Starts::with("[");

/// Reads the list.
pub fn parse<'c>(parser: &mut OpParser<'c>) -> Result<(Vec<OperandName<'c>>, Vec<i64>)> {
    between::parse(parser, "[", "]")
}

/// Writes the list.
pub fn print<'c>(printer: &mut OpPrinter<'c>, values: Values<'c>, numbers: &[i64]) {
    between::print(printer, ["[", "]"], values, numbers, &[]);
}

/// `custom<index_list::in_parentheses>($values, $numbers)`, which is written `(4, %n, 1)`.
pub mod in_parentheses {
    use super::{OpParser, OpPrinter, OperandName, Result, Starts, Values, between};

    /// The list starts with its parenthesis.
    pub const STARTS: Starts = Starts::with("(");

    /// Reads the list.
    pub fn parse<'c>(parser: &mut OpParser<'c>) -> Result<(Vec<OperandName<'c>>, Vec<i64>)> {
        between::parse(parser, "(", ")")
    }

    /// Writes the list.
    pub fn print<'c>(printer: &mut OpPrinter<'c>, values: Values<'c>, numbers: &[i64]) {
        between::print(printer, ["(", ")"], values, numbers, &[]);
    }
}

/// `custom<index_list::scalable>($values, $numbers, $scalable)`, which is written `[4, [%n], [8]]`.
///
/// `$scalable` is a `DenseArray<bool>` that says of each entry whether it has brackets of its own.
pub mod scalable {
    use super::{OpParser, OpPrinter, OperandName, Result, Starts, Values, between, entry};

    /// The list starts with its bracket.
    pub const STARTS: Starts = Starts::with("[");

    /// Reads the list.
    pub fn parse<'c>(parser: &mut OpParser<'c>) -> Result<(Vec<OperandName<'c>>, Vec<i64>, Vec<bool>)> {
        let (mut values, mut scalable) = (Vec::new(), Vec::new());
        let numbers = parser.list("[", "]", |parser| {
            let is_scalable = parser.eat("[");
            scalable.push(is_scalable);
            let number = entry(parser, &mut values)?;
            if is_scalable {
                parser.expect("]")?;
            }
            Ok(number)
        })?;
        Ok((values, numbers, scalable))
    }

    /// Writes the list.
    pub fn print<'c>(printer: &mut OpPrinter<'c>, values: Values<'c>, numbers: &[i64], scalable: &[bool]) {
        if scalable.len() != numbers.len() {
            return printer.fall_back();
        }
        between::print(printer, ["[", "]"], values, numbers, scalable);
    }
}

/// Reads an entry, and gives its number.
fn entry<'c>(parser: &mut OpParser<'c>, values: &mut Vec<OperandName<'c>>) -> Result<i64> {
    if parser.peek_any("%") {
        values.push(parser.operand()?);
        return Ok(DYNAMIC);
    }
    let mark = parser.mark();
    match parser.integer()? {
        DYNAMIC => Err(parser.error_at(mark, "this number stands for a value, so it cannot be an entry")),
        number => Ok(number),
    }
}

mod between {
    use super::{DYNAMIC, OpParser, OpPrinter, OperandName, Result, Values, dynamic_count, entry};

    pub(super) fn parse<'c>(
        parser: &mut OpParser<'c>,
        open: &str,
        close: &str,
    ) -> Result<(Vec<OperandName<'c>>, Vec<i64>)> {
        let mut values = Vec::new();
        let numbers = parser.list(open, close, |parser| entry(parser, &mut values))?;
        Ok((values, numbers))
    }

    pub(super) fn print<'c>(
        printer: &mut OpPrinter<'c>,
        [open, close]: [&str; 2],
        values: Values<'c>,
        numbers: &[i64],
        scalable: &[bool],
    ) {
        if dynamic_count(numbers) != values.len() {
            return printer.fall_back();
        }
        let (mut values, mut scalable) = (values.iter(), scalable.iter());
        printer.text(open);
        printer.separated(numbers, |printer, &number| {
            let is_scalable = scalable.next() == Some(&true);
            if is_scalable {
                printer.text("[");
            }
            match (number == DYNAMIC).then(|| values.next()).flatten() {
                Some(value) => printer.value(value),
                None => write!(printer, "{number}"),
            }
            if is_scalable {
                printer.text("]");
            }
        });
        printer.text(close);
    }
}
