//! Conversions of one or two floats with a scale, of which only the exponent counts.
//!
//! Widening multiplies by the scale, and narrowing divides by it. Floats of 8 bits or fewer are packed in a register.

use dialect_runtime::families::family;
use dialect_runtime::prelude::*;

use super::{BF16s, F16s, F32s, I16s};

family! {
    /// It replaces the element of `old_vdst` that `dst_lo_hi_sel` picks.
    #[op(
        rename_all = "camelCase",
        format = "attr-dict $src [ $src_sel_index ] , $scale -> $old_vdst [ $dst_lo_hi_sel ] : type($res)",
        traits(Pure)
    )]
    pub struct WidenToHalf {
        old_vdst: Operand<F16s<2>>,
        src: Operand<I32>,
        scale: Operand<F32>,
        src_sel_index: i32,
        dst_lo_hi_sel: bool,
        res: Res<F16s<2>>,
    }

    /// Widens the bf8 at `src_sel_index` to f16.
    CvtScaleF32F16Bf8Op = "cvt.scalef32.f16.bf8";
    /// Widens the fp8 at `src_sel_index` to f16.
    CvtScaleF32F16Fp8Op = "cvt.scalef32.f16.fp8";
}

family! {
    /// `src_sel_index` picks the byte.
    #[op(
        rename_all = "camelCase",
        format = "attr-dict $src [ $src_sel_index ] , $scale : type($res)",
        traits(Pure)
    )]
    pub struct WidenByte<TO> {
        src: Operand<I32>,
        scale: Operand<F32>,
        src_sel_index: i32,
        res: Res<TO>,
    }

    /// Widens the bf8 in one byte to f32.
    CvtScaleF32F32Bf8Op<F32> = "cvt.scalef32.f32.bf8";
    /// Widens the fp8 in one byte to f32.
    CvtScaleF32F32Fp8Op<F32> = "cvt.scalef32.f32.fp8";
    /// Widens the fp4 in one byte to bf16.
    CvtScaleF32PkBf16Fp4Op<BF16s<2>> = "cvt.scalef32.pk.bf16.fp4";
    /// Widens the fp4 in one byte to f16.
    CvtScaleF32PkF16Fp4Op<F16s<2>> = "cvt.scalef32.pk.f16.fp4";
    /// Widens the fp4 in one byte to f32.
    CvtScaleF32PkF32Fp4Op<F32s<2>> = "cvt.scalef32.pk.f32.fp4";
}

family! {
    /// `src_lo_hi_sel` picks the upper half of `src`.
    #[op(
        rename_all = "camelCase",
        format = "attr-dict $src [ $src_lo_hi_sel ] , $scale : type($res)",
        traits(Pure)
    )]
    pub struct WidenPair<TO> {
        src: Operand<I32>,
        scale: Operand<F32>,
        src_lo_hi_sel: bool,
        res: Res<TO>,
    }

    /// Widens two bf8 to bf16.
    CvtScaleF32PkBf16Bf8Op<BF16s<2>> = "cvt.scalef32.pk.bf16.bf8";
    /// Widens two fp8 to bf16.
    CvtScaleF32PkBf16Fp8Op<BF16s<2>> = "cvt.scalef32.pk.bf16.fp8";
    /// Widens two bf8 to f16.
    CvtScaleF32PkF16Bf8Op<F16s<2>> = "cvt.scalef32.pk.f16.bf8";
    /// Widens two fp8 to f16.
    CvtScaleF32PkF16Fp8Op<F16s<2>> = "cvt.scalef32.pk.f16.fp8";
    /// Widens two bf8 to f32.
    CvtScaleF32PkF32Bf8Op<F32s<2>> = "cvt.scalef32.pk.f32.bf8";
    /// Widens two fp8 to f32.
    CvtScaleF32PkF32Fp8Op<F32s<2>> = "cvt.scalef32.pk.f32.fp8";
}

family! {
    /// They replace the element of `old_vdst` that `dst_lo_hi_sel` picks.
    #[op(
        rename_all = "camelCase",
        format = "attr-dict $src0 , $src1 , $scale -> $old_vdst [ $dst_lo_hi_sel ] : type($res)",
        traits(Pure)
    )]
    pub struct NarrowTwo {
        old_vdst: Operand<I16s<2>>,
        src0: Operand<F32>,
        src1: Operand<F32>,
        scale: Operand<F32>,
        dst_lo_hi_sel: bool,
        res: Res<I16s<2>>,
    }

    /// Narrows two f32 to bf8.
    CvtScaleF32PkBf8F32Op = "cvt.scalef32.pk.bf8.f32";
    /// Narrows two f32 to fp8.
    CvtScaleF32PkFp8F32Op = "cvt.scalef32.pk.fp8.f32";
}

