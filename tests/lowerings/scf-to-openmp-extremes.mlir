// --convert-scf-to-openmp
func.func @extremes(%n: index, %x: f64, %k: i16) {
  %r:2 = scf.parallel (%i) = (%n) to (%n) step (%n) init (%x, %k) -> (f64, i16) {
    scf.reduce(%x, %k : f64, i16) {
    ^bb0(%a: f64, %b: f64):
      %c = arith.maximumf %a, %b : f64
      scf.reduce.return %c : f64
    }, {
    ^bb0(%a: i16, %b: i16):
      %c = arith.minsi %b, %a : i16
      scf.reduce.return %c : i16
    }
  }
  return
}
