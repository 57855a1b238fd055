module {
  gpu.module @kernels attributes {llvm.data_layout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"} {
    llvm.func @lanes(%arg0: f16, %arg1: vector<2xf32>, %arg2: i32) -> !llvm.struct<(f16, f16, i1, vector<2xf32>, f16, i64)> {
      %0 = llvm.mlir.constant(4 : i32) : i32
      %1 = llvm.mlir.constant(32 : i32) : i32
      %2 = llvm.mlir.constant(64 : i32) : i32
      %3 = llvm.mlir.constant(4127 : i32) : i32
      %4 = llvm.bitcast %arg0 : f16 to i16
      %5 = llvm.zext %4 : i16 to i32
      %6 = rocdl.ds_swizzle %5, %3 : (i32, i32) -> i32
      %7 = llvm.trunc %6 : i32 to i16
      %8 = llvm.bitcast %7 : i16 to f16
      %9 = llvm.mlir.constant(true) : i1
      %10 = llvm.bitcast %arg0 : f16 to i16
      %11 = llvm.zext %10 : i16 to i32
      %12 = rocdl.permlane32.swap %11, %11, false, false : (i32, i32) -> <(i32, i32)>
      %13 = llvm.extractvalue %12[0] : !llvm.struct<(i32, i32)>
      %14 = llvm.extractvalue %12[1] : !llvm.struct<(i32, i32)>
      %15 = llvm.icmp "eq" %13, %11 : i32
      %16 = llvm.select %15, %14, %13 : i1, i32
      %17 = llvm.trunc %16 : i32 to i16
      %18 = llvm.bitcast %17 : i16 to f16
      %19 = llvm.mlir.constant(true) : i1
      %20 = llvm.bitcast %arg1 : vector<2xf32> to vector<2xi32>
      %21 = llvm.mlir.poison : vector<2xi32>
      %22 = llvm.mlir.constant(0 : i32) : i32
      %23 = llvm.extractelement %20[%22 : i32] : vector<2xi32>
      %24 = rocdl.readlane %23, %arg2 : (i32, i32) -> i32
      %25 = llvm.mlir.constant(0 : i32) : i32
      %26 = llvm.insertelement %24, %21[%25 : i32] : vector<2xi32>
      %27 = llvm.mlir.constant(1 : i32) : i32
      %28 = llvm.extractelement %20[%27 : i32] : vector<2xi32>
      %29 = rocdl.readlane %28, %arg2 : (i32, i32) -> i32
      %30 = llvm.mlir.constant(1 : i32) : i32
      %31 = llvm.insertelement %29, %26[%30 : i32] : vector<2xi32>
      %32 = llvm.bitcast %31 : vector<2xi32> to vector<2xf32>
      %33 = rocdl.fmed3 %arg0, %8, %18 : f16
      %34 = rocdl.wavefrontsize range <i32, 64, 65> : i32
      %35 = llvm.sext %34 : i32 to i64
      %36 = llvm.mlir.poison : !llvm.struct<(f16, f16, i1, vector<2xf32>, f16, i64)>
      %37 = llvm.insertvalue %8, %36[0] : !llvm.struct<(f16, f16, i1, vector<2xf32>, f16, i64)>
      %38 = llvm.insertvalue %18, %37[1] : !llvm.struct<(f16, f16, i1, vector<2xf32>, f16, i64)>
      %39 = llvm.insertvalue %9, %38[2] : !llvm.struct<(f16, f16, i1, vector<2xf32>, f16, i64)>
      %40 = llvm.insertvalue %32, %39[3] : !llvm.struct<(f16, f16, i1, vector<2xf32>, f16, i64)>
      %41 = llvm.insertvalue %33, %40[4] : !llvm.struct<(f16, f16, i1, vector<2xf32>, f16, i64)>
      %42 = llvm.insertvalue %35, %41[5] : !llvm.struct<(f16, f16, i1, vector<2xf32>, f16, i64)>
      llvm.return %42 : !llvm.struct<(f16, f16, i1, vector<2xf32>, f16, i64)>
    }
  }
}

