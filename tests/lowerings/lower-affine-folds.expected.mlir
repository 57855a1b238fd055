module {
  func.func @folds(%arg0: index, %arg1: memref<4xf32>, %arg2: f32) {
    %c3 = arith.constant 3 : index
    %c6 = arith.constant 6 : index
    %c1 = arith.constant 1 : index
    %0 = arith.addi %arg0, %c1 : index
    %cast = memref.cast %arg1 : memref<4xf32> to memref<?xf32>
    %c7 = arith.constant 7 : index
    %c3_0 = arith.constant 3 : index
    %1 = arith.addi %arg0, %c3_0 : index
    %c1_1 = arith.constant 1 : index
    scf.for %arg3 = %c7 to %1 step %c1_1 {
      %c-3 = arith.constant -3 : index
      %3 = arith.addi %arg3, %c-3 : index
      %c0 = arith.constant 0 : index
      %4 = arith.cmpi sge, %3, %c0 : index
      scf.if %4 {
        memref.store %arg2, %arg1[%arg3] {nontemporal = false} : memref<4xf32>
      }
    }
    %c4 = arith.constant 4 : index
    %c2 = arith.constant 2 : index
    %2 = arith.addi %arg0, %c2 : index
    %c1_2 = arith.constant 1 : index
    scf.parallel (%arg3) = (%c4) to (%2) step (%c1_2) {
      memref.store %arg2, %arg1[%arg3] {nontemporal = false} : memref<4xf32>
      scf.reduce
    }
    return
  }
}

