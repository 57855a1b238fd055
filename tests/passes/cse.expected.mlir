module {
  func.func @pure(%arg0: i32, %arg1: i32, %arg2: i1) -> (i32, i32, i32) {
    %0 = arith.addi %arg0, %arg1 : i32
    cf.cond_br %arg2, ^bb1, ^bb2
  ^bb1: // pred: ^bb0
    %1 = arith.muli %0, %0 : i32
    cf.br ^bb3(%1 : i32)
  ^bb2: // pred: ^bb0
    %2 = arith.muli %0, %0 : i32
    cf.br ^bb3(%2 : i32)
  ^bb3(%3: i32): // 2 preds: ^bb1, ^bb2
    %4 = scf.if %arg2 -> (i32) {
      scf.yield %0 : i32
    } else {
      scf.yield %arg1 : i32
    }
    %5 = scf.if %arg2 -> (i32) {
      scf.yield %0 : i32
    } else {
      scf.yield %arg1 : i32
    }
    return %3, %4, %5 : i32, i32, i32
  }
  func.func @reads(%arg0: memref<f32>, %arg1: i1) -> (f32, f32, f32, f32, f32) {
    %0 = memref.load %arg0[] : memref<f32>
    memref.store %0, %arg0[] : memref<f32>
    %1 = memref.load %arg0[] : memref<f32>
    %2 = scf.if %arg1 -> (f32) {
      %4 = memref.load %arg0[] : memref<f32>
      scf.yield %4 : f32
    } else {
      scf.yield %0 : f32
    }
    %3 = scf.if %arg1 -> (f32) {
      %4 = memref.load %arg0[] : memref<f32>
      scf.yield %4 : f32
    } else {
      scf.yield %0 : f32
    }
    return %0, %0, %1, %2, %3 : f32, f32, f32, f32, f32
  }
}

