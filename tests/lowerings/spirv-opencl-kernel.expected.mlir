module attributes {gpu.container_module, spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Kernel, Addresses, Int8, Int64, Groups], []>, #spirv.resource_limits<>>} {
  gpu.module @kernels {
    spirv.module @__spv__kernels Physical64 OpenCL {
      spirv.SpecConstant @printfMsg0_sc0 = 37 : i8
      spirv.SpecConstant @printfMsg0_sc1 = 100 : i8
      spirv.SpecConstant @printfMsg0_sc2 = 0 : i8
      spirv.SpecConstantComposite @printfMsg0_scc (@printfMsg0_sc0, @printfMsg0_sc1, @printfMsg0_sc2) : !spirv.array<3 x i8>
      spirv.GlobalVariable @printfMsg0 initializer(@printfMsg0_scc) {Constant} : !spirv.ptr<!spirv.array<3 x i8>, UniformConstant>
      spirv.GlobalVariable @__builtin__GlobalInvocationId__ built_in("GlobalInvocationId") : !spirv.ptr<vector<3xi64>, Input>
      spirv.func @largest(%arg0: !spirv.ptr<i32, CrossWorkgroup>) "None" attributes {spirv.entry_point_abi = #spirv.entry_point_abi<>, workgroup_attributions = 0 : i64} {
        %__builtin__GlobalInvocationId___addr = spirv.mlir.addressof @__builtin__GlobalInvocationId__ : !spirv.ptr<vector<3xi64>, Input>
        %0 = spirv.Load "Input" %__builtin__GlobalInvocationId___addr : vector<3xi64>
        %1 = spirv.CompositeExtract %0[0 : i32] : vector<3xi64>
        %cst0_i64 = spirv.Constant 0 : i64
        %2 = spirv.PtrAccessChain %arg0[%1] : !spirv.ptr<i32, CrossWorkgroup>, i64 -> !spirv.ptr<i32, CrossWorkgroup>
        %3 = spirv.Load "CrossWorkgroup" %2 : i32
        %4 = spirv.GroupSMax <Workgroup> <Reduce> %3 : i32
        %printfMsg0_addr = spirv.mlir.addressof @printfMsg0 : !spirv.ptr<!spirv.array<3 x i8>, UniformConstant>
        %5 = spirv.Bitcast %printfMsg0_addr : !spirv.ptr<!spirv.array<3 x i8>, UniformConstant> to !spirv.ptr<i8, UniformConstant>
        %6 = spirv.CL.printf %5 %4 : !spirv.ptr<i8, UniformConstant>, i32 -> i32
        spirv.Return
      }
    }
    func.func @largest(%arg0: memref<?xi32>) attributes {gpu.kernel} {
      return
    }
  }
}

