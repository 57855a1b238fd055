func.func @f(%t: tensor<?xf32>, %m: memref<?xf32>, %n: index) {
  // expected-error @+1 {{expected 2 dynamic size(s)}}
  %0 = bufferization.alloc_tensor(%n) : tensor<?x?xi8>
  return
}
// -----
func.func @f(%t: tensor<?xf32>, %m: memref<?xf32>, %n: index) {
  // expected-error @+1 {{takes its sizes from `copy`}}
  %0 = bufferization.alloc_tensor(%n) copy(%t) : tensor<?xf32>
  return
}
// -----
func.func @f(%t: tensor<?xf32>, %m: memref<?xf32>, %n: index) {
  // expected-error @+1 {{to have the sizes of}}
  %0 = bufferization.to_buffer %t : tensor<?xf32> to memref<7xf32>
  return
}
// -----
func.func @f(%t: tensor<?xf32>, %m: memref<?xf32>, %n: index) {
  // expected-error @+1 {{to have the sizes of}}
  %0 = bufferization.to_tensor %m : memref<?xf32> to tensor<*xf32>
  return
}
// -----
func.func @f(%t: tensor<?xf32>, %m: memref<?xf32>, %n: index) {
  // expected-error @+1 {{element type}}
  %0 = bufferization.to_tensor %m : memref<?xf32> to tensor<?xi32>
  return
}
// -----
func.func @f(%t: tensor<?xf32>, %m: memref<?xf32>, %n: index) {
  // expected-error @+1 {{vector<2xf32>}}
  %0 = bufferization.to_buffer %t : tensor<?xf32> to vector<2xf32>
  return
}
// -----
func.func @f(%t: tensor<?xf32>, %m: memref<?xf32>, %n: index) {
  // expected-error @+1 {{expected `writable`}}
  bufferization.materialize_in_destination %t in %m : (tensor<?xf32>, memref<?xf32>) -> ()
  return
}
// -----
func.func @f(%t: tensor<?xf32>, %m: memref<?xf32>, %n: index) {
  // expected-error @+1 {{a result for each tensor}}
  %0 = bufferization.materialize_in_destination %t in writable %m : (tensor<?xf32>, memref<?xf32>) -> tensor<?xf32>
  return
}
// -----
func.func @f(%t: tensor<?xf32>, %m: memref<?xf32>, %n: index) {
  // expected-error @+1 {{a result for each tensor}}
  bufferization.materialize_in_destination %t in %t : (tensor<?xf32>, tensor<?xf32>) -> ()
  return
}
// -----
func.func @f(%t: tensor<?xf32>, %m: memref<?xf32>, %n: index) {
  // expected-error @+1 {{only before a buffer}}
  %0 = bufferization.materialize_in_destination %t in writable %t : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
  return
}
// -----
func.func @f(%t: tensor<2xf32>, %m: memref<*xf32>) {
  // expected-error @+1 {{to have a rank, or neither}}
  bufferization.materialize_in_destination %t in writable %m : (tensor<2xf32>, memref<*xf32>) -> ()
  return
}
// -----
func.func @f(%t: tensor<?xf32>, %m: memref<?xf32>, %n: index, %c: i1) {
  // expected-error @+1 {{expected 1 condition(s)}}
  bufferization.dealloc (%m : memref<?xf32>) if (%c, %c)
  return
}
// -----
func.func @f(%t: tensor<?xf32>, %m: memref<?xf32>, %n: index) {
  // expected-error @+1 {{not known to allocate or free}}
  %0 = memref.load %m[%n] {bufferization.manual_deallocation} : memref<?xf32>
  return
}
// -----
func.func @f(%t: tensor<?xf32>, %m: memref<?xf32>, %n: index) {
  // expected-error @+1 {{not for ops}}
  %0 = memref.alloc() {bufferization.access = "read"} : memref<f32>
  return
}
// -----
// expected-error @+1 {{so it needs a body}}
func.func private @f(tensor<2xi8> {bufferization.writable = true})
// -----
// expected-error @+1 {{"read-write"}}
func.func private @f(tensor<2xi8> {bufferization.access = 1})
// -----
// expected-error @+1 {{the layout of a memref}}
func.func private @f(tensor<2xi8> {bufferization.buffer_layout = "rows"})
// -----
// expected-error @+1 {{found `bufferization.colour`}}
func.func private @f(tensor<2xi8> {bufferization.colour})
