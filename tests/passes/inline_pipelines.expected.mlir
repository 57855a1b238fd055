module {
  func.func @main(%arg0: i32) -> i32 {
    %0 = arith.muli %arg0, %arg0 : i32
    %1 = arith.subi %0, %0 : i32
    return %1 : i32
  }
}

