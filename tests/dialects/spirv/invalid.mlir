// expected-error @+1 {{expected an array of at least one element}}
spirv.GlobalVariable @empty : !spirv.ptr<!spirv.array<0 x f32>, Private>

// -----

// expected-error @+1 {{expected an offset for all 2 members, found 1}}
spirv.GlobalVariable @half : !spirv.ptr<!spirv.struct<(f32 [0], f32)>, Uniform>

// -----

// expected-error @+1 {{`node` alone is allowed only inside that struct}}
spirv.GlobalVariable @dangling : !spirv.ptr<!spirv.struct<node>, Uniform>

// -----

// expected-error @+1 {{all positive, or all `?`}}
spirv.GlobalVariable @mixed : !spirv.ptr<!spirv.arm.tensor<2x?xi8>, UniformConstant>

// -----

// expected-error @+1 {{any storage class but `Generic` and `Function`}}
spirv.GlobalVariable @local : !spirv.ptr<f32, Function>

// -----

// expected-error @+1 {{expected `spirv.entry_point_abi` or `spirv.target_env` on an op}}
module attributes {spirv.target = 1} {}

// -----

// expected-error @+1 {{expected to stand inside a function}}
spirv.Return

// -----

spirv.func @short(%x: f32) -> f64 "None" {
  // expected-error @+1 {{expected to return `(f64)`, found `(f32)`}}
  spirv.ReturnValue %x : f32
}

// -----

// expected-error @+1 {{expected the decoration `Aliased` or `Restrict` on argument 0}}
spirv.func @raw(%p: !spirv.ptr<f32, PhysicalStorageBuffer>) "None" {
  spirv.Return
}

// -----

spirv.func @caller(%x: f32) "None" {
  // expected-error @+1 {{expected `(f32)` for the callee's arguments}}
  spirv.FunctionCall @caller() : () -> ()
  spirv.Return
}

// -----

spirv.module Logical GLSL450 {
  // expected-error @+1 {{expected a body, or `Import`}}
  spirv.func @elsewhere() "None"
}

// -----

spirv.module Logical GLSL450 {
  spirv.func @main() "None" { spirv.Return }
  spirv.EntryPoint "Vertex" @main
  // expected-error @+1 {{expected one `Vertex` entry point for `@main`}}
  spirv.EntryPoint "Vertex" @main
}

// -----

spirv.module Logical OpenCL {
  spirv.func @peek(%p: !spirv.ptr<i8, Generic>) "None" {
    // expected-error @+1 {{expected a physical pointer}}
    %0 = spirv.ConvertPtrToU %p : !spirv.ptr<i8, Generic> to i64
    spirv.Return
  }
}

// -----

spirv.func @fence() "None" {
  // expected-error @+1 {{at most one of `Acquire`}}
  spirv.MemoryBarrier <Device>, <Release|SequentiallyConsistent>
  spirv.Return
}

// -----

spirv.func @member(%p: !spirv.ptr<!spirv.struct<(f32, i8)>, Private>, %i: i32) "None" {
  // expected-error @+1 {{expected an integer `spirv.Constant` as the index}}
  %0 = spirv.AccessChain %p[%i] : !spirv.ptr<!spirv.struct<(f32, i8)>, Private>, i32 -> !spirv.ptr<f32, Private>
  spirv.Return
}

// -----

spirv.func @beyond(%v: vector<3xf32>) "None" {
  // expected-error @+1 {{expected an index from 0 to below 3, found 3}}
  %0 = spirv.CompositeExtract %v[3 : i32] : vector<3xf32>
  spirv.Return
}

// -----

spirv.func @join(%v: vector<2xf32>, %x: f32) "None" {
  // expected-error @+1 {{expected 4 elements in all, found 3}}
  %0 = spirv.CompositeConstruct %v, %x : (vector<2xf32>, f32) -> vector<4xf32>
  spirv.Return
}

// -----

spirv.func @product(%m: !spirv.matrix<3 x vector<2xf32>>, %v: vector<2xf32>) "None" {
  // expected-error @+1 {{expected 3 row(s) and 1 column(s) of `f32` for the right factor}}
  %0 = spirv.MatrixTimesVector %m, %v : !spirv.matrix<3 x vector<2xf32>>, vector<2xf32> -> vector<2xf32>
  spirv.Return
}

// -----

spirv.func @clusters(%x: f32) "None" {
  %six = spirv.Constant 6 : i32
  // expected-error @+1 {{expected a power of two as the cluster size, found 6}}
  %0 = spirv.GroupNonUniformFAdd <Subgroup> <ClusteredReduce> %x cluster_size(%six) : f32, i32 -> f32
  spirv.Return
}

// -----

spirv.func @packed(%x: i32) "None" {
  // expected-error @+1 {{expected a format that says how `i32` holds a vector}}
  %0 = spirv.UDot %x, %x : i32 -> i32
  spirv.Return
}

// -----

spirv.func @straight() "None" {
  // expected-error @+1 {{expected the block before the merge block to branch to the header}}
  spirv.mlir.loop {
    spirv.Branch ^header
  ^header:
    spirv.Branch ^again
  ^again:
    spirv.Branch ^merge
  ^merge:
    spirv.mlir.merge
  }
  spirv.Return
}

// -----

spirv.func @late() "None" {
  %n = spirv.Undef : i32
  // expected-error @+1 {{expected only constants as operands of `spirv.IMul`}}
  %0 = spirv.SpecConstantOperation wraps "spirv.IMul"(%n, %n) : (i32, i32) -> i32
  spirv.Return
}

// -----

spirv.func @biased(%image: !spirv.image<f32, Dim1D, NoDepth, NonArrayed, SingleSampled, NoSampler, R32f>, %i: i32, %x: f32) "None" {
  // expected-error @+1 {{expected none of `Bias`, `Lod` and `Grad`}}
  %0 = spirv.ImageRead %image, %i ["Bias"], %x : !spirv.image<f32, Dim1D, NoDepth, NonArrayed, SingleSampled, NoSampler, R32f>, i32, f32 -> f32
  spirv.Return
}

// -----

spirv.ARM.Graph @narrow(%t: !spirv.arm.tensor<4xi16>) -> !spirv.arm.tensor<4xi8> {
  // expected-error @+1 {{expected to return `(!spirv.arm.tensor<4xi8>)`}}
  spirv.ARM.GraphOutputs %t : !spirv.arm.tensor<4xi16>
}
