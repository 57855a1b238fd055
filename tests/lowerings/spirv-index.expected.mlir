module {
  func.func @f(%arg0: index, %arg1: index) -> (i32, i1) {
    %0 = builtin.unrealized_conversion_cast %arg1 : index to i64
    %1 = builtin.unrealized_conversion_cast %arg0 : index to i64
    %cst64_i64 = spirv.Constant 64 : i64
    %cst0_i64 = spirv.Constant 0 : i64
    %cst1_i64 = spirv.Constant 1 : i64
    %2 = spirv.ISub %1, %cst1_i64 : i64
    %3 = spirv.UDiv %2, %cst64_i64 : i64
    %4 = spirv.IEqual %1, %cst0_i64 : i64
    %5 = spirv.IAdd %3, %cst1_i64 : i64
    %6 = spirv.Select %4, %cst0_i64, %5 : i1, i64
    %cst-1_i64 = spirv.Constant -1 : i64
    %cst0_i64_0 = spirv.Constant 0 : i64
    %cst1_i64_1 = spirv.Constant 1 : i64
    %7 = spirv.SGreaterThan %0, %cst0_i64_0 : i64
    %8 = spirv.Select %7, %cst-1_i64, %cst1_i64_1 : i1, i64
    %9 = spirv.IAdd %6, %8 : i64
    %10 = spirv.SDiv %9, %0 : i64
    %11 = spirv.IAdd %10, %cst1_i64_1 : i64
    %12 = spirv.ISub %cst0_i64_0, %6 : i64
    %13 = spirv.SDiv %12, %0 : i64
    %14 = spirv.ISub %cst0_i64_0, %13 : i64
    %15 = spirv.SGreaterThan %6, %cst0_i64_0 : i64
    %16 = spirv.LogicalEqual %15, %7 : i1
    %17 = spirv.INotEqual %6, %cst0_i64_0 : i64
    %18 = spirv.LogicalAnd %16, %17 : i1
    %19 = spirv.Select %18, %11, %14 : i1, i64
    %20 = spirv.GL.UMin %19, %0 : i64
    %21 = spirv.SConvert %20 : i64 to i32
    %22 = spirv.SGreaterThanEqual %1, %0 : i64
    return %21, %22 : i32, i1
  }
}

