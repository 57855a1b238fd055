// --map-memref-spirv-storage-class=client-api=opencl
memref.global "private" @table : memref<2xf32, 4> = dense<1.0>
func.func @f(%any: memref<*xf32>, %rows: memref<4x4xf32, strided<[8, 1]>, 3>) -> memref<2xf32, 4> {
  %0 = memref.get_global @table : memref<2xf32, 4>
  return %0 : memref<2xf32, 4>
}
