func.func @f(%v: vector<3xi8>) {
  // expected-error @+1 {{expected a size of 1 or 6 in the source, found 3}}
  %0 = vector.broadcast %v : vector<3xi8> to vector<3x6xi8>
  return
}

// -----

func.func @f(%v: vector<[6]xi8>) {
  // expected-error @+1 {{expected 1 scalable dimension(s)}}
  %0 = vector.shape_cast %v : vector<[6]xi8> to vector<2x3xi8>
  return
}

// -----

func.func @f(%v: vector<3xi8>) {
  // expected-error @+1 {{expected 24 bits}}
  %0 = vector.bitcast %v : vector<3xi8> to vector<1xi16>
  return
}

// -----

func.func @f(%b: memref<6xi8>) {
  // expected-error @+1 {{expected the same scalars}}
  %0 = vector.type_cast %b : memref<6xi8> to memref<vector<2x3xi8>>
  return
}

// -----

func.func @f(%v: vector<3xi8>) {
  // expected-error @+1 {{expected an index below 3}}
  %0 = vector.extract %v[3] : i8 from vector<3xi8>
  return
}

// -----

func.func @f(%v: vector<3xi8>, %z: vector<i8>) {
  // expected-error @+1 {{expected `i8` to insert}}
  %0 = vector.insert %z, %v[0] : vector<i8> into vector<3xi8>
  return
}

// -----

func.func @f(%v: vector<3xi8>) {
  // expected-error @+1 {{expected a mask index below 6}}
  %0 = vector.shuffle %v, %v [6] : vector<3xi8>, vector<3xi8>
  return
}

// -----

func.func @f(%v: vector<3xi8>) {
  // expected-error @+1 {{`source`}}
  %0:2 = vector.deinterleave %v : vector<3xi8> -> vector<1xi8>
  return
}

// -----

func.func @f(%v: vector<3x3xi8>) {
  // expected-error @+1 {{expected each dimension of}}
  %0 = vector.transpose %v, [1, 1] : vector<3x3xi8> to vector<3x3xi8>
  return
}

// -----

func.func @f(%v: vector<5xi8>) {
  // expected-error @+1 {{expected a size from 1 to 2 at offset 3}}
  %0 = vector.extract_strided_slice %v {offsets = [3], sizes = [3], strides = [1]} : vector<5xi8> to vector<3xi8>
  return
}

// -----

func.func @f(%v: vector<2xi8>, %w: vector<[5]xi8>) {
  // expected-error @+1 {{expected a scalable dimension to be taken whole}}
  %0 = vector.insert_strided_slice %v, %w {offsets = [0], strides = [1]} : vector<2xi8> into vector<[5]xi8>
  return
}

// -----

func.func @f(%v: vector<[6]xi8>) {
  // expected-error @+1 {{a multiple of 3}}
  %0 = vector.scalable.extract %v[4] : vector<3xi8> from vector<[6]xi8>
  return
}

// -----

func.func @f(%v: vector<3xi8>) {
  // expected-error @+1 {{expected floats to combine with `minnumf`}}
  %0 = vector.reduction <minnumf>, %v : vector<3xi8> into i8
  return
}

// -----

func.func @f(%v: vector<3x5xi8>, %w: vector<3xi8>) {
  // expected-error @+1 {{expected an initial value of shape [5]}}
  %0:2 = vector.scan <or>, %v, %w {inclusive = true, reduction_dim = 0} : vector<3x5xi8>, vector<3xi8>
  return
}

// -----

func.func @f(%v: vector<[3]xi8>, %w: vector<3xi8>) {
  // expected-error @+1 {{expected a scalable `rhs`}}
  %0 = vector.outerproduct %v, %w : vector<[3]xi8>, vector<3xi8>
  return
}

// -----

func.func @f(%m: vector<2x6xi8>, %v: vector<5xi8>, %w: vector<2xi8>) {
  // expected-error @+1 {{expected one size along loop 1, found 6 and 5}}
  %0 = vector.contract {indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>], iterator_types = ["parallel", "reduction"]} %m, %v, %w : vector<2x6xi8>, vector<5xi8> into vector<2xi8>
  return
}

// -----

func.func @f(%m: vector<2x6xi8>, %v: vector<6xi8>, %w: vector<2xi8>) {
  // expected-error @+1 {{window}}
  %0 = vector.contract {indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>], iterator_types = ["parallel", "window"]} %m, %v, %w : vector<2x6xi8>, vector<6xi8> into vector<2xi8>
  return
}

// -----

func.func @f(%b: memref<9xi8, strided<[3]>>, %i: index) {
  // expected-error @+1 {{expected a last stride of 1}}
  %0 = vector.load %b[%i] : memref<9xi8, strided<[3]>>, vector<2xi8>
  return
}

// -----

func.func @f(%b: memref<9xi8>, %i: index, %v: vector<2xi8>) {
  // expected-error @+1 {{must be a power of two}}
  vector.store %v, %b[%i] {alignment = 6} : memref<9xi8>, vector<2xi8>
  return
}

// -----

func.func @f(%b: memref<9xi8>, %i: index, %v: vector<2xi8>, %k: vector<3xi1>) {
  // expected-error @+1 {{expected the mask to have the shape of}}
  vector.maskedstore %b[%i], %k, %v : memref<9xi8>, vector<3xi1>, vector<2xi8>
  return
}

// -----

func.func @f(%b: memref<9xi8>, %i: index, %p: i8) {
  // expected-error @+1 {{expected a `permutation_map`}}
  %0 = vector.transfer_read %b[%i], %p : memref<9xi8>, vector<2x2xi8>
  return
}

// -----

func.func @f(%b: memref<9xi32>, %i: index, %p: i32) {
  // expected-error @+1 {{expected a multiple of 32 bits}}
  %0 = vector.transfer_read %b[%i], %p : memref<9xi32>, vector<6xi8>
  return
}

// -----

func.func @f(%b: memref<9xi8>, %i: index, %v: vector<2xi8>) {
  // expected-error @+1 {{expected a map without a broadcast}}
  vector.transfer_write %v, %b[%i] {permutation_map = affine_map<(i) -> (0)>} : vector<2xi8>, memref<9xi8>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{expected none or all of the scalable dimension [3]}}
  %0 = vector.constant_mask [2] : vector<[3]xi1>
  return
}

// -----

func.func @f(%v: vector<3xi8>, %k: vector<3xi1>) {
  // expected-error @+1 {{expected an op that can be masked}}
  %0 = vector.mask %k { arith.muli %v, %v : vector<3xi8> } : vector<3xi1> -> vector<3xi8>
  return
}

// -----

func.func @f(%v: vector<3xi8>, %k: vector<2xi1>) {
  // expected-error @+1 {{expected `vector<3xi1>` for the mask}}
  %0 = vector.mask %k { vector.reduction <add>, %v : vector<3xi8> into i8 } : vector<2xi1> -> i8
  return
}

// -----

func.func @f(%v: vector<3xi8>, %k: vector<3xi1>, %p: i8) {
  // expected-error @+1 {{expected no pass-through value}}
  %0 = vector.mask %k, %p { vector.reduction <add>, %v : vector<3xi8> into i8 } : vector<3xi1> -> i8
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{expected no value or punctuation}}
  vector.print str "a" punctuation <comma>
  return
}

// -----

func.func @f(%b: memref<9xi8>, %i: index, %v: vector<2xi8>) {
  // expected-error @+1 {{found the older `masked`}}
  vector.transfer_write %v, %b[%i] {masked = [false]} : vector<2xi8>, memref<9xi8>
  return
}
