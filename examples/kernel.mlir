// Sums 32 numbers in each block, by exchanging them between the lanes of a warp.
func.func @sum_rows(%rows: memref<?x32xf32>, %sums: memref<?xf32>, %count: index) {
  %one = arith.constant 1 : index
  %lanes = arith.constant 32 : index
  gpu.launch blocks(%row, %by, %bz) in (%gx = %count, %gy = %one, %gz = %one)
             threads(%lane, %ty, %tz) in (%sx = %lanes, %sy = %one, %sz = %one) {
    %c0 = arith.constant 0 : i32
    %c1 = arith.constant 1 : i32
    %c5 = arith.constant 5 : i32
    %width = arith.constant 32 : i32
    %own = memref.load %rows[%row, %lane] : memref<?x32xf32>
    %total = scf.for %step = %c0 to %c5 step %c1 iter_args(%sum = %own) -> f32 : i32 {
      %offset = arith.shli %c1, %step : i32
      %other, %valid = gpu.shuffle xor %sum, %offset, %width : f32
      %more = arith.addf %sum, %other : f32
      scf.yield %more : f32
    }
    %first = arith.constant 0 : index
    %is_first = arith.cmpi eq, %lane, %first : index
    scf.if %is_first {
      memref.store %total, %sums[%row] : memref<?xf32>
    }
    gpu.terminator
  }
  return
}
