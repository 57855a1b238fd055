//! Comparing values, and choosing between them.

use dialect_runtime::prelude::*;

use super::{CmpFPredicate, CmpIPredicate, FastMathFlags};
use crate::common::{BoolLike, FloatLike, IntegerOrIndexLike, bool_like};

/// Compares two integers.
///
/// ```mlir
/// %less = arith.cmpi slt, %a, %b : i32
/// ```
#[op(
    name = "cmpi",
    format = "$predicate , $lhs , $rhs attr-dict : type($lhs)",
    traits(Pure, Elementwise),
    fold
)]
#[same_type(lhs, rhs)]
#[derived_type(result = bool_like(lhs))]
pub struct CmpIOp {
    predicate: CmpIPredicate,
    lhs: Operand<IntegerOrIndexLike>,
    rhs: Operand<IntegerOrIndexLike>,
    result: Res<BoolLike>,
}

/// Compares two floats.
///
/// ```mlir
/// %less = arith.cmpf olt, %a, %b : f32
/// ```
#[op(
    name = "cmpf",
    format = "$predicate , $lhs , $rhs (`fastmath` `` $fastmath^)? attr-dict : type($lhs)",
    traits(Pure, Elementwise),
    fold
)]
#[same_type(lhs, rhs)]
#[derived_type(result = bool_like(lhs))]
pub struct CmpFOp {
    predicate: CmpFPredicate,
    lhs: Operand<FloatLike>,
    rhs: Operand<FloatLike>,
    #[default]
    fastmath: FastMathFlags,
    result: Res<BoolLike>,
}

/// Chooses one of two values, as a whole or element by element.
///
/// ```mlir
/// %picked = arith.select %condition, %a, %b : i32
/// ```
#[op(
    format = [
        "$condition , $true_value , $false_value attr-dict :",
        "custom<select_types>(type($condition), type($result))",
    ],
    traits(Pure, Elementwise),
    verify,
    fold
)]
#[same_type(true_value, false_value, result)]
pub struct SelectOp {
    condition: Operand<BoolLike>,
    true_value: Operand,
    false_value: Operand,
    result: Res,
}

impl SelectOp<'_> {
    fn verify(self) -> Result<()> {
        let (condition, result) = (self.condition().ty(), self.result().ty());
        ensure!(
            condition.is::<I1>() || bool_like(result) == Some(condition),
            "expected a condition that is `i1` or has the shape of `{result}`, found `{condition}`"
        );
        Ok(())
    }
}

/// The result's type, after the condition's unless that is `i1`.
mod select_types {
    use super::*;

    pub(super) const STARTS: Starts = Starts::with("<type>").then_maybe(",");

    pub(super) fn parse<'c>(p: &mut OpParser<'c>) -> Result<(Type<'c>, Type<'c>)> {
        let first = p.ty()?;
        Ok(if p.eat(",") { (first, p.ty()?) } else { (I1.into_type(p.context()), first) })
    }

    pub(super) fn print<'c>(p: &mut OpPrinter<'c>, condition: Type<'c>, result: Type<'c>) {
        if !condition.is::<I1>() {
            p.ty(condition);
            p.text(", ");
        }
        p.ty(result);
    }
}
