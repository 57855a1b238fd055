//! Lowers `arith`.

use dialect_runtime::prelude::*;
use dialect_runtime::rewrite::rewrite;
use dialects::arith::{self, CmpFPredicate, CmpIPredicate, FastMathFlags, IntegerOverflowFlags};
use dialects::spirv::{self, Capability, Extension, StructType};

use super::emit::{binary, constant, is_bool, part, select};
use super::narrow::{is_narrow, signed, unsigned};
use super::{Target, casts, constants, division};

/// The patterns that lower `arith`.
pub fn arith_patterns(target: &Target) -> Patterns<'_> {
    booleans()
        .merge(integers(target))
        .merge(floats(target))
        .merge(casts::patterns())
        .merge(constants::patterns())
}

/// SPIR-V's booleans are no integers, and have ops of their own.
fn booleans() -> Patterns<'static> {
    rewrite! {
        arith::AndIOp { lhs, rhs } if is_bool(lhs) => spirv::LogicalAndOp { operand1: lhs, operand2: rhs },
        arith::MulIOp { lhs, rhs } if is_bool(lhs) => spirv::LogicalAndOp { operand1: lhs, operand2: rhs },
        arith::OrIOp { lhs, rhs } if is_bool(lhs) => spirv::LogicalOrOp { operand1: lhs, operand2: rhs },
        arith::XOrIOp { lhs, rhs } if is_bool(lhs) =>
            spirv::LogicalNotEqualOp { operand1: lhs, operand2: rhs },
        arith::AddIOp { lhs, rhs } if is_bool(lhs) =>
            spirv::LogicalNotEqualOp { operand1: lhs, operand2: rhs },
        arith::SubIOp { lhs, rhs } if is_bool(lhs) =>
            spirv::LogicalNotEqualOp { operand1: lhs, operand2: rhs },
        arith::CmpIOp { predicate: CmpIPredicate::Eq, lhs, rhs } if is_bool(lhs) =>
            spirv::LogicalEqualOp { operand1: lhs, operand2: rhs },
        arith::CmpIOp { predicate: CmpIPredicate::Ne, lhs, rhs } if is_bool(lhs) =>
            spirv::LogicalNotEqualOp { operand1: lhs, operand2: rhs },
        arith::SelectOp { condition, true_value, false_value } =>
            spirv::SelectOp { condition, true_value, false_value },
    }
}

