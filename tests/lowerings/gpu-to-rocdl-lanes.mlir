// --convert-gpu-to-rocdl=chipset=gfx950
gpu.module @kernels {
  gpu.func @lanes(%half: f16, %pair: vector<2xf32>, %lane: i32) -> (f16, f16, i1, vector<2xf32>, f16, index) {
    %c4 = arith.constant 4 : i32
    %c32 = arith.constant 32 : i32
    %c64 = arith.constant 64 : i32
    %near, %is_valid = gpu.shuffle xor %half, %c4, %c64 : f16
    %far, %unused = gpu.shuffle xor %half, %c32, %c64 : f16
    %same = gpu.subgroup_broadcast %pair, specific_lane %lane : vector<2xf32>
    %between = math.clampf %half to [%near, %far] : f16
    %size = gpu.subgroup_size upper_bound 64 : index
    gpu.return %near, %far, %is_valid, %same, %between, %size : f16, f16, i1, vector<2xf32>, f16, index
  }
}
