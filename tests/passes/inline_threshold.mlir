// --inline=inlining-threshold=70
func.func @short(%a: i32) -> i32 {
  return %a : i32
}
func.func @long(%a: i32) -> i32 {
  %0 = arith.muli %a, %a : i32
  %1 = arith.muli %0, %0 : i32
  %2 = arith.muli %1, %1 : i32
  return %2 : i32
}
func.func @main(%a: i32) -> i32 {
  %0 = call @short(%a) : (i32) -> i32
  %1 = call @long(%0) : (i32) -> i32
  return %1 : i32
}
