// sum = a + b. The outer loop becomes 16 blocks, and the inner one 64 threads in each.
func.func @vector_sum(%a: memref<1024xf32>, %b: memref<1024xf32>, %sum: memref<1024xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c64 = arith.constant 64 : index
  %c1024 = arith.constant 1024 : index
  scf.parallel (%start) = (%c0) to (%c1024) step (%c64) {
    scf.parallel (%lane) = (%c0) to (%c64) step (%c1) {
      %i = arith.addi %start, %lane : index
      %x = memref.load %a[%i] : memref<1024xf32>
      %y = memref.load %b[%i] : memref<1024xf32>
      %z = arith.addf %x, %y : f32
      memref.store %z, %sum[%i] : memref<1024xf32>
    }
  }
  return
}
