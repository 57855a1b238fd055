//! The products of matrices: MFMA, its sparse form, and WMMA.

use dialects::rocdl::*;

use crate::llvm_ir::dispatch::listed_intrinsics;

listed_intrinsics! {
    pub(super) const OPS;
    MfmaF32M4N4K1F32Op = "llvm.amdgcn.mfma.f32.4x4x1f32",
        MfmaF32M4N4K2Bf16Op = "llvm.amdgcn.mfma.f32.4x4x2bf16",
        MfmaF32M4N4K4Bf161kOp = "llvm.amdgcn.mfma.f32.4x4x4bf16.1k",
        MfmaF32M4N4K4F16Op = "llvm.amdgcn.mfma.f32.4x4x4f16",
        MfmaF32M16N16K1F32Op = "llvm.amdgcn.mfma.f32.16x16x1f32",
        MfmaF32M16N16K2Bf16Op = "llvm.amdgcn.mfma.f32.16x16x2bf16",
        MfmaF32M16N16K4Bf161kOp = "llvm.amdgcn.mfma.f32.16x16x4bf16.1k",
        MfmaF32M16N16K4F16Op = "llvm.amdgcn.mfma.f32.16x16x4f16",
        MfmaF32M16N16K4F32Op = "llvm.amdgcn.mfma.f32.16x16x4f32",
        MfmaF32M16N16K8Xf32Op = "llvm.amdgcn.mfma.f32.16x16x8.xf32",
        MfmaF32M16N16K8Bf16Op = "llvm.amdgcn.mfma.f32.16x16x8bf16",
        MfmaF32M16N16K16Bf161kOp = "llvm.amdgcn.mfma.f32.16x16x16bf16.1k",
        MfmaF32M16N16K16F16Op = "llvm.amdgcn.mfma.f32.16x16x16f16",
        MfmaF32M16N16K32Bf8Bf8Op = "llvm.amdgcn.mfma.f32.16x16x32.bf8.bf8",
        MfmaF32M16N16K32Bf8Fp8Op = "llvm.amdgcn.mfma.f32.16x16x32.bf8.fp8",
        MfmaF32M16N16K32Bf16Op = "llvm.amdgcn.mfma.f32.16x16x32.bf16",
        MfmaF32M16N16K32F16Op = "llvm.amdgcn.mfma.f32.16x16x32.f16",
        MfmaF32M16N16K32Fp8Bf8Op = "llvm.amdgcn.mfma.f32.16x16x32.fp8.bf8",
        MfmaF32M16N16K32Fp8Fp8Op = "llvm.amdgcn.mfma.f32.16x16x32.fp8.fp8",
        MfmaF32M32N32K1F32Op = "llvm.amdgcn.mfma.f32.32x32x1f32",
        MfmaF32M32N32K2Bf16Op = "llvm.amdgcn.mfma.f32.32x32x2bf16",
        MfmaF32M32N32K2F32Op = "llvm.amdgcn.mfma.f32.32x32x2f32",
        MfmaF32M32N32K4Xf32Op = "llvm.amdgcn.mfma.f32.32x32x4.xf32",
        MfmaF32M32N32K4Bf16Op = "llvm.amdgcn.mfma.f32.32x32x4bf16",
        MfmaF32M32N32K4Bf161kOp = "llvm.amdgcn.mfma.f32.32x32x4bf16.1k",
        MfmaF32M32N32K4F16Op = "llvm.amdgcn.mfma.f32.32x32x4f16",
        MfmaF32M32N32K8Bf161kOp = "llvm.amdgcn.mfma.f32.32x32x8bf16.1k",
        MfmaF32M32N32K8F16Op = "llvm.amdgcn.mfma.f32.32x32x8f16",
        MfmaF32M32N32K16Bf8Bf8Op = "llvm.amdgcn.mfma.f32.32x32x16.bf8.bf8",
        MfmaF32M32N32K16Bf8Fp8Op = "llvm.amdgcn.mfma.f32.32x32x16.bf8.fp8",
        MfmaF32M32N32K16Bf16Op = "llvm.amdgcn.mfma.f32.32x32x16.bf16",
        MfmaF32M32N32K16F16Op = "llvm.amdgcn.mfma.f32.32x32x16.f16",
        MfmaF32M32N32K16Fp8Bf8Op = "llvm.amdgcn.mfma.f32.32x32x16.fp8.bf8",
        MfmaF32M32N32K16Fp8Fp8Op = "llvm.amdgcn.mfma.f32.32x32x16.fp8.fp8",
        MfmaF64M4N4K4F64Op = "llvm.amdgcn.mfma.f64.4x4x4f64",
        MfmaF64M16N16K4F64Op = "llvm.amdgcn.mfma.f64.16x16x4f64",
        MfmaI32M4N4K4I8Op = "llvm.amdgcn.mfma.i32.4x4x4i8",
        MfmaI32M16N16K4I8Op = "llvm.amdgcn.mfma.i32.16x16x4i8",
        MfmaI32M16N16K16I8Op = "llvm.amdgcn.mfma.i32.16x16x16i8",
        MfmaI32M16N16K32I8Op = "llvm.amdgcn.mfma.i32.16x16x32.i8",
        MfmaI32M16N16K64I8Op = "llvm.amdgcn.mfma.i32.16x16x64.i8",
        MfmaI32M32N32K4I8Op = "llvm.amdgcn.mfma.i32.32x32x4i8",
        MfmaI32M32N32K8I8Op = "llvm.amdgcn.mfma.i32.32x32x8i8",
        MfmaI32M32N32K16I8Op = "llvm.amdgcn.mfma.i32.32x32x16.i8",
        MfmaI32M32N32K32I8Op = "llvm.amdgcn.mfma.i32.32x32x32.i8",
        SmfmacF32M16N16K32Bf16Op = "llvm.amdgcn.smfmac.f32.16x16x32.bf16",
        SmfmacF32M16N16K32F16Op = "llvm.amdgcn.smfmac.f32.16x16x32.f16",
        SmfmacF32M16N16K64Bf8Bf8Op = "llvm.amdgcn.smfmac.f32.16x16x64.bf8.bf8",
        SmfmacF32M16N16K64Bf8Fp8Op = "llvm.amdgcn.smfmac.f32.16x16x64.bf8.fp8",
        SmfmacF32M16N16K64Bf16Op = "llvm.amdgcn.smfmac.f32.16x16x64.bf16",
        SmfmacF32M16N16K64F16Op = "llvm.amdgcn.smfmac.f32.16x16x64.f16",
        SmfmacF32M16N16K64Fp8Bf8Op = "llvm.amdgcn.smfmac.f32.16x16x64.fp8.bf8",
        SmfmacF32M16N16K64Fp8Fp8Op = "llvm.amdgcn.smfmac.f32.16x16x64.fp8.fp8",
        SmfmacF32M16N16K128Bf8Bf8Op = "llvm.amdgcn.smfmac.f32.16x16x128.bf8.bf8",
        SmfmacF32M16N16K128Bf8Fp8Op = "llvm.amdgcn.smfmac.f32.16x16x128.bf8.fp8",
        SmfmacF32M16N16K128Fp8Bf8Op = "llvm.amdgcn.smfmac.f32.16x16x128.fp8.bf8",
        SmfmacF32M16N16K128Fp8Fp8Op = "llvm.amdgcn.smfmac.f32.16x16x128.fp8.fp8",
        SmfmacF32M32N32K16Bf16Op = "llvm.amdgcn.smfmac.f32.32x32x16.bf16",
        SmfmacF32M32N32K16F16Op = "llvm.amdgcn.smfmac.f32.32x32x16.f16",
        SmfmacF32M32N32K32Bf8Bf8Op = "llvm.amdgcn.smfmac.f32.32x32x32.bf8.bf8",
        SmfmacF32M32N32K32Bf8Fp8Op = "llvm.amdgcn.smfmac.f32.32x32x32.bf8.fp8",
        SmfmacF32M32N32K32Bf16Op = "llvm.amdgcn.smfmac.f32.32x32x32.bf16",
        SmfmacF32M32N32K32F16Op = "llvm.amdgcn.smfmac.f32.32x32x32.f16",
        SmfmacF32M32N32K32Fp8Bf8Op = "llvm.amdgcn.smfmac.f32.32x32x32.fp8.bf8",
        SmfmacF32M32N32K32Fp8Fp8Op = "llvm.amdgcn.smfmac.f32.32x32x32.fp8.fp8",
        SmfmacF32M32N32K64Bf8Bf8Op = "llvm.amdgcn.smfmac.f32.32x32x64.bf8.bf8",
        SmfmacF32M32N32K64Bf8Fp8Op = "llvm.amdgcn.smfmac.f32.32x32x64.bf8.fp8",
        SmfmacF32M32N32K64Fp8Bf8Op = "llvm.amdgcn.smfmac.f32.32x32x64.fp8.bf8",
        SmfmacF32M32N32K64Fp8Fp8Op = "llvm.amdgcn.smfmac.f32.32x32x64.fp8.fp8",
        SmfmacI32M16N16K64I8Op = "llvm.amdgcn.smfmac.i32.16x16x64.i8",
        SmfmacI32M16N16K128I8Op = "llvm.amdgcn.smfmac.i32.16x16x128.i8",
        SmfmacI32M32N32K32I8Op = "llvm.amdgcn.smfmac.i32.32x32x32.i8",
        SmfmacI32M32N32K64I8Op = "llvm.amdgcn.smfmac.i32.32x32x64.i8";
    MfmaScaleF32M16N16K128F8f6f4Op = "llvm.amdgcn.mfma.scale.f32.16x16x128.f8f6f4",
        MfmaScaleF32M32N32K64F8f6f4Op = "llvm.amdgcn.mfma.scale.f32.32x32x64.f8f6f4"
        => overloads(args[0], args[1]);
    WmmaBf16M16N16K16Bf16Op = "llvm.amdgcn.wmma.bf16.16x16x16.bf16",
        WmmaF16M16N16K16F16Op = "llvm.amdgcn.wmma.f16.16x16x16.f16" => overloads(res, b)
        arguments(a, b, c, opsel);
    WmmaBf16M16N16K32Bf16Op = "llvm.amdgcn.wmma.bf16.16x16x32.bf16",
        WmmaF16M16N16K32F16Op = "llvm.amdgcn.wmma.f16.16x16x32.f16",
        WmmaF32M16N16K4F32Op = "llvm.amdgcn.wmma.f32.16x16x4.f32",
        WmmaF32M16N16K32Bf16Op = "llvm.amdgcn.wmma.f32.16x16x32.bf16",
        WmmaF32M16N16K32F16Op = "llvm.amdgcn.wmma.f32.16x16x32.f16" => overloads(res, a)
        arguments(sign_a, a, sign_b, b, mod_c, c, reuse_a, reuse_b);
    WmmaBf16f32M16N16K32Bf16Op = "llvm.amdgcn.wmma.bf16f32.16x16x32.bf16" => overloads(res, a, c)
        arguments(sign_a, a, sign_b, b, mod_c, c, reuse_a, reuse_b);
    WmmaF16M16N16K64Bf8Bf8Op = "llvm.amdgcn.wmma.f16.16x16x64.bf8.bf8",
        WmmaF16M16N16K64Bf8Fp8Op = "llvm.amdgcn.wmma.f16.16x16x64.bf8.fp8",
        WmmaF16M16N16K64Fp8Bf8Op = "llvm.amdgcn.wmma.f16.16x16x64.fp8.bf8",
        WmmaF16M16N16K64Fp8Fp8Op = "llvm.amdgcn.wmma.f16.16x16x64.fp8.fp8",
        WmmaF16M16N16K128Bf8Bf8Op = "llvm.amdgcn.wmma.f16.16x16x128.bf8.bf8",
        WmmaF16M16N16K128Bf8Fp8Op = "llvm.amdgcn.wmma.f16.16x16x128.bf8.fp8",
        WmmaF16M16N16K128Fp8Bf8Op = "llvm.amdgcn.wmma.f16.16x16x128.fp8.bf8",
        WmmaF16M16N16K128Fp8Fp8Op = "llvm.amdgcn.wmma.f16.16x16x128.fp8.fp8",
        WmmaF32M16N16K64Bf8Bf8Op = "llvm.amdgcn.wmma.f32.16x16x64.bf8.bf8",
        WmmaF32M16N16K64Bf8Fp8Op = "llvm.amdgcn.wmma.f32.16x16x64.bf8.fp8",
        WmmaF32M16N16K64Fp8Bf8Op = "llvm.amdgcn.wmma.f32.16x16x64.fp8.bf8",
        WmmaF32M16N16K64Fp8Fp8Op = "llvm.amdgcn.wmma.f32.16x16x64.fp8.fp8",
        WmmaF32M16N16K128Bf8Bf8Op = "llvm.amdgcn.wmma.f32.16x16x128.bf8.bf8",
        WmmaF32M16N16K128Bf8Fp8Op = "llvm.amdgcn.wmma.f32.16x16x128.bf8.fp8",
        WmmaF32M16N16K128Fp8Bf8Op = "llvm.amdgcn.wmma.f32.16x16x128.fp8.bf8",
        WmmaF32M16N16K128Fp8Fp8Op = "llvm.amdgcn.wmma.f32.16x16x128.fp8.fp8" => overloads(res, a)
        arguments(a, b, mod_c, c, reuse_a, reuse_b);
    WmmaF32M16N16K16Bf8Bf8Op = "llvm.amdgcn.wmma.f32.16x16x16.bf8.bf8",
        WmmaF32M16N16K16Bf8Fp8Op = "llvm.amdgcn.wmma.f32.16x16x16.bf8.fp8",
        WmmaF32M16N16K16Bf16Op = "llvm.amdgcn.wmma.f32.16x16x16.bf16",
        WmmaF32M16N16K16F16Op = "llvm.amdgcn.wmma.f32.16x16x16.f16",
        WmmaF32M16N16K16Fp8Bf8Op = "llvm.amdgcn.wmma.f32.16x16x16.fp8.bf8",
        WmmaF32M16N16K16Fp8Fp8Op = "llvm.amdgcn.wmma.f32.16x16x16.fp8.fp8" => overloads(res, a);
    WmmaI32M16N16K16Iu4Op = "llvm.amdgcn.wmma.i32.16x16x16.iu4",
        WmmaI32M16N16K16Iu8Op = "llvm.amdgcn.wmma.i32.16x16x16.iu8",
        WmmaI32M16N16K32Iu4Op = "llvm.amdgcn.wmma.i32.16x16x32.iu4" => overloads(res, a)
        arguments(sign_a, a, sign_b, b, c, clamp);
    WmmaI32M16N16K64Iu8Op = "llvm.amdgcn.wmma.i32.16x16x64.iu8" => overloads(res, a)
        arguments(sign_a, a, sign_b, b, c, reuse_a, reuse_b, clamp);
    WmmaScale16F32M16N16K128F8f6f4Op = "llvm.amdgcn.wmma.scale16.f32.16x16x128.f8f6f4",
        WmmaScaleF32M16N16K128F8f6f4Op = "llvm.amdgcn.wmma.scale.f32.16x16x128.f8f6f4" => overloads(res, a, b)
        arguments(fmt_a, a, fmt_b, b, mod_c, c, scale_a_type, fmt_scale_a, scale_a, scale_b_type, fmt_scale_b,
        scale_b, reuse_a, reuse_b);
    WmmaScale16F32M32N16K128F4Op = "llvm.amdgcn.wmma.scale16.f32.32x16x128.f4",
        WmmaScaleF32M32N16K128F4Op = "llvm.amdgcn.wmma.scale.f32.32x16x128.f4" => overloads(res, a, b)
        arguments(a, b, mod_c, c, scale_a_type, fmt_scale_a, scale_a, scale_b_type, fmt_scale_b, scale_b,
        reuse_a, reuse_b);
}
