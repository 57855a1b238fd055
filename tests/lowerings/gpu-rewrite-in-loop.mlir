// --gpu-rewrite
gpu.module @kernels {
  gpu.func @row_maxima(%own: f32, %rows: index, %out: memref<?xf32>) kernel {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    scf.for %row = %c0 to %rows step %c1 {
      %all = gpu.all_reduce maximumf %own uniform {} : (f32) -> f32
      memref.store %all, %out[%row] : memref<?xf32>
    }
    gpu.return
  }
}
