// product = a * b. Each block computes a tile of 8 by 8, and each thread one element of it.
func.func @matrix_product(%a: memref<32x48xf32>, %b: memref<48x64xf32>, %product: memref<32x64xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %c32 = arith.constant 32 : index
  %c48 = arith.constant 48 : index
  %c64 = arith.constant 64 : index
  %zero = arith.constant 0.0 : f32
  scf.parallel (%top, %left) = (%c0, %c0) to (%c32, %c64) step (%c8, %c8) {
    scf.parallel (%down, %across) = (%c0, %c0) to (%c8, %c8) step (%c1, %c1) {
      %row = arith.addi %top, %down : index
      %column = arith.addi %left, %across : index
      %dot = scf.for %k = %c0 to %c48 step %c1 iter_args(%so_far = %zero) -> f32 {
        %x = memref.load %a[%row, %k] : memref<32x48xf32>
        %y = memref.load %b[%k, %column] : memref<48x64xf32>
        %term = arith.mulf %x, %y : f32
        %next = arith.addf %so_far, %term : f32
        scf.yield %next : f32
      }
      memref.store %dot, %product[%row, %column] : memref<32x64xf32>
    }
  }
  return
}