fn integers(target: &Target) -> Patterns<'_> {
    rewrite! {
        arith::AddIOp { lhs, rhs, overflow_flags } =>
            promising(target, edit, lhs, overflow_flags, spirv::IAddOp { operand1: lhs, operand2: rhs }),
        arith::SubIOp { lhs, rhs, overflow_flags } =>
            promising(target, edit, lhs, overflow_flags, spirv::ISubOp { operand1: lhs, operand2: rhs }),
        arith::MulIOp { lhs, rhs, overflow_flags } =>
            promising(target, edit, lhs, overflow_flags, spirv::IMulOp { operand1: lhs, operand2: rhs }),
        arith::ShLIOp { lhs, rhs, overflow_flags } => {
            let shift = spirv::ShiftLeftLogicalOp { operand1: lhs, operand2: unsigned(edit, rhs)? };
            promising(target, edit, lhs, overflow_flags, shift)
        },
        arith::ShRSIOp { lhs, rhs } =>
            spirv::ShiftRightArithmeticOp { operand1: signed(edit, lhs)?, operand2: unsigned(edit, rhs)? },
        arith::ShRUIOp { lhs, rhs } =>
            spirv::ShiftRightLogicalOp { operand1: unsigned(edit, lhs)?, operand2: unsigned(edit, rhs)? },
        arith::AndIOp { lhs, rhs } => spirv::BitwiseAndOp { operand1: lhs, operand2: rhs },
        arith::OrIOp { lhs, rhs } => spirv::BitwiseOrOp { operand1: lhs, operand2: rhs },
        arith::XOrIOp { lhs, rhs } => spirv::BitwiseXorOp { operand1: lhs, operand2: rhs },

        arith::DivSIOp { lhs, rhs } =>
            spirv::SDivOp { operand1: signed(edit, lhs)?, operand2: signed(edit, rhs)? },
        arith::DivUIOp { lhs, rhs } =>
            spirv::UDivOp { operand1: unsigned(edit, lhs)?, operand2: unsigned(edit, rhs)? },
        arith::RemUIOp { lhs, rhs } =>
            spirv::UModOp { operand1: unsigned(edit, lhs)?, operand2: unsigned(edit, rhs)? },
        arith::RemSIOp { lhs, rhs } =>
            division::remainder(target, at, signed(edit, lhs)?, signed(edit, rhs)?),
        arith::CeilDivSIOp { lhs, rhs } => division::signed_up(at, signed(edit, lhs)?, signed(edit, rhs)?)?,
        arith::FloorDivSIOp { lhs, rhs } =>
            division::signed_down(at, signed(edit, lhs)?, signed(edit, rhs)?)?,
        arith::CeilDivUIOp { lhs, rhs } =>
            division::unsigned_up(at, unsigned(edit, lhs)?, unsigned(edit, rhs)?)?,

        arith::MaxSIOp { lhs, rhs } =>
            Extreme::SignedMax.of(target, at, signed(edit, lhs)?, signed(edit, rhs)?),
        arith::MinSIOp { lhs, rhs } =>
            Extreme::SignedMin.of(target, at, signed(edit, lhs)?, signed(edit, rhs)?),
        arith::MaxUIOp { lhs, rhs } =>
            Extreme::UnsignedMax.of(target, at, unsigned(edit, lhs)?, unsigned(edit, rhs)?),
        arith::MinUIOp { lhs, rhs } =>
            Extreme::UnsignedMin.of(target, at, unsigned(edit, lhs)?, unsigned(edit, rhs)?),

        arith::CmpIOp { predicate, lhs, rhs } if is_unsigned(predicate) =>
            compare_integers(at, predicate, unsigned(edit, lhs)?, unsigned(edit, rhs)?),
        arith::CmpIOp { predicate, lhs, rhs } =>
            compare_integers(at, predicate, signed(edit, lhs)?, signed(edit, rhs)?),

        arith::AddUIExtendedOp { lhs, rhs } if !is_narrow(edit, lhs) && !is_bool(lhs) => {
            let both = spirv::IAddCarryOp { operand1: lhs, operand2: rhs, result: pair(edit.ty(lhs.ty())) }.result;
            [part(at, both, 0), spirv::IEqualOp { operand1: part(at, both, 1), operand2: const 1 }]
        },
        arith::MulSIExtendedOp { lhs, rhs } if !is_narrow(edit, lhs) && !is_bool(lhs) => {
            let both = spirv::SMulExtendedOp { operand1: lhs, operand2: rhs, result: pair(edit.ty(lhs.ty())) }.result;
            [part(at, both, 0), part(at, both, 1)]
        },
        arith::MulUIExtendedOp { lhs, rhs } if !is_narrow(edit, lhs) && !is_bool(lhs) => {
            let both = spirv::UMulExtendedOp { operand1: lhs, operand2: rhs, result: pair(edit.ty(lhs.ty())) }.result;
            [part(at, both, 0), part(at, both, 1)]
        },
    }
}

