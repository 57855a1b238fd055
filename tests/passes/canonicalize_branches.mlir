// --canonicalize
func.func private @use(i32)
func.func @chain_of_relays(%c: i1, %key: i32, %x: i32) {
  cf.switch %key : i32, [default: ^first(%x : i32), 1: ^second(%key : i32), 2: ^work, 3: ^first(%x : i32)]
^work:
  call @use(%key) : (i32) -> ()
  cf.br ^first(%key : i32)
^first(%a: i32):
  cf.br ^second(%a : i32)
^second(%b: i32):
  cf.br ^end(%b : i32)
^end(%r: i32):
  call @use(%r) : (i32) -> ()
  return
}
func.func @dead_cycle(%c: i1, %x: i32) {
  cf.br ^loop(%x : i32)
^loop(%unneeded: i32):
  %next = arith.addi %unneeded, %x : i32
  call @use(%x) : (i32) -> ()
  cf.cond_br %c, ^loop(%next : i32), ^end
^end:
  return
}
func.func @one_target(%c: i1, %x: i32, %y: i32) {
  cf.cond_br %c, ^end(%x : i32), ^end(%y : i32)
^end(%r: i32):
  %known = func.constant @use : (i32) -> ()
  call_indirect %known(%r) : (i32) -> ()
  return
}
