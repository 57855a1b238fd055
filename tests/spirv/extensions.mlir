spirv.module Logical Vulkan requires #spirv.vce<v1.6, [Shader, VulkanMemoryModel, Int8, Linkage, GraphARM, TensorsARM, CooperativeMatrixKHR, BFloat16TypeKHR, ReplicatedCompositesEXT, CacheControlsINTEL], [SPV_ARM_graph, SPV_ARM_tensors, SPV_KHR_cooperative_matrix, SPV_KHR_bfloat16, SPV_EXT_replicated_composites, SPV_INTEL_cache_controls]> {
  spirv.GlobalVariable @in bind(0, 0) : !spirv.ptr<!spirv.arm.tensor<?x?xi8>, UniformConstant>
  spirv.GlobalVariable @out bind(0, 1) : !spirv.ptr<!spirv.arm.tensor<2x2xi8>, UniformConstant>
  spirv.func @tiles(%p: !spirv.ptr<bf16, Workgroup>, %stride: i32) -> i32 "None" {
    %slot = spirv.Variable {cache_control_load_intel = [#spirv.cache_control_load_intel<cache_level = 0, load_cache_control = Uncached>, #spirv.cache_control_load_intel<cache_level = 1, load_cache_control = Cached>]} : !spirv.ptr<f32, Function>
    %ones = spirv.Constant dense<1.0> : !spirv.coopmatrix<8x16xbf16, Subgroup, MatrixA>
    spirv.KHR.CooperativeMatrixStore %p, %ones, %stride, <ColumnMajor>, <Aligned>, 16 : !spirv.ptr<bf16, Workgroup>, !spirv.coopmatrix<8x16xbf16, Subgroup, MatrixA>, i32
    %count = spirv.KHR.CooperativeMatrixLength : !spirv.coopmatrix<8x16xbf16, Subgroup, MatrixA>
    spirv.ReturnValue %count : i32
  }
  spirv.func @nines() -> !spirv.array<2 x vector<3xi32>> "None" {
    %all = spirv.EXT.ConstantCompositeReplicate [9 : i32] : !spirv.array<2 x vector<3xi32>>
    spirv.ReturnValue %all : !spirv.array<2 x vector<3xi32>>
  }
  spirv.ARM.GraphEntryPoint @net, @in, @out, @out
  spirv.ARM.Graph @net(%x: !spirv.arm.tensor<?x?xi8>) -> (!spirv.arm.tensor<2x2xi8>, !spirv.arm.tensor<2x2xi8>) attributes {entry_point = true} {
    %given = spirv.ARM.GraphConstant {graph_constant_id = 4 : i32} : !spirv.arm.tensor<2x2xi8>
    %fixed = spirv.Constant dense<[[1, 2], [0, 0]]> : !spirv.arm.tensor<2x2xi8>
    spirv.ARM.GraphOutputs %given, %fixed : !spirv.arm.tensor<2x2xi8>, !spirv.arm.tensor<2x2xi8>
  }
}
