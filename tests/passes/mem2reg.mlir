// --mem2reg
func.func private @escape(memref<i32>)
func.func @joined(%c: i1, %x: i32, %y: i32) -> i32 {
  %slot = memref.alloca() : memref<i32>
  %kept = memref.alloca() : memref<i32>
  call @escape(%kept) : (memref<i32>) -> ()
  memref.store %x, %slot[] : memref<i32>
  cf.cond_br %c, ^change, ^end
^change:
  memref.store %y, %slot[] : memref<i32>
  cf.br ^end
^end:
  %r = memref.load %slot[] : memref<i32>
  return %r : i32
}
llvm.func @low_half(%one: i32, %x: i64) -> f32 {
  %slot = llvm.alloca %one x i64 : (i32) -> !llvm.ptr
  llvm.intr.lifetime.start %slot : !llvm.ptr
  llvm.store %x, %slot : i64, !llvm.ptr
  %r = llvm.load %slot : !llvm.ptr -> f32
  llvm.return %r : f32
}
