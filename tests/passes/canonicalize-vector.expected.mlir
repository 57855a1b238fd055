module {
  func.func @spread(%arg0: vector<4xf32>) -> (vector<4xf32>, vector<2x2xi8>, vector<4xf32>) {
    %cst = arith.constant dense<7> : vector<2x2xi8>
    return %arg0, %cst, %arg0 : vector<4xf32>, vector<2x2xi8>, vector<4xf32>
  }
  func.func @extracted(%arg0: i32, %arg1: vector<4xi32>, %arg2: index) -> (vector<2xi32>, i32, i32, i32) {
    %cst = arith.constant dense<[3, 4]> : vector<2xi32>
    %0 = vector.extract %arg1[3] : i32 from vector<4xi32>
    return %cst, %arg0, %arg0, %0 : vector<2xi32>, i32, i32, i32
  }
  func.func @inserted() -> vector<2x2xi32> {
    %cst = arith.constant dense<[[1, 2], [9, 4]]> : vector<2x2xi32>
    return %cst : vector<2x2xi32>
  }
  func.func @transfers(%arg0: memref<4x8xf32>, %arg1: f32, %arg2: vector<4xf32>) -> vector<2x8xf32> {
    %c1 = arith.constant 1 : index
    vector.transfer_write %arg2, %arg0[%c1, %c1] {in_bounds = [true]} : vector<4xf32>, memref<4x8xf32>
    %0 = vector.transfer_read %arg0[%c1, %c1], %arg1 {in_bounds = [true, false]} : memref<4x8xf32>, vector<2x8xf32>
    return %0 : vector<2x8xf32>
  }
}

