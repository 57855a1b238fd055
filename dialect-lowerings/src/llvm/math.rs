//! `math` to LLVM's intrinsics.

use dialect_runtime::prelude::*;
use dialects::llvm::{self, StructType};
use dialects::math;

use super::rows::{Lowers, elementwise, fastmath, table};

/// The classes of `llvm.is.fpclass`: both kinds of NaN; and zero, subnormal and normal numbers of either sign.
const NAN: i32 = 0b11;
const FINITE: i32 = 0b1_1111_1000;

/// Lowers the ops of `math` that LLVM has an intrinsic for, or that take one and one more op.
///
/// `math.log1p` becomes `log(1 + x)`, which is imprecise near 0, if `approximates_log1p`. Otherwise it is left alone.
pub fn math(approximates_log1p: bool) -> Patterns<'static> {
    let patterns = one_to_one()
        .lower::<math::ExpM1Op>(|op, edit| {
            elementwise(*op, edit, &|emit, [x], [ty]| {
                let (flags, one) = (fastmath(op.fastmath()), emit.splat(ty, 1.0)?);
                let power = llvm::ExpOp::build(emit.at).input(x).fastmath_flags(flags).finish();
                Ok([llvm::FSubOp::build(emit.at).lhs(power).rhs(one).fastmath_flags(flags).finish().res()])
            })
        })
        .lower::<math::RsqrtOp>(|op, edit| {
            elementwise(*op, edit, &|emit, [x], [ty]| {
                let (flags, one) = (fastmath(op.fastmath()), emit.splat(ty, 1.0)?);
                let root = llvm::SqrtOp::build(emit.at).input(x).fastmath_flags(flags).finish();
                Ok([llvm::FDivOp::build(emit.at).lhs(one).rhs(root).fastmath_flags(flags).finish().res()])
            })
        })
        .lower::<math::SincosOp>(|op, edit| {
            elementwise(*op, edit, &|emit, [x], types: [_; 2]| {
                let both = llvm::SincosOp::build(emit.at).val(x).fastmath_flags(fastmath(op.fastmath()));
                let both = both.res(StructType::literal(emit.context(), types)).finish().res();
                Ok([0, 1].map(|place| emit.extract(both, &[place])))
            })
        });
    if !approximates_log1p {
        return patterns;
    }
    patterns.lower::<math::Log1pOp>(|op, edit| {
        elementwise(*op, edit, &|emit, [x], [ty]| {
            let (flags, one) = (fastmath(op.fastmath()), emit.splat(ty, 1.0)?);
            let sum = llvm::FAddOp::build(emit.at).lhs(one).rhs(x).fastmath_flags(flags).finish();
            Ok([llvm::LogOp::build(emit.at).input(sum).fastmath_flags(flags).finish().res()])
        })
    })
}

fn one_to_one() -> Patterns<'static> {
    table! { op:
        math::AbsFOp => FAbsOp(input) { fastmath_flags: fastmath(op.fastmath()) },
        math::AcosOp => ACosOp(input) { fastmath_flags: fastmath(op.fastmath()) },
        math::AsinOp => ASinOp(input) { fastmath_flags: fastmath(op.fastmath()) },
        math::AtanOp => ATanOp(input) { fastmath_flags: fastmath(op.fastmath()) },
        math::CeilOp => FCeilOp(input) { fastmath_flags: fastmath(op.fastmath()) },
        math::CosOp => CosOp(input) { fastmath_flags: fastmath(op.fastmath()) },
        math::CoshOp => CoshOp(input) { fastmath_flags: fastmath(op.fastmath()) },
        math::ExpOp => ExpOp(input) { fastmath_flags: fastmath(op.fastmath()) },
        math::Exp2Op => Exp2Op(input) { fastmath_flags: fastmath(op.fastmath()) },
        math::FloorOp => FFloorOp(input) { fastmath_flags: fastmath(op.fastmath()) },
        math::LogOp => LogOp(input) { fastmath_flags: fastmath(op.fastmath()) },
        math::Log10Op => Log10Op(input) { fastmath_flags: fastmath(op.fastmath()) },
        math::Log2Op => Log2Op(input) { fastmath_flags: fastmath(op.fastmath()) },
        math::RoundOp => RoundOp(input) { fastmath_flags: fastmath(op.fastmath()) },
        math::RoundEvenOp => RoundEvenOp(input) { fastmath_flags: fastmath(op.fastmath()) },
        math::SinOp => SinOp(input) { fastmath_flags: fastmath(op.fastmath()) },
        math::SinhOp => SinhOp(input) { fastmath_flags: fastmath(op.fastmath()) },
        math::SqrtOp => SqrtOp(input) { fastmath_flags: fastmath(op.fastmath()) },
        math::TanOp => TanOp(input) { fastmath_flags: fastmath(op.fastmath()) },
        math::TanhOp => TanhOp(input) { fastmath_flags: fastmath(op.fastmath()) },
        math::TruncOp => FTruncOp(input) { fastmath_flags: fastmath(op.fastmath()) },
        math::Atan2Op => ATan2Op(a, b) { fastmath_flags: fastmath(op.fastmath()) },
        math::CopySignOp => CopySignOp(a, b) { fastmath_flags: fastmath(op.fastmath()) },
        math::PowFOp => PowOp(a, b) { fastmath_flags: fastmath(op.fastmath()) },
        math::FmaOp => FMAOp(a, b, c) { fastmath_flags: fastmath(op.fastmath()) },
        math::FPowIOp => PowIOp(val, power) { fastmath_flags: fastmath(op.fastmath()) },
        math::IsNaNOp => IsFPClassOp(input) { bit: NAN },
        math::IsFiniteOp => IsFPClassOp(input) { bit: FINITE },
        math::AbsIOp => AbsOp(input) { is_int_min_poison: false },
        math::CountLeadingZerosOp => CountLeadingZerosOp(input) { is_zero_poison: false },
        math::CountTrailingZerosOp => CountTrailingZerosOp(input) { is_zero_poison: false },
        math::CtPopOp => CtPopOp(input),
    }
}
