//! The directive for the targets of a switch: `default: ^a(%x : i32), 4: ^b`, with a line for each.

use dialect_runtime::prelude::*;

type Target<'c> = (Block<'c>, Vec<OperandName<'c>>, Vec<Type<'c>>);
type Parsed<'c> = (
    Block<'c>,
    Vec<OperandName<'c>>,
    Vec<Type<'c>>,
    Option<DenseElementsAttr<'c>>,
    Vec<Block<'c>>,
    Vec<Vec<OperandName<'c>>>,
    Vec<Vec<Type<'c>>>,
);

pub(crate) const STARTS: Starts = Starts::with("default").then_maybe(", (");

pub(crate) fn parse<'c>(p: &mut OpParser<'c>, flag: Type<'c>) -> Result<Parsed<'c>> {
    p.expect("default")?;
    let (default, default_operands, default_types) = parse_target(p)?;
    let mut values = Vec::new();
    let mut targets = Vec::new();
    while p.eat(",") {
        values.push(p.integer_of(flag)?);
        targets.push(parse_target(p)?);
    }
    let values = match values.len() {
        0 => None,
        count => Some(DenseElementsAttr::new(p.context(), case_type(flag, count)?, values)?),
    };
    let (blocks, operands, types) = targets.into_iter().collect();
    Ok((default, default_operands, default_types, values, blocks, operands, types))
}

fn case_type(flag: Type<'_>, count: usize) -> Result<ShapedType<'_>> {
    let length = i64::try_from(count).unwrap_or(i64::MAX);
    VectorType::new(flag.context(), &[length], flag).map(Into::into)
}

fn parse_target<'c>(p: &mut OpParser<'c>) -> Result<Target<'c>> {
    p.expect(":")?;
    let block = p.successor()?;
    if !p.eat("(") {
        return Ok((block, Vec::new(), Vec::new()));
    }
    let operands = p.operands()?;
    p.expect(":")?;
    let types = p.types()?;
    p.expect(")")?;
    Ok((block, operands, types))
}

#[allow(clippy::too_many_arguments, reason = "one for each argument of the directive")]
pub(crate) fn print<'c>(
    p: &mut OpPrinter<'c>,
    flag: Type<'c>,
    default: Block<'c>,
    default_operands: Values<'c>,
    _: Types<'c>,
    values: Option<DenseElementsAttr<'c>>,
    blocks: List<'c, Block<'c>>,
    operands: List<'c, Values<'c>>,
    _: List<'c, Types<'c>>,
) {
    let has_usual_type = values.is_none_or(|values| case_type(flag, blocks.len()) == Ok(values.ty()));
    if !has_usual_type {
        return p.fall_back_for("case_values");
    }
    if operands.len() != blocks.len() {
        return p.fall_back_for("case_operand_segments");
    }
    p.text("  default");
    print_target(p, default, default_operands);
    let Some(values) = values else { return };
    let values = values.iter().filter_map(Attribute::cast::<IntegerAttr>);
    for ((value, block), operands) in values.zip(blocks).zip(operands) {
        p.text(",");
        p.newline();
        p.text("  ");
        print_case(p, value);
        print_target(p, block, operands);
    }
    p.newline();
}

/// A case is written without a sign wherever MLIR reads that back, which is below 64 bits.
fn print_case(p: &mut OpPrinter<'_>, value: IntegerAttr<'_>) {
    match (value.words(), value.to_i64()) {
        ([bits], _) if value.width() < 64 && !value.ty().is::<SignedInteger>() => write!(p, "{bits}"),
        (_, Some(number)) => write!(p, "{number}"),
        (_, None) => p.fall_back_for("case_values"),
    }
}

fn print_target<'c>(p: &mut OpPrinter<'c>, block: Block<'c>, operands: Values<'c>) {
    p.text(": ");
    p.successor(block);
    if !operands.is_empty() {
        p.text("(");
        p.values(operands);
        p.text(" : ");
        p.types(operands.types());
        p.text(")");
    }
}

/// Checks that there is one value, of the type `flag`, for each target but the default.
pub(crate) fn verify<'c>(
    flag: Type<'c>,
    values: Option<DenseElementsAttr<'c>>,
    targets: usize,
) -> Result<()> {
    if let Some(found) = values.map(|values| values.ty().element_type()) {
        ensure!(flag == found, "expected cases of the flag's type `{flag}`, found `{found}`");
    }
    let found = values.map_or(0, DenseElementsAttr::len);
    ensure!(targets == found, "expected {targets} case value(s), found {found}");
    Ok(())
}
