module attributes {gpu.container_module} {
  spirv.module @__spv__kernels Logical GLSL450 attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [Shader], []>, #spirv.resource_limits<>>} {
    spirv.GlobalVariable @__builtin__LocalInvocationId__ built_in("LocalInvocationId") : !spirv.ptr<vector<3xi32>, Input>
    spirv.GlobalVariable @__workgroup_mem__0 : !spirv.ptr<!spirv.struct<(!spirv.array<8 x f32>)>, Workgroup>
    spirv.func @f() "None" attributes {known_block_size = array<i32: 8, 1, 1>, workgroup_attributions = 0 : i64} {
      %__workgroup_mem__0_addr = spirv.mlir.addressof @__workgroup_mem__0 : !spirv.ptr<!spirv.struct<(!spirv.array<8 x f32>)>, Workgroup>
      %0 = spirv.Variable : !spirv.ptr<!spirv.struct<(!spirv.array<2 x f32>)>, Function>
      %__builtin__LocalInvocationId___addr = spirv.mlir.addressof @__builtin__LocalInvocationId__ : !spirv.ptr<vector<3xi32>, Input>
      %1 = spirv.Load "Input" %__builtin__LocalInvocationId___addr : vector<3xi32>
      %2 = spirv.CompositeExtract %1[0 : i32] : vector<3xi32>
      %cst0_i32 = spirv.Constant 0 : i32
      %cst0_i32_0 = spirv.Constant 0 : i32
      %3 = spirv.AccessChain %__workgroup_mem__0_addr[%cst0_i32_0, %2] : !spirv.ptr<!spirv.struct<(!spirv.array<8 x f32>)>, Workgroup>, i32, i32 -> !spirv.ptr<f32, Workgroup>
      %4 = spirv.Load "Workgroup" %3 : f32
      %cst0_i32_1 = spirv.Constant 0 : i32
      %cst0_i32_2 = spirv.Constant 0 : i32
      %5 = spirv.AccessChain %0[%cst0_i32_2, %2] : !spirv.ptr<!spirv.struct<(!spirv.array<2 x f32>)>, Function>, i32, i32 -> !spirv.ptr<f32, Function>
      spirv.Store "Function" %5, %4 : f32
      spirv.Return
    }
    spirv.EntryPoint "GLCompute" @f, @__builtin__LocalInvocationId__
    spirv.ExecutionMode @f "LocalSize", 8, 1, 1
  }
  gpu.module @kernels [#spirv.target_env<#spirv.vce<v1.0, [Shader], []>, #spirv.resource_limits<>>] {
    gpu.func @f() workgroup(%arg0 : memref<8xf32, #gpu.address_space<workgroup>>) private(%arg1 : memref<2xf32, #gpu.address_space<private>>) kernel attributes {known_block_size = array<i32: 8, 1, 1>} {
      %thread_id_x = gpu.thread_id x
      %0 = memref.load %arg0[%thread_id_x] : memref<8xf32, #gpu.address_space<workgroup>>
      memref.store %0, %arg1[%thread_id_x] : memref<2xf32, #gpu.address_space<private>>
      gpu.return
    }
  }
}

