module {
  func.func @divisions() -> (vector<4xi32>, vector<4xi32>, i32, i32, i8) {
    %cst-2147483648_i32 = spirv.Constant -2147483648 : i32
    %cst-1_i32 = spirv.Constant -1 : i32
    %cst0_i32 = spirv.Constant 0 : i32
    %cst8_i8 = spirv.Constant 8 : i8
    %cst_vec_4xi32 = spirv.Constant dense<[1, 2, -2, -1]> : vector<4xi32>
    %cst_vec_4xi32_0 = spirv.Constant dense<[1, -1, 1, -1]> : vector<4xi32>
    %0 = spirv.SDiv %cst-2147483648_i32, %cst-1_i32 : i32
    %1 = spirv.UMod %cst-1_i32, %cst0_i32 : i32
    %2 = spirv.ShiftLeftLogical %cst8_i8, %cst8_i8 : i8, i8
    return %cst_vec_4xi32, %cst_vec_4xi32_0, %0, %1, %2 : vector<4xi32>, vector<4xi32>, i32, i32, i8
  }
  func.func @identities(%arg0: i32, %arg1: i8, %arg2: i1) -> (i32, i32, i32, i1, i1, f32) {
    %cst4_i32 = spirv.Constant 4 : i32
    %0 = spirv.UConvert %arg1 : i8 to i32
    %1 = spirv.UMod %arg0, %cst4_i32 : i32
    %2 = spirv.INotEqual %arg0, %0 : i32
    %3 = spirv.Bitcast %arg0 : i32 to f32
    return %arg0, %0, %1, %2, %arg2, %3 : i32, i32, i32, i1, i1, f32
  }
  func.func @parts(%arg0: f32, %arg1: f32) -> (f32, f32, i32) {
    %cst7_i32 = spirv.Constant 7 : i32
    return %arg0, %arg1, %cst7_i32 : f32, f32, i32
  }
  func.func @stores(%arg0: i1, %arg1: !spirv.ptr<!spirv.array<2 x vector<2xf32>>, Function>, %arg2: i32, %arg3: f32, %arg4: f32) {
    %0 = spirv.AccessChain %arg1[%arg2, %arg2] : !spirv.ptr<!spirv.array<2 x vector<2xf32>>, Function>, i32, i32 -> !spirv.ptr<f32, Function>
    %1 = spirv.Select %arg0, %arg3, %arg4 : i1, f32
    spirv.Store "Function" %0, %1 ["Volatile"] : f32
    return
  }
}

