func.func @f(%k: i32) {
  // expected-error @+1 {{for successor 0}}
  cf.br ^next(%k : i32)
^next(%a: f32):
  return
}
// -----
func.func @f(%ok: i1, %k: i32) {
  // expected-error @+1 {{for successor 1}}
  cf.cond_br %ok, ^next, ^next(%k : i32)
^next:
  return
}
// -----
func.func @f(%ok: i1) {
  // expected-error @+1 {{expected 2 branch weights}}
  cf.cond_br %ok weights([1]), ^next, ^next
^next:
  return
}
// -----
func.func @f(%ok: i1) {
  // expected-error @+1 {{weight that is not zero}}
  cf.cond_br %ok weights([0, 0]), ^next, ^next
^next:
  return
}
// -----
func.func @f(%k: i32) {
  // expected-error @+1 {{for successor 1}}
  cf.switch %k : i32, [default: ^next, 3: ^next(%k : i32)]
^next:
  return
}
// -----
func.func @f(%k: i32) {
  // expected-error @+1 {{`default`}}
  cf.switch %k : i32, [3: ^next]
^next:
  return
}
// -----
func.func @f(%k: i32) {
  // expected-error @+1 {{cases of the flag's type}}
  "cf.switch"(%k)[^next, ^next] <{case_operand_segments = array<i32: 0>, case_values = dense<1> : vector<1xi8>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^next:
  return
}
// -----
func.func @f(%k: i32) {
  // expected-error @+1 {{expected 1 case value(s)}}
  "cf.switch"(%k)[^next, ^next] <{case_operand_segments = array<i32: 0>, case_values = dense<1> : vector<2xi32>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^next:
  return
}
