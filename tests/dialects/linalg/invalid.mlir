func.func @f(%v: memref<6xf32>) {
  // expected-error @+1 {{2 indexing map(s)}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%v : memref<6xf32>) outs(%v : memref<6xf32>) { ^bb0(%x: f32, %y: f32): linalg.yield %x : f32 }
  return
}

// -----

func.func @f(%v: memref<6xf32>) {
  // expected-error @+1 {{a map from 1 loop(s)}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i)>, affine_map<(i, j) -> (j)>], iterator_types = ["parallel"]} ins(%v : memref<6xf32>) outs(%v : memref<6xf32>) { ^bb0(%x: f32, %y: f32): linalg.yield %x : f32 }
  return
}

// -----

func.func @f(%v: memref<6xf32>, %m: memref<6x6xf32>) {
  // expected-error @+1 {{expected rank 1 for operand 0}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%m : memref<6x6xf32>) outs(%v : memref<6xf32>) { ^bb0(%x: f32, %y: f32): linalg.yield %x : f32 }
  return
}

// -----

func.func @f(%v: memref<6xf32>) {
  // expected-error @+1 {{index some dimension by itself}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (2 * i)>, affine_map<(i) -> (i + 1)>], iterator_types = ["parallel"]} ins(%v : memref<6xf32>) outs(%v : memref<6xf32>) { ^bb0(%x: f32, %y: f32): linalg.yield %x : f32 }
  return
}

// -----

func.func @f(%v: memref<6xf32>, %w: memref<5xf32>) {
  // expected-error @+1 {{expected the size 6}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%v : memref<6xf32>) outs(%w : memref<5xf32>) { ^bb0(%x: f32, %y: f32): linalg.yield %x : f32 }
  return
}

// -----

func.func @f(%v: memref<6xf32>) {
  // expected-error @+1 {{at least 7}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i + 1)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%v : memref<6xf32>) outs(%v : memref<6xf32>) { ^bb0(%x: f32, %y: f32): linalg.yield %x : f32 }
  return
}

// -----

func.func @f(%v: memref<6xf32>) {
  // expected-error @+1 {{no negative index}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i - 1)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%v : memref<6xf32>) outs(%v : memref<6xf32>) { ^bb0(%x: f32, %y: f32): linalg.yield %x : f32 }
  return
}

// -----

func.func @f(%v: memref<6xf32>) {
  // expected-error @+1 {{"parallel" or "reduction"}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["window"]} ins(%v : memref<6xf32>) outs(%v : memref<6xf32>) { ^bb0(%x: f32, %y: f32): linalg.yield %x : f32 }
  return
}

// -----

func.func @f(%v: memref<6xf32>, %t: tensor<6xf32>) {
  // expected-error @+1 {{either tensors or memrefs}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%t : tensor<6xf32>) outs(%v : memref<6xf32>) { ^bb0(%x: f32, %y: f32): linalg.yield %x : f32 }
  return
}

// -----

func.func @f(%v: memref<6xf32>, %i: memref<6xi32>) {
  // expected-error @+1 {{`i32` for argument 0}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%i : memref<6xi32>) outs(%v : memref<6xf32>) { ^bb0(%x: f32, %y: f32): linalg.yield %x : f32 }
  return
}

// -----

func.func @f(%v: memref<6xf32>, %i: memref<6xi32>) {
  // expected-error @+1 {{the elements of the outputs}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%v : memref<6xf32>) outs(%i : memref<6xi32>) { ^bb0(%x: f32, %y: i32): linalg.yield %x : f32 }
  return
}

// -----

func.func @f(%v: memref<6xf32>) {
  // expected-error @+1 {{found loop 1}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%v : memref<6xf32>) outs(%v : memref<6xf32>) { ^bb0(%x: f32, %y: f32): %j = linalg.index 1 : index linalg.yield %x : f32 }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{in the body of a structured op}}
  %0 = linalg.index 0 : index
  return
}

// -----

func.func @f(%v: memref<6xf32>) {
  // expected-error @+1 {{has no attribute `linalg.tile`}}
  linalg.copy {linalg.tile} ins(%v : memref<6xf32>) outs(%v : memref<6xf32>)
  return
}

// -----

func.func @f(%t: tensor<6xf32>) {
  // expected-error @+1 {{a result for each tensor}}
  linalg.copy ins(%t : tensor<6xf32>) outs(%t : tensor<6xf32>)
  return
}

// -----

func.func @f(%v: memref<6xf32>) {
  // expected-error @+1 {{2 input(s) and one output}}
  linalg.add ins(%v : memref<6xf32>) outs(%v : memref<6xf32>) {late} loc(unknown)
  return
}

// -----

