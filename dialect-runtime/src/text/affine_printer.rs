//! Writes affine expressions, maps and sets.

use crate::builtin::AffineOperator::{self, Add, Mul};
use crate::builtin::{AffineConstraint, AffineExpr, AffineExprKind, AffineMap, IntegerSet};
use crate::{Attribute, Printer};

/// How a sum that is the right side of another is written.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum InnerSums {
    #[default]
    NoneYet,
    /// As in MLIR: `a + b + c`.
    Bare,
    /// `a + (b + c)`.
    Enclosed,
}

/// Writes a dimension or a symbol.
pub(super) type Input<'a, 'c> = &'a dyn Fn(&mut Printer<'c>, AffineExprKind<'c>);

impl<'c> Printer<'c> {
    /// Writes a map without its keyword: `(d0) -> (d0 + 1)`.
    pub fn affine_map_body(&mut self, map: AffineMap<'c>) {
        self.affine_body("affine_map", map.into());
    }

    /// Bare inner sums are regrouped when they are read. If that would change the text, they get parentheses.
    fn affine_body(&mut self, keyword: &str, map_or_set: Attribute<'c>) {
        let start = self.out.len();
        self.state.inner_sums = InnerSums::NoneYet;
        self.map_or_set_body(map_or_set);
        if self.state.inner_sums == InnerSums::NoneYet {
            return;
        }
        let (body, mut again) = (&self.out[start..], Self::new(self.context));
        if let Ok(read) =
            Attribute::parse(self.context, &format!("{keyword}<{}>", String::from_utf8_lossy(body)))
        {
            again.map_or_set_body(read);
        }
        if again.out != body {
            self.out.truncate(start);
            self.state.inner_sums = InnerSums::Enclosed;
            self.map_or_set_body(map_or_set);
        }
    }

