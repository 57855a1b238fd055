// --finalize-memref-to-llvm=use-aligned-alloc
func.func @aligned(%n: index) {
  %0 = memref.alloc() : memref<3xf32>
  %1 = memref.alloc(%n) {alignment = 8} : memref<?x2xf32>
  %2 = memref.alloc(%n) : memref<?xvector<5xf64>>
  %3 = memref.alloc() : memref<4xmemref<2xf32>>
  memref.dealloc %0 : memref<3xf32>
  return
}
