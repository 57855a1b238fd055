module {
  func.func @short(%arg0: i32) -> i32 {
    return %arg0 : i32
  }
  func.func @long(%arg0: i32) -> i32 {
    %0 = arith.muli %arg0, %arg0 : i32
    %1 = arith.muli %0, %0 : i32
    %2 = arith.muli %1, %1 : i32
    return %2 : i32
  }
  func.func @main(%arg0: i32) -> i32 {
    %0 = call @long(%arg0) : (i32) -> i32
    return %0 : i32
  }
}

