module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i64>} {
  llvm.func @_mlir_memref_to_llvm_free(!llvm.ptr)
  llvm.func @_mlir_memref_to_llvm_alloc(i32) -> !llvm.ptr
  func.func @in_another_space(%arg0: index) {
    %0 = builtin.unrealized_conversion_cast %arg0 : index to i32
    %1 = llvm.mlir.constant(1 : index) : i32
    %2 = llvm.mlir.zero : !llvm.ptr
    %3 = llvm.getelementptr %2[%0] : (!llvm.ptr, i32) -> !llvm.ptr, i32
    %4 = llvm.ptrtoint %3 : !llvm.ptr to i32
    %5 = llvm.call @_mlir_memref_to_llvm_alloc(%4) : (i32) -> !llvm.ptr
    %6 = llvm.addrspacecast %5 : !llvm.ptr to !llvm.ptr<1>
    %7 = llvm.mlir.poison : !llvm.struct<(ptr<1>, ptr<1>, i32, array<1 x i32>, array<1 x i32>)>
    %8 = llvm.mlir.constant(0 : index) : i32
    %9 = llvm.insertvalue %6, %7[0] : !llvm.struct<(ptr<1>, ptr<1>, i32, array<1 x i32>, array<1 x i32>)>
    %10 = llvm.insertvalue %6, %9[1] : !llvm.struct<(ptr<1>, ptr<1>, i32, array<1 x i32>, array<1 x i32>)>
    %11 = llvm.insertvalue %8, %10[2] : !llvm.struct<(ptr<1>, ptr<1>, i32, array<1 x i32>, array<1 x i32>)>
    %12 = llvm.insertvalue %0, %11[3, 0] : !llvm.struct<(ptr<1>, ptr<1>, i32, array<1 x i32>, array<1 x i32>)>
    %13 = llvm.insertvalue %1, %12[4, 0] : !llvm.struct<(ptr<1>, ptr<1>, i32, array<1 x i32>, array<1 x i32>)>
    %14 = llvm.extractvalue %13[0] : !llvm.struct<(ptr<1>, ptr<1>, i32, array<1 x i32>, array<1 x i32>)>
    %15 = llvm.addrspacecast %14 : !llvm.ptr<1> to !llvm.ptr
    llvm.call @_mlir_memref_to_llvm_free(%15) : (!llvm.ptr) -> ()
    return
  }
}

