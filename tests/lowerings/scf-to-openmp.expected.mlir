module {
  omp.declare_reduction @__scf_reduction : f32 init {
  ^bb0(%arg0: f32):
    %0 = llvm.mlir.constant(0.000000e+00 : f32) : f32
    omp.yield(%0 : f32)
  } combiner {
  ^bb0(%arg0: f32, %arg1: f32):
    %0 = arith.addf %arg0, %arg1 : f32
    omp.yield(%0 : f32)
  } atomic {
  ^bb0(%arg0: !llvm.ptr, %arg1: !llvm.ptr):
    %0 = llvm.load %arg1 : !llvm.ptr -> f32
    %1 = llvm.atomicrmw fadd %arg0, %0 monotonic : !llvm.ptr, f32
    omp.yield
  }
  omp.declare_reduction @__scf_reduction_0 : f32 init {
  ^bb0(%arg0: f32):
    %0 = llvm.mlir.constant(3.40282347E+38 : f32) : f32
    omp.yield(%0 : f32)
  } combiner {
  ^bb0(%arg0: f32, %arg1: f32):
    %0 = arith.cmpf olt, %arg0, %arg1 : f32
    %1 = arith.select %0, %arg0, %arg1 : f32
    omp.yield(%1 : f32)
  }
  omp.declare_reduction @__scf_reduction_1 : i32 init {
  ^bb0(%arg0: i32):
    %0 = llvm.mlir.constant(0 : i32) : i32
    omp.yield(%0 : i32)
  } combiner {
  ^bb0(%arg0: i32, %arg1: i32):
    %0 = arith.cmpi ult, %arg0, %arg1 : i32
    %1 = arith.select %0, %arg1, %arg0 : i32
    omp.yield(%1 : i32)
  } atomic {
  ^bb0(%arg0: !llvm.ptr, %arg1: !llvm.ptr):
    %0 = llvm.load %arg1 : !llvm.ptr -> i32
    %1 = llvm.atomicrmw umax %arg0, %0 monotonic : !llvm.ptr, i32
    omp.yield
  }
  omp.declare_reduction @__scf_reduction_2 : vector<2xi8> init {
  ^bb0(%arg0: vector<2xi8>):
    %0 = llvm.mlir.constant(dense<-1> : vector<2xi8>) : vector<2xi8>
    omp.yield(%0 : vector<2xi8>)
  } combiner {
  ^bb0(%arg0: vector<2xi8>, %arg1: vector<2xi8>):
    %0 = arith.andi %arg0, %arg1 : vector<2xi8>
    omp.yield(%0 : vector<2xi8>)
  }
  func.func @reductions(%arg0: index, %arg1: index, %arg2: f32, %arg3: i32, %arg4: vector<2xi8>) -> (f32, f32, i32, vector<2xi8>) {
    %0 = llvm.mlir.constant(1 : i64) : i64
    %1 = llvm.alloca %0 x f32 : (i64) -> !llvm.ptr
    llvm.store %arg2, %1 : f32, !llvm.ptr
    %2 = llvm.mlir.constant(1 : i64) : i64
    %3 = llvm.alloca %2 x f32 : (i64) -> !llvm.ptr
    llvm.store %arg2, %3 : f32, !llvm.ptr
    %4 = llvm.mlir.constant(1 : i64) : i64
    %5 = llvm.alloca %4 x i32 : (i64) -> !llvm.ptr
    llvm.store %arg3, %5 : i32, !llvm.ptr
    %6 = llvm.mlir.constant(1 : i64) : i64
    %7 = llvm.alloca %6 x vector<2xi8> : (i64) -> !llvm.ptr
    llvm.store %arg4, %7 : vector<2xi8>, !llvm.ptr
    %8 = llvm.mlir.constant(3 : i32) : i32
    omp.parallel num_threads(%8 : i32) {
      omp.wsloop reduction(@__scf_reduction %1 -> %arg5, @__scf_reduction_0 %3 -> %arg6, @__scf_reduction_1 %5 -> %arg7, @__scf_reduction_2 %7 -> %arg8 : !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) {
        omp.loop_nest (%arg9, %arg10) : index = (%arg1, %arg1) to (%arg0, %arg0) step (%arg1, %arg1) collapse(2) {
          memref.alloca_scope {
            %13 = llvm.load %arg5 : !llvm.ptr -> f32
            %14 = arith.addf %13, %arg2 : f32
            llvm.store %14, %arg5 : f32, !llvm.ptr
            %15 = llvm.load %arg6 : !llvm.ptr -> f32
            %16 = arith.cmpf olt, %15, %arg2 : f32
            %17 = arith.select %16, %15, %arg2 : f32
            llvm.store %17, %arg6 : f32, !llvm.ptr
            %18 = llvm.load %arg7 : !llvm.ptr -> i32
            %19 = arith.cmpi ult, %18, %arg3 : i32
            %20 = arith.select %19, %arg3, %18 : i32
            llvm.store %20, %arg7 : i32, !llvm.ptr
            %21 = llvm.load %arg8 : !llvm.ptr -> vector<2xi8>
            %22 = arith.andi %21, %arg4 : vector<2xi8>
            llvm.store %22, %arg8 : vector<2xi8>, !llvm.ptr
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %9 = llvm.load %1 : !llvm.ptr -> f32
    %10 = llvm.load %3 : !llvm.ptr -> f32
    %11 = llvm.load %5 : !llvm.ptr -> i32
    %12 = llvm.load %7 : !llvm.ptr -> vector<2xi8>
    return %9, %10, %11, %12 : f32, f32, i32, vector<2xi8>
  }
  func.func @nested(%arg0: index, %arg1: index, %arg2: memref<?x?xindex>) {
    %0 = llvm.mlir.constant(3 : i32) : i32
    omp.parallel num_threads(%0 : i32) {
      omp.wsloop {
        omp.loop_nest (%arg3) : index = (%arg1) to (%arg0) step (%arg1) {
          memref.alloca_scope {
            %1 = llvm.mlir.constant(3 : i32) : i32
            omp.parallel num_threads(%1 : i32) {
              omp.wsloop {
                omp.loop_nest (%arg4) : index = (%arg1) to (%arg3) step (%arg1) {
                  memref.alloca_scope {
                    memref.store %arg0, %arg2[%arg3, %arg4] : memref<?x?xindex>
                  }
                  omp.yield
                }
              }
              omp.terminator
            }
          }
          omp.yield
        }
      }
      omp.terminator
    }
    return
  }
}

