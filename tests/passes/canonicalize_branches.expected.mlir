module {
  func.func private @use(i32)
  func.func @chain_of_relays(%arg0: i1, %arg1: i32, %arg2: i32) {
    cf.switch %arg1 : i32, [
      default: ^bb2(%arg2 : i32),
      1: ^bb2(%arg1 : i32),
      2: ^bb1
    ]
  ^bb1: // pred: ^bb0
    call @use(%arg1) : (i32) -> ()
    cf.br ^bb2(%arg1 : i32)
  ^bb2(%0: i32): // 3 preds: ^bb0, ^bb0, ^bb1
    call @use(%0) : (i32) -> ()
    return
  }
  func.func @dead_cycle(%arg0: i1, %arg1: i32) {
    cf.br ^bb1
  ^bb1: // 2 preds: ^bb0, ^bb1
    call @use(%arg1) : (i32) -> ()
    cf.cond_br %arg0, ^bb1, ^bb2
  ^bb2: // pred: ^bb1
    return
  }
  func.func @one_target(%arg0: i1, %arg1: i32, %arg2: i32) {
    %0 = arith.select %arg0, %arg1, %arg2 : i32
    call @use(%0) : (i32) -> ()
    return
  }
}

