// --inline=default-pipeline=
llvm.func @fill(!llvm.ptr)
llvm.func @with_slot(%n: i32) {
  %slot = llvm.alloca %n x i32 : (i32) -> !llvm.ptr
  llvm.call @fill(%slot) : (!llvm.ptr) -> ()
  llvm.return
}
llvm.func @copy(%to: !llvm.ptr {llvm.noalias}, %from: !llvm.ptr) {
  %x = llvm.load %from : !llvm.ptr -> i32
  llvm.store %x, %to : i32, !llvm.ptr
  llvm.return
}
llvm.func @main(%n: i32, %p: !llvm.ptr, %q: !llvm.ptr) {
  llvm.call @with_slot(%n) : (i32) -> ()
  llvm.call @copy(%p, %q) : (!llvm.ptr, !llvm.ptr) -> ()
  llvm.return
}
