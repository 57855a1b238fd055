module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.5, [Geometry, Int64Atomics, StorageUniform16, GroupNonUniformArithmetic, Float64], []>, #spirv.resource_limits<>>} {
  spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [StorageBuffer16BitAccess, Shader, GroupNonUniformArithmetic, Int64, Matrix, GroupNonUniform], [SPV_KHR_16bit_storage, SPV_KHR_storage_buffer_storage_class]> {
    spirv.GlobalVariable @halves : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f16>)>, StorageBuffer>
    spirv.func @total(%arg0: i64) -> i64 "None" {
      %0 = spirv.GroupNonUniformIAdd <Subgroup> <Reduce> %arg0 : i64 -> i64
      spirv.ReturnValue %0 : i64
    }
  }
}