fn floats(target: &Target) -> Patterns<'_> {
    rewrite! {
        arith::NegFOp { operand } => spirv::FNegateOp { operand },
        arith::AddFOp { lhs, rhs } => spirv::FAddOp { operand1: lhs, operand2: rhs },
        arith::SubFOp { lhs, rhs } => spirv::FSubOp { operand1: lhs, operand2: rhs },
        arith::MulFOp { lhs, rhs } => spirv::FMulOp { operand1: lhs, operand2: rhs },
        arith::DivFOp { lhs, rhs } => spirv::FDivOp { operand1: lhs, operand2: rhs },
        arith::RemFOp { lhs, rhs } => spirv::FRemOp { operand1: lhs, operand2: rhs },

        arith::MaximumFOp { lhs, rhs, fastmath } =>
            Extreme::FloatMax.with(Nan::Wins.unless(fastmath), target, at, edit.value(lhs), edit.value(rhs)),
        arith::MinimumFOp { lhs, rhs, fastmath } =>
            Extreme::FloatMin.with(Nan::Wins.unless(fastmath), target, at, edit.value(lhs), edit.value(rhs)),
        arith::MaxNumFOp { lhs, rhs, fastmath } =>
            Extreme::FloatMax.with(Nan::Loses.unless(fastmath), target, at, edit.value(lhs), edit.value(rhs)),
        arith::MinNumFOp { lhs, rhs, fastmath } =>
            Extreme::FloatMin.with(Nan::Loses.unless(fastmath), target, at, edit.value(lhs), edit.value(rhs)),

        arith::CmpFOp { predicate, lhs, rhs, fastmath, result } => match predicate {
            CmpFPredicate::Oeq => spirv::FOrdEqualOp { operand1: lhs, operand2: rhs },
            CmpFPredicate::One => spirv::FOrdNotEqualOp { operand1: lhs, operand2: rhs },
            CmpFPredicate::Olt => spirv::FOrdLessThanOp { operand1: lhs, operand2: rhs },
            CmpFPredicate::Ole => spirv::FOrdLessThanEqualOp { operand1: lhs, operand2: rhs },
            CmpFPredicate::Ogt => spirv::FOrdGreaterThanOp { operand1: lhs, operand2: rhs },
            CmpFPredicate::Oge => spirv::FOrdGreaterThanEqualOp { operand1: lhs, operand2: rhs },
            CmpFPredicate::Ueq => spirv::FUnordEqualOp { operand1: lhs, operand2: rhs },
            CmpFPredicate::Une => spirv::FUnordNotEqualOp { operand1: lhs, operand2: rhs },
            CmpFPredicate::Ult => spirv::FUnordLessThanOp { operand1: lhs, operand2: rhs },
            CmpFPredicate::Ule => spirv::FUnordLessThanEqualOp { operand1: lhs, operand2: rhs },
            CmpFPredicate::Ugt => spirv::FUnordGreaterThanOp { operand1: lhs, operand2: rhs },
            CmpFPredicate::Uge => spirv::FUnordGreaterThanEqualOp { operand1: lhs, operand2: rhs },
            CmpFPredicate::Ord if target.has(Capability::Kernel) =>
                spirv::OrderedOp { operand1: lhs, operand2: rhs },
            CmpFPredicate::Uno if target.has(Capability::Kernel) =>
                spirv::UnorderedOp { operand1: lhs, operand2: rhs },
            CmpFPredicate::Ord if !fastmath.contains(FastMathFlags::Nnan) =>
                spirv::LogicalNotOp { operand: either_is_nan(at, edit.value(lhs), edit.value(rhs)) },
            CmpFPredicate::Uno if !fastmath.contains(FastMathFlags::Nnan) =>
                either_is_nan(at, edit.value(lhs), edit.value(rhs)),
            CmpFPredicate::Ord | CmpFPredicate::AlwaysTrue => constant(at, edit.ty(result.ty()), true)?,
            CmpFPredicate::Uno | CmpFPredicate::AlwaysFalse => constant(at, edit.ty(result.ty()), false)?,
        },
    }
}

fn is_unsigned(predicate: CmpIPredicate) -> bool {
    matches!(predicate, CmpIPredicate::Ult | CmpIPredicate::Ule | CmpIPredicate::Ugt | CmpIPredicate::Uge)
}

pub(super) fn compare_integers<'ir>(
    at: InsertPoint<'ir>,
    predicate: CmpIPredicate,
    lhs: Value<'ir>,
    rhs: Value<'ir>,
) -> Value<'ir> {
    match predicate {
        CmpIPredicate::Eq => binary!(at, IEqualOp, lhs, rhs),
        CmpIPredicate::Ne => binary!(at, INotEqualOp, lhs, rhs),
        CmpIPredicate::Slt => binary!(at, SLessThanOp, lhs, rhs),
        CmpIPredicate::Sle => binary!(at, SLessThanEqualOp, lhs, rhs),
        CmpIPredicate::Sgt => binary!(at, SGreaterThanOp, lhs, rhs),
        CmpIPredicate::Sge => binary!(at, SGreaterThanEqualOp, lhs, rhs),
        CmpIPredicate::Ult => binary!(at, ULessThanOp, lhs, rhs),
        CmpIPredicate::Ule => binary!(at, ULessThanEqualOp, lhs, rhs),
        CmpIPredicate::Ugt => binary!(at, UGreaterThanOp, lhs, rhs),
        CmpIPredicate::Uge => binary!(at, UGreaterThanEqualOp, lhs, rhs),
    }
}

