#map = affine_map<()[s0] -> (s0 * 7)>
module {
  func.func @two_unknown(%arg0: memref<?xf32>, %arg1: index, %arg2: index) -> memref<?x7x?xf32> {
    %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %arg0 : memref<?xf32> -> memref<f32>, index, index, index
    %0 = affine.apply #map()[%arg2]
    %reinterpret_cast = memref.reinterpret_cast %base_buffer to offset: [0], sizes: [%arg1, 7, %arg2], strides: [%0, %arg2, 1] : memref<f32> to memref<?x7x?xf32>
    return %reinterpret_cast : memref<?x7x?xf32>
  }
}

