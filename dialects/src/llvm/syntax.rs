//! Pieces of syntax that several ops and attributes have.

use std::fmt::Display;

use dialect_runtime::prelude::*;
use dialect_runtime::strum::{VariantArray, VariantNames};

/// Reads a case of `E` if one is next, written as a bare word.
pub fn eat_case<E: VariantArray + VariantNames + Copy>(p: &mut Parser<'_>) -> Option<E> {
    p.peek_keyword()?;
    <E as VariantArray>::VARIANTS
        .iter()
        .zip(<E as VariantNames>::VARIANTS)
        .find(|(_, word)| p.eat(word))
        .map(|(&case, _)| case)
}

/// Writes a case between spaces, unless it is the one that silence stands for.
pub fn print_case<E: Display + PartialEq>(p: &mut Printer<'_>, case: E, silent: E) {
    if case != silent {
        p.text(&format!(" {case} "));
    }
}

/// Reads an integer, and keeps the bits of it that the integer type `ty` has room for.
pub fn wrapping_integer<'c>(p: &mut Parser<'c>, ty: Type<'c>) -> Result<IntegerAttr<'c>> {
    let Some(width) = ty.cast::<IntegerType>().map(IntegerType::width) else {
        bail!("expected the values to be of an integer type, found `{ty}`");
    };
    if width > 64 {
        return p.integer_of(ty);
    }
    Ok(IntegerAttr::new(p.context(), ty, p.integer::<i128>()? as i64))
}

/// Writes an integer as a signed number, even if it has one bit.
pub fn print_signed<'c>(p: &mut Printer<'c>, integer: IntegerAttr<'c>) {
    match integer.to_i128() {
        Some(value) => write!(p, "{value}"),
        None => p.attribute_without_type(integer),
    }
}

/// Reads `%a, %b : i32, f32)`, which follows an opening parenthesis.
pub fn typed_operands<'c>(p: &mut OpParser<'c>) -> Result<(Vec<OperandName<'c>>, Vec<Type<'c>>)> {
    let operands = p.operands()?;
    p.expect(":")?;
    let (mark, types) = (p.mark(), p.types()?);
    if operands.len() != types.len() {
        return Err(p.error_at(mark, format!("expected {} type(s), found {}", operands.len(), types.len())));
    }
    p.expect(")").map(|()| (operands, types))
}

/// Writes `%a, %b : i32, f32`, unless there are no values.
pub fn print_typed_values<'c>(p: &mut OpPrinter<'c>, values: Values<'c>) {
    if !values.is_empty() {
        p.values(values);
        p.text(" : ");
        p.types(values.types());
    }
}
