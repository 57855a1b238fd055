// --lower-affine
func.func @negative_divisor(%n: index) {
  // expected-error @below {{expected only positive divisors}}
  %r = affine.apply affine_map<(d0) -> (d0 mod -2)>(%n)
  return
}

// -----

func.func @no_such_reduction(%x: si32) {
  // expected-error @below {{no `arith` op reduces `si32` with `maxs`}}
  %r = affine.parallel (%i) = (0) to (3) reduce ("maxs") -> si32 {
    affine.yield %x : si32
  }
  return
}

// -----

// expected-error @below {{yields its own result}}
%r = affine.parallel () = () to () reduce ("addf") -> f32 {
  affine.yield %r : f32
}
