// --convert-vector-to-gpu
#product = {
  indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (n, k)>, affine_map<(m, n, k) -> (m, n)>],
  iterator_types = ["parallel", "parallel", "reduction"]
}
func.func @tile(%a: memref<16x64xf16>, %b: memref<16x64xf16>, %c: memref<16x16xf32>, %scale: f32) {
  %c0 = arith.constant 0 : index
  %c16 = arith.constant 16 : index
  %c64 = arith.constant 64 : index
  %pad = arith.constant 0.0 : f16
  %zeros = arith.constant dense<0.0> : vector<16x16xf32>
  %sum = scf.for %k = %c0 to %c64 step %c16 iter_args(%so_far = %zeros) -> vector<16x16xf32> {
    %x = vector.transfer_read %a[%c0, %k], %pad {in_bounds = [true, true]} : memref<16x64xf16>, vector<16x16xf16>
    %y = vector.transfer_read %b[%c0, %k], %pad {in_bounds = [true, true]} : memref<16x64xf16>, vector<16x16xf16>
    %next = vector.contract #product %x, %y, %so_far : vector<16x16xf16>, vector<16x16xf16> into vector<16x16xf32>
    scf.yield %next : vector<16x16xf32>
  }
  %scales = vector.broadcast %scale : f32 to vector<16x16xf32>
  %scaled = arith.mulf %sum, %scales : vector<16x16xf32>
  vector.transfer_write %scaled, %c[%c0, %c0] {in_bounds = [true, true]} : vector<16x16xf32>, memref<16x16xf32>
  return
}

// The read may go out of bounds, so nothing changes.
func.func @padded(%a: memref<?x16xf16>, %i: index, %pad: f16, %out: memref<16x16xf16>) {
  %x = vector.transfer_read %a[%i, %i], %pad : memref<?x16xf16>, vector<16x16xf16>
  %y = arith.negf %x : vector<16x16xf16>
  vector.transfer_write %y, %out[%i, %i] {in_bounds = [true, true]} : vector<16x16xf16>, memref<16x16xf16>
  return
}
