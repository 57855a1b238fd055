//! SPIR-V binaries. `tests/spirv/NAME.expected.mlir` is what the binary of `NAME.mlir` reads back as.

mod support;

use std::path::Path;

use dialect_runtime::prelude::*;
use dialect_targets::spirv::{deserialize, serialize};
use dialects::spirv::Opcode::{self, *};
use dialects::spirv::{Capability, Instruction, InstructionSet, SPIRV, TargetEnv, instructions};
use support::{run, squeeze};

const DIALECT_TRANSLATE: &str = env!("CARGO_BIN_EXE_dialect-translate");
const NAMES: [&str; 3] = ["control_flow", "declarations", "extensions"];

fn file(name: &str, ending: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/spirv");
    std::fs::read_to_string(folder.join(format!("{name}.{ending}"))).unwrap()
}

fn context() -> Context {
    Context::new([&SPIRV, &SHADE])
}

fn write(text: &str) -> Result<Vec<u32>> {
    serialize(Ir::parse(&context(), text)?.root())
}

fn bytes(words: &[u32]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

fn read(words: &[u32]) -> Result<String> {
    deserialize(&context(), &bytes(words)).map(|ir| ir.to_string())
}

fn module(body: &str) -> String {
    format!("spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader], []> {{ {body} }}")
}

#[test]
fn the_tool_reads_back_what_it_writes_in_either_byte_order() {
    for name in NAMES {
        let mut tool = assert_cmd::Command::new(DIALECT_TRANSLATE);
        let tool = tool.args(["--no-implicit-module", "--serialize-spirv"]).write_stdin(file(name, "mlir"));
        let binary = tool.assert().success().get_output().stdout.clone();
        let swapped = binary.chunks(4).flat_map(|word| word.iter().rev().copied()).collect();
        for binary in [binary, swapped] {
            let outcome = run(DIALECT_TRANSLATE, &["--deserialize-spirv"], binary);
            similar_asserts::assert_eq!(
                squeeze(&outcome.output),
                squeeze(&file(name, "expected.mlir")),
                "{}",
                outcome.errors
            );
        }
    }
}

#[test]
#[ignore = "needs spirv-val"]
fn the_validator_accepts_the_binaries_and_those_of_what_they_read_back_as() {
    // Debian's validator is older than the extensions.
    for name in ["control_flow", "declarations"] {
        for ending in ["mlir", "expected.mlir"] {
            let outcome = run("spirv-val", &["-"], bytes(&write(&file(name, ending)).unwrap()));
            assert_eq!(outcome.status, Some(0), "{name}.{ending}: {}", outcome.errors);
        }
    }
}

/// What lies past the edge of a picture.
#[enum_attr(dialect = "shade", mnemonic = "edge")]
pub enum Edge {
    /// The nearest texel.
    Clamp = 1,
    /// The other side.
    Wrap = 4,
}

/// A core instruction that the `spirv` dialect lacks.
#[op(format = "$p attr-dict", traits(Pure), interfaces(Instruction))]
pub struct SlopeOp {
    p: Operand<F32>,
    result: Res<F32>,
}

/// An extended instruction with many kinds of field, and no result.
#[op(interfaces(Instruction))]
pub struct ProbeOp {
    scope: dialects::spirv::Scope,
    at: Operand<F32>,
    edge: Edge,
    label: StringAttr,
    level: u32,
    bias: Option<Operand<F32>>,
    more: Vec<Operand<F32>>,
}

instructions! {
    static OPCODES;
    core { (since V1_1, capability [DerivativeControl]) => SlopeOp = 210; }
    "Shade.std" { () => ProbeOp = 7; }
}

dialect! {
    /// A user's dialect.
    pub static SHADE = "shade" { ops: [SlopeOp, ProbeOp], attrs: [Edge], interfaces: [InstructionSet = OPCODES] }
}

const USERS_OPS: &str = r#"spirv.func @f(%x: f32) "None" {
    %y = shade.slope %x {relaxed_precision}
    "shade.probe"(%y, %x, %y, %y) <{scope = #spirv.scope<Subgroup>, edge = #shade<edge wrap>, label = "near",
        level = 4000000000 : i32, operandSegmentSizes = array<i32: 1, 1, 2>}> : (f32, f32, f32, f32) -> ()
    spirv.Return
}"#;

