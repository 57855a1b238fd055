// --expand-strided-metadata
!any = memref<?x?xf32, strided<[?, ?], offset: ?>>
!row = memref<?xf32, strided<[?], offset: ?>>
!split = memref<?x2x?x3xf32, strided<[?, ?, ?, ?], offset: ?>>

func.func @subview(%m: !any, %i: index, %n: index) -> (!row, index) {
  %row = memref.subview %m[%i, 3] [1, %n] [%n, 2] : !any to !row
  %address = memref.extract_aligned_pointer_as_index %row : !row -> index
  return %row, %address : !row, index
}

func.func @reshapes(%m: !any, %n: index, %cube: memref<?x4x?xf32>) -> (!split, memref<?xf32>) {
  %split = memref.expand_shape %m [[0], [1, 2, 3]] output_shape [%n, 2, %n, 3] : !any into !split
  %flat = memref.collapse_shape %cube [[0, 1, 2]] : memref<?x4x?xf32> into memref<?xf32>
  return %split, %flat : !split, memref<?xf32>
}

func.func @of_allocation(%n: index) -> (memref<f32>, index, index, index) {
  %m = memref.alloc(%n) : memref<2x?x3xf32>
  %base, %offset, %sizes:3, %strides:3 = memref.extract_strided_metadata %m
      : memref<2x?x3xf32> -> memref<f32>, index, index, index, index, index, index, index
  return %base, %offset, %sizes#1, %strides#0 : memref<f32>, index, index, index
}

func.func @through_casts(%m: memref<4x?xf32, 1>) -> (memref<f32>, index, index) {
  %vague = memref.cast %m : memref<4x?xf32, 1> to memref<?x?xf32, 1>
  %aligned = memref.assume_alignment %vague, 8 : memref<?x?xf32, 1>
  %generic = memref.memory_space_cast %aligned : memref<?x?xf32, 1> to memref<?x?xf32>
  %base, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %generic
      : memref<?x?xf32> -> memref<f32>, index, index, index, index, index
  return %base, %sizes#0, %strides#0 : memref<f32>, index, index
}
