//! The opcode of each op, grouped by what the ops ask of a target.

use dialect_runtime::prelude::*;

use super::needs;
use crate::spirv::{ModuleOp, *};

instructions! {
    pub(in crate::spirv) static INSTRUCTIONS;

    core {
    () =>
        AccessChainOp = OpAccessChain, AtomicAndOp = OpAtomicAnd,
        AtomicCompareExchangeOp = OpAtomicCompareExchange, AtomicExchangeOp = OpAtomicExchange,
        AtomicIAddOp = OpAtomicIAdd, AtomicIDecrementOp = OpAtomicIDecrement,
        AtomicIIncrementOp = OpAtomicIIncrement, AtomicISubOp = OpAtomicISub, AtomicOrOp = OpAtomicOr,
        AtomicSMaxOp = OpAtomicSMax, AtomicSMinOp = OpAtomicSMin, AtomicUMaxOp = OpAtomicUMax,
        AtomicUMinOp = OpAtomicUMin, AtomicXorOp = OpAtomicXor, BitCountOp = OpBitCount,
        BitcastOp = OpBitcast, BitwiseAndOp = OpBitwiseAnd, BitwiseOrOp = OpBitwiseOr,
        BitwiseXorOp = OpBitwiseXor, BranchConditionalOp = OpBranchConditional, BranchOp = OpBranch,
        CompositeConstructOp = OpCompositeConstruct, CompositeExtractOp = OpCompositeExtract,
        CompositeInsertOp = OpCompositeInsert, ControlBarrierOp = OpControlBarrier,
        ConvertFToSOp = OpConvertFToS, ConvertFToUOp = OpConvertFToU, ConvertSToFOp = OpConvertSToF,
        ConvertUToFOp = OpConvertUToF, CopyMemoryOp = OpCopyMemory, EntryPointOp = OpEntryPoint,
        ExecutionModeOp = OpExecutionMode, FAddOp = OpFAdd, FConvertOp = OpFConvert, FDivOp = OpFDiv,
        FModOp = OpFMod, FMulOp = OpFMul, FNegateOp = OpFNegate, FOrdEqualOp = OpFOrdEqual,
        FOrdGreaterThanEqualOp = OpFOrdGreaterThanEqual, FOrdGreaterThanOp = OpFOrdGreaterThan,
        FOrdLessThanEqualOp = OpFOrdLessThanEqual, FOrdLessThanOp = OpFOrdLessThan,
        FOrdNotEqualOp = OpFOrdNotEqual, FRemOp = OpFRem, FSubOp = OpFSub, FUnordEqualOp = OpFUnordEqual,
        FUnordGreaterThanEqualOp = OpFUnordGreaterThanEqual, FUnordGreaterThanOp = OpFUnordGreaterThan,
        FUnordLessThanEqualOp = OpFUnordLessThanEqual, FUnordLessThanOp = OpFUnordLessThan,
        FUnordNotEqualOp = OpFUnordNotEqual, FuncOp = OpFunction, FunctionCallOp = OpFunctionCall,
        GlobalVariableOp = OpVariable, IAddCarryOp = OpIAddCarry, IAddOp = OpIAdd, IEqualOp = OpIEqual,
        IMulOp = OpIMul, INotEqualOp = OpINotEqual, ISubBorrowOp = OpISubBorrow, ISubOp = OpISub,
        ImageFetchOp = OpImageFetch, ImageOp = OpImage, ImageReadOp = OpImageRead,
        ImageSampleExplicitLodOp = OpImageSampleExplicitLod, ImageWriteOp = OpImageWrite,
        IsFiniteOp = OpIsFinite, IsInfOp = OpIsInf, IsNanOp = OpIsNan, LoadOp = OpLoad,
        LogicalAndOp = OpLogicalAnd, LogicalEqualOp = OpLogicalEqual, LogicalNotEqualOp = OpLogicalNotEqual,
        LogicalNotOp = OpLogicalNot, LogicalOrOp = OpLogicalOr, LoopOp = OpLoopMerge,
        MemoryBarrierOp = OpMemoryBarrier, NotOp = OpNot, ReturnOp = OpReturn, ReturnValueOp = OpReturnValue,
        SConvertOp = OpSConvert, SDivOp = OpSDiv, SGreaterThanEqualOp = OpSGreaterThanEqual,
        SGreaterThanOp = OpSGreaterThan, SLessThanEqualOp = OpSLessThanEqual, SLessThanOp = OpSLessThan,
        SModOp = OpSMod, SMulExtendedOp = OpSMulExtended, SNegateOp = OpSNegate, SRemOp = OpSRem,
        SelectionOp = OpSelectionMerge, ShiftLeftLogicalOp = OpShiftLeftLogical,
        ShiftRightArithmeticOp = OpShiftRightArithmetic, ShiftRightLogicalOp = OpShiftRightLogical,
        SpecConstantCompositeOp = OpSpecConstantComposite, SpecConstantOperationOp = OpSpecConstantOp,
        StoreOp = OpStore, SwitchOp = OpSwitch, UConvertOp = OpUConvert, UDivOp = OpUDiv,
        UGreaterThanEqualOp = OpUGreaterThanEqual, UGreaterThanOp = OpUGreaterThan,
        ULessThanEqualOp = OpULessThanEqual, ULessThanOp = OpULessThan, UModOp = OpUMod,
        UMulExtendedOp = OpUMulExtended, UndefOp = OpUndef, UnreachableOp = OpUnreachable,
        VariableOp = OpVariable, VectorExtractDynamicOp = OpVectorExtractDynamic,
        VectorInsertDynamicOp = OpVectorInsertDynamic, VectorShuffleOp = OpVectorShuffle,
        VectorTimesScalarOp = OpVectorTimesScalar;
    (capability [Addresses, PhysicalStorageBufferAddresses, VariablePointers, VariablePointersStorageBuffer])
      =>
        PtrAccessChainOp = OpPtrAccessChain;
    (capability [Addresses, PhysicalStorageBufferAddresses]) =>
        ConvertPtrToUOp = OpConvertPtrToU, ConvertUToPtrOp = OpConvertUToPtr;
    (capability [Addresses]) => InBoundsPtrAccessChainOp = OpInBoundsPtrAccessChain;
    (capability [AtomicFloat16AddEXT, AtomicFloat32AddEXT, AtomicFloat64AddEXT], extension
      [SpvExtShaderAtomicFloatAdd]) =>
        EXTAtomicFAddOp = OpAtomicFAddEXT;
    (capability [Bfloat16ConversionINTEL], extension [SpvIntelBfloat16Conversion]) =>
        INTELConvertBF16ToFOp = OpConvertBF16ToFINTEL, INTELConvertFToBF16Op = OpConvertFToBF16INTEL;
    (capability [BitInstructions, Shader]) =>
        BitFieldInsertOp = OpBitFieldInsert, BitFieldSExtractOp = OpBitFieldSExtract,
        BitFieldUExtractOp = OpBitFieldUExtract, BitReverseOp = OpBitReverse;
    (capability [ExpectAssumeKHR], extension [SpvKhrExpectAssume]) => KHRAssumeTrueOp = OpAssumeTrueKHR;
    (capability [Geometry]) => EmitVertexOp = OpEmitVertex, EndPrimitiveOp = OpEndPrimitive;
    (capability [GraphARM], extension [SpvArmGraph, SpvArmTensors]) =>
        GraphARMOp = OpGraphARM, GraphConstantARMOp = OpGraphConstantARM,
        GraphEntryPointARMOp = OpGraphEntryPointARM, GraphOutputsARMOp = OpGraphSetOutputARM;
    (capability [GroupUniformArithmeticKHR]) =>
        GroupFMulKHROp = OpGroupFMulKHR, GroupIMulKHROp = OpGroupIMulKHR;
    (capability [Groups]) =>
        GroupBroadcastOp = OpGroupBroadcast, GroupFAddOp = OpGroupFAdd, GroupFMaxOp = OpGroupFMax,
        GroupFMinOp = OpGroupFMin, GroupIAddOp = OpGroupIAdd, GroupSMaxOp = OpGroupSMax,
        GroupSMinOp = OpGroupSMin, GroupUMaxOp = OpGroupUMax, GroupUMinOp = OpGroupUMin;
    (capability [ImageQuery, Kernel]) => ImageQuerySizeOp = OpImageQuerySize;
    (capability [Kernel]) =>
        GenericCastToPtrExplicitOp = OpGenericCastToPtrExplicit, GenericCastToPtrOp = OpGenericCastToPtr,
        OrderedOp = OpOrdered, PtrCastToGenericOp = OpPtrCastToGeneric, UnorderedOp = OpUnordered;
    (capability [Matrix]) =>
        MatrixTimesMatrixOp = OpMatrixTimesMatrix, MatrixTimesScalarOp = OpMatrixTimesScalar,
        MatrixTimesVectorOp = OpMatrixTimesVector, TransposeOp = OpTranspose,
        VectorTimesMatrixOp = OpVectorTimesMatrix;
    (capability [ReplicatedCompositesEXT], extension [SpvExtReplicatedComposites]) =>
        EXTConstantCompositeReplicateOp = OpConstantCompositeReplicateEXT,
        EXTSpecConstantCompositeReplicateOp = OpSpecConstantCompositeReplicateEXT;
    (capability [Shader]) =>
        ImageDrefGatherOp = OpImageDrefGather, ImageSampleImplicitLodOp = OpImageSampleImplicitLod,
        ImageSampleProjDrefImplicitLodOp = OpImageSampleProjDrefImplicitLod, KillOp = OpKill;
    (capability [SplitBarrierINTEL], extension [SpvIntelSplitBarrier]) =>
        INTELControlBarrierArriveOp = OpControlBarrierArriveINTEL,
        INTELControlBarrierWaitOp = OpControlBarrierWaitINTEL;
    (capability [SubgroupBallotKHR], extension [SpvKhrShaderBallot]) =>
        KHRSubgroupBallotOp = OpSubgroupBallotKHR;
    (capability [SubgroupBufferBlockIOINTEL], extension [SpvIntelSubgroups]) =>
        INTELSubgroupBlockReadOp = OpSubgroupBlockReadINTEL,
        INTELSubgroupBlockWriteOp = OpSubgroupBlockWriteINTEL;
    (capability [TensorFloat32RoundingINTEL], extension [SpvIntelTensorFloat32Conversion]) =>
        INTELRoundFToTF32Op = OpRoundFToTF32INTEL;
    (since V1_3, capability [GroupNonUniformArithmetic, GroupNonUniformClustered,
      GroupNonUniformPartitionedNV]) =>
        GroupNonUniformBitwiseAndOp = OpGroupNonUniformBitwiseAnd,
        GroupNonUniformBitwiseOrOp = OpGroupNonUniformBitwiseOr,
        GroupNonUniformBitwiseXorOp = OpGroupNonUniformBitwiseXor,
        GroupNonUniformFAddOp = OpGroupNonUniformFAdd, GroupNonUniformFMaxOp = OpGroupNonUniformFMax,
        GroupNonUniformFMinOp = OpGroupNonUniformFMin, GroupNonUniformFMulOp = OpGroupNonUniformFMul,
        GroupNonUniformIAddOp = OpGroupNonUniformIAdd, GroupNonUniformIMulOp = OpGroupNonUniformIMul,
        GroupNonUniformLogicalAndOp = OpGroupNonUniformLogicalAnd,
        GroupNonUniformLogicalOrOp = OpGroupNonUniformLogicalOr,
        GroupNonUniformLogicalXorOp = OpGroupNonUniformLogicalXor,
        GroupNonUniformSMaxOp = OpGroupNonUniformSMax, GroupNonUniformSMinOp = OpGroupNonUniformSMin,
        GroupNonUniformUMaxOp = OpGroupNonUniformUMax, GroupNonUniformUMinOp = OpGroupNonUniformUMin;
    (since V1_3, capability [GroupNonUniformBallot]) =>
        GroupNonUniformBallotBitCountOp = OpGroupNonUniformBallotBitCount,
        GroupNonUniformBallotFindLSBOp = OpGroupNonUniformBallotFindLSB,
        GroupNonUniformBallotFindMSBOp = OpGroupNonUniformBallotFindMSB,
        GroupNonUniformBallotOp = OpGroupNonUniformBallot,
        GroupNonUniformBroadcastOp = OpGroupNonUniformBroadcast;
    (since V1_3, capability [GroupNonUniformQuad]) => GroupNonUniformQuadSwapOp = OpGroupNonUniformQuadSwap;
    (since V1_3, capability [GroupNonUniformRotateKHR]) =>
        GroupNonUniformRotateKHROp = OpGroupNonUniformRotateKHR;
    (since V1_3, capability [GroupNonUniformShuffleRelative]) =>
        GroupNonUniformShuffleDownOp = OpGroupNonUniformShuffleDown,
        GroupNonUniformShuffleUpOp = OpGroupNonUniformShuffleUp;
    (since V1_3, capability [GroupNonUniformShuffle]) =>
        GroupNonUniformShuffleOp = OpGroupNonUniformShuffle,
        GroupNonUniformShuffleXorOp = OpGroupNonUniformShuffleXor;
    (since V1_3, capability [GroupNonUniformVote]) =>
        GroupNonUniformAllEqualOp = OpGroupNonUniformAllEqual, GroupNonUniformAllOp = OpGroupNonUniformAll,
        GroupNonUniformAnyOp = OpGroupNonUniformAny;
    (since V1_3, capability [GroupNonUniform]) => GroupNonUniformElectOp = OpGroupNonUniformElect;
    (since V1_4, capability [MeshShadingEXT], extension [SpvExtMeshShader]) =>
        EXTEmitMeshTasksOp = OpEmitMeshTasksEXT, EXTSetMeshOutputsOp = OpSetMeshOutputsEXT;
    (since V1_6, capability [CooperativeMatrixKHR], extension [SpvKhrCooperativeMatrix]) =>
        KHRCooperativeMatrixLengthOp = OpCooperativeMatrixLengthKHR,
        KHRCooperativeMatrixLoadOp = OpCooperativeMatrixLoadKHR,
        KHRCooperativeMatrixMulAddOp = OpCooperativeMatrixMulAddKHR,
        KHRCooperativeMatrixStoreOp = OpCooperativeMatrixStoreKHR;
    (until V1_3, capability [Kernel]) => AtomicCompareExchangeWeakOp = OpAtomicCompareExchangeWeak;
    (by select) => SelectOp = OpSelect;
    (by float_dot) => DotOp = OpDot;
    (by integer_dot) =>
        SDotOp = OpSDot, SUDotOp = OpSUDot, UDotOp = OpUDot, SDotAccSatOp = OpSDotAccSat,
        SUDotAccSatOp = OpSUDotAccSat, UDotAccSatOp = OpUDotAccSat;
    }

    "GLSL.std.450" {
    (capability [Shader]) =>
        GLAcosOp = 17, GLAcoshOp = 23, GLAsinOp = 16, GLAsinhOp = 22, GLAtanOp = 18, GLAtanhOp = 24,
        GLCeilOp = 9, GLCosOp = 14, GLCoshOp = 20, GLCrossOp = 68, GLDistanceOp = 67, GLExp2Op = 29,
        GLExpOp = 27, GLFAbsOp = 4, GLFClampOp = 43, GLFMaxOp = 40, GLFMinOp = 37, GLFMixOp = 46,
        GLFSignOp = 6, GLFindILsbOp = 73, GLFindSMsbOp = 74, GLFindUMsbOp = 75, GLFloorOp = 8, GLFmaOp = 50,
        GLFractOp = 10, GLFrexpStructOp = 52, GLInverseSqrtOp = 32, GLLdexpOp = 53, GLLengthOp = 66,
        GLLog2Op = 30, GLLogOp = 28, GLNormalizeOp = 69, GLPackHalf2x16Op = 58, GLPackSnorm4x8Op = 54,
        GLPowOp = 26, GLReflectOp = 71, GLRoundEvenOp = 2, GLRoundOp = 1, GLSAbsOp = 5, GLSClampOp = 45,
        GLSMaxOp = 42, GLSMinOp = 39, GLSSignOp = 7, GLSinOp = 13, GLSinhOp = 19, GLSqrtOp = 31, GLTanOp = 15,
        GLTanhOp = 21, GLUClampOp = 44, GLUMaxOp = 41, GLUMinOp = 38, GLUnpackHalf2x16Op = 62,
        GLUnpackSnorm4x8Op = 63;
    }

    "OpenCL.std" {
    (capability [Kernel]) =>
        CLAcosOp = 0, CLAcoshOp = 1, CLAsinOp = 3, CLAsinhOp = 4, CLAtan2Op = 7, CLAtanOp = 6, CLAtanhOp = 8,
        CLCeilOp = 12, CLCosOp = 14, CLCoshOp = 15, CLErfOp = 18, CLExpOp = 19, CLFAbsOp = 23, CLFMaxOp = 27,
        CLFMinOp = 28, CLFloorOp = 25, CLFmaOp = 26, CLLogOp = 37, CLMixOp = 99, CLPowOp = 48,
        CLPrintfOp = 184, CLRintOp = 53, CLRoundOp = 55, CLRsqrtOp = 56, CLSAbsOp = 141, CLSMaxOp = 156,
        CLSMinOp = 158, CLSinOp = 57, CLSinhOp = 59, CLSqrtOp = 61, CLTanOp = 62, CLTanhOp = 63,
        CLUMaxOp = 157, CLUMinOp = 159;
    }

    unnumbered {
    () => AddressOfOp, ConstantOp, MergeOp, ModuleOp, ReferenceOfOp, SpecConstantOp, YieldOp;
    }
}

fn select(op: SelectOp<'_>) -> Availability {
    let picks_whole_vector = op.condition().ty().is::<I1>() && op.result().ty().is::<VectorType>();
    if picks_whole_vector { needs!(since V1_4) } else { needs!() }
}

fn float_dot(op: DotOp<'_>) -> Availability {
    if op.result().ty().is::<BF16>() {
        needs!(capability[BFloat16DotProductKHR], extension[SpvKhrBfloat16])
    } else {
        needs!()
    }
}

fn integer_dot<'ir>(op: impl Into<Operation<'ir>>) -> Availability {
    let factor = op.into().all_operands().types().first().and_then(Type::cast::<VectorType>);
    let input = match factor.map(|vector| vector.element_type().bit_width()) {
        None => needs!(capability[DotProductInput4x8BitPacked]),
        Some(Some(8)) => needs!(capability[DotProductInput4x8Bit]),
        Some(_) => needs!(capability[DotProductInputAll]),
    };
    needs!(capability[DotProduct], extension[SpvKhrIntegerDotProduct]).and(input)
}
