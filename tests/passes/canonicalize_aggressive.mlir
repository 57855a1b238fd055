// --canonicalize=region-simplify=aggressive
func.func private @use(i32, i32)
func.func @alike(%c: i1, %x: i32, %y: i32) {
  cf.cond_br %c, ^left, ^right
^left:
  call @use(%x, %x) : (i32, i32) -> ()
  return
^right:
  call @use(%x, %y) : (i32, i32) -> ()
  return
}
