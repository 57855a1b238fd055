module {
  gpu.module @kernels attributes {llvm.data_layout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"} {
    llvm.func @__ockl_printf_append_args(i64, i32, i64, i64, i64, i64, i64, i64, i64, i32) -> i64
    llvm.func @__ockl_printf_append_string_n(i64, !llvm.ptr, i64, i32) -> i64
    llvm.func @__ockl_printf_begin(i64) -> i64
    llvm.mlir.global internal constant @printfFormat_0("%d has %f\0A\00") {addr_space = 0 : i32}
    llvm.func @__ocml_tanh_f32(f32) -> f32
    llvm.func @mixed(%arg0: !llvm.ptr {llvm.readonly}, %arg1: !llvm.ptr {llvm.readonly}, %arg2: i64, %arg3: i64, %arg4: i64, %arg5: i32) attributes {gpu.kernel, gpu.known_block_size = array<i32: 32, 2, 1>, rocdl.flat_work_group_size = "64,64", rocdl.kernel, rocdl.reqd_work_group_size = array<i32: 32, 2, 1>} {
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
      %22 = llvm.alloca %21 x f16 : (i64) -> !llvm.ptr<5>
      %23 = llvm.mlir.poison : !llvm.struct<(ptr<5>, ptr<5>, i64, array<1 x i64>, array<1 x i64>)>
      %24 = llvm.mlir.constant(0 : index) : i64
      %25 = llvm.insertvalue %22, %23[0] : !llvm.struct<(ptr<5>, ptr<5>, i64, array<1 x i64>, array<1 x i64>)>
      %26 = llvm.insertvalue %22, %25[1] : !llvm.struct<(ptr<5>, ptr<5>, i64, array<1 x i64>, array<1 x i64>)>
      %27 = llvm.insertvalue %24, %26[2] : !llvm.struct<(ptr<5>, ptr<5>, i64, array<1 x i64>, array<1 x i64>)>
      %28 = llvm.mlir.constant(4 : index) : i64
      %29 = llvm.mlir.constant(1 : index) : i64
      %30 = llvm.insertvalue %28, %27[3, 0] : !llvm.struct<(ptr<5>, ptr<5>, i64, array<1 x i64>, array<1 x i64>)>
      %31 = llvm.insertvalue %29, %30[4, 0] : !llvm.struct<(ptr<5>, ptr<5>, i64, array<1 x i64>, array<1 x i64>)>
      %32 = llvm.mlir.constant(32 : i32) : i32
      %33 = rocdl.workitem.id.x range <i32, 0, 32> : i32
      %34 = llvm.sext %33 : i32 to i64
      %35 = rocdl.workgroup.id.y range <i32, 0, 2> : i32
      %36 = llvm.sext %35 : i32 to i64
      %37 = llvm.extractvalue %5[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
      %38 = llvm.getelementptr inbounds|nuw %37[%34] : (!llvm.ptr, i64) -> !llvm.ptr, f32
      %39 = llvm.load %38 : !llvm.ptr -> f32
      %40 = llvm.call @__ocml_tanh_f32(%39) : (f32) -> f32
      %41 = llvm.mlir.constant(-1 : i32) : i32
      %42 = llvm.mlir.constant(0 : i32) : i32
      %43 = rocdl.mbcnt.lo %41, %42 {res_attrs = [{llvm.noundef, llvm.range = #llvm.constant_range<i32, 0, 32>}]} : (i32, i32) -> i32
      %44 = rocdl.mbcnt.hi %41, %43 {res_attrs = [{llvm.noundef, llvm.range = #llvm.constant_range<i32, 0, 64>}]} : (i32, i32) -> i32
      %45 = llvm.add %44, %32 : i32
      %46 = llvm.mlir.constant(0 : i32) : i32
      %47 = llvm.sub %46, %32 : i32
      %48 = llvm.and %45, %47 : i32
      %49 = llvm.add %44, %arg5 : i32
      %50 = llvm.icmp "slt" %49, %48 : i32
      %51 = llvm.select %50, %49, %44 : i1, i32
      %52 = llvm.mlir.constant(2 : i32) : i32
      %53 = llvm.shl %51, %52 : i32
      %54 = llvm.bitcast %40 : f32 to i32
      %55 = rocdl.ds_bpermute %53, %54 : (i32, i32) -> i32
      %56 = llvm.bitcast %55 : i32 to f32
      %57 = llvm.extractvalue %20[1] : !llvm.struct<(ptr<3>, ptr<3>, i64, array<2 x i64>, array<2 x i64>)>
      %58 = llvm.mlir.constant(32 : index) : i64
      %59 = llvm.mul %36, %58 overflow<nsw, nuw> : i64
      %60 = llvm.add %59, %34 overflow<nsw, nuw> : i64
      %61 = llvm.getelementptr inbounds|nuw %57[%60] : (!llvm.ptr<3>, i64) -> !llvm.ptr<3>, f32
      llvm.store %56, %61 : f32, !llvm.ptr<3>
      rocdl.barrier
      %62 = llvm.mlir.constant(-1 : i32) : i32
      %63 = llvm.mlir.constant(0 : i32) : i32
      %64 = rocdl.mbcnt.lo %62, %63 {res_attrs = [{llvm.noundef, llvm.range = #llvm.constant_range<i32, 0, 32>}]} : (i32, i32) -> i32
      %65 = rocdl.mbcnt.hi %62, %64 {res_attrs = [{llvm.noundef, llvm.range = #llvm.constant_range<i32, 0, 64>}]} : (i32, i32) -> i32
      %66 = llvm.sext %65 : i32 to i64
      %67 = llvm.mlir.addressof @printfFormat_0 : !llvm.ptr
      %68 = llvm.getelementptr %67[0, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<11 x i8>
      %69 = llvm.fpext %56 : f32 to f64
      %70 = llvm.mlir.constant(0 : i64) : i64
      %71 = llvm.call @__ockl_printf_begin(%70) : (i64) -> i64
      %72 = llvm.mlir.constant(11 : i64) : i64
      %73 = llvm.mlir.constant(0 : i32) : i32
      %74 = llvm.call @__ockl_printf_append_string_n(%71, %68, %72, %73) : (i64, !llvm.ptr, i64, i32) -> i64
      %75 = llvm.mlir.constant(2 : i32) : i32
      %76 = llvm.bitcast %69 : f64 to i64
      %77 = llvm.mlir.constant(1 : i32) : i32
      %78 = llvm.call @__ockl_printf_append_args(%74, %75, %66, %76, %70, %70, %70, %70, %70, %77) : (i64, i32, i64, i64, i64, i64, i64, i64, i64, i32) -> i64
      llvm.return
    }
    llvm.mlir.global internal @__wg_mixed_0() {addr_space = 3 : i32, alignment = 16 : i64} : !llvm.array<64 x f32>
  }
}

