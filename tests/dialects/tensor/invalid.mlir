func.func @f() {
  // expected-error @+1 {{expected 1 dynamic size(s)}}
  tensor.empty() : tensor<?xf32>
  return
}
// -----
func.func @f(%n: index, %x: f32) {
  // expected-error @+1 {{expected 0 dynamic size(s)}}
  tensor.splat %x[%n] : tensor<2xf32>
  return
}
// -----
func.func @f(%x: f32) {
  // expected-error @+1 {{3}}
  tensor.from_elements %x, %x : tensor<3xf32>
  return
}
// -----
func.func @f(%x: f32) {
  // expected-error @+1 {{to take 1 argument(s) of type `index`}}
  tensor.generate {
  ^bb0(%i: i32):
    tensor.yield %x : f32
  } : tensor<2xf32>
  return
}
// -----
func.func @f(%k: i32, %row: tensor<6xf32>) {
  // expected-error @+1 {{to yield `f32`}}
  tensor.pad %row low[1] high[0] {
  ^bb0(%i: index):
    tensor.yield %k : i32
  } : tensor<6xf32> to tensor<7xf32>
  return
}
// -----
func.func @f(%x: f32, %row: tensor<6xf32>) {
  // expected-error @+1 {{expected the size 9 in dimension 0}}
  tensor.pad %row low[1] high[2] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<6xf32> to tensor<?xf32>
  return
}
// -----
func.func @f(%x: f32, %row: tensor<6xf32>) {
  // expected-error @+1 {{expected 1 low paddings}}
  tensor.pad %row low[] high[2] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<6xf32> to tensor<8xf32>
  return
}
// -----
func.func @f(%x: f32) {
  scf.execute_region {
    // expected-error @+1 {{must stand directly inside}}
    tensor.yield %x : f32
  }
  return
}
// -----
func.func @f(%n: index, %one: tensor<f32>) {
  // expected-error @+1 {{source}}
  tensor.dim %one, %n : tensor<f32>
  return
}
// -----
func.func @f(%n: index, %rows: tensor<?x6xf32>) {
  // expected-error @+1 {{expected 2 indices}}
  tensor.extract %rows[%n] : tensor<?x6xf32>
  return
}
// -----
func.func @f(%n: index, %x: f32, %one: tensor<f32>) {
  // expected-error @+1 {{expected 0 indices}}
  tensor.insert %x into %one[%n] : tensor<f32>
  return
}
// -----
func.func @f(%row: tensor<6xf32>) {
  // expected-error @+1 {{shape}}
  tensor.cast %row : tensor<6xf32> to tensor<?x?xf32>
  return
}
// -----
func.func @f(%row: tensor<6xf32>) {
  // expected-error @+1 {{as wide as `f32`}}
  tensor.bitcast %row : tensor<6xf32> to tensor<6xi16>
  return
}
// -----
func.func @f(%row: tensor<6xf32>, %sizes: tensor<2xindex>) {
  // expected-error @+1 {{a result of 6 element(s)}}
  tensor.reshape %row(%sizes) : (tensor<6xf32>, tensor<2xindex>) -> tensor<2x2xf32>
  return
}
// -----
func.func @f(%row: tensor<6xf32>, %sizes: tensor<2xindex>) {
  // expected-error @+1 {{a shape of 1 size(s)}}
  tensor.reshape %row(%sizes) : (tensor<6xf32>, tensor<2xindex>) -> tensor<?xf32>
  return
}
// -----
func.func @f(%row: tensor<6xf32>) {
  // expected-error @+1 {{expected the size 8 for the group}}
  tensor.expand_shape %row [[0, 1]] output_shape [2, 4] : tensor<6xf32> into tensor<2x4xf32>
  return
}
// -----
func.func @f(%row: tensor<6xf32>) {
  // expected-error @+1 {{expected 2 output sizes}}
  tensor.expand_shape %row [[0, 1]] output_shape [6] : tensor<6xf32> into tensor<2x3xf32>
  return
}
// -----
func.func @f(%rows: tensor<?x6xf32>) {
  // expected-error @+1 {{once, in order}}
  tensor.collapse_shape %rows [[1, 0]] : tensor<?x6xf32> into tensor<?xf32>
  return
}
// -----
func.func @f(%rows: tensor<?x6xf32>) {
  // expected-error @+1 {{a dimension in each group}}
  tensor.collapse_shape %rows [[0, 1], []] : tensor<?x6xf32> into tensor<?x1xf32>
  return
}
// -----
func.func @f() {
  // expected-error @+1 {{at least one tensor}}
  tensor.concat dim(0) : () -> tensor<0xf32>
  return
}
// -----
func.func @f(%rows: tensor<?x6xf32>) {
  // expected-error @+1 {{expected the size 12 in dimension 1}}
  tensor.concat dim(1) %rows, %rows : (tensor<?x6xf32>, tensor<?x6xf32>) -> tensor<?x6xf32>
  return
}
// -----
func.func @f(%row: tensor<6xf32>) {
  // expected-error @+1 {{expected the slice `tensor<2xf32>`}}
  tensor.extract_slice %row[0] [2] [1] : tensor<6xf32> to tensor<?xf32>
  return
}
// -----
func.func @f(%n: index, %row: tensor<6xf32>, %rows: tensor<?x6xf32>) {
  // expected-error @+1 {{expected indices below 6 in dimension 1, found 6}}
  tensor.insert_slice %row into %rows[%n, 1] [1, 6] [1, 1] : tensor<6xf32> into tensor<?x6xf32>
  return
}
// -----
func.func @f(%row: tensor<6xf32>) {
  // expected-error @+1 {{must stand directly inside `scf.forall.in_parallel`}}
  tensor.parallel_insert_slice %row into %row[0] [6] [1] : tensor<6xf32> into tensor<6xf32>
  return
}
// -----
func.func @f(%rows: tensor<?x6xf32>, %places: tensor<5x1xindex>) {
  // expected-error @+1 {{in rising order}}
  tensor.gather %rows[%places] gather_dims([2]) : (tensor<?x6xf32>, tensor<5x1xindex>) -> tensor<5x6xf32>
  return
}
// -----
func.func @f(%rows: tensor<?x6xf32>, %places: tensor<5x1xindex>) {
  // expected-error @+1 {{whose last size is 2}}
  tensor.gather %rows[%places] gather_dims([0, 1]) : (tensor<?x6xf32>, tensor<5x1xindex>) -> tensor<5x6xf32>
  return
}
// -----
func.func @f(%rows: tensor<?x6xf32>, %places: tensor<5x1xindex>) {
  // expected-error @+1 {{expected `tensor<5x?x1xf32>` or `tensor<5x?xf32>`}}
  tensor.gather %rows[%places] gather_dims([1]) : (tensor<?x6xf32>, tensor<5x1xindex>) -> tensor<5x6xf32>
  return
}
// -----
func.func @f(%rows: tensor<?x6xf32>, %places: tensor<5x1xindex>) {
  %picked = tensor.gather %rows[%places] gather_dims([0]) : (tensor<?x6xf32>, tensor<5x1xindex>) -> tensor<5x6xf32>
  // expected-error @+1 {{must be `unique`}}
  tensor.scatter %picked into %rows[%places] scatter_dims([0])
    : (tensor<5x6xf32>, tensor<?x6xf32>, tensor<5x1xindex>) -> tensor<?x6xf32>
  return
}
