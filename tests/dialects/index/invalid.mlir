func.func @f(%a: i8) {
  // expected-error @+1 {{expected `index` on exactly one side}}
  %0 = index.castu %a : i8 to i16
  return
}

// -----

func.func @f(%a: index) {
  // expected-error @+1 {{result `output` must be}}
  %0 = index.casts %a : index to f32
  return
}

// -----

func.func @f(%a: index) {
  // expected-error @+1 {{olt}}
  %0 = index.cmp olt(%a, %a)
  return
}