func.func @f(%n: memref<6xi1>) {
  // expected-error @+1 {{cannot apply `sub` to `i1`}}
  linalg.sub ins(%n, %n : memref<6xi1>, memref<6xi1>) outs(%n : memref<6xi1>)
  return
}

// -----

func.func @f(%i: memref<6xi32>) {
  // expected-error @+1 {{cannot apply `exp` to `i32`}}
  linalg.exp ins(%i : memref<6xi32>) outs(%i : memref<6xi32>)
  return
}

// -----

func.func @f(%v: memref<6xf32>, %i: memref<6xi32>) {
  // expected-error @+1 {{cannot apply `add` to `f32` and `i32`}}
  linalg.add ins(%v, %i : memref<6xf32>, memref<6xi32>) outs(%v : memref<6xf32>)
  return
}

// -----

func.func @f(%v: memref<6xf32>) {
  // expected-error @+1 {{a scalar of type `f32`}}
  linalg.fill ins(%v : memref<6xf32>) outs(%v : memref<6xf32>)
  return
}

// -----

func.func @f(%v: memref<6xf32>) {
  // expected-error @+1 {{expected `kind =`}}
  linalg.elementwise ins(%v : memref<6xf32>) outs(%v : memref<6xf32>)
  return
}

// -----

func.func @f(%m: memref<6x6xf32>) {
  // expected-error @+1 {{only the indices of}}
  linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (m, n)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>] ins(%m, %m : memref<6x6xf32>, memref<6x6xf32>) outs(%m : memref<6x6xf32>)
  return
}

// -----

func.func @f(%v: memref<6xf32>, %m: memref<6x6xf32>) {
  // expected-error @+1 {{to keep `d2`}}
  linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (m)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>] ins(%v, %m : memref<6xf32>, memref<6x6xf32>) outs(%m : memref<6x6xf32>)
  return
}

// -----

func.func @f(%b: memref<6x6x6xf32>) {
  // expected-error @+1 {{the batch `d0` first}}
  linalg.batch_matmul indexing_maps = [affine_map<(b, m, n, k) -> (m, b, k)>, affine_map<(b, m, n, k) -> (b, k, n)>, affine_map<(b, m, n, k) -> (b, m, n)>] ins(%b, %b : memref<6x6x6xf32>, memref<6x6x6xf32>) outs(%b : memref<6x6x6xf32>)
  return
}

// -----

func.func @f(%b: memref<6x6x6xf32>) {
  // expected-error @+1 {{for the output}}
  linalg.batch_matmul indexing_maps = [affine_map<(b, m, n, k) -> (b, m, k)>, affine_map<(b, m, n, k) -> (b, k, n)>, affine_map<(b, m, n, k) -> (b, n, m)>] ins(%b, %b : memref<6x6x6xf32>, memref<6x6x6xf32>) outs(%b : memref<6x6x6xf32>)
  return
}

// -----

func.func @f(%v: memref<6xf32>) {
  // expected-error @+1 {{a loop that the output lacks}}
  linalg.contract indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>] ins(%v, %v : memref<6xf32>, memref<6xf32>) outs(%v : memref<6xf32>)
  return
}

// -----

func.func @f(%v: memref<6xf32>, %m: memref<6x6xf32>) {
  // expected-error @+1 {{found it on one input}}
  linalg.contract indexing_maps = [affine_map<(i, j, k) -> (i, j)>, affine_map<(i, j, k) -> (j, k)>, affine_map<(i, j, k) -> (i)>] ins(%m, %m : memref<6x6xf32>, memref<6x6xf32>) outs(%v : memref<6xf32>)
  return
}

// -----

func.func @f(%v: memref<6xf32>, %m: memref<6x6xf32>) {
  // expected-error @+1 {{adds a product}}
  "linalg.matvec"(%m, %v, %v) <{operandSegmentSizes = array<i32: 2, 1>}> ({ ^bb0(%x: f32, %y: f32, %z: f32): linalg.yield %x : f32 }) : (memref<6x6xf32>, memref<6xf32>, memref<6xf32>) -> ()
  return
}

// -----

func.func @f(%b: memref<6x6x6xf32>) {
  // expected-error @+1 {{no stride or dilation of 0}}
  linalg.conv_1d_nwc_wcf {strides = dense<0> : tensor<1xi64>} ins(%b, %b : memref<6x6x6xf32>, memref<6x6x6xf32>) outs(%b : memref<6x6x6xf32>)
  return
}

// -----

func.func @f(%b: memref<6x6x6xf32>) {
  // expected-error @+1 {{one for each direction}}
  linalg.conv_1d_nwc_wcf {dilations = dense<1> : tensor<2xi64>} ins(%b, %b : memref<6x6x6xf32>, memref<6x6x6xf32>) outs(%b : memref<6x6x6xf32>)
  return
}

// -----

