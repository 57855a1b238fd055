// expected-error @+1 {{found 3 value(s)}}
%0 = complex.constant [1.0, 2.0, 3.0] : complex<f64>
// -----
// expected-error @+1 {{a number of type `f32`}}
%0 = complex.constant [1.0 : f32, 2.0] : complex<f32>
// -----
// expected-error @+1 {{a number of type `f32`}}
%0 = complex.constant ["one" : f32, 2.0 : f32] : complex<f32>
// -----
// expected-error @+1 {{expected}}
"demo.op"() {z = #complex.number<:f32 1, 2>} : () -> ()
// -----
func.func @f(%z: complex<f32>) {
  // expected-error @+1 {{the 32 bits of `i32`}}
  %0 = complex.bitcast %z : complex<f32> to i32
  return
}
// -----
func.func @f(%z: complex<f32>) {
  // expected-error @+1 {{on just one side}}
  %0 = complex.bitcast %z : complex<f32> to complex<i32>
  return
}
// -----
func.func @f(%x: f32) {
  // expected-error @+1 {{on just one side}}
  %0 = complex.bitcast %x : f32 to i32
  return
}
// -----
func.func @f(%z: complex<f32>) {
  // expected-error @+1 {{found `vector<2xf32>`}}
  %0 = complex.bitcast %z : complex<f32> to vector<2xf32>
  return
}
// -----
func.func @f(%z: complex<i8>) {
  // expected-error @+1 {{complex<i8>}}
  %0 = complex.neg %z : complex<i8>
  return
}
// -----
func.func @f(%z: complex<f32>) {
  // expected-error @+1 {{f64}}
  %0 = "complex.abs"(%z) : (complex<f32>) -> f64
  return
}
// -----
func.func @f(%x: f32) {
  // expected-error @+1 {{f64}}
  %0 = "complex.create"(%x, %x) : (f32, f32) -> complex<f64>
  return
}
