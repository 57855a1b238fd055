module attributes {gpu.container_module} {
  func.func private @g()
  func.func private @h() {
    call @g() : () -> ()
    return
  }
  memref.global @gl : memref<4xf32>
  func.func @f(%arg0: memref<?xf32>, %arg1: index, %arg2: i32) {
    %c1 = arith.constant 1 : index
    %c8 = arith.constant 8 : index
    %0 = gpu.wait async
    %1 = gpu.launch_func async [%0] @f_kernel::@f_kernel clusters in (%c1, %c1, %c1) blocks in (%c8, %c1, %c1) threads in (%c8, %c1, %c1) dynamic_shared_memory_size %arg2 args(%arg1 : index, %arg0 : memref<?xf32>, %c1 : index)
    gpu.launch_func @mm::@ff blocks in (%arg1, %c1, %c1) threads in (%c8, %c1, %c1)
    gpu.launch_func @mm::@f_kernel blocks in (%arg1, %c1, %c1) threads in (%c8, %c1, %c1)
    gpu.launch_func @gg::@gg blocks in (%arg1, %c1, %c1) threads in (%c8, %c1, %c1)
    gpu.launch_func @f_kernel_0::@f_kernel blocks in (%arg1, %c1, %c1) threads in (%c8, %c1, %c1)
    return
  }
  gpu.module @f_kernel {
    gpu.func @f_kernel(%arg0: index, %arg1: memref<?xf32>, %arg2: index) workgroup(%arg3 : memref<4xf32, 3>) private(%arg4 : memref<1xf32, 5>) kernel attributes {known_block_size = array<i32: 8, 1, 1>, known_grid_size = array<i32: 8, 1, 1>} {
      %block_id_x = gpu.block_id x
      %block_id_y = gpu.block_id y
      %block_id_z = gpu.block_id z
      %thread_id_x = gpu.thread_id x
      %thread_id_y = gpu.thread_id y
      %thread_id_z = gpu.thread_id z
      %grid_dim_x = gpu.grid_dim x
      %grid_dim_y = gpu.grid_dim y
      %grid_dim_z = gpu.grid_dim z
      %block_dim_x = gpu.block_dim x
      %block_dim_y = gpu.block_dim y
      %block_dim_z = gpu.block_dim z
      %cluster_id_x = gpu.cluster_id x
      %cluster_id_y = gpu.cluster_id y
      %cluster_id_z = gpu.cluster_id z
      %cluster_dim_x = gpu.cluster_dim x
      %cluster_dim_y = gpu.cluster_dim y
      %cluster_dim_z = gpu.cluster_dim z
      "a.b"(%block_id_x, %thread_id_x, %grid_dim_x, %block_dim_x, %cluster_id_x, %cluster_dim_x, %arg3, %arg4, %arg0, %arg1, %arg2) : (index, index, index, index, index, index, memref<4xf32, 3>, memref<1xf32, 5>, index, memref<?xf32>, index) -> ()
      func.call @h() : () -> ()
      %0 = memref.get_global @gl : memref<4xf32>
      cf.br ^bb1
    ^bb1: // pred: ^bb0
      gpu.return
    }
    func.func private @h() {
      call @g() : () -> ()
      return
    }
    memref.global @gl : memref<4xf32>
    func.func private @g()
  }
  gpu.module @mm {
    gpu.func @ff() kernel attributes {known_block_size = array<i32: 8, 1, 1>} {
      %block_id_x = gpu.block_id x
      %block_id_y = gpu.block_id y
      %block_id_z = gpu.block_id z
      %thread_id_x = gpu.thread_id x
      %thread_id_y = gpu.thread_id y
      %thread_id_z = gpu.thread_id z
      %grid_dim_x = gpu.grid_dim x
      %grid_dim_y = gpu.grid_dim y
      %grid_dim_z = gpu.grid_dim z
      %block_dim_x = gpu.block_dim x
      %block_dim_y = gpu.block_dim y
      %block_dim_z = gpu.block_dim z
      gpu.return
    }
    gpu.func @f_kernel() kernel attributes {known_block_size = array<i32: 8, 1, 1>} {
      %block_id_x = gpu.block_id x
      %block_id_y = gpu.block_id y
      %block_id_z = gpu.block_id z
      %thread_id_x = gpu.thread_id x
      %thread_id_y = gpu.thread_id y
      %thread_id_z = gpu.thread_id z
      %grid_dim_x = gpu.grid_dim x
      %grid_dim_y = gpu.grid_dim y
      %grid_dim_z = gpu.grid_dim z
      %block_dim_x = gpu.block_dim x
      %block_dim_y = gpu.block_dim y
      %block_dim_z = gpu.block_dim z
      gpu.return
    }
  }
  gpu.module @gg {
    gpu.func @gg() kernel attributes {known_block_size = array<i32: 8, 1, 1>} {
      %block_id_x = gpu.block_id x
      %block_id_y = gpu.block_id y
      %block_id_z = gpu.block_id z
      %thread_id_x = gpu.thread_id x
      %thread_id_y = gpu.thread_id y
      %thread_id_z = gpu.thread_id z
      %grid_dim_x = gpu.grid_dim x
      %grid_dim_y = gpu.grid_dim y
      %grid_dim_z = gpu.grid_dim z
      %block_dim_x = gpu.block_dim x
      %block_dim_y = gpu.block_dim y
      %block_dim_z = gpu.block_dim z
      gpu.return
    }
  }
  gpu.module @f_kernel_0 {
    gpu.func @f_kernel() kernel attributes {known_block_size = array<i32: 8, 1, 1>} {
      %block_id_x = gpu.block_id x
      %block_id_y = gpu.block_id y
      %block_id_z = gpu.block_id z
      %thread_id_x = gpu.thread_id x
      %thread_id_y = gpu.thread_id y
      %thread_id_z = gpu.thread_id z
      %grid_dim_x = gpu.grid_dim x
      %grid_dim_y = gpu.grid_dim y
      %grid_dim_z = gpu.grid_dim z
      %block_dim_x = gpu.block_dim x
      %block_dim_y = gpu.block_dim y
      %block_dim_z = gpu.block_dim z
      gpu.return
    }
  }
}

