module {
  func.func @integers(%arg0: i32, %arg1: i32, %arg2: index) {
    %0 = builtin.unrealized_conversion_cast %arg2 : index to i64
    %1 = llvm.add %arg0, %arg1 overflow<nsw, nuw> {note} : i32
    %2 = llvm.udiv exact %1, %arg1 : i32
    %3 = llvm.ashr exact %2, %arg1 : i32
    %4 = llvm.intr.smax(%3, %arg1) : (i32, i32) -> i32
    %5 = llvm.icmp "ule" %4, %arg1 {note} : i32
    %6 = llvm.trunc %4 overflow<nuw> : i32 to i8
    %7 = llvm.sext %6 : i8 to i64
    %8 = llvm.trunc %0 : i64 to i16
    %9 = "llvm.intr.uadd.with.overflow"(%arg0, %arg1) : (i32, i32) -> !llvm.struct<(i32, i1)>
    %10 = llvm.extractvalue %9[0] : !llvm.struct<(i32, i1)>
    %11 = llvm.extractvalue %9[1] : !llvm.struct<(i32, i1)>
    %12 = llvm.sext %arg0 : i32 to i64
    %13 = llvm.sext %arg1 : i32 to i64
    %14 = llvm.mul %12, %13 : i64
    %15 = llvm.mlir.constant(32 : i64) : i64
    %16 = llvm.lshr %14, %15 : i64
    %17 = llvm.trunc %14 : i64 to i32
    %18 = llvm.trunc %16 : i64 to i32
    %19 = llvm.zext %0 : i64 to i128
    %20 = llvm.zext %0 : i64 to i128
    %21 = llvm.mul %19, %20 : i128
    %22 = llvm.mlir.constant(64 : i128) : i128
    %23 = llvm.lshr %21, %22 : i128
    %24 = llvm.trunc %21 : i128 to i64
    %25 = llvm.trunc %23 : i128 to i64
    return
  }
  func.func @rounding_divisions(%arg0: i32, %arg1: i32, %arg2: vector<2xindex>) {
    %0 = builtin.unrealized_conversion_cast %arg2 : vector<2xindex> to vector<2xi64>
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.sdiv %arg0, %arg1 : i32
    %3 = llvm.mul %2, %arg1 : i32
    %4 = llvm.icmp "ne" %arg0, %3 : i32
    %5 = llvm.icmp "slt" %arg0, %1 : i32
    %6 = llvm.icmp "slt" %arg1, %1 : i32
    %7 = llvm.icmp "eq" %5, %6 : i1
    %8 = llvm.and %4, %7 : i1
    %9 = llvm.mlir.constant(1 : i32) : i32
    %10 = llvm.add %2, %9 : i32
    %11 = llvm.select %8, %10, %2 : i1, i32
    %12 = llvm.mlir.constant(0 : i32) : i32
    %13 = llvm.mlir.constant(1 : i32) : i32
    %14 = llvm.sub %arg0, %13 : i32
    %15 = llvm.udiv %14, %arg1 : i32
    %16 = llvm.add %15, %13 : i32
    %17 = llvm.icmp "eq" %arg0, %12 : i32
    %18 = llvm.select %17, %12, %16 : i1, i32
    %19 = llvm.mlir.constant(0 : i32) : i32
    %20 = llvm.sdiv %arg0, %arg1 : i32
    %21 = llvm.mul %20, %arg1 : i32
    %22 = llvm.icmp "ne" %arg0, %21 : i32
    %23 = llvm.icmp "slt" %arg0, %19 : i32
    %24 = llvm.icmp "slt" %arg1, %19 : i32
    %25 = llvm.icmp "ne" %23, %24 : i1
    %26 = llvm.and %22, %25 : i1
    %27 = llvm.mlir.constant(-1 : i32) : i32
    %28 = llvm.add %20, %27 : i32
    %29 = llvm.select %26, %28, %20 : i1, i32
    %30 = llvm.mlir.constant(dense<0> : vector<2xindex>) : vector<2xi64>
    %31 = llvm.mlir.constant(dense<1> : vector<2xindex>) : vector<2xi64>
    %32 = llvm.sub %0, %31 : vector<2xi64>
    %33 = llvm.udiv %32, %0 : vector<2xi64>
    %34 = llvm.add %33, %31 : vector<2xi64>
    %35 = llvm.icmp "eq" %0, %30 : vector<2xi64>
    %36 = llvm.select %35, %30, %34 : vector<2xi1>, vector<2xi64>
    return
  }
  func.func @floats(%arg0: f32, %arg1: f32, %arg2: f8E4M3FN) {
    %0 = builtin.unrealized_conversion_cast %arg2 : f8E4M3FN to i8
    %1 = llvm.fadd %arg0, %arg1 {fastmathFlags = #llvm.fastmath<fast>} : f32
    %2 = llvm.intr.maxnum(%1, %arg1) {fastmathFlags = #llvm.fastmath<nnan, ninf>} : (f32, f32) -> f32
    %3 = llvm.fcmp "uno" %2, %arg1 {fastmathFlags = #llvm.fastmath<nsz>} : f32
    %4 = llvm.fpext %arg0 : f32 to f64
    %5 = llvm.fptrunc %arg0 : f32 to f16
    %6 = llvm.intr.experimental.constrained.fptrunc %arg0 towardzero ignore : f32 to f16
    %7 = llvm.bitcast %arg0 : f32 to i32
    %8 = arith.addf %arg2, %arg2 : f8E4M3FN
    %9 = arith.extf %arg2 : f8E4M3FN to f32
    %10 = llvm.mlir.constant(1.000000e+00 : f8E4M3FN) : i8
    %11 = builtin.unrealized_conversion_cast %10 : i8 to f8E4M3FN
    %12 = llvm.select %3, %0, %10 : i1, i8
    %13 = arith.cmpf olt, %arg2, %11 : f8E4M3FN
    %14 = arith.negf %arg2 : f8E4M3FN
    %15 = arith.fptosi %arg2 : f8E4M3FN to i32
    %16 = arith.truncf %arg0 : f32 to f8E4M3FN
    return
  }
  func.func @vectors(%arg0: vector<2x3xi32>, %arg1: vector<f32>, %arg2: i1, %arg3: vector<2x[4]xf32>, %arg4: vector<3xi32>, %arg5: vector<[2]x4xf32>) {
    %0 = builtin.unrealized_conversion_cast %arg3 : vector<2x[4]xf32> to !llvm.array<2 x vector<[4]xf32>>
    %1 = builtin.unrealized_conversion_cast %arg1 : vector<f32> to vector<1xf32>
    %2 = builtin.unrealized_conversion_cast %arg0 : vector<2x3xi32> to !llvm.array<2 x vector<3xi32>>
    %3 = llvm.mlir.constant(dense<[[1, 2, 3], [4, 5, 6]]> : vector<2x3xi32>) : !llvm.array<2 x vector<3xi32>>
    %4 = llvm.mlir.poison : !llvm.array<2 x vector<3xi32>>
    %5 = llvm.extractvalue %2[0] : !llvm.array<2 x vector<3xi32>>
    %6 = llvm.extractvalue %3[0] : !llvm.array<2 x vector<3xi32>>
    %7 = llvm.mul %5, %6 : vector<3xi32>
    %8 = llvm.insertvalue %7, %4[0] : !llvm.array<2 x vector<3xi32>>
    %9 = llvm.extractvalue %2[1] : !llvm.array<2 x vector<3xi32>>
    %10 = llvm.extractvalue %3[1] : !llvm.array<2 x vector<3xi32>>
    %11 = llvm.mul %9, %10 : vector<3xi32>
    %12 = llvm.insertvalue %11, %8[1] : !llvm.array<2 x vector<3xi32>>
    %13 = llvm.mlir.poison : !llvm.array<2 x vector<3xi1>>
    %14 = llvm.extractvalue %12[0] : !llvm.array<2 x vector<3xi32>>
    %15 = llvm.extractvalue %2[0] : !llvm.array<2 x vector<3xi32>>
    %16 = llvm.icmp "slt" %14, %15 : vector<3xi32>
    %17 = llvm.insertvalue %16, %13[0] : !llvm.array<2 x vector<3xi1>>
    %18 = llvm.extractvalue %12[1] : !llvm.array<2 x vector<3xi32>>
    %19 = llvm.extractvalue %2[1] : !llvm.array<2 x vector<3xi32>>
    %20 = llvm.icmp "slt" %18, %19 : vector<3xi32>
    %21 = llvm.insertvalue %20, %17[1] : !llvm.array<2 x vector<3xi1>>
    %22 = llvm.select %arg2, %12, %2 : i1, !llvm.array<2 x vector<3xi32>>
    %23 = llvm.mlir.poison : !llvm.array<2 x vector<3xi64>>
    %24 = llvm.extractvalue %2[0] : !llvm.array<2 x vector<3xi32>>
    %25 = llvm.sext %24 : vector<3xi32> to vector<3xi64>
    %26 = llvm.insertvalue %25, %23[0] : !llvm.array<2 x vector<3xi64>>
    %27 = llvm.extractvalue %2[1] : !llvm.array<2 x vector<3xi32>>
    %28 = llvm.sext %27 : vector<3xi32> to vector<3xi64>
    %29 = llvm.insertvalue %28, %26[1] : !llvm.array<2 x vector<3xi64>>
    %30 = llvm.mlir.constant(dense<1.000000e+00> : vector<f32>) : vector<1xf32>
    %31 = llvm.fsub %1, %30 : vector<1xf32>
    %32 = llvm.mlir.poison : !llvm.array<2 x vector<[4]xf32>>
    %33 = llvm.extractvalue %0[0] : !llvm.array<2 x vector<[4]xf32>>
    %34 = llvm.fneg %33 : vector<[4]xf32>
    %35 = llvm.insertvalue %34, %32[0] : !llvm.array<2 x vector<[4]xf32>>
    %36 = llvm.extractvalue %0[1] : !llvm.array<2 x vector<[4]xf32>>
    %37 = llvm.fneg %36 : vector<[4]xf32>
    %38 = llvm.insertvalue %37, %35[1] : !llvm.array<2 x vector<[4]xf32>>
    %39 = llvm.zext %arg4 : vector<3xi32> to vector<3xi64>
    %40 = llvm.zext %arg4 : vector<3xi32> to vector<3xi64>
    %41 = llvm.mul %39, %40 : vector<3xi64>
    %42 = llvm.mlir.constant(dense<32> : vector<3xi64>) : vector<3xi64>
    %43 = llvm.lshr %41, %42 : vector<3xi64>
    %44 = llvm.trunc %41 : vector<3xi64> to vector<3xi32>
    %45 = llvm.trunc %43 : vector<3xi64> to vector<3xi32>
    %46 = "llvm.intr.uadd.with.overflow"(%arg4, %arg4) : (vector<3xi32>, vector<3xi32>) -> !llvm.struct<(vector<3xi32>, vector<3xi1>)>
    %47 = llvm.extractvalue %46[0] : !llvm.struct<(vector<3xi32>, vector<3xi1>)>
    %48 = llvm.extractvalue %46[1] : !llvm.struct<(vector<3xi32>, vector<3xi1>)>
    %49 = llvm.mlir.poison : !llvm.array<2 x vector<3xi32>>
    %50 = llvm.mlir.poison : !llvm.array<2 x vector<3xi1>>
    %51 = llvm.extractvalue %2[0] : !llvm.array<2 x vector<3xi32>>
    %52 = llvm.extractvalue %2[0] : !llvm.array<2 x vector<3xi32>>
    %53 = "llvm.intr.uadd.with.overflow"(%51, %52) : (vector<3xi32>, vector<3xi32>) -> !llvm.struct<(vector<3xi32>, vector<3xi1>)>
    %54 = llvm.extractvalue %53[0] : !llvm.struct<(vector<3xi32>, vector<3xi1>)>
    %55 = llvm.extractvalue %53[1] : !llvm.struct<(vector<3xi32>, vector<3xi1>)>
    %56 = llvm.insertvalue %54, %49[0] : !llvm.array<2 x vector<3xi32>>
    %57 = llvm.insertvalue %55, %50[0] : !llvm.array<2 x vector<3xi1>>
    %58 = llvm.extractvalue %2[1] : !llvm.array<2 x vector<3xi32>>
    %59 = llvm.extractvalue %2[1] : !llvm.array<2 x vector<3xi32>>
    %60 = "llvm.intr.uadd.with.overflow"(%58, %59) : (vector<3xi32>, vector<3xi32>) -> !llvm.struct<(vector<3xi32>, vector<3xi1>)>
    %61 = llvm.extractvalue %60[0] : !llvm.struct<(vector<3xi32>, vector<3xi1>)>
    %62 = llvm.extractvalue %60[1] : !llvm.struct<(vector<3xi32>, vector<3xi1>)>
    %63 = llvm.insertvalue %61, %56[1] : !llvm.array<2 x vector<3xi32>>
    %64 = llvm.insertvalue %62, %57[1] : !llvm.array<2 x vector<3xi1>>
    %65 = arith.negf %arg5 : vector<[2]x4xf32>
    %66 = llvm.mlir.constant(dense<[1, 2]> : vector<2xindex>) : vector<2xi64>
    %67 = llvm.mlir.constant(dense<0> : vector<2x3xi32>) : !llvm.array<2 x vector<3xi32>>
    %68 = llvm.mlir.constant(dense<1> : vector<2x3xi32>) : !llvm.array<2 x vector<3xi32>>
    %69 = llvm.mlir.poison : !llvm.array<2 x vector<3xi32>>
    %70 = llvm.extractvalue %2[0] : !llvm.array<2 x vector<3xi32>>
    %71 = llvm.extractvalue %68[0] : !llvm.array<2 x vector<3xi32>>
    %72 = llvm.sub %70, %71 : vector<3xi32>
    %73 = llvm.insertvalue %72, %69[0] : !llvm.array<2 x vector<3xi32>>
    %74 = llvm.extractvalue %2[1] : !llvm.array<2 x vector<3xi32>>
    %75 = llvm.extractvalue %68[1] : !llvm.array<2 x vector<3xi32>>
    %76 = llvm.sub %74, %75 : vector<3xi32>
    %77 = llvm.insertvalue %76, %73[1] : !llvm.array<2 x vector<3xi32>>
    %78 = llvm.mlir.poison : !llvm.array<2 x vector<3xi32>>
    %79 = llvm.extractvalue %77[0] : !llvm.array<2 x vector<3xi32>>
    %80 = llvm.extractvalue %12[0] : !llvm.array<2 x vector<3xi32>>
    %81 = llvm.udiv %79, %80 : vector<3xi32>
    %82 = llvm.insertvalue %81, %78[0] : !llvm.array<2 x vector<3xi32>>
    %83 = llvm.extractvalue %77[1] : !llvm.array<2 x vector<3xi32>>
    %84 = llvm.extractvalue %12[1] : !llvm.array<2 x vector<3xi32>>
    %85 = llvm.udiv %83, %84 : vector<3xi32>
    %86 = llvm.insertvalue %85, %82[1] : !llvm.array<2 x vector<3xi32>>
    %87 = llvm.mlir.poison : !llvm.array<2 x vector<3xi32>>
    %88 = llvm.extractvalue %86[0] : !llvm.array<2 x vector<3xi32>>
    %89 = llvm.extractvalue %68[0] : !llvm.array<2 x vector<3xi32>>
    %90 = llvm.add %88, %89 : vector<3xi32>
    %91 = llvm.insertvalue %90, %87[0] : !llvm.array<2 x vector<3xi32>>
    %92 = llvm.extractvalue %86[1] : !llvm.array<2 x vector<3xi32>>
    %93 = llvm.extractvalue %68[1] : !llvm.array<2 x vector<3xi32>>
    %94 = llvm.add %92, %93 : vector<3xi32>
    %95 = llvm.insertvalue %94, %91[1] : !llvm.array<2 x vector<3xi32>>
    %96 = llvm.mlir.poison : !llvm.array<2 x vector<3xi1>>
    %97 = llvm.extractvalue %2[0] : !llvm.array<2 x vector<3xi32>>
    %98 = llvm.extractvalue %67[0] : !llvm.array<2 x vector<3xi32>>
    %99 = llvm.icmp "eq" %97, %98 : vector<3xi32>
    %100 = llvm.insertvalue %99, %96[0] : !llvm.array<2 x vector<3xi1>>
    %101 = llvm.extractvalue %2[1] : !llvm.array<2 x vector<3xi32>>
    %102 = llvm.extractvalue %67[1] : !llvm.array<2 x vector<3xi32>>
    %103 = llvm.icmp "eq" %101, %102 : vector<3xi32>
    %104 = llvm.insertvalue %103, %100[1] : !llvm.array<2 x vector<3xi1>>
    %105 = llvm.mlir.poison : !llvm.array<2 x vector<3xi32>>
    %106 = llvm.extractvalue %104[0] : !llvm.array<2 x vector<3xi1>>
    %107 = llvm.extractvalue %67[0] : !llvm.array<2 x vector<3xi32>>
    %108 = llvm.extractvalue %95[0] : !llvm.array<2 x vector<3xi32>>
    %109 = llvm.select %106, %107, %108 : vector<3xi1>, vector<3xi32>
    %110 = llvm.insertvalue %109, %105[0] : !llvm.array<2 x vector<3xi32>>
    %111 = llvm.extractvalue %104[1] : !llvm.array<2 x vector<3xi1>>
    %112 = llvm.extractvalue %67[1] : !llvm.array<2 x vector<3xi32>>
    %113 = llvm.extractvalue %95[1] : !llvm.array<2 x vector<3xi32>>
    %114 = llvm.select %111, %112, %113 : vector<3xi1>, vector<3xi32>
    %115 = llvm.insertvalue %114, %110[1] : !llvm.array<2 x vector<3xi32>>
    return
  }
  func.func @others(%arg0: tensor<4xf32>, %arg1: memref<4xf32>, %arg2: memref<4xf32>, %arg3: i1, %arg4: memref<4xi32>, %arg5: memref<4xi64>) {
    %0 = builtin.unrealized_conversion_cast %arg2 : memref<4xf32> to !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %1 = builtin.unrealized_conversion_cast %arg1 : memref<4xf32> to !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %2 = arith.addf %arg0, %arg0 : tensor<4xf32>
    %cst = arith.constant dense<1.000000e+00> : tensor<4xf32>
    %3 = llvm.select %arg3, %1, %0 : i1, !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    return
  }
  func.func @folded_first(%arg0: i32, %arg1: i8) -> (i32, i32, i32, i1, i64, i32) {
    %0 = llvm.mlir.constant(0 : i32) : i32
    %1 = llvm.mlir.constant(2 : i32) : i32
    %2 = llvm.mlir.constant(4 : i32) : i32
    %3 = llvm.add %2, %1 : i32
    %4 = llvm.icmp "sgt" %arg0, %1 : i32
    %5 = llvm.zext %arg1 : i8 to i32
    %6 = llvm.zext %arg1 : i8 to i64
    %7 = llvm.mul %arg0, %1 : i32
    return %arg0, %2, %3, %4, %6, %7 : i32, i32, i32, i1, i64, i32
  }
}

