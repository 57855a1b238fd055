#map = affine_map<(d0, d1) -> (d1, d0)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map3 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @tile(%arg0: memref<16x64xf16>, %arg1: memref<16x64xf16>, %arg2: memref<16x16xf32>, %arg3: f32) {
    %c0 = arith.constant 0 : index
    %c16 = arith.constant 16 : index
    %c64 = arith.constant 64 : index
    %cst = arith.constant 0.000000e+00 : f16
    %cst_0 = arith.constant 0.000000e+00 : f32
    %0 = gpu.subgroup_mma_constant_matrix %cst_0 : !gpu.mma_matrix<16x16xf32, "COp">
    %cst_1 = arith.constant dense<0.000000e+00> : vector<16x16xf32>
    %1:2 = scf.for %arg4 = %c0 to %c64 step %c16 iter_args(%arg5 = %cst_1, %arg6 = %0) -> (vector<16x16xf32>, !gpu.mma_matrix<16x16xf32, "COp">) {
      %6 = gpu.subgroup_mma_load_matrix %arg0[%c0, %arg4] {leadDimension = 64 : index} : memref<16x64xf16> -> !gpu.mma_matrix<16x16xf16, "AOp">
      %7 = vector.transfer_read %arg0[%c0, %arg4], %cst {in_bounds = [true, true]} : memref<16x64xf16>, vector<16x16xf16>
      %8 = gpu.subgroup_mma_load_matrix %arg1[%c0, %arg4] {leadDimension = 64 : index, transpose} : memref<16x64xf16> -> !gpu.mma_matrix<16x16xf16, "BOp">
      %9 = vector.transfer_read %arg1[%c0, %arg4], %cst {in_bounds = [true, true], permutation_map = #map} : memref<16x64xf16>, vector<16x16xf16>
      %10 = gpu.subgroup_mma_compute %6, %8, %arg6 : !gpu.mma_matrix<16x16xf16, "AOp">, !gpu.mma_matrix<16x16xf16, "BOp"> -> !gpu.mma_matrix<16x16xf32, "COp">
      %11 = vector.contract {indexing_maps = [#map1, #map2, #map3], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %7, %9, %arg5 : vector<16x16xf16>, vector<16x16xf16> into vector<16x16xf32>
      scf.yield %cst_1, %10 : vector<16x16xf32>, !gpu.mma_matrix<16x16xf32, "COp">
    }
    %2 = gpu.subgroup_mma_constant_matrix %arg3 : !gpu.mma_matrix<16x16xf32, "COp">
    %3 = vector.broadcast %arg3 : f32 to vector<16x16xf32>
    %4 = gpu.subgroup_mma_elementwise mulf %1#1, %2 : (!gpu.mma_matrix<16x16xf32, "COp">, !gpu.mma_matrix<16x16xf32, "COp">) -> !gpu.mma_matrix<16x16xf32, "COp">
    %5 = arith.mulf %1#0, %3 : vector<16x16xf32>
    gpu.subgroup_mma_store_matrix %4, %arg2[%c0, %c0] {leadDimension = 16 : index} : !gpu.mma_matrix<16x16xf32, "COp">, memref<16x16xf32>
    return
  }
  func.func @padded(%arg0: memref<?x16xf16>, %arg1: index, %arg2: f16, %arg3: memref<16x16xf16>) {
    %0 = vector.transfer_read %arg0[%arg1, %arg1], %arg2 : memref<?x16xf16>, vector<16x16xf16>
    %1 = arith.negf %0 : vector<16x16xf16>
    vector.transfer_write %1, %arg3[%arg1, %arg1] {in_bounds = [true, true]} : vector<16x16xf16>, memref<16x16xf16>
    return
  }
}

