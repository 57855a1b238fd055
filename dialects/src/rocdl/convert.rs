//! Conversions between `f32` and narrower floats, which are packed in the bytes of an `i32`.
//!
//! `fp8` has 4 bits of exponent, and `bf8` has 5.

use dialect_runtime::families::family;
use dialect_runtime::prelude::*;

use crate::llvm::LlvmType;

/// Narrows two `f32` to a pair of `f16`, rounding towards zero.
///
/// ```mlir
/// %pair = rocdl.cvt.pkrtz %a, %b : vector<2xf16>
/// ```
#[op(name = "cvt.pkrtz", format = "attr-dict $src_a , $src_b : type($res)", traits(Pure))]
pub struct CvtPkRtzOp {
    src_a: Operand<F32>,
    src_b: Operand<F32>,
    res: Res<LlvmType>,
}

family! {
    /// `byte_sel` picks it from `src_a`.
    #[op(rename_all = "camelCase", format = "attr-dict $src_a [ $byte_sel ] : type($res)", traits(Pure))]
    pub struct Widen {
        src_a: Operand<I32>,
        byte_sel: i32,
        res: Res<LlvmType>,
    }

    /// Widens one bf8.
    CvtF32Bf8Op = "cvt.f32.bf8";
    /// Widens one fp8.
    CvtF32Fp8Op = "cvt.f32.fp8";
}

family! {
    /// `word_sel` picks the upper half of `src`.
    #[op(rename_all = "camelCase", format = "attr-dict $src [ $word_sel ] : type($res)", traits(Pure))]
    pub struct WidenPair {
        src: Operand<I32>,
        word_sel: bool,
        res: Res<LlvmType>,
    }

    /// Widens two fp8.
    CvtPkF32Fp8Op = "cvt.pk.f32.fp8";
    /// Widens two bf8.
    CvtPkF32Bf8Op = "cvt.pk.f32.bf8";
}

family! {
    /// They replace the half of `old` that `word_sel` picks.
    #[op(
        rename_all = "camelCase",
        format = "attr-dict $src_a , $src_b -> $old [ $word_sel ] : type($res)",
        traits(Pure)
    )]
    pub struct NarrowPair {
        src_a: Operand<F32>,
        src_b: Operand<F32>,
        old: Operand<I32>,
        word_sel: bool,
        res: Res<LlvmType>,
    }

    /// Narrows two f32 to bf8.
    CvtPkBf8F32Op = "cvt.pk.bf8.f32";
    /// Narrows two f32 to fp8.
    CvtPkFp8F32Op = "cvt.pk.fp8.f32";
}

family! {
    /// It replaces the byte of `old` that `byte_sel` picks.
    #[op(
        rename_all = "camelCase",
        format = "attr-dict $src_a , $src_b -> $old [ $byte_sel ] : type($res)",
        traits(Pure)
    )]
    pub struct NarrowAtRandom {
        src_a: Operand<F32>,
        src_b: Operand<I32>,
        old: Operand<I32>,
        byte_sel: i32,
        res: Res<LlvmType>,
    }

    /// Narrows `src_a` to bf8, rounding by the random bits `src_b`.
    CvtSrBf8F32Op = "cvt.sr.bf8.f32";
    /// Narrows `src_a` to fp8, rounding by the random bits `src_b`.
    CvtSrFp8F32Op = "cvt.sr.fp8.f32";
}
