module {
  %c1_i32 = arith.constant 1 : i32
  %0 = nvvm.read.ptx.sreg.tid.x : i32
  %1 = arith.addi %c1_i32, %0 overflow<nsw> : i32
  %2 = arith.cmpi slt, %1, %c1_i32 : i32
  %shuffleResult, %valid = gpu.shuffle xor %1, %c1_i32, %c1_i32 : i32
  %thread_id_y = gpu.thread_id y
  %3 = gpu.wait async
  %memref, %asyncToken = gpu.alloc async [%3] (%thread_id_y) : memref<?xf32>
  gpu.wait [%asyncToken]
  %memref_0 = gpu.alloc host_shared (%thread_id_y) : memref<?xf32>
  %4 = arith.index_cast %shuffleResult : i32 to index
  scf.index_switch %4
  case 4 {
    scf.yield
  }
  case 7 {
    scf.yield
  }
  default {
  }
  %5 = scf.execute_region -> i32 {
    cf.cond_br %2, ^bb1(%c1_i32 : i32), ^bb1(%1 : i32)
  ^bb1(%6: i32):  // 2 preds: ^bb0, ^bb0
    scf.yield %6 : i32
  }
}

