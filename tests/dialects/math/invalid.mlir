func.func @f(%n: i32) {
  // expected-error @+1 {{operand `operand` must be}}
  %0 = math.sqrt %n : i32
  return
}

// -----

func.func @f(%n: ui8) {
  // expected-error @+1 {{operand `operand` must be}}
  %0 = math.ctpop %n : ui8
  return
}

// -----

func.func @f(%x: vector<2xf32>, %n: i32) {
  // expected-error @+1 {{shape}}
  %0 = math.fpowi %x, %n : vector<2xf32>, i32
  return
}
