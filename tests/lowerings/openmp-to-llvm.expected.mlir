module {
  omp.private {type = private} @p : i64
  llvm.func @f(%arg0: i64, %arg1: !llvm.ptr, %arg2: !llvm.ptr, %arg3: i64, %arg4: !llvm.ptr, %arg5: !llvm.ptr, %arg6: i64, %arg7: i32) {
    %0 = llvm.add %arg7, %arg7 : i32
    %1 = math.absi %arg7 : i32
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg8) : i64 = (%arg0) to (%arg0) step (%arg0) {
          %3 = builtin.unrealized_conversion_cast %arg8 : i64 to index
          "my.use"(%3) : (index) -> ()
          omp.yield
        }
      }
      llvm.br ^bb1(%arg0 : i64)
    ^bb1(%2: i64):  // pred: ^bb0
      omp.terminator
    }
    llvm.return
  }
}

