// --convert-gpu-to-spirv=use-64bit-index=true
module attributes {gpu.container_module, spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Kernel,Addresses,Int8,Int64,Groups], []>, #spirv.resource_limits<>>} {
  gpu.module @kernels {
    gpu.func @largest(%data: memref<?xi32>) kernel attributes {spirv.entry_point_abi = #spirv.entry_point_abi<>} {
      %i = gpu.global_id x
      %own = memref.load %data[%i] : memref<?xi32>
      %all = gpu.all_reduce maxsi %own uniform {} : (i32) -> i32
      gpu.printf "%d", %all : i32
      gpu.return
    }
  }
}
