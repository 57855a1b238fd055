module {
  spirv.module PhysicalStorageBuffer64 GLSL450 requires #spirv.vce<v1.5, [Shader, Int8, Int64, Float16, Float64, Linkage, PhysicalStorageBufferAddresses], []> {
    spirv.SpecConstant @step spec_id(3) = 2 : i32
    spirv.SpecConstantComposite @steps (@step, @step) : vector<2xi32>
    spirv.GlobalVariable @id built_in("GlobalInvocationId") : !spirv.ptr<vector<3xi32>, Input>
    spirv.GlobalVariable @data bind(0, 1) {non_readable} : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0]), Block>, StorageBuffer>
    spirv.GlobalVariable @tile : !spirv.ptr<!spirv.array<4 x i32>, Workgroup>
    spirv.GlobalVariable @view bind(0, 2) : !spirv.ptr<!spirv.struct<camera, (!spirv.matrix<4 x vector<4xf32>> [0, ColMajor, MatrixStride=16]), Block>, Uniform>
    spirv.GlobalVariable @list bind(0, 3) : !spirv.ptr<!spirv.struct<node, (!spirv.ptr<!spirv.struct<node>, PhysicalStorageBuffer> [0], i64 [8]), Block>, StorageBuffer>
    spirv.GlobalVariable @picture bind(1, 0) : !spirv.ptr<!spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, UniformConstant>
    spirv.func @outside(!spirv.ptr<f16, PhysicalStorageBuffer> {spirv.decoration = #spirv.decoration<Restrict>}) "None" attributes {linkage_attributes = #spirv.linkage_attributes<linkage_name = "other", linkage_type = <Import>>}
    spirv.func @main() "None" {
      %id_addr = spirv.mlir.addressof @id : !spirv.ptr<vector<3xi32>, Input>
      %0 = spirv.Load "Input" %id_addr ["Aligned", 16] : vector<3xi32>
      %1 = spirv.CompositeExtract %0[0 : i32] : vector<3xi32>
      %2 = spirv.mlir.referenceof @step : i32
      %3 = spirv.mlir.referenceof @step : i32
      %4 = spirv.SpecConstantOperation wraps "spirv.IAdd"(%2, %3) : (i32, i32) -> i32
      %5 = spirv.IMul %1, %4 {no_signed_wrap} : i32
      %data_addr = spirv.mlir.addressof @data : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0]), Block>, StorageBuffer>
      %cst0_i32 = spirv.Constant 0 : i32
      %6 = spirv.AccessChain %data_addr[%cst0_i32, %5] : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0]), Block>, StorageBuffer>, i32, i32 -> !spirv.ptr<f32, StorageBuffer>
      %cst_f32 = spirv.Constant 5.000000e-01 : f32
      %7 = spirv.GL.Sqrt %cst_f32 : f32
      spirv.ControlBarrier <Workgroup>, <Workgroup>, <AcquireRelease|WorkgroupMemory>
      spirv.Store "StorageBuffer" %6, %7 : f32
      spirv.Return
    }
    spirv.func @constants() "Pure" {
      %cst = spirv.Constant [[1 : i32, 2 : i32, 3 : i32], [4 : i32, 5 : i32, 6 : i32]] : !spirv.array<2 x !spirv.array<3 x i32>>
      %0 = spirv.Variable init(%cst) : !spirv.ptr<!spirv.array<2 x !spirv.array<3 x i32>>, Function>
      %cst-3_si8 = spirv.Constant -3 : si8
      %1 = spirv.Variable init(%cst-3_si8) : !spirv.ptr<si8, Function>
      %cst_vec_2xf64 = spirv.Constant dense<[-1.500000e+00, 1.000000e+100]> : vector<2xf64>
      %2 = spirv.Variable init(%cst_vec_2xf64) : !spirv.ptr<vector<2xf64>, Function>
      %3 = spirv.Variable : !spirv.ptr<vector<2xf64>, Function>
      spirv.CopyMemory "Function" %3, "Function" %2 ["None"], ["Aligned", 16] : vector<2xf64>
      spirv.Return
    }
    spirv.EntryPoint "GLCompute" @main, @id, @data, @tile
    spirv.ExecutionMode @main "LocalSize", 8, 4, 1
  }
}

