module {
  func.func @tokens(%arg0: !gpu.async.token, %arg1: memref<4xf32>) {
    %memref = gpu.alloc () : memref<4xf32>
    gpu.wait [%arg0]
    gpu.dealloc %memref : memref<4xf32>
    return
  }
  func.func @buffers(%arg0: index, %arg1: f32, %arg2: memref<8xf32>) -> index {
    gpu.memset %arg2, %arg1 : memref<8xf32>, f32
    return %arg0 : index
  }
  func.func @kernel(%arg0: index, %arg1: f32, %arg2: memref<?xf32>) {
    %c1 = arith.constant 1 : index
    gpu.launch blocks(%arg3, %arg4, %arg5) in (%arg9 = %c1, %arg10 = %arg0, %arg11 = %arg0) threads(%arg6, %arg7, %arg8) in (%arg12 = %arg0, %arg13 = %arg0, %arg14 = %arg0) {
      gpu.barrier
      %0 = gpu.all_reduce add %arg1 uniform {
      } : (f32) -> f32
      memref.store %0, %arg2[%arg6] : memref<?xf32>
      gpu.terminator
    }
    return
  }
}

