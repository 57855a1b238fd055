//! SPIR-V's instructions, with those of the GLSL and OpenCL extended sets.
//!
//! Every op is an [`Instruction`], which tells its opcode and what it asks of a target. A [`TargetEnv`] tells
//! whether a target allows it, and [`instructions!`] makes instructions of another dialect's ops.

mod attributes;
mod availability;
mod bytecode;
mod constraints;
mod directives;
mod enums;
mod ops;
mod semantics;
mod simplify;
mod struct_type;
mod traits;
mod types;

pub use attributes::*;
pub use availability::*;
use constraints::*;
use dialect_runtime::bytecode::Encodings;
use dialect_runtime::interfaces::{Choice, Inlining};
use dialect_runtime::rewrite::Canonical;
pub use enums::*;
pub use ops::*;
pub use struct_type::*;
pub use traits::*;
pub use types::*;

dialect_runtime::dialect! {
    /// The `spirv` dialect.
    pub static SPIRV = "spirv" {
        ops: [
            AccessChainOp, AddressOfOp, AtomicAndOp, AtomicCompareExchangeOp, AtomicCompareExchangeWeakOp,
            AtomicExchangeOp, AtomicIAddOp, AtomicIDecrementOp, AtomicIIncrementOp, AtomicISubOp, AtomicOrOp,
            AtomicSMaxOp, AtomicSMinOp, AtomicUMaxOp, AtomicUMinOp, AtomicXorOp, BitCountOp, BitFieldInsertOp,
            BitFieldSExtractOp, BitFieldUExtractOp, BitReverseOp, BitcastOp, BitwiseAndOp, BitwiseOrOp,
            BitwiseXorOp, BranchConditionalOp, BranchOp, CLAcosOp, CLAcoshOp, CLAsinOp, CLAsinhOp, CLAtan2Op,
            CLAtanOp, CLAtanhOp, CLCeilOp, CLCosOp, CLCoshOp, CLErfOp, CLExpOp, CLFAbsOp, CLFMaxOp, CLFMinOp,
            CLFloorOp, CLFmaOp, CLLogOp, CLMixOp, CLPowOp, CLPrintfOp, CLRintOp, CLRoundOp, CLRsqrtOp,
            CLSAbsOp, CLSMaxOp, CLSMinOp, CLSinOp, CLSinhOp, CLSqrtOp, CLTanOp, CLTanhOp, CLUMaxOp, CLUMinOp,
            CompositeConstructOp, CompositeExtractOp, CompositeInsertOp, ConstantOp, ControlBarrierOp,
            ConvertFToSOp, ConvertFToUOp, ConvertPtrToUOp, ConvertSToFOp, ConvertUToFOp, ConvertUToPtrOp,
            CopyMemoryOp, DotOp, EXTAtomicFAddOp, EXTConstantCompositeReplicateOp, EXTEmitMeshTasksOp,
            EXTSetMeshOutputsOp, EXTSpecConstantCompositeReplicateOp, EmitVertexOp, EndPrimitiveOp,
            EntryPointOp, ExecutionModeOp, FAddOp, FConvertOp, FDivOp, FModOp, FMulOp, FNegateOp, FOrdEqualOp,
            FOrdGreaterThanEqualOp, FOrdGreaterThanOp, FOrdLessThanEqualOp, FOrdLessThanOp, FOrdNotEqualOp,
            FRemOp, FSubOp, FUnordEqualOp, FUnordGreaterThanEqualOp, FUnordGreaterThanOp,
            FUnordLessThanEqualOp, FUnordLessThanOp, FUnordNotEqualOp, FuncOp, FunctionCallOp, GLAcosOp,
            GLAcoshOp, GLAsinOp, GLAsinhOp, GLAtanOp, GLAtanhOp, GLCeilOp, GLCosOp, GLCoshOp, GLCrossOp,
            GLDistanceOp, GLExp2Op, GLExpOp, GLFAbsOp, GLFClampOp, GLFMaxOp, GLFMinOp, GLFMixOp, GLFSignOp,
            GLFindILsbOp, GLFindSMsbOp, GLFindUMsbOp, GLFloorOp, GLFmaOp, GLFractOp, GLFrexpStructOp,
            GLInverseSqrtOp, GLLdexpOp, GLLengthOp, GLLog2Op, GLLogOp, GLNormalizeOp, GLPackHalf2x16Op,
            GLPackSnorm4x8Op, GLPowOp, GLReflectOp, GLRoundEvenOp, GLRoundOp, GLSAbsOp, GLSClampOp, GLSMaxOp,
            GLSMinOp, GLSSignOp, GLSinOp, GLSinhOp, GLSqrtOp, GLTanOp, GLTanhOp, GLUClampOp, GLUMaxOp,
            GLUMinOp, GLUnpackHalf2x16Op, GLUnpackSnorm4x8Op, GenericCastToPtrExplicitOp, GenericCastToPtrOp,
            GlobalVariableOp, GraphARMOp, GraphConstantARMOp, GraphEntryPointARMOp, GraphOutputsARMOp,
            GroupBroadcastOp, GroupFAddOp, GroupFMaxOp, GroupFMinOp, GroupFMulKHROp, GroupIAddOp,
            GroupIMulKHROp, GroupNonUniformAllEqualOp, GroupNonUniformAllOp, GroupNonUniformAnyOp,
            GroupNonUniformBallotBitCountOp, GroupNonUniformBallotFindLSBOp, GroupNonUniformBallotFindMSBOp,
            GroupNonUniformBallotOp, GroupNonUniformBitwiseAndOp, GroupNonUniformBitwiseOrOp,
            GroupNonUniformBitwiseXorOp, GroupNonUniformBroadcastOp, GroupNonUniformElectOp,
            GroupNonUniformFAddOp, GroupNonUniformFMaxOp, GroupNonUniformFMinOp, GroupNonUniformFMulOp,
            GroupNonUniformIAddOp, GroupNonUniformIMulOp, GroupNonUniformLogicalAndOp,
            GroupNonUniformLogicalOrOp, GroupNonUniformLogicalXorOp, GroupNonUniformQuadSwapOp,
            GroupNonUniformRotateKHROp, GroupNonUniformSMaxOp, GroupNonUniformSMinOp,
            GroupNonUniformShuffleDownOp, GroupNonUniformShuffleOp, GroupNonUniformShuffleUpOp,
            GroupNonUniformShuffleXorOp, GroupNonUniformUMaxOp, GroupNonUniformUMinOp, GroupSMaxOp,
            GroupSMinOp, GroupUMaxOp, GroupUMinOp, IAddCarryOp, IAddOp, IEqualOp, IMulOp,
            INTELControlBarrierArriveOp, INTELControlBarrierWaitOp, INTELConvertBF16ToFOp,
            INTELConvertFToBF16Op, INTELRoundFToTF32Op, INTELSubgroupBlockReadOp, INTELSubgroupBlockWriteOp,
            INotEqualOp, ISubBorrowOp, ISubOp, ImageDrefGatherOp, ImageFetchOp, ImageOp, ImageQuerySizeOp,
            ImageReadOp, ImageSampleExplicitLodOp, ImageSampleImplicitLodOp, ImageSampleProjDrefImplicitLodOp,
            ImageWriteOp, InBoundsPtrAccessChainOp, IsFiniteOp, IsInfOp, IsNanOp, KHRAssumeTrueOp,
            KHRCooperativeMatrixLengthOp, KHRCooperativeMatrixLoadOp, KHRCooperativeMatrixMulAddOp,
            KHRCooperativeMatrixStoreOp, KHRSubgroupBallotOp, KillOp, LoadOp, LogicalAndOp, LogicalEqualOp,
            LogicalNotEqualOp, LogicalNotOp, LogicalOrOp, LoopOp, MatrixTimesMatrixOp, MatrixTimesScalarOp,
            MatrixTimesVectorOp, MemoryBarrierOp, MergeOp, ModuleOp, NotOp, OrderedOp, PtrAccessChainOp,
            PtrCastToGenericOp, ReferenceOfOp, ReturnOp, ReturnValueOp, SConvertOp, SDivOp, SDotAccSatOp,
            SDotOp, SGreaterThanEqualOp, SGreaterThanOp, SLessThanEqualOp, SLessThanOp, SModOp,
            SMulExtendedOp, SNegateOp, SRemOp, SUDotAccSatOp, SUDotOp, SelectOp, SelectionOp,
            ShiftLeftLogicalOp, ShiftRightArithmeticOp, ShiftRightLogicalOp, SpecConstantCompositeOp,
            SpecConstantOp, SpecConstantOperationOp, StoreOp, SwitchOp, TransposeOp, UConvertOp, UDivOp,
            UDotAccSatOp, UDotOp, UGreaterThanEqualOp, UGreaterThanOp, ULessThanEqualOp, ULessThanOp, UModOp,
            UMulExtendedOp, UndefOp, UnorderedOp, UnreachableOp, VariableOp, VectorExtractDynamicOp,
            VectorInsertDynamicOp, VectorShuffleOp, VectorTimesMatrixOp, VectorTimesScalarOp, YieldOp,
        ],
        types: [
            ArrayType, CooperativeMatrixType, ImageType, MatrixType, PointerType, RuntimeArrayType,
            SampledImageType, StructType, TensorArmType,
        ],
        attrs: [
            CacheControlLoadINTELAttr, CacheControlStoreINTELAttr, CooperativeMatrixPropertiesKHRAttr,
            CooperativeMatrixPropertiesNVAttr, EntryPointABIAttr, InterfaceVarABIAttr, LinkageAttributesAttr,
            ResourceLimitsAttr, TargetEnvAttr, VerCapExtAttr,
            AddressingModel, BuiltIn, Capability, ClientAPI, CooperativeMatrixLayoutKHR,
            CooperativeMatrixOperandsKHR, CooperativeMatrixUseKHR, Decoration, DeviceType, Dim, ExecutionMode,
            ExecutionModel, Extension, FPEncoding, FPFastMathMode, FPRoundingMode, FunctionControl,
            GroupOperation, ImageArrayedInfo, ImageDepthInfo, ImageFormat, ImageOperands, ImageSamplerUseInfo,
            ImageSamplingInfo, LinkageType, LoadCacheControl, LoopControl, MatrixLayout, MemoryAccess,
            MemoryModel, MemorySemantics, Opcode, PackedVectorFormat, Scope, SelectionControl, StorageClass,
            StoreCacheControl, Vendor, Version,
        ],
        verify_attribute: verify_attribute,
        constant: materialize,
        attach: [Choice for BranchConditionalOp, Choice for SwitchOp],
        interfaces: [Encodings = bytecode::ImageEncodings,
            Inlining = semantics::StraightFunctions,
            Canonical = simplify::patterns,
            InstructionSet = INSTRUCTIONS,
        ],
    }
}
