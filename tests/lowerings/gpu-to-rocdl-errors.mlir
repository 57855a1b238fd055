// --convert-gpu-to-rocdl
gpu.module @kernels {
  gpu.func @greet() kernel {
    // expected-error @below {{needs the option `runtime=HIP` or `runtime=OpenCL`}}
    gpu.printf "hello"
    gpu.return
  }
}
