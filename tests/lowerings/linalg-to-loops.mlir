// --convert-linalg-to-loops
func.func @named(%a: memref<?x4xf32>, %b: memref<4x8xf32>, %c: memref<?x8xf32>, %x: f32, %total: memref<f32>) {
  linalg.fill ins(%x : f32) outs(%total : memref<f32>)
  %vague = memref.cast %b : memref<4x8xf32> to memref<?x?xf32>
  linalg.matmul ins(%a, %vague : memref<?x4xf32>, memref<?x?xf32>) outs(%c : memref<?x8xf32>)
  linalg.reduce { arith.addf } ins(%c : memref<?x8xf32>) outs(%total : memref<f32>) dimensions = [0, 1]
  return
}

func.func @generic(%signal: memref<?x2xindex>, %taps: memref<3xindex>, %out: memref<?xindex>) {
  linalg.generic {
    indexing_maps = [affine_map<(i, k) -> (i * 2 + k, 1)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>],
    iterator_types = ["parallel", "reduction"]
  } ins(%signal, %taps : memref<?x2xindex>, memref<3xindex>) outs(%out : memref<?xindex>) {
  ^bb0(%sample: index, %unused: index, %sum: index):
    %k = linalg.index 1 : index
    %weighted = arith.muli %sample, %k : index
    %next = arith.addi %sum, %weighted : index
    linalg.yield %next : index
  }
  return
}

func.func @tensors_stay(%x: f32, %t: tensor<4xf32>) -> tensor<4xf32> {
  %filled = linalg.fill ins(%x : f32) outs(%t : tensor<4xf32>) -> tensor<4xf32>
  return %filled : tensor<4xf32>
}
