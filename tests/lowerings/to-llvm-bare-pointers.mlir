// --convert-to-llvm=use-bare-ptr-memref-call-conv
func.func private @fill(memref<2x3xf32>, index) -> (memref<4xi8>, i1)
func.func @caller(%m: memref<2x3xf32>, %n: index) -> i8 {
  %bytes, %ok = call @fill(%m, %n) : (memref<2x3xf32>, index) -> (memref<4xi8>, i1)
  %0 = memref.load %bytes[%n] : memref<4xi8>
  return %0 : i8
}
func.func private @stays(memref<?xf32>)
