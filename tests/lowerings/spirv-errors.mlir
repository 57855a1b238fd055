// --convert-gpu-to-spirv --spirv-lower-abi-attrs
module attributes {gpu.container_module} {
  gpu.module @kernels {
    // expected-error @below {{needs a `known_block_size` or a `spirv.entry_point_abi`}}
    gpu.func @f() kernel {
      gpu.return
    }
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @f(%x: f32) kernel attributes {known_block_size = array<i32: 8, 1, 1>} {
      // expected-error @below {{the target has no `f64`}}
      %0 = arith.extf %x : f32 to f64
      gpu.return
    }
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @f(%x: f32) kernel attributes {known_block_size = array<i32: 8, 1, 1>} {
      // expected-error @below {{needs the capability `GroupNonUniformArithmetic`}}
      %0 = gpu.subgroup_reduce add %x : (f32) -> f32
      gpu.return
    }
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @f(%m: memref<4xf32>, %i: index) kernel attributes {known_block_size = array<i32: 8, 1, 1>} {
      // expected-error @below {{needs the extension `SPV_KHR_storage_buffer_storage_class`}}
      %0 = memref.load %m[%i] : memref<4xf32>
      gpu.return
    }
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @f(%x: f32, %n: i32) kernel attributes {known_block_size = array<i32: 8, 1, 1>} {
      // expected-error @below {{needs the target's subgroup size, 32, as a constant width}}
      %0:2 = gpu.shuffle xor %x, %n, %n : f32
      gpu.return
    }
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @f(%x: f8E5M2) kernel attributes {known_block_size = array<i32: 8, 1, 1>} {
      // expected-error @below {{cannot compute with `f8E5M2` in SPIR-V}}
      %0 = arith.addf %x, %x : f8E5M2
      gpu.return
    }
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @f(%x: f32) kernel attributes {known_block_size = array<i32: 8, 1, 1>} {
      // expected-error @below {{no pattern lowers it}}
      %0 = math.erfc %x : f32
      gpu.return
    }
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @f() kernel attributes {known_block_size = array<i32: 8, 1, 1>} {
      // expected-error @below {{whose memory space is no storage class of vulkan}}
      %0 = memref.alloc() : memref<4xf32, 2>
      gpu.return
    }
  }
}

// -----

// expected-error @below {{needs a `spirv.target_env` on it or around it}}
spirv.module Logical GLSL450 {
}
