// --spirv-attach-target=caps=Shader --convert-gpu-to-spirv --spirv-lower-abi-attrs
// MLIR 22.1 refuses attributions, gpu's address spaces, and a kernel that has only a known block size.
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @f() workgroup(%shared: memref<8xf32, #gpu.address_space<workgroup>>)
        private(%own: memref<2xf32, #gpu.address_space<private>>) kernel
        attributes {known_block_size = array<i32: 8, 1, 1>} {
      %i = gpu.thread_id x
      %x = memref.load %shared[%i] : memref<8xf32, #gpu.address_space<workgroup>>
      memref.store %x, %own[%i] : memref<2xf32, #gpu.address_space<private>>
      gpu.return
    }
  }
}
