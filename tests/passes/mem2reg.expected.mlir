module {
  func.func private @escape(memref<i32>)
  func.func @joined(%arg0: i1, %arg1: i32, %arg2: i32) -> i32 {
    %alloca = memref.alloca() : memref<i32>
    call @escape(%alloca) : (memref<i32>) -> ()
    cf.cond_br %arg0, ^bb1, ^bb2(%arg1 : i32)
  ^bb1: // pred: ^bb0
    cf.br ^bb2(%arg2 : i32)
  ^bb2(%0: i32): // 2 preds: ^bb0, ^bb1
    return %0 : i32
  }
  llvm.func @low_half(%arg0: i32, %arg1: i64) -> f32 {
    %0 = llvm.trunc %arg1 : i64 to i32
    %1 = llvm.bitcast %0 : i32 to f32
    llvm.return %1 : f32
  }
}

