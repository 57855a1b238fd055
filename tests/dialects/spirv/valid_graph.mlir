spirv.ARM.Graph @scale(%x: !spirv.arm.tensor<4xi8>) -> (!spirv.arm.tensor<4xi8>, !spirv.arm.tensor<2x2xf32>) {
  %weights = spirv.ARM.GraphConstant {graph_constant_id = 3 : i32} : !spirv.arm.tensor<2x2xf32>
  spirv.ARM.GraphOutputs %x, %weights : !spirv.arm.tensor<4xi8>, !spirv.arm.tensor<2x2xf32>
}
