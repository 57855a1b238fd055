// --convert-scf-to-openmp=num-threads=3
func.func @reductions(%n: index, %one: index, %x: f32, %k: i32, %v: vector<2xi8>) -> (f32, f32, i32, vector<2xi8>) {
  %r:4 = scf.parallel (%i, %j) = (%one, %one) to (%n, %n) step (%one, %one) init (%x, %x, %k, %v) -> (f32, f32, i32, vector<2xi8>) {
    scf.reduce(%x, %x, %k, %v : f32, f32, i32, vector<2xi8>) {
    ^bb0(%a: f32, %b: f32):
      %c = arith.addf %a, %b : f32
      scf.reduce.return %c : f32
    }, {
    ^bb0(%a: f32, %b: f32):
      %less = arith.cmpf olt, %a, %b : f32
      %c = arith.select %less, %a, %b : f32
      scf.reduce.return %c : f32
    }, {
    ^bb0(%a: i32, %b: i32):
      %less = arith.cmpi ult, %a, %b : i32
      %c = arith.select %less, %b, %a : i32
      scf.reduce.return %c : i32
    }, {
    ^bb0(%a: vector<2xi8>, %b: vector<2xi8>):
      %c = arith.andi %a, %b : vector<2xi8>
      scf.reduce.return %c : vector<2xi8>
    }
  }
  return %r#0, %r#1, %r#2, %r#3 : f32, f32, i32, vector<2xi8>
}

func.func @nested(%n: index, %one: index, %m: memref<?x?xindex>) {
  scf.parallel (%i) = (%one) to (%n) step (%one) {
    scf.parallel (%j) = (%one) to (%i) step (%one) {
      memref.store %n, %m[%i, %j] : memref<?x?xindex>
    }
  }
  return
}
