// --convert-gpu-to-nvvm
gpu.module @kernels {
  gpu.func @mixed(%in: memref<64xf32> {llvm.readonly}, %offset: i32)
      workgroup(%tile: memref<2x32xf32, #gpu.address_space<workgroup>> {llvm.align = 16})
      private(%own: memref<4xf16, #gpu.address_space<private>>)
      kernel attributes {known_block_size = array<i32: 32, 2, 1>} {
    %width = arith.constant 32 : i32
    %x = gpu.thread_id x
    %y = gpu.block_id y upper_bound 2
    %value = memref.load %in[%x] : memref<64xf32>
    %angle = math.tanh %value : f32
    %other, %is_valid = gpu.shuffle down %angle, %offset, %width : f32
    memref.store %other, %tile[%y, %x] : memref<2x32xf32, #gpu.address_space<workgroup>>
    gpu.barrier
    %lane = gpu.lane_id
    gpu.printf "%d has %f\n", %lane, %other : index, f32
    gpu.return
  }
}
