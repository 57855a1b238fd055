// --convert-scf-to-cf
func.func @inside_affine(%flag: i1) {
  affine.for %i = 0 to 4 {
    // expected-error @below {{cannot become blocks inside `affine.for`, which holds only one}}
    scf.if %flag {
    }
  }
  return
}

// -----

func.func @on_tensors(%t: tensor<4xf32>) {
  // expected-error @below {{bufferize it first}}
  %r = scf.forall (%i) in (4) shared_outs(%out = %t) -> tensor<4xf32> {
    scf.forall.in_parallel {
    }
  }
  return
}
