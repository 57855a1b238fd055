module {
  gpu.module @kernels {
    llvm.func @vprintf(!llvm.ptr, !llvm.ptr) -> i32
    llvm.mlir.global internal constant @printfFormat_0("%d has %f\0A\00") {addr_space = 0 : i32}
    llvm.func @__nv_tanhf(f32) -> f32
    llvm.func @mixed(%arg0: !llvm.ptr {llvm.readonly}, %arg1: !llvm.ptr {llvm.readonly}, %arg2: i64, %arg3: i64, %arg4: i64, %arg5: i32) attributes {gpu.kernel, gpu.known_block_size = array<i32: 32, 2, 1>, nvvm.kernel, nvvm.maxntid = array<i32: 32, 2, 1>} {
      %0 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
      %1 = llvm.insertvalue %arg0, %0[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
      %2 = llvm.insertvalue %arg1, %1[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
      %3 = llvm.insertvalue %arg2, %2[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
      %4 = llvm.insertvalue %arg3, %3[3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
      %5 = llvm.insertvalue %arg4, %4[4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
      %6 = llvm.mlir.addressof @__wg_mixed_0 : !llvm.ptr<3>
      %7 = llvm.getelementptr %6[0, 0] : (!llvm.ptr<3>) -> !llvm.ptr<3>, !llvm.array<64 x f32>
      %8 = llvm.mlir.poison : !llvm.struct<(ptr<3>, ptr<3>, i64, array<2 x i64>, array<2 x i64>)>
      %9 = llvm.mlir.constant(0 : index) : i64
      %10 = llvm.insertvalue %7, %8[0] : !llvm.struct<(ptr<3>, ptr<3>, i64, array<2 x i64>, array<2 x i64>)>
      %11 = llvm.insertvalue %7, %10[1] : !llvm.struct<(ptr<3>, ptr<3>, i64, array<2 x i64>, array<2 x i64>)>
      %12 = llvm.insertvalue %9, %11[2] : !llvm.struct<(ptr<3>, ptr<3>, i64, array<2 x i64>, array<2 x i64>)>
      %13 = llvm.mlir.constant(2 : index) : i64
      %14 = llvm.mlir.constant(32 : index) : i64
      %15 = llvm.insertvalue %13, %12[3, 0] : !llvm.struct<(ptr<3>, ptr<3>, i64, array<2 x i64>, array<2 x i64>)>
      %16 = llvm.insertvalue %14, %15[4, 0] : !llvm.struct<(ptr<3>, ptr<3>, i64, array<2 x i64>, array<2 x i64>)>
      %17 = llvm.mlir.constant(32 : index) : i64
      %18 = llvm.mlir.constant(1 : index) : i64
      %19 = llvm.insertvalue %17, %16[3, 1] : !llvm.struct<(ptr<3>, ptr<3>, i64, array<2 x i64>, array<2 x i64>)>
      %20 = llvm.insertvalue %18, %19[4, 1] : !llvm.struct<(ptr<3>, ptr<3>, i64, array<2 x i64>, array<2 x i64>)>
      %21 = llvm.mlir.constant(4 : i64) : i64
      %22 = llvm.alloca %21 x f16 : (i64) -> !llvm.ptr
      %23 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
      %24 = llvm.mlir.constant(0 : index) : i64
      %25 = llvm.insertvalue %22, %23[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
      %26 = llvm.insertvalue %22, %25[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
      %27 = llvm.insertvalue %24, %26[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
      %28 = llvm.mlir.constant(4 : index) : i64
      %29 = llvm.mlir.constant(1 : index) : i64
      %30 = llvm.insertvalue %28, %27[3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
      %31 = llvm.insertvalue %29, %30[4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
      %32 = llvm.mlir.constant(32 : i32) : i32
      %33 = nvvm.read.ptx.sreg.tid.x range <i32, 0, 32> : i32
      %34 = llvm.sext %33 : i32 to i64
      %35 = nvvm.read.ptx.sreg.ctaid.y range <i32, 0, 2> : i32
      %36 = llvm.sext %35 : i32 to i64
      %37 = llvm.extractvalue %5[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
      %38 = llvm.getelementptr inbounds|nuw %37[%34] : (!llvm.ptr, i64) -> !llvm.ptr, f32
      %39 = llvm.load %38 : !llvm.ptr -> f32
      %40 = llvm.call @__nv_tanhf(%39) : (f32) -> f32
      %41 = llvm.mlir.constant(32 : i32) : i32
      %42 = llvm.sub %41, %32 : i32
      %43 = llvm.mlir.constant(-1 : i32) : i32
      %44 = llvm.lshr %43, %42 : i32
      %45 = llvm.mlir.constant(1 : i32) : i32
      %46 = llvm.sub %32, %45 : i32
      %47 = nvvm.shfl.sync down %44, %40, %arg5, %46 : f32 -> f32
      %48 = llvm.mlir.poison : i1
      %49 = llvm.extractvalue %20[1] : !llvm.struct<(ptr<3>, ptr<3>, i64, array<2 x i64>, array<2 x i64>)>
      %50 = llvm.mlir.constant(32 : index) : i64
      %51 = llvm.mul %36, %50 overflow<nsw, nuw> : i64
      %52 = llvm.add %51, %34 overflow<nsw, nuw> : i64
      %53 = llvm.getelementptr inbounds|nuw %49[%52] : (!llvm.ptr<3>, i64) -> !llvm.ptr<3>, f32
      llvm.store %47, %53 : f32, !llvm.ptr<3>
      nvvm.barrier0
      %54 = nvvm.read.ptx.sreg.laneid range <i32, 0, 32> : i32
      %55 = llvm.sext %54 : i32 to i64
      %56 = llvm.mlir.addressof @printfFormat_0 : !llvm.ptr
      %57 = llvm.getelementptr %56[0, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<11 x i8>
      %58 = llvm.fpext %47 : f32 to f64
      %59 = llvm.mlir.constant(1 : index) : i64
      %60 = llvm.alloca %59 x !llvm.struct<(i64, f64)> : (i64) -> !llvm.ptr
      %61 = llvm.getelementptr %60[0, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i64, f64)>
      llvm.store %55, %61 : i64, !llvm.ptr
      %62 = llvm.getelementptr %60[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i64, f64)>
      llvm.store %58, %62 : f64, !llvm.ptr
      %63 = llvm.call @vprintf(%57, %60) : (!llvm.ptr, !llvm.ptr) -> i32
      llvm.return
    }
    llvm.mlir.global internal @__wg_mixed_0() {addr_space = 3 : i32, alignment = 16 : i64} : !llvm.array<64 x f32>
  }
}

