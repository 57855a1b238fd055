//! The matrix instructions of the RDNA chips and their successors, which give `a * b + c`.
//!
//! A wave holds each matrix, spread over its lanes. Numbers that LLVM has no type for are packed in integers.
//! The flags `reuse_a` and `reuse_b` hint that the next instruction takes the same matrix.

use dialect_runtime::families::family;
use dialect_runtime::prelude::*;

use crate::llvm::LlvmScalarOrVectorOf as Fragment;

family! {
    /// It has no modifiers.
    #[op(rename_all = "camelCase", format = "$a , $b , $c attr-dict : functional-type(operands, $res)")]
    pub struct Wmma<AB, C> {
        a: Operand<Fragment<AB>>,
        b: Operand<Fragment<AB>>,
        c: Operand<Fragment<C>>,
        res: Res<Fragment<C>>,
    }

    /// Multiplies 16x16 by 16x16 f16, and adds f32.
    WmmaF32M16N16K16F16Op<F16, F32> = "wmma.f32.16x16x16.f16";
    /// Multiplies 16x16 by 16x16 bf16, and adds f32.
    WmmaF32M16N16K16Bf16Op<IntegerType, F32> = "wmma.f32.16x16x16.bf16";
    /// Multiplies 16x16 by 16x16 fp8, and adds f32.
    WmmaF32M16N16K16Fp8Fp8Op<IntegerType, F32> = "wmma.f32.16x16x16.fp8_fp8";
    /// Multiplies 16x16 fp8 by 16x16 bf8, and adds f32.
    WmmaF32M16N16K16Fp8Bf8Op<IntegerType, F32> = "wmma.f32.16x16x16.fp8_bf8";
    /// Multiplies 16x16 by 16x16 bf8, and adds f32.
    WmmaF32M16N16K16Bf8Bf8Op<IntegerType, F32> = "wmma.f32.16x16x16.bf8_bf8";
    /// Multiplies 16x16 bf8 by 16x16 fp8, and adds f32.
    WmmaF32M16N16K16Bf8Fp8Op<IntegerType, F32> = "wmma.f32.16x16x16.bf8_fp8";
}

family! {
    /// `opsel` takes the upper half of each register of `c` and of the result.
    #[op(rename_all = "camelCase", format = "$a , $b , $c attr-dict : functional-type(operands, $res)")]
    pub struct Wmma<AB, C> {
        a: Operand<Fragment<AB>>,
        b: Operand<Fragment<AB>>,
        c: Operand<Fragment<C>>,
        #[default]
        opsel: bool,
        res: Res<Fragment<C>>,
    }

    /// Multiplies 16x16 by 16x16 f16, and adds f16.
    WmmaF16M16N16K16F16Op<F16, F16> = "wmma.f16.16x16x16.f16";
    /// Multiplies 16x16 by 16x16 bf16, and adds bf16.
    WmmaBf16M16N16K16Bf16Op<IntegerType, IntegerType> = "wmma.bf16.16x16x16.bf16";
}

family! {
    /// `sign_a` and `sign_b` make an input signed, and `clamp` saturates the result.
    #[op(rename_all = "camelCase", format = "$a , $b , $c attr-dict : functional-type(operands, $res)")]
    pub struct Wmma<AB, C> {
        #[default]
        sign_a: bool,
        a: Operand<Fragment<AB>>,
        #[default]
        sign_b: bool,
        b: Operand<Fragment<AB>>,
        c: Operand<Fragment<C>>,
        #[default]
        clamp: bool,
        res: Res<Fragment<C>>,
    }

    /// Multiplies 16x16 by 16x16 8-bit integers, and adds i32.
    WmmaI32M16N16K16Iu8Op<IntegerType, IntegerType> = "wmma.i32.16x16x16.iu8";
    /// Multiplies 16x16 by 16x16 4-bit integers, and adds i32.
    WmmaI32M16N16K16Iu4Op<IntegerType, IntegerType> = "wmma.i32.16x16x16.iu4";
    /// Multiplies 16x32 by 32x16 4-bit integers, and adds i32.
    WmmaI32M16N16K32Iu4Op<IntegerType, IntegerType> = "wmma.i32.16x16x32.iu4";
}

family! {
    /// `sign_a` and `sign_b` make an input signed, and `clamp` saturates the result.
    #[op(rename_all = "camelCase", format = "$a , $b , $c attr-dict : functional-type(operands, $res)")]
    pub struct Wmma<AB, C> {
        #[default]
        sign_a: bool,
        a: Operand<Fragment<AB>>,
        #[default]
        sign_b: bool,
        b: Operand<Fragment<AB>>,
        c: Operand<Fragment<C>>,
        #[default]
        reuse_a: bool,
        #[default]
        reuse_b: bool,
        #[default]
        clamp: bool,
        res: Res<Fragment<C>>,
    }

    /// Multiplies 16x64 by 64x16 8-bit integers, and adds i32.
    WmmaI32M16N16K64Iu8Op<IntegerType, IntegerType> = "wmma.i32.16x16x64.iu8";
}

