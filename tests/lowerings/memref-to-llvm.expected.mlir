module {
  llvm.func @memrefCopy(i64, !llvm.ptr, !llvm.ptr)
  llvm.func @free(!llvm.ptr)
  llvm.func @malloc(i64) -> !llvm.ptr
  llvm.mlir.global private constant @table(dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>) {addr_space = 0 : i32, alignment = 16 : i64} : !llvm.array<2 x array<2 x i32>>
  llvm.mlir.global external @scalar(7 : index) {addr_space = 3 : i32} : i64
  llvm.mlir.global external @blank() {addr_space = 0 : i32} : !llvm.array<4 x f32> {
    %0 = llvm.mlir.undef : !llvm.array<4 x f32>
    llvm.return %0 : !llvm.array<4 x f32>
  }
  llvm.mlir.global private @outside() {addr_space = 0 : i32} : !llvm.array<4 x f32>
  func.func @allocations(%arg0: index) {
    %0 = builtin.unrealized_conversion_cast %arg0 : index to i64
    %1 = llvm.mlir.constant(1 : index) : i64
    %2 = llvm.mlir.zero : !llvm.ptr
    %3 = llvm.getelementptr %2[%1] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %4 = llvm.ptrtoint %3 : !llvm.ptr to i64
    %5 = llvm.call @malloc(%4) : (i64) -> !llvm.ptr
    %6 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64)>
    %7 = llvm.mlir.constant(0 : index) : i64
    %8 = llvm.insertvalue %5, %6[0] : !llvm.struct<(ptr, ptr, i64)>
    %9 = llvm.insertvalue %5, %8[1] : !llvm.struct<(ptr, ptr, i64)>
    %10 = llvm.insertvalue %7, %9[2] : !llvm.struct<(ptr, ptr, i64)>
    %11 = llvm.mlir.constant(2 : index) : i64
    %12 = llvm.mlir.constant(3 : index) : i64
    %13 = llvm.mlir.constant(1 : index) : i64
    %14 = llvm.mul %0, %12 : i64
    %15 = llvm.mul %14, %0 : i64
    %16 = llvm.mul %15, %11 : i64
    %17 = llvm.mlir.zero : !llvm.ptr
    %18 = llvm.getelementptr %17[%16] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %19 = llvm.ptrtoint %18 : !llvm.ptr to i64
    %20 = llvm.mlir.constant(64 : index) : i64
    %21 = llvm.add %19, %20 : i64
    %22 = llvm.call @malloc(%21) : (i64) -> !llvm.ptr
    %23 = llvm.ptrtoint %22 : !llvm.ptr to i64
    %24 = llvm.mlir.constant(1 : index) : i64
    %25 = llvm.sub %20, %24 : i64
    %26 = llvm.add %23, %25 : i64
    %27 = llvm.urem %26, %20 : i64
    %28 = llvm.sub %26, %27 : i64
    %29 = llvm.inttoptr %28 : i64 to !llvm.ptr
    %30 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)>
    %31 = llvm.mlir.constant(0 : index) : i64
    %32 = llvm.insertvalue %22, %30[0] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)>
    %33 = llvm.insertvalue %29, %32[1] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)>
    %34 = llvm.insertvalue %31, %33[2] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)>
    %35 = llvm.insertvalue %11, %34[3, 0] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)>
    %36 = llvm.insertvalue %0, %35[3, 1] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)>
    %37 = llvm.insertvalue %12, %36[3, 2] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)>
    %38 = llvm.insertvalue %0, %37[3, 3] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)>
    %39 = llvm.insertvalue %15, %38[4, 0] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)>
    %40 = llvm.insertvalue %14, %39[4, 1] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)>
    %41 = llvm.insertvalue %0, %40[4, 2] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)>
    %42 = llvm.insertvalue %13, %41[4, 3] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)>
    %43 = llvm.mlir.constant(4 : index) : i64
    %44 = llvm.mlir.constant(1 : index) : i64
    %45 = llvm.mlir.zero : !llvm.ptr
    %46 = llvm.getelementptr %45[%43] : (!llvm.ptr, i64) -> !llvm.ptr, vector<3xf32>
    %47 = llvm.ptrtoint %46 : !llvm.ptr to i64
    %48 = llvm.mlir.zero : !llvm.ptr
    %49 = llvm.getelementptr %48[1] : (!llvm.ptr) -> !llvm.ptr, vector<3xf32>
    %50 = llvm.ptrtoint %49 : !llvm.ptr to i64
    %51 = llvm.add %47, %50 : i64
    %52 = llvm.call @malloc(%51) : (i64) -> !llvm.ptr
    %53 = llvm.addrspacecast %52 : !llvm.ptr to !llvm.ptr<1>
    %54 = llvm.ptrtoint %53 : !llvm.ptr<1> to i64
    %55 = llvm.mlir.constant(1 : index) : i64
    %56 = llvm.sub %50, %55 : i64
    %57 = llvm.add %54, %56 : i64
    %58 = llvm.urem %57, %50 : i64
    %59 = llvm.sub %57, %58 : i64
    %60 = llvm.inttoptr %59 : i64 to !llvm.ptr<1>
    %61 = llvm.mlir.poison : !llvm.struct<(ptr<1>, ptr<1>, i64, array<1 x i64>, array<1 x i64>)>
    %62 = llvm.mlir.constant(0 : index) : i64
    %63 = llvm.insertvalue %53, %61[0] : !llvm.struct<(ptr<1>, ptr<1>, i64, array<1 x i64>, array<1 x i64>)>
    %64 = llvm.insertvalue %60, %63[1] : !llvm.struct<(ptr<1>, ptr<1>, i64, array<1 x i64>, array<1 x i64>)>
    %65 = llvm.insertvalue %62, %64[2] : !llvm.struct<(ptr<1>, ptr<1>, i64, array<1 x i64>, array<1 x i64>)>
    %66 = llvm.insertvalue %43, %65[3, 0] : !llvm.struct<(ptr<1>, ptr<1>, i64, array<1 x i64>, array<1 x i64>)>
    %67 = llvm.insertvalue %44, %66[4, 0] : !llvm.struct<(ptr<1>, ptr<1>, i64, array<1 x i64>, array<1 x i64>)>
    %68 = llvm.mlir.constant(2 : index) : i64
    %69 = llvm.mlir.constant(1 : index) : i64
    %70 = llvm.mul %68, %0 : i64
    %71 = llvm.alloca %70 x i64 {alignment = 8 : i64} : (i64) -> !llvm.ptr<5>
    %72 = llvm.mlir.poison : !llvm.struct<(ptr<5>, ptr<5>, i64, array<2 x i64>, array<2 x i64>)>
    %73 = llvm.mlir.constant(0 : index) : i64
    %74 = llvm.insertvalue %71, %72[0] : !llvm.struct<(ptr<5>, ptr<5>, i64, array<2 x i64>, array<2 x i64>)>
    %75 = llvm.insertvalue %71, %74[1] : !llvm.struct<(ptr<5>, ptr<5>, i64, array<2 x i64>, array<2 x i64>)>
    %76 = llvm.insertvalue %73, %75[2] : !llvm.struct<(ptr<5>, ptr<5>, i64, array<2 x i64>, array<2 x i64>)>
    %77 = llvm.insertvalue %0, %76[3, 0] : !llvm.struct<(ptr<5>, ptr<5>, i64, array<2 x i64>, array<2 x i64>)>
    %78 = llvm.insertvalue %68, %77[3, 1] : !llvm.struct<(ptr<5>, ptr<5>, i64, array<2 x i64>, array<2 x i64>)>
    %79 = llvm.insertvalue %68, %78[4, 0] : !llvm.struct<(ptr<5>, ptr<5>, i64, array<2 x i64>, array<2 x i64>)>
    %80 = llvm.insertvalue %69, %79[4, 1] : !llvm.struct<(ptr<5>, ptr<5>, i64, array<2 x i64>, array<2 x i64>)>
    %81 = llvm.extractvalue %10[0] : !llvm.struct<(ptr, ptr, i64)>
    llvm.call @free(%81) : (!llvm.ptr) -> ()
    %82 = llvm.mlir.constant(2 : index) : i64
    %83 = llvm.mlir.constant(2 : index) : i64
    %84 = llvm.mlir.constant(1 : index) : i64
    %85 = llvm.mlir.constant(4 : index) : i64
    %86 = llvm.mlir.zero : !llvm.ptr
    %87 = llvm.getelementptr %86[%85] : (!llvm.ptr, i64) -> !llvm.ptr, i32
    %88 = llvm.ptrtoint %87 : !llvm.ptr to i64
    %89 = llvm.mlir.addressof @table : !llvm.ptr
    %90 = llvm.getelementptr %89[0, 0, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<2 x array<2 x i32>>
    %91 = llvm.mlir.constant(3735928559 : index) : i64
    %92 = llvm.inttoptr %91 : i64 to !llvm.ptr
    %93 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %94 = llvm.mlir.constant(0 : index) : i64
    %95 = llvm.insertvalue %92, %93[0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %96 = llvm.insertvalue %90, %95[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %97 = llvm.insertvalue %94, %96[2] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %98 = llvm.insertvalue %82, %97[3, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %99 = llvm.insertvalue %83, %98[3, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %100 = llvm.insertvalue %83, %99[4, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %101 = llvm.insertvalue %84, %100[4, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %alloc = memref.alloc() : memref<4xf32, strided<[2]>>
    %102 = llvm.mlir.constant(0 : index) : i64
    %103 = llvm.mlir.constant(4 : index) : i64
    %104 = llvm.mlir.constant(1 : index) : i64
    %105 = llvm.mlir.constant(0 : index) : i64
    %106 = llvm.alloca %105 x f32 : (i64) -> !llvm.ptr
    %107 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %108 = llvm.mlir.constant(0 : index) : i64
    %109 = llvm.insertvalue %106, %107[0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %110 = llvm.insertvalue %106, %109[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %111 = llvm.insertvalue %108, %110[2] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %112 = llvm.insertvalue %102, %111[3, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %113 = llvm.insertvalue %103, %112[3, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %114 = llvm.insertvalue %103, %113[4, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %115 = llvm.insertvalue %104, %114[4, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    return
  }
  func.func @accesses(%arg0: memref<?x4xf32, strided<[?, 1], offset: 3>>, %arg1: memref<2x4xi32, strided<[4, 1], offset: ?>>, %arg2: memref<f32>, %arg3: index, %arg4: i32) {
    %0 = builtin.unrealized_conversion_cast %arg1 : memref<2x4xi32, strided<[4, 1], offset: ?>> to !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %1 = builtin.unrealized_conversion_cast %arg2 : memref<f32> to !llvm.struct<(ptr, ptr, i64)>
    %2 = builtin.unrealized_conversion_cast %arg3 : index to i64
    %3 = builtin.unrealized_conversion_cast %arg0 : memref<?x4xf32, strided<[?, 1], offset: 3>> to !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %4 = llvm.extractvalue %3[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %5 = llvm.mlir.constant(3 : index) : i64
    %6 = llvm.getelementptr %4[%5] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %7 = llvm.extractvalue %3[4, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %8 = llvm.mul %2, %7 overflow<nsw, nuw> : i64
    %9 = llvm.add %8, %2 overflow<nsw, nuw> : i64
    %10 = llvm.getelementptr inbounds|nuw %6[%9] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %11 = llvm.load %10 {alignment = 8 : i64, nontemporal} : !llvm.ptr -> f32
    %12 = llvm.extractvalue %1[1] : !llvm.struct<(ptr, ptr, i64)>
    llvm.store %11, %12 : f32, !llvm.ptr
    %13 = llvm.extractvalue %0[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %14 = llvm.extractvalue %0[2] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %15 = llvm.getelementptr %13[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i32
    %16 = llvm.mlir.constant(4 : index) : i64
    %17 = llvm.mul %2, %16 : i64
    %18 = llvm.add %17, %2 : i64
    %19 = llvm.getelementptr %15[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i32
    "llvm.intr.prefetch"(%19) <{cache = 1 : i32, hint = 2 : i32, rw = 1 : i32}> : (!llvm.ptr) -> ()
    %20 = llvm.extractvalue %0[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %21 = llvm.extractvalue %0[2] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %22 = llvm.getelementptr %20[%21] : (!llvm.ptr, i64) -> !llvm.ptr, i32
    %23 = llvm.mlir.constant(4 : index) : i64
    %24 = llvm.mul %2, %23 : i64
    %25 = llvm.add %24, %2 : i64
    %26 = llvm.getelementptr %22[%25] : (!llvm.ptr, i64) -> !llvm.ptr, i32
    %27 = llvm.atomicrmw umax %26, %arg4 acq_rel : !llvm.ptr, i32
    %28 = llvm.extractvalue %1[1] : !llvm.struct<(ptr, ptr, i64)>
    %29 = llvm.atomicrmw fmaximum %28, %11 acq_rel : !llvm.ptr, f32
    %30 = llvm.extractvalue %1[1] : !llvm.struct<(ptr, ptr, i64)>
    %31 = llvm.load %30 : !llvm.ptr -> i32
    llvm.br ^bb1(%31 : i32)
  ^bb1(%32: i32):  // 2 preds: ^bb0, ^bb1
    %33 = llvm.bitcast %32 : i32 to f32
    %34 = llvm.fmul %33, %11 : f32
    %35 = llvm.bitcast %34 : f32 to i32
    %36 = llvm.cmpxchg %30, %32, %35 acq_rel monotonic : !llvm.ptr, i32
    %37 = llvm.extractvalue %36[0] : !llvm.struct<(i32, i1)>
    %38 = llvm.extractvalue %36[1] : !llvm.struct<(i32, i1)>
    %39 = llvm.bitcast %37 : i32 to f32
    llvm.cond_br %38, ^bb2, ^bb1(%37 : i32)
  ^bb2:  // pred: ^bb1
    %40 = llvm.extractvalue %1[1] : !llvm.struct<(ptr, ptr, i64)>
    %41 = llvm.atomicrmw fmax %40, %11 acq_rel : !llvm.ptr, f32
    %42 = llvm.extractvalue %0[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %43 = llvm.extractvalue %0[2] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %44 = llvm.getelementptr %42[%43] : (!llvm.ptr, i64) -> !llvm.ptr, i32
    %45 = llvm.mlir.constant(4 : index) : i64
    %46 = llvm.mul %2, %45 : i64
    %47 = llvm.add %46, %2 : i64
    %48 = llvm.getelementptr %44[%47] : (!llvm.ptr, i64) -> !llvm.ptr, i32
    %49 = llvm.load %48 : !llvm.ptr -> i32
    llvm.br ^bb3(%49 : i32)
  ^bb3(%50: i32):  // 2 preds: ^bb2, ^bb3
    %51 = arith.muli %50, %arg4 : i32
    %52 = llvm.cmpxchg %48, %50, %51 acq_rel monotonic : !llvm.ptr, i32
    %53 = llvm.extractvalue %52[0] : !llvm.struct<(i32, i1)>
    %54 = llvm.extractvalue %52[1] : !llvm.struct<(i32, i1)>
    llvm.cond_br %54, ^bb4, ^bb3(%53 : i32)
  ^bb4:  // pred: ^bb3
    %55 = llvm.extractvalue %0[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %56 = llvm.extractvalue %0[2] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %57 = llvm.getelementptr %55[%56] : (!llvm.ptr, i64) -> !llvm.ptr, i32
    %58 = llvm.mlir.constant(16 : index) : i64
    %59 = llvm.mlir.constant(true) : i1
    llvm.intr.assume %59 ["align"(%57, %58 : !llvm.ptr, i64)] : i1
    %60 = llvm.extractvalue %3[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %61 = llvm.mlir.constant(3 : index) : i64
    %62 = llvm.getelementptr %60[%61] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %63 = llvm.extractvalue %0[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %64 = llvm.extractvalue %0[2] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %65 = llvm.getelementptr %63[%64] : (!llvm.ptr, i64) -> !llvm.ptr, i32
    %66 = llvm.extractvalue %1[1] : !llvm.struct<(ptr, ptr, i64)>
    %67 = llvm.mlir.constant(true) : i1
    llvm.intr.assume %67 ["separate_storage"(%62, %65 : !llvm.ptr, !llvm.ptr)] : i1
    %68 = llvm.mlir.constant(true) : i1
    llvm.intr.assume %68 ["separate_storage"(%62, %66 : !llvm.ptr, !llvm.ptr)] : i1
    %69 = llvm.mlir.constant(true) : i1
    llvm.intr.assume %69 ["separate_storage"(%65, %66 : !llvm.ptr, !llvm.ptr)] : i1
    return
  }
  func.func @metadata(%arg0: memref<?x4xf32>, %arg1: memref<*xf32>, %arg2: index) -> (index, index, index, index, index, index, index, index, index, index, index, memref<f32>) {
    %0 = builtin.unrealized_conversion_cast %arg1 : memref<*xf32> to !llvm.struct<(i64, ptr)>
    %1 = builtin.unrealized_conversion_cast %arg2 : index to i64
    %2 = builtin.unrealized_conversion_cast %arg0 : memref<?x4xf32> to !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %3 = llvm.extractvalue %2[3, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %4 = builtin.unrealized_conversion_cast %3 : i64 to index
    %5 = llvm.mlir.constant(4 : index) : i64
    %6 = builtin.unrealized_conversion_cast %5 : i64 to index
    %7 = llvm.extractvalue %2[3] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %8 = llvm.mlir.constant(1 : index) : i64
    %9 = llvm.alloca %8 x !llvm.array<2 x i64> : (i64) -> !llvm.ptr
    llvm.store %7, %9 : !llvm.array<2 x i64>, !llvm.ptr
    %10 = llvm.getelementptr %9[0, %1] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.array<2 x i64>
    %11 = llvm.load %10 : !llvm.ptr -> i64
    %12 = builtin.unrealized_conversion_cast %11 : i64 to index
    %13 = llvm.extractvalue %0[1] : !llvm.struct<(i64, ptr)>
    %14 = llvm.getelementptr %13[0, 2] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, ptr, i64)>
    %15 = llvm.mlir.constant(1 : index) : i64
    %16 = llvm.add %15, %1 : i64
    %17 = llvm.getelementptr %14[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i64
    %18 = llvm.load %17 : !llvm.ptr -> i64
    %19 = builtin.unrealized_conversion_cast %18 : i64 to index
    %20 = llvm.mlir.constant(2 : index) : i64
    %21 = builtin.unrealized_conversion_cast %20 : i64 to index
    %22 = llvm.extractvalue %0[0] : !llvm.struct<(i64, ptr)>
    %23 = builtin.unrealized_conversion_cast %22 : i64 to index
    %24 = llvm.extractvalue %2[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %25 = llvm.ptrtoint %24 : !llvm.ptr to i64
    %26 = builtin.unrealized_conversion_cast %25 : i64 to index
    %27 = llvm.extractvalue %0[1] : !llvm.struct<(i64, ptr)>
    %28 = llvm.getelementptr %27[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr
    %29 = llvm.load %28 : !llvm.ptr -> !llvm.ptr
    %30 = llvm.ptrtoint %29 : !llvm.ptr to i64
    %31 = builtin.unrealized_conversion_cast %30 : i64 to index
    %32 = llvm.extractvalue %2[0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %33 = llvm.extractvalue %2[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %34 = llvm.extractvalue %2[2] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %35 = llvm.extractvalue %2[3, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %36 = llvm.extractvalue %2[3, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %37 = llvm.extractvalue %2[4, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %38 = llvm.extractvalue %2[4, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %39 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64)>
    %40 = llvm.mlir.constant(0 : index) : i64
    %41 = llvm.insertvalue %32, %39[0] : !llvm.struct<(ptr, ptr, i64)>
    %42 = llvm.insertvalue %33, %41[1] : !llvm.struct<(ptr, ptr, i64)>
    %43 = llvm.insertvalue %40, %42[2] : !llvm.struct<(ptr, ptr, i64)>
    %44 = builtin.unrealized_conversion_cast %43 : !llvm.struct<(ptr, ptr, i64)> to memref<f32>
    %c0_0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c4_1 = arith.constant 4 : index
    %c1_2 = arith.constant 1 : index
    return %4, %6, %12, %19, %21, %23, %26, %31, %c0_0, %c4, %c4_1, %44 : index, index, index, index, index, index, index, index, index, index, index, memref<f32>
  }
  func.func @casts(%arg0: memref<?x4xf32>, %arg1: memref<*xf32>, %arg2: index) {
    %0 = builtin.unrealized_conversion_cast %arg2 : index to i64
    %1 = builtin.unrealized_conversion_cast %arg1 : memref<*xf32> to !llvm.struct<(i64, ptr)>
    %2 = builtin.unrealized_conversion_cast %arg0 : memref<?x4xf32> to !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %3 = llvm.mlir.constant(2 : index) : i64
    %4 = llvm.mlir.constant(1 : index) : i64
    %5 = llvm.alloca %4 x !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> : (i64) -> !llvm.ptr
    llvm.store %2, %5 : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>, !llvm.ptr
    %6 = llvm.mlir.poison : !llvm.struct<(i64, ptr)>
    %7 = llvm.insertvalue %3, %6[0] : !llvm.struct<(i64, ptr)>
    %8 = llvm.insertvalue %5, %7[1] : !llvm.struct<(i64, ptr)>
    %9 = llvm.extractvalue %1[1] : !llvm.struct<(i64, ptr)>
    %10 = llvm.load %9 : !llvm.ptr -> !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %11 = llvm.extractvalue %2[0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %12 = llvm.extractvalue %2[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %13 = llvm.extractvalue %2[2] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %14 = llvm.extractvalue %2[3, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %15 = llvm.extractvalue %2[3, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %16 = llvm.extractvalue %2[4, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %17 = llvm.extractvalue %2[4, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %18 = llvm.addrspacecast %11 : !llvm.ptr to !llvm.ptr<1>
    %19 = llvm.addrspacecast %12 : !llvm.ptr to !llvm.ptr<1>
    %20 = llvm.mlir.poison : !llvm.struct<(ptr<1>, ptr<1>, i64, array<2 x i64>, array<2 x i64>)>
    %21 = llvm.insertvalue %18, %20[0] : !llvm.struct<(ptr<1>, ptr<1>, i64, array<2 x i64>, array<2 x i64>)>
    %22 = llvm.insertvalue %19, %21[1] : !llvm.struct<(ptr<1>, ptr<1>, i64, array<2 x i64>, array<2 x i64>)>
    %23 = llvm.insertvalue %13, %22[2] : !llvm.struct<(ptr<1>, ptr<1>, i64, array<2 x i64>, array<2 x i64>)>
    %24 = llvm.insertvalue %14, %23[3, 0] : !llvm.struct<(ptr<1>, ptr<1>, i64, array<2 x i64>, array<2 x i64>)>
    %25 = llvm.insertvalue %16, %24[4, 0] : !llvm.struct<(ptr<1>, ptr<1>, i64, array<2 x i64>, array<2 x i64>)>
    %26 = llvm.insertvalue %15, %25[3, 1] : !llvm.struct<(ptr<1>, ptr<1>, i64, array<2 x i64>, array<2 x i64>)>
    %27 = llvm.insertvalue %17, %26[4, 1] : !llvm.struct<(ptr<1>, ptr<1>, i64, array<2 x i64>, array<2 x i64>)>
    %28 = llvm.extractvalue %1[0] : !llvm.struct<(i64, ptr)>
    %29 = llvm.mlir.poison : !llvm.struct<(i64, ptr)>
    %30 = llvm.insertvalue %28, %29[0] : !llvm.struct<(i64, ptr)>
    %31 = llvm.mlir.constant(2 : index) : i64
    %32 = llvm.mlir.constant(8 : index) : i64
    %33 = llvm.mul %31, %32 : i64
    %34 = llvm.extractvalue %30[0] : !llvm.struct<(i64, ptr)>
    %35 = llvm.mul %31, %34 : i64
    %36 = llvm.mlir.constant(1 : index) : i64
    %37 = llvm.add %35, %36 : i64
    %38 = llvm.mlir.constant(8 : index) : i64
    %39 = llvm.mul %37, %38 : i64
    %40 = llvm.add %33, %39 : i64
    %41 = llvm.alloca %40 x i8 : (i64) -> !llvm.ptr
    %42 = llvm.extractvalue %1[1] : !llvm.struct<(i64, ptr)>
    %43 = llvm.load %42 : !llvm.ptr -> !llvm.ptr
    %44 = llvm.extractvalue %1[1] : !llvm.struct<(i64, ptr)>
    %45 = llvm.getelementptr %44[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr
    %46 = llvm.load %45 : !llvm.ptr -> !llvm.ptr
    %47 = llvm.addrspacecast %43 : !llvm.ptr to !llvm.ptr<1>
    llvm.store %47, %41 : !llvm.ptr<1>, !llvm.ptr
    %48 = llvm.addrspacecast %46 : !llvm.ptr to !llvm.ptr<1>
    %49 = llvm.getelementptr %41[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr<1>
    llvm.store %48, %49 : !llvm.ptr<1>, !llvm.ptr
    %50 = llvm.mlir.constant(16 : index) : i64
    %51 = llvm.sub %40, %50 : i64
    %52 = llvm.getelementptr %41[2] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr<1>
    %53 = llvm.extractvalue %1[1] : !llvm.struct<(i64, ptr)>
    %54 = llvm.getelementptr %53[2] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr
    "llvm.intr.memcpy"(%52, %54, %51) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    %55 = llvm.insertvalue %41, %30[1] : !llvm.struct<(i64, ptr)>
    %56 = llvm.extractvalue %1[1] : !llvm.struct<(i64, ptr)>
    %57 = llvm.load %56 : !llvm.ptr -> !llvm.ptr
    %58 = llvm.extractvalue %1[1] : !llvm.struct<(i64, ptr)>
    %59 = llvm.getelementptr %58[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr
    %60 = llvm.load %59 : !llvm.ptr -> !llvm.ptr
    %61 = llvm.mlir.constant(2 : index) : i64
    %62 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %63 = llvm.insertvalue %57, %62[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %64 = llvm.insertvalue %60, %63[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %65 = llvm.insertvalue %0, %64[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %66 = llvm.insertvalue %61, %65[3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %67 = llvm.insertvalue %0, %66[4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %68 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %69 = llvm.extractvalue %2[0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %70 = llvm.extractvalue %2[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %71 = llvm.extractvalue %2[2] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %72 = llvm.insertvalue %69, %68[0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %73 = llvm.insertvalue %70, %72[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %74 = llvm.insertvalue %71, %73[2] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %75 = llvm.extractvalue %2[3, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %76 = llvm.extractvalue %2[4, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %77 = llvm.insertvalue %75, %74[3, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %78 = llvm.insertvalue %76, %77[4, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %79 = llvm.extractvalue %2[3, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %80 = llvm.extractvalue %2[4, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %81 = llvm.insertvalue %79, %78[3, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %82 = llvm.insertvalue %80, %81[4, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %83 = llvm.extractvalue %1[1] : !llvm.struct<(i64, ptr)>
    %84 = llvm.load %83 : !llvm.ptr -> !llvm.ptr
    llvm.call @free(%84) : (!llvm.ptr) -> ()
    return
  }
  func.func @views(%arg0: memref<?xi8>, %arg1: index, %arg2: memref<?xf32>, %arg3: memref<3xi32>, %arg4: memref<?xindex>) {
    %0 = builtin.unrealized_conversion_cast %arg4 : memref<?xindex> to !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %1 = builtin.unrealized_conversion_cast %arg2 : memref<?xf32> to !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %2 = builtin.unrealized_conversion_cast %arg3 : memref<3xi32> to !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %3 = builtin.unrealized_conversion_cast %arg1 : index to i64
    %4 = builtin.unrealized_conversion_cast %arg0 : memref<?xi8> to !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %5 = llvm.extractvalue %4[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %6 = llvm.getelementptr %5[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %7 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)>
    %8 = llvm.extractvalue %4[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %9 = llvm.mlir.constant(0 : index) : i64
    %10 = llvm.insertvalue %8, %7[0] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)>
    %11 = llvm.insertvalue %6, %10[1] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)>
    %12 = llvm.insertvalue %9, %11[2] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)>
    %13 = llvm.mlir.constant(2 : index) : i64
    %14 = llvm.mlir.constant(3 : index) : i64
    %15 = llvm.mlir.constant(1 : index) : i64
    %16 = llvm.insertvalue %3, %12[3, 3] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)>
    %17 = llvm.insertvalue %15, %16[4, 3] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)>
    %18 = llvm.mul %15, %3 : i64
    %19 = llvm.insertvalue %14, %17[3, 2] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)>
    %20 = llvm.insertvalue %18, %19[4, 2] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)>
    %21 = llvm.mul %18, %14 : i64
    %22 = llvm.insertvalue %3, %20[3, 1] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)>
    %23 = llvm.insertvalue %21, %22[4, 1] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)>
    %24 = llvm.mul %21, %3 : i64
    %25 = llvm.insertvalue %13, %23[3, 0] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)>
    %26 = llvm.insertvalue %24, %25[4, 0] : !llvm.struct<(ptr, ptr, i64, array<4 x i64>, array<4 x i64>)>
    %27 = llvm.extractvalue %4[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %28 = llvm.getelementptr %27[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %29 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64)>
    %30 = llvm.extractvalue %4[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %31 = llvm.mlir.constant(0 : index) : i64
    %32 = llvm.insertvalue %30, %29[0] : !llvm.struct<(ptr, ptr, i64)>
    %33 = llvm.insertvalue %28, %32[1] : !llvm.struct<(ptr, ptr, i64)>
    %34 = llvm.insertvalue %31, %33[2] : !llvm.struct<(ptr, ptr, i64)>
    %35 = llvm.extractvalue %1[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %36 = llvm.extractvalue %1[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %37 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)>
    %38 = llvm.mlir.constant(0 : index) : i64
    %39 = llvm.insertvalue %35, %37[0] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)>
    %40 = llvm.insertvalue %36, %39[1] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)>
    %41 = llvm.insertvalue %38, %40[2] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)>
    %42 = llvm.mlir.constant(1 : index) : i64
    %43 = llvm.mlir.constant(3 : index) : i64
    %44 = llvm.insertvalue %43, %41[3, 2] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)>
    %45 = llvm.insertvalue %42, %44[4, 2] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)>
    %46 = llvm.mul %42, %43 : i64
    %47 = llvm.mlir.constant(3 : index) : i64
    %48 = llvm.mlir.constant(1 : index) : i64
    %49 = llvm.extractvalue %2[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %50 = llvm.getelementptr inbounds|nuw %49[%48] : (!llvm.ptr, i64) -> !llvm.ptr, i32
    %51 = llvm.load %50 : !llvm.ptr -> i32
    %52 = llvm.sext %51 : i32 to i64
    %53 = llvm.insertvalue %52, %45[3, 1] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)>
    %54 = llvm.insertvalue %47, %53[4, 1] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)>
    %55 = llvm.mul %47, %52 : i64
    %56 = llvm.mlir.constant(2 : index) : i64
    %57 = llvm.insertvalue %56, %54[3, 0] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)>
    %58 = llvm.insertvalue %55, %57[4, 0] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)>
    %59 = llvm.mul %55, %56 : i64
    %60 = llvm.extractvalue %0[3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %61 = llvm.mlir.poison : !llvm.struct<(i64, ptr)>
    %62 = llvm.insertvalue %60, %61[0] : !llvm.struct<(i64, ptr)>
    %63 = llvm.mlir.constant(2 : index) : i64
    %64 = llvm.mlir.constant(8 : index) : i64
    %65 = llvm.mul %63, %64 : i64
    %66 = llvm.extractvalue %62[0] : !llvm.struct<(i64, ptr)>
    %67 = llvm.mul %63, %66 : i64
    %68 = llvm.mlir.constant(1 : index) : i64
    %69 = llvm.add %67, %68 : i64
    %70 = llvm.mlir.constant(8 : index) : i64
    %71 = llvm.mul %69, %70 : i64
    %72 = llvm.add %65, %71 : i64
    %73 = llvm.alloca %72 x i8 : (i64) -> !llvm.ptr
    %74 = llvm.extractvalue %1[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %75 = llvm.extractvalue %1[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %76 = llvm.extractvalue %1[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    llvm.store %74, %73 : !llvm.ptr, !llvm.ptr
    %77 = llvm.getelementptr %73[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr
    llvm.store %75, %77 : !llvm.ptr, !llvm.ptr
    %78 = llvm.getelementptr %73[2] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr
    llvm.store %76, %78 : i64, !llvm.ptr
    %79 = llvm.getelementptr %73[0, 3] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, ptr, i64, i64)>
    %80 = llvm.getelementptr %79[%60] : (!llvm.ptr, i64) -> !llvm.ptr, i64
    %81 = llvm.mlir.constant(1 : index) : i64
    %82 = llvm.insertvalue %73, %62[1] : !llvm.struct<(i64, ptr)>
    %83 = llvm.sub %60, %81 : i64
    llvm.br ^bb1(%83, %81 : i64, i64)
  ^bb1(%84: i64, %85: i64):  // 2 preds: ^bb0, ^bb2
    %86 = llvm.mlir.constant(0 : index) : i64
    %87 = llvm.icmp "sge" %84, %86 : i64
    llvm.cond_br %87, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    %88 = llvm.extractvalue %0[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %89 = llvm.getelementptr %88[%84] : (!llvm.ptr, i64) -> !llvm.ptr, i64
    %90 = llvm.load %89 : !llvm.ptr -> i64
    %91 = llvm.getelementptr %79[%84] : (!llvm.ptr, i64) -> !llvm.ptr, i64
    llvm.store %90, %91 : i64, !llvm.ptr
    %92 = llvm.getelementptr %80[%84] : (!llvm.ptr, i64) -> !llvm.ptr, i64
    llvm.store %85, %92 : i64, !llvm.ptr
    %93 = llvm.sub %84, %81 : i64
    %94 = llvm.mul %85, %90 : i64
    llvm.br ^bb1(%93, %94 : i64, i64)
  ^bb3:  // pred: ^bb1
    return
  }
  func.func @copies(%arg0: memref<?x2xf32>, %arg1: memref<2xf32, strided<[1], offset: 4>>, %arg2: memref<2xf32, strided<[2]>>, %arg3: memref<*xf32>, %arg4: memref<2xf32>) {
    %0 = builtin.unrealized_conversion_cast %arg3 : memref<*xf32> to !llvm.struct<(i64, ptr)>
    %1 = builtin.unrealized_conversion_cast %arg2 : memref<2xf32, strided<[2]>> to !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %2 = builtin.unrealized_conversion_cast %arg4 : memref<2xf32> to !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %3 = builtin.unrealized_conversion_cast %arg1 : memref<2xf32, strided<[1], offset: 4>> to !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %4 = builtin.unrealized_conversion_cast %arg0 : memref<?x2xf32> to !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %5 = llvm.mlir.constant(1 : index) : i64
    %6 = llvm.extractvalue %4[3, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %7 = llvm.mul %5, %6 : i64
    %8 = llvm.extractvalue %4[3, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %9 = llvm.mul %7, %8 : i64
    %10 = llvm.extractvalue %4[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %11 = llvm.extractvalue %4[2] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %12 = llvm.getelementptr %10[%11] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %13 = llvm.extractvalue %4[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %14 = llvm.extractvalue %4[2] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %15 = llvm.getelementptr %13[%14] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %16 = llvm.mlir.zero : !llvm.ptr
    %17 = llvm.getelementptr %16[1] : (!llvm.ptr) -> !llvm.ptr, f32
    %18 = llvm.ptrtoint %17 : !llvm.ptr to i64
    %19 = llvm.mul %9, %18 : i64
    "llvm.intr.memcpy"(%15, %12, %19) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    %20 = llvm.mlir.constant(1 : index) : i64
    %21 = llvm.extractvalue %3[3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %22 = llvm.mul %20, %21 : i64
    %23 = llvm.extractvalue %3[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %24 = llvm.extractvalue %3[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %25 = llvm.getelementptr %23[%24] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %26 = llvm.extractvalue %2[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %27 = llvm.extractvalue %2[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %28 = llvm.getelementptr %26[%27] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %29 = llvm.mlir.zero : !llvm.ptr
    %30 = llvm.getelementptr %29[1] : (!llvm.ptr) -> !llvm.ptr, f32
    %31 = llvm.ptrtoint %30 : !llvm.ptr to i64
    %32 = llvm.mul %22, %31 : i64
    "llvm.intr.memcpy"(%28, %25, %32) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    %33 = llvm.intr.stacksave : !llvm.ptr
    %34 = llvm.mlir.constant(1 : i64) : i64
    %35 = llvm.mlir.constant(1 : index) : i64
    %36 = llvm.alloca %35 x !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> : (i64) -> !llvm.ptr
    llvm.store %1, %36 : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>, !llvm.ptr
    %37 = llvm.mlir.poison : !llvm.struct<(i64, ptr)>
    %38 = llvm.insertvalue %34, %37[0] : !llvm.struct<(i64, ptr)>
    %39 = llvm.insertvalue %36, %38[1] : !llvm.struct<(i64, ptr)>
    %40 = llvm.mlir.constant(1 : index) : i64
    %41 = llvm.alloca %40 x !llvm.struct<(i64, ptr)> : (i64) -> !llvm.ptr
    llvm.store %39, %41 : !llvm.struct<(i64, ptr)>, !llvm.ptr
    %42 = llvm.mlir.constant(1 : index) : i64
    %43 = llvm.alloca %42 x !llvm.struct<(i64, ptr)> : (i64) -> !llvm.ptr
    llvm.store %0, %43 : !llvm.struct<(i64, ptr)>, !llvm.ptr
    %44 = llvm.mlir.zero : !llvm.ptr
    %45 = llvm.getelementptr %44[1] : (!llvm.ptr) -> !llvm.ptr, f32
    %46 = llvm.ptrtoint %45 : !llvm.ptr to i64
    llvm.call @memrefCopy(%46, %41, %43) : (i64, !llvm.ptr, !llvm.ptr) -> ()
    llvm.intr.stackrestore %33 : !llvm.ptr
    return
  }
  func.func @scope(%arg0: i64) -> i64 {
    %0 = llvm.intr.stacksave : !llvm.ptr
    llvm.br ^bb1
  ^bb1:  // pred: ^bb0
    llvm.intr.stackrestore %0 : !llvm.ptr
    llvm.br ^bb2(%arg0 : i64)
  ^bb2(%1: i64):  // pred: ^bb1
    llvm.br ^bb3
  ^bb3:  // pred: ^bb2
    %2 = llvm.intr.stacksave : !llvm.ptr
    llvm.br ^bb4
  ^bb4:  // pred: ^bb3
    llvm.intr.stackrestore %2 : !llvm.ptr
    llvm.br ^bb5
  ^bb5:  // pred: ^bb4
    return %1 : i64
  }
}

