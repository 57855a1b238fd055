// --gpu-rewrite
func.func @ids() -> (index, index) {
  %global = gpu.global_id y
  %subgroup = gpu.subgroup_id : index
  return %global, %subgroup : index, index
}
func.func @shuffles(%wide: f64, %narrow: i32) -> (f64, i1, i32) {
  %a, %is_valid = gpu.shuffle up %wide, %narrow, %narrow : f64
  %b, %unused = gpu.shuffle idx %narrow, %narrow, %narrow : i32
  return %a, %is_valid, %b : f64, i1, i32
}
gpu.module @kernels {
  gpu.func @by_region(%own: i32, %out: memref<i32>) kernel {
    %all = gpu.all_reduce %own uniform {
    ^bb0(%a: i32, %b: i32):
      %larger = arith.maxui %a, %b : i32
      gpu.yield %larger : i32
    } : (i32) -> i32
    memref.store %all, %out[] : memref<i32>
    gpu.return
  }
  gpu.func @divergent(%own: f32, %out: memref<f32>) kernel {
    %all = gpu.all_reduce mul %own {} : (f32) -> f32
    memref.store %all, %out[] : memref<f32>
    gpu.return
  }
}
