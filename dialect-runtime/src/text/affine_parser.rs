//! Reads affine maps, integer sets, and expressions over values.

use foldhash::HashMap;

use super::lexer::TokenKind;
use super::parser::nested;
use crate::builtin::AffineOperator::{self, CeilDiv, FloorDiv, Mod, Mul};
use crate::builtin::{AffineConstraint, AffineExpr, AffineMap, IntegerSet};
use crate::{Context, Mark, OpParser, OperandName, Parser, Result, limits};

/// The dimensions and symbols that a map or set declares.
pub(super) struct Inputs<'c> {
    text: &'c [u8],
    by_name: HashMap<&'c [u8], AffineExpr<'c>>,
    dims: usize,
    symbols: usize,
}

impl<'c> Inputs<'c> {
    fn read(&self, p: &mut Parser<'c>) -> Result<AffineExpr<'c>> {
        if p.token.kind != TokenKind::Word {
            return Err(p.unexpected("an affine expression"));
        }
        let input =
            *self.by_name.get(p.spelling()).ok_or_else(|| p.expected("a declared dimension or symbol"))?;
        p.advance();
        Ok(input)
    }
}

impl<'c> Parser<'c> {
    /// Reads a map without its keyword: `(d0) -> (d0 + 1)`.
    ///
    /// # Errors
    /// If it is ill-formed, or an expression is not affine.
    pub fn affine_map_body(&mut self) -> Result<AffineMap<'c>> {
        let inputs = self.affine_inputs()?;
        self.expect("->")?;
        let results = self.list("(", ")", |p| sum(p, &mut |p| inputs.read(p)))?;
        let inputs = self.file.last_inputs.insert(inputs);
        AffineMap::new(self.context, inputs.dims, inputs.symbols, results)
    }

    pub(crate) fn affine_map_attr(&mut self) -> Result<AffineMap<'c>> {
        self.expect("affine_map")?;
        self.expect("<")?;
        let map = self.affine_map_body()?;
        self.expect(">")?;
        Ok(map)
    }

    pub(crate) fn integer_set_attr(&mut self) -> Result<IntegerSet<'c>> {
        self.expect("affine_set")?;
        self.expect("<")?;
        let inputs = self.affine_inputs()?;
        self.expect(":")?;
        let constraints = self.list("(", ")", |p| p.affine_constraint(&inputs))?;
        self.expect(">")?;
        IntegerSet::new(self.context, inputs.dims, inputs.symbols, constraints)
    }

    fn affine_inputs(&mut self) -> Result<Inputs<'c>> {
        // A file's maps mostly declare the same.
        let (start, rest) = (self.token.start as usize, &self.text[self.token.start as usize..]);
        let comes_again =
            |last: &mut Inputs<'_>| rest.strip_prefix(last.text).is_some_and(|it| it.starts_with(b" ->"));
        if let Some(last) = self.file.last_inputs.take_if(comes_again) {
            self.resume_at((start + last.text.len()) as u32);
            return Ok(last);
        }
        let mut by_name = HashMap::default();
        let mut declare = |p: &mut Self, [open, close]: [&str; 2], make: fn(&'c Context, usize) -> _| {
            let earlier = by_name.len();
            let declared = p.list(open, close, |p| {
                if p.token.kind != TokenKind::Word {
                    return Err(p.expected("a name for a dimension or symbol"));
                }
                if by_name.insert(p.spelling(), make(p.context, by_name.len() - earlier)).is_some() {
                    return Err(p.unexpected("a name that no other dimension or symbol has"));
                }
                p.advance();
                Ok(())
            });
            declared.map(|names| names.len())
        };
        let dims = declare(self, ["(", ")"], AffineExpr::dim)?;
        let symbols = if self.peek("[") { declare(self, ["[", "]"], AffineExpr::symbol)? } else { 0 };
        Ok(Inputs { text: &self.text[start..self.previous_end as usize], by_name, dims, symbols })
    }

    fn affine_constraint(&mut self, inputs: &Inputs<'c>) -> Result<AffineConstraint<'c>> {
        let lhs = sum(self, &mut |p| inputs.read(p))?;
        let relation = self.spelling();
        if !((self.eat(">") || self.eat("<") || self.eat("=")) && self.eat("=")) {
            return Err(self.unexpected("`>=`, `<=` or `==`"));
        }
        let rhs = sum(self, &mut |p| inputs.read(p))?;
        Ok(match relation {
            b">" => AffineConstraint::NonNegative(lhs - rhs),
            b"<" => AffineConstraint::NonNegative(rhs - lhs),
            _ => AffineConstraint::Zero(lhs - rhs),
        })
    }

    /// Each term of a sum is one level, though no bracket shows it.
    fn check_affine_depth(&self, expr: AffineExpr<'c>, mark: Mark) -> Result<()> {
        if u32::from(expr.0.node().depth) <= limits::NESTING {
            return Ok(());
        }
        let limit = limits::NESTING;
        Err(self.error_at(mark, format!("this affine expression is too long: the limit is {limit} terms")))
    }
}

