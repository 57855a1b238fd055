func.func @conditionals(%ok: i1, %n: index, %x: f32) {
  scf.if %ok {
  }
  %a = scf.if %ok -> f32 {
    scf.yield %x : f32
  } else {
    scf.yield %x : f32
  } {my.tag}
  %b:2 = scf.execute_region -> (f32, i1) no_inline {
    cf.br ^next
  ^next:
    scf.yield %a, %ok : f32, i1
  }
  scf.index_switch %n {my.tag}
  case -1 {
    scf.yield
  }
  default {
  }
  %c = scf.index_switch %n -> f32
  default {
    scf.yield %x : f32
  }
  return
}
// -----
func.func @loops(%ok: i1, %n: index, %k: i16, %x: f32) {
  scf.for %i = %n to %n step %n {
  }
  %sum = scf.for unsigned %i = %k to %k step %k iter_args(%acc = %x) -> f32 : i16 {
    scf.yield %acc : f32
  } {my.tag}
  %last = scf.while (%v = %x) : (f32) -> index {
    scf.condition(%ok) %n : index
  } do {
  ^body(%j: index):
    scf.yield %x : f32
  } attributes {my.tag}
  scf.while : () -> () {
    scf.condition(%ok)
  } do {
    scf.yield
  }
  return
}
// -----
func.func @grids(%n: index, %x: f32, %t: tensor<4xf32>) {
  scf.parallel (%i, %j) = (%n, %n) to (%n, %n) step (%n, %n) {
  }
  %r:2 = scf.parallel (%i) = (%n) to (%n) step (%n) init (%x, %n) -> (f32, index) {
    scf.reduce(%x, %i : f32, index) {
    ^bb0(%a: f32, %b: f32):
      scf.reduce.return %a : f32
    }, {
    ^bb0(%a: index, %b: index):
      scf.reduce.return %b : index
    }
  }
  scf.forall (%i, %j) in (%n, 4) {
  }
  %u = scf.forall (%i) = (1) to (%n) step (2) shared_outs(%out = %t) -> tensor<4xf32> {
    scf.forall.in_parallel {
    }
  }
  return
}
