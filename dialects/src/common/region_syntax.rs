//! Pieces of text that loops and conditionals have.

use dialect_runtime::interfaces::signature;
use dialect_runtime::prelude::*;

/// `-> f32`, `-> (f32, i1)` or nothing. It writes the space before it.
pub(crate) mod arrow_types {
    use super::*;

    pub(crate) const STARTS: Starts = Starts::with("->").optional();

    pub(crate) fn parse<'c>(p: &mut OpParser<'c>) -> Result<Vec<Type<'c>>> {
        if p.eat("->") { p.result_types() } else { Ok(Vec::new()) }
    }

    pub(crate) fn print<'c>(p: &mut OpPrinter<'c>, types: Types<'c>) {
        signature::print_results(p, types, None);
    }
}

/// The same, but always written with parentheses.
pub(crate) mod arrow_list {
    pub(crate) use super::arrow_types::{STARTS, parse};
    use super::*;

    pub(crate) fn print<'c>(p: &mut OpPrinter<'c>, types: Types<'c>) {
        if !types.is_empty() {
            p.text(" -> (");
            p.types(types);
            p.text(")");
        }
    }
}

/// Arguments of the next region with their first values: `(%sum = %zero, ..)`.
#[derive(Default)]
pub(crate) struct Assignments<'c> {
    arguments: Vec<Argument<'c>>,
    operands: Vec<OperandName<'c>>,
}

impl<'c> Assignments<'c> {
    pub(crate) fn parse(p: &mut OpParser<'c>) -> Result<Self> {
        let pairs = p.list("(", ")", |p| {
            let argument = p.argument()?;
            p.expect("=")?;
            Ok((argument, p.operand()?))
        })?;
        let (arguments, operands) = pairs.into_iter().unzip();
        Ok(Self { arguments, operands })
    }

    /// Reads `iter_args(%sum = %zero) -> (f32)` if it is next.
    pub(crate) fn parse_iter_args(p: &mut OpParser<'c>) -> Result<(Self, Vec<Type<'c>>)> {
        if !p.eat("iter_args") {
            return Ok(Default::default());
        }
        let carried = Self::parse(p)?;
        p.expect("->")?;
        Ok((carried, p.result_types()?))
    }

    /// Gives each argument its type, from the list at `mark`. It returns the first values.
    pub(crate) fn bind(
        self,
        p: &mut OpParser<'c>,
        types: &[Type<'c>],
        mark: Mark,
    ) -> Result<Vec<OperandName<'c>>> {
        let (expected, found) = (self.arguments.len(), types.len());
        if expected != found {
            return Err(p.error_at(
                mark,
                format!("expected {expected} type(s), one for each carried value, found {found}"),
            ));
        }
        self.arguments.into_iter().zip(types).for_each(|(argument, &ty)| p.bind(argument, ty));
        Ok(self.operands)
    }

    /// Writes `keyword` and the list, unless the list is empty.
    pub(crate) fn print(p: &mut OpPrinter<'c>, keyword: &str, arguments: Values<'c>, operands: Values<'c>) {
        if arguments.types() != operands.types() {
            p.fall_back();
        } else if !operands.is_empty() {
            write!(p, "{keyword}(");
            p.separated(arguments.iter().zip(operands), |p, (argument, operand)| {
                p.argument(argument);
                p.text(" = ");
                p.value(operand);
            });
            p.text(")");
        }
    }
}

/// Reads `(%i, %j)`, the `index` arguments of the next region, and counts them.
pub(crate) fn parse_indices(p: &mut OpParser<'_>) -> Result<usize> {
    let arguments = p.list("(", ")", OpParser::argument)?;
    arguments.iter().for_each(|&argument| p.bind(argument, Index));
    Ok(arguments.len())
}

/// Writes what [`parse_indices`] reads.
pub(crate) fn print_indices<'c>(p: &mut OpPrinter<'c>, indices: Values<'c>) {
    p.text("(");
    p.separated(indices, OpPrinter::argument);
    p.text(")");
}

/// The arguments of the first region of the op that is being written.
pub(crate) fn body_arguments<'c>(p: &OpPrinter<'c>) -> Values<'c> {
    p.op().all_regions().first().map(Region::arguments).unwrap_or_default()
}
