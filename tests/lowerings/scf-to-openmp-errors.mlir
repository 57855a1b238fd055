// --convert-scf-to-openmp
func.func @difference(%n: index, %k: i32) {
  %r = scf.parallel (%i) = (%n) to (%n) step (%n) init (%k) -> i32 {
    // expected-error @below {{has a reduction with no known neutral value}}
    scf.reduce(%k : i32) {
    ^bb0(%a: i32, %b: i32):
      %c = arith.subi %a, %b : i32
      scf.reduce.return %c : i32
    }
  }
  return
}

// -----

func.func @of_indices(%n: index) {
  %r = scf.parallel (%i) = (%n) to (%n) step (%n) init (%n) -> index {
    // expected-error @below {{cannot reduce `index` with OpenMP}}
    scf.reduce(%i : index) {
    ^bb0(%a: index, %b: index):
      %c = arith.addi %a, %b : index
      scf.reduce.return %c : index
    }
  }
  return
}
