// --gpu-promote-memory=marker=my.shared
gpu.module @kernels {
  gpu.func @touch(%near: memref<2x3x4x5xf32> {my.shared}, %far: memref<f32>, %i: index) kernel {
    %value = memref.load %far[] : memref<f32>
    memref.store %value, %near[%i, %i, %i, %i] : memref<2x3x4x5xf32>
    gpu.return
  }
}
