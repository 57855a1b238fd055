//! `index` to `llvm`.

use dialect_runtime::prelude::*;
use dialects::index::{self, CmpPredicate};
use dialects::llvm::ICmpPredicate::{self, Eq, Ne, Sgt, Slt};

use super::arith::resize;
use super::emit::Emit;
use super::rows::{Lowers, elementwise, replaced, same_case, table};

/// Lowers all of `index`.
pub fn index() -> Patterns<'static> {
    let one_to_one = table! { op:
        index::AddOp => AddOp(lhs, rhs),
        index::SubOp => SubOp(lhs, rhs),
        index::MulOp => MulOp(lhs, rhs),
        index::DivSOp => SDivOp(lhs, rhs),
        index::DivUOp => UDivOp(lhs, rhs),
        index::RemSOp => SRemOp(lhs, rhs),
        index::RemUOp => URemOp(lhs, rhs),
        index::MaxSOp => SMaxOp(a, b),
        index::MaxUOp => UMaxOp(a, b),
        index::MinSOp => SMinOp(a, b),
        index::MinUOp => UMinOp(a, b),
        index::ShlOp => ShlOp(lhs, rhs),
        index::ShrSOp => AShrOp(lhs, rhs),
        index::ShrUOp => LShrOp(lhs, rhs),
        index::AndOp => AndOp(lhs, rhs),
        index::OrOp => OrOp(lhs, rhs),
        index::XOrOp => XOrOp(lhs, rhs),
        index::CmpOp => ICmpOp(lhs, rhs) { predicate: predicate(op.pred()) },
        index::BoolConstantOp => ConstantOp() { value: Attribute::from(IntegerAttr::new(op.context(), I1, op.value().into())) },
    };
    one_to_one
        .lower::<index::ConstantOp>(|op, edit| {
            let (emit, number) =
                (Emit::before(op, edit), op.attribute("value").and_then(Attribute::cast::<IntegerAttr>));
            let Some(number) = number.and_then(IntegerAttr::to_i64) else { return Ok(Rewrite::Skipped) };
            replaced(op, edit, emit.integer(emit.index, number))
        })
        .lower::<index::SizeOfOp>(|op, edit| {
            let emit = Emit::before(op, edit);
            replaced(op, edit, emit.integer(emit.index, emit.index.bit_width().unwrap_or(0).into()))
        })
        .lower::<index::CastSOp>(|op, edit| resize(*op, edit, true))
        .lower::<index::CastUOp>(|op, edit| resize(*op, edit, false))
        .lower::<index::CeilDivSOp>(|op, edit| divide(*op, edit, signed_ceiling))
        .lower::<index::CeilDivUOp>(|op, edit| divide(*op, edit, unsigned_ceiling))
        .lower::<index::FloorDivSOp>(|op, edit| divide(*op, edit, signed_floor))
}

fn predicate(predicate: CmpPredicate) -> ICmpPredicate {
    same_case!(predicate, CmpPredicate => ICmpPredicate: Eq Ne Slt Sle Sgt Sge Ult Ule Ugt Uge)
}

fn divide<'ir>(
    op: Operation<'ir>,
    edit: &Lowering<'_, 'ir>,
    quotient: fn(Emit<'ir>, Value<'ir>, Value<'ir>) -> Value<'ir>,
) -> Result<Rewrite> {
    elementwise(op, edit, &|emit, [n, m], [_]| Ok([quotient(emit, n, m)]))
}

/// `(n - sign(m)) / m + 1` for a positive quotient, and else `-(-n / m)`.
fn signed_ceiling<'ir>(emit: Emit<'ir>, n: Value<'ir>, m: Value<'ir>) -> Value<'ir> {
    let [zero, one, minus_one] = [0, 1, -1].map(|number| emit.integer(emit.index, number));
    let [n_is_positive, m_is_positive] = [n, m].map(|operand| emit.compare(Sgt, operand, zero));
    let positive = emit.add(emit.sdiv(emit.add(n, emit.select(m_is_positive, minus_one, one)), m), one);
    let negative = emit.sub(zero, emit.sdiv(emit.sub(zero, n), m));
    let is_positive = emit.and(emit.compare(Eq, n_is_positive, m_is_positive), emit.compare(Ne, n, zero));
    emit.select(is_positive, positive, negative)
}

/// `(n - 1) / m + 1`, or 0 for 0.
fn unsigned_ceiling<'ir>(emit: Emit<'ir>, n: Value<'ir>, m: Value<'ir>) -> Value<'ir> {
    let [zero, one] = [0, 1].map(|number| emit.integer(emit.index, number));
    emit.select(emit.compare(Eq, n, zero), zero, emit.add(emit.udiv(emit.sub(n, one), m), one))
}

/// `-1 - (-sign(m) - n) / m` for a negative quotient, and else `n / m`.
fn signed_floor<'ir>(emit: Emit<'ir>, n: Value<'ir>, m: Value<'ir>) -> Value<'ir> {
    let [zero, one, minus_one] = [0, 1, -1].map(|number| emit.integer(emit.index, number));
    let [n_is_negative, m_is_negative] = [n, m].map(|operand| emit.compare(Slt, operand, zero));
    let negative = emit.sub(minus_one, emit.sdiv(emit.sub(emit.select(m_is_negative, one, minus_one), n), m));
    let is_negative = emit.and(emit.compare(Ne, n_is_negative, m_is_negative), emit.compare(Ne, n, zero));
    emit.select(is_negative, negative, emit.sdiv(n, m))
}
