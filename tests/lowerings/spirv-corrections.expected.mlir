module {
  spirv.func @rounds_down(%arg0: i32, %arg1: i32) -> i32 "None" {
    %cst-1_i32 = spirv.Constant -1 : i32
    %cst0_i32 = spirv.Constant 0 : i32
    %cst1_i32 = spirv.Constant 1 : i32
    %0 = spirv.SLessThan %arg1, %cst0_i32 : i32
    %1 = spirv.Select %0, %cst1_i32, %cst-1_i32 : i1, i32
    %2 = spirv.ISub %1, %arg0 : i32
    %3 = spirv.SDiv %2, %arg1 : i32
    %4 = spirv.ISub %cst-1_i32, %3 : i32
    %5 = spirv.SDiv %arg0, %arg1 : i32
    %6 = spirv.SLessThan %arg0, %cst0_i32 : i32
    %7 = spirv.LogicalNotEqual %6, %0 : i1
    %8 = spirv.INotEqual %arg0, %cst0_i32 : i32
    %9 = spirv.LogicalAnd %7, %8 : i1
    %10 = spirv.Select %9, %4, %5 : i1, i32
    spirv.ReturnValue %10 : i32
  }
  spirv.func @may_not_run(%arg0: i32, %arg1: i32, %arg2: f32) -> f32 "None" {
    %0 = spirv.Variable : !spirv.ptr<f32, Function>
    spirv.Store "Function" %0, %arg2 : f32
    spirv.mlir.loop {
      spirv.Branch ^bb1(%arg0, %arg2 : i32, f32)
    ^bb1(%2: i32, %3: f32):  // 2 preds: ^bb0, ^bb2
      %4 = spirv.SLessThan %2, %arg1 : i32
      spirv.BranchConditional %4, ^bb2, ^bb3
    ^bb2:  // pred: ^bb1
      %5 = spirv.FAdd %3, %arg2 : f32
      spirv.Store "Function" %0, %5 : f32
      %6 = spirv.IAdd %2, %arg1 : i32
      spirv.Branch ^bb1(%6, %5 : i32, f32)
    ^bb3:  // pred: ^bb1
      spirv.mlir.merge
    }
    %1 = spirv.Load "Function" %0 : f32
    spirv.ReturnValue %1 : f32
  }
  spirv.func @spare_bits(%arg0: i32, %arg1: i32) -> i32 "None" {
    %cst255_i32 = spirv.Constant 255 : i32
    %0 = spirv.BitwiseAnd %arg0, %cst255_i32 : i32
    %1 = spirv.IAdd %arg0, %arg1 : i32
    %cst24_i32 = spirv.Constant 24 : i32
    %2 = spirv.ShiftLeftLogical %1, %cst24_i32 : i32, i32
    %3 = spirv.ShiftRightArithmetic %2, %cst24_i32 : i32, i32
    %4 = spirv.SDiv %3, %arg1 : i32
    %cst255_i32_0 = spirv.Constant 255 : i32
    %5 = spirv.BitwiseAnd %4, %cst255_i32_0 : i32
    %6 = spirv.ShiftRightLogical %5, %0 : i32, i32
    %cst24_i32_1 = spirv.Constant 24 : i32
    %7 = spirv.ShiftLeftLogical %6, %cst24_i32_1 : i32, i32
    %8 = spirv.ShiftRightArithmetic %7, %cst24_i32_1 : i32, i32
    spirv.ReturnValue %8 : i32
  }
}

