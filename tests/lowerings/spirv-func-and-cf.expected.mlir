module {
  spirv.func @choose(%arg0: i1, %arg1: i32, %arg2: i32) -> i32 "None" {
    spirv.BranchConditional %arg0, ^bb2(%arg1 : i32), ^bb1
  ^bb1:  // pred: ^bb0
    %0 = spirv.FunctionCall @choose(%arg0, %arg2, %arg1) : (i1, i32, i32) -> i32
    spirv.Branch ^bb2(%0 : i32)
  ^bb2(%1: i32):  // 2 preds: ^bb0, ^bb1
    spirv.ReturnValue %1 : i32
  }
  spirv.func @types(%arg0: !spirv.ptr<!spirv.struct<(!spirv.array<3 x i32, stride=4> [0])>, StorageBuffer>, %arg1: !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, Uniform>, %arg2: vector<2xf32>, %arg3: !spirv.array<6 x i32>) "None" {
    spirv.Return
  }
  func.func @two_results_stay(%arg0: i32) -> (i32, i32) {
    return %arg0, %arg0 : i32, i32
  }
  func.func private @unknown_types_stay(tuple<i32>)
}

