// Allocation.
func.func @allocation(%n: index) -> index {
  %0 = memref.alloc(%n)[%n] {alignment = 16} : memref<?x4xf32, strided<[4, 1], offset: ?>>
  %1 = memref.alloc() : memref<4xf32>
  %2 = memref.realloc %1(%n) : memref<4xf32> to memref<?xf32>
  %3 = memref.realloc %2 {alignment = 8} : memref<?xf32> to memref<2xf32>
  memref.dealloc %3 : memref<2xf32>
  memref.alloca_scope {
    %4 = memref.alloca() : memref<f32>
  }
  %5 = memref.alloca_scope -> index {
    memref.alloca_scope.return %n : index
  } {note}
  return %5 : index
}
// -----
// Globals.
memref.global @declared : memref<2xi8>
memref.global "private" @blank : memref<f32> = uninitialized {alignment = 64}
memref.global "public" constant @table : memref<2xi32> = dense<[3, 4]>
func.func @globals() {
  %0 = memref.get_global @table : memref<2xi32>
  return
}
// -----
// Access.
func.func @access(%m: memref<4x?xf32>, %tag: memref<1xi32>, %s: memref<f32, 2>, %i: index) {
  %0 = memref.load %m[%i, %i] {nontemporal = true} : memref<4x?xf32>
  memref.store %0, %s[] {alignment = 4, nontemporal = true} : memref<f32, 2>
  memref.copy %m, %m : memref<4x?xf32> to memref<4x?xf32>
  memref.prefetch %m[%i, %i], read, locality<0>, instr : memref<4x?xf32>
  memref.prefetch %s[], write, locality<3>, data : memref<f32, 2>
  %1 = memref.atomic_rmw maximumf %0, %s[] : (f32, memref<f32, 2>) -> f32
  %2 = memref.generic_atomic_rmw %m[%i, %i] : memref<4x?xf32> {
  ^bb0(%old: f32):
    %new = arith.mulf %old, %1 : f32
    memref.atomic_yield %new : f32
  } {note}
  memref.dma_start %m[%i, %i], %s[], %i, %tag[%i] : memref<4x?xf32>, memref<f32, 2>, memref<1xi32>
  memref.dma_start %s[], %m[%i, %i], %i, %tag[%i], %i, %i : memref<f32, 2>, memref<4x?xf32>, memref<1xi32>
  memref.dma_wait %tag[%i], %i : memref<1xi32>
  return
}
// -----
// Metadata and casts.
func.func @metadata(%m: memref<4x?xf32>, %any: memref<*xf32>, %i: index) {
  %0 = memref.dim %any, %i : memref<*xf32>
  %1 = memref.rank %any : memref<*xf32>
  %2 = memref.extract_aligned_pointer_as_index %any : memref<*xf32> -> index
  %3:6 = memref.extract_strided_metadata %m : memref<4x?xf32> -> memref<f32>, index, index, index, index, index
  %4 = memref.assume_alignment %m, 32 : memref<4x?xf32>
  %5:2 = memref.distinct_objects %m, %3#0 : memref<4x?xf32>, memref<f32>
  %6 = memref.cast %m : memref<4x?xf32> to memref<?x8xf32, strided<[8, ?], offset: ?>>
  %7 = memref.memory_space_cast %any : memref<*xf32> to memref<*xf32, 1>
  %8 = memref.reinterpret_cast %any to offset: [%i], sizes: [2, %i], strides: [%i, 1]
      : memref<*xf32> to memref<2x?xf32, strided<[?, 1], offset: ?>>
  return
}
// -----
// Views and shapes.
func.func @views(%m: memref<6x8xf32>, %bytes: memref<?xi8>, %shape: memref<3xi32>, %i: index) {
  %0 = memref.subview %m[2, 1] [1, 3] [1, 2] : memref<6x8xf32> to memref<3xf32, strided<[2], offset: 17>>
  %1 = memref.subview %m[%i, 0] [%i, 8] [1, 1] : memref<6x8xf32> to memref<?x8xf32, strided<[8, 1], offset: ?>>
  %2 = memref.transpose %m (i, j) -> (j, i) : memref<6x8xf32> to memref<8x6xf32, strided<[1, 8]>>
  %3 = memref.view %bytes[%i][%i] : memref<?xi8> to memref<?x2xf64>
  %4 = memref.reshape %m(%shape) : (memref<6x8xf32>, memref<3xi32>) -> memref<?x?x?xf32>
  %5 = memref.collapse_shape %1 [[0, 1]]
      : memref<?x8xf32, strided<[8, 1], offset: ?>> into memref<?xf32, strided<[1], offset: ?>>
  %6 = memref.expand_shape %5 [[0, 1]] output_shape [%i, 4]
      : memref<?xf32, strided<[1], offset: ?>> into memref<?x4xf32, strided<[4, 1], offset: ?>>
  return
}
