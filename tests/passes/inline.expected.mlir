module {
  func.func private @again(%arg0: i32) -> i32 {
    %0 = call @again(%arg0) : (i32) -> i32
    return %0 : i32
  }
  func.func private @apart(%arg0: i32) -> i32 attributes {no_inline} {
    return %arg0 : i32
  }
  func.func @main(%arg0: i32, %arg1: i1) -> i32 {
    %0 = arith.addi %arg0, %arg0 : i32
    cf.cond_br %arg1, ^bb1, ^bb2(%arg0 : i32)
  ^bb1: // pred: ^bb0
    %1 = arith.addi %0, %arg0 : i32
    cf.br ^bb2(%1 : i32)
  ^bb2(%2: i32): // 2 preds: ^bb0, ^bb1
    %3 = call @again(%2) : (i32) -> i32
    %4 = call @apart(%3) : (i32) -> i32
    return %4 : i32
  }
}

