//! Lowers the casts of `arith`. Two types that differ may have become the same.

use dialect_runtime::prelude::*;
use dialect_runtime::rewrite::rewrite;
use dialects::arith::{self, RoundingMode};
use dialects::spirv::{self, FPRoundingMode};

use super::emit::{bool_to_number, is_bool, resize_signed, resize_unsigned, width};
use super::narrow::{copy_sign, keep_low, signed, unsigned};

pub(super) fn patterns() -> Patterns<'static> {
    rewrite! {
        arith::ExtUIOp { input, out } if is_bool(input) => from_bool(at, edit, input, out, 1)?,
        arith::ExtSIOp { input, out } if is_bool(input) => from_bool(at, edit, input, out, -1)?,
        arith::UIToFPOp { input, out } if is_bool(input) => from_bool(at, edit, input, out, 1)?,
        arith::SIToFPOp { input, out } if is_bool(input) => from_bool(at, edit, input, out, -1)?,
        arith::IndexCastOp { input, out } if is_bool(input) => from_bool(at, edit, input, out, 1)?,
        arith::IndexCastUIOp { input, out } if is_bool(input) => from_bool(at, edit, input, out, 1)?,

        arith::TruncIOp { input, out } if is_bool(out) => {
            let low_bit = keep_low(at, edit.value(input), 1)?;
            let is_set = spirv::IEqualOp { operand1: low_bit, operand2: const 1: input.ty() };
            spirv::SelectOp { condition: is_set, true_value: const true, false_value: const false }
        },
        arith::IndexCastOp { input, out } if is_bool(out) =>
            spirv::INotEqualOp { operand1: const 0: input.ty(), operand2: input },
        arith::IndexCastUIOp { input, out } if is_bool(out) =>
            spirv::IEqualOp { operand1: keep_low(at, edit.value(input), 1)?, operand2: const 1: input.ty() },

        arith::ExtSIOp { input, out } if have_become_alike(edit, input, out) =>
            copy_sign(at, edit.value(input), width(input.ty()))?,
        arith::TruncIOp { input, out } if have_become_alike(edit, input, out) =>
            keep_low(at, edit.value(input), width(out.ty()))?,
        arith::ExtFOp { input, out } if have_become_alike(edit, input, out) => input,
        arith::TruncFOp { input, out } if have_become_alike(edit, input, out) => input,
        arith::BitcastOp { input, out } if have_become_alike(edit, input, out) => input,

        arith::ExtSIOp { input } => spirv::SConvertOp { operand: signed(edit, input)?, result: _ },
        arith::TruncIOp { input } => spirv::SConvertOp { operand: input, result: _ },
        arith::ExtUIOp { input, out } => resize_unsigned(at, unsigned(edit, input)?, edit.ty(out.ty())),
        arith::IndexCastUIOp { input, out } => resize_unsigned(at, unsigned(edit, input)?, edit.ty(out.ty())),
        arith::IndexCastOp { input, out } => resize_signed(at, signed(edit, input)?, edit.ty(out.ty())),

        arith::SIToFPOp { input } => spirv::ConvertSToFOp { operand: signed(edit, input)?, result: _ },
        arith::UIToFPOp { input } => spirv::ConvertUToFOp { operand: unsigned(edit, input)?, result: _ },
        arith::FPToSIOp { input, out } if !is_bool(out) => spirv::ConvertFToSOp { operand: input, result: _ },
        arith::FPToUIOp { input, out } if !is_bool(out) => spirv::ConvertFToUOp { operand: input, result: _ },

        arith::ExtFOp { input } => spirv::FConvertOp { operand: input, result: _ },
        arith::TruncFOp { input, roundingmode: None } => spirv::FConvertOp { operand: input, result: _ },
        arith::TruncFOp { input, roundingmode: Some(mode) } if let Some(mode) = rounding(mode) => {
            let new = spirv::FConvertOp { operand: input, result: _ };
            edit.set_attribute(new, "fp_rounding_mode", mode);
            new
        },
        /// A float that has become a wider one no longer has its bits.
        arith::BitcastOp { input, out } if keeps_width(edit, input) && keeps_width(edit, out) =>
            spirv::BitcastOp { operand: input, result: _ },
    }
}

fn from_bool<'ir>(
    at: InsertPoint<'ir>,
    edit: &Lowering<'_, 'ir>,
    input: Value<'ir>,
    out: Value<'ir>,
    truth: i64,
) -> Result<Value<'ir>> {
    bool_to_number(at, edit.value(input), edit.ty(out.ty()), truth)
}

fn have_become_alike<'ir>(edit: &Lowering<'_, 'ir>, input: Value<'ir>, out: Value<'ir>) -> bool {
    edit.ty(input.ty()) == edit.ty(out.ty())
}

fn keeps_width<'ir>(edit: &Lowering<'_, 'ir>, old: Value<'ir>) -> bool {
    width(edit.ty(old.ty())) == width(old.ty())
}

fn rounding(mode: RoundingMode) -> Option<FPRoundingMode> {
    match mode {
        RoundingMode::ToNearestEven => Some(FPRoundingMode::Rte),
        RoundingMode::TowardZero => Some(FPRoundingMode::Rtz),
        RoundingMode::Upward => Some(FPRoundingMode::Rtp),
        RoundingMode::Downward => Some(FPRoundingMode::Rtn),
        RoundingMode::ToNearestAway => None,
    }
}
