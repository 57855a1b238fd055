func.func @f() {
  // expected-error @+1 {{attribute `value` must be}}
  %0 = ub.poison <7> : i8
  return
}
