module {
  spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Int64, Linkage], []> {
    spirv.func @sum_of_odd(%arg0: i32) -> i32 "None" {
      %cst0_i32 = spirv.Constant 0 : i32
      %cst0_i32_0 = spirv.Constant 0 : i32
      spirv.Branch ^bb1(%cst0_i32, %cst0_i32_0 : i32, i32)
    ^bb1(%0: i32, %1: i32):  // pred: ^bb0
      %2 = spirv.mlir.loop control(Unroll) -> i32 {
        spirv.Branch ^bb1(%0, %1 : i32, i32)
      ^bb1(%3: i32, %4: i32):  // 2 preds: ^bb0, ^bb4
        %5 = spirv.SLessThan %3, %arg0 : i32
        spirv.BranchConditional %5 [9, 1], ^bb2, ^bb5(%4 : i32)
      ^bb2:  // pred: ^bb1
        %cst1_i32 = spirv.Constant 1 : i32
        %6 = spirv.BitwiseAnd %3, %cst1_i32 : i32
        %cst1_i32_1 = spirv.Constant 1 : i32
        %7 = spirv.IEqual %6, %cst1_i32_1 : i32
        spirv.Branch ^bb3
      ^bb3:  // pred: ^bb2
        %8 = spirv.mlir.selection control(Flatten) -> i32 {
          spirv.BranchConditional %7, ^bb1, ^bb2(%4 : i32)
        ^bb1:  // pred: ^bb0
          %11 = spirv.IAdd %4, %3 : i32
          spirv.Branch ^bb2(%11 : i32)
        ^bb2(%12: i32):  // 2 preds: ^bb0, ^bb1
          spirv.mlir.merge %12 : i32
        }
        spirv.Branch ^bb4
      ^bb4:  // pred: ^bb3
        %cst1_i32_2 = spirv.Constant 1 : i32
        %9 = spirv.IAdd %3, %cst1_i32_2 : i32
        spirv.Branch ^bb1(%9, %8 : i32, i32)
      ^bb5(%10: i32):  // pred: ^bb1
        spirv.mlir.merge %10 : i32
      }
      spirv.ReturnValue %2 : i32
    }
    spirv.func @same_target(%arg0: i1, %arg1: f32, %arg2: f32) -> f32 "None" {
      spirv.Branch ^bb1
    ^bb1:  // pred: ^bb0
      %0 = spirv.mlir.selection -> f32 {
        spirv.BranchConditional %arg0, ^bb2(%arg1 : f32), ^bb1
      ^bb1:  // pred: ^bb0
        spirv.Branch ^bb2(%arg2 : f32)
      ^bb2(%1: f32):  // 2 preds: ^bb0, ^bb1
        spirv.mlir.merge %1 : f32
      }
      spirv.ReturnValue %0 : f32
    }
    spirv.func @wide_switch(%arg0: i64) -> i32 "None" {
      spirv.Branch ^bb1
    ^bb1:  // pred: ^bb0
      spirv.mlir.selection {
        spirv.Switch %arg0 : i64, [
          default: ^bb2,
          5000000000: ^bb1,
          -1: ^bb1
        ]
      ^bb1:  // 2 preds: ^bb0, ^bb0
        %cst7_i32 = spirv.Constant 7 : i32
        %1 = spirv.FunctionCall @sum_of_odd(%cst7_i32) : (i32) -> i32
        spirv.ReturnValue %1 : i32
      ^bb2:  // pred: ^bb0
        spirv.mlir.merge
      }
      %0 = spirv.Undef : i32
      spirv.ReturnValue %0 : i32
    }
    spirv.func @never_repeats() "None" {
      spirv.Branch ^bb1
    ^bb1:  // pred: ^bb0
      spirv.mlir.loop {
        spirv.Branch ^bb1
      ^bb1:  // 2 preds: ^bb0, ^bb2
        spirv.Branch ^bb3
      ^bb2:  // no predecessors
        spirv.Branch ^bb1
      ^bb3:  // pred: ^bb1
        spirv.mlir.merge
      }
      spirv.Return
    }
  }
}

