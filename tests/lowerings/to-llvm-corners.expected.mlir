module {
  llvm.func @printNewline()
  llvm.func @printClose()
  llvm.func @printComma()
  llvm.func @printI64(i64)
  llvm.func @printOpen()
  llvm.func @report(i32, ...) attributes {sym_visibility = "private"}
  llvm.func @linked(!llvm.struct<"_Converted.node", (struct<"_Converted.node">, i64)>) attributes {sym_visibility = "private"}
  llvm.func @variadic_call(%arg0: i32) {
    llvm.call @report(%arg0) vararg(!llvm.func<void (i32, ...)>) : (i32) -> ()
    llvm.return
  }
  llvm.func @backwards(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64, %arg3: i64, %arg4: i64, %arg5: i64) -> f32 {
    %0 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %1 = llvm.insertvalue %arg0, %0[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %2 = llvm.insertvalue %arg1, %1[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %3 = llvm.insertvalue %arg2, %2[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %4 = llvm.insertvalue %arg3, %3[3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %5 = llvm.insertvalue %arg4, %4[4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %6 = llvm.extractvalue %5[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %7 = llvm.mlir.constant(3 : index) : i64
    %8 = llvm.getelementptr %6[%7] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %9 = llvm.mlir.constant(-1 : index) : i64
    %10 = llvm.mul %arg5, %9 : i64
    %11 = llvm.getelementptr %8[%10] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %12 = llvm.load %11 : !llvm.ptr -> f32
    llvm.return %12 : f32
  }
  llvm.func @scope_with_index(%arg0: i64) -> i64 {
    %0 = llvm.intr.stacksave : !llvm.ptr
    llvm.br ^bb1
  ^bb1:  // pred: ^bb0
    llvm.intr.stackrestore %0 : !llvm.ptr
    llvm.br ^bb2(%arg0 : i64)
  ^bb2(%1: i64):  // pred: ^bb1
    llvm.br ^bb3
  ^bb3:  // pred: ^bb2
    llvm.return %1 : i64
  }
  llvm.func @unsigned_switch(%arg0: i8) {
    llvm.switch %arg0 : i8, ^bb2 [
      -56: ^bb2
    ]
  ^bb1(%0: i64):  // no predecessors
    llvm.br ^bb2
  ^bb2:  // 3 preds: ^bb0, ^bb0, ^bb1
    llvm.return
  }
  llvm.func @print_rows(%arg0: !llvm.array<2 x vector<2xi8>>) {
    llvm.call @printOpen() : () -> ()
    llvm.call @printOpen() : () -> ()
    %0 = llvm.mlir.constant(0 : i64) : i64
    %1 = llvm.extractvalue %arg0[0] : !llvm.array<2 x vector<2xi8>>
    %2 = llvm.extractelement %1[%0 : i64] : vector<2xi8>
    %3 = llvm.sext %2 : i8 to i64
    llvm.call @printI64(%3) : (i64) -> ()
    llvm.call @printComma() : () -> ()
    %4 = llvm.mlir.constant(1 : i64) : i64
    %5 = llvm.extractvalue %arg0[0] : !llvm.array<2 x vector<2xi8>>
    %6 = llvm.extractelement %5[%4 : i64] : vector<2xi8>
    %7 = llvm.sext %6 : i8 to i64
    llvm.call @printI64(%7) : (i64) -> ()
    llvm.call @printClose() : () -> ()
    llvm.call @printComma() : () -> ()
    llvm.call @printOpen() : () -> ()
    %8 = llvm.mlir.constant(0 : i64) : i64
    %9 = llvm.extractvalue %arg0[1] : !llvm.array<2 x vector<2xi8>>
    %10 = llvm.extractelement %9[%8 : i64] : vector<2xi8>
    %11 = llvm.sext %10 : i8 to i64
    llvm.call @printI64(%11) : (i64) -> ()
    llvm.call @printComma() : () -> ()
    %12 = llvm.mlir.constant(1 : i64) : i64
    %13 = llvm.extractvalue %arg0[1] : !llvm.array<2 x vector<2xi8>>
    %14 = llvm.extractelement %13[%12 : i64] : vector<2xi8>
    %15 = llvm.sext %14 : i8 to i64
    llvm.call @printI64(%15) : (i64) -> ()
    llvm.call @printClose() : () -> ()
    llvm.call @printClose() : () -> ()
    llvm.call @printNewline() : () -> ()
    llvm.return
  }
}

