//! Conversions of 8 to 32 floats that share a scale. Floats of 8 bits or fewer are packed in `i32`s.

use dialect_runtime::families::family;
use dialect_runtime::prelude::*;

use super::{BF16s, F16s, F32s, I32s};

family! {
    /// They are multiplied by the part of `scale` that `scale_sel` picks.
    #[op(
        rename_all = "camelCase",
        format = "attr-dict $src , $scale [ $scale_sel ] : type($res)",
        traits(Pure)
    )]
    pub struct Widen<FROM, TO> {
        src: Operand<FROM>,
        scale: Operand<I32>,
        scale_sel: i32,
        res: Res<TO>,
    }

    /// Widens 8 bf8 to bf16.
    CvtScalePk8Bf16Bf8Op<I32s<2>, BF16s<8>> = "cvt.scale.pk8.bf16.bf8";
    /// Widens 8 fp4 to bf16.
    CvtScalePk8Bf16Fp4Op<I32, BF16s<8>> = "cvt.scale.pk8.bf16.fp4";
    /// Widens 8 fp8 to bf16.
    CvtScalePk8Bf16Fp8Op<I32s<2>, BF16s<8>> = "cvt.scale.pk8.bf16.fp8";
    /// Widens 8 bf8 to f16.
    CvtScalePk8F16Bf8Op<I32s<2>, F16s<8>> = "cvt.scale.pk8.f16.bf8";
    /// Widens 8 fp4 to f16.
    CvtScalePk8F16Fp4Op<I32, F16s<8>> = "cvt.scale.pk8.f16.fp4";
    /// Widens 8 fp8 to f16.
    CvtScalePk8F16Fp8Op<I32s<2>, F16s<8>> = "cvt.scale.pk8.f16.fp8";
    /// Widens 8 bf8 to f32.
    CvtScalePk8F32Bf8Op<I32s<2>, F32s<8>> = "cvt.scale.pk8.f32.bf8";
    /// Widens 8 fp4 to f32.
    CvtScalePk8F32Fp4Op<I32, F32s<8>> = "cvt.scale.pk8.f32.fp4";
    /// Widens 8 fp8 to f32.
    CvtScalePk8F32Fp8Op<I32s<2>, F32s<8>> = "cvt.scale.pk8.f32.fp8";
    /// Widens 16 bf6 to bf16.
    CvtScalePk16Bf16Bf6Op<I32s<3>, BF16s<16>> = "cvt.scale.pk16.bf16.bf6";
    /// Widens 16 fp6 to bf16.
    CvtScalePk16Bf16Fp6Op<I32s<3>, BF16s<16>> = "cvt.scale.pk16.bf16.fp6";
    /// Widens 16 bf6 to f16.
    CvtScalePk16F16Bf6Op<I32s<3>, F16s<16>> = "cvt.scale.pk16.f16.bf6";
    /// Widens 16 fp6 to f16.
    CvtScalePk16F16Fp6Op<I32s<3>, F16s<16>> = "cvt.scale.pk16.f16.fp6";
    /// Widens 16 bf6 to f32.
    CvtScalePk16F32Bf6Op<I32s<3>, F32s<16>> = "cvt.scale.pk16.f32.bf6";
    /// Widens 16 fp6 to f32.
    CvtScalePk16F32Fp6Op<I32s<3>, F32s<16>> = "cvt.scale.pk16.f32.fp6";
}

