module {
  func.func @nest(%arg0: index, %arg1: index, %arg2: i32, %arg3: i32, %arg4: memref<?xi32>) {
    %0 = arith.muli %arg2, %arg3 : i32
    %1 = nvvm.read.ptx.sreg.tid.x : i32
    scf.for %arg5 = %arg1 to %arg0 step %arg1 {
      %2 = arith.addi %arg5, %arg0 : index
      scf.for %arg6 = %arg1 to %arg0 step %arg1 {
        %3 = arith.divsi %0, %arg3 : i32
        %4 = memref.load %arg4[%arg0] : memref<?xi32>
        %5 = gpu.subgroup_broadcast %arg2, first_active_lane : i32
        memref.store %3, %arg4[%2] : memref<?xi32>
      }
    }
    return
  }
}

