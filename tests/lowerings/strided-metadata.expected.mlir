#map = affine_map<()[s0, s1, s2, s3] -> (s0 + s1 * s2 + s3 * 3)>
#map1 = affine_map<()[s0] -> (s0 * 2)>
#map2 = affine_map<()[s0, s1] -> ((s0 floordiv 2) * s1)>
#map3 = affine_map<()[s0] -> (s0 floordiv 6)>
#map4 = affine_map<()[s0] -> (s0 * 3)>
#map5 = affine_map<()[s0, s1] -> ((s0 * s1) * 4)>
module {
  func.func @subview(%arg0: memref<?x?xf32, strided<[?, ?], offset: ?>>, %arg1: index, %arg2: index) -> (memref<?xf32, strided<[?], offset: ?>>, index) {
    %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %arg0 : memref<?x?xf32, strided<[?, ?], offset: ?>> -> memref<f32>, index, index, index, index, index
    %0 = affine.apply #map()[%offset, %arg1, %strides#0, %strides#1]
    %1 = affine.apply #map1()[%strides#1]
    %reinterpret_cast = memref.reinterpret_cast %base_buffer to offset: [%0], sizes: [%arg2], strides: [%1] : memref<f32> to memref<?xf32, strided<[?], offset: ?>>
    %intptr = memref.extract_aligned_pointer_as_index %arg0 : memref<?x?xf32, strided<[?, ?], offset: ?>> -> index
    return %reinterpret_cast, %intptr : memref<?xf32, strided<[?], offset: ?>>, index
  }
  func.func @reshapes(%arg0: memref<?x?xf32, strided<[?, ?], offset: ?>>, %arg1: index, %arg2: memref<?x4x?xf32>) -> (memref<?x2x?x3xf32, strided<[?, ?, ?, ?], offset: ?>>, memref<?xf32>) {
    %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %arg0 : memref<?x?xf32, strided<[?, ?], offset: ?>> -> memref<f32>, index, index, index, index, index
    %0 = affine.apply #map2()[%sizes#1, %strides#1]
    %1 = affine.apply #map3()[%sizes#1]
    %2 = affine.apply #map4()[%strides#1]
    %reinterpret_cast = memref.reinterpret_cast %base_buffer to offset: [%offset], sizes: [%sizes#0, 2, %1, 3], strides: [%strides#0, %0, %2, %strides#1] : memref<f32> to memref<?x2x?x3xf32, strided<[?, ?, ?, ?], offset: ?>>
    %base_buffer_0, %offset_1, %sizes_2:3, %strides_3:3 = memref.extract_strided_metadata %arg2 : memref<?x4x?xf32> -> memref<f32>, index, index, index, index, index, index, index
    %3 = affine.apply #map5()[%sizes_2#0, %sizes_2#2]
    %reinterpret_cast_4 = memref.reinterpret_cast %base_buffer_0 to offset: [0], sizes: [%3], strides: [1] : memref<f32> to memref<?xf32>
    return %reinterpret_cast, %reinterpret_cast_4 : memref<?x2x?x3xf32, strided<[?, ?, ?, ?], offset: ?>>, memref<?xf32>
  }
  func.func @of_allocation(%arg0: index) -> (memref<f32>, index, index, index) {
    %c0 = arith.constant 0 : index
    %alloc = memref.alloc(%arg0) : memref<2x?x3xf32>
    %0 = affine.apply #map4()[%arg0]
    %reinterpret_cast = memref.reinterpret_cast %alloc to offset: [0], sizes: [], strides: [] : memref<2x?x3xf32> to memref<f32>
    return %reinterpret_cast, %c0, %arg0, %0 : memref<f32>, index, index, index
  }
  func.func @through_casts(%arg0: memref<4x?xf32, 1>) -> (memref<f32>, index, index) {
    %c4 = arith.constant 4 : index
    %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %arg0 : memref<4x?xf32, 1> -> memref<f32, 1>, index, index, index, index, index
    %memspacecast = memref.memory_space_cast %base_buffer : memref<f32, 1> to memref<f32>
    return %memspacecast, %c4, %strides#0 : memref<f32>, index, index
  }
}

