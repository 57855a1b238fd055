// Extended instructions.
spirv.func @shade(%x: f32, %v: vector<3xf32>, %h: f16, %n: i32) -> f32 "Inline|Pure" {
  %0 = spirv.CL.ceil %x : f32
  %1 = spirv.CL.cos %v : vector<3xf32>
  %2 = spirv.CL.erf %0 : f32
  %3 = spirv.CL.floor %2 : f32
  %4 = spirv.CL.log %3 : f32
  %5 = spirv.CL.pow %4, %x : f32
  %6 = spirv.CL.round %5 : f32
  %7 = spirv.CL.rsqrt %6 : f32
  %8 = spirv.CL.sin %7 : f32
  %9 = spirv.CL.sqrt %8 : f32
  %10 = spirv.CL.tanh %9 : f32
  %11 = spirv.GL.FAbs %10 : f32
  %12 = spirv.GL.FSign %11 : f32
  %13 = spirv.GL.SAbs %n : i32
  %14 = spirv.GL.SSign %13 : i32
  %15 = spirv.GL.FClamp %12, %x, %x {note = "same"} : f32
  %16 = spirv.GL.FClamp(%15, %h, %h) : (f32, f16, f16) -> f32
  %17 = spirv.Ordered %1, %v : vector<3xf32>
  %18 = spirv.Unordered %x, %16 : f32
  spirv.ReturnValue %16 : f32
}

// -----

// Memory.
spirv.func @move(%shared: !spirv.ptr<i32, Workgroup>) "None" {
  %zero = spirv.Constant 0 : i32
  %slot = spirv.Variable init(%zero) : !spirv.ptr<i32, Function>
  %old = spirv.Load "Workgroup" %shared ["Volatile|Aligned", 8] {note} : i32
  spirv.Store "Function" %slot, %old ["Nontemporal"] : i32
  spirv.CopyMemory "Function" %slot, "Workgroup" %shared : i32
  spirv.CopyMemory "Function" %slot, "Workgroup" %shared ["Volatile"], ["Aligned", 4] : i32
  %any = spirv.PtrCastToGeneric %shared : !spirv.ptr<i32, Workgroup> to !spirv.ptr<i32, Generic>
  spirv.Return
}

// -----

// Structured control flow.
spirv.func @route(%key: i16, %go: i1) -> i16 "None" {
  %picked = spirv.mlir.selection control(Flatten) -> i16 {
    spirv.Switch %key : i16, [
      default: ^merge(%key : i16),
      7: ^seven,
      -1: ^merge(%key : i16)
    ]
  ^seven:
    %low = spirv.Constant -7 : i16
    spirv.Branch ^merge(%low : i16)
  ^merge(%value: i16):
    spirv.mlir.merge %value : i16
  }
  spirv.mlir.loop control(DontUnroll) {
    spirv.Branch ^header
  ^header:
    spirv.BranchConditional %go [9, 1], ^again, ^merge
  ^again:
    spirv.Branch ^header
  ^merge:
    spirv.mlir.merge
  }
  spirv.ReturnValue %picked : i16
}

// -----

// A module and its symbols.
spirv.module @blur Logical GLSL450 requires #spirv.vce<v1.3, [Shader, GroupNonUniform], [SPV_KHR_8bit_storage]> {
  spirv.SpecConstant @radius spec_id(4) = 3 : i32
  spirv.SpecConstantComposite @window (@radius, @radius) : vector<2xi32>
  spirv.EXT.SpecConstantCompositeReplicate @cube (@radius) : !spirv.array<3 x i32>
  spirv.GlobalVariable @id built_in("GlobalInvocationId") : !spirv.ptr<vector<3xi32>, Input>
  spirv.GlobalVariable @pixels bind(0, 2) {aliased} : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>
  spirv.GlobalVariable @size initializer(@window) {binding = 1 : i32} : !spirv.ptr<vector<2xi32>, Private>
  spirv.func @main() "None" {
    %r = spirv.mlir.referenceof @radius : i32
    %d = spirv.SpecConstantOperation wraps "spirv.IAdd"(%r, %r) : (i32, i32) -> i32
    %p = spirv.mlir.addressof @id : !spirv.ptr<vector<3xi32>, Input>
    %four = spirv.Constant 4 : i32
    %n = spirv.GroupNonUniformRotateKHR <Subgroup> %d, %r, cluster_size(%four) : i32, i32, i32 -> i32
    spirv.Return
  }
  spirv.EntryPoint "GLCompute" @main, @id, @pixels
  spirv.ExecutionMode @main "LocalSize", 8, 8, 1
}

// -----

// Types, and constants of them.
spirv.func @constants(%list: !spirv.struct<node, (i32 [0], !spirv.ptr<!spirv.struct<node>, Uniform> [8, NonWritable])>,
                      %block: !spirv.struct<(!spirv.matrix<2 x vector<4xf32>> [0, MatrixStride=16, ColMajor]), Block>,
                      %any: !spirv.arm.tensor<*xi8>) "None" {
  %0 = spirv.Constant dense<1> : !spirv.arm.tensor<2x3xi8>
  %1 = spirv.Constant dense<0.5> : !spirv.coopmatrix<8x16xf16, Subgroup, MatrixA>
  %2 = spirv.Constant dense<[[1, 2], [3, 4]]> : tensor<2x2xi32> : !spirv.array<2 x !spirv.array<2 x i32>>
  %3 = spirv.CompositeExtract %2[1 : i32, 0 : i32] : !spirv.array<2 x !spirv.array<2 x i32>>
  spirv.Return
}

// -----

// Images.
spirv.func @sample(%image: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, Arrayed, SingleSampled, NeedSampler, Rgba8>>,
                   %at: vector<3xf32>, %slope: vector<2xf32>) "None" {
  %0 = spirv.ImageSampleExplicitLod %image, %at ["Grad"], %slope, %slope
    : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, Arrayed, SingleSampled, NeedSampler, Rgba8>>,
      vector<3xf32>, vector<2xf32>, vector<2xf32> -> vector<4xf32>
  spirv.Return
}

// -----

// Targets.
module attributes {
  spirv.target_env = #spirv.target_env<#spirv.vce<v1.5, [], []>, api=Vulkan, ARM:IntegratedGPU:7, #spirv.resource_limits<subgroup_size = 16>>
} {
  spirv.func @entry(%n: i32 {spirv.interface_var_abi = #spirv.interface_var_abi<(1, 2), Uniform>}) "None"
    attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [4, 2, 1]>} {
    spirv.Return
  }
}
