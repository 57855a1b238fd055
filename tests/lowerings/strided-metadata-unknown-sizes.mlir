// --expand-strided-metadata
func.func @two_unknown(%m: memref<?xf32>, %a: index, %b: index) -> memref<?x7x?xf32> {
  %cube = memref.expand_shape %m [[0, 1, 2]] output_shape [%a, 7, %b] : memref<?xf32> into memref<?x7x?xf32>
  return %cube : memref<?x7x?xf32>
}
