spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Int64, Linkage], []> {
  spirv.func @sum_of_odd(%n: i32) -> i32 "None" {
    %zero = spirv.Constant 0 : i32
    %one = spirv.Constant 1 : i32
    %total = spirv.mlir.loop control(Unroll) -> i32 {
      spirv.Branch ^header(%zero, %zero : i32, i32)
    ^header(%i: i32, %sum: i32):
      %more = spirv.SLessThan %i, %n : i32
      spirv.BranchConditional %more [9, 1], ^body, ^merge(%sum : i32)
    ^body:
      %bit = spirv.BitwiseAnd %i, %one : i32
      %odd = spirv.IEqual %bit, %one : i32
      %new = spirv.mlir.selection control(Flatten) -> i32 {
        spirv.BranchConditional %odd, ^add, ^merge(%sum : i32)
      ^add:
        %added = spirv.IAdd %sum, %i : i32
        spirv.Branch ^merge(%added : i32)
      ^merge(%picked: i32):
        spirv.mlir.merge %picked : i32
      }
      spirv.Branch ^again
    ^again:
      %next = spirv.IAdd %i, %one : i32
      spirv.Branch ^header(%next, %new : i32, i32)
    ^merge(%last: i32):
      spirv.mlir.merge %last : i32
    }
    spirv.ReturnValue %total : i32
  }
  spirv.func @same_target(%c: i1, %a: f32, %b: f32) -> f32 "None" {
    %picked = spirv.mlir.selection -> f32 {
      spirv.BranchConditional %c, ^merge(%a : f32), ^merge(%b : f32)
    ^merge(%x: f32):
      spirv.mlir.merge %x : f32
    }
    spirv.ReturnValue %picked : f32
  }
  spirv.func @wide_switch(%key: i64) -> i32 "None" {
    spirv.mlir.selection {
      spirv.Switch %key : i64, [
        default: ^merge,
        5000000000: ^big,
        -1: ^big
      ]
    ^big:
      %seven = spirv.Constant 7 : i32
      %r = spirv.FunctionCall @sum_of_odd(%seven) : (i32) -> i32
      spirv.ReturnValue %r : i32
    ^merge:
      spirv.mlir.merge
    }
    %none = spirv.Undef : i32
    spirv.ReturnValue %none : i32
  }
  spirv.func @never_repeats() "None" {
    spirv.mlir.loop {
      spirv.Branch ^header
    ^header:
      spirv.Branch ^merge
    ^again:
      spirv.Branch ^header
    ^merge:
      spirv.mlir.merge
    }
    spirv.Return
  }
}
