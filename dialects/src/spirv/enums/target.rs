//! What a module is compiled for.

use dialect_runtime::prelude::*;

/// A release of the SPIR-V specification.
#[enum_attr(
    dialect = "spirv",
    mnemonic = "version",
    format = "< $value >",
    attr_class = "SPIRV_VersionAttr",
    int_class = ""
)]
pub enum Version {
    #[name = "v1.0"]
    #[symbol = "V_1_0"]
    V1_0,
    #[name = "v1.1"]
    #[symbol = "V_1_1"]
    V1_1,
    #[name = "v1.2"]
    #[symbol = "V_1_2"]
    V1_2,
    #[name = "v1.3"]
    #[symbol = "V_1_3"]
    V1_3,
    #[name = "v1.4"]
    #[symbol = "V_1_4"]
    V1_4,
    #[name = "v1.5"]
    #[symbol = "V_1_5"]
    V1_5,
    #[name = "v1.6"]
    #[symbol = "V_1_6"]
    V1_6,
}

/// The kind of processor that a target is.
#[enum_attr(
    dialect = "spirv",
    mnemonic = "device_type",
    format = "< $value >",
    rename_all = "PascalCase",
    attr_class = "SPIRV_DeviceTypeAttr",
    int_class = ""
)]
pub enum DeviceType {
    Other = 3,
    IntegratedGPU = 2,
    DiscreteGPU = 1,
    #[name = "CPU"]
    Cpu = 0,
    Unknown = 4294967295,
}

/// The maker of a target device.
#[enum_attr(
    dialect = "spirv",
    mnemonic = "vendor",
    format = "< $value >",
    rename_all = "PascalCase",
    attr_class = "SPIRV_VendorAttr",
    int_class = ""
)]
pub enum Vendor {
    #[name = "AMD"]
    Amd = 0,
    Apple = 1,
    #[name = "ARM"]
    Arm = 2,
    Broadcom = 3,
    Imagination = 4,
    Intel = 5,
    #[name = "NVIDIA"]
    Nvidia = 6,
    Qualcomm = 7,
    SwiftShader = 8,
    Unknown = 4294967295,
}

/// The API through which a module is run.
#[enum_attr(
    dialect = "spirv",
    mnemonic = "client_api",
    format = "< $value >",
    rename_all = "PascalCase",
    attr_class = "SPIRV_ClientAPIAttr",
    int_class = ""
)]
pub enum ClientAPI {
    Metal = 0,
    OpenCL = 1,
    Vulkan = 2,
    WebGPU = 3,
    Unknown = 4294967295,
}

