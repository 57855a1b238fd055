module {
  gpu.module @kernels {
    llvm.func @doubles(%arg0: !llvm.ptr, %arg1: i64) attributes {gpu.kernel, nvvm.kernel} {
      %0 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
      %1 = llvm.mlir.constant(0 : index) : i64
      %2 = llvm.insertvalue %arg0, %0[0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
      %3 = llvm.insertvalue %arg0, %2[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
      %4 = llvm.insertvalue %1, %3[2] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
      %5 = llvm.mlir.constant(8 : index) : i64
      %6 = llvm.mlir.constant(8 : index) : i64
      %7 = llvm.insertvalue %5, %4[3, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
      %8 = llvm.insertvalue %6, %7[4, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
      %9 = llvm.mlir.constant(8 : index) : i64
      %10 = llvm.mlir.constant(1 : index) : i64
      %11 = llvm.insertvalue %9, %8[3, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
      %12 = llvm.insertvalue %10, %11[4, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
      %13 = llvm.extractvalue %12[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
      %14 = llvm.mlir.constant(8 : index) : i64
      %15 = llvm.mul %arg1, %14 : i64
      %16 = llvm.add %15, %arg1 : i64
      %17 = llvm.getelementptr %13[%16] : (!llvm.ptr, i64) -> !llvm.ptr, f64
      %18 = llvm.mlir.constant(8 : index) : i32
      %19 = nvvm.wmma.load %17, %18 {eltype = #nvvm.mma_type<f64>, frag = #nvvm.mma_frag<a>, k = 4 : i32, layout = #nvvm.mma_layout<row>, m = 8 : i32, n = 8 : i32} : (!llvm.ptr) -> f64
      %20 = llvm.extractvalue %12[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
      %21 = llvm.mlir.constant(8 : index) : i64
      %22 = llvm.mul %arg1, %21 : i64
      %23 = llvm.add %22, %arg1 : i64
      %24 = llvm.getelementptr %20[%23] : (!llvm.ptr, i64) -> !llvm.ptr, f64
      %25 = llvm.mlir.constant(8 : index) : i32
      %26 = nvvm.wmma.load %24, %25 {eltype = #nvvm.mma_type<f64>, frag = #nvvm.mma_frag<b>, k = 4 : i32, layout = #nvvm.mma_layout<col>, m = 8 : i32, n = 8 : i32} : (!llvm.ptr) -> f64
      %27 = llvm.extractvalue %12[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
      %28 = llvm.mlir.constant(8 : index) : i64
      %29 = llvm.mul %arg1, %28 : i64
      %30 = llvm.add %29, %arg1 : i64
      %31 = llvm.getelementptr %27[%30] : (!llvm.ptr, i64) -> !llvm.ptr, f64
      %32 = llvm.mlir.constant(8 : index) : i32
      %33 = nvvm.wmma.load %31, %32 {eltype = #nvvm.mma_type<f64>, frag = #nvvm.mma_frag<c>, k = 4 : i32, layout = #nvvm.mma_layout<row>, m = 8 : i32, n = 8 : i32} : (!llvm.ptr) -> !llvm.struct<(f64, f64)>
      %34 = llvm.extractvalue %33[0] : !llvm.struct<(f64, f64)>
      %35 = llvm.extractvalue %33[1] : !llvm.struct<(f64, f64)>
      %36 = nvvm.wmma.mma %19, %26, %34, %35 {eltypeA = #nvvm.mma_type<f64>, eltypeB = #nvvm.mma_type<f64>, k = 4 : i32, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, m = 8 : i32, n = 8 : i32} : (f64, f64, f64, f64) -> !llvm.struct<(f64, f64)>
      %37 = llvm.extractvalue %33[0] : !llvm.struct<(f64, f64)>
      %38 = llvm.extractvalue %33[1] : !llvm.struct<(f64, f64)>
      %39 = llvm.extractvalue %36[0] : !llvm.struct<(f64, f64)>
      %40 = llvm.extractvalue %36[1] : !llvm.struct<(f64, f64)>
      %41 = llvm.mlir.constant(0x7FF8000000000000 : f64) : f64
      %42 = llvm.fcmp "uno" %37, %39 : f64
      %43 = llvm.fcmp "olt" %37, %39 : f64
      %44 = llvm.select %43, %37, %39 : i1, f64
      %45 = llvm.select %42, %41, %44 : i1, f64
      %46 = llvm.mlir.constant(0x7FF8000000000000 : f64) : f64
      %47 = llvm.fcmp "uno" %38, %40 : f64
      %48 = llvm.fcmp "olt" %38, %40 : f64
      %49 = llvm.select %48, %38, %40 : i1, f64
      %50 = llvm.select %47, %46, %49 : i1, f64
      %51 = llvm.mlir.poison : !llvm.struct<(f64, f64)>
      %52 = llvm.insertvalue %45, %51[0] : !llvm.struct<(f64, f64)>
      %53 = llvm.insertvalue %50, %52[1] : !llvm.struct<(f64, f64)>
      %54 = llvm.extractvalue %12[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
      %55 = llvm.mlir.constant(8 : index) : i64
      %56 = llvm.mul %arg1, %55 : i64
      %57 = llvm.add %56, %arg1 : i64
      %58 = llvm.getelementptr %54[%57] : (!llvm.ptr, i64) -> !llvm.ptr, f64
      %59 = llvm.extractvalue %53[0] : !llvm.struct<(f64, f64)>
      %60 = llvm.extractvalue %53[1] : !llvm.struct<(f64, f64)>
      %61 = llvm.mlir.constant(8 : index) : i32
      nvvm.wmma.store %58, %61, %59, %60 {eltype = #nvvm.mma_type<f64>, k = 4 : i32, layout = #nvvm.mma_layout<row>, m = 8 : i32, n = 8 : i32} : !llvm.ptr, f64, f64
      llvm.return
    }
    llvm.func @singles(%arg0: !llvm.ptr, %arg1: i64) attributes {gpu.kernel, nvvm.kernel} {
      %0 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
      %1 = llvm.mlir.constant(0 : index) : i64
      %2 = llvm.insertvalue %arg0, %0[0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
      %3 = llvm.insertvalue %arg0, %2[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
      %4 = llvm.insertvalue %1, %3[2] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
      %5 = llvm.mlir.constant(16 : index) : i64
      %6 = llvm.mlir.constant(16 : index) : i64
      %7 = llvm.insertvalue %5, %4[3, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
      %8 = llvm.insertvalue %6, %7[4, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
      %9 = llvm.mlir.constant(16 : index) : i64
      %10 = llvm.mlir.constant(1 : index) : i64
      %11 = llvm.insertvalue %9, %8[3, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
      %12 = llvm.insertvalue %10, %11[4, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
      %13 = llvm.extractvalue %12[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
      %14 = llvm.mlir.constant(16 : index) : i64
      %15 = llvm.mul %arg1, %14 : i64
      %16 = llvm.add %15, %arg1 : i64
      %17 = llvm.getelementptr %13[%16] : (!llvm.ptr, i64) -> !llvm.ptr, f32
      %18 = llvm.mlir.constant(16 : index) : i32
      %19 = nvvm.wmma.load %17, %18 {eltype = #nvvm.mma_type<tf32>, frag = #nvvm.mma_frag<a>, k = 8 : i32, layout = #nvvm.mma_layout<row>, m = 16 : i32, n = 16 : i32} : (!llvm.ptr) -> !llvm.struct<(i32, i32, i32, i32)>
      %20 = llvm.extractvalue %12[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
      %21 = llvm.mlir.constant(16 : index) : i64
      %22 = llvm.mul %arg1, %21 : i64
      %23 = llvm.add %22, %arg1 : i64
      %24 = llvm.getelementptr %20[%23] : (!llvm.ptr, i64) -> !llvm.ptr, f32
      %25 = llvm.mlir.constant(16 : index) : i32
      %26 = nvvm.wmma.load %24, %25 {eltype = #nvvm.mma_type<tf32>, frag = #nvvm.mma_frag<b>, k = 8 : i32, layout = #nvvm.mma_layout<row>, m = 16 : i32, n = 16 : i32} : (!llvm.ptr) -> !llvm.struct<(i32, i32, i32, i32)>
      %27 = llvm.extractvalue %12[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
      %28 = llvm.mlir.constant(16 : index) : i64
      %29 = llvm.mul %arg1, %28 : i64
      %30 = llvm.add %29, %arg1 : i64
      %31 = llvm.getelementptr %27[%30] : (!llvm.ptr, i64) -> !llvm.ptr, f32
      %32 = llvm.mlir.constant(16 : index) : i32
      %33 = nvvm.wmma.load %31, %32 {eltype = #nvvm.mma_type<f32>, frag = #nvvm.mma_frag<c>, k = 16 : i32, layout = #nvvm.mma_layout<row>, m = 16 : i32, n = 16 : i32} : (!llvm.ptr) -> !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32)>
      %34 = llvm.extractvalue %19[0] : !llvm.struct<(i32, i32, i32, i32)>
      %35 = llvm.extractvalue %19[1] : !llvm.struct<(i32, i32, i32, i32)>
      %36 = llvm.extractvalue %19[2] : !llvm.struct<(i32, i32, i32, i32)>
      %37 = llvm.extractvalue %19[3] : !llvm.struct<(i32, i32, i32, i32)>
      %38 = llvm.extractvalue %26[0] : !llvm.struct<(i32, i32, i32, i32)>
      %39 = llvm.extractvalue %26[1] : !llvm.struct<(i32, i32, i32, i32)>
      %40 = llvm.extractvalue %26[2] : !llvm.struct<(i32, i32, i32, i32)>
      %41 = llvm.extractvalue %26[3] : !llvm.struct<(i32, i32, i32, i32)>
      %42 = llvm.extractvalue %33[0] : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32)>
      %43 = llvm.extractvalue %33[1] : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32)>
      %44 = llvm.extractvalue %33[2] : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32)>
      %45 = llvm.extractvalue %33[3] : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32)>
      %46 = llvm.extractvalue %33[4] : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32)>
      %47 = llvm.extractvalue %33[5] : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32)>
      %48 = llvm.extractvalue %33[6] : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32)>
      %49 = llvm.extractvalue %33[7] : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32)>
      %50 = nvvm.wmma.mma %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49 {eltypeA = #nvvm.mma_type<tf32>, eltypeB = #nvvm.mma_type<f32>, k = 8 : i32, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<row>, m = 16 : i32, n = 16 : i32} : (i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, f32, f32, f32, f32) -> !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32)>
      %51 = llvm.extractvalue %12[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
      %52 = llvm.mlir.constant(16 : index) : i64
      %53 = llvm.mul %arg1, %52 : i64
      %54 = llvm.add %53, %arg1 : i64
      %55 = llvm.getelementptr %51[%54] : (!llvm.ptr, i64) -> !llvm.ptr, f32
      %56 = llvm.extractvalue %50[0] : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32)>
      %57 = llvm.extractvalue %50[1] : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32)>
      %58 = llvm.extractvalue %50[2] : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32)>
      %59 = llvm.extractvalue %50[3] : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32)>
      %60 = llvm.extractvalue %50[4] : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32)>
      %61 = llvm.extractvalue %50[5] : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32)>
      %62 = llvm.extractvalue %50[6] : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32)>
      %63 = llvm.extractvalue %50[7] : !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32)>
      %64 = llvm.mlir.constant(16 : index) : i32
      nvvm.wmma.store %55, %64, %56, %57, %58, %59, %60, %61, %62, %63 {eltype = #nvvm.mma_type<f32>, k = 16 : i32, layout = #nvvm.mma_layout<row>, m = 16 : i32, n = 16 : i32} : !llvm.ptr, f32, f32, f32, f32, f32, f32, f32, f32
      llvm.return
    }
  }
}