family! {
    /// The wide numbers are the narrow ones times the exponent part of `scale`.
    #[op(format = "attr-dict $src , $scale : type($res)", traits(Pure))]
    pub struct Convert<FROM, TO> {
        src: Operand<FROM>,
        scale: Operand<F32>,
        res: Res<TO>,
    }

    /// Converts 8 bf16 to bf8.
    CvtScaleF32Pk8Bf8Bf16Op<BF16s<8>, I32s<2>> = "cvt.scalef32.pk8.bf8.bf16";
    /// Converts 8 f16 to bf8.
    CvtScaleF32Pk8Bf8F16Op<F16s<8>, I32s<2>> = "cvt.scalef32.pk8.bf8.f16";
    /// Converts 8 f32 to bf8.
    CvtScaleF32Pk8Bf8F32Op<F32s<8>, I32s<2>> = "cvt.scalef32.pk8.bf8.f32";
    /// Converts 8 bf16 to fp4.
    CvtScaleF32Pk8Fp4Bf16Op<BF16s<8>, I32> = "cvt.scalef32.pk8.fp4.bf16";
    /// Converts 8 f16 to fp4.
    CvtScaleF32Pk8Fp4F16Op<F16s<8>, I32> = "cvt.scalef32.pk8.fp4.f16";
    /// Converts 8 f32 to fp4.
    CvtScaleF32Pk8Fp4F32Op<F32s<8>, I32> = "cvt.scalef32.pk8.fp4.f32";
    /// Converts 8 bf16 to fp8.
    CvtScaleF32Pk8Fp8Bf16Op<BF16s<8>, I32s<2>> = "cvt.scalef32.pk8.fp8.bf16";
    /// Converts 8 f16 to fp8.
    CvtScaleF32Pk8Fp8F16Op<F16s<8>, I32s<2>> = "cvt.scalef32.pk8.fp8.f16";
    /// Converts 8 f32 to fp8.
    CvtScaleF32Pk8Fp8F32Op<F32s<8>, I32s<2>> = "cvt.scalef32.pk8.fp8.f32";
    /// Converts 16 bf16 to bf6.
    CvtScaleF32Pk16Bf6Bf16Op<BF16s<16>, I32s<3>> = "cvt.scalef32.pk16.bf6.bf16";
    /// Converts 16 f16 to bf6.
    CvtScaleF32Pk16Bf6F16Op<F16s<16>, I32s<3>> = "cvt.scalef32.pk16.bf6.f16";
    /// Converts 16 f32 to bf6.
    CvtScaleF32Pk16Bf6F32Op<F32s<16>, I32s<3>> = "cvt.scalef32.pk16.bf6.f32";
    /// Converts 16 bf16 to fp6.
    CvtScaleF32Pk16Fp6Bf16Op<BF16s<16>, I32s<3>> = "cvt.scalef32.pk16.fp6.bf16";
    /// Converts 16 f16 to fp6.
    CvtScaleF32Pk16Fp6F16Op<F16s<16>, I32s<3>> = "cvt.scalef32.pk16.fp6.f16";
    /// Converts 16 f32 to fp6.
    CvtScaleF32Pk16Fp6F32Op<F32s<16>, I32s<3>> = "cvt.scalef32.pk16.fp6.f32";
    /// Converts 32 bf16 to bf6.
    CvtScaleF32Pk32Bf6Bf16Op<BF16s<32>, I32s<6>> = "cvt.scalef32.pk32.bf6.bf16";
    /// Converts 32 f16 to bf6.
    CvtScaleF32Pk32Bf6F16Op<F16s<32>, I32s<6>> = "cvt.scalef32.pk32.bf6.f16";
    /// Converts 32 bf16 to fp6.
    CvtScaleF32Pk32Fp6Bf16Op<BF16s<32>, I32s<6>> = "cvt.scalef32.pk32.fp6.bf16";
    /// Converts 32 f16 to fp6.
    CvtScaleF32Pk32Fp6F16Op<F16s<32>, I32s<6>> = "cvt.scalef32.pk32.fp6.f16";
    /// Converts 32 bf6 to bf16.
    CvtScaleF32Pk32Bf16Bf6Op<I32s<6>, BF16s<32>> = "cvt.scalef32.pk32.bf16.bf6";
    /// Converts 32 fp6 to bf16.
    CvtScaleF32Pk32Bf16Fp6Op<I32s<6>, BF16s<32>> = "cvt.scalef32.pk32.bf16.fp6";
    /// Converts 32 bf6 to f16.
    CvtScaleF32Pk32F16Bf6Op<I32s<6>, F16s<32>> = "cvt.scalef32.pk32.f16.bf6";
    /// Converts 32 fp6 to f16.
    CvtScaleF32Pk32F16Fp6Op<I32s<6>, F16s<32>> = "cvt.scalef32.pk32.f16.fp6";
    /// Converts 32 bf6 to f32.
    CvtScaleF32Pk32F32Bf6Op<I32s<6>, F32s<32>> = "cvt.scalef32.pk32.f32.bf6";
    /// Converts 32 fp6 to f32.
    CvtScaleF32Pk32F32Fp6Op<I32s<6>, F32s<32>> = "cvt.scalef32.pk32.f32.fp6";
}

