func.func @f() {
  // expected-error @+1 {{expected a signless integer type}}
  arith.constant 1 : ui8
  return
}
// -----
func.func @f() {
  // expected-error @+1 {{expected an integer, a float or elements}}
  arith.constant "text" : i32
  return
}
// -----
func.func @f() {
  // expected-error @+1 {{one value for all elements}}
  arith.constant dense<[1, 2]> : vector<[2]xi8>
  return
}
// -----
func.func @f() {
  // expected-error @+1 {{needs the same type}}
  "arith.constant"() <{value = 1 : i8}> : () -> i16
  return
}
// -----
func.func @f(%x: f32) {
  // expected-error @+1 {{`lhs`}}
  arith.addi %x, %x : f32
  return
}
// -----
func.func @f(%k: i32) {
  // expected-error @+1 {{`lhs`}}
  arith.mulf %k, %k : i32
  return
}
// -----
func.func @f(%k: i32) {
  // expected-error @+1 {{a cast to a wider type}}
  arith.extsi %k : i32 to i32
  return
}
// -----
func.func @f(%x: f32) {
  // expected-error @+1 {{a cast to a narrower type}}
  arith.truncf %x : f32 to f64
  return
}
// -----
func.func @f(%x: f32) {
  // expected-error @+1 {{a cast to a wider type}}
  arith.scaling_extf %x, %x : f32, f32 to f16
  return
}
// -----
func.func @f(%k: i32) {
  // expected-error @+1 {{of the same width}}
  arith.bitcast %k : i32 to f16
  return
}
// -----
func.func @f(%n: index) {
  // expected-error @+1 {{`index` on just one side}}
  arith.index_cast %n : index to index
  return
}
// -----
func.func @f(%v: vector<[4]xi8>) {
  // expected-error @+1 {{same shape}}
  arith.extui %v : vector<[4]xi8> to vector<4xi32>
  return
}
// -----
func.func @f(%w: tensor<?xf32>) {
  // expected-error @+1 {{same shape and encoding}}
  arith.extf %w : tensor<?xf32> to tensor<4xf64>
  return
}
// -----
func.func @f(%t: tensor<4xf32>) {
  // expected-error @+1 {{same shape and encoding}}
  arith.extf %t : tensor<4xf32> to tensor<4xf64, "packed">
  return
}
// -----
func.func @f(%v: vector<[4]xi8>) {
  // expected-error @+1 {{cannot give the scalar}}
  arith.addui_extended %v, %v : vector<[4]xi8>, i1
  return
}
// -----
func.func @f(%k: i32) {
  // expected-error @+1 {{to suit `lhs`}}
  "arith.cmpi"(%k, %k) <{predicate = 0}> : (i32, i32) -> vector<2xi1>
  return
}
// -----
func.func @f(%m: tensor<?xi1>, %t: tensor<4xf32>) {
  // expected-error @+1 {{has the shape of `tensor<4xf32>`}}
  arith.select %m, %t, %t : tensor<?xi1>, tensor<4xf32>
  return
}
