module attributes {gpu.container_module, spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, Int64], [SPV_KHR_no_integer_wrap_decoration]>, #spirv.resource_limits<>>} {
  func.func @integers(%arg0: i32, %arg1: i32, %arg2: i64, %arg3: index) -> (i32, i1, i64) {
    %0 = builtin.unrealized_conversion_cast %arg3 : index to i32
    %cst3_i32 = spirv.Constant 3 : i32
    %1 = spirv.IMul %arg0, %cst3_i32 {no_signed_wrap} : i32
    %2 = spirv.GL.SAbs %1 : i32
    %3 = spirv.GL.SAbs %arg1 : i32
    %4 = spirv.UMod %2, %3 : i32
    %5 = spirv.SNegate %4 : i32
    %6 = spirv.IEqual %1, %2 : i32
    %7 = spirv.Select %6, %4, %5 : i1, i32
    %8 = spirv.IAddCarry %7, %arg1 : !spirv.struct<(i32, i32)>
    %9 = spirv.CompositeExtract %8[0 : i32] : !spirv.struct<(i32, i32)>
    %10 = spirv.CompositeExtract %8[1 : i32] : !spirv.struct<(i32, i32)>
    %cst1_i32 = spirv.Constant 1 : i32
    %11 = spirv.IEqual %10, %cst1_i32 : i32
    %12 = spirv.ULessThan %arg0, %arg1 : i32
    %13 = spirv.LogicalNotEqual %12, %11 : i1
    %14 = spirv.SConvert %0 : i32 to i64
    %15 = spirv.GL.SMax %14, %arg2 : i64
    return %9, %13, %15 : i32, i1, i64
  }
  func.func @floats(%arg0: vector<2xf32>, %arg1: vector<2xf32>, %arg2: f16) -> (vector<2xf32>, vector<2xi1>, f32) {
    %0 = builtin.unrealized_conversion_cast %arg2 : f16 to f32
    %1 = spirv.GL.FMin %arg0, %arg1 : vector<2xf32>
    %2 = spirv.IsNan %arg0 : vector<2xf32>
    %3 = spirv.Select %2, %arg0, %1 : vector<2xi1>, vector<2xf32>
    %4 = spirv.IsNan %arg1 : vector<2xf32>
    %5 = spirv.Select %4, %arg1, %3 : vector<2xi1>, vector<2xf32>
    %6 = spirv.GL.FMax %5, %arg1 : vector<2xf32>
    %7 = spirv.IsNan %arg0 : vector<2xf32>
    %8 = spirv.IsNan %arg1 : vector<2xf32>
    %9 = spirv.LogicalOr %7, %8 : vector<2xi1>
    %10 = spirv.LogicalNot %9 : vector<2xi1>
    return %6, %10, %0 : vector<2xf32>, vector<2xi1>, f32
  }
  func.func @constants() -> (tensor<2x2xi16>, vector<1xf16>) {
    %cst = spirv.Constant dense<[1, -2, 3, -4]> : tensor<4xi32> : !spirv.array<4 x i32>
    %0 = builtin.unrealized_conversion_cast %cst : !spirv.array<4 x i32> to tensor<2x2xi16>
    %cst_f32 = spirv.Constant 5.000000e-01 : f32
    %1 = builtin.unrealized_conversion_cast %cst_f32 : f32 to vector<1xf16>
    return %0, %1 : tensor<2x2xi16>, vector<1xf16>
  }
}

