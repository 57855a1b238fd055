// --finalize-memref-to-llvm=use-generic-functions
module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i64>} {
  func.func @in_another_space(%n: index) {
    %0 = memref.alloc(%n) : memref<?xindex, 1>
    memref.dealloc %0 : memref<?xindex, 1>
    return
  }
}
