//! Conversions to and from narrow floats, most of them on two or four packed values.
//!
//! A narrow float travels in an integer, so an attribute names its type.

use dialect_runtime::families::family;
use dialect_runtime::prelude::*;

use super::FPRoundingMode::{self, Rn, Rna, Rp, Rs, Rz};
use super::SaturationMode;
use super::constraints::Packed;
use super::target::{RequiresSm, requires_sm};

type Float8 = AnyOf<(F8E4M3FN, F8E5M2)>;
type Float6 = AnyOf<(F6E2M3FN, F6E3M2FN)>;
type BytePair = AnyOf<(I16, Packed<I8, 2>)>;

/// Rounds an `f32` to `tf32`.
///
/// ```mlir
/// %bits = nvvm.convert.float.to.tf32 %x {rnd = #nvvm.fp_rnd_mode<rn>}
/// ```
#[op(name = "convert.float.to.tf32", format = "$src attr-dict", verify)]
pub struct ConvertFloatToTF32Op {
    src: Operand<F32>,
    #[default(FPRoundingMode::None)]
    rnd: FPRoundingMode,
    #[default(SaturationMode::None)]
    sat: SaturationMode,
    #[default(false)]
    relu: bool,
    res: Res<I32>,
}

impl ConvertFloatToTF32Op<'_> {
    fn verify(self) -> Result<()> {
        ensure!(!(self.relu() && self.rnd() == Rna), "takes no `relu` when it rounds with `rna`");
        verify_rounding(self.rnd(), &[Rn, Rz, Rna])
    }
}

/// Packs two `f32` values as 4-bit floats.
///
/// ```mlir
/// %packed = nvvm.convert.f32x2.to.f4x2 %a, %b : i8 (f4E2M1FN)
/// ```
#[op(name = "convert.f32x2.to.f4x2", format = "$a , $b attr-dict : type($dst) `(` $dst_ty `)`")]
pub struct ConvertF32x2ToF4x2Op {
    a: Operand<F32>,
    b: Operand<F32>,
    #[default(false)]
    relu: bool,
    #[name = "dstTy"]
    dst_ty: F4E2M1FN,
    dst: Res<I8>,
}

/// Packs two `f32` values as 6-bit floats.
///
/// ```mlir
/// %packed = nvvm.convert.f32x2.to.f6x2 %a, %b : i16 (f6E2M3FN)
/// ```
#[op(name = "convert.f32x2.to.f6x2", format = "$a , $b attr-dict : type($dst) `(` $dst_ty `)`")]
pub struct ConvertF32x2ToF6x2Op {
    a: Operand<F32>,
    b: Operand<F32>,
    #[default(false)]
    relu: bool,
    #[name = "dstTy"]
    dst_ty: Float6,
    dst: Res<BytePair>,
}

/// Packs two `f32` values as 8-bit floats.
///
/// ```mlir
/// %packed = nvvm.convert.f32x2.to.f8x2 %a, %b
///     {rnd = #nvvm.fp_rnd_mode<rn>, sat = #nvvm.sat_mode<satfinite>} : i16 (f8E4M3FN)
/// ```
#[op(name = "convert.f32x2.to.f8x2", format = "$a , $b attr-dict : type($dst) `(` $dst_ty `)`", verify)]
pub struct ConvertF32x2ToF8x2Op {
    a: Operand<F32>,
    b: Operand<F32>,
    #[default(FPRoundingMode::None)]
    rnd: FPRoundingMode,
    #[default(SaturationMode::None)]
    sat: SaturationMode,
    #[default(false)]
    relu: bool,
    #[name = "dstTy"]
    dst_ty: AnyOf<(F8E4M3FN, F8E5M2, F8E8M0FNU)>,
    dst: Res<BytePair>,
}

impl ConvertF32x2ToF8x2Op<'_> {
    fn verify(self) -> Result<()> {
        let (ty, saturation) = (self.dst_ty(), self.sat());
        if ty.is::<F8E8M0FNU>() {
            ensure!(!self.relu(), "takes no `relu` for `{ty}`, which has no sign");
            return verify_rounding(self.rnd(), &[Rz, Rp]);
        }
        ensure!(
            saturation == SaturationMode::Satfinite,
            "expected the saturation `satfinite` for `{ty}`, found `{saturation}`"
        );
        verify_rounding(self.rnd(), &[Rn])
    }
}

/// Packs two `f16` values as 8-bit floats.
///
/// ```mlir
/// %packed = nvvm.convert.f16x2.to.f8x2 %pair : vector<2xf16> -> i16 (f8E5M2)
/// ```
#[op(name = "convert.f16x2.to.f8x2", format = "$a attr-dict : type($a) -> type($dst) `(` $dst_ty `)`")]
pub struct ConvertF16x2ToF8x2Op {
    a: Operand<Packed<F16, 2>>,
    #[default(false)]
    relu: bool,
    #[name = "dstTy"]
    dst_ty: Float8,
    dst: Res<BytePair>,
}

/// Packs two `bf16` values as 8-bit exponents.
///
/// ```mlir
/// %packed = nvvm.convert.bf16x2.to.f8x2 %pair {rnd = #nvvm.fp_rnd_mode<rz>}
///     : vector<2xbf16> -> i16 (f8E8M0FNU)
/// ```
#[op(
    name = "convert.bf16x2.to.f8x2",
    format = "$a attr-dict : type($a) -> type($dst) `(` $dst_ty `)`",
    verify
)]
pub struct ConvertBF16x2ToF8x2Op {
    a: Operand<Packed<BF16, 2>>,
    #[default(FPRoundingMode::None)]
    rnd: FPRoundingMode,
    #[default(SaturationMode::None)]
    sat: SaturationMode,
    #[name = "dstTy"]
    dst_ty: F8E8M0FNU,
    dst: Res<BytePair>,
}

