module {
  omp.declare_reduction @__scf_reduction : f64 init {
  ^bb0(%arg0: f64):
    %0 = llvm.mlir.constant(0xFFF0000000000000 : f64) : f64
    omp.yield(%0 : f64)
  } combiner {
  ^bb0(%arg0: f64, %arg1: f64):
    %0 = arith.maximumf %arg0, %arg1 : f64
    omp.yield(%0 : f64)
  }
  omp.declare_reduction @__scf_reduction_0 : i16 init {
  ^bb0(%arg0: i16):
    %0 = llvm.mlir.constant(32767 : i16) : i16
    omp.yield(%0 : i16)
  } combiner {
  ^bb0(%arg0: i16, %arg1: i16):
    %0 = arith.minsi %arg1, %arg0 : i16
    omp.yield(%0 : i16)
  } atomic {
  ^bb0(%arg0: !llvm.ptr, %arg1: !llvm.ptr):
    %0 = llvm.load %arg1 : !llvm.ptr -> i16
    %1 = llvm.atomicrmw min %arg0, %0 monotonic : !llvm.ptr, i16
    omp.yield
  }
  func.func @extremes(%arg0: index, %arg1: f64, %arg2: i16) {
    %0 = llvm.mlir.constant(1 : i64) : i64
    %1 = llvm.alloca %0 x f64 : (i64) -> !llvm.ptr
    llvm.store %arg1, %1 : f64, !llvm.ptr
    %2 = llvm.mlir.constant(1 : i64) : i64
    %3 = llvm.alloca %2 x i16 : (i64) -> !llvm.ptr
    llvm.store %arg2, %3 : i16, !llvm.ptr
    omp.parallel {
      omp.wsloop reduction(@__scf_reduction %1 -> %arg3, @__scf_reduction_0 %3 -> %arg4 : !llvm.ptr, !llvm.ptr) {
        omp.loop_nest (%arg5) : index = (%arg0) to (%arg0) step (%arg0) {
          memref.alloca_scope {
            %6 = llvm.load %arg3 : !llvm.ptr -> f64
            %7 = arith.maximumf %6, %arg1 : f64
            llvm.store %7, %arg3 : f64, !llvm.ptr
            %8 = llvm.load %arg4 : !llvm.ptr -> i16
            %9 = arith.minsi %arg2, %8 : i16
            llvm.store %9, %arg4 : i16, !llvm.ptr
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %4 = llvm.load %1 : !llvm.ptr -> f64
    %5 = llvm.load %3 : !llvm.ptr -> i16
    return
  }
}

