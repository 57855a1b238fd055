module {
  gpu.module @kernels {
    gpu.func @row_maxima(%arg0: f32, %arg1: index, %arg2: memref<?xf32>) workgroup(%arg3 : memref<32xf32, #gpu.address_space<workgroup>>) kernel {
      %c16_i32 = arith.constant 16 : i32
      %c8_i32 = arith.constant 8 : i32
      %c4_i32 = arith.constant 4 : i32
      %c2_i32 = arith.constant 2 : i32
      %c1_i32 = arith.constant 1 : i32
      %c32_i32 = arith.constant 32 : i32
      %c0_i32 = arith.constant 0 : i32
      %c31_i32 = arith.constant 31 : i32
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      scf.for %arg4 = %c0 to %arg1 step %c1 {
        %0 = scf.execute_region -> f32 {
          %block_dim_x = gpu.block_dim x
          %1 = arith.index_cast %block_dim_x : index to i32
          %block_dim_y = gpu.block_dim y
          %2 = arith.index_cast %block_dim_y : index to i32
          %block_dim_z = gpu.block_dim z
          %3 = arith.index_cast %block_dim_z : index to i32
          %thread_id_x = gpu.thread_id x
          %4 = arith.index_cast %thread_id_x : index to i32
          %thread_id_y = gpu.thread_id y
          %5 = arith.index_cast %thread_id_y : index to i32
          %thread_id_z = gpu.thread_id z
          %6 = arith.index_cast %thread_id_z : index to i32
          %7 = arith.muli %6, %2 : i32
          %8 = arith.addi %7, %5 : i32
          %9 = arith.muli %8, %1 : i32
          %10 = arith.addi %9, %4 : i32
          %11 = arith.muli %1, %2 : i32
          %12 = arith.muli %11, %3 : i32
          %13 = arith.andi %10, %c31_i32 : i32
          %14 = arith.cmpi eq, %13, %c0_i32 : i32
          %15 = arith.subi %10, %13 : i32
          %16 = arith.subi %12, %15 : i32
          %17 = arith.cmpi slt, %16, %c32_i32 : i32
          cf.cond_br %17, ^bb1, ^bb17
        ^bb1:  // pred: ^bb0
          %shuffleResult, %valid = gpu.shuffle xor %arg0, %c1_i32, %16 : f32
          cf.cond_br %valid, ^bb2, ^bb3
        ^bb2:  // pred: ^bb1
          %18 = arith.maximumf %arg0, %shuffleResult : f32
          cf.br ^bb4(%18 : f32)
        ^bb3:  // pred: ^bb1
          cf.br ^bb4(%arg0 : f32)
        ^bb4(%19: f32):  // 2 preds: ^bb2, ^bb3
          %shuffleResult_0, %valid_1 = gpu.shuffle xor %19, %c2_i32, %16 : f32
          cf.cond_br %valid_1, ^bb5, ^bb6
        ^bb5:  // pred: ^bb4
          %20 = arith.maximumf %19, %shuffleResult_0 : f32
          cf.br ^bb7(%20 : f32)
        ^bb6:  // pred: ^bb4
          cf.br ^bb7(%19 : f32)
        ^bb7(%21: f32):  // 2 preds: ^bb5, ^bb6
          %shuffleResult_2, %valid_3 = gpu.shuffle xor %21, %c4_i32, %16 : f32
          cf.cond_br %valid_3, ^bb8, ^bb9
        ^bb8:  // pred: ^bb7
          %22 = arith.maximumf %21, %shuffleResult_2 : f32
          cf.br ^bb10(%22 : f32)
        ^bb9:  // pred: ^bb7
          cf.br ^bb10(%21 : f32)
        ^bb10(%23: f32):  // 2 preds: ^bb8, ^bb9
          %shuffleResult_4, %valid_5 = gpu.shuffle xor %23, %c8_i32, %16 : f32
          cf.cond_br %valid_5, ^bb11, ^bb12
        ^bb11:  // pred: ^bb10
          %24 = arith.maximumf %23, %shuffleResult_4 : f32
          cf.br ^bb13(%24 : f32)
        ^bb12:  // pred: ^bb10
          cf.br ^bb13(%23 : f32)
        ^bb13(%25: f32):  // 2 preds: ^bb11, ^bb12
          %shuffleResult_6, %valid_7 = gpu.shuffle xor %25, %c16_i32, %16 : f32
          cf.cond_br %valid_7, ^bb14, ^bb15
        ^bb14:  // pred: ^bb13
          %26 = arith.maximumf %25, %shuffleResult_6 : f32
          cf.br ^bb16(%26 : f32)
        ^bb15:  // pred: ^bb13
          cf.br ^bb16(%25 : f32)
        ^bb16(%27: f32):  // 2 preds: ^bb14, ^bb15
          cf.br ^bb18(%27 : f32)
        ^bb17:  // pred: ^bb0
          %shuffleResult_8, %valid_9 = gpu.shuffle xor %arg0, %c1_i32, %c32_i32 : f32
          %28 = arith.maximumf %arg0, %shuffleResult_8 : f32
          %shuffleResult_10, %valid_11 = gpu.shuffle xor %28, %c2_i32, %c32_i32 : f32
          %29 = arith.maximumf %28, %shuffleResult_10 : f32
          %shuffleResult_12, %valid_13 = gpu.shuffle xor %29, %c4_i32, %c32_i32 : f32
          %30 = arith.maximumf %29, %shuffleResult_12 : f32
          %shuffleResult_14, %valid_15 = gpu.shuffle xor %30, %c8_i32, %c32_i32 : f32
          %31 = arith.maximumf %30, %shuffleResult_14 : f32
          %shuffleResult_16, %valid_17 = gpu.shuffle xor %31, %c16_i32, %c32_i32 : f32
          %32 = arith.maximumf %31, %shuffleResult_16 : f32
          cf.br ^bb18(%32 : f32)
        ^bb18(%33: f32):  // 2 preds: ^bb16, ^bb17
          cf.cond_br %14, ^bb19, ^bb20
        ^bb19:  // pred: ^bb18
          %34 = arith.divsi %10, %c32_i32 : i32
          %35 = arith.index_cast %34 : i32 to index
          memref.store %33, %arg3[%35] {nontemporal = false} : memref<32xf32, #gpu.address_space<workgroup>>
          cf.br ^bb21
        ^bb20:  // pred: ^bb18
          cf.br ^bb21
        ^bb21:  // 2 preds: ^bb19, ^bb20
          gpu.barrier
          %36 = arith.addi %12, %c31_i32 : i32
          %37 = arith.divsi %36, %c32_i32 : i32
          %38 = arith.cmpi slt, %10, %37 : i32
          cf.cond_br %38, ^bb22, ^bb41
        ^bb22:  // pred: ^bb21
          %39 = arith.index_cast %10 : i32 to index
          %40 = memref.load %arg3[%39] {nontemporal = false} : memref<32xf32, #gpu.address_space<workgroup>>
          %41 = arith.cmpi slt, %37, %c32_i32 : i32
          cf.cond_br %41, ^bb23, ^bb39
        ^bb23:  // pred: ^bb22
          %shuffleResult_18, %valid_19 = gpu.shuffle xor %40, %c1_i32, %37 : f32
          cf.cond_br %valid_19, ^bb24, ^bb25
        ^bb24:  // pred: ^bb23
          %42 = arith.maximumf %40, %shuffleResult_18 : f32
          cf.br ^bb26(%42 : f32)
        ^bb25:  // pred: ^bb23
          cf.br ^bb26(%40 : f32)
        ^bb26(%43: f32):  // 2 preds: ^bb24, ^bb25
          %shuffleResult_20, %valid_21 = gpu.shuffle xor %43, %c2_i32, %37 : f32
          cf.cond_br %valid_21, ^bb27, ^bb28
        ^bb27:  // pred: ^bb26
          %44 = arith.maximumf %43, %shuffleResult_20 : f32
          cf.br ^bb29(%44 : f32)
        ^bb28:  // pred: ^bb26
          cf.br ^bb29(%43 : f32)
        ^bb29(%45: f32):  // 2 preds: ^bb27, ^bb28
          %shuffleResult_22, %valid_23 = gpu.shuffle xor %45, %c4_i32, %37 : f32
          cf.cond_br %valid_23, ^bb30, ^bb31
        ^bb30:  // pred: ^bb29
          %46 = arith.maximumf %45, %shuffleResult_22 : f32
          cf.br ^bb32(%46 : f32)
        ^bb31:  // pred: ^bb29
          cf.br ^bb32(%45 : f32)
        ^bb32(%47: f32):  // 2 preds: ^bb30, ^bb31
          %shuffleResult_24, %valid_25 = gpu.shuffle xor %47, %c8_i32, %37 : f32
          cf.cond_br %valid_25, ^bb33, ^bb34
        ^bb33:  // pred: ^bb32
          %48 = arith.maximumf %47, %shuffleResult_24 : f32
          cf.br ^bb35(%48 : f32)
        ^bb34:  // pred: ^bb32
          cf.br ^bb35(%47 : f32)
        ^bb35(%49: f32):  // 2 preds: ^bb33, ^bb34
          %shuffleResult_26, %valid_27 = gpu.shuffle xor %49, %c16_i32, %37 : f32
          cf.cond_br %valid_27, ^bb36, ^bb37
        ^bb36:  // pred: ^bb35
          %50 = arith.maximumf %49, %shuffleResult_26 : f32
          cf.br ^bb38(%50 : f32)
        ^bb37:  // pred: ^bb35
          cf.br ^bb38(%49 : f32)
        ^bb38(%51: f32):  // 2 preds: ^bb36, ^bb37
          cf.br ^bb40(%51 : f32)
        ^bb39:  // pred: ^bb22
          %shuffleResult_28, %valid_29 = gpu.shuffle xor %40, %c1_i32, %c32_i32 : f32
          %52 = arith.maximumf %40, %shuffleResult_28 : f32
          %shuffleResult_30, %valid_31 = gpu.shuffle xor %52, %c2_i32, %c32_i32 : f32
          %53 = arith.maximumf %52, %shuffleResult_30 : f32
          %shuffleResult_32, %valid_33 = gpu.shuffle xor %53, %c4_i32, %c32_i32 : f32
          %54 = arith.maximumf %53, %shuffleResult_32 : f32
          %shuffleResult_34, %valid_35 = gpu.shuffle xor %54, %c8_i32, %c32_i32 : f32
          %55 = arith.maximumf %54, %shuffleResult_34 : f32
          %shuffleResult_36, %valid_37 = gpu.shuffle xor %55, %c16_i32, %c32_i32 : f32
          %56 = arith.maximumf %55, %shuffleResult_36 : f32
          cf.br ^bb40(%56 : f32)
        ^bb40(%57: f32):  // 2 preds: ^bb38, ^bb39
          memref.store %57, %arg3[%c0] {nontemporal = false} : memref<32xf32, #gpu.address_space<workgroup>>
          cf.br ^bb42
        ^bb41:  // pred: ^bb21
          cf.br ^bb42
        ^bb42:  // 2 preds: ^bb40, ^bb41
          gpu.barrier
          %58 = memref.load %arg3[%c0] {nontemporal = false} : memref<32xf32, #gpu.address_space<workgroup>>
          gpu.barrier
          scf.yield %58 : f32
        }
        memref.store %0, %arg2[%arg4] : memref<?xf32>
      }
      gpu.return
    }
  }
}

