//! What enum cases ask of a target. A case that is not listed asks nothing.

use dialect_runtime::Attribute;

use super::needs;
use crate::spirv::*;

macro_rules! available {
    (@cases $value:ident: $($needs:tt => $($case:ident),*;)*) => {
        #[allow(unreachable_patterns, reason = "some enums list every case")]
        match $value {
            $($(Self::$case)|* => needs! $needs,)*
            _ => Availability::default(),
        }
    };
    (@flags $value:ident: $($needs:tt => $($flag:ident),*;)*) => {
        [$($value.intersects($(Self::$flag)|*).then(|| needs! $needs)),*]
            .into_iter()
            .flatten()
            .fold(Availability::default(), Availability::and)
    };
    ($($kind:ident $name:ident { $($rows:tt)* })*) => {
        $(impl Available for $name {
            fn availability(self) -> Availability {
                available!(@$kind self: $($rows)*)
            }
        })*

        /// What an attribute asks of a target, if it is one of these enums.
        pub(super) fn availability_of(attribute: Attribute<'_>) -> Option<Availability> {
            None$(.or_else(|| attribute.cast::<$name>().map($name::availability)))*
        }
    };
}

available! {
    cases AddressingModel {
        (capability [Addresses]) => Physical32, Physical64;
        (capability [PhysicalStorageBufferAddresses], extension [SpvExtPhysicalStorageBuffer,
          SpvKhrPhysicalStorageBuffer]) =>
            PhysicalStorageBuffer64;
    }
    cases BuiltIn {
        (capability [Shader]) =>
            Position, PointSize, VertexId, InstanceId, FragCoord, PointCoord, FrontFacing, SampleMask,
            FragDepth, HelperInvocation, VertexIndex, InstanceIndex;
        (capability [ClipDistance]) => ClipDistance;
        (capability [CullDistance]) => CullDistance;
        (capability [Geometry, RayTracingKHR, RayTracingNV, MeshShadingEXT, Tessellation]) => PrimitiveId;
        (capability [Geometry, Tessellation]) => InvocationId;
        (capability [Geometry, MeshShadingEXT, ShaderLayer, ShaderViewportIndexLayerEXT]) => Layer;
        (capability [MeshShadingEXT, MultiViewport, ShaderViewportIndex, ShaderViewportIndexLayerEXT]) =>
            ViewportIndex;
        (capability [Tessellation]) => TessLevelOuter, TessLevelInner, TessCoord, PatchVertices;
        (capability [SampleRateShading]) => SampleId, SamplePosition;
        (capability [Kernel]) =>
            WorkDim, GlobalSize, EnqueuedWorkgroupSize, GlobalOffset, GlobalLinearId, SubgroupMaxSize,
            NumEnqueuedSubgroups;
        (capability [GroupNonUniform, Kernel, SubgroupBallotKHR]) => SubgroupSize, SubgroupLocalInvocationId;
        (capability [GroupNonUniform, Kernel]) => NumSubgroups, SubgroupId;
        (since V1_3, capability [GroupNonUniformBallot, SubgroupBallotKHR]) =>
            SubgroupEqMask, SubgroupGeMask, SubgroupGtMask, SubgroupLeMask, SubgroupLtMask;
        (capability [DrawParameters], extension [SpvKhrShaderDrawParameters]) => BaseVertex, BaseInstance;
        (capability [DrawParameters, MeshShadingEXT], extension [SpvKhrShaderDrawParameters,
          SpvExtMeshShader]) =>
            DrawIndex;
        (capability [FragmentShadingRateKHR], extension [SpvKhrFragmentShadingRate]) =>
            PrimitiveShadingRateKHR, ShadingRateKHR;
        (capability [DeviceGroup], extension [SpvKhrDeviceGroup]) => DeviceIndex;
        (capability [MultiView], extension [SpvKhrMultiview]) => ViewIndex;
        (extension [SpvAmdShaderExplicitVertexParameter]) =>
            BaryCoordNoPerspAMD, BaryCoordNoPerspCentroidAMD, BaryCoordNoPerspSampleAMD, BaryCoordSmoothAMD,
            BaryCoordSmoothCentroidAMD, BaryCoordSmoothSampleAMD, BaryCoordPullModelAMD;
        (capability [StencilExportEXT], extension [SpvExtShaderStencilExport]) => FragStencilRefEXT;
        (capability [ShaderViewportMaskNV], extension [SpvNvViewportArray2]) => ViewportMaskNV;
        (capability [ShaderStereoViewNV], extension [SpvNvStereoViewRendering]) =>
            SecondaryPositionNV, SecondaryViewportMaskNV;
        (capability [PerViewAttributesNV], extension [SpvNvxMultiviewPerViewAttributes]) =>
            PositionPerViewNV, ViewportMaskPerViewNV;
        (capability [FragmentFullyCoveredEXT], extension [SpvExtFragmentFullyCovered]) => FullyCoveredEXT;
        (capability [FragmentBarycentricKHR], extension [SpvKhrFragmentShaderBarycentric,
          SpvNvFragmentShaderBarycentric]) =>
            BaryCoordKHR, BaryCoordNoPerspKHR;
        (capability [FragmentDensityEXT], extension [SpvExtFragmentInvocationDensity, SpvNvShadingRate]) =>
            FragSizeEXT, FragInvocationCountEXT;
        (capability [MeshShadingEXT], extension [SpvExtMeshShader]) =>
            PrimitivePointIndicesEXT, PrimitiveLineIndicesEXT, PrimitiveTriangleIndicesEXT, CullPrimitiveEXT;
        (capability [RayTracingKHR, RayTracingNV], extension [SpvKhrRayTracing, SpvNvRayTracing]) =>
            LaunchIdKHR, LaunchSizeKHR, WorldRayOriginKHR, WorldRayDirectionKHR, ObjectRayOriginKHR,
            ObjectRayDirectionKHR, RayTminKHR, RayTmaxKHR, InstanceCustomIndexKHR, ObjectToWorldKHR,
            WorldToObjectKHR, HitKindKHR, IncomingRayFlagsKHR;
        (capability [RayTracingNV], extension [SpvNvRayTracing]) => HitTNV;
        (capability [RayTracingMotionBlurNV], extension [SpvNvRayTracingMotionBlur]) => CurrentRayTimeNV;
        (capability [RayTracingKHR], extension [SpvKhrRayTracing]) => RayGeometryIndexKHR;
        (capability [ShaderSMBuiltinsNV], extension [SpvNvShaderSmBuiltins]) =>
            WarpsPerSMNV, SMCountNV, WarpIDNV, Smidnv;
        (capability [RayCullMaskKHR], extension [SpvKhrRayCullMask]) => CullMaskKHR;
    }
    cases Capability {
        (extension [SpvAmdShaderBallot]) => Groups;
        (since V1_3) =>
            GroupNonUniform, GroupNonUniformVote, GroupNonUniformArithmetic, GroupNonUniformBallot,
            GroupNonUniformShuffle, GroupNonUniformShuffleRelative, GroupNonUniformClustered,
            GroupNonUniformQuad;
        (since V1_5) =>
            ShaderLayer, ShaderViewportIndex, VulkanMemoryModel, VulkanMemoryModelDeviceScope,
            UniformTexelBufferArrayDynamicIndexing, ShaderNonUniform, RuntimeDescriptorArray,
            StorageTexelBufferArrayDynamicIndexing, InputAttachmentArrayDynamicIndexing,
            UniformBufferArrayNonUniformIndexing, SampledImageArrayNonUniformIndexing,
            StorageBufferArrayNonUniformIndexing, StorageImageArrayNonUniformIndexing,
            InputAttachmentArrayNonUniformIndexing, UniformTexelBufferArrayNonUniformIndexing,
            StorageTexelBufferArrayNonUniformIndexing;
        (since V1_6) => UniformDecoration, DemoteToHelperInvocation;
        (extension [SpvKhrShaderBallot]) => SubgroupBallotKHR;
        (extension [SpvKhrSubgroupVote]) => SubgroupVoteKHR;
        (extension [SpvKhr16bitStorage]) =>
            StorageBuffer16BitAccess, StoragePushConstant16, StorageInputOutput16, StorageUniform16;
        (extension [SpvKhrDeviceGroup]) => DeviceGroup;
        (extension [SpvKhrShaderAtomicCounterOps]) => AtomicStorageOps;
        (extension [SpvKhrPostDepthCoverage]) => SampleMaskPostDepthCoverage;
        (extension [SpvKhr8bitStorage]) =>
            StorageBuffer8BitAccess, StoragePushConstant8, UniformAndStorageBuffer8BitAccess;
        (extension [SpvKhrFloatControls]) =>
            DenormPreserve, DenormFlushToZero, SignedZeroInfNanPreserve, RoundingModeRTE, RoundingModeRTZ;
        (extension [SpvNvShaderImageFootprint]) => ImageFootprintNV;
        (extension [SpvKhrFragmentShaderBarycentric, SpvNvFragmentShaderBarycentric]) =>
            FragmentBarycentricKHR;
        (extension [SpvExtMeshShader]) => MeshShadingEXT;
        (extension [SpvNvComputeShaderDerivatives]) =>
            ComputeDerivativeGroupQuadsNV, ComputeDerivativeGroupLinearNV;
        (extension [SpvNvShaderSubgroupPartitioned]) => GroupNonUniformPartitionedNV;
        (extension [SpvNvBindlessTexture]) => BindlessTextureNV;
        (extension [SpvIntelSubgroups]) =>
            SubgroupShuffleINTEL, SubgroupBufferBlockIOINTEL, SubgroupImageBlockIOINTEL;
        (extension [SpvIntelMediaBlockIo]) => SubgroupImageMediaBlockIOINTEL;
        (extension [SpvIntelFloatControls2]) =>
            RoundToInfinityINTEL, FloatingPointModeINTEL, FunctionFloatControlINTEL;
        (extension [SpvIntelFunctionPointers]) => FunctionPointersINTEL, IndirectReferencesINTEL;
        (extension [SpvIntelInlineAssembly]) => AsmINTEL;
        (extension [SpvExtShaderAtomicFloatMinMax]) =>
            AtomicFloat32MinMaxEXT, AtomicFloat64MinMaxEXT, AtomicFloat16MinMaxEXT;
        (extension [SpvIntelVectorCompute]) => VectorAnyINTEL, VectorComputeINTEL;
        (extension [SpvKhrExpectAssume]) => ExpectAssumeKHR;
        (extension [SpvIntelDeviceSideAvcMotionEstimation]) =>
            SubgroupAvcMotionEstimationINTEL, SubgroupAvcMotionEstimationIntraINTEL,
            SubgroupAvcMotionEstimationChromaINTEL;
        (extension [SpvIntelVariableLengthArray]) => VariableLengthArrayINTEL;
        (extension [SpvIntelFpgaMemoryAttributes]) => FPGAMemoryAttributesINTEL;
        (extension [SpvIntelArbitraryPrecisionIntegers]) => ArbitraryPrecisionIntegersINTEL;
        (extension [SpvIntelArbitraryPrecisionFloatingPoint]) => ArbitraryPrecisionFloatingPointINTEL;
        (extension [SpvIntelUnstructuredLoopControls]) => UnstructuredLoopControlsINTEL;
        (extension [SpvIntelFpgaLoopControls]) => FPGALoopControlsINTEL;
        (extension [SpvIntelKernelAttributes]) => KernelAttributesINTEL, FPGAKernelAttributesINTEL;
        (extension [SpvIntelFpgaMemoryAccesses]) => FPGAMemoryAccessesINTEL;
        (extension [SpvIntelFpgaClusterAttributes]) => FPGAClusterAttributesINTEL;
        (extension [SpvIntelLoopFuse]) => LoopFuseINTEL;
        (extension [SpvIntelMemoryAccessAliasing]) => MemoryAccessAliasingINTEL;
        (extension [SpvIntelFpgaBufferLocation]) => FPGABufferLocationINTEL;
        (extension [SpvIntelArbitraryPrecisionFixedPoint]) => ArbitraryPrecisionFixedPointINTEL;
        (extension [SpvIntelUsmStorageClasses]) => USMStorageClassesINTEL;
        (extension [SpvIntelIoPipes]) => IOPipesINTEL;
        (extension [SpvAlteraBlockingPipes]) => BlockingPipesALTERA;
        (extension [SpvIntelFpgaReg]) => FPGARegINTEL;
        (since V1_6, extension [SpvKhrIntegerDotProduct]) =>
            DotProductInputAll, DotProductInput4x8BitPacked, DotProduct, DotProductInput4x8Bit;
        (extension [SpvKhrRayCullMask]) => RayCullMaskKHR;
        (since V1_6, extension [SpvKhrCooperativeMatrix]) => CooperativeMatrixKHR;
        (extension [SpvExtReplicatedComposites]) => ReplicatedCompositesEXT;
        (extension [SpvKhrBitInstructions]) => BitInstructions;
        (extension [SpvExtShaderAtomicFloatAdd]) => AtomicFloat32AddEXT, AtomicFloat64AddEXT;
        (extension [SpvIntelLongConstantComposite]) => LongConstantCompositeINTEL;
        (extension [SpvIntelOptnone]) => OptNoneINTEL;
        (extension [SpvExtShaderAtomicFloat16Add]) => AtomicFloat16AddEXT;
        (extension [SpvIntelDebugModule]) => DebugInfoModuleINTEL;
        (extension [SpvIntelSplitBarrier]) => SplitBarrierINTEL;
        (extension [SpvKhrUniformGroupInstructions]) => GroupUniformArithmeticKHR;
        (since V1_1) => NamedBarrier, SubgroupDispatch, PipeStorage;
        (extension [SpvIntelFpFastMathMode]) => FPFastMathModeINTEL;
        (extension [SpvKhrSubgroupRotate]) => GroupNonUniformRotateKHR;
        (extension [SpvKhrFragmentShadingRate]) => FragmentShadingRateKHR;
        (extension [SpvKhrShaderDrawParameters]) => DrawParameters;
        (extension [SpvKhrWorkgroupMemoryExplicitLayout]) =>
            WorkgroupMemoryExplicitLayoutKHR, WorkgroupMemoryExplicitLayout16BitAccessKHR,
            WorkgroupMemoryExplicitLayout8BitAccessKHR;
        (extension [SpvKhrMultiview]) => MultiView;
        (extension [SpvKhrVariablePointers]) => VariablePointersStorageBuffer, VariablePointers;
        (extension [SpvKhrRayQuery]) => RayQueryProvisionalKHR, RayQueryKHR;
        (extension [SpvKhrRayTracing]) => RayTracingKHR, RayTracingProvisionalKHR;
        (extension [SpvAmdGpuShaderHalfFloatFetch]) => Float16ImageAMD;
        (extension [SpvAmdTextureGatherBiasLod]) => ImageGatherBiasLodAMD;
        (extension [SpvAmdShaderFragmentMask]) => FragmentMaskAMD;
        (extension [SpvExtShaderStencilExport]) => StencilExportEXT;
        (extension [SpvAmdShaderImageLoadStoreLod]) => ImageReadWriteLodAMD;
        (extension [SpvExtShaderImageInt64]) => Int64ImageEXT;
        (extension [SpvKhrShaderClock]) => ShaderClockKHR;
        (extension [SpvExtFragmentFullyCovered]) => FragmentFullyCoveredEXT;
        (extension [SpvExtFragmentInvocationDensity, SpvNvShadingRate]) => FragmentDensityEXT;
        (extension [SpvNvRayTracing]) => RayTracingNV;
        (extension [SpvNvRayTracingMotionBlur]) => RayTracingMotionBlurNV;
        (extension [SpvExtPhysicalStorageBuffer, SpvKhrPhysicalStorageBuffer]) =>
            PhysicalStorageBufferAddresses;
        (extension [SpvExtFragmentShaderInterlock]) =>
            FragmentShaderSampleInterlockEXT, FragmentShaderShadingRateInterlockEXT,
            FragmentShaderPixelInterlockEXT;
        (extension [SpvNvShaderSmBuiltins]) => ShaderSMBuiltinsNV;
        (extension [SpvIntelShaderIntegerFunctions2]) => IntegerFunctions2INTEL;
        (extension [SpvArmTensors]) =>
            TensorsARM, StorageTensorArrayDynamicIndexingEXT, StorageTensorArrayNonUniformIndexingEXT;
        (extension [SpvArmGraph]) => GraphARM;
        (extension [SpvKhrRayQuery, SpvKhrRayTracing]) => RayTraversalPrimitiveCullingKHR;
        (extension [SpvNvSampleMaskOverrideCoverage]) => SampleMaskOverrideCoverageNV;
        (extension [SpvNvGeometryShaderPassthrough]) => GeometryShaderPassthroughNV;
        (extension [SpvNvxMultiviewPerViewAttributes]) => PerViewAttributesNV;
        (extension [SpvExtShaderViewportIndexLayer]) => ShaderViewportIndexLayerEXT;
        (extension [SpvNvViewportArray2]) => ShaderViewportMaskNV;
        (extension [SpvNvStereoViewRendering]) => ShaderStereoViewNV;
        (extension [SpvIntelBfloat16Conversion]) => Bfloat16ConversionINTEL;
        (extension [SpvIntelCacheControls]) => CacheControlsINTEL;
        (extension [SpvKhrBfloat16]) => BFloat16TypeKHR, BFloat16DotProductKHR, BFloat16CooperativeMatrixKHR;
        (extension [SpvIntelTensorFloat32Conversion]) => TensorFloat32RoundingINTEL;
    }
    cases Decoration {
        (capability [Shader]) =>
            RelaxedPrecision, Block, ArrayStride, GLSLShared, GLSLPacked, NoPerspective, Flat, Centroid,
            Invariant, Location, Component, Index, Binding, DescriptorSet, Offset, NoContraction;
        (capability [Kernel, Shader]) => SpecId;
        (until V1_3, capability [Shader]) => BufferBlock;
        (capability [Matrix]) => RowMajor, ColMajor, MatrixStride;
        (capability [Kernel]) =>
            CPacked, Constant, SaturatedConversion, FuncParamAttr, FPFastMathMode, Alignment;
        (capability [Tessellation]) => Patch;
        (capability [SampleRateShading]) => Sample;
        (capability [Shader, UniformDecoration]) => Uniform;
        (since V1_4, capability [Shader, UniformDecoration]) => UniformId;
        (capability [GeometryStreams]) => Stream;
        (capability [TransformFeedback]) => XfbBuffer, XfbStride;
        (capability [Linkage]) => LinkageAttributes;
        (capability [InputAttachment]) => InputAttachmentIndex;
        (since V1_1, capability [Addresses]) => MaxByteOffset;
        (since V1_2, capability [Kernel]) => AlignmentId;
        (since V1_2, capability [Addresses]) => MaxByteOffsetId;
        (extension [SpvKhrNoIntegerWrapDecoration]) => NoSignedWrap, NoUnsignedWrap;
        (extension [SpvAmdShaderExplicitVertexParameter]) => ExplicitInterpAMD;
        (capability [SampleMaskOverrideCoverageNV], extension [SpvNvSampleMaskOverrideCoverage]) =>
            OverrideCoverageNV;
        (capability [GeometryShaderPassthroughNV], extension [SpvNvGeometryShaderPassthrough]) =>
            PassthroughNV;
        (capability [ShaderViewportMaskNV]) => ViewportRelativeNV;
        (capability [ShaderStereoViewNV], extension [SpvNvStereoViewRendering]) =>
            SecondaryViewportRelativeNV;
        (capability [MeshShadingEXT], extension [SpvExtMeshShader]) => PerPrimitiveEXT;
        (capability [FragmentBarycentricKHR], extension [SpvKhrFragmentShaderBarycentric,
          SpvNvFragmentShaderBarycentric]) =>
            PerVertexKHR;
        (since V1_5, capability [ShaderNonUniform]) => NonUniform;
        (capability [PhysicalStorageBufferAddresses], extension [SpvExtPhysicalStorageBuffer,
          SpvKhrPhysicalStorageBuffer]) =>
            RestrictPointer, AliasedPointer;
        (capability [BindlessTextureNV]) => BindlessSamplerNV, BindlessImageNV, BoundSamplerNV, BoundImageNV;
        (capability [VectorComputeINTEL]) =>
            SIMTCallINTEL, VectorComputeVariableINTEL, FuncParamIOKindINTEL, VectorComputeFunctionINTEL,
            StackCallINTEL, GlobalVariableOffsetINTEL, SingleElementVectorINTEL,
            VectorComputeCallableFunctionINTEL, MediaBlockIOINTEL;
        (capability [IndirectReferencesINTEL], extension [SpvIntelFunctionPointers]) =>
            ReferencedIndirectlyINTEL;
        (capability [AsmINTEL]) => ClobberINTEL, SideEffectsINTEL;
        (since V1_4) => CounterBuffer, UserSemantic;
        (extension [SpvGoogleUserType]) => UserTypeGOOGLE;
        (capability [FunctionFloatControlINTEL]) =>
            FunctionRoundingModeINTEL, FunctionDenormModeINTEL, FunctionFloatingPointModeINTEL;
        (capability [FPGAMemoryAttributesINTEL], extension [SpvIntelFpgaMemoryAttributes]) =>
            RegisterINTEL, MemoryINTEL, NumbanksINTEL, BankwidthINTEL, MaxPrivateCopiesINTEL, SinglepumpINTEL,
            DoublepumpINTEL, MaxReplicatesINTEL, SimpleDualPortINTEL, MergeINTEL, BankBitsINTEL,
            ForcePow2DepthINTEL;
        (capability [FPGAMemoryAccessesINTEL]) =>
            BurstCoalesceINTEL, CacheSizeINTEL, DontStaticallyCoalesceINTEL, PrefetchINTEL;
        (capability [FPGAClusterAttributesINTEL]) => StallEnableINTEL;
        (capability [LoopFuseINTEL]) => FuseLoopsInFunctionINTEL;
        (capability [MemoryAccessAliasingINTEL]) => AliasScopeINTEL, NoAliasINTEL;
        (capability [FPGABufferLocationINTEL]) => BufferLocationINTEL;
        (capability [IOPipesINTEL]) => IOPipeStorageINTEL;
        (capability [CacheControlsINTEL]) => CacheControlLoadINTEL, CacheControlStoreINTEL;
    }
    cases Dim {
        (capability [Image1D, Sampled1D]) => Dim1D;
        (capability [ImageMSArray, Kernel, Shader]) => Dim2D;
        (capability [ImageCubeArray, Shader]) => Cube;
        (capability [ImageRect, SampledRect]) => Rect;
        (capability [ImageBuffer, SampledBuffer]) => Buffer;
        (capability [InputAttachment]) => SubpassData;
    }
    cases ExecutionMode {
        (capability [Geometry]) =>
            Invocations, InputPoints, InputLines, InputLinesAdjacency, InputTrianglesAdjacency,
            OutputLineStrip, OutputTriangleStrip;
        (capability [Tessellation]) =>
            SpacingEqual, SpacingFractionalEven, SpacingFractionalOdd, VertexOrderCw, VertexOrderCcw,
            PointMode, Quads, Isolines;
        (capability [Shader]) =>
            PixelCenterInteger, OriginUpperLeft, OriginLowerLeft, EarlyFragmentTests, DepthReplacing,
            DepthGreater, DepthLess, DepthUnchanged;
        (capability [TransformFeedback]) => Xfb;
        (capability [Kernel]) => LocalSizeHint, VecTypeHint, ContractionOff;
        (capability [Geometry, Tessellation]) => Triangles;
        (capability [Geometry, MeshShadingEXT, Tessellation]) => OutputVertices;
        (capability [Geometry, MeshShadingEXT]) => OutputPoints;
        (since V1_1, capability [Kernel]) => Initializer, Finalizer;
        (since V1_1, capability [SubgroupDispatch]) => SubgroupSize, SubgroupsPerWorkgroup;
        (since V1_2, capability [SubgroupDispatch]) => SubgroupsPerWorkgroupId;
        (since V1_2) => LocalSizeId;
        (since V1_2, capability [Kernel]) => LocalSizeHintId;
        (capability [Shader], extension [SpvKhrSubgroupUniformControlFlow]) => SubgroupUniformControlFlowKHR;
        (capability [SampleMaskPostDepthCoverage], extension [SpvKhrPostDepthCoverage]) => PostDepthCoverage;
        (capability [DenormPreserve], extension [SpvKhrFloatControls]) => DenormPreserve;
        (capability [DenormFlushToZero], extension [SpvKhrFloatControls]) => DenormFlushToZero;
        (capability [SignedZeroInfNanPreserve], extension [SpvKhrFloatControls]) => SignedZeroInfNanPreserve;
        (capability [RoundingModeRTE], extension [SpvKhrFloatControls]) => RoundingModeRTE;
        (capability [RoundingModeRTZ], extension [SpvKhrFloatControls]) => RoundingModeRTZ;
        (capability [Shader], extension [SpvAmdShaderEarlyAndLateFragmentTests]) =>
            EarlyAndLateFragmentTestsAMD;
        (capability [StencilExportEXT], extension [SpvExtShaderStencilExport]) => StencilRefReplacingEXT;
        (capability [StencilExportEXT], extension [SpvAmdShaderEarlyAndLateFragmentTests,
          SpvExtShaderStencilExport]) =>
            StencilRefUnchangedFrontAMD, StencilRefGreaterFrontAMD, StencilRefLessFrontAMD,
            StencilRefUnchangedBackAMD, StencilRefGreaterBackAMD, StencilRefLessBackAMD;
        (capability [MeshShadingEXT], extension [SpvExtMeshShader]) =>
            OutputLinesEXT, OutputPrimitivesEXT, OutputTrianglesEXT;
        (capability [ComputeDerivativeGroupQuadsNV], extension [SpvNvComputeShaderDerivatives]) =>
            DerivativeGroupQuadsNV;
        (capability [ComputeDerivativeGroupLinearNV], extension [SpvNvComputeShaderDerivatives]) =>
            DerivativeGroupLinearNV;
        (capability [FragmentShaderPixelInterlockEXT], extension [SpvExtFragmentShaderInterlock]) =>
            PixelInterlockOrderedEXT, PixelInterlockUnorderedEXT;
        (capability [FragmentShaderSampleInterlockEXT], extension [SpvExtFragmentShaderInterlock]) =>
            SampleInterlockOrderedEXT, SampleInterlockUnorderedEXT;
        (capability [FragmentShaderShadingRateInterlockEXT], extension [SpvExtFragmentShaderInterlock]) =>
            ShadingRateInterlockOrderedEXT, ShadingRateInterlockUnorderedEXT;
        (capability [VectorComputeINTEL]) => SharedLocalMemorySizeINTEL, NamedBarrierCountINTEL;
        (capability [RoundToInfinityINTEL]) =>
            RoundingModeRTPINTEL, RoundingModeRTNINTEL, FloatingPointModeALTINTEL, FloatingPointModeIEEEINTEL;
        (capability [KernelAttributesINTEL], extension [SpvIntelKernelAttributes]) =>
            MaxWorkgroupSizeINTEL, MaxWorkDimINTEL, NoGlobalOffsetINTEL;
        (capability [FPGAKernelAttributesINTEL], extension [SpvIntelKernelAttributes]) =>
            NumSIMDWorkitemsINTEL;
        (capability [FPGAKernelAttributesINTEL]) => SchedulerTargetFmaxMhzINTEL, StreamingInterfaceINTEL;
    }
    cases ExecutionModel {
        (capability [Shader]) => Vertex, Fragment, GLCompute;
        (capability [Tessellation]) => TessellationControl, TessellationEvaluation;
        (capability [Geometry]) => Geometry;
        (capability [Kernel]) => Kernel;
        (capability [RayTracingKHR, RayTracingNV]) =>
            RayGenerationKHR, IntersectionKHR, AnyHitKHR, ClosestHitKHR, MissKHR, CallableKHR;
        (capability [MeshShadingEXT]) => TaskEXT, MeshEXT;
    }
    cases FPEncoding {
        (capability [BFloat16TypeKHR]) => BFloat16KHR;
    }
    flags FPFastMathMode {
        (capability [FPFastMathModeINTEL]) => AllowContractFastINTEL, AllowReassocINTEL;
    }
    flags FunctionControl {
        (capability [OptNoneINTEL]) => OptNoneINTEL;
    }
    cases GroupOperation {
        (capability [GroupNonUniformArithmetic, GroupNonUniformBallot, Kernel]) =>
            Reduce, InclusiveScan, ExclusiveScan;
        (since V1_3, capability [GroupNonUniformClustered]) => ClusteredReduce;
        (capability [GroupNonUniformPartitionedNV], extension [SpvNvShaderSubgroupPartitioned]) =>
            PartitionedReduceNV, PartitionedInclusiveScanNV, PartitionedExclusiveScanNV;
    }
    cases ImageFormat {
        (capability [Shader]) =>
            Rgba32f, Rgba16f, R32f, Rgba8, Rgba8Snorm, Rgba32i, Rgba16i, Rgba8i, R32i, Rgba32ui, Rgba16ui,
            Rgba8ui, R32ui;
        (capability [StorageImageExtendedFormats]) =>
            Rg32f, Rg16f, R11fG11fB10f, R16f, Rgba16, Rgb10A2, Rg16, Rg8, R16, R8, Rgba16Snorm, Rg16Snorm,
            Rg8Snorm, R16Snorm, R8Snorm, Rg32i, Rg16i, Rg8i, R16i, R8i, Rgb10a2ui, Rg32ui, Rg16ui, Rg8ui,
            R16ui, R8ui;
        (capability [Int64ImageEXT]) => R64ui, R64i;
    }
    flags ImageOperands {
        (capability [Shader]) => Bias;
        (capability [ImageGatherExtended]) => Offset, ConstOffsets;
        (capability [MinLod]) => MinLod;
        (since V1_5, capability [VulkanMemoryModel]) =>
            MakeTexelAvailable, MakeTexelVisible, NonPrivateTexel, VolatileTexel;
        (since V1_4) => SignExtend, ZeroExtend;
        (since V1_6) => Nontemporal;
    }
    cases LinkageType {
        (capability [Linkage]) => Export, Import;
        (capability [Linkage], extension [SpvKhrLinkonceOdr]) => LinkOnceODR;
    }
    flags LoopControl {
        (since V1_1) => DependencyInfinite, DependencyLength;
        (since V1_4) => MinIterations, MaxIterations, IterationMultiple, PeelCount, PartialCount;
        (capability [FPGALoopControlsINTEL], extension [SpvIntelFpgaLoopControls]) =>
            InitiationIntervalINTEL, LoopCoalesceINTEL, MaxConcurrencyINTEL, MaxInterleavingINTEL,
            DependencyArrayINTEL, SpeculatedIterationsINTEL, PipelineEnableINTEL, NoFusionINTEL;
    }
    flags MemoryAccess {
        (since V1_5, capability [VulkanMemoryModel]) =>
            MakePointerAvailable, MakePointerVisible, NonPrivatePointer;
        (capability [MemoryAccessAliasingINTEL], extension [SpvIntelMemoryAccessAliasing]) =>
            AliasScopeINTELMask, NoAliasINTELMask;
    }
    cases MemoryModel {
        (capability [Shader]) => Simple, Glsl450;
        (capability [Kernel]) => OpenCL;
        (capability [VulkanMemoryModel], extension [SpvKhrVulkanMemoryModel]) => Vulkan;
    }
    flags MemorySemantics {
        (capability [Shader]) => UniformMemory;
        (capability [AtomicStorage]) => AtomicCounterMemory;
        (since V1_5, capability [VulkanMemoryModel]) => OutputMemory, MakeAvailable, MakeVisible;
        (capability [VulkanMemoryModel], extension [SpvKhrVulkanMemoryModel]) => Volatile;
    }
    cases PackedVectorFormat {
        (since V1_6, extension [SpvKhrIntegerDotProduct]) => PackedVectorFormat4x8Bit;
    }
    cases Scope {
        (since V1_5, capability [VulkanMemoryModel]) => QueueFamily;
        (capability [RayTracingKHR]) => ShaderCallKHR;
    }
    cases StorageClass {
        (capability [Shader]) => Uniform, Output, PushConstant;
        (capability [Shader, VectorComputeINTEL]) => Private;
        (capability [GenericPointer]) => Generic;
        (capability [AtomicStorage]) => AtomicCounter;
        (capability [Shader], extension [SpvKhrStorageBufferStorageClass, SpvKhrVariablePointers]) =>
            StorageBuffer;
        (capability [RayTracingKHR, RayTracingNV], extension [SpvKhrRayTracing, SpvNvRayTracing]) =>
            CallableDataKHR, IncomingCallableDataKHR, RayPayloadKHR, HitAttributeKHR, IncomingRayPayloadKHR,
            ShaderRecordBufferKHR;
        (capability [PhysicalStorageBufferAddresses], extension [SpvExtPhysicalStorageBuffer,
          SpvKhrPhysicalStorageBuffer]) =>
            PhysicalStorageBuffer;
        (since V1_4, capability [MeshShadingEXT], extension [SpvExtMeshShader]) => TaskPayloadWorkgroupEXT;
        (capability [FunctionPointersINTEL], extension [SpvIntelFunctionPointers]) => CodeSectionINTEL;
        (capability [USMStorageClassesINTEL], extension [SpvIntelUsmStorageClasses]) =>
            DeviceOnlyINTEL, HostOnlyINTEL;
    }
}
