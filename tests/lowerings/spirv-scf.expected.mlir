module {
  spirv.func @f(%arg0: i32, %arg1: i1) -> i32 "None" {
    %cst0_i32 = spirv.Constant 0 : i32
    %cst1_i32 = spirv.Constant 1 : i32
    %cst4_i32 = spirv.Constant 4 : i32
    %0 = spirv.Variable : !spirv.ptr<i32, Function>
    spirv.mlir.loop {
      spirv.Branch ^bb1(%cst0_i32, %arg0 : i32, i32)
    ^bb1(%4: i32, %5: i32):  // 2 preds: ^bb0, ^bb2
      %6 = spirv.SLessThan %4, %cst4_i32 : i32
      spirv.BranchConditional %6, ^bb2, ^bb3
    ^bb2:  // pred: ^bb1
      %7 = spirv.Variable : !spirv.ptr<i32, Function>
      spirv.mlir.selection {
        spirv.BranchConditional %arg1, ^bb1, ^bb2
      ^bb1:  // pred: ^bb0
        %10 = spirv.IMul %5, %5 : i32
        spirv.Store "Function" %7, %10 : i32
        spirv.Branch ^bb3
      ^bb2:  // pred: ^bb0
        spirv.Store "Function" %7, %5 : i32
        spirv.Branch ^bb3
      ^bb3:  // 2 preds: ^bb1, ^bb2
        spirv.mlir.merge
      }
      %8 = spirv.Load "Function" %7 : i32
      spirv.Store "Function" %0, %8 : i32
      %9 = spirv.IAdd %4, %cst1_i32 : i32
      spirv.Branch ^bb1(%9, %8 : i32, i32)
    ^bb3:  // pred: ^bb1
      spirv.mlir.merge
    }
    %1 = spirv.Load "Function" %0 : i32
    %2 = spirv.Variable : !spirv.ptr<i32, Function>
    spirv.mlir.loop {
      spirv.Branch ^bb1(%1 : i32)
    ^bb1(%4: i32):  // 2 preds: ^bb0, ^bb2
      %5 = spirv.SGreaterThan %4, %arg0 : i32
      spirv.Store "Function" %2, %4 : i32
      spirv.BranchConditional %5, ^bb2(%4 : i32), ^bb3
    ^bb2(%6: i32):  // pred: ^bb1
      %7 = spirv.ISub %6, %arg0 : i32
      spirv.Branch ^bb1(%7 : i32)
    ^bb3:  // pred: ^bb1
      spirv.mlir.merge
    }
    %3 = spirv.Load "Function" %2 : i32
    spirv.ReturnValue %3 : i32
  }
}

