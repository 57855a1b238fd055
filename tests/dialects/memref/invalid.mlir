func.func @f() {
  // expected-error @+1 {{expected 1 symbol(s)}}
  %0 = memref.alloc() : memref<2xf32, strided<[?]>>
  return
}
// -----
func.func @f() {
  // expected-error @+1 {{power of two}}
  %0 = memref.alloc() {alignment = 12} : memref<f32>
  return
}
// -----
// expected-error @+1 {{frees automatic allocations}}
%0 = memref.alloca() : memref<f32>
// -----
func.func @f(%m: memref<2xf32>) {
  // expected-error @+1 {{expected 1 dynamic size(s)}}
  %0 = memref.realloc %m : memref<2xf32> to memref<?xf32>
  return
}
// -----
func.func @f(%m: memref<6x8xf32>, %i: index) {
  // expected-error @+1 {{expected 2 indices}}
  %0 = memref.load %m[%i] : memref<6x8xf32>
  return
}
// -----
func.func @f(%m: memref<6x8xf32>, %i: index) {
  // expected-error @+1 {{`write` or `read`}}
  memref.prefetch %m[%i, %i], fetch, locality<1>, data : memref<6x8xf32>
  return
}
// -----
func.func @f(%m: memref<6x8xf32>, %i: index, %x: f32) {
  // expected-error @+1 {{an integer for `ori`}}
  %0 = memref.atomic_rmw ori %x, %m[%i, %i] : (f32, memref<6x8xf32>) -> f32
  return
}
// -----
func.func @f(%m: memref<6x8xf32>, %i: index) {
  // expected-error @+1 {{may touch memory}}
  %0 = memref.generic_atomic_rmw %m[%i, %i] : memref<6x8xf32> { ^bb0(%x: f32): memref.dealloc %m : memref<6x8xf32> memref.atomic_yield %x : f32 }
  return
}
// -----
func.func @f(%m: memref<6x8xf32>, %i: index) {
  // expected-error @+1 {{for the source}}
  memref.dma_start %m[%i], %m[%i, %i], %i, %m[%i, %i] : memref<6x8xf32>, memref<6x8xf32>, memref<6x8xf32>
  return
}
// -----
// expected-error @+1 {{expected elements or `uninitialized`}}
memref.global @g : memref<2xf32> = [1.0]
// -----
memref.global @g : memref<2xf32>
func.func @f() {
  // expected-error @+1 {{the type of `@g`}}
  %0 = memref.get_global @g : memref<3xf32>
  return
}
// -----
func.func @f(%m: memref<6x8xf32>, %i: index) {
  // expected-error @+1 {{a power of two}}
  %0 = memref.assume_alignment %m, 24 : memref<6x8xf32>
  return
}
// -----
func.func @f(%m: memref<6x8xf32>, %i: index) {
  // expected-error @+1 {{a layout that can equal}}
  %0 = memref.cast %m : memref<6x8xf32> to memref<6x8xf32, strided<[9, 1]>>
  return
}
// -----
func.func @f(%m: memref<6x8xf32>, %i: index) {
  // expected-error @+1 {{the shape and layout}}
  %0 = memref.memory_space_cast %m : memref<6x8xf32> to memref<?x8xf32, 1>
  return
}
// -----
func.func @f(%m: memref<6x8xf32>, %i: index) {
  // expected-error @+1 {{the offset 2}}
  %0 = memref.reinterpret_cast %m to offset: [2], sizes: [4], strides: [1] : memref<6x8xf32> to memref<4xf32>
  return
}
// -----
func.func @f(%m: memref<6x8xf32>, %i: index) {
  // expected-error @+1 {{perhaps less dimensions of size 1}}
  %0 = memref.subview %m[0, 0] [2, 2] [1, 1] : memref<6x8xf32> to memref<2x2xf32>
  return
}
// -----
func.func @f(%m: memref<6x8xf32>, %i: index) {
  // expected-error @+1 {{indices below 6 in dimension 0}}
  %0 = memref.subview %m[0, 0] [4, 8] [2, 1] : memref<6x8xf32> to memref<4x8xf32, strided<[16, 1]>>
  return
}
// -----
func.func @f(%m: memref<6x8xf32>, %i: index) {
  // expected-error @+1 {{or an equal layout}}
  %0 = memref.transpose %m (i, j) -> (j, i) : memref<6x8xf32> to memref<8x6xf32>
  return
}
// -----
func.func @f(%m: memref<8xi8>, %i: index) {
  // expected-error @+1 {{the memory space}}
  %0 = memref.view %m[%i][] : memref<8xi8> to memref<2xf32, 1>
  return
}
// -----
func.func @f(%m: memref<6x8xf32>, %i: index, %s: memref<?xi32>) {
  // expected-error @+1 {{a shape of 1 size(s)}}
  %0 = memref.reshape %m(%s) : (memref<6x8xf32>, memref<?xi32>) -> memref<?xf32>
  return
}
// -----
func.func @f(%m: memref<6x8xf32>, %i: index) {
  // expected-error @+1 {{once, in order}}
  %0 = memref.collapse_shape %m [[1, 0]] : memref<6x8xf32> into memref<48xf32>
  return
}
// -----
func.func @f(%m: memref<2x2xf32, strided<[3, 1]>>) {
  // expected-error @+1 {{to be contiguous}}
  %0 = memref.collapse_shape %m [[0, 1]] : memref<2x2xf32, strided<[3, 1]>> into memref<4xf32, strided<[1]>>
  return
}
// -----
func.func @f(%m: memref<6x8xf32>, %i: index) {
  // expected-error @+1 {{the output size 2, found 4}}
  %0 = memref.expand_shape %m [[0], [1, 2]] output_shape [6, 4, 2] : memref<6x8xf32> into memref<6x2x4xf32>
  return
}