family! {
    /// `sign_a` and `sign_b` negate an input, and `mod_c` negates `c` or takes its magnitude.
    #[op(rename_all = "camelCase", format = "$a , $b , $c attr-dict : functional-type(operands, $res)")]
    pub struct Wmma<AB, C, D> {
        #[default]
        sign_a: bool,
        a: Operand<Fragment<AB>>,
        #[default]
        sign_b: bool,
        b: Operand<Fragment<AB>>,
        #[default]
        mod_c: i16,
        c: Operand<Fragment<C>>,
        #[default]
        reuse_a: bool,
        #[default]
        reuse_b: bool,
        res: Res<Fragment<D>>,
    }

    /// Multiplies 16x4 by 4x16 f32, and adds f32.
    WmmaF32M16N16K4F32Op<F32, F32, F32> = "wmma.f32.16x16x4.f32";
    /// Multiplies 16x32 by 32x16 bf16, and adds f32.
    WmmaF32M16N16K32Bf16Op<BF16, F32, F32> = "wmma.f32.16x16x32.bf16";
    /// Multiplies 16x32 by 32x16 f16, and adds f32.
    WmmaF32M16N16K32F16Op<F16, F32, F32> = "wmma.f32.16x16x32.f16";
    /// Multiplies 16x32 by 32x16 f16, and adds f16.
    WmmaF16M16N16K32F16Op<F16, F16, F16> = "wmma.f16.16x16x32.f16";
    /// Multiplies 16x32 by 32x16 bf16, and adds bf16.
    WmmaBf16M16N16K32Bf16Op<BF16, BF16, BF16> = "wmma.bf16.16x16x32.bf16";
    /// Multiplies 16x32 by 32x16 bf16, adds f32, and gives bf16.
    WmmaBf16f32M16N16K32Bf16Op<BF16, F32, BF16> = "wmma.bf16f32.16x16x32.bf16";
}

family! {
    /// `mod_c` negates `c` or takes its magnitude.
    #[op(rename_all = "camelCase", format = "$a , $b , $c attr-dict : functional-type(operands, $res)")]
    pub struct Wmma<AB, C> {
        a: Operand<Fragment<AB>>,
        b: Operand<Fragment<AB>>,
        #[default]
        mod_c: i16,
        c: Operand<Fragment<C>>,
        #[default]
        reuse_a: bool,
        #[default]
        reuse_b: bool,
        res: Res<Fragment<C>>,
    }

    /// Multiplies 16x64 by 64x16 fp8, and adds f32.
    WmmaF32M16N16K64Fp8Fp8Op<IntegerType, F32> = "wmma.f32.16x16x64.fp8_fp8";
    /// Multiplies 16x64 fp8 by 64x16 bf8, and adds f32.
    WmmaF32M16N16K64Fp8Bf8Op<IntegerType, F32> = "wmma.f32.16x16x64.fp8_bf8";
    /// Multiplies 16x64 bf8 by 64x16 fp8, and adds f32.
    WmmaF32M16N16K64Bf8Fp8Op<IntegerType, F32> = "wmma.f32.16x16x64.bf8_fp8";
    /// Multiplies 16x64 by 64x16 bf8, and adds f32.
    WmmaF32M16N16K64Bf8Bf8Op<IntegerType, F32> = "wmma.f32.16x16x64.bf8_bf8";
    /// Multiplies 16x64 by 64x16 fp8, and adds f16.
    WmmaF16M16N16K64Fp8Fp8Op<IntegerType, F16> = "wmma.f16.16x16x64.fp8_fp8";
    /// Multiplies 16x64 fp8 by 64x16 bf8, and adds f16.
    WmmaF16M16N16K64Fp8Bf8Op<IntegerType, F16> = "wmma.f16.16x16x64.fp8_bf8";
    /// Multiplies 16x64 bf8 by 64x16 fp8, and adds f16.
    WmmaF16M16N16K64Bf8Fp8Op<IntegerType, F16> = "wmma.f16.16x16x64.bf8_fp8";
    /// Multiplies 16x64 by 64x16 bf8, and adds f16.
    WmmaF16M16N16K64Bf8Bf8Op<IntegerType, F16> = "wmma.f16.16x16x64.bf8_bf8";
    /// Multiplies 16x128 by 128x16 fp8, and adds f32.
    WmmaF32M16N16K128Fp8Fp8Op<IntegerType, F32> = "wmma.f32.16x16x128.fp8_fp8";
    /// Multiplies 16x128 fp8 by 128x16 bf8, and adds f32.
    WmmaF32M16N16K128Fp8Bf8Op<IntegerType, F32> = "wmma.f32.16x16x128.fp8_bf8";
    /// Multiplies 16x128 bf8 by 128x16 fp8, and adds f32.
    WmmaF32M16N16K128Bf8Fp8Op<IntegerType, F32> = "wmma.f32.16x16x128.bf8_fp8";
    /// Multiplies 16x128 by 128x16 bf8, and adds f32.
    WmmaF32M16N16K128Bf8Bf8Op<IntegerType, F32> = "wmma.f32.16x16x128.bf8_bf8";
    /// Multiplies 16x128 by 128x16 fp8, and adds f16.
    WmmaF16M16N16K128Fp8Fp8Op<IntegerType, F16> = "wmma.f16.16x16x128.fp8_fp8";
    /// Multiplies 16x128 fp8 by 128x16 bf8, and adds f16.
    WmmaF16M16N16K128Fp8Bf8Op<IntegerType, F16> = "wmma.f16.16x16x128.fp8_bf8";
    /// Multiplies 16x128 bf8 by 128x16 fp8, and adds f16.
    WmmaF16M16N16K128Bf8Fp8Op<IntegerType, F16> = "wmma.f16.16x16x128.bf8_fp8";
    /// Multiplies 16x128 by 128x16 bf8, and adds f16.
    WmmaF16M16N16K128Bf8Bf8Op<IntegerType, F16> = "wmma.f16.16x16x128.bf8_bf8";
}

