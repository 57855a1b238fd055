#map = affine_map<(d0)[s0, s1] -> ((d0 - s0) ceildiv s1)>
#map1 = affine_map<(d0)[s0, s1] -> (d0 * s0 + s1)>
#map2 = affine_map<(d0)[s0] -> (32, -d0 + s0)>
module {
  func.func @tiles(%arg0: index, %arg1: f32, %arg2: memref<?x4xf32>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %c32 = arith.constant 32 : index
    %c1_0 = arith.constant 1 : index
    %0 = affine.apply #map(%arg0)[%c0, %c32]
    %c32_1 = arith.constant 32 : index
    %1 = affine.apply #map(%c32_1)[%c0, %c1]
    gpu.launch blocks(%arg3, %arg4, %arg5) in (%arg9 = %0, %arg10 = %c1_0, %arg11 = %c1_0) threads(%arg6, %arg7, %arg8) in (%arg12 = %1, %arg13 = %c1_0, %arg14 = %c1_0) {
      %2 = affine.apply #map1(%arg3)[%c32, %c0]
      %3 = affine.min #map2(%2)[%arg0]
      %4 = affine.apply #map1(%arg6)[%c1, %c0]
      %5 = arith.cmpi slt, %4, %3 : index
      scf.if %5 {
        scf.for %arg15 = %c0 to %c4 step %c1 {
          %6 = arith.addi %2, %4 : index
          memref.store %arg1, %arg2[%6, %arg15] : memref<?x4xf32>
        }
      }
      gpu.terminator
    } {SCFToGPU_visited, my.note}
    return
  }
  func.func @dependent(%arg0: index, %arg1: f32, %arg2: memref<?xf32>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    scf.parallel (%arg3) = (%c0) to (%arg0) step (%c1) {
      memref.store %arg1, %arg2[%arg3] : memref<?xf32>
      scf.parallel (%arg4) = (%c0) to (%arg0) step (%c1) {
        %0 = memref.load %arg2[%arg3] : memref<?xf32>
        scf.reduce
      } {mapping = [#gpu.loop_dim_map<processor = thread_x, map = (d0) -> (d0), bound = (d0) -> (d0)>]}
      scf.reduce
    } {mapping = [#gpu.loop_dim_map<processor = block_x, map = (d0) -> (d0), bound = (d0) -> (d0)>]}
    return
  }
}

