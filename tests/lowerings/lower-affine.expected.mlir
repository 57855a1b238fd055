module {
  func.func @maps(%arg0: index, %arg1: index) -> (index, index, index, index, index, index) {
    %c3 = arith.constant 3 : index
    %0 = arith.remsi %arg0, %c3 : index
    %c0 = arith.constant 0 : index
    %1 = arith.cmpi slt, %0, %c0 : index
    %2 = arith.addi %0, %c3 : index
    %3 = arith.select %1, %2, %0 : index
    %c-1 = arith.constant -1 : index
    %c0_0 = arith.constant 0 : index
    %4 = arith.cmpi slt, %arg0, %c0_0 : index
    %5 = arith.subi %c-1, %arg0 : index
    %6 = arith.select %4, %5, %arg0 : index
    %7 = arith.divsi %6, %arg1 : index
    %8 = arith.subi %c-1, %7 : index
    %9 = arith.select %4, %8, %7 : index
    %10 = arith.addi %3, %9 : index
    %c4 = arith.constant 4 : index
    %c0_1 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c0_2 = arith.constant 0 : index
    %11 = arith.cmpi sle, %arg1, %c0_2 : index
    %12 = arith.subi %c0_1, %arg1 : index
    %13 = arith.subi %arg1, %c1 : index
    %14 = arith.select %11, %12, %13 : index
    %15 = arith.divsi %14, %c4 : index
    %16 = arith.subi %c0_1, %15 : index
    %17 = arith.addi %15, %c1 : index
    %18 = arith.select %11, %16, %17 : index
    %19 = arith.addi %10, %18 : index
    %c2 = arith.constant 2 : index
    %20 = arith.muli %arg0, %c2 overflow<nsw> : index
    %c9 = arith.constant 9 : index
    %21 = arith.minsi %20, %arg1 : index
    %22 = arith.minsi %21, %c9 : index
    %c5 = arith.constant 5 : index
    %23 = arith.muli %arg1, %c5 overflow<nsw, nuw> : index
    %24 = arith.floordivsi %arg0, %23 : index
    %25 = arith.remsi %arg0, %23 : index
    %c0_3 = arith.constant 0 : index
    %26 = arith.cmpi slt, %25, %c0_3 : index
    %27 = arith.addi %25, %23 overflow<nsw> : index
    %28 = arith.select %26, %27, %25 : index
    %29 = arith.divsi %28, %arg1 : index
    %30 = arith.remsi %arg0, %arg1 : index
    %c0_4 = arith.constant 0 : index
    %31 = arith.cmpi slt, %30, %c0_4 : index
    %32 = arith.addi %30, %arg1 overflow<nsw> : index
    %33 = arith.select %31, %32, %30 : index
    %c7 = arith.constant 7 : index
    %c7_5 = arith.constant 7 : index
    %34 = arith.muli %arg1, %c7_5 overflow<nsw> : index
    %35 = arith.muli %arg0, %34 overflow<nsw> : index
    %36 = arith.muli %19, %c7 overflow<nsw> : index
    %37 = arith.addi %35, %36 overflow<nsw> : index
    %38 = arith.addi %37, %22 overflow<nsw> : index
    return %19, %22, %24, %29, %33, %38 : index, index, index, index, index, index
  }
  func.func @control(%arg0: index, %arg1: memref<?x8xf32>, %arg2: f32) -> (f32, f32) {
    %c1 = arith.constant 1 : index
    %c64 = arith.constant 64 : index
    %0 = arith.minsi %arg0, %c64 : index
    %c2 = arith.constant 2 : index
    %1 = scf.for %arg3 = %c1 to %0 step %c2 iter_args(%arg4 = %arg2) -> (f32) {
      %c-3 = arith.constant -3 : index
      %3 = arith.addi %arg3, %c-3 : index
      %c-1 = arith.constant -1 : index
      %4 = arith.muli %arg0, %c-1 overflow<nsw> : index
      %5 = arith.addi %arg3, %4 : index
      %c0_2 = arith.constant 0 : index
      %6 = arith.cmpi sge, %3, %c0_2 : index
      %c0_3 = arith.constant 0 : index
      %7 = arith.cmpi eq, %5, %c0_3 : index
      %8 = arith.andi %6, %7 : i1
      %9 = scf.if %8 -> (f32) {
        %c-1_4 = arith.constant -1 : index
        %10 = arith.addi %arg3, %c-1_4 : index
        %c7 = arith.constant 7 : index
        %11 = memref.load %arg1[%10, %c7] {nontemporal = false} : memref<?x8xf32>
        scf.yield %11 : f32
      } else {
        %c0_4 = arith.constant 0 : index
        memref.store %arg4, %arg1[%arg3, %c0_4] {nontemporal = false} : memref<?x8xf32>
        scf.yield %arg4 : f32
      }
      scf.yield %9 : f32
    }
    %cst = arith.constant 0xFF800000 : f32
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %c8 = arith.constant 8 : index
    %c1_1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %2 = scf.parallel (%arg3, %arg4) = (%c0, %c0_0) to (%arg0, %c8) step (%c1_1, %c4) init (%cst) -> f32 {
      %c1_2 = arith.constant 1 : index
      %3 = arith.addi %arg3, %c1_2 : index
      memref.prefetch %arg1[%3, %arg4], read, locality<2>, data : memref<?x8xf32>
      %4 = vector.load %arg1[%arg3, %arg4] {nontemporal = false} : memref<?x8xf32>, vector<4xf32>
      %c-1 = arith.constant -1 : index
      %5 = arith.muli %arg4, %c-1 overflow<nsw> : index
      %c4_3 = arith.constant 4 : index
      %6 = arith.addi %5, %c4_3 : index
      vector.store %4, %arg1[%arg3, %6] {nontemporal = false} : memref<?x8xf32>, vector<4xf32>
      scf.reduce(%arg2 : f32) {
      ^bb0(%arg5: f32, %arg6: f32):
        %7 = arith.maximumf %arg5, %arg6 : f32
        scf.reduce.return %7 : f32
      }
    }
    return %1, %2 : f32, f32
  }
  func.func @transfer(%arg0: index, %arg1: memref<?xf32>, %arg2: memref<8xf32, 1>, %arg3: memref<1xi32>) {
    %c8 = arith.constant 8 : index
    %0 = arith.muli %arg0, %c8 overflow<nsw> : index
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    memref.dma_start %arg1[%0], %arg2[%c0], %arg0, %arg3[%c0_0], %arg0, %arg0 : memref<?xf32>, memref<8xf32, 1>, memref<1xi32>
    %c0_1 = arith.constant 0 : index
    memref.dma_wait %arg3[%c0_1], %arg0 : memref<1xi32>
    return
  }
}

