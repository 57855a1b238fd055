// Constants, globals and what else a module holds.
module attributes {
  dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "little", i64 = dense<64> : vector<2xi64>, "dlti.stack_alignment" = 128 : i64>,
  llvm.ident = "a test", llvm.module_asm = [".p2align 2"]
} {
  llvm.comdat @groups { llvm.comdat_selector @table largest }
  llvm.mlir.global linkonce_odr hidden constant @table(dense<[[1, 2], [3, -4]]> : tensor<2x2xi16>) comdat(@groups::@table) {alignment = 16 : i64} : !llvm.array<2 x array<2 x i16>>
  llvm.mlir.global private unnamed_addr constant @"a name"("tab\09\22\FF\00") {section = ".text.words"}
  llvm.mlir.global external thread_local @elsewhere() {addr_space = 1 : i32} : i64
  llvm.mlir.global internal @wide(0x1000000000000000000000001 : i128) : i128
  llvm.mlir.global internal @floats() : !llvm.struct<packed (f16, bf16, f32, f32, f64, f80, f128)> {
    %0 = llvm.mlir.constant([1.5 : f16, 1.5 : bf16, 0.1 : f32, 0x7FA00000 : f32, -0.25, 1.5 : f80, 1.5 : f128]) : !llvm.struct<packed (f16, bf16, f32, f32, f64, f80, f128)>
    llvm.return %0 : !llvm.struct<packed (f16, bf16, f32, f32, f64, f80, f128)>
  }
  llvm.mlir.global internal @few(sparse<[[1]], [7]> : tensor<3xi32>) : !llvm.array<3 x i32>
  llvm.mlir.global internal @stored(dense_resource<pair> : tensor<2xi32>) : !llvm.array<2 x i32>
  llvm.mlir.global internal @turns(dense<[(0.0, 1.0), (-1.0, 0.0)]> : tensor<2xcomplex<f32>>) : !llvm.array<2 x struct<(f32, f32)>>
  llvm.mlir.global internal @built() : !llvm.struct<"node", (ptr, array<2 x i64>)> {
    %empty = llvm.mlir.zero : !llvm.struct<"node", (ptr, array<2 x i64>)>
    %table = llvm.mlir.addressof @table : !llvm.ptr
    %row = llvm.getelementptr %table[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<2 x array<2 x i16>>
    %address = llvm.ptrtoint %table : !llvm.ptr to i64
    %three = llvm.mlir.constant(3 : i64) : i64
    %nine = llvm.mul %three, %three : i64
    %sum = llvm.add %address, %nine : i64
    %0 = llvm.insertvalue %row, %empty[0] : !llvm.struct<"node", (ptr, array<2 x i64>)>
    %1 = llvm.insertvalue %three, %0[1, 1] : !llvm.struct<"node", (ptr, array<2 x i64>)>
    %2 = llvm.insertvalue %sum, %1[1, 1] : !llvm.struct<"node", (ptr, array<2 x i64>)>
    llvm.return %2 : !llvm.struct<"node", (ptr, array<2 x i64>)>
  }
  llvm.mlir.alias weak @other : i128 {
    %0 = llvm.mlir.addressof @wide : !llvm.ptr
    llvm.return %0 : !llvm.ptr
  }
  llvm.func internal @start() { llvm.return }
  llvm.mlir.global_ctors ctors = [@start], priorities = [7 : i32], data = [#llvm.zero]
  llvm.module_flags [#llvm.mlir.module_flag<max, "PIC Level", 2 : i32>]
}
{-# dialect_resources: { builtin: { pair: "0x0400000005000000FFFFFFFF" } } #-}