/// Decorates `new` with the promise that it does not wrap, unless spare bits in `operand` could break that.
fn promising<'ir>(
    target: &Target,
    edit: &Lowering<'_, 'ir>,
    operand: Value<'ir>,
    flags: IntegerOverflowFlags,
    new: impl Into<Operation<'ir>>,
) -> Operation<'ir> {
    let new = new.into();
    for (flag, name) in
        [(IntegerOverflowFlags::Nsw, "no_signed_wrap"), (IntegerOverflowFlags::Nuw, "no_unsigned_wrap")]
    {
        if flags.contains(flag)
            && target.env.has_extension(Extension::SpvKhrNoIntegerWrapDecoration)
            && !is_narrow(edit, operand)
        {
            edit.set_attribute(new, name, UnitAttr::new(edit.context()));
        }
    }
    new
}

fn pair(half: Type<'_>) -> StructType<'_> {
    StructType::literal(half.context(), [half, half])
}

fn is_nan<'ir>(at: InsertPoint<'ir>, value: Value<'ir>) -> Value<'ir> {
    spirv::IsNanOp::build(at).operand(value).finish().result()
}

fn either_is_nan<'ir>(at: InsertPoint<'ir>, lhs: Value<'ir>, rhs: Value<'ir>) -> Value<'ir> {
    binary!(at, LogicalOrOp, is_nan(at, lhs), is_nan(at, rhs))
}

/// What the greater or the lesser of a number and a NaN is.
#[derive(Clone, Copy)]
enum Nan {
    Wins,
    Loses,
    Absent,
}

impl Nan {
    fn unless(self, flags: FastMathFlags) -> Self {
        if flags.contains(FastMathFlags::Nnan) { Self::Absent } else { self }
    }
}

macro_rules! extremes {
    ($($case:ident => $glsl:ident, $open_cl:ident;)*) => {
        /// The greater or the lesser of two numbers, for which GLSL and OpenCL each have an op.
        #[derive(Clone, Copy)]
        pub(super) enum Extreme { $($case),* }

        impl Extreme {
            pub(super) fn of<'ir>(
                self,
                target: &Target,
                at: InsertPoint<'ir>,
                lhs: Value<'ir>,
                rhs: Value<'ir>,
            ) -> Value<'ir> {
                match (self, target.is_open_cl()) {$(
                    (Self::$case, false) => spirv::$glsl::build(at).lhs(lhs).rhs(rhs).finish().result(),
                    (Self::$case, true) => spirv::$open_cl::build(at).lhs(lhs).rhs(rhs).finish().result(),
                )*}
            }
        }
    };
}

extremes! {
    SignedMax => GLSMaxOp, CLSMaxOp;
    SignedMin => GLSMinOp, CLSMinOp;
    UnsignedMax => GLUMaxOp, CLUMaxOp;
    UnsignedMin => GLUMinOp, CLUMinOp;
    FloatMax => GLFMaxOp, CLFMaxOp;
    FloatMin => GLFMinOp, CLFMinOp;
}

impl Extreme {
    /// In OpenCL's ops a NaN loses, and GLSL leaves it open.
    fn with<'ir>(
        self,
        nan: Nan,
        target: &Target,
        at: InsertPoint<'ir>,
        lhs: Value<'ir>,
        rhs: Value<'ir>,
    ) -> Value<'ir> {
        let plain = self.of(target, at, lhs, rhs);
        let (if_lhs_is_nan, if_rhs_is_nan) = match nan {
            Nan::Wins => (lhs, rhs),
            Nan::Loses if !target.is_open_cl() => (rhs, lhs),
            Nan::Loses | Nan::Absent => return plain,
        };
        let so_far = select(at, is_nan(at, lhs), if_lhs_is_nan, plain);
        select(at, is_nan(at, rhs), if_rhs_is_nan, so_far)
    }
}