#[test]
fn a_users_op_needs_only_an_opcode() {
    let text = module(USERS_OPS);
    let words = write(&text).unwrap();
    assert!(words.contains(&(4 << 16 | 210)));
    assert!(words.windows(4).any(|run| run == [4, u32::from_le_bytes(*b"near"), 0, 4_000_000_000]));
    assert_eq!(read(&words).unwrap(), Ir::parse(&context(), &text).unwrap().to_string());

    let error = deserialize(&Context::new([&SPIRV]), &bytes(&words)).unwrap_err();
    assert!(error.message().ends_with("no loaded dialect has an op for the opcode 210 here"), "{error}");
}

#[test]
fn a_target_allows_a_users_op_by_what_it_declares() {
    for (offer, is_allowed) in
        [("v1.1, [DerivativeControl]", true), ("v1.0, [DerivativeControl]", false), ("v1.1, [Shader]", false)]
    {
        let target = format!("#spirv.target_env<#spirv.vce<{offer}, []>, #spirv.resource_limits<>>");
        let text = format!("module attributes {{spirv.target_env = {target}}} {{ {} }}", module(USERS_OPS));
        let ir = Ir::parse(&context(), &text).unwrap();
        let slope = *ir.walk().of::<SlopeOp>().next().unwrap();
        let target = TargetEnv::around(slope);
        assert_eq!(target.allows_op(slope), is_allowed, "{offer}");
        assert!(target.has_capability(Capability::Matrix));
        assert!(!target.allows_type(F64.into_type(ir.context()), None));
    }
}

#[test]
fn what_a_binary_cannot_hold_is_refused_at_its_op() {
    let function = |op: &str| module(&format!("spirv.func @f(%x: i32) \"None\" {{\n{op}\nspirv.Return }}"));
    for (text, expected) in [
        ("\nspirv.module Logical GLSL450 {}".to_owned(), "needs `requires"),
        (format!("{}\n{}", module(""), module("")), "is the second module"),
        (module("\nspirv.ExecutionMode @none \"LocalSize\", 1"), "expected `@none` to name a `spirv.func`"),
        (
            module("\nspirv.GlobalVariable @v {stream} : !spirv.ptr<f32, Input>"),
            "expected a value for the decoration",
        ),
        (
            module("\nspirv.GlobalVariable @v built_in(\"Nose\") : !spirv.ptr<f32, Input>"),
            "cannot write `\"Nose\"`",
        ),
        (module("\nspirv.GlobalVariable @v : !spirv.ptr<f80, Input>"), "has the type `f80`"),
        (function("%y = spirv.IAdd %x, %x {colour} : i32"), "has the attribute `colour`"),
        (
            function("%y = spirv.Constant dense<1> : tensor<70000xi32> : !spirv.array<70000 x i32>"),
            "the limit is 65534",
        ),
    ] {
        let error = write(&text).unwrap_err();
        assert!(error.message().contains(expected), "{error}");
        assert_eq!(error.position().map(|position| position.line()), Some(2), "{error}");
    }
}

/// Either the words are a module that can be written again, or the error says where they go wrong.
fn survives(words: &[u32]) -> bool {
    match deserialize(&context(), &bytes(words)) {
        Ok(ir) => {
            serialize(ir.root()).map_or_else(|error| !error.message().is_empty(), |again| again.len() > 5)
        }
        Err(error) => {
            let offset = error.message().strip_prefix("word ").and_then(|rest| rest.split_once(": "));
            offset
                .and_then(|(offset, _)| offset.parse().ok())
                .is_some_and(|offset: usize| offset <= words.len())
        }
    }
}

#[test]
fn a_cut_or_corrupt_binary_gets_an_error_with_its_offset() {
    let mut random = fastrand::Rng::with_seed(17);
    for name in NAMES {
        let words = write(&file(name, "mlir")).unwrap();
        for place in 0..words.len() {
            assert!(survives(&words[..place]), "{name}, cut at {place}");
            for word in [words[place] ^ 1 << random.u32(..32), random.u32(..words[3]), u32::MAX] {
                let mut changed = words.clone();
                changed[place] = word;
                assert!(survives(&changed), "{name}, with {word} at {place}");
            }
        }
        let cut = deserialize(&context(), &bytes(&words)[..42]).unwrap_err();
        assert_eq!(cut.message(), "word 10: the binary ends inside a word");
    }
}

