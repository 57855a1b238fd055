// --inline
func.func private @larger(%a: i32, %b: i32, %c: i1) -> i32 {
  cf.cond_br %c, ^first, ^second
^first:
  %sum = arith.addi %a, %b : i32
  return %sum : i32
^second:
  return %b : i32
}
func.func private @again(%a: i32) -> i32 {
  %r = call @again(%a) : (i32) -> i32
  return %r : i32
}
func.func private @apart(%a: i32) -> i32 attributes {no_inline} {
  return %a : i32
}
func.func @main(%a: i32, %c: i1) -> i32 {
  %yes = arith.constant true
  %0 = call @larger(%a, %a, %yes) : (i32, i32, i1) -> i32
  %1 = call @larger(%0, %a, %c) : (i32, i32, i1) -> i32
  %2 = call @again(%1) : (i32) -> i32
  %3 = call @apart(%2) : (i32) -> i32
  return %3 : i32
}
