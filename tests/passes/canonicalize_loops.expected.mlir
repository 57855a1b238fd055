module {
  func.func private @next(i32, i32) -> i32
  func.func private @test(i32) -> i1
  func.func @once(%arg0: i32, %arg1: i32) -> i32 {
    %0 = call @next(%arg0, %arg1) : (i32, i32) -> i32
    return %0 : i32
  }
  func.func @fixed_and_twins(%arg0: index, %arg1: index, %arg2: i32) -> (i32, i32, i32) {
    %0 = scf.for %arg3 = %arg1 to %arg0 step %arg1 iter_args(%arg4 = %arg2) -> (i32) {
      %1 = func.call @next(%arg2, %arg4) : (i32, i32) -> i32
      scf.yield %1 : i32
    }
    return %arg2, %0, %0 : i32, i32, i32
  }
  func.func @if_before_test(%arg0: i32) -> i32 {
    %0 = scf.while (%arg1 = %arg0) : (i32) -> i32 {
      %1 = func.call @test(%arg1) : (i32) -> i1
      scf.condition(%1) %arg1 : i32
    } do {
    ^bb0(%arg1: i32):
      %1 = func.call @next(%arg1, %arg0) : (i32, i32) -> i32
      scf.yield %1 : i32
    }
    return %0 : i32
  }
  func.func @known_in_body(%arg0: i32, %arg1: i32) -> i32 {
    %0:2 = scf.while (%arg2 = %arg0, %arg3 = %arg1) : (i32, i32) -> (i32, i32) {
      %1 = arith.cmpi slt, %arg2, %arg1 : i32
      scf.condition(%1) %arg2, %arg3 : i32, i32
    } do {
    ^bb0(%arg2: i32, %arg3: i32):
      %1 = func.call @next(%arg2, %arg3) : (i32, i32) -> i32
      scf.yield %1, %arg2 : i32, i32
    }
    return %0#1 : i32
  }
  func.func @nested_ifs(%arg0: i1, %arg1: i1, %arg2: i32) {
    %0 = arith.andi %arg0, %arg1 : i1
    scf.if %0 {
      %1 = func.call @test(%arg2) : (i32) -> i1
    }
    return
  }
  func.func @merged(%arg0: index, %arg1: index) {
    scf.parallel (%arg2, %arg3) = (%arg0, %arg0) to (%arg1, %arg1) step (%arg0, %arg1) {
      %0 = arith.addi %arg2, %arg3 : index
      gpu.printf "%d", %0 : index
      scf.reduce
    }
    return
  }
  func.func @three_ifs(%arg0: i1, %arg1: i32) -> i32 {
    %0 = scf.if %arg0 -> (i32) {
      %1 = func.call @test(%arg1) : (i32) -> i1
      %2 = func.call @next(%arg1, %arg1) : (i32, i32) -> i32
      scf.yield %2 : i32
    } else {
      %1 = func.call @test(%arg1) : (i32) -> i1
      scf.yield %arg1 : i32
    }
    return %0 : i32
  }
  func.func @shared(%arg0: index, %arg1: tensor<8xf32>, %arg2: tensor<1xf32>) -> (tensor<?xf32>, tensor<1xf32>) {
    %0:2 = scf.forall (%arg3) in (%arg0) shared_outs(%arg4 = %arg1, %arg5 = %arg2) -> (tensor<8xf32>, tensor<1xf32>) {
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %arg5 into %arg4[%arg3] [1] [1] : tensor<1xf32> into tensor<8xf32>
      }
    }
    %cast = tensor.cast %0#0 : tensor<8xf32> to tensor<?xf32>
    return %cast, %0#1 : tensor<?xf32>, tensor<1xf32>
  }
}

