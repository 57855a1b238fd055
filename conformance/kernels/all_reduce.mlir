// Each block finds the sum of its row, and each of its threads divides one element by that.
func.func @normalize(%rows: memref<16x256xf32>) {
  %c1 = arith.constant 1 : index
  %c16 = arith.constant 16 : index
  %c256 = arith.constant 256 : index
  gpu.launch blocks(%row, %by, %bz) in (%gx = %c16, %gy = %c1, %gz = %c1)
      threads(%column, %ty, %tz) in (%sx = %c256, %sy = %c1, %sz = %c1) {
    %own = memref.load %rows[%row, %column] : memref<16x256xf32>
    %sum = gpu.all_reduce add %own uniform {} : (f32) -> f32
    %share = arith.divf %own, %sum : f32
    memref.store %share, %rows[%row, %column] : memref<16x256xf32>
    gpu.terminator
  }
  return
}
