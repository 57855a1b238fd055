// --canonicalize
func.func @spread(%v: vector<4xf32>) -> (vector<4xf32>, vector<2x2xi8>, vector<4xf32>) {
  %same = vector.broadcast %v : vector<4xf32> to vector<4xf32>
  %seven = arith.constant 7 : i8
  %sevens = vector.broadcast %seven : i8 to vector<4xi8>
  %square = vector.shape_cast %sevens : vector<4xi8> to vector<2x2xi8>
  %there = vector.shape_cast %v : vector<4xf32> to vector<2x2xf32>
  %back = vector.shape_cast %there : vector<2x2xf32> to vector<4xf32>
  return %same, %square, %back : vector<4xf32>, vector<2x2xi8>, vector<4xf32>
}

func.func @extracted(%x: i32, %v: vector<4xi32>, %i: index) -> (vector<2xi32>, i32, i32, i32) {
  %table = arith.constant dense<[[1, 2], [3, 4]]> : vector<2x2xi32>
  %row = vector.extract %table[1] : vector<2xi32> from vector<2x2xi32>
  %all = vector.broadcast %x : i32 to vector<4xi32>
  %any = vector.extract %all[%i] : i32 from vector<4xi32>
  %changed = vector.insert %x, %v[2] : i32 into vector<4xi32>
  %again = vector.extract %changed[2] : i32 from vector<4xi32>
  %unknown = vector.extract %v[3] : i32 from vector<4xi32>
  return %row, %any, %again, %unknown : vector<2xi32>, i32, i32, i32
}

func.func @inserted() -> vector<2x2xi32> {
  %table = arith.constant dense<[[1, 2], [3, 4]]> : vector<2x2xi32>
  %nine = arith.constant 9 : i32
  %changed = vector.insert %nine, %table[1, 0] : i32 into vector<2x2xi32>
  return %changed : vector<2x2xi32>
}

func.func @transfers(%m: memref<4x8xf32>, %x: f32, %v: vector<4xf32>) -> vector<2x8xf32> {
  %one = arith.constant 1 : index
  %vague = memref.cast %m : memref<4x8xf32> to memref<?x?xf32>
  vector.transfer_write %v, %vague[%one, %one] : vector<4xf32>, memref<?x?xf32>
  %read = vector.transfer_read %m[%one, %one], %x : memref<4x8xf32>, vector<2x8xf32>
  return %read : vector<2x8xf32>
}