family! {
    /// They are divided by the exponent part of `scale`, and rounded by the random bits `seed`.
    #[op(format = "attr-dict $src , $seed , $scale : type($res)", traits(Pure))]
    pub struct NarrowAtRandom<FROM, TO> {
        src: Operand<FROM>,
        seed: Operand<I32>,
        scale: Operand<F32>,
        res: Res<TO>,
    }

    /// Narrows 8 bf16 to bf8.
    CvtScaleF32SrPk8Bf8Bf16Op<BF16s<8>, I32s<2>> = "cvt.scalef32.sr.pk8.bf8.bf16";
    /// Narrows 8 f16 to bf8.
    CvtScaleF32SrPk8Bf8F16Op<F16s<8>, I32s<2>> = "cvt.scalef32.sr.pk8.bf8.f16";
    /// Narrows 8 f32 to bf8.
    CvtScaleF32SrPk8Bf8F32Op<F32s<8>, I32s<2>> = "cvt.scalef32.sr.pk8.bf8.f32";
    /// Narrows 8 bf16 to fp4.
    CvtScaleF32SrPk8Fp4Bf16Op<BF16s<8>, I32> = "cvt.scalef32.sr.pk8.fp4.bf16";
    /// Narrows 8 f16 to fp4.
    CvtScaleF32SrPk8Fp4F16Op<F16s<8>, I32> = "cvt.scalef32.sr.pk8.fp4.f16";
    /// Narrows 8 f32 to fp4.
    CvtScaleF32SrPk8Fp4F32Op<F32s<8>, I32> = "cvt.scalef32.sr.pk8.fp4.f32";
    /// Narrows 8 bf16 to fp8.
    CvtScaleF32SrPk8Fp8Bf16Op<BF16s<8>, I32s<2>> = "cvt.scalef32.sr.pk8.fp8.bf16";
    /// Narrows 8 f16 to fp8.
    CvtScaleF32SrPk8Fp8F16Op<F16s<8>, I32s<2>> = "cvt.scalef32.sr.pk8.fp8.f16";
    /// Narrows 8 f32 to fp8.
    CvtScaleF32SrPk8Fp8F32Op<F32s<8>, I32s<2>> = "cvt.scalef32.sr.pk8.fp8.f32";
    /// Narrows 16 bf16 to bf6.
    CvtScaleF32SrPk16Bf6Bf16Op<BF16s<16>, I32s<3>> = "cvt.scalef32.sr.pk16.bf6.bf16";
    /// Narrows 16 f16 to bf6.
    CvtScaleF32SrPk16Bf6F16Op<F16s<16>, I32s<3>> = "cvt.scalef32.sr.pk16.bf6.f16";
    /// Narrows 16 f32 to bf6.
    CvtScaleF32SrPk16Bf6F32Op<F32s<16>, I32s<3>> = "cvt.scalef32.sr.pk16.bf6.f32";
    /// Narrows 16 bf16 to fp6.
    CvtScaleF32SrPk16Fp6Bf16Op<BF16s<16>, I32s<3>> = "cvt.scalef32.sr.pk16.fp6.bf16";
    /// Narrows 16 f16 to fp6.
    CvtScaleF32SrPk16Fp6F16Op<F16s<16>, I32s<3>> = "cvt.scalef32.sr.pk16.fp6.f16";
    /// Narrows 16 f32 to fp6.
    CvtScaleF32SrPk16Fp6F32Op<F32s<16>, I32s<3>> = "cvt.scalef32.sr.pk16.fp6.f32";
    /// Narrows 32 bf16 to bf6.
    CvtScaleF32SrPk32Bf6Bf16Op<BF16s<32>, I32s<6>> = "cvt.scalef32.sr.pk32.bf6.bf16";
    /// Narrows 32 f16 to bf6.
    CvtScaleF32SrPk32Bf6F16Op<F16s<32>, I32s<6>> = "cvt.scalef32.sr.pk32.bf6.f16";
    /// Narrows 32 f32 to bf6.
    CvtScaleF32SrPk32Bf6F32Op<F32s<32>, I32s<6>> = "cvt.scalef32.sr.pk32.bf6.f32";
    /// Narrows 32 bf16 to fp6.
    CvtScaleF32SrPk32Fp6Bf16Op<BF16s<32>, I32s<6>> = "cvt.scalef32.sr.pk32.fp6.bf16";
    /// Narrows 32 f16 to fp6.
    CvtScaleF32SrPk32Fp6F16Op<F16s<32>, I32s<6>> = "cvt.scalef32.sr.pk32.fp6.f16";
    /// Narrows 32 f32 to fp6.
    CvtScaleF32SrPk32Fp6F32Op<F32s<32>, I32s<6>> = "cvt.scalef32.sr.pk32.fp6.f32";
}

family! {
    /// They are divided by the exponent part of `scale`.
    #[op(format = "attr-dict $src0 , $src1 , $scale : type($res)", traits(Pure))]
    pub struct NarrowTwo {
        src0: Operand<F32s<16>>,
        src1: Operand<F32s<16>>,
        scale: Operand<F32>,
        res: Res<I32s<6>>,
    }

    /// Narrows twice 16 f32 to bf6.
    CvtScaleF322xPk16Bf6F32Op = "cvt.scalef32.2xpk16.bf6.f32";
    /// Narrows twice 16 f32 to fp6.
    CvtScaleF322xPk16Fp6F32Op = "cvt.scalef32.2xpk16.fp6.f32";
}
