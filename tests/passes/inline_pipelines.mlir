// --inline=op-pipelines=func.func(cse)
func.func private @square(%a: i32) -> i32 {
  %r = arith.muli %a, %a : i32
  return %r : i32
}
func.func @main(%a: i32) -> i32 {
  %0 = call @square(%a) : (i32) -> i32
  %1 = call @square(%a) : (i32) -> i32
  %2 = arith.subi %0, %1 : i32
  return %2 : i32
}
