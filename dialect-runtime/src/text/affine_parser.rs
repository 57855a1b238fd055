//! Reads affine maps and integer sets.

use foldhash::HashMap;

use super::lexer::TokenKind;
use crate::builtin::AffineOperator::{self, CeilDiv, FloorDiv, Mod, Mul};
use crate::builtin::{AffineConstraint, AffineExpr, AffineMap, IntegerSet};
use crate::{Context, Mark, Parser, Result, limits};

/// The dimensions and symbols that a map or set declares.
struct Inputs<'c> {
    by_name: HashMap<&'c [u8], AffineExpr<'c>>,
    dims: usize,
    symbols: usize,
}

impl<'c> Parser<'c> {
    /// Reads a map without its keyword: `(d0) -> (d0 + 1)`.
    ///
    /// # Errors
    /// If it is ill-formed, or an expression is not affine.
    pub fn affine_map_body(&mut self) -> Result<AffineMap<'c>> {
        let inputs = self.affine_inputs()?;
        self.expect("->")?;
        let results = self.list("(", ")", |p| p.affine_sum(&inputs))?;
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
        Ok(Inputs { by_name, dims, symbols })
    }

    fn affine_constraint(&mut self, inputs: &Inputs<'c>) -> Result<AffineConstraint<'c>> {
        let lhs = self.affine_sum(inputs)?;
        let relation = self.spelling();
        if !((self.eat(">") || self.eat("<") || self.eat("=")) && self.eat("=")) {
            return Err(self.unexpected("`>=`, `<=` or `==`"));
        }
        let rhs = self.affine_sum(inputs)?;
        Ok(match relation {
            b">" => AffineConstraint::NonNegative(lhs - rhs),
            b"<" => AffineConstraint::NonNegative(rhs - lhs),
            _ => AffineConstraint::Zero(lhs - rhs),
        })
    }

    fn affine_sum(&mut self, inputs: &Inputs<'c>) -> Result<AffineExpr<'c>> {
        let mut sum = self.affine_product(inputs)?;
        loop {
            let mark = self.mark();
            sum = if self.eat("+") {
                sum + self.affine_product(inputs)?
            } else if self.eat("-") {
                sum - self.affine_product(inputs)?
            } else {
                return Ok(sum);
            };
            self.check_affine_depth(sum, mark)?;
        }
    }

    fn affine_product(&mut self, inputs: &Inputs<'c>) -> Result<AffineExpr<'c>> {
        let mut lhs = self.affine_operand(inputs)?;
        loop {
            let mark = self.mark();
            let is_next = |operator: &AffineOperator| self.peek(operator.spelling());
            let Some(operator) = [Mul, FloorDiv, CeilDiv, Mod].into_iter().find(is_next) else {
                return Ok(lhs);
            };
            self.advance();
            let rhs = self.affine_operand(inputs)?;
            if !(rhs.is_symbolic() || (operator == Mul && lhs.is_symbolic())) {
                let (side, spelling) =
                    (if operator == Mul { "one side" } else { "the right" }, operator.spelling());
                let message = format!(
                    "this is not affine: expected only numbers and symbols on {side} of `{spelling}`, found `{rhs}`"
                );
                return Err(self.error_at(mark, message));
            }
            lhs = AffineExpr::binary(operator, lhs, rhs);
            self.check_affine_depth(lhs, mark)?;
        }
    }

    fn affine_operand(&mut self, inputs: &Inputs<'c>) -> Result<AffineExpr<'c>> {
        match (self.token.kind, self.spelling()) {
            (TokenKind::Integer, _) => Ok(AffineExpr::constant(self.context, self.magnitude()?)),
            (TokenKind::Word, name) => {
                let input = inputs.by_name.get(name);
                let input = *input.ok_or_else(|| self.expected("a declared dimension or symbol"))?;
                self.advance();
                Ok(input)
            }
            (_, b"-") => self.nested(|p| {
                p.advance();
                Ok(-p.affine_operand(inputs)?)
            }),
            (_, b"(") => self.nested(|p| {
                p.advance();
                let inner = p.affine_sum(inputs)?;
                p.expect(")")?;
                Ok(inner)
            }),
            _ => Err(self.unexpected("an affine expression")),
        }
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
