// --canonicalize
func.func @tokens(%ready: !gpu.async.token, %from: memref<4xf32>) {
  %nothing = gpu.wait async
  %joined = gpu.wait async [%ready, %nothing]
  %unread = gpu.alloc () : memref<4xf32>
  %copied = gpu.memcpy async [%joined] %unread, %from : memref<4xf32>, memref<4xf32>
  gpu.wait [%copied]
  gpu.dealloc %unread : memref<4xf32>
  return
}
func.func @buffers(%n: index, %x: f32, %out: memref<8xf32>) -> index {
  %one = arith.constant 1 : index
  %any = memref.cast %out : memref<8xf32> to memref<?xf32>
  gpu.memset %any, %x : memref<?xf32>, f32
  %new = gpu.alloc (%n) : memref<2x?xf32>
  %size = memref.dim %new, %one : memref<2x?xf32>
  return %size : index
}
func.func @kernel(%n: index, %x: f32, %out: memref<?xf32>) {
  %one = arith.constant 1 : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %one, %gy = %n, %gz = %n)
      threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    gpu.barrier
    gpu.barrier
    %own = gpu.subgroup_reduce add %x cluster(size = 1) : (f32) -> f32
    %sum = gpu.all_reduce add %own {} : (f32) -> f32
    %place = arith.addi %tx, %bx : index
    memref.store %sum, %out[%place] : memref<?xf32>
    gpu.terminator
  }
  return
}
