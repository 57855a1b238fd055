// --loop-invariant-code-motion
func.func @nest(%n: index, %step: index, %x: i32, %y: i32, %out: memref<?xi32>) {
  scf.for %i = %step to %n step %step {
    scf.for %j = %step to %n step %step {
      %both = arith.muli %x, %y : i32
      %outer = arith.addi %i, %n : index
      %may_trap = arith.divsi %both, %y : i32
      %may_change = memref.load %out[%n] : memref<?xi32>
      %by_lane = gpu.subgroup_broadcast %x, first_active_lane : i32
      %thread = nvvm.read.ptx.sreg.tid.x : i32
      memref.store %may_trap, %out[%outer] : memref<?xi32>
    }
  }
  return
}