family! {
    /// Each input is scaled first. `fmt_a` and `fmt_b` say which floats it holds.
    #[op(rename_all = "camelCase", format = "$a , $b , $c , $scale_a , $scale_b attr-dict : functional-type(operands, $res)")]
    pub struct Wmma<AB, C, SCALE> {
        #[default]
        fmt_a: i32,
        a: Operand<Fragment<AB>>,
        #[default]
        fmt_b: i32,
        b: Operand<Fragment<AB>>,
        #[default]
        mod_c: i16,
        c: Operand<Fragment<C>>,
        #[default]
        scale_a_type: i32,
        #[default]
        fmt_scale_a: i32,
        scale_a: Operand<SCALE>,
        #[default]
        scale_b_type: i32,
        #[default]
        fmt_scale_b: i32,
        scale_b: Operand<SCALE>,
        #[default]
        reuse_a: bool,
        #[default]
        reuse_b: bool,
        res: Res<Fragment<C>>,
    }

    /// Multiplies 16x128 by 128x16 floats of 8, 6 or 4 bits, and adds f32.
    WmmaScaleF32M16N16K128F8f6f4Op<IntegerType, F32, I32> = "wmma.scale.f32.16x16x128.f8f6f4";
    /// Multiplies 16x128 by 128x16 floats of 8, 6 or 4 bits, and adds f32, with 64-bit scales.
    WmmaScale16F32M16N16K128F8f6f4Op<IntegerType, F32, I64> = "wmma.scale16.f32.16x16x128.f8f6f4";
}

family! {
    /// Each input is scaled first.
    #[op(rename_all = "camelCase", format = "$a , $b , $c , $scale_a , $scale_b attr-dict : functional-type(operands, $res)")]
    pub struct Wmma<AB, C, SCALE> {
        a: Operand<Fragment<AB>>,
        b: Operand<Fragment<AB>>,
        #[default]
        mod_c: i16,
        c: Operand<Fragment<C>>,
        #[default]
        scale_a_type: i32,
        #[default]
        fmt_scale_a: i32,
        scale_a: Operand<SCALE>,
        #[default]
        scale_b_type: i32,
        #[default]
        fmt_scale_b: i32,
        scale_b: Operand<SCALE>,
        #[default]
        reuse_a: bool,
        #[default]
        reuse_b: bool,
        res: Res<Fragment<C>>,
    }

    /// Multiplies 32x128 by 128x16 f4, and adds f32.
    WmmaScaleF32M32N16K128F4Op<IntegerType, F32, I32> = "wmma.scale.f32.32x16x128.f4";
    /// Multiplies 32x128 by 128x16 f4, and adds f32, with 64-bit scales.
    WmmaScale16F32M32N16K128F4Op<IntegerType, F32, I64> = "wmma.scale16.f32.32x16x128.f4";
}
