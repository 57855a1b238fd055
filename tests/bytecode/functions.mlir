#loc3 = loc("functions.mlir":2:14)
#loc4 = loc("functions.mlir":2:23)
#loc5 = loc("functions.mlir":2:31)
#loc6 = loc("functions.mlir":2:50)
#loc12 = loc("functions.mlir":7:19)
#loc13 = loc("functions.mlir":7:53)
#loc17 = loc("functions.mlir":12:8)
"builtin.module"() ({
  "func.func"() <{arg_attrs = [{t.note}], function_type = (i32) -> i32, sym_name = "callee", sym_visibility = "private"}> ({
  }) : () -> () loc(#loc1)
  "func.func"() <{function_type = (i32, i1, memref<?xf32>, index) -> i32, sym_name = "f"}> ({
  ^bb0(%arg0: i32 loc("functions.mlir":2:14), %arg1: i1 loc("functions.mlir":2:23), %arg2: memref<?xf32> loc("functions.mlir":2:31), %arg3: index loc("functions.mlir":2:50)):
    %1 = "arith.addi"(%arg0, %arg0) <{overflowFlags = #arith.overflow<nsw>}> : (i32, i32) -> i32 loc(#loc7)
    %2 = "llvm.add"(%1, %arg0) <{overflowFlags = 2 : i32}> : (i32, i32) -> i32 loc(#loc8)
    %3 = "affine.linearize_index"(%arg3, %arg3) <{disjoint, operandSegmentSizes = array<i32: 2, 0>, static_basis = array<i64: 4, 8>}> : (index, index) -> index loc(#loc9)
    %4 = "memref.subview"(%arg2, %3) <{operandSegmentSizes = array<i32: 1, 1, 0, 0>, static_offsets = array<i64: -9223372036854775808>, static_sizes = array<i64: 4>, static_strides = array<i64: 1>}> : (memref<?xf32>, index) -> memref<4xf32, strided<[1], offset: ?>> loc(#loc10)
    %5 = "scf.for"(%arg0, %1, %arg0, %arg0) ({
    ^bb0(%arg4: i32 loc("functions.mlir":7:19), %arg5: i32 loc("functions.mlir":7:53)):
      %7 = "func.call"(%arg0) <{callee = @callee}> : (i32) -> i32 loc(#loc14)
      "scf.yield"(%7) : (i32) -> () loc(#loc15)
    }) : (i32, i32, i32, i32) -> i32 loc(#loc11)
    "cf.cond_br"(%arg1, %5)[^bb2, ^bb1] <{operandSegmentSizes = array<i32: 1, 0, 1>}> : (i1, i32) -> () loc(#loc16)
  ^bb1(%6: i32 loc("functions.mlir":12:8)):  // 2 preds: ^bb0, ^bb2
    "func.return"(%6) : (i32) -> () loc(#loc18)
  ^bb2:  // pred: ^bb0
    "cf.br"(%2)[^bb1] : (i32) -> () loc(#loc19)
  }) : () -> () loc(#loc2)
  "gpu.module"() <{sym_name = "kernels"}> ({
    "gpu.func"() <{function_type = () -> ()}> ({
      %0 = "gpu.thread_id"() <{dimension = #gpu<dim x>}> : () -> index loc(#loc22)
      "gpu.return"() : () -> () loc(#loc23)
    }) {gpu.kernel, sym_name = "k", workgroup_attributions = 0 : i64} : () -> () loc(#loc21)
  }) : () -> () loc(#loc20)
}) : () -> () loc(#loc)
#loc = loc("functions.mlir":0:0)
#loc1 = loc("functions.mlir":1:1)
#loc2 = loc("functions.mlir":2:1)
#loc7 = loc("functions.mlir":3:10)
#loc8 = loc("functions.mlir":4:11)
#loc9 = loc("functions.mlir":5:11)
#loc10 = loc("functions.mlir":6:11)
#loc11 = loc("functions.mlir":7:11)
#loc14 = loc("functions.mlir":8:10)
#loc15 = loc("functions.mlir":9:5)
#loc16 = loc("functions.mlir":11:3)
#loc18 = loc("functions.mlir":13:3)
#loc19 = loc("functions.mlir":15:3)
#loc20 = loc("functions.mlir":17:1)
#loc21 = loc("functions.mlir":18:3)
#loc22 = loc("functions.mlir":19:10)
#loc23 = loc("functions.mlir":20:5)

