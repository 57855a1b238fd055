module {
  func.func @carry_of_zero(%arg0: i32) -> !spirv.struct<(i32, i32)> {
    %cst0_i32 = spirv.Constant 0 : i32
    %0 = spirv.CompositeConstruct %arg0, %cst0_i32 : (i32, i32) -> !spirv.struct<(i32, i32)>
    return %0 : !spirv.struct<(i32, i32)>
  }
  func.func @overwritten(%arg0: !spirv.array<2 x vector<2xi32>>, %arg1: i32, %arg2: vector<2xi32>) -> i32 {
    %0 = spirv.CompositeInsert %arg1, %arg0[0 : i32, 1 : i32] : i32 into !spirv.array<2 x vector<2xi32>>
    %1 = spirv.CompositeInsert %arg2, %0[0 : i32] : vector<2xi32> into !spirv.array<2 x vector<2xi32>>
    %2 = spirv.CompositeExtract %1[0 : i32, 1 : i32] : !spirv.array<2 x vector<2xi32>>
    return %2 : i32
  }
}

