func.func @f(%ok: i1, %x: f32) {
  // expected-error @+1 {{needs an `else`}}
  scf.if %ok -> f32 {
    scf.yield %x : f32
  }
  return
}
// -----
func.func @f(%ok: i1, %x: f32) {
  // expected-error @+1 {{for its results}}
  scf.if %ok {
    // expected-note @+1 {{leaves the region}}
    scf.yield %x : f32
  }
  return
}
// -----
func.func @f(%x: f32) {
  // expected-error @+1 {{for its results}}
  scf.execute_region -> i32 {
    // expected-note @+1 {{leaves the region}}
    scf.yield %x : f32
  }
  return
}
// -----
func.func @f(%n: index) {
  // expected-error @+1 {{has the case 1 twice}}
  scf.index_switch %n
  case 1 {
    scf.yield
  }
  case 1 {
    scf.yield
  }
  default {
  }
  return
}
// -----
func.func @f(%n: index) {
  // expected-error @+1 {{must end each region with `scf.yield`}}
  scf.index_switch %n
  case 1 {
    "my.end"() : () -> ()
  }
  default {
  }
  return
}
// -----
func.func @f(%n: index, %x: f32) {
  // expected-error @+1 {{one for each carried value}}
  scf.for %i = %n to %n step %n iter_args(%a = %x) -> (f32, f32) {
  }
  return
}
// -----
func.func @f(%n: index, %x: f32) {
  // expected-error @+1 {{for the arguments of region 0}}
  scf.for %i = %n to %n step %n iter_args(%a = %x) -> f32 {
    // expected-note @+1 {{leaves the region}}
    scf.yield %i : index
  }
  return
}
// -----
func.func @f(%n: index) {
  // expected-error @+1 {{a counter of type `index`}}
  "scf.for"(%n, %n, %n) ({
^body(%i: i32):
    scf.yield
  }) : (index, index, index) -> ()
  return
}
// -----
func.func @f() {
  // expected-error @+1 {{with `scf.condition`}}
  scf.while : () -> () {
    scf.yield
  } do {
    scf.yield
  }
  return
}
// -----
func.func @f(%ok: i1, %x: f32) {
  // expected-error @+1 {{for the arguments of region 1}}
  scf.while : () -> f32 {
    // expected-note @+1 {{leaves the region}}
    scf.condition(%ok) %x : f32
  } do {
    scf.yield
  }
  return
}
// -----
func.func @f() {
  // expected-error @+1 {{at least one dimension}}
  scf.parallel () = () to () step () {
  }
  return
}
// -----
func.func @f(%n: index) {
  // expected-error @+1 {{one for each index}}
  scf.parallel (%i, %j) = (%n) to (%n) step (%n) {
  }
  return
}
// -----
func.func @f(%n: index) {
  %zero = arith.constant 0 : index
  // expected-error @+1 {{expected positive steps}}
  scf.parallel (%i) = (%n) to (%n) step (%zero) {
  }
  return
}
// -----
func.func @f(%n: index, %x: f32) {
  // expected-error @+1 {{expected 1 reduction(s)}}
  scf.parallel (%i) = (%n) to (%n) step (%n) init (%x) -> f32 {
  }
  return
}
// -----
func.func @f(%n: index, %x: f32) {
  scf.parallel (%i) = (%n) to (%n) step (%n) init (%x) -> f32 {
    // expected-error @+1 {{expected the arguments `(f32, f32)`}}
    scf.reduce(%x : f32) {
    ^bb0(%a: f32):
      scf.reduce.return %a : f32
    }
  }
  return
}
// -----
func.func @f(%n: index, %x: f32) {
  scf.parallel (%i) = (%n) to (%n) step (%n) init (%x) -> f32 {
    scf.reduce(%x : f32) {
    ^bb0(%a: f32, %b: f32):
      // expected-error @+1 {{expected the reduced type `f32`}}
      scf.reduce.return %i : index
    }
  }
  return
}
// -----
func.func @f() {
  // expected-error @+1 {{expected 1 upper bounds}}
  scf.forall (%i) in (2, 3) {
  }
  return
}
// -----
func.func @f() {
  // expected-error @+2 {{`mapping`}}
  scf.forall (%i) in (2) {
  } {mapping = [1]}
  return
}
// -----
func.func @f() {
  scf.forall (%i) in (2) {
    // expected-error @+1 {{write to the loop's outputs}}
    scf.forall.in_parallel {
      arith.constant 1 : i8
    }
  }
  return
}
