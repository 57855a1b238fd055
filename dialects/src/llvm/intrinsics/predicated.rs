//! Intrinsics that work on the active lanes of a vector: those below `evl` that `mask` selects.

use dialect_runtime::families::family;
use dialect_runtime::prelude::*;

use crate::llvm::shorthand::*;
use crate::llvm::*;

family! {
    #[op(traits(Pure))]
    pub struct OnIntegers {
        lhs: Operand<IntegerVector>,
        rhs: Operand<IntegerVector>,
        mask: Operand<Mask>,
        evl: Operand<I32>,
        res: Res<LlvmType>,
    }

    /// [`AddOp`] on the active lanes.
    VPAddOp = "intr.vp.add";
    /// [`SubOp`] on the active lanes.
    VPSubOp = "intr.vp.sub";
    /// [`MulOp`] on the active lanes.
    VPMulOp = "intr.vp.mul";
    /// [`SDivOp`] on the active lanes.
    VPSDivOp = "intr.vp.sdiv";
    /// [`UDivOp`] on the active lanes.
    VPUDivOp = "intr.vp.udiv";
    /// [`SRemOp`] on the active lanes.
    VPSRemOp = "intr.vp.srem";
    /// [`URemOp`] on the active lanes.
    VPURemOp = "intr.vp.urem";
    /// [`AShrOp`] on the active lanes.
    VPAShrOp = "intr.vp.ashr";
    /// [`LShrOp`] on the active lanes.
    VPLShrOp = "intr.vp.lshr";
    /// [`ShlOp`] on the active lanes.
    VPShlOp = "intr.vp.shl";
    /// [`OrOp`] on the active lanes.
    VPOrOp = "intr.vp.or";
    /// [`AndOp`] on the active lanes.
    VPAndOp = "intr.vp.and";
    /// [`XOrOp`] on the active lanes.
    VPXOrOp = "intr.vp.xor";
    /// [`SMaxOp`] on the active lanes.
    VPSMaxOp = "intr.vp.smax";
    /// [`SMinOp`] on the active lanes.
    VPSMinOp = "intr.vp.smin";
    /// [`UMaxOp`] on the active lanes.
    VPUMaxOp = "intr.vp.umax";
    /// [`UMinOp`] on the active lanes.
    VPUMinOp = "intr.vp.umin";
}

family! {
    #[op(traits(Pure))]
    pub struct OnFloats {
        lhs: Operand<FloatVector>,
        rhs: Operand<FloatVector>,
        mask: Operand<Mask>,
        evl: Operand<I32>,
        res: Res<LlvmType>,
    }

    /// [`FAddOp`] on the active lanes.
    VPFAddOp = "intr.vp.fadd";
    /// [`FSubOp`] on the active lanes.
    VPFSubOp = "intr.vp.fsub";
    /// [`FMulOp`] on the active lanes.
    VPFMulOp = "intr.vp.fmul";
    /// [`FDivOp`] on the active lanes.
    VPFDivOp = "intr.vp.fdiv";
    /// [`FRemOp`] on the active lanes.
    VPFRemOp = "intr.vp.frem";
}

/// [`FNegOp`] on the active lanes.
#[op(name = "intr.vp.fneg", traits(Pure))]
pub struct VPFNegOp {
    operand: Operand<FloatVector>,
    mask: Operand<Mask>,
    evl: Operand<I32>,
    res: Res<LlvmType>,
}

family! {
    #[op(traits(Pure))]
    pub struct MultiplyAdd {
        a: Operand<FloatVector>,
        b: Operand<FloatVector>,
        c: Operand<FloatVector>,
        mask: Operand<Mask>,
        evl: Operand<I32>,
        res: Res<LlvmType>,
    }

    /// [`FMulAddOp`] on the active lanes.
    VPFMulAddOp = "intr.vp.fmuladd";
    /// [`FMAOp`] on the active lanes.
    VPFMAOp = "intr.vp.fma";
}

family! {
    #[op(traits(Pure))]
    pub struct IntegerReduction {
        start_value: Operand<SignlessInteger>,
        val: Operand<IntegerVector>,
        mask: Operand<Mask>,
        evl: Operand<I32>,
        res: Res<LlvmType>,
    }

    /// The sum of a start value and the active lanes.
    VPReduceAddOp = "intr.vp.reduce.add";
    /// The product of a start value and the active lanes.
    VPReduceMulOp = "intr.vp.reduce.mul";
    /// The bitwise and of a start value and the active lanes.
    VPReduceAndOp = "intr.vp.reduce.and";
    /// The bitwise or of a start value and the active lanes.
    VPReduceOrOp = "intr.vp.reduce.or";
    /// The bitwise exclusive or of a start value and the active lanes.
    VPReduceXorOp = "intr.vp.reduce.xor";
    /// The signed maximum of a start value and the active lanes.
    VPReduceSMaxOp = "intr.vp.reduce.smax";
    /// The signed minimum of a start value and the active lanes.
    VPReduceSMinOp = "intr.vp.reduce.smin";
    /// The unsigned maximum of a start value and the active lanes.
    VPReduceUMaxOp = "intr.vp.reduce.umax";
    /// The unsigned minimum of a start value and the active lanes.
    VPReduceUMinOp = "intr.vp.reduce.umin";
}

