#map = affine_map<()[s0] -> (s0 * 2 + 3)>
#map1 = affine_map<()[s0] -> (9, s0 + 1)>
#map2 = affine_map<()[s0, s1] -> (9, s1 + 1, s0)>
#map3 = affine_map<()[s0, s1] -> (s1, s0)>
#set = affine_set<(d0)[s0] : (-d0 + s0 - 1 >= 0)>
module {
  func.func private @use(index)
  func.func @composed(%arg0: index, %arg1: memref<?xindex>) {
    affine.for %arg2 = 0 to #map()[%arg0] {
      %0 = affine.load %arg1[%arg2 * 2 + 3] : memref<?xindex>
      affine.if #set(%arg2)[%arg0] {
        func.call @use(%0) : (index) -> ()
      }
    }
    return
  }
  func.func @ranges(%arg0: memref<?x?xindex>) {
    affine.for %arg1 = 0 to 60 step 6 {
      affine.for %arg2 = 0 to 6 {
        affine.store %arg2, %arg0[%arg1 floordiv 6, %arg2] : memref<?x?xindex>
        affine.store %arg2, %arg0[%arg2 floordiv 5, %arg2 mod 5] : memref<?x?xindex>
      }
    }
    return
  }
  func.func @extremes(%arg0: index, %arg1: index) -> (index, index) {
    %0 = affine.min #map1()[%arg0]
    %1 = affine.min #map2()[%arg1, %arg0]
    %2 = affine.max #map3()[%0, %arg1]
    return %1, %2 : index, index
  }
  func.func @division_by_zero() -> index {
    %0 = ub.poison : index
    return %0 : index
  }
  func.func @swaps(%arg0: index, %arg1: index) -> (index, index) {
    %0:2 = affine.for %arg2 = 3 to 5 iter_args(%arg3 = %arg0, %arg4 = %arg1) -> (index, index) {
      affine.yield %arg4, %arg3 : index, index
    }
    return %arg1, %0#0 : index, index
  }
  func.func @bases(%arg0: index, %arg1: index) -> (index, index, index, index) {
    %0:2 = affine.delinearize_index %arg0 into (5, 42) : index, index
    %1 = affine.linearize_index [%arg1, %0#1] by (42) : index
    %2 = affine.linearize_index [%arg0, %arg1] by (3, 10) : index
    %3:2 = affine.delinearize_index %2 into (3, 10) : index, index
    return %1, %arg0, %arg1, %3#1 : index, index, index, index
  }
  memref.global "private" constant @fixed : memref<2x2xi32> = dense<[[1, 2], [3, 4]]>
  memref.global "private" @changing : memref<i32> = dense<8>
  func.func @globals() -> (i32, i32) {
    %c3_i32 = arith.constant 3 : i32
    %0 = memref.get_global @changing : memref<i32>
    %1 = affine.load %0[] : memref<i32>
    return %c3_i32, %1 : i32, i32
  }
}

