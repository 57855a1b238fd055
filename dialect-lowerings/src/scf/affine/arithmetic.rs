//! Affine expressions as `arith` ops.

use dialect_runtime::mixed::Mixed;
use dialect_runtime::prelude::*;
use dialects::arith::{self, CmpIPredicate, IntegerOverflowFlags};

use crate::indices::index_value;

/// Builds arithmetic at a place.
#[derive(Clone, Copy)]
pub(super) struct Arithmetic<'ir>(pub(super) InsertPoint<'ir>);

macro_rules! binary_ops {
    ($($name:ident: $op:ident $(with $flags:ident)?,)*) => {$(
        pub(super) fn $name(self, lhs: Value<'ir>, rhs: Value<'ir> $(, $flags: IntegerOverflowFlags)?) -> Value<'ir> {
            arith::$op::build(self.0).lhs(lhs).rhs(rhs)$(.overflow_flags($flags))?.finish().result()
        }
    )*};
}

impl<'ir> Arithmetic<'ir> {
    binary_ops! {
        add: AddIOp, sub: SubIOp, add_with: AddIOp with flags, mul_with: MulIOp with flags,
        div: DivSIOp, floor_div: FloorDivSIOp, rem: RemSIOp, min: MinSIOp, max: MaxSIOp,
        mul: MulIOp, and: AndIOp, or: OrIOp,
        add_floats: AddFOp, mul_floats: MulFOp, min_floats: MinimumFOp, max_floats: MaximumFOp,
    }

    pub(super) fn index(self, entry: impl Into<Mixed<'ir>>) -> Value<'ir> {
        index_value(self.0, entry)
    }

    pub(super) fn compare_with_zero(self, predicate: CmpIPredicate, value: Value<'ir>) -> Value<'ir> {
        arith::CmpIOp::build(self.0).predicate(predicate).lhs(value).rhs(self.index(0)).finish().result()
    }

    fn select(self, condition: Value<'ir>, yes: Value<'ir>, no: Value<'ir>) -> Value<'ir> {
        arith::SelectOp::build(self.0).condition(condition).true_value(yes).false_value(no).finish().result()
    }

    /// The remainder that is not negative.
    pub(super) fn modulo(
        self,
        value: Value<'ir>,
        divisor: Value<'ir>,
        flags: IntegerOverflowFlags,
    ) -> Value<'ir> {
        let remainder = self.rem(value, divisor);
        let is_negative = self.compare_with_zero(CmpIPredicate::Slt, remainder);
        self.select(is_negative, self.add_with(remainder, divisor, flags), remainder)
    }

    /// Divisors are positive, and `arith.divsi` rounds to zero, so a negative side is mirrored.
    fn binary(self, operator: AffineOperator, lhs: Value<'ir>, rhs: Value<'ir>) -> Value<'ir> {
        match operator {
            AffineOperator::Add => self.add(lhs, rhs),
            AffineOperator::Mul => self.mul_with(lhs, rhs, IntegerOverflowFlags::Nsw),
            AffineOperator::Mod => self.modulo(lhs, rhs, IntegerOverflowFlags::None),
            AffineOperator::FloorDiv => {
                let (minus_one, is_mirrored) =
                    (self.index(-1), self.compare_with_zero(CmpIPredicate::Slt, lhs));
                let quotient = self.div(self.select(is_mirrored, self.sub(minus_one, lhs), lhs), rhs);
                self.select(is_mirrored, self.sub(minus_one, quotient), quotient)
            }
            AffineOperator::CeilDiv => {
                let (zero, one) = (self.index(0), self.index(1));
                let is_mirrored = self.compare_with_zero(CmpIPredicate::Sle, lhs);
                let quotient =
                    self.div(self.select(is_mirrored, self.sub(zero, lhs), self.sub(lhs, one)), rhs);
                self.select(is_mirrored, self.sub(zero, quotient), self.add(quotient, one))
            }
        }
    }

    /// Each result of `map`. The `operands` are its dimensions and then its symbols.
    pub(super) fn results(self, map: AffineMap<'ir>, operands: Values<'ir>) -> Result<Vec<Value<'ir>>> {
        let (expected, found) = (map.input_count(), operands.len());
        ensure!(expected == found, "expected {expected} operand(s) for `{map}`, found {found}");
        let leaf = |leaf: AffineExpr<'ir>| match leaf.kind() {
            AffineExprKind::Dim(position) => operands.get(position).map(Mixed::Value),
            AffineExprKind::Symbol(position) => operands.get(map.dim_count() + position).map(Mixed::Value),
            _ => leaf.as_constant().map(Mixed::Constant),
        };
        let binary = |operator, lhs: Option<Mixed<'ir>>, rhs: Option<Mixed<'ir>>| {
            let divides = !matches!(operator, AffineOperator::Add | AffineOperator::Mul);
            let rhs = rhs.filter(|rhs| !(divides && matches!(rhs, Mixed::Constant(..=0))))?;
            Some(Mixed::Value(self.binary(operator, self.index(lhs?), self.index(rhs))))
        };
        let values = map.results().iter().map(|result| Some(self.index(result.fold(leaf, binary)?)));
        values
            .collect::<Option<_>>()
            .ok_or_else(|| Error::new(format!("expected only positive divisors in `{map}`")))
    }

    pub(super) fn least(self, map: AffineMap<'ir>, operands: Values<'ir>) -> Result<Value<'ir>> {
        self.combined(map, operands, Self::min)
    }

    pub(super) fn greatest(self, map: AffineMap<'ir>, operands: Values<'ir>) -> Result<Value<'ir>> {
        self.combined(map, operands, Self::max)
    }

    fn combined(
        self,
        map: AffineMap<'ir>,
        operands: Values<'ir>,
        combine: Combine<'ir>,
    ) -> Result<Value<'ir>> {
        let value = self.results(map, operands)?.into_iter().reduce(|a, b| combine(self, a, b));
        value.ok_or_else(|| Error::new(format!("expected at least one result in `{map}`")))
    }
}

pub(super) type Combine<'ir> = fn(Arithmetic<'ir>, Value<'ir>, Value<'ir>) -> Value<'ir>;
