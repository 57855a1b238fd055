// --convert-arith-to-spirv
module attributes {gpu.container_module, spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader,Int64], [SPV_KHR_no_integer_wrap_decoration]>, #spirv.resource_limits<>>} {
  func.func @integers(%a: i32, %b: i32, %wide: i64, %i: index) -> (i32, i1, i64) {
    %three = arith.constant 3 : i32
    %0 = arith.muli %three, %a overflow<nsw> : i32
    %1 = arith.remsi %0, %b : i32
    %2:2 = arith.addui_extended %1, %b : i32, i1
    %3 = arith.cmpi ult, %a, %b : i32
    %4 = arith.xori %3, %2#1 : i1
    %5 = arith.index_cast %i : index to i64
    %6 = arith.maxsi %5, %wide : i64
    return %2#0, %4, %6 : i32, i1, i64
  }
  func.func @floats(%x: vector<2xf32>, %y: vector<2xf32>, %half: f16) -> (vector<2xf32>, vector<2xi1>, f32) {
    %0 = arith.minimumf %x, %y : vector<2xf32>
    %1 = arith.maxnumf %0, %y fastmath<nnan> : vector<2xf32>
    %2 = arith.cmpf ord, %x, %y : vector<2xf32>
    %3 = arith.extf %half : f16 to f32
    return %1, %2, %3 : vector<2xf32>, vector<2xi1>, f32
  }
  func.func @constants() -> (tensor<2x2xi16>, vector<1xf16>) {
    %0 = arith.constant dense<[[1, -2], [3, -4]]> : tensor<2x2xi16>
    %1 = arith.constant dense<0.5> : vector<1xf16>
    return %0, %1 : tensor<2x2xi16>, vector<1xf16>
  }
}
