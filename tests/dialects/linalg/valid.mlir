#same = affine_map<(i, j) -> (i, j)>
#row = affine_map<(i, j) -> (i)>
#summing = {indexing_maps = [#same, #row], iterator_types = ["parallel", "reduction"], doc = "row sums", level = 2}

func.func @spelled_out(%a: tensor<?x6xf32>, %v: tensor<?xf32>, %m: memref<5x6xindex>) {
  %0 = linalg.generic #summing ins(%a : tensor<?x6xf32>) outs(%v : tensor<?xf32>) attrs = {tuned} {
  ^bb0(%x: f32, %sum: f32):
    %next = arith.addf %x, %sum : f32
    linalg.yield %next {last} : f32
  } -> tensor<?xf32>
  %1:2 = linalg.generic {indexing_maps = [#same, #row], iterator_types = ["parallel", "parallel"], library_call = "swap"}
      outs(%a, %v : tensor<?x6xf32>, tensor<?xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %y, %x : f32, f32
  } -> (tensor<?x6xf32>, tensor<?xf32>)
  linalg.map outs(%m : memref<5x6xindex>) (%old: index) {
    %j = linalg.index 1 : index
    linalg.yield %j : index
  }
  return
}

// -----

func.func @compact(%a: tensor<5x6xf32>, %t: tensor<6x5xf32>, %v: tensor<5xf32>, %b: tensor<5x6xi1>) {
  %0 = linalg.map { math.cos {fastmath = #arith.fastmath<afn>} } ins(%a : tensor<5x6xf32>) outs(%a : tensor<5x6xf32>) {tuned}
  %1 = linalg.map { arith.cmpf {predicate = 2} } ins(%a, %0 : tensor<5x6xf32>, tensor<5x6xf32>) outs(%b : tensor<5x6xi1>)
  %2 = linalg.reduce { arith.maximumf } ins(%a : tensor<5x6xf32>) outs(%v : tensor<5xf32>) dimensions = [1]
  %3 = linalg.reduce ins(%t : tensor<6x5xf32>) outs(%v : tensor<5xf32>) dimensions = [0] (%x: f32, %rest: f32) {
    %next = arith.subf %x, %rest : f32
    linalg.yield %next : f32
  }
  %4 = linalg.transpose ins(%a : tensor<5x6xf32>) outs(%t : tensor<6x5xf32>) permutation = [1, 0]
  %5 = linalg.broadcast ins(%v : tensor<5xf32>) outs(%a : tensor<5x6xf32>) dimensions = [1] {tuned}
  %6 = linalg.softmax dimension(0) ins(%a : tensor<5x6xf32>) outs(%a : tensor<5x6xf32>) -> tensor<5x6xf32>
  return
}

// -----

func.func @bodies(%f: memref<7xf32>, %h: memref<7xf16>, %i: memref<7xi8>, %b: memref<7xi1>, %x: memref<7xindex>,
                  %c: memref<7xcomplex<f32>>, %z: memref<7xcomplex<f64>>, %s: f32, %d: f64, %seed: i32, %r: memref<2x3xf16>) {
  linalg.fill ins(%s : f32) outs(%f : memref<7xf32>)
  linalg.add ins(%s, %f : f32, memref<7xf32>) outs(%f : memref<7xf32>) {late}
  linalg.mul ins(%b, %b : memref<7xi1>, memref<7xi1>) outs(%b : memref<7xi1>)
  linalg.div ins(%c, %c : memref<7xcomplex<f32>>, memref<7xcomplex<f32>>) outs(%c : memref<7xcomplex<f32>>)
  linalg.min ins(%i, %i : memref<7xi8>, memref<7xi8>) outs(%i : memref<7xi8>)
  linalg.reciprocal ins(%h : memref<7xf16>) outs(%h : memref<7xf16>)
  linalg.select ins(%b, %x, %x : memref<7xi1>, memref<7xindex>, memref<7xindex>) outs(%x : memref<7xindex>)
  linalg.elementwise kind=#linalg.elementwise_kind<square> ins(%f : memref<7xf32>) outs(%f : memref<7xf32>)
  linalg.elementwise kind=#linalg.elementwise_kind<max_unsigned> indexing_maps = [affine_map<(i) -> (6 - i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>]
    ins(%i, %i : memref<7xi8>, memref<7xi8>) outs(%i : memref<7xi8>)
  linalg.copy ins(%f : memref<7xf32>) outs(%h : memref<7xf16>)
  linalg.copy ins(%x : memref<7xindex>) outs(%i : memref<7xi8>)
  linalg.copy ins(%c : memref<7xcomplex<f32>>) outs(%z : memref<7xcomplex<f64>>)
  linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%i : memref<7xi8>) outs(%c : memref<7xcomplex<f32>>)
  linalg.fill_rng_2d ins(%d, %d, %seed : f64, f64, i32) outs(%r : memref<2x3xf16>)
  return
}

// -----

#mk = affine_map<(m, n, k) -> (k, m)>
#k = affine_map<(m, n, k) -> (k)>
#mn = affine_map<(m, n, k) -> (m, n)>

func.func @products(%a: tensor<5x5xi8>, %v: tensor<5xi8>, %c: tensor<5x5xi32>, %b: tensor<2x5x5xi8>, %zero: i32) {
  %0 = linalg.matmul ins(%a, %a : tensor<5x5xi8>, tensor<5x5xi8>) outs(%c : tensor<5x5xi32>) -> tensor<5x5xi32>
  %1 = linalg.matmul indexing_maps = [#mk, #k, #mn] {cast = #linalg.type_fn<cast_unsigned>}
    ins(%a, %v : tensor<5x5xi8>, tensor<5xi8>) outs(%c : tensor<5x5xi32>) -> tensor<5x5xi32>
  %2 = linalg.contract indexing_maps = [#mk, #k, #mn] ins(%a, %v : tensor<5x5xi8>, tensor<5xi8>) outs(%c : tensor<5x5xi32>) -> tensor<5x5xi32>
  %3 = linalg.batch_reduce_matmul ins(%b, %b : tensor<2x5x5xi8>, tensor<2x5x5xi8>) outs(%c : tensor<5x5xi32>) -> tensor<5x5xi32>
  %4 = linalg.quantized_matmul ins(%a, %a, %zero, %zero : tensor<5x5xi8>, tensor<5x5xi8>, i32, i32) outs(%c : tensor<5x5xi32>) -> tensor<5x5xi32>
  return
}

func.func @windows(%image: memref<1x9x7x2xi8>, %filter: memref<3x2x2x4xi8>, %out: memref<1x4x4x4xi32>,
                   %window: memref<2x2xf32>, %pooled: memref<1x8x6x2xi16>) {
  linalg.conv_2d_nhwc_hwcf {strides = dense<[2, 1]> : vector<2xi64>, dilations = dense<[1, 3]> : tensor<2xi64>}
    ins(%image, %filter : memref<1x9x7x2xi8>, memref<3x2x2x4xi8>) outs(%out : memref<1x4x4x4xi32>)
  linalg.pooling_nhwc_min_unsigned ins(%image, %window : memref<1x9x7x2xi8>, memref<2x2xf32>) outs(%pooled : memref<1x8x6x2xi16>)
  return
}

// -----

func.func @layouts(%a: tensor<10x?xf32>, %p: tensor<?x3x4x?xf32>, %n: index, %zero: f32,
                   %f: tensor<5x1x3x2xf32>, %ft: tensor<1x4x2x5xf32>, %i: tensor<1x1x8x2xf32>, %it: tensor<1x4x1x3x1x2xf32>, %o: tensor<1x1x6x2xf32>) {
  %0 = linalg.pack %a padding_value(%zero : f32) outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [4, %n]
    into %p : tensor<10x?xf32> -> tensor<?x3x4x?xf32>
  %1 = linalg.unpack %0 outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [4, %n] into %a : tensor<?x3x4x?xf32> -> tensor<10x?xf32>
  %2 = linalg.winograd_filter_transform fmr(F_2_3) ins(%f : tensor<5x1x3x2xf32>) outs(%ft : tensor<1x4x2x5xf32>) -> tensor<1x4x2x5xf32>
  %3 = linalg.winograd_input_transform fmr(F_2_3) ins(%i : tensor<1x1x8x2xf32>) outs(%it : tensor<1x4x1x3x1x2xf32>) -> tensor<1x4x1x3x1x2xf32>
  %4 = linalg.winograd_output_transform fmr(F_2_3) ins(%3 : tensor<1x4x1x3x1x2xf32>) outs(%o : tensor<1x1x6x2xf32>) -> tensor<1x1x6x2xf32>
  return
}
