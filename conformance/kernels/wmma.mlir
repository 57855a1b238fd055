// c += a * b, on the tensor cores of one warp.
#product = {
  indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>],
  iterator_types = ["parallel", "parallel", "reduction"]
}
func.func @tile(%a: memref<16x16xf16>, %b: memref<16x16xf16>, %c: memref<16x16xf32>) {
  %c1 = arith.constant 1 : index
  %c32 = arith.constant 32 : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
      threads(%tx, %ty, %tz) in (%sx = %c32, %sy = %c1, %sz = %c1) {
    %c0 = arith.constant 0 : index
    %half = arith.constant 0.0 : f16
    %single = arith.constant 0.0 : f32
    %x = vector.transfer_read %a[%c0, %c0], %half {in_bounds = [true, true]} : memref<16x16xf16>, vector<16x16xf16>
    %y = vector.transfer_read %b[%c0, %c0], %half {in_bounds = [true, true]} : memref<16x16xf16>, vector<16x16xf16>
    %z = vector.transfer_read %c[%c0, %c0], %single {in_bounds = [true, true]} : memref<16x16xf32>, vector<16x16xf32>
    %sum = vector.contract #product %x, %y, %z : vector<16x16xf16>, vector<16x16xf16> into vector<16x16xf32>
    vector.transfer_write %sum, %c[%c0, %c0] {in_bounds = [true, true]} : vector<16x16xf32>, memref<16x16xf32>
    gpu.terminator
  }
  return
}
