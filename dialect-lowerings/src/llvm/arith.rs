//! `arith` to `llvm`.

use dialect_runtime::prelude::*;
use dialects::arith::{self, CmpFPredicate, CmpIPredicate, IntegerOverflowFlags, RoundingMode};
use dialects::llvm::{self, FCmpPredicate, FPExceptionBehavior, ICmpPredicate, StructType};

use super::emit::{Emit, splat};
use super::rows::{Lowers, elementwise, fastmath, inherit, replaced, row_by_row, same_case, table};

/// Lowers `arith`, but for the scaling casts and for arithmetic on floats of 8 bits or fewer.
pub fn arith() -> Patterns<'static> {
    let rounded = Patterns::new().lower::<arith::TruncFOp>(truncate_with_rounding);
    rounded
        .merge(one_to_one())
        .lower::<arith::ConstantOp>(|op, edit| {
            let new =
                llvm::ConstantOp::build(edit.before(op)).value(*op.value()).res(edit.ty(op.result().ty()));
            replaced(op, edit, inherit(**edit, *op, new.finish()))
        })
        .lower::<arith::SelectOp>(select)
        .lower::<arith::BitcastOp>(|op, edit| cast(*op, edit, |emit, input, ty| emit.bitcast(input, ty)))
        .lower::<arith::IndexCastOp>(|op, edit| resize(*op, edit, true))
        .lower::<arith::IndexCastUIOp>(|op, edit| resize(*op, edit, false))
        .lower::<arith::AddUIExtendedOp>(|op, edit| {
            elementwise(*op, edit, &|emit, [a, b], types: [_; 2]| {
                let pair = StructType::literal(emit.context(), types);
                let both = llvm::UAddWithOverflowOp::build(emit.at).a(a).b(b).res(pair).finish().res();
                Ok([0, 1].map(|place| emit.extract(both, &[place])))
            })
        })
        .lower::<arith::MulSIExtendedOp>(|op, edit| wide_product(*op, edit, true))
        .lower::<arith::MulUIExtendedOp>(|op, edit| wide_product(*op, edit, false))
        .lower::<arith::CeilDivSIOp>(|op, edit| round_quotient(*op, edit, [op.lhs(), op.rhs()], 1))
        .lower::<arith::FloorDivSIOp>(|op, edit| round_quotient(*op, edit, [op.lhs(), op.rhs()], -1))
        .lower::<arith::CeilDivUIOp>(unsigned_ceiling)
}

fn one_to_one() -> Patterns<'static> {
    table! { op:
        arith::AddIOp => AddOp(lhs, rhs) { overflow_flags: overflow(op.overflow_flags()) },
        arith::SubIOp => SubOp(lhs, rhs) { overflow_flags: overflow(op.overflow_flags()) },
        arith::MulIOp => MulOp(lhs, rhs) { overflow_flags: overflow(op.overflow_flags()) },
        arith::ShLIOp => ShlOp(lhs, rhs) { overflow_flags: overflow(op.overflow_flags()) },
        arith::DivSIOp => SDivOp(lhs, rhs) { is_exact: op.is_exact() },
        arith::DivUIOp => UDivOp(lhs, rhs) { is_exact: op.is_exact() },
        arith::ShRSIOp => AShrOp(lhs, rhs) { is_exact: op.is_exact() },
        arith::ShRUIOp => LShrOp(lhs, rhs) { is_exact: op.is_exact() },
        arith::RemSIOp => SRemOp(lhs, rhs),
        arith::RemUIOp => URemOp(lhs, rhs),
        arith::AndIOp => AndOp(lhs, rhs),
        arith::OrIOp => OrOp(lhs, rhs),
        arith::XOrIOp => XOrOp(lhs, rhs),
        arith::MaxSIOp => SMaxOp(a, b),
        arith::MaxUIOp => UMaxOp(a, b),
        arith::MinSIOp => SMinOp(a, b),
        arith::MinUIOp => UMinOp(a, b),
        arith::AddFOp => FAddOp(lhs, rhs) { fastmath_flags: fastmath(op.fastmath()) },
        arith::SubFOp => FSubOp(lhs, rhs) { fastmath_flags: fastmath(op.fastmath()) },
        arith::MulFOp => FMulOp(lhs, rhs) { fastmath_flags: fastmath(op.fastmath()) },
        arith::DivFOp => FDivOp(lhs, rhs) { fastmath_flags: fastmath(op.fastmath()) },
        arith::RemFOp => FRemOp(lhs, rhs) { fastmath_flags: fastmath(op.fastmath()) },
        arith::NegFOp => FNegOp(operand) { fastmath_flags: fastmath(op.fastmath()) },
        arith::MaximumFOp => MaximumOp(a, b) { fastmath_flags: fastmath(op.fastmath()) },
        arith::MinimumFOp => MinimumOp(a, b) { fastmath_flags: fastmath(op.fastmath()) },
        arith::MaxNumFOp => MaxNumOp(a, b) { fastmath_flags: fastmath(op.fastmath()) },
        arith::MinNumFOp => MinNumOp(a, b) { fastmath_flags: fastmath(op.fastmath()) },
        arith::CmpIOp => ICmpOp(lhs, rhs) { predicate: integer_predicate(op.predicate()) },
        arith::CmpFOp => FCmpOp(lhs, rhs) {
            predicate: float_predicate(op.predicate()),
            fastmath_flags: fastmath(op.fastmath())
        },
        arith::ExtSIOp => SExtOp(arg),
        arith::ExtUIOp => ZExtOp(arg),
        arith::TruncIOp => TruncOp(arg) { overflow_flags: overflow(op.overflow_flags()) },
        arith::ExtFOp => FPExtOp(arg),
        arith::TruncFOp => FPTruncOp(arg),
        arith::SIToFPOp => SIToFPOp(arg),
        arith::UIToFPOp => UIToFPOp(arg),
        arith::FPToSIOp => FPToSIOp(arg),
        arith::FPToUIOp => FPToUIOp(arg),
    }
}

