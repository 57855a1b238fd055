module {
  spirv.module Logical Vulkan requires #spirv.vce<v1.6, [Shader, VulkanMemoryModel, Int8, Linkage, GraphARM, TensorsARM, CooperativeMatrixKHR, BFloat16TypeKHR, ReplicatedCompositesEXT, CacheControlsINTEL], [SPV_ARM_graph, SPV_ARM_tensors, SPV_KHR_cooperative_matrix, SPV_KHR_bfloat16, SPV_EXT_replicated_composites, SPV_INTEL_cache_controls]> {
    spirv.GlobalVariable @in bind(0, 0) : !spirv.ptr<!spirv.arm.tensor<?x?xi8>, UniformConstant>
    spirv.GlobalVariable @out bind(0, 1) : !spirv.ptr<!spirv.arm.tensor<2x2xi8>, UniformConstant>
    spirv.func @tiles(%arg0: !spirv.ptr<bf16, Workgroup>, %arg1: i32) -> i32 "None" {
      %0 = spirv.Variable {cache_control_load_intel = [#spirv.cache_control_load_intel<cache_level = 0, load_cache_control = Uncached>, #spirv.cache_control_load_intel<cache_level = 1, load_cache_control = Cached>]} : !spirv.ptr<f32, Function>
      %cst = spirv.Constant dense<1.000000e+00> : !spirv.coopmatrix<8x16xbf16, Subgroup, MatrixA>
      spirv.KHR.CooperativeMatrixStore %arg0, %cst, %arg1, <ColumnMajor>, <Aligned>, 16 : !spirv.ptr<bf16, Workgroup>, !spirv.coopmatrix<8x16xbf16, Subgroup, MatrixA>, i32
      %1 = spirv.KHR.CooperativeMatrixLength : !spirv.coopmatrix<8x16xbf16, Subgroup, MatrixA>
      spirv.ReturnValue %1 : i32
    }
    spirv.func @nines() -> !spirv.array<2 x vector<3xi32>> "None" {
      %0 = spirv.EXT.ConstantCompositeReplicate [9 : i32] : !spirv.array<2 x vector<3xi32>>
      spirv.ReturnValue %0 : !spirv.array<2 x vector<3xi32>>
    }
    spirv.ARM.Graph @net(%arg0: !spirv.arm.tensor<?x?xi8>) -> (!spirv.arm.tensor<2x2xi8>, !spirv.arm.tensor<2x2xi8>) attributes {entry_point = true} {
      %0 = spirv.ARM.GraphConstant {graph_constant_id = 4 : i32} : !spirv.arm.tensor<2x2xi8>
      %cst = spirv.Constant dense<[[1, 2], [0, 0]]> : !spirv.arm.tensor<2x2xi8>
      spirv.ARM.GraphOutputs %0, %cst : !spirv.arm.tensor<2x2xi8>, !spirv.arm.tensor<2x2xi8>
    }
    spirv.ARM.GraphEntryPoint @net, @in, @out, @out
  }
}

