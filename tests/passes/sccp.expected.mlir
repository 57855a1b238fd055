module {
  func.func private @same(%arg0: i32) -> i32 {
    %c7_i32 = arith.constant 7 : i32
    return %c7_i32 : i32
  }
  func.func @main(%arg0: i1, %arg1: i32) -> i32 {
    %c7_i32 = arith.constant 7 : i32
    cf.br ^bb1(%c7_i32 : i32)
  ^bb1(%0: i32): // 2 preds: ^bb0, ^bb1
    %1 = call @same(%c7_i32) : (i32) -> i32
    cf.cond_br %arg0, ^bb1(%c7_i32 : i32), ^bb2
  ^bb2: // pred: ^bb1
    return %c7_i32 : i32
  }
  func.func @one_round(%arg0: i32) -> i32 {
    %c2_i32 = arith.constant 2 : i32
    return %c2_i32 : i32
  }
}

