//! What the `spirv` dialect tells a serializer, and the ops whose text mlir-opt cannot read back.

#![cfg(feature = "spirv")]

use dialect_runtime::prelude::*;
use dialects::spirv::{
    Availability, Available, Capability, Encoding, Extension, Instruction, MemorySemantics, Opcode, SPIRV,
    StorageClass, Version,
};

/// The encoding and availability of `op`, which can use the arguments below.
fn facts(op: &str) -> (Option<Encoding>, Availability) {
    let arguments = "%c: i1, %x: f32, %v: vector<4xi8>, %p: !spirv.ptr<i32, Workgroup>, %n: i32";
    let text = format!("spirv.func @f({arguments}) \"None\" {{\n{op}\nspirv.Return\n}}");
    let ir = Ir::parse(&Context::new([&SPIRV]), &text).unwrap();
    let op = ir.walk().filter_map(|op| op.cast::<dyn Instruction>()).nth(1).unwrap();
    (op.encoding(), op.availability())
}

#[test]
fn ops_know_their_opcodes() {
    assert_eq!(facts("spirv.FAdd %x, %x : f32").0, Some(Encoding::Core(Opcode::OpFAdd)));
    assert_eq!(Opcode::OpFAdd.value(), 129);
    let extended = |set, opcode| Some(Encoding::Extended { set, opcode });
    assert_eq!(facts("spirv.GL.Sin %x : f32").0, extended("GLSL.std.450", 13));
    assert_eq!(facts("spirv.CL.sin %x : f32").0, extended("OpenCL.std", 57));
    assert_eq!(facts("spirv.Constant true").0, None);
}

#[test]
fn ops_know_what_they_ask_of_a_target() {
    assert_eq!(facts("spirv.FAdd %x, %x : f32").1, Availability::default());

    let (_, elect) = facts("spirv.GroupNonUniformElect <Subgroup> : i1");
    assert_eq!((elect.min_version, elect.max_version), (Version::V1_3, Version::V1_6));
    assert_eq!(elect.capabilities, [[Capability::GroupNonUniform]]);

    let weak =
        "spirv.AtomicCompareExchangeWeak <Device> <None> <None> %p, %n, %n : !spirv.ptr<i32, Workgroup>";
    assert_eq!(facts(weak).1.max_version, Version::V1_3);
}

#[test]
fn attributes_add_to_what_an_op_asks() {
    let (_, barrier) = facts("spirv.MemoryBarrier <QueueFamily>, <Acquire|UniformMemory>");
    assert_eq!(barrier.min_version, Version::V1_5);
    assert_eq!(barrier.capabilities, [[Capability::VulkanMemoryModel], [Capability::Shader]]);
}

#[test]
fn types_decide_what_some_ops_ask() {
    assert_eq!(facts("spirv.Select %c, %x, %x : i1, f32").1.min_version, Version::V1_0);
    assert_eq!(facts("spirv.Select %c, %v, %v : i1, vector<4xi8>").1.min_version, Version::V1_4);

    let (_, dot) = facts("spirv.SDot %v, %v : vector<4xi8> -> i32");
    assert_eq!(dot.capabilities, [[Capability::DotProduct], [Capability::DotProductInput4x8Bit]]);
    assert_eq!(dot.extensions, [[Extension::SpvKhrIntegerDotProduct]]);
}

#[test]
fn cases_know_what_they_ask_of_a_target() {
    assert_eq!(StorageClass::Function.availability(), Availability::default());
    assert_eq!(StorageClass::Generic.availability().capabilities, [[Capability::GenericPointer]]);
    let flags = MemorySemantics::UniformMemory | MemorySemantics::AtomicCounterMemory;
    assert_eq!(flags.availability().capabilities, [[Capability::Shader], [Capability::AtomicStorage]]);
    assert_eq!(Capability::Geometry.implies(), [Capability::Shader]);
    assert!(Capability::Matrix.implies().is_empty());
}

#[test]
fn graphs_and_block_writes_read_back() {
    let text = r#"module {
  spirv.ARM.Graph @pass(%arg0: !spirv.arm.tensor<?x?xi8>) -> !spirv.arm.tensor<2xi8> attributes {entry_point = true} {
    %0 = spirv.ARM.GraphConstant {graph_constant_id = 3 : i32} : !spirv.arm.tensor<2xi8>
    spirv.ARM.GraphOutputs %0 : !spirv.arm.tensor<2xi8>
  }
  spirv.ARM.GraphEntryPoint @pass, @input, @output
  spirv.func @write(%arg0: !spirv.ptr<i32, StorageBuffer>, %arg1: vector<2xi32>) "None" {
    spirv.INTEL.SubgroupBlockWrite "StorageBuffer" %arg0, %arg1 : vector<2xi32>
    spirv.Return
  }
}"#;
    assert_eq!(Ir::parse(&Context::new([&SPIRV]), text).unwrap().to_string().trim_end(), text);
}
