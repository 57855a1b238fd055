//! Conversions to and from narrow floats.

use dialects::rocdl::*;

use crate::llvm_ir::dispatch::listed_intrinsics;

listed_intrinsics! {
    pub(super) const OPS;
    CvtF32Bf8Op = "llvm.amdgcn.cvt.f32.bf8", CvtF32Fp8Op = "llvm.amdgcn.cvt.f32.fp8"
        => arguments(src_a, byte_sel);
    CvtPkBf8F32Op = "llvm.amdgcn.cvt.pk.bf8.f32", CvtPkFp8F32Op = "llvm.amdgcn.cvt.pk.fp8.f32"
        => arguments(src_a, src_b, old, word_sel);
    CvtPkF32Bf8Op = "llvm.amdgcn.cvt.pk.f32.bf8", CvtPkF32Fp8Op = "llvm.amdgcn.cvt.pk.f32.fp8"
        => arguments(src, word_sel);
    CvtPkRtzOp = "llvm.amdgcn.cvt.pkrtz",
        CvtScaleF322xPk16Bf6F32Op = "llvm.amdgcn.cvt.scalef32.2xpk16.bf6.f32",
        CvtScaleF322xPk16Fp6F32Op = "llvm.amdgcn.cvt.scalef32.2xpk16.fp6.f32",
        CvtScaleF32Pk8Bf8Bf16Op = "llvm.amdgcn.cvt.scalef32.pk8.bf8.bf16",
        CvtScaleF32Pk8Bf8F16Op = "llvm.amdgcn.cvt.scalef32.pk8.bf8.f16",
        CvtScaleF32Pk8Bf8F32Op = "llvm.amdgcn.cvt.scalef32.pk8.bf8.f32",
        CvtScaleF32Pk8Fp4Bf16Op = "llvm.amdgcn.cvt.scalef32.pk8.fp4.bf16",
        CvtScaleF32Pk8Fp4F16Op = "llvm.amdgcn.cvt.scalef32.pk8.fp4.f16",
        CvtScaleF32Pk8Fp4F32Op = "llvm.amdgcn.cvt.scalef32.pk8.fp4.f32",
        CvtScaleF32Pk8Fp8Bf16Op = "llvm.amdgcn.cvt.scalef32.pk8.fp8.bf16",
        CvtScaleF32Pk8Fp8F16Op = "llvm.amdgcn.cvt.scalef32.pk8.fp8.f16",
        CvtScaleF32Pk8Fp8F32Op = "llvm.amdgcn.cvt.scalef32.pk8.fp8.f32",
        CvtScaleF32Pk16Bf6Bf16Op = "llvm.amdgcn.cvt.scalef32.pk16.bf6.bf16",
        CvtScaleF32Pk16Bf6F16Op = "llvm.amdgcn.cvt.scalef32.pk16.bf6.f16",
        CvtScaleF32Pk16Bf6F32Op = "llvm.amdgcn.cvt.scalef32.pk16.bf6.f32",
        CvtScaleF32Pk16Fp6Bf16Op = "llvm.amdgcn.cvt.scalef32.pk16.fp6.bf16",
        CvtScaleF32Pk16Fp6F16Op = "llvm.amdgcn.cvt.scalef32.pk16.fp6.f16",
        CvtScaleF32Pk16Fp6F32Op = "llvm.amdgcn.cvt.scalef32.pk16.fp6.f32",
        CvtScaleF32Pk32Bf6Bf16Op = "llvm.amdgcn.cvt.scalef32.pk32.bf6.bf16",
        CvtScaleF32Pk32Bf6F16Op = "llvm.amdgcn.cvt.scalef32.pk32.bf6.f16",
        CvtScaleF32Pk32Bf16Bf6Op = "llvm.amdgcn.cvt.scalef32.pk32.bf16.bf6",
        CvtScaleF32Pk32Bf16Fp6Op = "llvm.amdgcn.cvt.scalef32.pk32.bf16.fp6",
        CvtScaleF32Pk32F16Bf6Op = "llvm.amdgcn.cvt.scalef32.pk32.f16.bf6",
        CvtScaleF32Pk32F16Fp6Op = "llvm.amdgcn.cvt.scalef32.pk32.f16.fp6",
        CvtScaleF32Pk32F32Bf6Op = "llvm.amdgcn.cvt.scalef32.pk32.f32.bf6",
        CvtScaleF32Pk32F32Fp6Op = "llvm.amdgcn.cvt.scalef32.pk32.f32.fp6",
        CvtScaleF32Pk32Fp6Bf16Op = "llvm.amdgcn.cvt.scalef32.pk32.fp6.bf16",
        CvtScaleF32Pk32Fp6F16Op = "llvm.amdgcn.cvt.scalef32.pk32.fp6.f16",
        CvtScaleF32SrPk8Bf8Bf16Op = "llvm.amdgcn.cvt.scalef32.sr.pk8.bf8.bf16",
        CvtScaleF32SrPk8Bf8F16Op = "llvm.amdgcn.cvt.scalef32.sr.pk8.bf8.f16",
        CvtScaleF32SrPk8Bf8F32Op = "llvm.amdgcn.cvt.scalef32.sr.pk8.bf8.f32",
        CvtScaleF32SrPk8Fp4Bf16Op = "llvm.amdgcn.cvt.scalef32.sr.pk8.fp4.bf16",
        CvtScaleF32SrPk8Fp4F16Op = "llvm.amdgcn.cvt.scalef32.sr.pk8.fp4.f16",
        CvtScaleF32SrPk8Fp4F32Op = "llvm.amdgcn.cvt.scalef32.sr.pk8.fp4.f32",
        CvtScaleF32SrPk8Fp8Bf16Op = "llvm.amdgcn.cvt.scalef32.sr.pk8.fp8.bf16",
        CvtScaleF32SrPk8Fp8F16Op = "llvm.amdgcn.cvt.scalef32.sr.pk8.fp8.f16",
        CvtScaleF32SrPk8Fp8F32Op = "llvm.amdgcn.cvt.scalef32.sr.pk8.fp8.f32",
        CvtScaleF32SrPk16Bf6Bf16Op = "llvm.amdgcn.cvt.scalef32.sr.pk16.bf6.bf16",
        CvtScaleF32SrPk16Bf6F16Op = "llvm.amdgcn.cvt.scalef32.sr.pk16.bf6.f16",
        CvtScaleF32SrPk16Bf6F32Op = "llvm.amdgcn.cvt.scalef32.sr.pk16.bf6.f32",
        CvtScaleF32SrPk16Fp6Bf16Op = "llvm.amdgcn.cvt.scalef32.sr.pk16.fp6.bf16",
        CvtScaleF32SrPk16Fp6F16Op = "llvm.amdgcn.cvt.scalef32.sr.pk16.fp6.f16",
        CvtScaleF32SrPk16Fp6F32Op = "llvm.amdgcn.cvt.scalef32.sr.pk16.fp6.f32",
        CvtScaleF32SrPk32Bf6Bf16Op = "llvm.amdgcn.cvt.scalef32.sr.pk32.bf6.bf16",
        CvtScaleF32SrPk32Bf6F16Op = "llvm.amdgcn.cvt.scalef32.sr.pk32.bf6.f16",
        CvtScaleF32SrPk32Bf6F32Op = "llvm.amdgcn.cvt.scalef32.sr.pk32.bf6.f32",
        CvtScaleF32SrPk32Fp6Bf16Op = "llvm.amdgcn.cvt.scalef32.sr.pk32.fp6.bf16",
        CvtScaleF32SrPk32Fp6F16Op = "llvm.amdgcn.cvt.scalef32.sr.pk32.fp6.f16",
        CvtScaleF32SrPk32Fp6F32Op = "llvm.amdgcn.cvt.scalef32.sr.pk32.fp6.f32";
    CvtScalePk8Bf16Bf8Op = "llvm.amdgcn.cvt.scale.pk8.bf16.bf8",
        CvtScalePk8Bf16Fp4Op = "llvm.amdgcn.cvt.scale.pk8.bf16.fp4",
        CvtScalePk8Bf16Fp8Op = "llvm.amdgcn.cvt.scale.pk8.bf16.fp8",
        CvtScalePk8F16Bf8Op = "llvm.amdgcn.cvt.scale.pk8.f16.bf8",
        CvtScalePk8F16Fp4Op = "llvm.amdgcn.cvt.scale.pk8.f16.fp4",
        CvtScalePk8F16Fp8Op = "llvm.amdgcn.cvt.scale.pk8.f16.fp8",
        CvtScalePk8F32Bf8Op = "llvm.amdgcn.cvt.scale.pk8.f32.bf8",
        CvtScalePk8F32Fp4Op = "llvm.amdgcn.cvt.scale.pk8.f32.fp4",
        CvtScalePk8F32Fp8Op = "llvm.amdgcn.cvt.scale.pk8.f32.fp8",
        CvtScalePk16Bf16Bf6Op = "llvm.amdgcn.cvt.scale.pk16.bf16.bf6",
        CvtScalePk16Bf16Fp6Op = "llvm.amdgcn.cvt.scale.pk16.bf16.fp6",
        CvtScalePk16F16Bf6Op = "llvm.amdgcn.cvt.scale.pk16.f16.bf6",
        CvtScalePk16F16Fp6Op = "llvm.amdgcn.cvt.scale.pk16.f16.fp6",
        CvtScalePk16F32Bf6Op = "llvm.amdgcn.cvt.scale.pk16.f32.bf6",
        CvtScalePk16F32Fp6Op = "llvm.amdgcn.cvt.scale.pk16.f32.fp6" => arguments(src, scale, scale_sel);
    CvtScaleF32F16Bf8Op = "llvm.amdgcn.cvt.scalef32.f16.bf8",
        CvtScaleF32F16Fp8Op = "llvm.amdgcn.cvt.scalef32.f16.fp8"
        => arguments(old_vdst, src, scale, src_sel_index, dst_lo_hi_sel);
    CvtScaleF32F32Bf8Op = "llvm.amdgcn.cvt.scalef32.f32.bf8",
        CvtScaleF32F32Fp8Op = "llvm.amdgcn.cvt.scalef32.f32.fp8",
        CvtScaleF32PkBf16Fp4Op = "llvm.amdgcn.cvt.scalef32.pk.bf16.fp4",
        CvtScaleF32PkF16Fp4Op = "llvm.amdgcn.cvt.scalef32.pk.f16.fp4",
        CvtScaleF32PkF32Fp4Op = "llvm.amdgcn.cvt.scalef32.pk.f32.fp4" => arguments(src, scale, src_sel_index);
    CvtScaleF32PkBf16Bf8Op = "llvm.amdgcn.cvt.scalef32.pk.bf16.bf8",
        CvtScaleF32PkBf16Fp8Op = "llvm.amdgcn.cvt.scalef32.pk.bf16.fp8",
        CvtScaleF32PkF16Bf8Op = "llvm.amdgcn.cvt.scalef32.pk.f16.bf8",
        CvtScaleF32PkF16Fp8Op = "llvm.amdgcn.cvt.scalef32.pk.f16.fp8",
        CvtScaleF32PkF32Bf8Op = "llvm.amdgcn.cvt.scalef32.pk.f32.bf8",
        CvtScaleF32PkF32Fp8Op = "llvm.amdgcn.cvt.scalef32.pk.f32.fp8" => arguments(src, scale, src_lo_hi_sel);
    CvtScaleF32PkBf8Bf16Op = "llvm.amdgcn.cvt.scalef32.pk.bf8.bf16",
        CvtScaleF32PkBf8F16Op = "llvm.amdgcn.cvt.scalef32.pk.bf8.f16",
        CvtScaleF32PkFp8Bf16Op = "llvm.amdgcn.cvt.scalef32.pk.fp8.bf16",
        CvtScaleF32PkFp8F16Op = "llvm.amdgcn.cvt.scalef32.pk.fp8.f16"
        => arguments(old_vdst, src0, scale, dst_lo_hi_sel);
    CvtScaleF32PkBf8F32Op = "llvm.amdgcn.cvt.scalef32.pk.bf8.f32",
        CvtScaleF32PkFp8F32Op = "llvm.amdgcn.cvt.scalef32.pk.fp8.f32"
        => arguments(old_vdst, src0, src1, scale, dst_lo_hi_sel);
    CvtScaleF32PkFp4Bf16Op = "llvm.amdgcn.cvt.scalef32.pk.fp4.bf16",
        CvtScaleF32PkFp4F16Op = "llvm.amdgcn.cvt.scalef32.pk.fp4.f16"
        => arguments(old_vdst, src, scale, dst_sel_index);
    CvtScaleF32PkFp4F32Op = "llvm.amdgcn.cvt.scalef32.pk.fp4.f32"
        => arguments(old_vdst, src0, src1, scale, dst_sel_index);
    CvtScaleF32SrBf8Bf16Op = "llvm.amdgcn.cvt.scalef32.sr.bf8.bf16",
        CvtScaleF32SrBf8F16Op = "llvm.amdgcn.cvt.scalef32.sr.bf8.f16",
        CvtScaleF32SrBf8F32Op = "llvm.amdgcn.cvt.scalef32.sr.bf8.f32",
        CvtScaleF32SrFp8Bf16Op = "llvm.amdgcn.cvt.scalef32.sr.fp8.bf16",
        CvtScaleF32SrFp8F16Op = "llvm.amdgcn.cvt.scalef32.sr.fp8.f16",
        CvtScaleF32SrFp8F32Op = "llvm.amdgcn.cvt.scalef32.sr.fp8.f32"
        => arguments(old_vdst, src0, seed, scale, dst_sel_index);
    CvtScaleF32SrPkFp4Bf16Op = "llvm.amdgcn.cvt.scalef32.sr.pk.fp4.bf16",
        CvtScaleF32SrPkFp4F16Op = "llvm.amdgcn.cvt.scalef32.sr.pk.fp4.f16",
        CvtScaleF32SrPkFp4F32Op = "llvm.amdgcn.cvt.scalef32.sr.pk.fp4.f32"
        => arguments(old_vdst, src, seed, scale, dst_sel_index);
    CvtSrBf8F32Op = "llvm.amdgcn.cvt.sr.bf8.f32", CvtSrFp8F32Op = "llvm.amdgcn.cvt.sr.fp8.f32"
        => arguments(src_a, src_b, old, byte_sel);
}
