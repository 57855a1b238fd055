module {
  memref.global "private" @table : memref<2xf32, #spirv.storage_class<UniformConstant>> = dense<1.000000e+00>
  func.func @f(%arg0: memref<*xf32, #spirv.storage_class<CrossWorkgroup>>, %arg1: memref<4x4xf32, strided<[8, 1]>, #spirv.storage_class<Workgroup>>) -> memref<2xf32, #spirv.storage_class<UniformConstant>> {
    %0 = memref.get_global @table : memref<2xf32, #spirv.storage_class<UniformConstant>>
    return %0 : memref<2xf32, #spirv.storage_class<UniformConstant>>
  }
}

