spirv.module PhysicalStorageBuffer64 GLSL450 requires #spirv.vce<v1.5, [Shader, Int8, Int64, Float16, Float64, Linkage, PhysicalStorageBufferAddresses], []> {
  spirv.EntryPoint "GLCompute" @main, @id, @data, @tile
  spirv.ExecutionMode @main "LocalSize", 8, 4, 1
  spirv.func @main() "None" {
    %p = spirv.mlir.addressof @id : !spirv.ptr<vector<3xi32>, Input>
    %ids = spirv.Load "Input" %p ["Aligned", 16] : vector<3xi32>
    %x = spirv.CompositeExtract %ids[0 : i32] : vector<3xi32>
    %step = spirv.mlir.referenceof @step : i32
    %twice = spirv.SpecConstantOperation wraps "spirv.IAdd"(%step, %step) : (i32, i32) -> i32
    %at = spirv.IMul %x, %twice {no_signed_wrap} : i32
    %zero = spirv.Constant 0 : i32
    %all = spirv.mlir.addressof @data : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>
    %slot = spirv.AccessChain %all[%zero, %at] : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>, i32, i32 -> !spirv.ptr<f32, StorageBuffer>
    %half = spirv.Constant 0.5 : f32
    %root = spirv.GL.Sqrt %half : f32
    spirv.ControlBarrier <Workgroup>, <Workgroup>, <AcquireRelease|WorkgroupMemory>
    spirv.Store "StorageBuffer" %slot, %root : f32
    spirv.Return
  }
  spirv.func @constants() "Pure" {
    %grid = spirv.Constant dense<[1, 2, 3, 4, 5, 6]> : tensor<6xi32> : !spirv.array<2 x !spirv.array<3 x i32>>
    %a = spirv.Variable init(%grid) : !spirv.ptr<!spirv.array<2 x !spirv.array<3 x i32>>, Function>
    %small = spirv.Constant -3 : si8
    %b = spirv.Variable init(%small) : !spirv.ptr<si8, Function>
    %wide = spirv.Constant dense<[-1.5, 1.0e100]> : vector<2xf64>
    %c = spirv.Variable init(%wide) : !spirv.ptr<vector<2xf64>, Function>
    %d = spirv.Variable : !spirv.ptr<vector<2xf64>, Function>
    spirv.CopyMemory "Function" %d, "Function" %c, ["Aligned", 16] : vector<2xf64>
    spirv.Return
  }
  spirv.func @outside(%p: !spirv.ptr<f16, PhysicalStorageBuffer> {spirv.decoration = #spirv.decoration<Restrict>}) "None"
      attributes {linkage_attributes = #spirv.linkage_attributes<linkage_name = "other", linkage_type = <Import>>}
  spirv.SpecConstantComposite @steps (@step, @step) : vector<2xi32>
  spirv.SpecConstant @step spec_id(3) = 2 : i32
  spirv.GlobalVariable @id built_in("GlobalInvocationId") : !spirv.ptr<vector<3xi32>, Input>
  spirv.GlobalVariable @data bind(0, 1) {non_readable} : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>
  spirv.GlobalVariable @tile : !spirv.ptr<!spirv.array<4 x ui32>, Workgroup>
  spirv.GlobalVariable @view bind(0, 2) : !spirv.ptr<!spirv.struct<camera, (!spirv.matrix<4 x vector<4xf32>> [0, ColMajor, MatrixStride=16])>, Uniform>
  spirv.GlobalVariable @list bind(0, 3) : !spirv.ptr<!spirv.struct<node, (!spirv.ptr<!spirv.struct<node>, PhysicalStorageBuffer> [0], i64 [8])>, StorageBuffer>
  spirv.GlobalVariable @picture bind(1, 0) : !spirv.ptr<!spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, UniformConstant>
}
