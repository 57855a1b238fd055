module {
  llvm.func @members(%arg0: !llvm.struct<(i32, array<2 x i32>)>, %arg1: i32, %arg2: i32) -> i32 {
    %0 = llvm.extractvalue %arg0[1, 1] : !llvm.struct<(i32, array<2 x i32>)>
    %1 = llvm.add %arg1, %0 : i32
    llvm.return %1 : i32
  }
  llvm.func @addresses(%arg0: !llvm.ptr) -> !llvm.ptr {
    %0 = llvm.getelementptr %arg0[27] : (!llvm.ptr) -> !llvm.ptr, i32
    llvm.return %0 : !llvm.ptr
  }
  llvm.func @slot_is_not_null(%arg0: i32) -> i1 {
    %0 = llvm.mlir.constant(true) : i1
    llvm.return %0 : i1
  }
}

