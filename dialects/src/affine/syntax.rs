//! The two ways to write a map with its operands.

use dialect_runtime::prelude::*;

pub(super) type Names<'c> = Vec<OperandName<'c>>;

/// Reads `(%i, %j)[%n]`, in which the brackets may be left out. It gives the two lists.
fn parse_lists<'c>(p: &mut OpParser<'c>) -> Result<(Names<'c>, Names<'c>)> {
    let dims = p.list("(", ")", OpParser::operand)?;
    Ok((dims, if p.peek("[") { p.list("[", "]", OpParser::operand)? } else { Vec::new() }))
}

/// Reads `(%i, %j)[%n]` with an operand for each input of `map`.
pub(crate) fn parse_operands<'c>(p: &mut OpParser<'c>, map: AffineMap<'c>) -> Result<Names<'c>> {
    let (dims, symbols) = parse_lists(p)?;
    for (what, expected, found) in
        [("dimension", map.dim_count(), dims.len()), ("symbol", map.symbol_count(), symbols.len())]
    {
        if expected != found {
            return Err(
                p.error_at(p.op_mark(), format!("expected {expected} {what} operand(s), found {found}"))
            );
        }
    }
    Ok([dims, symbols].concat())
}

/// Writes what [`parse_operands`] reads.
pub(crate) fn print_operands<'c>(p: &mut OpPrinter<'c>, map: AffineMap<'c>, operands: Values<'c>) {
    if operands.len() != map.input_count() {
        return p.fall_back();
    }
    p.text("(");
    p.values(operands.slice(..map.dim_count()));
    p.text(")");
    if map.symbol_count() > 0 {
        p.text("[");
        p.values(operands.slice(map.dim_count()..));
        p.text("]");
    }
}

/// `(%i, %j)[%n]` after a map that has been read.
pub(super) mod map_operands {
    use super::*;
    pub(crate) use super::{parse_operands as parse, print_operands as print};

    pub(crate) const STARTS: Starts = Starts::with("(").then_maybe("[");
}

/// The same, for the ops that count the operands but not on which side of the brackets they stand.
pub(super) mod loose_operands {
    pub(crate) use super::map_operands::{STARTS, print};
    use super::*;

    pub(crate) fn parse<'c>(p: &mut OpParser<'c>, _: AffineMap<'c>) -> Result<Names<'c>> {
        parse_lists(p).map(|(dims, symbols)| [dims, symbols].concat())
    }
}

/// The values that some expressions have named so far.
#[derive(Default)]
pub(super) struct Inputs<'c> {
    dims: Names<'c>,
    symbols: Names<'c>,
}

impl<'c> Inputs<'c> {
    pub(super) fn parse(&mut self, p: &mut OpParser<'c>) -> Result<AffineExpr<'c>> {
        p.affine_expr_of_values(&mut self.dims, &mut self.symbols)
    }

    /// Takes over the values of `other`, and rewrites `exprs`, which named those, to name its own.
    pub(super) fn absorb(&mut self, context: &'c Context, other: Self, exprs: &mut [AffineExpr<'c>]) {
        let position = |names: &mut Names<'c>, name| {
            names.iter().position(|&known| known == name).unwrap_or_else(|| {
                names.push(name);
                names.len() - 1
            })
        };
        let dims: Vec<_> = other
            .dims
            .into_iter()
            .map(|name| AffineExpr::dim(context, position(&mut self.dims, name)))
            .collect();
        let symbols = other.symbols.into_iter();
        let symbols: Vec<_> =
            symbols.map(|name| AffineExpr::symbol(context, position(&mut self.symbols, name))).collect();
        exprs.iter_mut().for_each(|expr| *expr = expr.substitute(&dims, &symbols));
    }

    /// The map to `results`, and its operands.
    pub(super) fn finish(
        mut self,
        context: &'c Context,
        results: Vec<AffineExpr<'c>>,
    ) -> Result<(AffineMap<'c>, Names<'c>)> {
        let map = AffineMap::new(context, self.dims.len(), self.symbols.len(), results)?;
        self.dims.append(&mut self.symbols);
        Ok((map, self.dims))
    }
}

/// Writes `exprs`, which are results of `map`, with the names of `operands` in them.
pub(super) fn print_exprs<'c>(
    p: &mut OpPrinter<'c>,
    exprs: List<'c, AffineExpr<'c>>,
    map: AffineMap<'c>,
    operands: Values<'c>,
) {
    let (dims, symbols) = (operands.slice(..map.dim_count()), operands.slice(map.dim_count()..));
    // A value that is also a dimension could be read as that where only a symbol may stand.
    if symbols.iter().any(|symbol| dims.contains(symbol)) && !exprs.iter().all(AffineExpr::is_pure_affine) {
        return p.fall_back();
    }
    p.separated(exprs, |p, expr| p.affine_expr_of_values(expr, dims, symbols));
}

/// `[%i + 1, symbol(%n) - %j]`: the results of a map, with its operands written into them.
pub(super) mod subscripts {
    use super::*;

    pub(crate) const STARTS: Starts = Starts::with("[");

    pub(crate) fn parse<'c>(p: &mut OpParser<'c>) -> Result<(AffineMap<'c>, Names<'c>)> {
        let mut inputs = Inputs::default();
        let results = p.list("[", "]", |p| inputs.parse(p))?;
        inputs.finish(p.context(), results)
    }

    pub(crate) fn print<'c>(p: &mut OpPrinter<'c>, map: AffineMap<'c>, operands: Values<'c>) {
        p.text("[");
        print_exprs(p, map.results(), map, operands);
        p.text("]");
    }
}
