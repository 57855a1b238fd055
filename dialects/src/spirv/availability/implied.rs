//! The capabilities that come with others.

use crate::spirv::Capability;

impl Capability {
    /// The capabilities that it implies, directly or through others, nearest first.
    pub fn all_implied(self) -> Vec<Self> {
        let (mut all, mut done) = (self.implies().to_vec(), 0);
        while let Some(&next) = all.get(done) {
            done += 1;
            super::add_new(&mut all, next.implies().to_vec());
        }
        all
    }
}

macro_rules! implied_by {
    ($([$($implied:ident),*] => $($capability:ident),*;)*) => {
        impl Capability {
            /// The capabilities that declaring this one also declares. Each of those may imply more.
            pub fn implies(self) -> &'static [Self] {
                match self {
                    $($(Self::$capability)|* => &[$(Self::$implied),*],)*
                    _ => &[],
                }
            }
        }
    };
}

implied_by! {
    [Shader] =>
        MeshShadingEXT, Geometry, Tessellation, AtomicStorage, ImageGatherExtended, StorageImageMultisample,
        UniformBufferArrayDynamicIndexing, SampledImageArrayDynamicIndexing,
        StorageBufferArrayDynamicIndexing, StorageImageArrayDynamicIndexing, ClipDistance, CullDistance,
        SampleRateShading, SampledRect, InputAttachment, SparseResidency, MinLod, SampledCubeArray,
        ImageMSArray, StorageImageExtendedFormats, ImageQuery, DerivativeControl, InterpolationFunction,
        TransformFeedback, StorageImageReadWithoutFormat, StorageImageWriteWithoutFormat,
        FragmentShadingRateKHR, DrawParameters, WorkgroupMemoryExplicitLayoutKHR,
        WorkgroupMemoryExplicitLayout16BitAccessKHR, MultiView, VariablePointersStorageBuffer,
        RayQueryProvisionalKHR, RayQueryKHR, RayTracingKHR, Float16ImageAMD, ImageGatherBiasLodAMD,
        FragmentMaskAMD, StencilExportEXT, ImageReadWriteLodAMD, Int64ImageEXT, ShaderClockKHR,
        FragmentFullyCoveredEXT, FragmentDensityEXT, ShaderNonUniform, RuntimeDescriptorArray, RayTracingNV,
        RayTracingMotionBlurNV, PhysicalStorageBufferAddresses, RayTracingProvisionalKHR,
        FragmentShaderSampleInterlockEXT, FragmentShaderShadingRateInterlockEXT, ShaderSMBuiltinsNV,
        FragmentShaderPixelInterlockEXT, DemoteToHelperInvocation, IntegerFunctions2INTEL;
    [Matrix] => Shader;
    [Kernel] =>
        Vector16, Float16Buffer, ImageBasic, Pipes, DeviceEnqueue, LiteralSampler, NamedBarrier,
        FPFastMathModeINTEL;
    [Int64] => Int64Atomics;
    [Addresses] => GenericPointer;
    [Sampled1D] => Image1D;
    [SampledBuffer] => ImageBuffer, UniformTexelBufferArrayDynamicIndexing;
    [GroupNonUniform] =>
        GroupNonUniformVote, GroupNonUniformArithmetic, GroupNonUniformBallot, GroupNonUniformShuffle,
        GroupNonUniformShuffleRelative, GroupNonUniformClustered, GroupNonUniformQuad,
        GroupNonUniformRotateKHR;
    [StorageBuffer16BitAccess] => StorageUniform16;
    [StorageBuffer8BitAccess] => UniformAndStorageBuffer8BitAccess;
    [VectorAnyINTEL] => VectorComputeINTEL;
    [Int8] => DotProductInput4x8Bit, TensorsARM;
    [ImageBasic] => ImageReadWrite, ImageMipmap;
    [DeviceEnqueue] => SubgroupDispatch;
    [Pipes] => PipeStorage;
    [ImageBuffer] => StorageTexelBufferArrayDynamicIndexing;
    [Tessellation] => TessellationPointSize;
    [Geometry] => GeometryPointSize, GeometryStreams, MultiViewport, GeometryShaderPassthroughNV;
    [SampledCubeArray] => ImageCubeArray;
    [SampledRect] => ImageRect;
    [TensorsARM, Shader] => StorageTensorArrayDynamicIndexingEXT;
    [TensorsARM, ShaderNonUniform] => StorageTensorArrayNonUniformIndexingEXT;
    [TensorsARM] => GraphARM;
    [WorkgroupMemoryExplicitLayoutKHR] => WorkgroupMemoryExplicitLayout8BitAccessKHR;
    [VariablePointersStorageBuffer] => VariablePointers;
    [RayQueryKHR, RayTracingKHR] => RayTraversalPrimitiveCullingKHR;
    [SampleRateShading] => SampleMaskOverrideCoverageNV;
    [MultiView] => PerViewAttributesNV;
    [InputAttachment] => InputAttachmentArrayDynamicIndexing;
    [ShaderNonUniform] =>
        UniformBufferArrayNonUniformIndexing, SampledImageArrayNonUniformIndexing,
        StorageBufferArrayNonUniformIndexing, StorageImageArrayNonUniformIndexing;
    [InputAttachment, ShaderNonUniform] => InputAttachmentArrayNonUniformIndexing;
    [SampledBuffer, ShaderNonUniform] => UniformTexelBufferArrayNonUniformIndexing;
    [ImageBuffer, ShaderNonUniform] => StorageTexelBufferArrayNonUniformIndexing;
    [MultiViewport] => ShaderViewportIndexLayerEXT;
    [ShaderViewportIndexLayerEXT] => ShaderViewportMaskNV;
    [ShaderViewportMaskNV] => ShaderStereoViewNV;
    [BFloat16TypeKHR] => BFloat16DotProductKHR;
    [BFloat16TypeKHR, CooperativeMatrixKHR] => BFloat16CooperativeMatrixKHR;
}