/// An addition to the core specification.
#[enum_attr(
    dialect = "spirv",
    mnemonic = "ext",
    format = "< $value >",
    attr_class = "SPIRV_ExtensionAttr",
    int_class = ""
)]
pub enum Extension {
    #[name = "SPV_KHR_16bit_storage"]
    SpvKhr16bitStorage = 0,
    #[name = "SPV_KHR_8bit_storage"]
    SpvKhr8bitStorage = 1,
    #[name = "SPV_KHR_device_group"]
    SpvKhrDeviceGroup = 2,
    #[name = "SPV_KHR_float_controls"]
    SpvKhrFloatControls = 3,
    #[name = "SPV_KHR_physical_storage_buffer"]
    SpvKhrPhysicalStorageBuffer = 4,
    #[name = "SPV_KHR_multiview"]
    SpvKhrMultiview = 5,
    #[name = "SPV_KHR_no_integer_wrap_decoration"]
    SpvKhrNoIntegerWrapDecoration = 6,
    #[name = "SPV_KHR_post_depth_coverage"]
    SpvKhrPostDepthCoverage = 7,
    #[name = "SPV_KHR_shader_atomic_counter_ops"]
    SpvKhrShaderAtomicCounterOps = 8,
    #[name = "SPV_KHR_shader_ballot"]
    SpvKhrShaderBallot = 9,
    #[name = "SPV_KHR_shader_clock"]
    SpvKhrShaderClock = 10,
    #[name = "SPV_KHR_shader_draw_parameters"]
    SpvKhrShaderDrawParameters = 11,
    #[name = "SPV_KHR_storage_buffer_storage_class"]
    SpvKhrStorageBufferStorageClass = 12,
    #[name = "SPV_KHR_subgroup_vote"]
    SpvKhrSubgroupVote = 13,
    #[name = "SPV_KHR_variable_pointers"]
    SpvKhrVariablePointers = 14,
    #[name = "SPV_KHR_vulkan_memory_model"]
    SpvKhrVulkanMemoryModel = 15,
    #[name = "SPV_KHR_expect_assume"]
    SpvKhrExpectAssume = 16,
    #[name = "SPV_KHR_integer_dot_product"]
    SpvKhrIntegerDotProduct = 17,
    #[name = "SPV_KHR_bit_instructions"]
    SpvKhrBitInstructions = 18,
    #[name = "SPV_KHR_fragment_shading_rate"]
    SpvKhrFragmentShadingRate = 19,
    #[name = "SPV_KHR_workgroup_memory_explicit_layout"]
    SpvKhrWorkgroupMemoryExplicitLayout = 20,
    #[name = "SPV_KHR_ray_query"]
    SpvKhrRayQuery = 21,
    #[name = "SPV_KHR_ray_tracing"]
    SpvKhrRayTracing = 22,
    #[name = "SPV_KHR_subgroup_uniform_control_flow"]
    SpvKhrSubgroupUniformControlFlow = 23,
    #[name = "SPV_KHR_linkonce_odr"]
    SpvKhrLinkonceOdr = 24,
    #[name = "SPV_KHR_fragment_shader_barycentric"]
    SpvKhrFragmentShaderBarycentric = 25,
    #[name = "SPV_KHR_ray_cull_mask"]
    SpvKhrRayCullMask = 26,
    #[name = "SPV_KHR_uniform_group_instructions"]
    SpvKhrUniformGroupInstructions = 27,
    #[name = "SPV_KHR_subgroup_rotate"]
    SpvKhrSubgroupRotate = 28,
    #[name = "SPV_KHR_non_semantic_info"]
    SpvKhrNonSemanticInfo = 29,
    #[name = "SPV_KHR_terminate_invocation"]
    SpvKhrTerminateInvocation = 30,
    #[name = "SPV_KHR_cooperative_matrix"]
    SpvKhrCooperativeMatrix = 31,
    #[name = "SPV_KHR_bfloat16"]
    SpvKhrBfloat16 = 32,
    #[name = "SPV_EXT_demote_to_helper_invocation"]
    SpvExtDemoteToHelperInvocation = 1000,
    #[name = "SPV_EXT_descriptor_indexing"]
    SpvExtDescriptorIndexing = 1001,
    #[name = "SPV_EXT_fragment_fully_covered"]
    SpvExtFragmentFullyCovered = 1002,
    #[name = "SPV_EXT_fragment_invocation_density"]
    SpvExtFragmentInvocationDensity = 1003,
    #[name = "SPV_EXT_fragment_shader_interlock"]
    SpvExtFragmentShaderInterlock = 1004,
    #[name = "SPV_EXT_physical_storage_buffer"]
    SpvExtPhysicalStorageBuffer = 1005,
    #[name = "SPV_EXT_shader_stencil_export"]
    SpvExtShaderStencilExport = 1006,
    #[name = "SPV_EXT_shader_viewport_index_layer"]
    SpvExtShaderViewportIndexLayer = 1007,
    #[name = "SPV_EXT_shader_atomic_float_add"]
    SpvExtShaderAtomicFloatAdd = 1008,
    #[name = "SPV_EXT_shader_atomic_float_min_max"]
    SpvExtShaderAtomicFloatMinMax = 1009,
    #[name = "SPV_EXT_shader_image_int64"]
    SpvExtShaderImageInt64 = 1010,
    #[name = "SPV_EXT_shader_atomic_float16_add"]
    SpvExtShaderAtomicFloat16Add = 1011,
    #[name = "SPV_EXT_mesh_shader"]
    SpvExtMeshShader = 1012,
    #[name = "SPV_EXT_replicated_composites"]
    SpvExtReplicatedComposites = 1013,
    #[name = "SPV_ARM_tensors"]
    SpvArmTensors = 6000,
    #[name = "SPV_ARM_graph"]
    SpvArmGraph = 6001,
    #[name = "SPV_AMD_gpu_shader_half_float_fetch"]
    SpvAmdGpuShaderHalfFloatFetch = 2000,
    #[name = "SPV_AMD_shader_ballot"]
    SpvAmdShaderBallot = 2001,
    #[name = "SPV_AMD_shader_explicit_vertex_parameter"]
    SpvAmdShaderExplicitVertexParameter = 2002,
    #[name = "SPV_AMD_shader_fragment_mask"]
    SpvAmdShaderFragmentMask = 2003,
    #[name = "SPV_AMD_shader_image_load_store_lod"]
    SpvAmdShaderImageLoadStoreLod = 2004,
    #[name = "SPV_AMD_texture_gather_bias_lod"]
    SpvAmdTextureGatherBiasLod = 2005,
    #[name = "SPV_AMD_shader_early_and_late_fragment_tests"]
    SpvAmdShaderEarlyAndLateFragmentTests = 2006,
    #[name = "SPV_GOOGLE_decorate_string"]
    SpvGoogleDecorateString = 3000,
    #[name = "SPV_GOOGLE_hlsl_functionality1"]
    SpvGoogleHlslFunctionality1 = 3001,
    #[name = "SPV_GOOGLE_user_type"]
    SpvGoogleUserType = 3002,
    #[name = "SPV_INTEL_device_side_avc_motion_estimation"]
    SpvIntelDeviceSideAvcMotionEstimation = 4000,
    #[name = "SPV_INTEL_media_block_io"]
    SpvIntelMediaBlockIo = 4001,
    #[name = "SPV_INTEL_shader_integer_functions2"]
    SpvIntelShaderIntegerFunctions2 = 4002,
    #[name = "SPV_INTEL_subgroups"]
    SpvIntelSubgroups = 4003,
    #[name = "SPV_INTEL_vector_compute"]
    SpvIntelVectorCompute = 4007,
    #[name = "SPV_INTEL_float_controls2"]
    SpvIntelFloatControls2 = 4004,
    #[name = "SPV_INTEL_function_pointers"]
    SpvIntelFunctionPointers = 4005,
    #[name = "SPV_INTEL_inline_assembly"]
    SpvIntelInlineAssembly = 4006,
    #[name = "SPV_INTEL_variable_length_array"]
    SpvIntelVariableLengthArray = 4008,
    #[name = "SPV_INTEL_fpga_memory_attributes"]
    SpvIntelFpgaMemoryAttributes = 4009,
    #[name = "SPV_INTEL_unstructured_loop_controls"]
    SpvIntelUnstructuredLoopControls = 4012,
    #[name = "SPV_INTEL_fpga_loop_controls"]
    SpvIntelFpgaLoopControls = 4013,
    #[name = "SPV_INTEL_arbitrary_precision_integers"]
    SpvIntelArbitraryPrecisionIntegers = 4010,
    #[name = "SPV_INTEL_arbitrary_precision_floating_point"]
    SpvIntelArbitraryPrecisionFloatingPoint = 4011,
    #[name = "SPV_INTEL_kernel_attributes"]
    SpvIntelKernelAttributes = 4014,
    #[name = "SPV_INTEL_fpga_memory_accesses"]
    SpvIntelFpgaMemoryAccesses = 4015,
    #[name = "SPV_INTEL_fpga_cluster_attributes"]
    SpvIntelFpgaClusterAttributes = 4016,
    #[name = "SPV_INTEL_loop_fuse"]
    SpvIntelLoopFuse = 4017,
    #[name = "SPV_INTEL_fpga_buffer_location"]
    SpvIntelFpgaBufferLocation = 4018,
    #[name = "SPV_INTEL_arbitrary_precision_fixed_point"]
    SpvIntelArbitraryPrecisionFixedPoint = 4019,
    #[name = "SPV_INTEL_usm_storage_classes"]
    SpvIntelUsmStorageClasses = 4020,
    #[name = "SPV_INTEL_io_pipes"]
    SpvIntelIoPipes = 4021,
    #[name = "SPV_ALTERA_blocking_pipes"]
    SpvAlteraBlockingPipes = 4022,
    #[name = "SPV_INTEL_fpga_reg"]
    SpvIntelFpgaReg = 4023,
    #[name = "SPV_INTEL_long_constant_composite"]
    SpvIntelLongConstantComposite = 4024,
    #[name = "SPV_INTEL_optnone"]
    SpvIntelOptnone = 4025,
    #[name = "SPV_INTEL_debug_module"]
    SpvIntelDebugModule = 4026,
    #[name = "SPV_INTEL_fp_fast_math_mode"]
    SpvIntelFpFastMathMode = 4027,
    #[name = "SPV_INTEL_memory_access_aliasing"]
    SpvIntelMemoryAccessAliasing = 4028,
    #[name = "SPV_INTEL_split_barrier"]
    SpvIntelSplitBarrier = 4029,
    #[name = "SPV_INTEL_bfloat16_conversion"]
    SpvIntelBfloat16Conversion = 4031,
    #[name = "SPV_INTEL_cache_controls"]
    SpvIntelCacheControls = 4032,
    #[name = "SPV_INTEL_tensor_float32_conversion"]
    SpvIntelTensorFloat32Conversion = 4033,
    #[name = "SPV_NV_compute_shader_derivatives"]
    SpvNvComputeShaderDerivatives = 5000,
    #[name = "SPV_NV_cooperative_matrix"]
    SpvNvCooperativeMatrix = 5001,
    #[name = "SPV_NV_fragment_shader_barycentric"]
    SpvNvFragmentShaderBarycentric = 5002,
    #[name = "SPV_NV_geometry_shader_passthrough"]
    SpvNvGeometryShaderPassthrough = 5003,
    #[name = "SPV_NV_ray_tracing"]
    SpvNvRayTracing = 5005,
    #[name = "SPV_NV_sample_mask_override_coverage"]
    SpvNvSampleMaskOverrideCoverage = 5006,
    #[name = "SPV_NV_shader_image_footprint"]
    SpvNvShaderImageFootprint = 5007,
    #[name = "SPV_NV_shader_sm_builtins"]
    SpvNvShaderSmBuiltins = 5008,
    #[name = "SPV_NV_shader_subgroup_partitioned"]
    SpvNvShaderSubgroupPartitioned = 5009,
    #[name = "SPV_NV_shading_rate"]
    SpvNvShadingRate = 5010,
    #[name = "SPV_NV_stereo_view_rendering"]
    SpvNvStereoViewRendering = 5011,
    #[name = "SPV_NV_viewport_array2"]
    SpvNvViewportArray2 = 5012,
    #[name = "SPV_NV_bindless_texture"]
    SpvNvBindlessTexture = 5013,
    #[name = "SPV_NV_ray_tracing_motion_blur"]
    SpvNvRayTracingMotionBlur = 5014,
    #[name = "SPV_NVX_multiview_per_view_attributes"]
    SpvNvxMultiviewPerViewAttributes = 5015,
}
