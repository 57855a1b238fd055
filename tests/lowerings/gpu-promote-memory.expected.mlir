#map = affine_map<()[s0, s1] -> (s0 * s1)>
#map1 = affine_map<()[s0, s1] -> (s0 + s1)>
module {
  gpu.module @kernels {
    gpu.func @touch(%arg0: memref<2x3x4x5xf32> {my.shared}, %arg1: memref<f32>, %arg2: index) workgroup(%arg3 : memref<2x3x4x5xf32, #gpu.address_space<workgroup>>) kernel {
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %thread_id_x = gpu.thread_id x
      %block_dim_x = gpu.block_dim x
      %0 = affine.apply #map()[%thread_id_x, %c1]
      %1 = affine.apply #map1()[%0, %c0]
      %c5 = arith.constant 5 : index
      %2 = affine.apply #map()[%block_dim_x, %c1]
      %thread_id_y = gpu.thread_id y
      %block_dim_y = gpu.block_dim y
      %3 = affine.apply #map()[%thread_id_y, %c1]
      %4 = affine.apply #map1()[%3, %c0]
      %c4 = arith.constant 4 : index
      %5 = affine.apply #map()[%block_dim_y, %c1]
      %thread_id_z = gpu.thread_id z
      %block_dim_z = gpu.block_dim z
      %6 = affine.apply #map()[%thread_id_z, %c1]
      %7 = affine.apply #map1()[%6, %c0]
      %c3 = arith.constant 3 : index
      %8 = affine.apply #map()[%block_dim_z, %c1]
      %c2 = arith.constant 2 : index
      scf.for %arg4 = %c0 to %c2 step %c1 {
        scf.for %arg5 = %7 to %c3 step %8 {
          scf.for %arg6 = %4 to %c4 step %5 {
            scf.for %arg7 = %1 to %c5 step %2 {
              %19 = memref.load %arg0[%arg4, %arg5, %arg6, %arg7] {nontemporal = false} : memref<2x3x4x5xf32>
              memref.store %19, %arg3[%arg4, %arg5, %arg6, %arg7] {nontemporal = false} : memref<2x3x4x5xf32, #gpu.address_space<workgroup>>
            }
          }
        }
      }
      gpu.barrier
      %9 = memref.load %arg1[] : memref<f32>
      memref.store %9, %arg3[%arg2, %arg2, %arg2, %arg2] : memref<2x3x4x5xf32, #gpu.address_space<workgroup>>
      gpu.barrier
      %c0_0 = arith.constant 0 : index
      %c1_1 = arith.constant 1 : index
      %thread_id_x_2 = gpu.thread_id x
      %block_dim_x_3 = gpu.block_dim x
      %10 = affine.apply #map()[%thread_id_x_2, %c1_1]
      %11 = affine.apply #map1()[%10, %c0_0]
      %c5_4 = arith.constant 5 : index
      %12 = affine.apply #map()[%block_dim_x_3, %c1_1]
      %thread_id_y_5 = gpu.thread_id y
      %block_dim_y_6 = gpu.block_dim y
      %13 = affine.apply #map()[%thread_id_y_5, %c1_1]
      %14 = affine.apply #map1()[%13, %c0_0]
      %c4_7 = arith.constant 4 : index
      %15 = affine.apply #map()[%block_dim_y_6, %c1_1]
      %thread_id_z_8 = gpu.thread_id z
      %block_dim_z_9 = gpu.block_dim z
      %16 = affine.apply #map()[%thread_id_z_8, %c1_1]
      %17 = affine.apply #map1()[%16, %c0_0]
      %c3_10 = arith.constant 3 : index
      %18 = affine.apply #map()[%block_dim_z_9, %c1_1]
      %c2_11 = arith.constant 2 : index
      scf.for %arg4 = %c0_0 to %c2_11 step %c1_1 {
        scf.for %arg5 = %17 to %c3_10 step %18 {
          scf.for %arg6 = %14 to %c4_7 step %15 {
            scf.for %arg7 = %11 to %c5_4 step %12 {
              %19 = memref.load %arg3[%arg4, %arg5, %arg6, %arg7] {nontemporal = false} : memref<2x3x4x5xf32, #gpu.address_space<workgroup>>
              memref.store %19, %arg0[%arg4, %arg5, %arg6, %arg7] {nontemporal = false} : memref<2x3x4x5xf32>
            }
          }
        }
      }
      gpu.return
    }
  }
}

