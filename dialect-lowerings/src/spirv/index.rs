//! Lowers `index`.

use dialect_runtime::prelude::*;
use dialect_runtime::rewrite::rewrite;
use dialects::arith::CmpIPredicate;
use dialects::index::{self, CmpPredicate};
use dialects::spirv;

use super::arith::{Extreme, compare_integers};
use super::emit::{bool_to_number, constant, is_bool, resize_signed, resize_unsigned};
use super::narrow::{keep_low, signed, unsigned};
use super::{Target, constants, division};

/// The patterns that lower `index`.
pub fn index_patterns(target: &Target) -> Patterns<'_> {
    let rules = rewrite! {
        index::AddOp { lhs, rhs } => spirv::IAddOp { operand1: lhs, operand2: rhs },
        index::SubOp { lhs, rhs } => spirv::ISubOp { operand1: lhs, operand2: rhs },
        index::MulOp { lhs, rhs } => spirv::IMulOp { operand1: lhs, operand2: rhs },
        index::DivSOp { lhs, rhs } => spirv::SDivOp { operand1: lhs, operand2: rhs },
        index::DivUOp { lhs, rhs } => spirv::UDivOp { operand1: lhs, operand2: rhs },
        index::RemSOp { lhs, rhs } => spirv::SRemOp { operand1: lhs, operand2: rhs },
        index::RemUOp { lhs, rhs } => spirv::UModOp { operand1: lhs, operand2: rhs },
        index::ShlOp { lhs, rhs } => spirv::ShiftLeftLogicalOp { operand1: lhs, operand2: rhs },
        index::ShrSOp { lhs, rhs } => spirv::ShiftRightArithmeticOp { operand1: lhs, operand2: rhs },
        index::ShrUOp { lhs, rhs } => spirv::ShiftRightLogicalOp { operand1: lhs, operand2: rhs },
        index::AndOp { lhs, rhs } => spirv::BitwiseAndOp { operand1: lhs, operand2: rhs },
        index::OrOp { lhs, rhs } => spirv::BitwiseOrOp { operand1: lhs, operand2: rhs },
        index::XOrOp { lhs, rhs } => spirv::BitwiseXorOp { operand1: lhs, operand2: rhs },

        index::MaxSOp { lhs, rhs } => Extreme::SignedMax.of(target, at, edit.value(lhs), edit.value(rhs)),
        index::MinSOp { lhs, rhs } => Extreme::SignedMin.of(target, at, edit.value(lhs), edit.value(rhs)),
        index::MaxUOp { lhs, rhs } => Extreme::UnsignedMax.of(target, at, edit.value(lhs), edit.value(rhs)),
        index::MinUOp { lhs, rhs } => Extreme::UnsignedMin.of(target, at, edit.value(lhs), edit.value(rhs)),
        index::CeilDivSOp { lhs, rhs } => division::signed_up(at, edit.value(lhs), edit.value(rhs))?,
        index::CeilDivUOp { lhs, rhs } => division::unsigned_up(at, edit.value(lhs), edit.value(rhs))?,
        index::FloorDivSOp { lhs, rhs } => division::signed_down(at, edit.value(lhs), edit.value(rhs))?,
        index::CmpOp { pred, lhs, rhs } =>
            compare_integers(at, in_arith(pred), edit.value(lhs), edit.value(rhs)),

        index::CastSOp { input, output } if is_bool(input) =>
            bool_to_number(at, input, edit.ty(output.ty()), -1)?,
        index::CastUOp { input, output } if is_bool(input) =>
            bool_to_number(at, input, edit.ty(output.ty()), 1)?,
        index::CastSOp { input, output } if is_bool(output) =>
            spirv::IEqualOp { operand1: keep_low(at, edit.value(input), 1)?, operand2: const 1: input.ty() },
        index::CastUOp { input, output } if is_bool(output) =>
            spirv::IEqualOp { operand1: keep_low(at, edit.value(input), 1)?, operand2: const 1: input.ty() },
        index::CastSOp { input, output } => resize_signed(at, signed(edit, input)?, edit.ty(output.ty())),
        index::CastUOp { input, output } => resize_unsigned(at, unsigned(edit, input)?, edit.ty(output.ty())),

        index::BoolConstantOp { value } => constant(at, I1, value)?,
        index::SizeOfOp { result } => constant(at, edit.ty(result.ty()), i64::from(target.index_width()))?,
    };
    rules.add_converting::<index::ConstantOp>(|op, edit| constants::lower(op.result(), edit))
}

fn in_arith(predicate: CmpPredicate) -> CmpIPredicate {
    match predicate {
        CmpPredicate::Eq => CmpIPredicate::Eq,
        CmpPredicate::Ne => CmpIPredicate::Ne,
        CmpPredicate::Slt => CmpIPredicate::Slt,
        CmpPredicate::Sle => CmpIPredicate::Sle,
        CmpPredicate::Sgt => CmpIPredicate::Sgt,
        CmpPredicate::Sge => CmpIPredicate::Sge,
        CmpPredicate::Ult => CmpIPredicate::Ult,
        CmpPredicate::Ule => CmpIPredicate::Ule,
        CmpPredicate::Ugt => CmpIPredicate::Ugt,
        CmpPredicate::Uge => CmpIPredicate::Uge,
    }
}
