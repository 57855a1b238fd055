// --canonicalize
!pair = !llvm.struct<(i32, array<2 x i32>)>
llvm.func @members(%p: !pair, %x: i32, %y: i32) -> i32 {
  %a = llvm.insertvalue %x, %p[0] : !pair
  %b = llvm.insertvalue %y, %a[1, 0] : !pair
  %first = llvm.extractvalue %b[0] : !pair
  %list = llvm.extractvalue %b[1] : !pair
  %last = llvm.extractvalue %list[1] : !llvm.array<2 x i32>
  %sum = llvm.add %first, %last : i32
  llvm.return %sum : i32
}
llvm.func @addresses(%p: !llvm.ptr) -> !llvm.ptr {
  %zero = llvm.mlir.constant(0 : index) : i64
  %three = llvm.mlir.constant(3 : i8) : i8
  %wide = llvm.zext %three : i8 to i64
  %shifted = llvm.shl %wide, %wide : i64
  %index = llvm.or %shifted, %wide : i64
  %shared = llvm.addrspacecast %p : !llvm.ptr to !llvm.ptr<3>
  %back = llvm.addrspacecast %shared : !llvm.ptr<3> to !llvm.ptr
  %same = llvm.getelementptr %back[%zero] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %moved = llvm.getelementptr %same[%index] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  llvm.return %moved : !llvm.ptr
}
llvm.func @slot_is_not_null(%n: i32) -> i1 {
  %slot = llvm.alloca %n x i32 : (i32) -> !llvm.ptr
  %null = llvm.mlir.zero : !llvm.ptr
  %differs = llvm.icmp "ne" %null, %slot : !llvm.ptr
  llvm.return %differs : i1
}