/// A binary that has `%1` as `void`, `%2` as `bool`, `%3` as `true` and `%4` as `() -> void` in its first 20 words.
fn assemble(instructions: impl IntoIterator<Item = (Opcode, Vec<u32>)>) -> Vec<u32> {
    let start = [
        (OpMemoryModel, vec![0, 1]),
        (OpTypeVoid, vec![1]),
        (OpTypeBool, vec![2]),
        (OpConstantTrue, vec![2, 3]),
        (OpTypeFunction, vec![4, 1]),
        (OpCapability, vec![1]),
    ];
    let all = start.into_iter().chain(instructions);
    let words = all.flat_map(|(opcode, rest)| {
        [(rest.len() as u32 + 1) << 16 | opcode.value() as u32].into_iter().chain(rest)
    });
    [0x0723_0203, 0x1_0000, 0, 1 << 20, 0].into_iter().chain(words).collect()
}

/// The same with one function, whose first block `%6` starts at word 25.
fn function(body: impl IntoIterator<Item = (Opcode, Vec<u32>)>) -> Vec<u32> {
    let start = [(OpFunction, vec![1, 5, 0, 4]), (OpLabel, vec![6])];
    assemble(start.into_iter().chain(body).chain([(OpFunctionEnd, vec![])]))
}

#[test]
fn an_error_names_the_instruction_at_fault() {
    let end = || (OpReturn, vec![]);
    for (words, expected) in [
        (assemble([(OpTypeBool, vec![2])]), "word 20: %2 is defined twice"),
        (assemble([(OpTypePointer, vec![7, 99, 2])]), "word 20: 99 is not a known `StorageClass`"),
        (function([(OpLogicalNot, vec![2, 7, 9]), end()]), "word 27: %9 is not defined before this use"),
        (function([(OpIAdd, vec![2, 7, 3, 3]), end()]), "word 27: `spirv.IAdd` "),
        (
            function([(OpBranch, vec![6])]),
            "word 27: expected %6 to be a block of this function, and not its first",
        ),
        (function([]), "word 25: expected this block to end"),
    ] {
        let error = read(&words).unwrap_err();
        assert!(error.message().starts_with(expected), "{error}");
    }
}

#[test]
fn a_small_binary_cannot_stand_for_a_huge_module() {
    let inner = |id| if id == 10 { 2 } else { id - 1 };
    let doubling = assemble((10..80).map(|id| (OpTypeStruct, vec![id, inner(id), inner(id)])));
    assert!(read(&doubling).unwrap_err().message().contains("far more IR than its size allows"));
    let deep = assemble((10..5000).map(|id| (OpTypeRuntimeArray, vec![id, inner(id)])));
    assert!(read(&deep).unwrap_err().message().contains("more than 255 types or constants"));

    let nested = |depth: u32| {
        let headers = (0..depth).flat_map(|level| {
            let (inside, merge) = (10 + 2 * level, 11 + 2 * level);
            [
                (OpSelectionMerge, vec![merge, 0]),
                (OpBranchConditional, vec![3, inside, merge]),
                (OpLabel, vec![inside]),
            ]
        });
        let merges = (0..depth)
            .rev()
            .flat_map(|level| [(OpBranch, vec![11 + 2 * level]), (OpLabel, vec![11 + 2 * level])]);
        deserialize(&context(), &bytes(&function(headers.chain(merges).chain([(OpReturn, vec![])]))))
    };
    assert!(serialize(nested(1023).unwrap().root()).is_ok());
    assert!(nested(1024).unwrap_err().message().contains("more than 1023 selections and loops"));
}

#[test]
fn a_loop_of_one_block_gets_a_block_that_leads_back() {
    let words = function([
        (OpBranch, vec![7]),
        (OpLabel, vec![7]),
        (OpLoopMerge, vec![8, 7, 0]),
        (OpBranchConditional, vec![3, 7, 8]),
        (OpLabel, vec![8]),
        (OpReturn, vec![]),
    ]);
    assert!(read(&words).unwrap().contains("spirv.BranchConditional %true, ^bb2, ^bb3"));
}

#[test]
fn a_break_out_of_a_selection_is_refused() {
    let words = function([
        (OpBranch, vec![7]),
        (OpLabel, vec![7]),
        (OpLoopMerge, vec![8, 9, 0]),
        (OpBranch, vec![10]),
        (OpLabel, vec![10]),
        (OpSelectionMerge, vec![11, 0]),
        (OpBranchConditional, vec![3, 8, 11]),
        (OpLabel, vec![11]),
        (OpBranch, vec![9]),
        (OpLabel, vec![9]),
        (OpBranch, vec![7]),
        (OpLabel, vec![8]),
        (OpReturn, vec![]),
    ]);
    let error = read(&words).unwrap_err();
    assert!(error.message().starts_with("word 39: a branch leaves this construct"), "{error}");
}
