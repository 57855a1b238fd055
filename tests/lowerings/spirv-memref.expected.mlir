module attributes {gpu.container_module, spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader], []>, #spirv.resource_limits<>>} {
  spirv.GlobalVariable @__workgroup_mem__0 : !spirv.ptr<!spirv.struct<(!spirv.array<6 x i32>)>, Workgroup>
  func.func @f(%arg0: memref<4x6xi8, #spirv.storage_class<StorageBuffer>>, %arg1: memref<?xi32, #spirv.storage_class<StorageBuffer>>, %arg2: index, %arg3: i32) {
    %0 = builtin.unrealized_conversion_cast %arg1 : memref<?xi32, #spirv.storage_class<StorageBuffer>> to !spirv.ptr<!spirv.struct<(!spirv.rtarray<i32, stride=4> [0])>, StorageBuffer>
    %1 = builtin.unrealized_conversion_cast %arg0 : memref<4x6xi8, #spirv.storage_class<StorageBuffer>> to !spirv.ptr<!spirv.struct<(!spirv.array<6 x i32, stride=4> [0])>, StorageBuffer>
    %2 = builtin.unrealized_conversion_cast %arg2 : index to i32
    %__workgroup_mem__0_addr = spirv.mlir.addressof @__workgroup_mem__0 : !spirv.ptr<!spirv.struct<(!spirv.array<6 x i32>)>, Workgroup>
    %cst0_i32 = spirv.Constant 0 : i32
    %cst6_i32 = spirv.Constant 6 : i32
    %3 = spirv.IMul %2, %cst6_i32 : i32
    %4 = spirv.IAdd %2, %3 : i32
    %cst4_i32 = spirv.Constant 4 : i32
    %5 = spirv.SDiv %4, %cst4_i32 : i32
    %cst0_i32_0 = spirv.Constant 0 : i32
    %6 = spirv.AccessChain %1[%cst0_i32_0, %5] : !spirv.ptr<!spirv.struct<(!spirv.array<6 x i32, stride=4> [0])>, StorageBuffer>, i32, i32 -> !spirv.ptr<i32, StorageBuffer>
    %7 = spirv.Load "StorageBuffer" %6 : i32
    %cst4_i32_1 = spirv.Constant 4 : i32
    %8 = spirv.UMod %4, %cst4_i32_1 : i32
    %cst8_i32 = spirv.Constant 8 : i32
    %9 = spirv.IMul %8, %cst8_i32 : i32
    %10 = spirv.ShiftRightArithmetic %7, %9 : i32, i32
    %cst255_i32 = spirv.Constant 255 : i32
    %11 = spirv.BitwiseAnd %10, %cst255_i32 : i32
    %cst24_i32 = spirv.Constant 24 : i32
    %12 = spirv.ShiftLeftLogical %11, %cst24_i32 : i32, i32
    %13 = spirv.ShiftRightArithmetic %12, %cst24_i32 : i32, i32
    %cst0_i32_2 = spirv.Constant 0 : i32
    %cst6_i32_3 = spirv.Constant 6 : i32
    %14 = spirv.IMul %2, %cst6_i32_3 : i32
    %15 = spirv.IAdd %2, %14 : i32
    %cst4_i32_4 = spirv.Constant 4 : i32
    %16 = spirv.SDiv %15, %cst4_i32_4 : i32
    %cst0_i32_5 = spirv.Constant 0 : i32
    %17 = spirv.AccessChain %1[%cst0_i32_5, %16] : !spirv.ptr<!spirv.struct<(!spirv.array<6 x i32, stride=4> [0])>, StorageBuffer>, i32, i32 -> !spirv.ptr<i32, StorageBuffer>
    %cst255_i32_6 = spirv.Constant 255 : i32
    %18 = spirv.BitwiseAnd %13, %cst255_i32_6 : i32
    %cst4_i32_7 = spirv.Constant 4 : i32
    %19 = spirv.UMod %15, %cst4_i32_7 : i32
    %cst8_i32_8 = spirv.Constant 8 : i32
    %20 = spirv.IMul %19, %cst8_i32_8 : i32
    %cst255_i32_9 = spirv.Constant 255 : i32
    %21 = spirv.ShiftLeftLogical %cst255_i32_9, %20 : i32, i32
    %22 = spirv.Not %21 : i32
    %23 = spirv.ShiftLeftLogical %18, %20 : i32, i32
    %24 = spirv.AtomicAnd <Device> <AcquireRelease> %17, %22 : !spirv.ptr<i32, StorageBuffer>
    %25 = spirv.AtomicOr <Device> <AcquireRelease> %17, %23 : !spirv.ptr<i32, StorageBuffer>
    %cst0_i32_10 = spirv.Constant 0 : i32
    %cst3_i32 = spirv.Constant 3 : i32
    %26 = spirv.IMul %2, %cst3_i32 : i32
    %27 = spirv.IAdd %2, %26 : i32
    %cst0_i32_11 = spirv.Constant 0 : i32
    %28 = spirv.AccessChain %__workgroup_mem__0_addr[%cst0_i32_11, %27] : !spirv.ptr<!spirv.struct<(!spirv.array<6 x i32>)>, Workgroup>, i32, i32 -> !spirv.ptr<i32, Workgroup>
    %29 = spirv.AtomicUMax <Workgroup> <AcquireRelease> %28, %arg3 : !spirv.ptr<i32, Workgroup>
    %cst0_i32_12 = spirv.Constant 0 : i32
    %cst0_i32_13 = spirv.Constant 0 : i32
    %30 = spirv.AccessChain %0[%cst0_i32_13, %2] : !spirv.ptr<!spirv.struct<(!spirv.rtarray<i32, stride=4> [0])>, StorageBuffer>, i32, i32 -> !spirv.ptr<i32, StorageBuffer>
    spirv.Store "StorageBuffer" %30, %29 ["Nontemporal"] : i32
    return
  }
  func.func @unknown_strides_stay(%arg0: memref<?x?xf32, #spirv.storage_class<StorageBuffer>>, %arg1: index) -> f32 {
    %0 = memref.load %arg0[%arg1, %arg1] : memref<?x?xf32, #spirv.storage_class<StorageBuffer>>
    return %0 : f32
  }
}

