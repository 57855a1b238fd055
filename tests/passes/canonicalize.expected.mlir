module {
  func.func @f(%arg0: i32, %arg1: index, %arg2: index, %arg3: memref<i32>) -> i32 {
    %c4_i32 = arith.constant 4 : i32
    scf.for %arg4 = %arg1 to %arg2 step %arg1 {
      %0 = arith.addi %arg0, %c4_i32 : i32
      memref.store %0, %arg3[] : memref<i32>
    }
    return %arg0 : i32
  }
}

