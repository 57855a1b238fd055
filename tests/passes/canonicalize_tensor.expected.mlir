#map = affine_map<()[s0] -> (s0 + 5)>
module {
  func.func @element_of_constants() -> i32 {
    %c4_i32 = arith.constant 4 : i32
    return %c4_i32 : i32
  }
  func.func @element_of_sparse() -> f32 {
    %cst = arith.constant 2.500000e+00 : f32
    return %cst : f32
  }
  func.func @element_of_generated(%arg0: index, %arg1: index) -> index {
    %0 = arith.muli %arg1, %arg1 : index
    return %0 : index
  }
  func.func @only_a_cast_that_asserts_stays(%arg0: tensor<?x?xf32>) -> (tensor<3x5xf32>, tensor<?x5xf32>) {
    %cast = tensor.cast %arg0 : tensor<?x?xf32> to tensor<3x?xf32>
    %cast_0 = tensor.cast %arg0 : tensor<?x?xf32> to tensor<3x5xf32>
    %cast_1 = tensor.cast %cast : tensor<3x?xf32> to tensor<?x5xf32>
    return %cast_0, %cast_1 : tensor<3x5xf32>, tensor<?x5xf32>
  }
  func.func @slices(%arg0: tensor<9xf32>, %arg1: tensor<3xf32>, %arg2: tensor<3xf32>, %arg3: index) -> (tensor<9xf32>, tensor<3xf32>) {
    %inserted_slice = tensor.insert_slice %arg2 into %arg0[%arg3] [3] [2] : tensor<3xf32> into tensor<9xf32>
    return %inserted_slice, %arg2 : tensor<9xf32>, tensor<3xf32>
  }
  func.func @known_size(%arg0: tensor<9xf32>, %arg1: index) -> tensor<?xf32> {
    %extracted_slice = tensor.extract_slice %arg0[%arg1] [3] [1] : tensor<9xf32> to tensor<3xf32>
    %cast = tensor.cast %extracted_slice : tensor<3xf32> to tensor<?xf32>
    return %cast : tensor<?xf32>
  }
  func.func @two_paddings(%arg0: tensor<?xf32>, %arg1: index, %arg2: f32) -> tensor<?xf32> {
    %0 = affine.apply #map()[%arg1]
    %padded = tensor.pad %arg0 low[3] high[%0] {
    ^bb0(%arg3: index):
      tensor.yield %arg2 : f32
    } : tensor<?xf32> to tensor<?xf32>
    return %padded : tensor<?xf32>
  }
  func.func @joined(%arg0: tensor<2x7xf32>, %arg1: tensor<3x?xf32>) -> tensor<?x?xf32> {
    %cast = tensor.cast %arg1 : tensor<3x?xf32> to tensor<3x7xf32>
    %concat = tensor.concat dim(0) %arg0, %cast : (tensor<2x7xf32>, tensor<3x7xf32>) -> tensor<5x7xf32>
    %cast_0 = tensor.cast %concat : tensor<5x7xf32> to tensor<?x?xf32>
    return %cast_0 : tensor<?x?xf32>
  }
  func.func @sizes_that_may_have_changed(%arg0: tensor<?x?xf32>, %arg1: index, %arg2: index) -> tensor<?x?xf32> {
    %collapsed = tensor.collapse_shape %arg0 [[0, 1]] : tensor<?x?xf32> into tensor<?xf32>
    %expanded = tensor.expand_shape %collapsed [[0, 1]] output_shape [%arg1, %arg2] : tensor<?xf32> into tensor<?x?xf32>
    return %expanded : tensor<?x?xf32>
  }
}

