// total += the sum of all values. Each thread sums every 256th value, and adds its share atomically.
func.func @reduction(%values: memref<4096xi32>, %total: memref<1xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c64 = arith.constant 64 : index
  %c256 = arith.constant 256 : index
  %c4096 = arith.constant 4096 : index
  %zero = arith.constant 0 : i32
  scf.parallel (%start) = (%c0) to (%c256) step (%c64) {
    scf.parallel (%lane) = (%c0) to (%c64) step (%c1) {
      %first = arith.addi %start, %lane : index
      %share = scf.for %i = %first to %c4096 step %c256 iter_args(%so_far = %zero) -> i32 {
        %value = memref.load %values[%i] : memref<4096xi32>
        %next = arith.addi %so_far, %value : i32
        scf.yield %next : i32
      }
      %before = memref.atomic_rmw addi %share, %total[%c0] : (i32, memref<1xi32>) -> i32
    }
  }
  return
}
