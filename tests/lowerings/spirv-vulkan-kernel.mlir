// --convert-gpu-to-spirv --spirv-lower-abi-attrs
module attributes {gpu.container_module, spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader,GroupNonUniformArithmetic,GroupNonUniformShuffleRelative], []>, #spirv.resource_limits<>>} {
  gpu.module @kernels {
    gpu.func @scale(%data: memref<64xvector<4xf32>>, %factor: f32) kernel
        attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [32, 2, 1]>} {
      %x = gpu.thread_id x
      %rows = gpu.block_dim y
      %i = arith.muli %x, %rows : index
      %old = memref.load %data[%i] : memref<64xvector<4xf32>>
      %own = vector.reduction <add>, %old : vector<4xf32> into f32
      %all = gpu.subgroup_reduce add %own : (f32) -> f32
      %one = arith.constant 1 : i32
      %width = arith.constant 32 : i32
      %next, %valid = gpu.shuffle down %all, %one, %width : f32
      %chosen = arith.select %valid, %next, %factor : f32
      %spread = vector.broadcast %chosen : f32 to vector<4xf32>
      %mixed = vector.shuffle %old, %spread [0, 5, 2, 7] : vector<4xf32>, vector<4xf32>
      %new = vector.insert %factor, %mixed[%x] : f32 into vector<4xf32>
      gpu.barrier
      memref.store %new, %data[%i] : memref<64xvector<4xf32>>
      gpu.return
    }
  }
}