impl<'c> OpParser<'c> {
    /// Reads an affine expression over values: `%i * 4 + symbol(%n)`.
    ///
    /// A value that is in `dims` or `symbols` already stands for that input, however it is written. Any other
    /// is added to one of them, so the expressions of one map share the two lists.
    ///
    /// # Errors
    /// If it is ill-formed, or not affine.
    pub fn affine_expr_of_values(
        &mut self,
        dims: &mut Vec<OperandName<'c>>,
        symbols: &mut Vec<OperandName<'c>>,
    ) -> Result<AffineExpr<'c>> {
        sum(self, &mut |p| {
            let is_symbol = p.eat("symbol");
            if is_symbol {
                p.expect("(")?;
            } else if !p.peek_any("%") {
                return Err(p.expected("a value, `symbol(..)` or a number"));
            }
            let name = p.operand()?;
            if is_symbol {
                p.expect(")")?;
            }
            if !dims.contains(&name) && !symbols.contains(&name) {
                if is_symbol { symbols.push(name) } else { dims.push(name) }
            }
            let position =
                |names: &[OperandName<'c>]| names.iter().take_while(|&&other| other != name).count();
            Ok(match position(dims) {
                dim if dim < dims.len() => AffineExpr::dim(p.context, dim),
                _ => AffineExpr::symbol(p.context, position(symbols)),
            })
        })
    }
}

/// A parser of attributes or of ops.
trait Tokens<'c> {
    fn tokens(&mut self) -> &mut Parser<'c>;
}

impl<'c> Tokens<'c> for Parser<'c> {
    fn tokens(&mut self) -> &mut Self {
        self
    }
}

impl<'c> Tokens<'c> for OpParser<'c> {
    fn tokens(&mut self) -> &mut Parser<'c> {
        self
    }
}

/// `input` reads a dimension or a symbol.
fn sum<'c, P: Tokens<'c>>(
    p: &mut P,
    input: &mut impl FnMut(&mut P) -> Result<AffineExpr<'c>>,
) -> Result<AffineExpr<'c>> {
    let mut sum = product(p, input)?;
    loop {
        let mark = p.tokens().mark();
        sum = if p.tokens().eat("+") {
            sum + product(p, input)?
        } else if p.tokens().eat("-") {
            sum - product(p, input)?
        } else {
            return Ok(sum);
        };
        p.tokens().check_affine_depth(sum, mark)?;
    }
}

fn product<'c, P: Tokens<'c>>(
    p: &mut P,
    input: &mut impl FnMut(&mut P) -> Result<AffineExpr<'c>>,
) -> Result<AffineExpr<'c>> {
    let mut lhs = operand(p, input)?;
    loop {
        let mark = p.tokens().mark();
        let is_next = |operator: &AffineOperator| p.tokens().peek(operator.spelling());
        let Some(operator) = [Mul, FloorDiv, CeilDiv, Mod].into_iter().find(is_next) else {
            return Ok(lhs);
        };
        p.tokens().advance();
        let rhs = operand(p, input)?;
        if !(rhs.is_symbolic() || (operator == Mul && lhs.is_symbolic())) {
            let (side, spelling) =
                (if operator == Mul { "one side" } else { "the right" }, operator.spelling());
            let message = format!(
                "this is not affine: expected only numbers and symbols on {side} of `{spelling}`, found `{rhs}`"
            );
            return Err(p.tokens().error_at(mark, message));
        }
        lhs = AffineExpr::binary(operator, lhs, rhs);
        p.tokens().check_affine_depth(lhs, mark)?;
    }
}

fn operand<'c, P: Tokens<'c>>(
    p: &mut P,
    input: &mut impl FnMut(&mut P) -> Result<AffineExpr<'c>>,
) -> Result<AffineExpr<'c>> {
    let tokens = p.tokens();
    match (tokens.token.kind, tokens.spelling()) {
        (TokenKind::Integer, _) => Ok(AffineExpr::constant(tokens.context, tokens.magnitude()?)),
        (_, b"-") => nested(
            p,
            |p| p.tokens(),
            |p| {
                p.tokens().advance();
                Ok(-operand(p, input)?)
            },
        ),
        (_, b"(") => nested(
            p,
            |p| p.tokens(),
            |p| {
                p.tokens().advance();
                let inner = sum(p, input)?;
                p.tokens().expect(")")?;
                Ok(inner)
            },
        ),
        _ => input(p),
    }
}