family! {
    /// They replace the element of `old_vdst` that `dst_lo_hi_sel` picks.
    #[op(
        rename_all = "camelCase",
        format = "attr-dict $src0 , $scale -> $old_vdst [ $dst_lo_hi_sel ] : type($res)",
        traits(Pure)
    )]
    pub struct NarrowPair<FROM> {
        old_vdst: Operand<I16s<2>>,
        src0: Operand<FROM>,
        scale: Operand<F32>,
        dst_lo_hi_sel: bool,
        res: Res<I16s<2>>,
    }

    /// Narrows two bf16 to bf8.
    CvtScaleF32PkBf8Bf16Op<BF16s<2>> = "cvt.scalef32.pk.bf8.bf16";
    /// Narrows two f16 to bf8.
    CvtScaleF32PkBf8F16Op<F16s<2>> = "cvt.scalef32.pk.bf8.f16";
    /// Narrows two bf16 to fp8.
    CvtScaleF32PkFp8Bf16Op<BF16s<2>> = "cvt.scalef32.pk.fp8.bf16";
    /// Narrows two f16 to fp8.
    CvtScaleF32PkFp8F16Op<F16s<2>> = "cvt.scalef32.pk.fp8.f16";
}

family! {
    /// It replaces the byte of `old_vdst` that `dst_sel_index` picks.
    #[op(
        rename_all = "camelCase",
        format = "attr-dict $src0 , $seed , $scale -> $old_vdst [ $dst_sel_index ] : type($res)",
        traits(Pure)
    )]
    pub struct NarrowAtRandom<FROM> {
        old_vdst: Operand<I32>,
        src0: Operand<FROM>,
        seed: Operand<I32>,
        scale: Operand<F32>,
        dst_sel_index: i32,
        res: Res<I32>,
    }

    /// Narrows one bf16 to bf8, rounding by the random bits `seed`.
    CvtScaleF32SrBf8Bf16Op<BF16> = "cvt.scalef32.sr.bf8.bf16";
    /// Narrows one f16 to bf8, rounding by the random bits `seed`.
    CvtScaleF32SrBf8F16Op<F16> = "cvt.scalef32.sr.bf8.f16";
    /// Narrows one f32 to bf8, rounding by the random bits `seed`.
    CvtScaleF32SrBf8F32Op<F32> = "cvt.scalef32.sr.bf8.f32";
    /// Narrows one bf16 to fp8, rounding by the random bits `seed`.
    CvtScaleF32SrFp8Bf16Op<BF16> = "cvt.scalef32.sr.fp8.bf16";
    /// Narrows one f16 to fp8, rounding by the random bits `seed`.
    CvtScaleF32SrFp8F16Op<F16> = "cvt.scalef32.sr.fp8.f16";
    /// Narrows one f32 to fp8, rounding by the random bits `seed`.
    CvtScaleF32SrFp8F32Op<F32> = "cvt.scalef32.sr.fp8.f32";
}

family! {
    /// They replace the byte of `old_vdst` that `dst_sel_index` picks.
    #[op(
        rename_all = "camelCase",
        format = "attr-dict $src , $scale -> $old_vdst [ $dst_sel_index ] : type($res)",
        traits(Pure)
    )]
    pub struct NarrowPairToByte<FROM> {
        old_vdst: Operand<I32>,
        src: Operand<FROM>,
        scale: Operand<F32>,
        dst_sel_index: i32,
        res: Res<I32>,
    }

    /// Narrows two bf16 to fp4.
    CvtScaleF32PkFp4Bf16Op<BF16s<2>> = "cvt.scalef32.pk.fp4.bf16";
    /// Narrows two f16 to fp4.
    CvtScaleF32PkFp4F16Op<F16s<2>> = "cvt.scalef32.pk.fp4.f16";
}

family! {
    /// They replace the byte of `old_vdst` that `dst_sel_index` picks.
    #[op(
        rename_all = "camelCase",
        format = "attr-dict $src , $seed , $scale -> $old_vdst [ $dst_sel_index ] : type($res)",
        traits(Pure)
    )]
    pub struct NarrowPairAtRandom<FROM> {
        old_vdst: Operand<I32>,
        src: Operand<FROM>,
        seed: Operand<I32>,
        scale: Operand<F32>,
        dst_sel_index: i32,
        res: Res<I32>,
    }

    /// Narrows two bf16 to fp4, rounding by the random bits `seed`.
    CvtScaleF32SrPkFp4Bf16Op<BF16s<2>> = "cvt.scalef32.sr.pk.fp4.bf16";
    /// Narrows two f16 to fp4, rounding by the random bits `seed`.
    CvtScaleF32SrPkFp4F16Op<F16s<2>> = "cvt.scalef32.sr.pk.fp4.f16";
    /// Narrows two f32 to fp4, rounding by the random bits `seed`.
    CvtScaleF32SrPkFp4F32Op<F32s<2>> = "cvt.scalef32.sr.pk.fp4.f32";
}

/// Narrows two f32 to fp4. They replace the byte of `old_vdst` that `dst_sel_index` picks.
///
/// ```mlir
/// %packed = rocdl.cvt.scalef32.pk.fp4.f32 %a, %b, %scale -> %old[0] : i32
/// ```
#[op(
    name = "cvt.scalef32.pk.fp4.f32",
    rename_all = "camelCase",
    format = "attr-dict $src0 , $src1 , $scale -> $old_vdst [ $dst_sel_index ] : type($res)",
    traits(Pure)
)]
pub struct CvtScaleF32PkFp4F32Op {
    old_vdst: Operand<I32>,
    src0: Operand<F32>,
    src1: Operand<F32>,
    scale: Operand<F32>,
    dst_sel_index: i32,
    res: Res<I32>,
}