    fn map_or_set_body(&mut self, map_or_set: Attribute<'c>) {
        match map_or_set.cast::<AffineMap<'_>>() {
            Some(map) => self.map_body(map),
            None => self.set_body(IntegerSet(map_or_set)),
        }
    }

    fn map_body(&mut self, map: AffineMap<'c>) {
        self.affine_inputs(map.dim_count(), map.symbol_count());
        self.bytes(b" -> (");
        self.separated(map.results(), Self::affine_expr);
        self.bytes(b")");
    }

    pub(crate) fn affine_map_attr(&mut self, map: AffineMap<'c>) {
        self.bytes(b"affine_map<");
        self.affine_map_body(map);
        self.bytes(b">");
    }

    pub(crate) fn integer_set_attr(&mut self, set: IntegerSet<'c>) {
        self.bytes(b"affine_set<");
        self.affine_body("affine_set", set.into());
        self.bytes(b">");
    }

    fn set_body(&mut self, set: IntegerSet<'c>) {
        self.affine_inputs(set.dim_count(), set.symbol_count());
        self.bytes(b" : (");
        self.separated(set.constraints(), |p, constraint| {
            let (expr, relation) = match constraint {
                AffineConstraint::Zero(expr) => (expr, b" == 0"),
                AffineConstraint::NonNegative(expr) => (expr, b" >= 0"),
            };
            p.affine_expr(expr);
            p.bytes(relation);
        });
        self.bytes(b")");
    }

    fn affine_inputs(&mut self, dims: usize, symbols: usize) {
        self.bytes(b"(");
        self.separated(0..dims, |p, position| p.affine_input(b"d", position));
        self.bytes(b")");
        if symbols > 0 {
            self.bytes(b"[");
            self.separated(0..symbols, |p, position| p.affine_input(b"s", position));
            self.bytes(b"]");
        }
    }

    #[inline(always)]
    fn affine_input(&mut self, letter: &[u8], position: usize) {
        self.bytes(letter);
        self.number(position);
    }

    pub(crate) fn affine_expr(&mut self, expr: AffineExpr<'c>) {
        self.affine_tree(expr, &|p, leaf| match leaf {
            AffineExprKind::Dim(position) => p.affine_input(b"d", position),
            AffineExprKind::Symbol(position) => p.affine_input(b"s", position),
            _ => {}
        });
    }

    /// Writes an expression that stands outside any map, with `input` for its dimensions and symbols.
    pub(super) fn lone_affine_expr(&mut self, expr: AffineExpr<'c>, input: Input<'_, 'c>) {
        self.state.inner_sums = InnerSums::NoneYet;
        self.affine_tree(expr, input);
    }

    fn affine_tree(&mut self, expr: AffineExpr<'c>, input: Input<'_, 'c>) {
        self.affine_node(expr.kind(), input);
    }

    fn affine_node(&mut self, node: AffineExprKind<'c>, input: Input<'_, 'c>) {
        match node {
            // A literal has no sign of its own, so this one would be out of range.
            AffineExprKind::Constant(i64::MIN) => write!(self, "({} - 1)", i64::MIN + 1),
            AffineExprKind::Constant(value) => self.number(value),
            leaf @ (AffineExprKind::Dim(_) | AffineExprKind::Symbol(_)) => input(self, leaf),
            AffineExprKind::Binary(Add, lhs, rhs) => self.nested(|p| {
                p.affine_tree(lhs, input);
                p.affine_term(rhs, input);
            }),
            AffineExprKind::Binary(operator, lhs, rhs) => {
                self.nested(|p| p.affine_product(operator, lhs, rhs, input))
            }
        }
    }

    fn affine_product(
        &mut self,
        operator: AffineOperator,
        lhs: AffineExpr<'c>,
        rhs: AffineExpr<'c>,
        input: Input<'_, 'c>,
    ) {
        let (lhs, rhs) = (lhs.kind(), rhs.kind());
        if operator == Mul && rhs == AffineExprKind::Constant(-1) {
            self.bytes(b"-");
            return self.affine_operand(lhs, input);
        }
        self.affine_operand(lhs, input);
        self.bytes(b" ");
        self.text(operator.spelling());
        self.bytes(b" ");
        self.affine_operand(rhs, input);
    }

    /// Writes the right side of a sum with its sign.
    fn affine_term(&mut self, term: AffineExpr<'c>, input: Input<'_, 'c>) {
        const LEAST: i64 = -i64::MAX;
        let term = term.kind();
        let scaled = match term {
            AffineExprKind::Binary(Mul, scaled, factor) => {
                factor.as_constant().map(|factor| (scaled, factor))
            }
            _ => None,
        };
        match (term, scaled) {
            (AffineExprKind::Constant(value @ LEAST..0), _) => {
                self.bytes(b" - ");
                self.number(-value);
            }
            (_, Some((negated, -1))) if negated.sides(Add).is_none() => {
                self.bytes(b" - ");
                self.affine_tree(negated, input);
            }
            (_, Some((scaled, factor @ LEAST..0))) => {
                self.bytes(b" - ");
                self.affine_operand(scaled.kind(), input);
                if factor != -1 {
                    self.bytes(b" * ");
                    self.number(-factor);
                }
            }
            _ => {
                self.bytes(b" + ");
                if matches!(term, AffineExprKind::Binary(Add, ..)) {
                    if self.state.inner_sums == InnerSums::Enclosed {
                        return self.affine_operand(term, input);
                    }
                    self.state.inner_sums = InnerSums::Bare;
                }
                self.affine_node(term, input);
            }
        }
    }

    /// Writes `node`, in parentheses if it has an operator.
    fn affine_operand(&mut self, node: AffineExprKind<'c>, input: Input<'_, 'c>) {
        if !matches!(node, AffineExprKind::Binary(..)) {
            return self.affine_node(node, input);
        }
        self.bytes(b"(");
        self.affine_node(node, input);
        self.bytes(b")");
    }
}
