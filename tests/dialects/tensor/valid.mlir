func.func @create(%n: index, %x: f32) {
  %empty = tensor.empty(%n) {note} : tensor<?x4xf32>
  %scalar = tensor.empty() : tensor<f32>
  %listed = tensor.from_elements %x, %x, %x, %x : tensor<2x2xf32>
  %none = tensor.from_elements : tensor<0xf32>
  %fixed = tensor.splat %x : tensor<3xf32>
  %sized = tensor.splat %x[%n, %n] : tensor<?x2x?xf32>
  %sums = tensor.generate %n {
  ^bb0(%i: index, %j: index):
    %sum = arith.addi %i, %j : index
    tensor.yield %sum : index
  } : tensor<?x2xindex>
  %framed = tensor.pad %listed nofold low[1, %n] high[2, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %x : f32
  } {note} : tensor<2x2xf32> to tensor<5x9xf32>
  return
}
// -----
func.func @elements(%any: tensor<*xf32>, %i: index) {
  %rank = tensor.rank %any : tensor<*xf32>
  %size = tensor.dim {note} %any, %i : tensor<*xf32>
  %matrix = tensor.cast %any : tensor<*xf32> to tensor<?x3xf32>
  %bits = tensor.bitcast %matrix : tensor<?x3xf32> to tensor<2x3xsi32>
  %x = tensor.extract %matrix[%i, %size] : tensor<?x3xf32>
  %changed = tensor.insert %x into %matrix[%rank, %i] : tensor<?x3xf32>
  return
}
// -----
func.func @shapes(%rows: tensor<?x6xi8>, %one: tensor<i8>, %sizes: tensor<3xi32>, %n: index) {
  %cube = tensor.reshape %rows(%sizes) : (tensor<?x6xi8>, tensor<3xi32>) -> tensor<2x?x3xi8>
  %split = tensor.expand_shape %rows [[0], [1, 2]] output_shape [%n, 2, 3] : tensor<?x6xi8> into tensor<?x2x3xi8>
  %flat = tensor.collapse_shape %split [[0, 1, 2]] : tensor<?x2x3xi8> into tensor<?xi8>
  %unit = tensor.expand_shape %one [] output_shape [1, 1] : tensor<i8> into tensor<1x1xi8>
  %wide = tensor.concat dim(1) %rows, %unit, %rows : (tensor<?x6xi8>, tensor<1x1xi8>, tensor<?x6xi8>) -> tensor<1x13xi8>
  return
}
// -----
func.func @slices(%matrix: tensor<8x16xf32>, %i: index, %n: index) -> tensor<8x16xf32> {
  %tile = tensor.extract_slice %matrix[%i, 2] [%n, 7] [1, 2] : tensor<8x16xf32> to tensor<?x7xf32>
  %changed = tensor.insert_slice %tile into %matrix[0, %i] [%n, 7] [%n, 1] : tensor<?x7xf32> into tensor<8x16xf32>
  %copy = scf.forall (%row) in (8) shared_outs(%out = %changed) -> (tensor<8x16xf32>) {
    %line = tensor.extract_slice %matrix[%row, 0] [1, 16] [1, 1] : tensor<8x16xf32> to tensor<16xf32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %line into %out[%row, 0] [1, 16] [1, 1] : tensor<16xf32> into tensor<8x16xf32>
    }
  }
  return %copy : tensor<8x16xf32>
}
// -----
func.func @picking(%cube: tensor<9x8x7xf16>, %places: tensor<5x2xi32>) {
  %kept = tensor.gather %cube[%places] gather_dims([0, 2]) : (tensor<9x8x7xf16>, tensor<5x2xi32>) -> tensor<5x1x8x1xf16>
  %lines = tensor.gather %cube[%places] gather_dims([0, 2]) unique : (tensor<9x8x7xf16>, tensor<5x2xi32>) -> tensor<5x8xf16>
  %back = tensor.scatter %lines into %cube[%places] scatter_dims([0, 2]) unique
    : (tensor<5x8xf16>, tensor<9x8x7xf16>, tensor<5x2xi32>) -> tensor<9x8x7xf16>
  return
}
