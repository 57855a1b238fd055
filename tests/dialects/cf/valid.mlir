func.func @branches(%ok: i1, %n: i8) -> i8 {
  cf.assert %ok, "line\0Abreak"
  cf.cond_br %ok weights([9, 1]), ^pick, ^done(%n : i8)
^pick:
  cf.switch %n : i8, [default: ^last, -2: ^done(%n : i8), 7: ^pick] {my.tag}
^last:
  cf.switch %ok : i1, [default: ^jump]
^jump:
  cf.br ^done(%n : i8)
^done(%r: i8):
  return %r : i8
}
