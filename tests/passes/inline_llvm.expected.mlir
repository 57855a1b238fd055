#alias_scope_domain = #llvm.alias_scope_domain<id = distinct[0]<>, description = "copy">
#alias_scope = #llvm.alias_scope<id = distinct[1]<>, domain = #alias_scope_domain>
module {
  llvm.func @fill(!llvm.ptr)
  llvm.func @with_slot(%arg0: i32) {
    %0 = llvm.alloca %arg0 x i32 : (i32) -> !llvm.ptr
    llvm.call @fill(%0) : (!llvm.ptr) -> ()
    llvm.return
  }
  llvm.func @copy(%arg0: !llvm.ptr {llvm.noalias}, %arg1: !llvm.ptr) {
    %0 = llvm.load %arg1 : !llvm.ptr -> i32
    llvm.store %0, %arg0 : i32, !llvm.ptr
    llvm.return
  }
  llvm.func @main(%arg0: i32, %arg1: !llvm.ptr, %arg2: !llvm.ptr) {
    %0 = llvm.intr.stacksave : !llvm.ptr
    %1 = llvm.alloca %arg0 x i32 : (i32) -> !llvm.ptr
    llvm.call @fill(%1) : (!llvm.ptr) -> ()
    llvm.intr.stackrestore %0 : !llvm.ptr
    llvm.intr.experimental.noalias.scope.decl #alias_scope
    %2 = llvm.load %arg2 {noalias_scopes = [#alias_scope]} : !llvm.ptr -> i32
    llvm.store %2, %arg1 {alias_scopes = [#alias_scope]} : i32, !llvm.ptr
    llvm.return
  }
}

