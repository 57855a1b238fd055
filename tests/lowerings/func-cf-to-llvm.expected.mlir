#loop_annotation = #llvm.loop_annotation<mustProgress = true>
module {
  llvm.mlir.global private constant @assert_msg_0(dense<[119, 111, 114, 115, 101, 0]> : tensor<6xi8>) {addr_space = 0 : i32} : !llvm.array<6 x i8>
  llvm.func @abort()
  llvm.func @puts(!llvm.ptr)
  llvm.mlir.global private constant @assert_msg(dense<[119, 114, 111, 110, 103, 0]> : tensor<6xi8>) {addr_space = 0 : i32} : !llvm.array<6 x i8>
  llvm.func @malloc(i64) -> !llvm.ptr
  llvm.func @free(!llvm.ptr)
  llvm.func @declared(!llvm.ptr, !llvm.ptr, i64, i64, i64, i64 {my.b}) -> (i64 {my.c}) attributes {memory_effects = #llvm.memory_effects<other = none, argMem = none, inaccessibleMem = none, errnoMem = none, targetMem0 = none, targetMem1 = none>, my.d, no_inline, sym_visibility = "private"}
  llvm.func extern_weak @variadic(i32, ...) attributes {sym_visibility = "private"}
  llvm.func private @foreign(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64, %arg3: i64, %arg4: !llvm.ptr, %arg5: i32 {my.b}) -> !llvm.struct<(ptr, ptr, i64)> attributes {llvm.emit_c_interface, my.d, sym_visibility = "private"} {
    %0 = llvm.mlir.constant(1 : index) : i64
    %1 = llvm.alloca %0 x !llvm.struct<(ptr, ptr, i64)> : (i64) -> !llvm.ptr
    %2 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64)>
    %3 = llvm.insertvalue %arg0, %2[0] : !llvm.struct<(ptr, ptr, i64)>
    %4 = llvm.insertvalue %arg1, %3[1] : !llvm.struct<(ptr, ptr, i64)>
    %5 = llvm.insertvalue %arg2, %4[2] : !llvm.struct<(ptr, ptr, i64)>
    %6 = llvm.mlir.constant(1 : index) : i64
    %7 = llvm.alloca %6 x !llvm.struct<(ptr, ptr, i64)> : (i64) -> !llvm.ptr
    llvm.store %5, %7 : !llvm.struct<(ptr, ptr, i64)>, !llvm.ptr
    %8 = llvm.mlir.poison : !llvm.struct<(i64, ptr)>
    %9 = llvm.insertvalue %arg3, %8[0] : !llvm.struct<(i64, ptr)>
    %10 = llvm.insertvalue %arg4, %9[1] : !llvm.struct<(i64, ptr)>
    %11 = llvm.mlir.constant(1 : index) : i64
    %12 = llvm.alloca %11 x !llvm.struct<(i64, ptr)> : (i64) -> !llvm.ptr
    llvm.store %10, %12 : !llvm.struct<(i64, ptr)>, !llvm.ptr
    llvm.call @_mlir_ciface_foreign(%1, %7, %12, %arg5) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i32) -> ()
    %13 = llvm.load %1 : !llvm.ptr -> !llvm.struct<(ptr, ptr, i64)>
    llvm.return %13 : !llvm.struct<(ptr, ptr, i64)>
  }
  llvm.func @_mlir_ciface_foreign(!llvm.ptr, !llvm.ptr {my.a}, !llvm.ptr, i32 {my.b}) attributes {llvm.emit_c_interface, my.d, sym_visibility = "private"}
  llvm.func private @foreign_scalar(%arg0: i32 {llvm.signext}) -> (i32 {llvm.signext}) attributes {llvm.emit_c_interface, sym_visibility = "private"} {
    %0 = llvm.call @_mlir_ciface_foreign_scalar(%arg0) : (i32) -> i32
    llvm.return %0 : i32
  }
  llvm.func @_mlir_ciface_foreign_scalar(i32 {llvm.signext}) -> (i32 {llvm.signext}) attributes {llvm.emit_c_interface, sym_visibility = "private"}
  llvm.func internal @exported(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64, %arg3: i64, %arg4: !llvm.ptr, %arg5: i32 {my.b}) -> !llvm.struct<(i32, struct<(ptr, ptr, i64)>)> attributes {llvm.emit_c_interface, my.d, sym_visibility = "nested"} {
    %0 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64)>
    %1 = llvm.insertvalue %arg0, %0[0] : !llvm.struct<(ptr, ptr, i64)>
    %2 = llvm.insertvalue %arg1, %1[1] : !llvm.struct<(ptr, ptr, i64)>
    %3 = llvm.insertvalue %arg2, %2[2] : !llvm.struct<(ptr, ptr, i64)>
    %4 = llvm.mlir.poison : !llvm.struct<(i32, struct<(ptr, ptr, i64)>)>
    %5 = llvm.insertvalue %arg5, %4[0] : !llvm.struct<(i32, struct<(ptr, ptr, i64)>)>
    %6 = llvm.insertvalue %3, %5[1] : !llvm.struct<(i32, struct<(ptr, ptr, i64)>)>
    llvm.return {note} %6 : !llvm.struct<(i32, struct<(ptr, ptr, i64)>)>
  }
  llvm.func @_mlir_ciface_exported(%arg0: !llvm.ptr, %arg1: !llvm.ptr {my.a}, %arg2: !llvm.ptr, %arg3: i32 {my.b}) attributes {llvm.emit_c_interface, my.d, sym_visibility = "nested"} {
    %0 = llvm.load %arg1 : !llvm.ptr -> !llvm.struct<(ptr, ptr, i64)>
    %1 = llvm.extractvalue %0[0] : !llvm.struct<(ptr, ptr, i64)>
    %2 = llvm.extractvalue %0[1] : !llvm.struct<(ptr, ptr, i64)>
    %3 = llvm.extractvalue %0[2] : !llvm.struct<(ptr, ptr, i64)>
    %4 = llvm.load %arg2 : !llvm.ptr -> !llvm.struct<(i64, ptr)>
    %5 = llvm.extractvalue %4[0] : !llvm.struct<(i64, ptr)>
    %6 = llvm.extractvalue %4[1] : !llvm.struct<(i64, ptr)>
    %7 = llvm.call @exported(%1, %2, %3, %5, %6, %arg3) : (!llvm.ptr, !llvm.ptr, i64, i64, !llvm.ptr, i32) -> !llvm.struct<(i32, struct<(ptr, ptr, i64)>)>
    llvm.store %7, %arg0 : !llvm.struct<(i32, struct<(ptr, ptr, i64)>)>, !llvm.ptr
    llvm.return
  }
  llvm.func @exported_scalar(%arg0: i32 {llvm.signext}) -> (i32 {llvm.signext}) attributes {llvm.emit_c_interface} {
    llvm.return %arg0 : i32
  }
  llvm.func @_mlir_ciface_exported_scalar(%arg0: i32 {llvm.signext}) -> (i32 {llvm.signext}) attributes {llvm.emit_c_interface} {
    %0 = llvm.call @exported_scalar(%arg0) : (i32) -> i32
    llvm.return %0 : i32
  }
  llvm.func @unranked(%arg0: i64, %arg1: !llvm.ptr) -> !llvm.struct<(i64, ptr)> {
    %0 = llvm.mlir.poison : !llvm.struct<(i64, ptr)>
    %1 = llvm.insertvalue %arg0, %0[0] : !llvm.struct<(i64, ptr)>
    %2 = llvm.insertvalue %arg1, %1[1] : !llvm.struct<(i64, ptr)>
    %3 = llvm.extractvalue %2[0] : !llvm.struct<(i64, ptr)>
    %4 = llvm.extractvalue %2[1] : !llvm.struct<(i64, ptr)>
    %5 = llvm.call @unranked(%3, %4) {no_inline, note} : (i64, !llvm.ptr) -> !llvm.struct<(i64, ptr)>
    %6 = llvm.mlir.constant(2 : index) : i64
    %7 = llvm.mlir.constant(8 : index) : i64
    %8 = llvm.mul %6, %7 : i64
    %9 = llvm.extractvalue %5[0] : !llvm.struct<(i64, ptr)>
    %10 = llvm.mul %6, %9 : i64
    %11 = llvm.mlir.constant(1 : index) : i64
    %12 = llvm.add %10, %11 : i64
    %13 = llvm.mlir.constant(8 : index) : i64
    %14 = llvm.mul %12, %13 : i64
    %15 = llvm.add %8, %14 : i64
    %16 = llvm.alloca %15 x i8 : (i64) -> !llvm.ptr
    %17 = llvm.extractvalue %5[1] : !llvm.struct<(i64, ptr)>
    "llvm.intr.memcpy"(%16, %17, %15) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    llvm.call @free(%17) : (!llvm.ptr) -> ()
    %18 = llvm.extractvalue %5[0] : !llvm.struct<(i64, ptr)>
    %19 = llvm.mlir.poison : !llvm.struct<(i64, ptr)>
    %20 = llvm.insertvalue %18, %19[0] : !llvm.struct<(i64, ptr)>
    %21 = llvm.insertvalue %16, %20[1] : !llvm.struct<(i64, ptr)>
    %22 = llvm.mlir.constant(2 : index) : i64
    %23 = llvm.mlir.constant(8 : index) : i64
    %24 = llvm.mul %22, %23 : i64
    %25 = llvm.extractvalue %21[0] : !llvm.struct<(i64, ptr)>
    %26 = llvm.mul %22, %25 : i64
    %27 = llvm.mlir.constant(1 : index) : i64
    %28 = llvm.add %26, %27 : i64
    %29 = llvm.mlir.constant(8 : index) : i64
    %30 = llvm.mul %28, %29 : i64
    %31 = llvm.add %24, %30 : i64
    %32 = llvm.call @malloc(%31) : (i64) -> !llvm.ptr
    %33 = llvm.extractvalue %21[1] : !llvm.struct<(i64, ptr)>
    "llvm.intr.memcpy"(%32, %33, %31) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    %34 = llvm.extractvalue %21[0] : !llvm.struct<(i64, ptr)>
    %35 = llvm.mlir.poison : !llvm.struct<(i64, ptr)>
    %36 = llvm.insertvalue %34, %35[0] : !llvm.struct<(i64, ptr)>
    %37 = llvm.insertvalue %32, %36[1] : !llvm.struct<(i64, ptr)>
    llvm.return %37 : !llvm.struct<(i64, ptr)>
  }
  llvm.func @indirect(%arg0: i32) -> i32 {
    %0 = llvm.mlir.addressof @exported_scalar {note} : !llvm.ptr
    %1 = llvm.call %0(%arg0) : !llvm.ptr, (i32) -> i32
    %2 = llvm.call @exported_scalar(%1) : (i32 {llvm.signext}) -> (i32 {llvm.signext})
    llvm.return %2 : i32
  }
  llvm.func @branches(%arg0: i1, %arg1: i64, %arg2: i32) -> i64 {
    %0 = builtin.unrealized_conversion_cast %arg1 : i64 to index
    llvm.cond_br %arg0, ^bb1, ^bb5
  ^bb1:  // pred: ^bb0
    llvm.cond_br %arg0, ^bb2, ^bb6
  ^bb2:  // pred: ^bb1
    llvm.cond_br %arg0 weights([1, 2]), ^bb3(%arg1 : i64), ^bb4 {note}
  ^bb3(%1: i64):  // 3 preds: ^bb2, ^bb3, ^bb4
    llvm.switch %arg2 : i32, ^bb4 [
      3: ^bb3(%1 : i64)
    ]
  ^bb4:  // 2 preds: ^bb2, ^bb3
    llvm.br ^bb3(%arg1 : i64) {loop_annotation = #loop_annotation}
  ^bb5:  // pred: ^bb0
    %2 = llvm.mlir.addressof @assert_msg : !llvm.ptr
    %3 = llvm.getelementptr %2[0] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<6 x i8>
    llvm.call @puts(%3) : (!llvm.ptr) -> ()
    llvm.call @abort() : () -> ()
    llvm.unreachable
  ^bb6:  // pred: ^bb1
    %4 = llvm.mlir.addressof @assert_msg_0 : !llvm.ptr
    %5 = llvm.getelementptr %4[0] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<6 x i8>
    llvm.call @puts(%5) : (!llvm.ptr) -> ()
    llvm.call @abort() : () -> ()
    llvm.unreachable
  }
  llvm.func @by_value(%arg0: !llvm.ptr {llvm.byval = i64}, %arg1: !llvm.ptr {llvm.byref = !llvm.struct<(f32, f32)>}) -> !llvm.struct<(f32, f32)> {
    %0 = llvm.load %arg1 : !llvm.ptr -> !llvm.struct<(f32, f32)>
    llvm.return %0 : !llvm.struct<(f32, f32)>
  }
  func.func @tensors(%arg0: tensor<2xf32>) -> tensor<2xf32> {
    %0 = call @tensors(%arg0) : (tensor<2xf32>) -> tensor<2xf32>
    return %0 : tensor<2xf32>
  }
  func.func private @types(!llvm.struct<(index, !llvm.array<2 x index>)>, !llvm.struct<"named", (index, ptr)>, ui8, vector<2xsi8>, memref<2xvector<2x2xf32>, 3>, tf32, f4E2M1FN, (index) -> ())
  func.func private @none(none)
  func.func private @tuple(tuple<i32>)
  llvm.func @bare(%arg0: !llvm.ptr {llvm.noalias}) -> !llvm.ptr attributes {llvm.bareptr, llvm.emit_c_interface} {
    %0 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %1 = llvm.mlir.constant(0 : index) : i64
    %2 = llvm.insertvalue %arg0, %0[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %3 = llvm.insertvalue %arg0, %2[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %4 = llvm.insertvalue %1, %3[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %5 = llvm.mlir.constant(2 : index) : i64
    %6 = llvm.mlir.constant(1 : index) : i64
    %7 = llvm.insertvalue %5, %4[3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %8 = llvm.insertvalue %6, %7[4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %9 = llvm.extractvalue %8[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %10 = llvm.call @bare(%9) : (!llvm.ptr) -> !llvm.ptr
    %11 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %12 = llvm.mlir.constant(0 : index) : i64
    %13 = llvm.insertvalue %10, %11[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %14 = llvm.insertvalue %10, %13[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %15 = llvm.insertvalue %12, %14[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %16 = llvm.mlir.constant(2 : index) : i64
    %17 = llvm.mlir.constant(1 : index) : i64
    %18 = llvm.insertvalue %16, %15[3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %19 = llvm.insertvalue %17, %18[4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %20 = llvm.extractvalue %19[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    llvm.return %20 : !llvm.ptr
  }
  func.func private @bare_dynamic(memref<?xf32>) attributes {llvm.bareptr}
  llvm.func fastcc @inherent() attributes {llvm.foo, llvm.target_features = #llvm.target_features<["+a"]>, passthrough = ["x"], sym_visibility = "private"}
}

