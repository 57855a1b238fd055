func.func @f(%s: f32, %v: vector<6xf32>, %m: vector<2x6xf32>, %z: vector<[6]xf32>, %i: index) {
  %0 = vector.broadcast %s : f32 to vector<3x[2]xf32>
  %1 = vector.shape_cast %m : vector<2x6xf32> to vector<3x4xf32>
  %2 = vector.bitcast %m : vector<2x6xf32> to vector<2x3xindex>
  %3 = vector.extract %m[%i, -1] : f32 from vector<2x6xf32>
  %4 = vector.insert %v, %m[1] : vector<6xf32> into vector<2x6xf32>
  %5 = vector.from_elements %s, %3 : vector<2xf32>
  %6:2 = vector.to_elements %5 : vector<2xf32>
  %7 = vector.step : vector<[3]xindex>
  %8 = vector.vscale
  %9 = vector.shuffle %v, %5 [7, -1, 0] : vector<6xf32>, vector<2xf32>
  %10 = vector.interleave %z, %z : vector<[6]xf32> -> vector<[12]xf32>
  %11:2 = vector.deinterleave %m : vector<2x6xf32> -> vector<2x3xf32>
  %12 = vector.transpose %m, [1, 0] : vector<2x6xf32> to vector<6x2xf32>
  %13 = vector.extract_strided_slice %m {offsets = [1], sizes = [1], strides = [1]} : vector<2x6xf32> to vector<1x6xf32>
  %14 = vector.insert_strided_slice %5, %m {offsets = [1, 4], strides = [1]} : vector<2xf32> into vector<2x6xf32>
  %15 = vector.scalable.extract %z[4] : vector<2xf32> from vector<[6]xf32>
  %16 = vector.scalable.insert %v, %z[12] : vector<6xf32> into vector<[6]xf32>
  return
}

// -----

func.func @f(%s: f32, %v: vector<6xf32>, %w: vector<2xf32>, %m: vector<2x6xf32>) {
  %0 = vector.reduction <maximumf>, %v, %s fastmath<ninf> : vector<6xf32> into f32
  %1 = vector.multi_reduction <mul>, %m, %w [1] : vector<2x6xf32> to vector<2xf32>
  %2:2 = vector.scan <add>, %m, %v {inclusive = false, reduction_dim = 0} : vector<2x6xf32>, vector<6xf32>
  %3 = vector.fma %v, %v, %v : vector<6xf32>
  %4 = vector.outerproduct %w, %v, %m : vector<2xf32>, vector<6xf32>
  %5 = vector.outerproduct %w, %s : vector<2xf32>, f32
  %6 = vector.contract {indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>], iterator_types = ["parallel", "reduction"], early}
    %m, %v, %w {late} : vector<2x6xf32>, vector<6xf32>, vector<2xf32> into vector<2xf32>
  return
}

// -----

func.func @f(%b: memref<8x3xi16>, %t: tensor<?xi16>, %i: index, %v: vector<3xi16>, %k: vector<3xi1>) {
  %0 = vector.load %b[%i, %i] {alignment = 2, nontemporal = true} : memref<8x3xi16>, vector<3xi16>
  vector.store %v, %b[%i, %i] {nontemporal = true} : memref<8x3xi16>, vector<3xi16>
  %1 = vector.maskedload %b[%i, %i], %k, %v : memref<8x3xi16>, vector<3xi1>, vector<3xi16> into vector<3xi16>
  vector.maskedstore %b[%i, %i], %k, %v : memref<8x3xi16>, vector<3xi1>, vector<3xi16>
  %2 = vector.expandload %b[%i, %i], %k, %v : memref<8x3xi16>, vector<3xi1>, vector<3xi16> into vector<3xi16>
  vector.compressstore %b[%i, %i], %k, %v : memref<8x3xi16>, vector<3xi1>, vector<3xi16>
  %3 = vector.gather %t[%i][%v], %k, %v : tensor<?xi16>, vector<3xi16>, vector<3xi1>, vector<3xi16> into vector<3xi16>
  %4 = vector.scatter %t[%i][%v], %k, %v : tensor<?xi16>, vector<3xi16>, vector<3xi1>, vector<3xi16> -> tensor<?xi16>
  %5 = vector.type_cast %b : memref<8x3xi16> to memref<8xvector<3xi16>>
  return
}

// -----

func.func @f(%b: memref<?x?xi8>, %t: tensor<9x9xi8>, %n: memref<?xvector<5xi8>>, %i: index, %p: i8, %q: vector<5xi8>) {
  %rows = vector.create_mask %i, %i : vector<5x2xi1>
  %lanes = vector.constant_mask [3] : vector<5xi1>
  %0 = vector.transfer_read %b[%i, %i], %p, %rows {permutation_map = affine_map<(i, j) -> (j, i)>} : memref<?x?xi8>, vector<2x5xi8>
  %1 = vector.transfer_read %n[%i], %q {in_bounds = [false]} : memref<?xvector<5xi8>>, vector<2x5xi8>
  %2 = vector.transfer_write %q, %t[%i, %i], %lanes {in_bounds = [true]} : vector<5xi8>, tensor<9x9xi8>
  %3 = vector.mask %lanes, %q { vector.transfer_read %t[%i, %i], %p : tensor<9x9xi8>, vector<5xi8> } : vector<5xi1> -> vector<5xi8>
  vector.mask %lanes { vector.transfer_write %q, %b[%i, %i] : vector<5xi8>, memref<?x?xi8> } {note} : vector<5xi1>
  %4 = vector.mask %lanes {
    %sum = vector.reduction <xor>, %q : vector<5xi8> into i8
    vector.yield %sum : i8
  } : vector<5xi1> -> i8
  %5 = vector.mask %lanes { vector.yield %q : vector<5xi8> } : vector<5xi1> -> vector<5xi8>
  vector.mask %lanes {} : vector<5xi1>
  return
}

// -----

func.func @f(%v: vector<f64>) {
  vector.print punctuation <open>
  vector.print %v : vector<f64> punctuation <no_punctuation>
  vector.print str "done"
  vector.print str "typed" : i8
  vector.print
  return
}