func.func @f(%b: memref<6x6x6xf32>) {
  // expected-error @+1 {{at least 11}}
  linalg.conv_1d_nwc_wcf ins(%b, %b : memref<6x6x6xf32>, memref<6x6x6xf32>) outs(%b : memref<6x6x6xf32>)
  return
}

// -----

func.func @f(%v: memref<6xf32>, %w: memref<5xf32>) {
  // expected-error @+1 {{operands of one shape}}
  linalg.map { math.exp } ins(%v : memref<6xf32>) outs(%w : memref<5xf32>)
  return
}

// -----

func.func @f(%v: memref<6xf32>, %b: memref<6x6x6xf32>) {
  // expected-error @+1 {{in rising order}}
  linalg.reduce { arith.addf } ins(%b : memref<6x6x6xf32>) outs(%v : memref<6xf32>) dimensions = [1, 0]
  return
}

// -----

func.func @f(%v: memref<6xf32>, %r: memref<5x6xf32>) {
  // expected-error @+1 {{without the dimensions [1]}}
  linalg.reduce { arith.addf } ins(%r : memref<5x6xf32>) outs(%v : memref<6xf32>) dimensions = [1]
  return
}

// -----

func.func @f(%m: memref<6x6xf32>) {
  // expected-error @+1 {{a permutation of 2}}
  linalg.transpose ins(%m : memref<6x6xf32>) outs(%m : memref<6x6xf32>) permutation = [1, 1]
  return
}

// -----

func.func @f(%r: memref<5x6xf32>) {
  // expected-error @+1 {{in the order [1, 0]}}
  linalg.transpose ins(%r : memref<5x6xf32>) outs(%r : memref<5x6xf32>) permutation = [1, 0]
  return
}

// -----

func.func @f(%v: memref<6xf32>, %m: memref<6x6xf32>) {
  // expected-error @+1 {{different dimensions of}}
  linalg.broadcast ins(%v : memref<6xf32>) outs(%m : memref<6x6xf32>) dimensions = [2]
  return
}

// -----

func.func @f(%v: memref<6xf32>) {
  // expected-error @+1 {{a dimension of}}
  linalg.softmax dimension(1) ins(%v : memref<6xf32>) outs(%v : memref<6xf32>)
  return
}

// -----

func.func @f(%t: tensor<6xf32>, %q: tensor<2x4xf32>) {
  // expected-error @+1 {{4 does not divide}}
  %0 = linalg.pack %t inner_dims_pos = [0] inner_tiles = [4] into %q : tensor<6xf32> -> tensor<2x4xf32>
  return
}

// -----

func.func @f(%t: tensor<6xf32>, %p: tensor<2x3xf32>) {
  // expected-error @+1 {{and then the tile sizes}}
  %0 = linalg.pack %t inner_dims_pos = [0] inner_tiles = [2] into %p : tensor<6xf32> -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%t: tensor<6xf32>, %d: f64, %p: tensor<2x3xf32>) {
  // expected-error @+1 {{for the padding}}
  %0 = linalg.pack %t padding_value(%d : f64) inner_dims_pos = [0] inner_tiles = [3] into %p : tensor<6xf32> -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%t: tensor<6xf32>, %p: tensor<2x3xf32>) {
  // expected-error @+1 {{in `inner_dims_pos`}}
  %0 = linalg.unpack %p inner_dims_pos = [1] inner_tiles = [3] into %t : tensor<2x3xf32> -> tensor<6xf32>
  return
}

// -----

func.func @f(%f: tensor<2x3x3x2xf32>, %g: tensor<6x6x2x2xf32>) {
  // expected-error @+1 {{filters of 5 by 5}}
  %0 = linalg.winograd_filter_transform fmr(F_2_5) ins(%f : tensor<2x3x3x2xf32>) outs(%g : tensor<6x6x2x2xf32>) -> tensor<6x6x2x2xf32>
  return
}

// -----

func.func @f(%f: tensor<2x3x3x2xf32>, %g: tensor<6x6x2x2xf32>) {
  // expected-error @+1 {{the shape 4x4x2x2}}
  %0 = linalg.winograd_filter_transform fmr(F_2_3) ins(%f : tensor<2x3x3x2xf32>) outs(%g : tensor<6x6x2x2xf32>) -> tensor<6x6x2x2xf32>
  return
}

// -----

func.func @f(%g: tensor<6x6x2x2xf32>, %h: tensor<4x4x2x2x1x2xf32>) {
  // expected-error @+1 {{tiles of 6 elements}}
  %0 = linalg.winograd_output_transform fmr(F_4_3) ins(%h : tensor<4x4x2x2x1x2xf32>) outs(%g : tensor<6x6x2x2xf32>) -> tensor<6x6x2x2xf32>
  return
}
