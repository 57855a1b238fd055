// --canonicalize
func.func @never_entered(%x: i32) {
  %no = arith.constant false
  %one = arith.constant 1 : i32
  cf.cond_br %no, ^head(%x : i32), ^end
^head(%n: i32):
  %stop = arith.cmpi eq, %n, %x : i32
  cf.cond_br %stop, ^end, ^body
^body:
  %next = arith.addi %n, %one : i32
  cf.br ^head(%next : i32)
^end:
  return
}
