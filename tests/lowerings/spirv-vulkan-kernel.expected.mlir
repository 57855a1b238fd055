module attributes {gpu.container_module, spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, GroupNonUniformArithmetic, GroupNonUniformShuffleRelative], []>, #spirv.resource_limits<>>} {
  spirv.module @__spv__kernels Logical GLSL450 {
    spirv.GlobalVariable @__builtin__SubgroupLocalInvocationId__ built_in("SubgroupLocalInvocationId") : !spirv.ptr<i32, Input>
    spirv.GlobalVariable @__builtin__LocalInvocationId__ built_in("LocalInvocationId") : !spirv.ptr<vector<3xi32>, Input>
    spirv.GlobalVariable @scale_arg_0 bind(0, 0) : !spirv.ptr<!spirv.struct<(!spirv.array<64 x vector<4xf32>, stride=16> [0])>, StorageBuffer>
    spirv.GlobalVariable @scale_arg_1 bind(0, 1) : !spirv.ptr<!spirv.struct<(f32 [0])>, StorageBuffer>
    spirv.func @scale() "None" attributes {workgroup_attributions = 0 : i64} {
      %scale_arg_0_addr = spirv.mlir.addressof @scale_arg_0 : !spirv.ptr<!spirv.struct<(!spirv.array<64 x vector<4xf32>, stride=16> [0])>, StorageBuffer>
      %scale_arg_1_addr = spirv.mlir.addressof @scale_arg_1 : !spirv.ptr<!spirv.struct<(f32 [0])>, StorageBuffer>
      %cst0_i32 = spirv.Constant 0 : i32
      %0 = spirv.AccessChain %scale_arg_1_addr[%cst0_i32] : !spirv.ptr<!spirv.struct<(f32 [0])>, StorageBuffer>, i32 -> !spirv.ptr<f32, StorageBuffer>
      %1 = spirv.Load "StorageBuffer" %0 : f32
      %__builtin__LocalInvocationId___addr = spirv.mlir.addressof @__builtin__LocalInvocationId__ : !spirv.ptr<vector<3xi32>, Input>
      %2 = spirv.Load "Input" %__builtin__LocalInvocationId___addr : vector<3xi32>
      %3 = spirv.CompositeExtract %2[0 : i32] : vector<3xi32>
      %cst2_i32 = spirv.Constant 2 : i32
      %4 = spirv.IMul %3, %cst2_i32 : i32
      %cst0_i32_0 = spirv.Constant 0 : i32
      %cst0_i32_1 = spirv.Constant 0 : i32
      %5 = spirv.AccessChain %scale_arg_0_addr[%cst0_i32_1, %4] : !spirv.ptr<!spirv.struct<(!spirv.array<64 x vector<4xf32>, stride=16> [0])>, StorageBuffer>, i32, i32 -> !spirv.ptr<vector<4xf32>, StorageBuffer>
      %6 = spirv.Load "StorageBuffer" %5 : vector<4xf32>
      %cst_vec_4xf32 = spirv.Constant dense<1.000000e+00> : vector<4xf32>
      %7 = spirv.Dot %6, %cst_vec_4xf32 : vector<4xf32> -> f32
      %8 = spirv.GroupNonUniformFAdd <Subgroup> <Reduce> %7 : f32 -> f32
      %cst1_i32 = spirv.Constant 1 : i32
      %cst32_i32 = spirv.Constant 32 : i32
      %9 = spirv.GroupNonUniformShuffleDown <Subgroup> %8, %cst1_i32 : f32, i32
      %__builtin__SubgroupLocalInvocationId___addr = spirv.mlir.addressof @__builtin__SubgroupLocalInvocationId__ : !spirv.ptr<i32, Input>
      %10 = spirv.Load "Input" %__builtin__SubgroupLocalInvocationId___addr : i32
      %11 = spirv.IAdd %10, %cst1_i32 : i32
      %12 = spirv.ULessThan %11, %cst32_i32 : i32
      %13 = spirv.Select %12, %9, %1 : i1, f32
      %14 = spirv.CompositeConstruct %13, %13, %13, %13 : (f32, f32, f32, f32) -> vector<4xf32>
      %15 = spirv.VectorShuffle [0 : i32, 5 : i32, 2 : i32, 7 : i32] %6, %14 : vector<4xf32>, vector<4xf32> -> vector<4xf32>
      %cst3_i32 = spirv.Constant 3 : i32
      %16 = spirv.BitwiseAnd %3, %cst3_i32 : i32
      %17 = spirv.VectorInsertDynamic %1, %15[%16] : vector<4xf32>, i32
      spirv.ControlBarrier <Workgroup>, <Workgroup>, <AcquireRelease|WorkgroupMemory>
      %cst0_i32_2 = spirv.Constant 0 : i32
      %cst0_i32_3 = spirv.Constant 0 : i32
      %18 = spirv.AccessChain %scale_arg_0_addr[%cst0_i32_3, %4] : !spirv.ptr<!spirv.struct<(!spirv.array<64 x vector<4xf32>, stride=16> [0])>, StorageBuffer>, i32, i32 -> !spirv.ptr<vector<4xf32>, StorageBuffer>
      spirv.Store "StorageBuffer" %18, %17 : vector<4xf32>
      spirv.Return
    }
    spirv.EntryPoint "GLCompute" @scale, @__builtin__LocalInvocationId__, @__builtin__SubgroupLocalInvocationId__
    spirv.ExecutionMode @scale "LocalSize", 32, 2, 1
  }
  gpu.module @kernels {
    gpu.func @scale(%arg0: memref<64xvector<4xf32>>, %arg1: f32) kernel attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [32, 2, 1]>} {
      %thread_id_x = gpu.thread_id x
      %block_dim_y = gpu.block_dim y
      %0 = arith.muli %thread_id_x, %block_dim_y : index
      %1 = memref.load %arg0[%0] : memref<64xvector<4xf32>>
      %2 = vector.reduction <add>, %1 : vector<4xf32> into f32
      %3 = gpu.subgroup_reduce add %2 : (f32) -> f32
      %c1_i32 = arith.constant 1 : i32
      %c32_i32 = arith.constant 32 : i32
      %shuffleResult, %valid = gpu.shuffle down %3, %c1_i32, %c32_i32 : f32
      %4 = arith.select %valid, %shuffleResult, %arg1 : f32
      %5 = vector.broadcast %4 : f32 to vector<4xf32>
      %6 = vector.shuffle %1, %5 [0, 5, 2, 7] : vector<4xf32>, vector<4xf32>
      %7 = vector.insert %arg1, %6 [%thread_id_x] : f32 into vector<4xf32>
      gpu.barrier
      memref.store %7, %arg0[%0] : memref<64xvector<4xf32>>
      gpu.return
    }
  }
}

