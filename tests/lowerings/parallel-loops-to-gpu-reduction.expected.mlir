#map = affine_map<(d0)[s0, s1] -> ((d0 - s0) ceildiv s1)>
#map1 = affine_map<(d0)[s0, s1] -> (d0 * s0 + s1)>
module {
  func.func @row_sums(%arg0: f32, %arg1: memref<8x64xf32>, %arg2: memref<8xf32>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c8 = arith.constant 8 : index
    %c64 = arith.constant 64 : index
    %c1_0 = arith.constant 1 : index
    %0 = affine.apply #map(%c8)[%c0, %c1]
    %1 = affine.apply #map(%c64)[%c0, %c1]
    gpu.launch blocks(%arg3, %arg4, %arg5) in (%arg9 = %0, %arg10 = %c1_0, %arg11 = %c1_0) threads(%arg6, %arg7, %arg8) in (%arg12 = %1, %arg13 = %c1_0, %arg14 = %c1_0) {
      %2 = affine.apply #map1(%arg3)[%c1, %c0]
      %3 = affine.apply #map1(%arg6)[%c1, %c0]
      %4 = memref.load %arg1[%2, %3] : memref<8x64xf32>
      %5 = gpu.all_reduce %4 {
      ^bb0(%arg15: f32, %arg16: f32):
        %7 = arith.addf %arg15, %arg16 : f32
        gpu.yield %7 : f32
      } : (f32) -> f32
      %6 = arith.addf %arg0, %5 : f32
      memref.store %6, %arg2[%2] : memref<8xf32>
      gpu.terminator
    } {SCFToGPU_visited}
    return
  }
}

