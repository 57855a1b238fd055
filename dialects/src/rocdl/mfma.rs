//! The matrix instructions of the CDNA chips. A wave holds each matrix, spread over its lanes.

use dialect_runtime::families::family;
use dialect_runtime::prelude::*;

use crate::llvm::LlvmType;

family! {
    /// The operands are those of LLVM's `llvm.amdgcn.{name}`.
    #[op(format = "$args attr-dict : functional-type($args, $res)")]
    pub struct Mfma {
        args: Vec<Operand<LlvmType>>,
        res: Res<LlvmType>,
    }

    /// Multiplies 32x1 by 1x32 f32, and adds f32.
    MfmaF32M32N32K1F32Op = "mfma.f32.32x32x1f32";
    /// Multiplies 16x1 by 1x16 f32, and adds f32.
    MfmaF32M16N16K1F32Op = "mfma.f32.16x16x1f32";
    /// Multiplies 4x1 by 1x4 f32, and adds f32.
    MfmaF32M4N4K1F32Op = "mfma.f32.4x4x1f32";
    /// Multiplies 32x2 by 2x32 f32, and adds f32.
    MfmaF32M32N32K2F32Op = "mfma.f32.32x32x2f32";
    /// Multiplies 16x4 by 4x16 f32, and adds f32.
    MfmaF32M16N16K4F32Op = "mfma.f32.16x16x4f32";
    /// Multiplies 32x4 by 4x32 f16, and adds f32.
    MfmaF32M32N32K4F16Op = "mfma.f32.32x32x4f16";
    /// Multiplies 16x4 by 4x16 f16, and adds f32.
    MfmaF32M16N16K4F16Op = "mfma.f32.16x16x4f16";
    /// Multiplies 4x4 by 4x4 f16, and adds f32.
    MfmaF32M4N4K4F16Op = "mfma.f32.4x4x4f16";
    /// Multiplies 32x8 by 8x32 f16, and adds f32.
    MfmaF32M32N32K8F16Op = "mfma.f32.32x32x8f16";
    /// Multiplies 16x16 by 16x16 f16, and adds f32.
    MfmaF32M16N16K16F16Op = "mfma.f32.16x16x16f16";
    /// Multiplies 32x4 by 4x32 i8, and adds i32.
    MfmaI32M32N32K4I8Op = "mfma.i32.32x32x4i8";
    /// Multiplies 16x4 by 4x16 i8, and adds i32.
    MfmaI32M16N16K4I8Op = "mfma.i32.16x16x4i8";
    /// Multiplies 4x4 by 4x4 i8, and adds i32.
    MfmaI32M4N4K4I8Op = "mfma.i32.4x4x4i8";
    /// Multiplies 32x8 by 8x32 i8, and adds i32.
    MfmaI32M32N32K8I8Op = "mfma.i32.32x32x8i8";
    /// Multiplies 16x16 by 16x16 i8, and adds i32.
    MfmaI32M16N16K16I8Op = "mfma.i32.16x16x16i8";
    /// Multiplies 32x2 by 2x32 bf16, and adds f32.
    MfmaF32M32N32K2Bf16Op = "mfma.f32.32x32x2bf16";
    /// Multiplies 16x2 by 2x16 bf16, and adds f32.
    MfmaF32M16N16K2Bf16Op = "mfma.f32.16x16x2bf16";
    /// Multiplies 4x2 by 2x4 bf16, and adds f32.
    MfmaF32M4N4K2Bf16Op = "mfma.f32.4x4x2bf16";
    /// Multiplies 32x4 by 4x32 bf16, and adds f32.
    MfmaF32M32N32K4Bf16Op = "mfma.f32.32x32x4bf16";
    /// Multiplies 16x8 by 8x16 bf16, and adds f32.
    MfmaF32M16N16K8Bf16Op = "mfma.f32.16x16x8bf16";
    /// Multiplies 32x4 by 4x32 bf16, and adds f32, with four inputs to a lane.
    MfmaF32M32N32K4Bf161kOp = "mfma.f32.32x32x4bf16.1k";
    /// Multiplies 16x4 by 4x16 bf16, and adds f32, with four inputs to a lane.
    MfmaF32M16N16K4Bf161kOp = "mfma.f32.16x16x4bf16.1k";
    /// Multiplies 4x4 by 4x4 bf16, and adds f32, with four inputs to a lane.
    MfmaF32M4N4K4Bf161kOp = "mfma.f32.4x4x4bf16.1k";
    /// Multiplies 32x8 by 8x32 bf16, and adds f32, with four inputs to a lane.
    MfmaF32M32N32K8Bf161kOp = "mfma.f32.32x32x8bf16.1k";
    /// Multiplies 16x16 by 16x16 bf16, and adds f32, with four inputs to a lane.
    MfmaF32M16N16K16Bf161kOp = "mfma.f32.16x16x16bf16.1k";
    /// Multiplies 16x4 by 4x16 f64, and adds f64.
    MfmaF64M16N16K4F64Op = "mfma.f64.16x16x4f64";
    /// Multiplies 4x4 by 4x4 f64, and adds f64.
    MfmaF64M4N4K4F64Op = "mfma.f64.4x4x4f64";
    /// Multiplies 16x32 by 32x16 i8, and adds i32.
    MfmaI32M16N16K32I8Op = "mfma.i32.16x16x32.i8";
    /// Multiplies 32x16 by 16x32 i8, and adds i32.
    MfmaI32M32N32K16I8Op = "mfma.i32.32x32x16.i8";
    /// Multiplies 16x8 by 8x16 xf32, and adds f32.
    MfmaF32M16N16K8Xf32Op = "mfma.f32.16x16x8.xf32";
    /// Multiplies 32x4 by 4x32 xf32, and adds f32.
    MfmaF32M32N32K4Xf32Op = "mfma.f32.32x32x4.xf32";
    /// Multiplies 16x32 by 32x16 bf8, and adds f32.
    MfmaF32M16N16K32Bf8Bf8Op = "mfma.f32.16x16x32.bf8.bf8";
    /// Multiplies 16x32 bf8 by 32x16 fp8, and adds f32.
    MfmaF32M16N16K32Bf8Fp8Op = "mfma.f32.16x16x32.bf8.fp8";
    /// Multiplies 16x32 fp8 by 32x16 bf8, and adds f32.
    MfmaF32M16N16K32Fp8Bf8Op = "mfma.f32.16x16x32.fp8.bf8";
    /// Multiplies 16x32 by 32x16 fp8, and adds f32.
    MfmaF32M16N16K32Fp8Fp8Op = "mfma.f32.16x16x32.fp8.fp8";
    /// Multiplies 32x16 by 16x32 bf8, and adds f32.
    MfmaF32M32N32K16Bf8Bf8Op = "mfma.f32.32x32x16.bf8.bf8";
    /// Multiplies 32x16 bf8 by 16x32 fp8, and adds f32.
    MfmaF32M32N32K16Bf8Fp8Op = "mfma.f32.32x32x16.bf8.fp8";
    /// Multiplies 32x16 fp8 by 16x32 bf8, and adds f32.
    MfmaF32M32N32K16Fp8Bf8Op = "mfma.f32.32x32x16.fp8.bf8";
    /// Multiplies 32x16 by 16x32 fp8, and adds f32.
    MfmaF32M32N32K16Fp8Fp8Op = "mfma.f32.32x32x16.fp8.fp8";
    /// Multiplies 16x32 by 32x16 bf16, and adds f32.
    MfmaF32M16N16K32Bf16Op = "mfma.f32.16x16x32.bf16";
    /// Multiplies 16x64 by 64x16 i8, and adds i32.
    MfmaI32M16N16K64I8Op = "mfma.i32.16x16x64.i8";
    /// Multiplies 16x32 by 32x16 f16, and adds f32.
    MfmaF32M16N16K32F16Op = "mfma.f32.16x16x32.f16";
    /// Multiplies 32x16 by 16x32 bf16, and adds f32.
    MfmaF32M32N32K16Bf16Op = "mfma.f32.32x32x16.bf16";
    /// Multiplies 32x32 by 32x32 i8, and adds i32.
    MfmaI32M32N32K32I8Op = "mfma.i32.32x32x32.i8";
    /// Multiplies 32x16 by 16x32 f16, and adds f32.
    MfmaF32M32N32K16F16Op = "mfma.f32.32x32x16.f16";

    /// Scales and multiplies 16x128 by 128x16 floats of 8, 6 or 4 bits, and adds f32.
    MfmaScaleF32M16N16K128F8f6f4Op = "mfma.scale.f32.16x16x128.f8f6f4";
    /// Scales and multiplies 32x64 by 64x32 floats of 8, 6 or 4 bits, and adds f32.
    MfmaScaleF32M32N32K64F8f6f4Op = "mfma.scale.f32.32x32x64.f8f6f4";

    /// Multiplies sparse 16x32 by 32x16 f16, and adds f32.
    SmfmacF32M16N16K32F16Op = "smfmac.f32.16x16x32.f16";
    /// Multiplies sparse 32x16 by 16x32 f16, and adds f32.
    SmfmacF32M32N32K16F16Op = "smfmac.f32.32x32x16.f16";
    /// Multiplies sparse 16x32 by 32x16 bf16, and adds f32.
    SmfmacF32M16N16K32Bf16Op = "smfmac.f32.16x16x32.bf16";
    /// Multiplies sparse 32x16 by 16x32 bf16, and adds f32.
    SmfmacF32M32N32K16Bf16Op = "smfmac.f32.32x32x16.bf16";
    /// Multiplies sparse 16x64 by 64x16 i8, and adds i32.
    SmfmacI32M16N16K64I8Op = "smfmac.i32.16x16x64.i8";
    /// Multiplies sparse 32x32 by 32x32 i8, and adds i32.
    SmfmacI32M32N32K32I8Op = "smfmac.i32.32x32x32.i8";
    /// Multiplies sparse 16x64 by 64x16 bf8, and adds f32.
    SmfmacF32M16N16K64Bf8Bf8Op = "smfmac.f32.16x16x64.bf8.bf8";
    /// Multiplies sparse 16x64 bf8 by 64x16 fp8, and adds f32.
    SmfmacF32M16N16K64Bf8Fp8Op = "smfmac.f32.16x16x64.bf8.fp8";
    /// Multiplies sparse 16x64 fp8 by 64x16 bf8, and adds f32.
    SmfmacF32M16N16K64Fp8Bf8Op = "smfmac.f32.16x16x64.fp8.bf8";
    /// Multiplies sparse 16x64 by 64x16 fp8, and adds f32.
    SmfmacF32M16N16K64Fp8Fp8Op = "smfmac.f32.16x16x64.fp8.fp8";
    /// Multiplies sparse 32x32 by 32x32 bf8, and adds f32.
    SmfmacF32M32N32K32Bf8Bf8Op = "smfmac.f32.32x32x32.bf8.bf8";
    /// Multiplies sparse 32x32 bf8 by 32x32 fp8, and adds f32.
    SmfmacF32M32N32K32Bf8Fp8Op = "smfmac.f32.32x32x32.bf8.fp8";
    /// Multiplies sparse 32x32 fp8 by 32x32 bf8, and adds f32.
    SmfmacF32M32N32K32Fp8Bf8Op = "smfmac.f32.32x32x32.fp8.bf8";
    /// Multiplies sparse 32x32 by 32x32 fp8, and adds f32.
    SmfmacF32M32N32K32Fp8Fp8Op = "smfmac.f32.32x32x32.fp8.fp8";
    /// Multiplies sparse 16x64 by 64x16 bf16, and adds f32.
    SmfmacF32M16N16K64Bf16Op = "smfmac.f32.16x16x64.bf16";
    /// Multiplies sparse 16x64 by 64x16 f16, and adds f32.
    SmfmacF32M16N16K64F16Op = "smfmac.f32.16x16x64.f16";
    /// Multiplies sparse 16x128 by 128x16 i8, and adds i32.
    SmfmacI32M16N16K128I8Op = "smfmac.i32.16x16x128.i8";
    /// Multiplies sparse 16x128 by 128x16 bf8, and adds f32.
    SmfmacF32M16N16K128Bf8Bf8Op = "smfmac.f32.16x16x128.bf8.bf8";
    /// Multiplies sparse 16x128 bf8 by 128x16 fp8, and adds f32.
    SmfmacF32M16N16K128Bf8Fp8Op = "smfmac.f32.16x16x128.bf8.fp8";
    /// Multiplies sparse 16x128 fp8 by 128x16 bf8, and adds f32.
    SmfmacF32M16N16K128Fp8Bf8Op = "smfmac.f32.16x16x128.fp8.bf8";
    /// Multiplies sparse 16x128 by 128x16 fp8, and adds f32.
    SmfmacF32M16N16K128Fp8Fp8Op = "smfmac.f32.16x16x128.fp8.fp8";
    /// Multiplies sparse 32x32 by 32x32 bf16, and adds f32.
    SmfmacF32M32N32K32Bf16Op = "smfmac.f32.32x32x32.bf16";
    /// Multiplies sparse 32x32 by 32x32 f16, and adds f32.
    SmfmacF32M32N32K32F16Op = "smfmac.f32.32x32x32.f16";
    /// Multiplies sparse 32x64 by 64x32 i8, and adds i32.
    SmfmacI32M32N32K64I8Op = "smfmac.i32.32x32x64.i8";
    /// Multiplies sparse 32x64 by 64x32 bf8, and adds f32.
    SmfmacF32M32N32K64Bf8Bf8Op = "smfmac.f32.32x32x64.bf8.bf8";
    /// Multiplies sparse 32x64 bf8 by 64x32 fp8, and adds f32.
    SmfmacF32M32N32K64Bf8Fp8Op = "smfmac.f32.32x32x64.bf8.fp8";
    /// Multiplies sparse 32x64 fp8 by 64x32 bf8, and adds f32.
    SmfmacF32M32N32K64Fp8Bf8Op = "smfmac.f32.32x32x64.fp8.bf8";
    /// Multiplies sparse 32x64 by 64x32 fp8, and adds f32.
    SmfmacF32M32N32K64Fp8Fp8Op = "smfmac.f32.32x32x64.fp8.fp8";
}
