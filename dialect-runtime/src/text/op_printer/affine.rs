//! Writes affine expressions over values.

use super::OpPrinter;
use crate::Values;
use crate::builtin::{AffineExpr, AffineExprKind};

impl<'c> OpPrinter<'c> {
    /// Writes what [`OpParser::affine_expr_of_values`](crate::OpParser::affine_expr_of_values) reads, or falls
    /// back if `expr` uses an input that has no value.
    pub fn affine_expr_of_values(&mut self, expr: AffineExpr<'c>, dims: Values<'c>, symbols: Values<'c>) {
        let (dims_needed, symbols_needed) = expr.inputs_needed();
        if dims_needed > dims.len() as u64 || symbols_needed > symbols.len() as u64 {
            return self.fall_back();
        }
        let Some(names) = self.names else { return };
        self.inner.lone_affine_expr(expr, &|p, leaf| {
            let (open, value, close) = match leaf {
                AffineExprKind::Dim(position) => ("", dims.get(position), ""),
                AffineExprKind::Symbol(position) => ("symbol(", symbols.get(position), ")"),
                _ => return,
            };
            p.text(open);
            value.into_iter().for_each(|value| names.write_value(p, value));
            p.text(close);
        });
    }
}
