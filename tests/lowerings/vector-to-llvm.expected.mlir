module {
  llvm.mlir.global private constant @vector_print_str_0(dense<[97, 103, 97, 105, 110, 10, 0]> : tensor<7xi8>) {addr_space = 0 : i32} : !llvm.array<7 x i8>
  llvm.func @printString(!llvm.ptr)
  llvm.mlir.global private constant @vector_print_str(dense<[104, 101, 108, 108, 111, 0]> : tensor<6xi8>) {addr_space = 0 : i32} : !llvm.array<6 x i8>
  llvm.func @printApFloat(i32, i64)
  llvm.func @printF32(f32)
  llvm.func @printClose()
  llvm.func @printF16(i16)
  llvm.func @printOpen()
  llvm.func @printU64(i64)
  llvm.func @printComma()
  llvm.func @printNewline()
  llvm.func @printI64(i64)
  llvm.func @print(%arg0: i1, %arg1: i8, %arg2: i16, %arg3: i64, %arg4: f16, %arg5: f32, %arg6: i64, %arg7: i8, %arg8: i8) {
    %0 = llvm.zext %arg0 : i1 to i64
    llvm.call @printI64(%0) : (i64) -> ()
    llvm.call @printNewline() : () -> ()
    %1 = llvm.sext %arg1 : i8 to i64
    llvm.call @printI64(%1) : (i64) -> ()
    llvm.call @printComma() : () -> ()
    %2 = llvm.zext %arg2 : i16 to i64
    llvm.call @printU64(%2) : (i64) -> ()
    llvm.call @printU64(%arg3) : (i64) -> ()
    llvm.call @printOpen() : () -> ()
    %3 = llvm.bitcast %arg4 : f16 to i16
    llvm.call @printF16(%3) : (i16) -> ()
    llvm.call @printClose() : () -> ()
    llvm.call @printF32(%arg5) : (f32) -> ()
    llvm.call @printNewline() : () -> ()
    %4 = llvm.mlir.constant(10 : i32) : i32
    %5 = llvm.zext %arg7 : i8 to i64
    llvm.call @printApFloat(%4, %5) : (i32, i64) -> ()
    llvm.call @printNewline() : () -> ()
    %6 = llvm.mlir.addressof @vector_print_str : !llvm.ptr
    %7 = llvm.getelementptr %6[0] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<6 x i8>
    llvm.call @printString(%7) : (!llvm.ptr) -> ()
    %8 = llvm.mlir.addressof @vector_print_str_0 : !llvm.ptr
    %9 = llvm.getelementptr %8[0] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<7 x i8>
    llvm.call @printString(%9) : (!llvm.ptr) -> ()
    llvm.call @printNewline() : () -> ()
    llvm.return
  }
  llvm.func @lanes(%arg0: f32, %arg1: vector<4xf32>, %arg2: i64, %arg3: vector<1xf32>, %arg4: !llvm.array<2 x vector<4xf32>>, %arg5: vector<[4]xf32>, %arg6: vector<4xi32>, %arg7: i32) {
    %0 = llvm.mlir.poison : vector<4xf32>
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.insertelement %arg0, %0[%1 : i32] : vector<4xf32>
    %3 = llvm.shufflevector %2, %0 [0, 0, 0, 0] : vector<4xf32>
    %4 = llvm.mlir.poison : vector<1xf32>
    %5 = llvm.mlir.constant(0 : i32) : i32
    %6 = llvm.insertelement %arg0, %4[%5 : i32] : vector<1xf32>
    %7 = llvm.mlir.poison : vector<4xf32>
    %8 = llvm.mlir.constant(0 : i32) : i32
    %9 = llvm.insertelement %arg0, %7[%8 : i32] : vector<4xf32>
    %10 = llvm.shufflevector %9, %7 [0, 0, 0, 0] : vector<4xf32>
    %11 = llvm.mlir.poison : !llvm.array<2 x vector<4xf32>>
    %12 = llvm.insertvalue %10, %11[0] : !llvm.array<2 x vector<4xf32>>
    %13 = llvm.insertvalue %10, %12[1] : !llvm.array<2 x vector<4xf32>>
    %14 = llvm.mlir.constant(1 : i64) : i64
    %15 = llvm.extractelement %arg1[%14 : i64] : vector<4xf32>
    %16 = llvm.extractvalue %arg4[1] : !llvm.array<2 x vector<4xf32>>
    %17 = llvm.extractelement %16[%arg2 : i64] : vector<4xf32>
    %18 = llvm.mlir.constant(0 : i64) : i64
    %19 = llvm.extractelement %arg3[%18 : i64] : vector<1xf32>
    %20 = llvm.mlir.constant(2 : i64) : i64
    %21 = llvm.extractvalue %arg4[1] : !llvm.array<2 x vector<4xf32>>
    %22 = llvm.insertelement %arg0, %21[%20 : i64] : vector<4xf32>
    %23 = llvm.insertvalue %22, %arg4[1] : !llvm.array<2 x vector<4xf32>>
    %24 = llvm.shufflevector %arg1, %3 [0, 7, -1] : vector<4xf32>
    %25 = llvm.intr.fmuladd(%arg1, %arg1, %arg1) : (vector<4xf32>, vector<4xf32>, vector<4xf32>) -> vector<4xf32>
    %26 = llvm.bitcast %arg1 : vector<4xf32> to vector<2xi64>
    %27 = llvm.shufflevector %arg1, %arg1 [0, 4, 1, 5, 2, 6, 3, 7] : vector<4xf32>
    %28 = llvm.mlir.poison : vector<4xf32>
    %29 = llvm.shufflevector %arg1, %28 [0, 2] : vector<4xf32>
    %30 = llvm.shufflevector %arg1, %28 [1, 3] : vector<4xf32>
    %31 = llvm.mlir.poison : vector<2xf32>
    %32 = llvm.mlir.constant(0 : i64) : i64
    %33 = llvm.insertelement %arg0, %31[%32 : i64] : vector<2xf32>
    %34 = llvm.mlir.constant(1 : i64) : i64
    %35 = llvm.insertelement %15, %33[%34 : i64] : vector<2xf32>
    %36 = llvm.mlir.constant(1 : i64) : i64
    %37 = llvm.extractelement %arg1[%36 : i64] : vector<4xf32>
    %38 = llvm.intr.stepvector : vector<[4]xi64>
    %39 = "llvm.intr.vscale"() : () -> i64
    %40 = llvm.mlir.constant(0.000000e+00 : f32) : f32
    %41 = "llvm.intr.vector.reduce.fadd"(%40, %arg1) <{fastmathFlags = #llvm.fastmath<nnan>}> : (f32, vector<4xf32>) -> f32
    %42 = llvm.mlir.constant(1.000000e+00 : f32) : f32
    %43 = "llvm.intr.vector.reduce.fmul"(%42, %arg1) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, vector<4xf32>) -> f32
    %44 = llvm.intr.vector.reduce.fmax(%arg1) {fastmathFlags = #llvm.fastmath<nnan>} : (vector<4xf32>) -> f32
    %45 = llvm.intr.maxnum(%44, %37) : (f32, f32) -> f32
    %46 = llvm.intr.vector.reduce.fminimum(%arg1) : (vector<4xf32>) -> f32
    %47 = llvm.intr.minimum(%46, %arg0) : (f32, f32) -> f32
    %48 = "llvm.intr.vector.reduce.umin"(%arg6) : (vector<4xi32>) -> i32
    %49 = llvm.icmp "ule" %arg7, %48 : i32
    %50 = llvm.select %49, %arg7, %48 : i1, i32
    %51 = "llvm.intr.vector.reduce.xor"(%arg6) : (vector<4xi32>) -> i32
    %52 = llvm.xor %arg7, %51 : i32
    %53 = llvm.mlir.constant(dense<[0, 1, 2, 3]> : vector<4xi64>) : vector<4xi64>
    %54 = llvm.intr.stepvector : vector<[4]xi64>
    %55 = llvm.mlir.poison : vector<[4]xi64>
    %56 = llvm.mlir.constant(0 : i32) : i32
    %57 = llvm.insertelement %arg2, %55[%56 : i32] : vector<[4]xi64>
    %58 = llvm.shufflevector %57, %55 [0, 0, 0, 0] : vector<[4]xi64>
    %59 = llvm.icmp "slt" %54, %58 : vector<[4]xi64>
    llvm.return
  }
  llvm.func @memory(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64, %arg3: i64, %arg4: i64, %arg5: i64, %arg6: vector<4xf32>, %arg7: vector<4xi1>, %arg8: vector<4xi32>) {
    %0 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %1 = llvm.insertvalue %arg0, %0[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %2 = llvm.insertvalue %arg1, %1[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %3 = llvm.insertvalue %arg2, %2[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %4 = llvm.insertvalue %arg3, %3[3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %5 = llvm.insertvalue %arg4, %4[4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %6 = llvm.extractvalue %5[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %7 = llvm.getelementptr %6[%arg5] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %8 = llvm.load %7 {alignment = 4 : i64} : !llvm.ptr -> vector<4xf32>
    %9 = llvm.extractvalue %5[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %10 = llvm.getelementptr %9[%arg5] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    llvm.store %arg6, %10 {alignment = 16 : i64, nontemporal} : vector<4xf32>, !llvm.ptr
    %11 = llvm.extractvalue %5[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %12 = llvm.getelementptr %11[%arg5] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %13 = llvm.intr.masked.load %12, %arg7, %arg6 {alignment = 4 : i32} : (!llvm.ptr, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
    %14 = llvm.extractvalue %5[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %15 = llvm.getelementptr %14[%arg5] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %16 = "llvm.intr.masked.expandload"(%15, %arg7, %arg6) <{arg_attrs = [{llvm.align = 8 : i64}, {}, {}]}> : (!llvm.ptr, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
    %17 = llvm.extractvalue %5[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %18 = llvm.getelementptr %17[%arg5] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    "llvm.intr.masked.compressstore"(%arg6, %18, %arg7) <{arg_attrs = [{}, {llvm.align = 8 : i64}, {}]}> : (vector<4xf32>, !llvm.ptr, vector<4xi1>) -> ()
    %19 = llvm.extractvalue %5[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %20 = llvm.getelementptr %19[%arg5] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %21 = llvm.getelementptr %20[%arg8] : (!llvm.ptr, vector<4xi32>) -> vector<4x!llvm.ptr>, f32
    %22 = llvm.intr.masked.gather %21, %arg7, %arg6 {alignment = 4 : i32} : (vector<4x!llvm.ptr>, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
    llvm.return
  }
}

