//! The directive `custom<index_list>($dynamic, $static)`: numbers and values in one list, `[4, %n, 1]`.
//!
//! `$static` is a `DenseArray<i64>` with an item for each entry. An entry that is [`DYNAMIC`] there takes the
//! next operand of `$dynamic`.

use dialect_runtime::prelude::*;

/// The operands of a list, and its numbers.
pub(crate) type Parsed<'c> = (Vec<OperandName<'c>>, Vec<i64>);

pub(crate) const STARTS: Starts = Starts::with("[");

pub(crate) fn parse<'c>(p: &mut OpParser<'c>) -> Result<Parsed<'c>> {
    parse_between(p, "[", "]")
}

pub(crate) fn print<'c>(p: &mut OpPrinter<'c>, values: Values<'c>, numbers: &[i64]) {
    print_between(p, "[", "]", values, numbers);
}

/// The same list in parentheses.
pub(crate) mod in_parentheses {
    use super::*;

    pub(crate) const STARTS: Starts = Starts::with("(");

    pub(crate) fn parse<'c>(p: &mut OpParser<'c>) -> Result<Parsed<'c>> {
        parse_between(p, "(", ")")
    }

    pub(crate) fn print<'c>(p: &mut OpPrinter<'c>, values: Values<'c>, numbers: &[i64]) {
        print_between(p, "(", ")", values, numbers);
    }
}

/// Checks that the list called `name` has `length` entries, and a value for each dynamic one.
pub(crate) fn verify(name: &str, length: usize, values: Values<'_>, numbers: &[i64]) -> Result<()> {
    ensure!(numbers.len() == length, "expected {length} {name}, found {}", numbers.len());
    let dynamic = dynamic_count(numbers);
    ensure!(values.len() == dynamic, "expected {dynamic} operand(s) for the {name}, found {}", values.len());
    Ok(())
}

fn dynamic_count(numbers: &[i64]) -> usize {
    numbers.iter().filter(|&&number| number == DYNAMIC).count()
}

fn parse_between<'c>(p: &mut OpParser<'c>, open: &str, close: &str) -> Result<Parsed<'c>> {
    let mut values = Vec::new();
    let numbers = p.list(open, close, |p| {
        if p.peek_any("%") {
            values.push(p.operand()?);
            Ok(DYNAMIC)
        } else {
            p.integer()
        }
    })?;
    Ok((values, numbers))
}

fn print_between<'c>(p: &mut OpPrinter<'c>, open: &str, close: &str, values: Values<'c>, numbers: &[i64]) {
    if dynamic_count(numbers) != values.len() {
        return p.fall_back();
    }
    let mut values = values.iter();
    p.text(open);
    p.separated(numbers, |p, &number| match (number == DYNAMIC).then(|| values.next()).flatten() {
        Some(value) => p.value(value),
        None => write!(p, "{number}"),
    });
    p.text(close);
}
