// --finalize-memref-to-llvm
memref.global "private" constant @table : memref<2x2xi32> = dense<[[1, 2], [3, 4]]> {alignment = 16}
memref.global @scalar : memref<index, 3> = dense<7>
memref.global @blank : memref<4xf32> = uninitialized
memref.global "private" @outside : memref<4xf32>
func.func @allocations(%n: index) {
  %0 = memref.alloc() : memref<f32>
  %1 = memref.alloc(%n, %n) {alignment = 64} : memref<2x?x3x?xf32>
  %2 = memref.alloc() : memref<4xvector<3xf32>, 1>
  %3 = memref.alloca(%n) {alignment = 8} : memref<?x2xindex, 5>
  memref.dealloc %0 : memref<f32>
  %4 = memref.get_global @table : memref<2x2xi32>
  %5 = memref.alloc() : memref<4xf32, strided<[2]>>
  %6 = memref.alloca() : memref<0x4xf32>
  return
}
func.func @accesses(%m: memref<?x4xf32, strided<[?, 1], offset: 3>>, %d: memref<2x4xi32, strided<[4, 1], offset: ?>>, %z: memref<f32>, %i: index, %k: i32) {
  %0 = memref.load %m[%i, %i] {nontemporal = true, alignment = 8} : memref<?x4xf32, strided<[?, 1], offset: 3>>
  memref.store %0, %z[] : memref<f32>
  memref.prefetch %d[%i, %i], write, locality<2>, data : memref<2x4xi32, strided<[4, 1], offset: ?>>
  %1 = memref.atomic_rmw maxu %k, %d[%i, %i] : (i32, memref<2x4xi32, strided<[4, 1], offset: ?>>) -> i32
  %2 = memref.atomic_rmw maximumf %0, %z[] : (f32, memref<f32>) -> f32
  %3 = memref.atomic_rmw mulf %0, %z[] : (f32, memref<f32>) -> f32
  %5 = memref.atomic_rmw maxnumf %0, %z[] : (f32, memref<f32>) -> f32
  %4 = memref.generic_atomic_rmw %d[%i, %i] : memref<2x4xi32, strided<[4, 1], offset: ?>> {
  ^bb0(%old: i32):
    %new = arith.muli %old, %k : i32
    memref.atomic_yield %new : i32
  }
  %6 = memref.assume_alignment %d, 16 : memref<2x4xi32, strided<[4, 1], offset: ?>>
  %7:3 = memref.distinct_objects %m, %d, %z : memref<?x4xf32, strided<[?, 1], offset: 3>>, memref<2x4xi32, strided<[4, 1], offset: ?>>, memref<f32>
  return
}
func.func @metadata(%m: memref<?x4xf32>, %u: memref<*xf32>, %i: index) -> (index, index, index, index, index, index, index, index, index, index, index, memref<f32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %0 = memref.dim %m, %c0 : memref<?x4xf32>
  %1 = memref.dim %m, %c1 : memref<?x4xf32>
  %2 = memref.dim %m, %i : memref<?x4xf32>
  %3 = memref.dim %u, %i : memref<*xf32>
  %4 = memref.rank %m : memref<?x4xf32>
  %5 = memref.rank %u : memref<*xf32>
  %6 = memref.extract_aligned_pointer_as_index %m : memref<?x4xf32> -> index
  %7 = memref.extract_aligned_pointer_as_index %u : memref<*xf32> -> index
  %8:6 = memref.extract_strided_metadata %m : memref<?x4xf32> -> memref<f32>, index, index, index, index, index
  return %0, %1, %2, %3, %4, %5, %6, %7, %8#1, %8#3, %8#4, %8#0 : index, index, index, index, index, index, index, index, index, index, index, memref<f32>
}
func.func @casts(%m: memref<?x4xf32>, %u: memref<*xf32>, %i: index) {
  %0 = memref.cast %m : memref<?x4xf32> to memref<*xf32>
  %1 = memref.cast %u : memref<*xf32> to memref<2xf32>
  %2 = memref.memory_space_cast %m : memref<?x4xf32> to memref<?x4xf32, 1>
  %3 = memref.memory_space_cast %u : memref<*xf32> to memref<*xf32, 1>
  %4 = memref.reinterpret_cast %u to offset: [%i], sizes: [2], strides: [%i] : memref<*xf32> to memref<2xf32, strided<[?], offset: ?>>
  %5 = memref.transpose %m (i, j) -> (j, i) : memref<?x4xf32> to memref<4x?xf32, strided<[1, 4]>>
  memref.dealloc %u : memref<*xf32>
  return
}
func.func @views(%b: memref<?xi8>, %i: index, %m: memref<?xf32>, %s: memref<3xi32>, %d: memref<?xindex>) {
  %0 = memref.view %b[%i][%i, %i] : memref<?xi8> to memref<2x?x3x?xf32>
  %1 = memref.view %b[%i][] : memref<?xi8> to memref<f32>
  %2 = memref.reshape %m(%s) : (memref<?xf32>, memref<3xi32>) -> memref<2x?x3xf32>
  %3 = memref.reshape %m(%d) : (memref<?xf32>, memref<?xindex>) -> memref<*xf32>
  return
}
func.func @copies(%a: memref<?x2xf32>, %b: memref<2xf32, strided<[1], offset: 4>>, %c: memref<2xf32, strided<[2]>>, %u: memref<*xf32>, %e: memref<2xf32>) {
  memref.copy %a, %a : memref<?x2xf32> to memref<?x2xf32>
  memref.copy %b, %e : memref<2xf32, strided<[1], offset: 4>> to memref<2xf32>
  memref.copy %c, %u : memref<2xf32, strided<[2]>> to memref<*xf32>
  return
}
func.func @scope(%i: i64) -> i64 {
  %0 = memref.alloca_scope -> i64 {
    memref.alloca_scope.return %i : i64
  }
  memref.alloca_scope {
  }
  return %0 : i64
}
