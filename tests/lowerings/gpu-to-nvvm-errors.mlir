// --convert-gpu-to-nvvm
gpu.module @kernels {
  // expected-error @below {{needs a static shape and layout for each attribution}}
  gpu.func @unsized() workgroup(%tile: memref<?xf32, #gpu.address_space<workgroup>>) kernel {
    gpu.return
  }
}

// -----

gpu.module @kernels {
  // expected-error @below {{WMMA has no matrix of the size and the elements of}}
  gpu.func @odd(%matrix: !gpu.mma_matrix<3x5xf16, "AOp">) {
    gpu.return
  }
}

// -----

gpu.module @kernels {
  gpu.func @without_redux(%own: i32) -> i32 {
    // expected-error @below {{gpu.subgroup_reduce}}
    %sum = gpu.subgroup_reduce add %own uniform : (i32) -> i32
    gpu.return %sum : i32
  }
}
