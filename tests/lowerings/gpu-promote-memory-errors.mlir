// --gpu-promote-memory
gpu.module @kernels {
  // expected-error @below {{needs a memref of static shape to promote argument 0, found `memref<?xf32>`}}
  gpu.func @dynamic(%buffer: memref<?xf32> {gpu.promote_workgroup}) kernel {
    gpu.return
  }
}

// -----

gpu.module @kernels {
  gpu.func @viewed(%buffer: memref<8xf32> {gpu.promote_workgroup}) kernel {
    // expected-error @below {{depends on the type of argument 0}}
    %view = memref.cast %buffer : memref<8xf32> to memref<?xf32>
    gpu.return
  }
}
