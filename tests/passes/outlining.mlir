// --gpu-kernel-outlining --allow-unregistered-dialect
func.func private @g()
func.func private @h() { func.call @g() : () -> ()  return }
memref.global @gl : memref<4xf32>
func.func @f(%m: memref<?xf32>, %n: index, %sz: i32) {
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %t = gpu.wait async
  %r = gpu.launch async [%t] clusters(%a,%b,%c) in (%d=%c1,%e=%c1,%f=%c1) blocks(%bx, %by, %bz) in (%gx = %c8, %gy = %c1, %gz = %c1) threads(%tx, %ty, %tz) in (%sx = %c8, %sy = %c1, %sz2 = %c1) dynamic_shared_memory_size %sz workgroup(%w: memref<4xf32,3>) private(%p: memref<1xf32,5>) {
    "a.b"(%bx,%tx,%gx,%sx,%a,%d,%w,%p,%n,%m,%c1) : (index,index,index,index,index,index,memref<4xf32,3>,memref<1xf32,5>,index,memref<?xf32>,index) -> ()
    func.call @h() : () -> ()
    %x = memref.get_global @gl : memref<4xf32>
    cf.br ^b
  ^b:
    gpu.terminator
  } {foo.bar}
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %c1, %gz = %c1) threads(%tx, %ty, %tz) in (%sx = %c8, %sy = %c1, %sz2 = %c1) module(@mm) function(@ff) { gpu.terminator }
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %c1, %gz = %c1) threads(%tx, %ty, %tz) in (%sx = %c8, %sy = %c1, %sz2 = %c1) module(@mm) { gpu.terminator }
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %c1, %gz = %c1) threads(%tx, %ty, %tz) in (%sx = %c8, %sy = %c1, %sz2 = %c1) function(@gg) { gpu.terminator }
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %c1, %gz = %c1) threads(%tx, %ty, %tz) in (%sx = %c8, %sy = %c1, %sz2 = %c1) { gpu.terminator }
  return
}
