func.func @tensors(%t: tensor<?xf32>, %m: memref<?xf32>, %n: index) {
  %0 = bufferization.alloc_tensor(%n) size_hint = %n {memory_space = 3} : tensor<2x?xi8>
  %1 = bufferization.alloc_tensor() copy(%t) : tensor<?xf32>
  bufferization.dealloc_tensor %0 : tensor<2x?xi8>
  %2 = bufferization.to_tensor %m restrict writable : memref<?xf32> to tensor<?xf32>
  %3 = bufferization.to_buffer %t read_only : tensor<?xf32> to memref<?xf32, strided<[?], offset: ?>, 1>
  %4 = bufferization.materialize_in_destination %t in %1 : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
  bufferization.materialize_in_destination %t in restrict writable %m : (tensor<?xf32>, memref<?xf32>) -> ()
  return
}
// -----
func.func @buffers(%m: memref<4xf32>, %u: memref<*xi8>, %c: i1) {
  %0 = bufferization.clone %m {bufferization.manual_deallocation} : memref<4xf32> to memref<?xf32>
  bufferization.dealloc
  bufferization.dealloc (%m, %u : memref<4xf32>, memref<*xi8>) if (%c, %c)
  %1 = bufferization.dealloc retain (%u : memref<*xi8>)
  %kept:2 = bufferization.dealloc (%m : memref<4xf32>) if (%c) retain (%0, %u : memref<?xf32>, memref<*xi8>) {note}
  return
}
// -----
func.func @arguments(%a: tensor<2xi8> {bufferization.access = "read-write", bufferization.writable = false}, %b: tensor<2xi8> {bufferization.buffer_layout = strided<[2]>}) {
  return
}
