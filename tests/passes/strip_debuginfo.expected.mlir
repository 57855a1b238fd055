module {
  func.func @f(%arg0: i32 {my.mark} loc(unknown), %arg1: f32 loc(unknown)) -> i32 {
    %0 = arith.addi %arg0, %arg0 : i32 loc(unknown)
    return %0 : i32 loc(unknown)
  } loc(unknown)
} loc(unknown)
