// --convert-memref-to-spirv
module attributes {gpu.container_module, spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader], []>, #spirv.resource_limits<>>} {
  func.func @f(%bytes: memref<4x6xi8, #spirv.storage_class<StorageBuffer>>, %counts: memref<?xi32, #spirv.storage_class<StorageBuffer>>, %i: index, %n: i32) {
    %shared = memref.alloc() : memref<2x3xi32, #spirv.storage_class<Workgroup>>
    %0 = memref.load %bytes[%i, %i] : memref<4x6xi8, #spirv.storage_class<StorageBuffer>>
    memref.store %0, %bytes[%i, %i] : memref<4x6xi8, #spirv.storage_class<StorageBuffer>>
    %1 = memref.atomic_rmw maxu %n, %shared[%i, %i] : (i32, memref<2x3xi32, #spirv.storage_class<Workgroup>>) -> i32
    memref.store %1, %counts[%i] {nontemporal = true} : memref<?xi32, #spirv.storage_class<StorageBuffer>>
    memref.dealloc %shared : memref<2x3xi32, #spirv.storage_class<Workgroup>>
    return
  }
  func.func @unknown_strides_stay(%rows: memref<?x?xf32, #spirv.storage_class<StorageBuffer>>, %i: index) -> f32 {
    %0 = memref.load %rows[%i, %i] : memref<?x?xf32, #spirv.storage_class<StorageBuffer>>
    return %0 : f32
  }
}
