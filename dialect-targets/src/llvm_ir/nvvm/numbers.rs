//! Arithmetic, and conversions to and from narrow floats.

use dialect_runtime::prelude::*;
use dialects::nvvm::FPRoundingMode::{Rn, Rs};
use dialects::nvvm::SaturationMode::Satfinite;
use dialects::nvvm::*;

use super::choice::{Argument, Intrinsic, Returned, chosen};

chosen! {
    |op|
    PermuteOp => {
        let call = Intrinsic::named("prmt").part_if(op.mode() != PermuteMode::Default, op.mode());
        call.with([op.lo()]).with(op.hi()).with([op.selector()])
    },
    DotAccumulate4WayOp => dot("idp4a", [(op.a(), op.a_type()), (op.b(), op.b_type())]).with([op.c()]),
    DotAccumulate2WayOp => dot("idp2a", [(op.a(), op.a_type()), (op.b(), op.b_type())]).flag(op.b_hi()).with([op.c()]),

    ConvertFloatToTF32Op => rounded(Intrinsic::named("f2tf32"), op.rnd(), op.relu(), op.sat()).on(op),
    ConvertF32x2ToF16x2Op => rounded(Intrinsic::named("ff2f16x2"), op.rnd(), op.relu(), op.sat()).on(op),
    ConvertF32x2ToBF16x2Op => rounded(Intrinsic::named("ff2bf16x2"), op.rnd(), op.relu(), op.sat()).on(op),
    ConvertF32x2ToF4x2Op => rounded(narrowing("ff", op.dst_ty()), Rn, op.relu(), Satfinite).on(op),
    ConvertF32x2ToF6x2Op => rounded(narrowing("ff", op.dst_ty()), Rn, op.relu(), Satfinite).on(op),
    ConvertF32x2ToF8x2Op => {
        // The other formats always saturate, and do not say so.
        let saturation = if op.dst_ty().is::<F8E8M0FNU>() { op.sat() } else { SaturationMode::None };
        rounded(narrowing("ff", op.dst_ty()), op.rnd(), op.relu(), saturation).on(op)
    },
    ConvertF16x2ToF8x2Op => narrowing("f16x2", op.dst_ty()).part(Rn).part_if(op.relu(), "relu").on(op),
    ConvertBF16x2ToF8x2Op => rounded(narrowing("bf16x2", op.dst_ty()), op.rnd(), false, op.sat()).on(op),
    ConvertF32x4ToF8x4Op | ConvertF32x4ToF6x4Op | ConvertF32x4ToF4x4Op => {
        let call = Intrinsic::named("f32x4.to").part(format_args!("{}x4", format_of(op.dst_ty())));
        rounded(call, Rs, op.relu(), Satfinite).on(op)
    },
    ConvertF8x2ToF16x2Op | ConvertF6x2ToF16x2Op | ConvertF4x2ToF16x2Op => {
        let call = Intrinsic::named(&format!("{}x2.to.f16x2.rn", format_of(op.src_type())));
        call.part_if(op.relu(), "relu").with([Argument::Bits(op.src(), 16)])
    },
    ConvertF8x2ToBF16x2Op => Intrinsic::named("ue8m0x2.to.bf16x2").with([Argument::Bits(op.src(), 16)]),
}

fn dot<'ir>(name: &str, factors: [(Value<'ir>, DotAccumulateType); 2]) -> Intrinsic<'ir> {
    factors.into_iter().fold(Intrinsic::named(name), |call, (factor, sign)| {
        call.part(if sign == DotAccumulateType::Signed { "s" } else { "u" })
            .with([Argument::Bits(factor, 32)])
    })
}

fn rounded(
    call: Intrinsic<'_>,
    rounding: FPRoundingMode,
    relu: bool,
    saturation: SaturationMode,
) -> Intrinsic<'_> {
    call.part(rounding).part_if(relu, "relu").part_if(saturation == Satfinite, "satfinite")
}

/// A conversion that packs two narrow floats into 16 bits.
fn narrowing<'ir>(from: &str, to: impl Into<Type<'ir>>) -> Intrinsic<'ir> {
    Intrinsic::named(from).part(format_args!("to.{}x2", format_of(to.into()))).giving(Returned::Bits(16))
}

/// What PTX calls a narrow float: `f8E4M3FN` is `e4m3`.
fn format_of(ty: Type<'_>) -> String {
    let sign = if ty.is::<F8E8M0FNU>() { "u" } else { "" };
    sign.chars().chain(ty.to_string().to_lowercase().chars().skip(2).take(4)).collect()
}