fn overflow(flags: IntegerOverflowFlags) -> llvm::IntegerOverflowFlags {
    let each = |old, new| if flags.contains(old) { new } else { llvm::IntegerOverflowFlags::None };
    each(IntegerOverflowFlags::Nsw, llvm::IntegerOverflowFlags::Nsw)
        | each(IntegerOverflowFlags::Nuw, llvm::IntegerOverflowFlags::Nuw)
}

fn integer_predicate(predicate: CmpIPredicate) -> ICmpPredicate {
    same_case!(predicate, CmpIPredicate => ICmpPredicate: Eq Ne Slt Sle Sgt Sge Ult Ule Ugt Uge)
}

fn float_predicate(predicate: CmpFPredicate) -> FCmpPredicate {
    same_case!(
        predicate, CmpFPredicate => FCmpPredicate: Oeq Ogt Oge Olt Ole One Ord Ueq Ugt Uge Ult Ule Une Uno,
        AlwaysFalse => False, AlwaysTrue => True
    )
}

fn truncate_with_rounding<'ir>(op: arith::TruncFOp<'ir>, edit: &Lowering<'_, 'ir>) -> Result<Rewrite> {
    let mode = match op.roundingmode() {
        None => return Ok(Rewrite::Skipped),
        Some(RoundingMode::ToNearestEven) => llvm::RoundingMode::NearestTiesToEven,
        Some(RoundingMode::ToNearestAway) => llvm::RoundingMode::NearestTiesToAway,
        Some(RoundingMode::Downward) => llvm::RoundingMode::TowardNegative,
        Some(RoundingMode::Upward) => llvm::RoundingMode::TowardPositive,
        Some(RoundingMode::TowardZero) => llvm::RoundingMode::TowardZero,
    };
    elementwise(*op, edit, &|emit, [input], [ty]| {
        let new = llvm::ConstrainedFPTruncOp::build(emit.at).arg(input).roundingmode(mode);
        Ok([new.exceptions(FPExceptionBehavior::Ignore).res(ty).finish().res()])
    })
}

fn select<'ir>(op: arith::SelectOp<'ir>, edit: &Lowering<'_, 'ir>) -> Result<Rewrite> {
    if !op.condition().ty().is::<I1>() {
        return row_by_row(*op, edit, &|emit, [condition, a, b], [_]| Ok([emit.select(condition, a, b)]));
    }
    let [a, b] = [op.true_value(), op.false_value()].map(|value| edit.value(value));
    let new = llvm::SelectOp::build(edit.before(op)).condition(op.condition()).true_value(a).false_value(b);
    replaced(op, edit, inherit(**edit, *op, new.finish()))
}

/// A cast that does nothing if both of its types become the same.
fn cast<'ir>(
    op: Operation<'ir>,
    edit: &Lowering<'_, 'ir>,
    build: impl Fn(Emit<'ir>, Value<'ir>, Type<'ir>) -> Value<'ir>,
) -> Result<Rewrite> {
    let (Some([input]), Some([to])) = (op.all_operands().exactly(), op.all_results().types().exactly())
    else {
        return Ok(Rewrite::Skipped);
    };
    if to.is::<BaseMemRefType>() {
        let [from, to] = [input.ty(), to].map(|ty| (edit.ty(ty), edit.ty(ty.element_or_self()).bit_width()));
        return if from == to { replaced(op, edit, edit.value(input)) } else { Ok(Rewrite::Skipped) };
    }
    if edit.ty(input.ty()) == edit.ty(to) {
        return replaced(op, edit, edit.value(input));
    }
    row_by_row(op, edit, &|emit, [input], [ty]| Ok([build(emit, input, ty)]))
}