impl ConvertBF16x2ToF8x2Op<'_> {
    fn verify(self) -> Result<()> {
        verify_rounding(self.rnd(), &[Rz, Rp])
    }
}

family! {
    /// ```mlir
    /// %pair = nvvm.{name} %packed : {EXAMPLE} -> vector<2xf16>
    /// ```
    #[op(format = "$src attr-dict : type($src) `(` $src_type `)` -> type($dst)")]
    pub struct Widening<NARROW, PACKED, EXAMPLE> {
        src: Operand<PACKED>,
        #[default(false)]
        relu: bool,
        #[name = "srcType"]
        src_type: NARROW,
        dst: Res<Packed<F16, 2>>,
    }

    /// Widens two 8-bit floats to `f16`.
    ConvertF8x2ToF16x2Op<Float8, Packed<I8, 2>, "vector<2xi8> (f8E4M3FN)"> = "convert.f8x2.to.f16x2";
    /// Widens two 6-bit floats to `f16`.
    ConvertF6x2ToF16x2Op<Float6, Packed<I8, 2>, "vector<2xi8> (f6E2M3FN)"> = "convert.f6x2.to.f16x2";
    /// Widens two 4-bit floats to `f16`.
    ConvertF4x2ToF16x2Op<F4E2M1FN, I8, "i8 (f4E2M1FN)"> = "convert.f4x2.to.f16x2";
}

/// Widens two 8-bit exponents to `bf16`.
///
/// ```mlir
/// %pair = nvvm.convert.f8x2.to.bf16x2 %packed : vector<2xi8> (f8E8M0FNU) -> vector<2xbf16>
/// ```
#[op(name = "convert.f8x2.to.bf16x2", format = "$src attr-dict : type($src) `(` $src_type `)` -> type($dst)")]
pub struct ConvertF8x2ToBF16x2Op {
    src: Operand<Packed<I8, 2>>,
    #[name = "srcType"]
    src_type: F8E8M0FNU,
    dst: Res<Packed<BF16, 2>>,
}

family! {
    /// ```mlir
    /// %pair = nvvm.{name} %high, %low {rnd = #nvvm.fp_rnd_mode<rn>} : vector<2x{EXAMPLE}>
    /// ```
    #[op(
        format = "$src_hi , $src_lo (, $random_bits^)? attr-dict : type($dst)",
        traits(Pure),
        verify
    )]
    pub struct Halving<HALF, EXAMPLE> {
        src_hi: Operand<F32>,
        src_lo: Operand<F32>,
        random_bits: Option<Operand<I32>>,
        #[default(FPRoundingMode::None)]
        rnd: FPRoundingMode,
        #[default(SaturationMode::None)]
        sat: SaturationMode,
        #[default(false)]
        relu: bool,
        dst: Res<Packed<HALF, 2>>,
    }

    impl Halving<'_> {
        fn verify(self) -> Result<()> {
            verify_rounding(self.rnd(), &[Rn, Rz, Rs])?;
            ensure!(
                self.random_bits().is_some() == (self.rnd() == Rs),
                "expected random bits and the rounding mode `rs`, found only one of them"
            );
            Ok(())
        }
    }

    /// Packs two `f32` values as `f16`.
    ConvertF32x2ToF16x2Op<F16, "f16"> = "convert.f32x2.to.f16x2";
    /// Packs two `f32` values as `bf16`.
    ConvertF32x2ToBF16x2Op<BF16, "bf16"> = "convert.f32x2.to.bf16x2";
}

family! {
    /// ```mlir
    /// %packed = nvvm.{name} %four, %random : vector<4xf32> -> {EXAMPLE}
    /// ```
    #[op(
        format = "$src , $rbits attr-dict : type($src) -> type($dst) `(` $dst_ty `)`",
        traits(Pure),
        interfaces(RequiresSm)
    )]
    pub struct StochasticRounding<NARROW, PACKED, EXAMPLE> {
        src: Operand<Packed<F32, 4>>,
        rbits: Operand<I32>,
        #[default(false)]
        relu: bool,
        #[name = "dstTy"]
        dst_ty: NARROW,
        dst: Res<PACKED>,
    }

    requires_sm! { Accelerated(&[100, 103]) => StochasticRounding; }

    /// Packs four `f32` values as 8-bit floats, rounded by random bits.
    ConvertF32x4ToF8x4Op<Float8, Packed<I8, 4>, "vector<4xi8> (f8E4M3FN)"> = "convert.f32x4.to.f8x4";
    /// Packs four `f32` values as 6-bit floats, rounded by random bits.
    ConvertF32x4ToF6x4Op<Float6, Packed<I8, 4>, "vector<4xi8> (f6E2M3FN)"> = "convert.f32x4.to.f6x4";
    /// Packs four `f32` values as 4-bit floats, rounded by random bits.
    ConvertF32x4ToF4x4Op<F4E2M1FN, I16, "i16 (f4E2M1FN)"> = "convert.f32x4.to.f4x4";
}

fn verify_rounding(mode: FPRoundingMode, allowed: &[FPRoundingMode]) -> Result<()> {
    if !allowed.contains(&mode) {
        let names: Vec<_> = allowed.iter().map(|mode| mode.as_str()).collect();
        bail!("expected the rounding mode `{}`, found `{mode}`", names.join("` or `"));
    }
    Ok(())
}
