module {
  func.func @ids() -> (index, index) {
    %thread_id_y = gpu.thread_id y
    %block_id_y = gpu.block_id y
    %block_dim_y = gpu.block_dim y
    %0 = arith.muli %block_id_y, %block_dim_y : index
    %1 = arith.addi %thread_id_y, %0 : index
    %thread_id_x = gpu.thread_id x
    %block_dim_x = gpu.block_dim x
    %block_dim_y_0 = gpu.block_dim y
    %thread_id_z = gpu.thread_id z
    %2 = arith.muli %block_dim_y_0, %thread_id_z : index
    %thread_id_y_1 = gpu.thread_id y
    %3 = arith.addi %2, %thread_id_y_1 : index
    %4 = arith.muli %block_dim_x, %3 : index
    %5 = arith.addi %thread_id_x, %4 : index
    %6 = gpu.subgroup_size : index
    %7 = arith.divui %5, %6 : index
    return %1, %7 : index, index
  }
  func.func @shuffles(%arg0: f64, %arg1: i32) -> (f64, i1, i32) {
    %c32_i64 = arith.constant 32 : i64
    %0 = arith.bitcast %arg0 : f64 to i64
    %1 = arith.shrui %0, %c32_i64 : i64
    %2 = arith.trunci %0 : i64 to i32
    %shuffleResult, %valid = gpu.shuffle up %2, %arg1, %arg1 : i32
    %3 = arith.trunci %1 : i64 to i32
    %shuffleResult_0, %valid_1 = gpu.shuffle up %3, %arg1, %arg1 : i32
    %4 = arith.extui %shuffleResult_0 : i32 to i64
    %5 = arith.shli %4, %c32_i64 : i64
    %6 = arith.extui %shuffleResult : i32 to i64
    %7 = arith.ori %5, %6 : i64
    %8 = arith.andi %valid, %valid_1 : i1
    %9 = arith.bitcast %7 : i64 to f64
    %shuffleResult_2, %valid_3 = gpu.shuffle idx %arg1, %arg1, %arg1 : i32
    return %9, %8, %shuffleResult_2 : f64, i1, i32
  }
  gpu.module @kernels {
    gpu.func @by_region(%arg0: i32, %arg1: memref<i32>) workgroup(%arg2 : memref<32xi32, #gpu.address_space<workgroup>>) kernel {
      %c0 = arith.constant 0 : index
      %c16_i32 = arith.constant 16 : i32
      %c8_i32 = arith.constant 8 : i32
      %c4_i32 = arith.constant 4 : i32
      %c2_i32 = arith.constant 2 : i32
      %c1_i32 = arith.constant 1 : i32
      %c32_i32 = arith.constant 32 : i32
      %c0_i32 = arith.constant 0 : i32
      %c31_i32 = arith.constant 31 : i32
      %block_dim_x = gpu.block_dim x
      %0 = arith.index_cast %block_dim_x : index to i32
      %block_dim_y = gpu.block_dim y
      %1 = arith.index_cast %block_dim_y : index to i32
      %block_dim_z = gpu.block_dim z
      %2 = arith.index_cast %block_dim_z : index to i32
      %thread_id_x = gpu.thread_id x
      %3 = arith.index_cast %thread_id_x : index to i32
      %thread_id_y = gpu.thread_id y
      %4 = arith.index_cast %thread_id_y : index to i32
      %thread_id_z = gpu.thread_id z
      %5 = arith.index_cast %thread_id_z : index to i32
      %6 = arith.muli %5, %1 : i32
      %7 = arith.addi %6, %4 : i32
      %8 = arith.muli %7, %0 : i32
      %9 = arith.addi %8, %3 : i32
      %10 = arith.muli %0, %1 : i32
      %11 = arith.muli %10, %2 : i32
      %12 = arith.andi %9, %c31_i32 : i32
      %13 = arith.cmpi eq, %12, %c0_i32 : i32
      %14 = arith.subi %9, %12 : i32
      %15 = arith.subi %11, %14 : i32
      %16 = arith.cmpi slt, %15, %c32_i32 : i32
      cf.cond_br %16, ^bb1, ^bb22
    ^bb1:  // pred: ^bb0
      %shuffleResult, %valid = gpu.shuffle xor %arg0, %c1_i32, %15 : i32
      cf.cond_br %valid, ^bb2, ^bb4(%arg0 : i32)
    ^bb2:  // pred: ^bb1
      cf.br ^bb3
    ^bb3:  // pred: ^bb2
      %17 = arith.maxui %arg0, %shuffleResult : i32
      cf.br ^bb4(%17 : i32)
    ^bb4(%18: i32):  // 2 preds: ^bb1, ^bb3
      cf.br ^bb5
    ^bb5:  // pred: ^bb4
      %shuffleResult_0, %valid_1 = gpu.shuffle xor %18, %c2_i32, %15 : i32
      cf.cond_br %valid_1, ^bb6, ^bb8(%18 : i32)
    ^bb6:  // pred: ^bb5
      cf.br ^bb7
    ^bb7:  // pred: ^bb6
      %19 = arith.maxui %18, %shuffleResult_0 : i32
      cf.br ^bb8(%19 : i32)
    ^bb8(%20: i32):  // 2 preds: ^bb5, ^bb7
      cf.br ^bb9
    ^bb9:  // pred: ^bb8
      %shuffleResult_2, %valid_3 = gpu.shuffle xor %20, %c4_i32, %15 : i32
      cf.cond_br %valid_3, ^bb10, ^bb12(%20 : i32)
    ^bb10:  // pred: ^bb9
      cf.br ^bb11
    ^bb11:  // pred: ^bb10
      %21 = arith.maxui %20, %shuffleResult_2 : i32
      cf.br ^bb12(%21 : i32)
    ^bb12(%22: i32):  // 2 preds: ^bb9, ^bb11
      cf.br ^bb13
    ^bb13:  // pred: ^bb12
      %shuffleResult_4, %valid_5 = gpu.shuffle xor %22, %c8_i32, %15 : i32
      cf.cond_br %valid_5, ^bb14, ^bb16(%22 : i32)
    ^bb14:  // pred: ^bb13
      cf.br ^bb15
    ^bb15:  // pred: ^bb14
      %23 = arith.maxui %22, %shuffleResult_4 : i32
      cf.br ^bb16(%23 : i32)
    ^bb16(%24: i32):  // 2 preds: ^bb13, ^bb15
      cf.br ^bb17
    ^bb17:  // pred: ^bb16
      %shuffleResult_6, %valid_7 = gpu.shuffle xor %24, %c16_i32, %15 : i32
      cf.cond_br %valid_7, ^bb18, ^bb20(%24 : i32)
    ^bb18:  // pred: ^bb17
      cf.br ^bb19
    ^bb19:  // pred: ^bb18
      %25 = arith.maxui %24, %shuffleResult_6 : i32
      cf.br ^bb20(%25 : i32)
    ^bb20(%26: i32):  // 2 preds: ^bb17, ^bb19
      cf.br ^bb21(%26 : i32)
    ^bb21(%27: i32):  // 2 preds: ^bb20, ^bb31
      cf.br ^bb32
    ^bb22:  // pred: ^bb0
      %shuffleResult_8, %valid_9 = gpu.shuffle xor %arg0, %c1_i32, %c32_i32 : i32
      cf.br ^bb23
    ^bb23:  // pred: ^bb22
      %28 = arith.maxui %arg0, %shuffleResult_8 : i32
      cf.br ^bb24
    ^bb24:  // pred: ^bb23
      %shuffleResult_10, %valid_11 = gpu.shuffle xor %28, %c2_i32, %c32_i32 : i32
      cf.br ^bb25
    ^bb25:  // pred: ^bb24
      %29 = arith.maxui %28, %shuffleResult_10 : i32
      cf.br ^bb26
    ^bb26:  // pred: ^bb25
      %shuffleResult_12, %valid_13 = gpu.shuffle xor %29, %c4_i32, %c32_i32 : i32
      cf.br ^bb27
    ^bb27:  // pred: ^bb26
      %30 = arith.maxui %29, %shuffleResult_12 : i32
      cf.br ^bb28
    ^bb28:  // pred: ^bb27
      %shuffleResult_14, %valid_15 = gpu.shuffle xor %30, %c8_i32, %c32_i32 : i32
      cf.br ^bb29
    ^bb29:  // pred: ^bb28
      %31 = arith.maxui %30, %shuffleResult_14 : i32
      cf.br ^bb30
    ^bb30:  // pred: ^bb29
      %shuffleResult_16, %valid_17 = gpu.shuffle xor %31, %c16_i32, %c32_i32 : i32
      cf.br ^bb31
    ^bb31:  // pred: ^bb30
      %32 = arith.maxui %31, %shuffleResult_16 : i32
      cf.br ^bb21(%32 : i32)
    ^bb32:  // pred: ^bb21
      cf.cond_br %13, ^bb33, ^bb34
    ^bb33:  // pred: ^bb32
      %33 = arith.divsi %9, %c32_i32 : i32
      %34 = arith.index_cast %33 : i32 to index
      memref.store %27, %arg2[%34] {nontemporal = false} : memref<32xi32, #gpu.address_space<workgroup>>
      cf.br ^bb35
    ^bb34:  // pred: ^bb32
      cf.br ^bb35
    ^bb35:  // 2 preds: ^bb33, ^bb34
      gpu.barrier
      %35 = arith.addi %11, %c31_i32 : i32
      %36 = arith.divsi %35, %c32_i32 : i32
      %37 = arith.cmpi slt, %9, %36 : i32
      cf.cond_br %37, ^bb36, ^bb69
    ^bb36:  // pred: ^bb35
      %38 = arith.index_cast %9 : i32 to index
      %39 = memref.load %arg2[%38] {nontemporal = false} : memref<32xi32, #gpu.address_space<workgroup>>
      %40 = arith.cmpi slt, %36, %c32_i32 : i32
      cf.cond_br %40, ^bb37, ^bb58
    ^bb37:  // pred: ^bb36
      %shuffleResult_18, %valid_19 = gpu.shuffle xor %39, %c1_i32, %36 : i32
      cf.cond_br %valid_19, ^bb38, ^bb40(%39 : i32)
    ^bb38:  // pred: ^bb37
      cf.br ^bb39
    ^bb39:  // pred: ^bb38
      %41 = arith.maxui %39, %shuffleResult_18 : i32
      cf.br ^bb40(%41 : i32)
    ^bb40(%42: i32):  // 2 preds: ^bb37, ^bb39
      cf.br ^bb41
    ^bb41:  // pred: ^bb40
      %shuffleResult_20, %valid_21 = gpu.shuffle xor %42, %c2_i32, %36 : i32
      cf.cond_br %valid_21, ^bb42, ^bb44(%42 : i32)
    ^bb42:  // pred: ^bb41
      cf.br ^bb43
    ^bb43:  // pred: ^bb42
      %43 = arith.maxui %42, %shuffleResult_20 : i32
      cf.br ^bb44(%43 : i32)
    ^bb44(%44: i32):  // 2 preds: ^bb41, ^bb43
      cf.br ^bb45
    ^bb45:  // pred: ^bb44
      %shuffleResult_22, %valid_23 = gpu.shuffle xor %44, %c4_i32, %36 : i32
      cf.cond_br %valid_23, ^bb46, ^bb48(%44 : i32)
    ^bb46:  // pred: ^bb45
      cf.br ^bb47
    ^bb47:  // pred: ^bb46
      %45 = arith.maxui %44, %shuffleResult_22 : i32
      cf.br ^bb48(%45 : i32)
    ^bb48(%46: i32):  // 2 preds: ^bb45, ^bb47
      cf.br ^bb49
    ^bb49:  // pred: ^bb48
      %shuffleResult_24, %valid_25 = gpu.shuffle xor %46, %c8_i32, %36 : i32
      cf.cond_br %valid_25, ^bb50, ^bb52(%46 : i32)
    ^bb50:  // pred: ^bb49
      cf.br ^bb51
    ^bb51:  // pred: ^bb50
      %47 = arith.maxui %46, %shuffleResult_24 : i32
      cf.br ^bb52(%47 : i32)
    ^bb52(%48: i32):  // 2 preds: ^bb49, ^bb51
      cf.br ^bb53
    ^bb53:  // pred: ^bb52
      %shuffleResult_26, %valid_27 = gpu.shuffle xor %48, %c16_i32, %36 : i32
      cf.cond_br %valid_27, ^bb54, ^bb56(%48 : i32)
    ^bb54:  // pred: ^bb53
      cf.br ^bb55
    ^bb55:  // pred: ^bb54
      %49 = arith.maxui %48, %shuffleResult_26 : i32
      cf.br ^bb56(%49 : i32)
    ^bb56(%50: i32):  // 2 preds: ^bb53, ^bb55
      cf.br ^bb57(%50 : i32)
    ^bb57(%51: i32):  // 2 preds: ^bb56, ^bb67
      cf.br ^bb68
    ^bb58:  // pred: ^bb36
      %shuffleResult_28, %valid_29 = gpu.shuffle xor %39, %c1_i32, %c32_i32 : i32
      cf.br ^bb59
    ^bb59:  // pred: ^bb58
      %52 = arith.maxui %39, %shuffleResult_28 : i32
      cf.br ^bb60
    ^bb60:  // pred: ^bb59
      %shuffleResult_30, %valid_31 = gpu.shuffle xor %52, %c2_i32, %c32_i32 : i32
      cf.br ^bb61
    ^bb61:  // pred: ^bb60
      %53 = arith.maxui %52, %shuffleResult_30 : i32
      cf.br ^bb62
    ^bb62:  // pred: ^bb61
      %shuffleResult_32, %valid_33 = gpu.shuffle xor %53, %c4_i32, %c32_i32 : i32
      cf.br ^bb63
    ^bb63:  // pred: ^bb62
      %54 = arith.maxui %53, %shuffleResult_32 : i32
      cf.br ^bb64
    ^bb64:  // pred: ^bb63
      %shuffleResult_34, %valid_35 = gpu.shuffle xor %54, %c8_i32, %c32_i32 : i32
      cf.br ^bb65
    ^bb65:  // pred: ^bb64
      %55 = arith.maxui %54, %shuffleResult_34 : i32
      cf.br ^bb66
    ^bb66:  // pred: ^bb65
      %shuffleResult_36, %valid_37 = gpu.shuffle xor %55, %c16_i32, %c32_i32 : i32
      cf.br ^bb67
    ^bb67:  // pred: ^bb66
      %56 = arith.maxui %55, %shuffleResult_36 : i32
      cf.br ^bb57(%56 : i32)
    ^bb68:  // pred: ^bb57
      memref.store %51, %arg2[%c0] {nontemporal = false} : memref<32xi32, #gpu.address_space<workgroup>>
      cf.br ^bb70
    ^bb69:  // pred: ^bb35
      cf.br ^bb70
    ^bb70:  // 2 preds: ^bb68, ^bb69
      gpu.barrier
      %57 = memref.load %arg2[%c0] {nontemporal = false} : memref<32xi32, #gpu.address_space<workgroup>>
      memref.store %57, %arg1[] : memref<i32>
      gpu.return
    }
    gpu.func @divergent(%arg0: f32, %arg1: memref<f32>) kernel {
      %0 = gpu.all_reduce mul %arg0 {
      } : (f32) -> f32
      memref.store %0, %arg1[] : memref<f32>
      gpu.return
    }
  }
}

