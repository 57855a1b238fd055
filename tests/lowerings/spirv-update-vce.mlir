// --spirv-update-vce
module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.5, [Geometry, Int64Atomics, StorageUniform16, GroupNonUniformArithmetic, Float64], []>, #spirv.resource_limits<>>} {
  spirv.module Logical GLSL450 {
    spirv.GlobalVariable @halves : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f16>)>, StorageBuffer>
    spirv.func @total(%x: i64) -> i64 "None" {
      %sum = spirv.GroupNonUniformIAdd <Subgroup> <Reduce> %x : i64 -> i64
      spirv.ReturnValue %sum : i64
    }
  }
}