/// A cast to or from `index`.
pub(super) fn resize<'ir>(op: Operation<'ir>, edit: &Lowering<'_, 'ir>, is_signed: bool) -> Result<Rewrite> {
    cast(op, edit, |emit, input, ty| emit.resize(input, ty, is_signed))
}

fn wide_product<'ir>(op: Operation<'ir>, edit: &Lowering<'_, 'ir>, is_signed: bool) -> Result<Rewrite> {
    elementwise(op, edit, &|emit, operands: [_; 2], [ty, _]| {
        let width = ty.element_or_self().bit_width().unwrap_or(0);
        ensure!(
            width <= IntegerType::MAX_WIDTH / 2,
            "needs integers twice as wide as `{ty}`, and there are none"
        );
        let doubled = IntegerType::new(emit.context(), 2 * width);
        let wide = match ty.cast::<ShapedType>() {
            Some(vector) => *vector.with_element_type(doubled)?,
            None => *doubled,
        };
        let [lhs, rhs] = operands.map(|operand| emit.resize(operand, wide, is_signed));
        let (product, places) = (emit.mul(lhs, rhs), emit.splat(wide, i64::from(width))?);
        let high = llvm::LShrOp::build(emit.at).lhs(product).rhs(places).finish().res();
        Ok([product, high].map(|half| emit.resize(half, ty, false)))
    })
}

// The rounding divisions become simpler ops of `arith`, which are lowered in turn.

fn number<'ir>(at: InsertPoint<'ir>, like: Value<'ir>, number: i64) -> Result<Value<'ir>> {
    Ok(arith::ConstantOp::build(at).value(splat(like.ty(), number)?).finish().result())
}

fn compare<'ir>(
    at: InsertPoint<'ir>,
    predicate: CmpIPredicate,
    lhs: Value<'ir>,
    rhs: Value<'ir>,
) -> Value<'ir> {
    arith::CmpIOp::build(at).predicate(predicate).lhs(lhs).rhs(rhs).finish().result()
}

/// Division cuts towards zero, so an inexact quotient needs `step` added if it has the sign of `step`.
fn round_quotient<'ir>(
    op: Operation<'ir>,
    edit: &Lowering<'_, 'ir>,
    [a, b]: [Value<'ir>; 2],
    step: i64,
) -> Result<Rewrite> {
    let at = edit.before(op);
    let (zero, quotient) = (number(at, a, 0)?, arith::DivSIOp::build(at).lhs(a).rhs(b).finish().result());
    let product = arith::MulIOp::build(at).lhs(quotient).rhs(b).finish().result();
    let is_inexact = compare(at, CmpIPredicate::Ne, a, product);
    let [a_sign, b_sign] = [a, b].map(|operand| compare(at, CmpIPredicate::Slt, operand, zero));
    let has_sign = compare(at, if step > 0 { CmpIPredicate::Eq } else { CmpIPredicate::Ne }, a_sign, b_sign);
    let falls_short = arith::AndIOp::build(at).lhs(is_inexact).rhs(has_sign).finish();
    let next = arith::AddIOp::build(at).lhs(quotient).rhs(number(at, a, step)?).finish();
    replaced(
        op,
        edit,
        arith::SelectOp::build(at).condition(falls_short).true_value(next).false_value(quotient).finish(),
    )
}

fn unsigned_ceiling<'ir>(op: arith::CeilDivUIOp<'ir>, edit: &Lowering<'_, 'ir>) -> Result<Rewrite> {
    let (at, a) = (edit.before(op), op.lhs());
    let (zero, one) = (number(at, a, 0)?, number(at, a, 1)?);
    let less = arith::SubIOp::build(at).lhs(a).rhs(one).finish();
    let quotient = arith::DivUIOp::build(at).lhs(less).rhs(op.rhs()).finish();
    let next = arith::AddIOp::build(at).lhs(quotient).rhs(one).finish();
    let is_zero = compare(at, CmpIPredicate::Eq, a, zero);
    replaced(
        op,
        edit,
        arith::SelectOp::build(at).condition(is_zero).true_value(zero).false_value(next).finish(),
    )
}