family! {
    #[op(traits(Pure))]
    pub struct FloatReduction {
        start_value: Operand<FloatType>,
        val: Operand<FloatVector>,
        mask: Operand<Mask>,
        evl: Operand<I32>,
        res: Res<LlvmType>,
    }

    /// The sum of a float and the active lanes.
    VPReduceFAddOp = "intr.vp.reduce.fadd";
    /// The product of a float and the active lanes.
    VPReduceFMulOp = "intr.vp.reduce.fmul";
    /// The maximum of a float and the active lanes.
    VPReduceFMaxOp = "intr.vp.reduce.fmax";
    /// The minimum of a float and the active lanes.
    VPReduceFMinOp = "intr.vp.reduce.fmin";
}

family! {
    #[op(traits(Pure))]
    pub struct Selection {
        cond: Operand<Mask>,
        true_val: Operand<AnyVector>,
        false_val: Operand<AnyVector>,
        evl: Operand<I32>,
        res: Res<LlvmType>,
    }

    /// Chooses lane by lane. Lanes from `evl` on are poison.
    VPSelectOp = "intr.vp.select";
    /// Chooses lane by lane. Lanes from `evl` on come from `false_val`.
    VPMergeOp = "intr.vp.merge";
}

family! {
    #[op(traits(Pure))]
    pub struct FromIntegers {
        src: Operand<IntegerVector>,
        mask: Operand<Mask>,
        evl: Operand<I32>,
        res: Res<LlvmType>,
    }

    /// [`TruncOp`] on the active lanes.
    VPTruncOp = "intr.vp.trunc";
    /// [`ZExtOp`] on the active lanes.
    VPZExtOp = "intr.vp.zext";
    /// [`SExtOp`] on the active lanes.
    VPSExtOp = "intr.vp.sext";
    /// [`UIToFPOp`] on the active lanes.
    VPUIToFPOp = "intr.vp.uitofp";
    /// [`SIToFPOp`] on the active lanes.
    VPSIToFPOp = "intr.vp.sitofp";
    /// [`IntToPtrOp`] on the active lanes.
    VPIntToPtrOp = "intr.vp.inttoptr";
}

family! {
    #[op(traits(Pure))]
    pub struct FromFloats {
        src: Operand<FloatVector>,
        mask: Operand<Mask>,
        evl: Operand<I32>,
        res: Res<LlvmType>,
    }

    /// [`FPTruncOp`] on the active lanes.
    VPFPTruncOp = "intr.vp.fptrunc";
    /// [`FPExtOp`] on the active lanes.
    VPFPExtOp = "intr.vp.fpext";
    /// [`FPToUIOp`] on the active lanes.
    VPFPToUIOp = "intr.vp.fptoui";
    /// [`FPToSIOp`] on the active lanes.
    VPFPToSIOp = "intr.vp.fptosi";
}

/// [`PtrToIntOp`] on the active lanes.
#[op(name = "intr.vp.ptrtoint", traits(Pure))]
pub struct VPPtrToIntOp {
    src: Operand<PointerVector>,
    mask: Operand<Mask>,
    evl: Operand<I32>,
    res: Res<LlvmType>,
}

/// Loads the active lanes.
#[op(name = "intr.vp.load")]
pub struct VPLoadOp {
    ptr: Operand<PointerType>,
    mask: Operand<Mask>,
    evl: Operand<I32>,
    res: Res<LlvmType>,
}

/// Stores the active lanes.
#[op(name = "intr.vp.store")]
pub struct VPStoreOp {
    val: Operand<AnyVector>,
    ptr: Operand<PointerType>,
    mask: Operand<Mask>,
    evl: Operand<I32>,
}

/// Loads the active lanes from addresses `stride` bytes apart.
#[op(name = "intr.experimental.vp.strided.load")]
pub struct VPStridedLoadOp {
    ptr: Operand<PointerType>,
    stride: Operand<SignlessInteger>,
    mask: Operand<Mask>,
    evl: Operand<I32>,
    res: Res<LlvmType>,
}

/// Stores the active lanes at addresses `stride` bytes apart.
#[op(name = "intr.experimental.vp.strided.store")]
pub struct VPStridedStoreOp {
    val: Operand<AnyVector>,
    ptr: Operand<PointerType>,
    stride: Operand<SignlessInteger>,
    mask: Operand<Mask>,
    evl: Operand<I32>,
}
