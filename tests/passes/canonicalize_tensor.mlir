// --canonicalize
func.func @element_of_constants() -> i32 {
  %c1 = arith.constant 1 : index
  %three = arith.constant 3 : i32
  %four = arith.constant 4 : i32
  %pair = tensor.from_elements %three, %four : tensor<2xi32>
  %square = tensor.expand_shape %pair [[0, 1]] output_shape [2, 1] : tensor<2xi32> into tensor<2x1xi32>
  %c0 = arith.constant 0 : index
  %x = tensor.extract %square[%c1, %c0] : tensor<2x1xi32>
  return %x : i32
}

func.func @element_of_sparse() -> f32 {
  %c2 = arith.constant 2 : index
  %few = arith.constant sparse<[[0, 2], [2, 2]], [1.5, 2.5]> : tensor<3x3xf32>
  %x = tensor.extract %few[%c2, %c2] : tensor<3x3xf32>
  return %x : f32
}

func.func @element_of_generated(%n: index, %i: index) -> index {
  %squares = tensor.generate %n {
  ^bb0(%j: index):
    %square = arith.muli %j, %j : index
    tensor.yield %square : index
  } : tensor<?xindex>
  %x = tensor.extract %squares[%i] : tensor<?xindex>
  return %x : index
}

func.func @only_a_cast_that_asserts_stays(%a: tensor<?x?xf32>) -> (tensor<3x5xf32>, tensor<?x5xf32>) {
  %rows = tensor.cast %a : tensor<?x?xf32> to tensor<3x?xf32>
  %both = tensor.cast %rows : tensor<3x?xf32> to tensor<3x5xf32>
  %columns = tensor.cast %rows : tensor<3x?xf32> to tensor<?x5xf32>
  return %both, %columns : tensor<3x5xf32>, tensor<?x5xf32>
}

func.func @slices(%a: tensor<9xf32>, %b: tensor<3xf32>, %c: tensor<3xf32>, %i: index) -> (tensor<9xf32>, tensor<3xf32>) {
  %first = tensor.insert_slice %b into %a[%i] [3] [2] : tensor<3xf32> into tensor<9xf32>
  %second = tensor.insert_slice %c into %first[%i] [3] [2] : tensor<3xf32> into tensor<9xf32>
  %back = tensor.extract_slice %second[%i] [3] [2] : tensor<9xf32> to tensor<3xf32>
  return %second, %back : tensor<9xf32>, tensor<3xf32>
}

func.func @known_size(%a: tensor<9xf32>, %i: index) -> tensor<?xf32> {
  %c3 = arith.constant 3 : index
  %vague = tensor.cast %a : tensor<9xf32> to tensor<?xf32>
  %part = tensor.extract_slice %vague[%i] [%c3] [1] : tensor<?xf32> to tensor<?xf32>
  return %part : tensor<?xf32>
}

func.func @two_paddings(%a: tensor<?xf32>, %n: index, %x: f32) -> tensor<?xf32> {
  %inner = tensor.pad %a low[1] high[%n] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<?xf32> to tensor<?xf32>
  %outer = tensor.pad %inner low[2] high[5] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<?xf32> to tensor<?xf32>
  return %outer : tensor<?xf32>
}

func.func @joined(%a: tensor<2x7xf32>, %b: tensor<3x?xf32>) -> tensor<?x?xf32> {
  %all = tensor.concat dim(0) %a, %b : (tensor<2x7xf32>, tensor<3x?xf32>) -> tensor<?x?xf32>
  return %all : tensor<?x?xf32>
}

func.func @sizes_that_may_have_changed(%a: tensor<?x?xf32>, %m: index, %n: index) -> tensor<?x?xf32> {
  %flat = tensor.collapse_shape %a [[0, 1]] : tensor<?x?xf32> into tensor<?xf32>
  %other = tensor.expand_shape %flat [[0, 1]] output_shape [%m, %n] : tensor<?xf32> into tensor<?x?xf32>
  return %other : tensor<?x?xf32>
}
