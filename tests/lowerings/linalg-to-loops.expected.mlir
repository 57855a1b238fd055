#map = affine_map<(d0, d1) -> (d0 * 2 + d1)>
module {
  func.func @named(%arg0: memref<?x4xf32>, %arg1: memref<4x8xf32>, %arg2: memref<?x8xf32>, %arg3: f32, %arg4: memref<f32>) {
    %c4 = arith.constant 4 : index
    %c8 = arith.constant 8 : index
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    memref.store %arg3, %arg4[] {nontemporal = false} : memref<f32>
    %dim = memref.dim %arg0, %c0 : memref<?x4xf32>
    scf.for %arg5 = %c0 to %dim step %c1 {
      scf.for %arg6 = %c0 to %c8 step %c1 {
        scf.for %arg7 = %c0 to %c4 step %c1 {
          %0 = memref.load %arg0[%arg5, %arg7] {nontemporal = false} : memref<?x4xf32>
          %1 = memref.load %arg1[%arg7, %arg6] {nontemporal = false} : memref<4x8xf32>
          %2 = memref.load %arg2[%arg5, %arg6] {nontemporal = false} : memref<?x8xf32>
          %3 = arith.mulf %0, %1 : f32
          %4 = arith.addf %2, %3 : f32
          memref.store %4, %arg2[%arg5, %arg6] {nontemporal = false} : memref<?x8xf32>
        }
      }
    }
    %dim_0 = memref.dim %arg2, %c0 : memref<?x8xf32>
    scf.for %arg5 = %c0 to %dim_0 step %c1 {
      scf.for %arg6 = %c0 to %c8 step %c1 {
        %0 = memref.load %arg2[%arg5, %arg6] {nontemporal = false} : memref<?x8xf32>
        %1 = memref.load %arg4[] {nontemporal = false} : memref<f32>
        %2 = arith.addf %1, %0 : f32
        memref.store %2, %arg4[] {nontemporal = false} : memref<f32>
      }
    }
    return
  }
  func.func @generic(%arg0: memref<?x2xindex>, %arg1: memref<3xindex>, %arg2: memref<?xindex>) {
    %c3 = arith.constant 3 : index
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %dim = memref.dim %arg2, %c0 : memref<?xindex>
    scf.for %arg3 = %c0 to %dim step %c1 {
      scf.for %arg4 = %c0 to %c3 step %c1 {
        %0 = affine.apply #map(%arg3, %arg4)
        %1 = memref.load %arg0[%0, %c1] {nontemporal = false} : memref<?x2xindex>
        %2 = memref.load %arg2[%arg3] {nontemporal = false} : memref<?xindex>
        %3 = arith.muli %1, %arg4 : index
        %4 = arith.addi %2, %3 : index
        memref.store %4, %arg2[%arg3] {nontemporal = false} : memref<?xindex>
      }
    }
    return
  }
  func.func @tensors_stay(%arg0: f32, %arg1: tensor<4xf32>) -> tensor<4xf32> {
    %0 = linalg.fill ins(%arg0 : f32) outs(%arg1 : tensor<4xf32>) -> tensor<4xf32>
    return %0 : tensor<4xf32>
  }
}

