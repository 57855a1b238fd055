// --sccp
func.func private @same(%a: i32) -> i32 {
  return %a : i32
}
func.func @main(%c: i1, %x: i32) -> i32 {
  %seven = arith.constant 7 : i32
  cf.br ^loop(%seven : i32)
^loop(%n: i32):
  %back = call @same(%n) : (i32) -> i32
  %next = arith.andi %back, %seven : i32
  cf.cond_br %c, ^loop(%next : i32), ^end
^end:
  return %next : i32
}
func.func @one_round(%x: i32) -> i32 {
  %two = arith.constant 2 : i32
  %r = affine.for %i = 0 to 1 iter_args(%a = %x) -> i32 {
    affine.yield %two : i32
  }
  return %r : i32
}
