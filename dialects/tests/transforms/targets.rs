//! What `llvm` and `spirv` say through the interfaces of the generic passes.

#![cfg(all(feature = "llvm", feature = "spirv"))]

use dialect_runtime::interfaces::{InlinableCall, Way};

use super::*;

fn parse(text: &str) -> Ir {
    Ir::parse(&Context::new(dialects::all()), text).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

/// Whether the op with the attribute `call` is inlined. The IR must then be valid.
fn is_inlined(text: &str) -> bool {
    let mut ir = parse(text);
    let inlined =
        ir.edit(|root, edit| InlinableCall::new(marked(root, "call")).map(|call| call.inline(edit)));
    ir.verify().unwrap();
    inlined.is_some()
}

#[test]
fn an_llvm_function_is_inlined_only_if_a_copy_means_the_same() {
    let plain = "@g(%p: !llvm.ptr)";
    for (head, body, expected) in [
        (plain, "llvm.br ^end  ^end:", true),
        (plain, "llvm.call @f(%p) : (!llvm.ptr) -> ()", true),
        (plain, "llvm.call tail @f(%p) : (!llvm.ptr) -> ()", false),
        (
            plain,
            "%n = llvm.mlir.constant(1 : i32) : i32  %a = llvm.alloca %n x i8 : (i32) -> !llvm.ptr",
            false,
        ),
        ("weak @g(%p: !llvm.ptr)", "", false),
        ("@g(%p: !llvm.ptr {llvm.byval = i64})", "", false),
    ] {
        let caller =
            "llvm.func @f(%p: !llvm.ptr) { llvm.call @g(%p) {call} : (!llvm.ptr) -> ()  llvm.return }";
        assert_eq!(
            is_inlined(&format!("{caller}  llvm.func {head} {{ {body}  llvm.return }}")),
            expected,
            "{head} {body}"
        );
    }
}

#[test]
fn a_spirv_function_is_inlined_unless_it_returns_early() {
    let early = "spirv.mlir.selection { spirv.BranchConditional %c, ^out, ^on  ^out: spirv.Return  ^on: spirv.mlir.merge }";
    for (body, expected) in [("", true), (early, false)] {
        let text = format!(
            r#"spirv.module Logical GLSL450 {{
                 spirv.func @g(%c: i1) "None" {{ {body}  spirv.Return }}
                 spirv.func @f(%c: i1) "None" {{ spirv.FunctionCall @g(%c) {{call}} : (i1) -> ()  spirv.Return }} }}"#
        );
        assert_eq!(is_inlined(&text), expected, "{body}");
    }
}

#[test]
fn llvm_ops_tell_their_ways_and_their_effects() {
    let ir = parse(
        "llvm.func @f(%p: !llvm.ptr, %x: i8) {
           %a = llvm.load %p {plain} : !llvm.ptr -> i8
           %b = llvm.load volatile %p {odd} : !llvm.ptr -> i8
           %c = llvm.sdiv %a, %b {division} : i8
           llvm.switch %x : i8, ^end [3: ^end, -1: ^end] {switch}
         ^end: llvm.return }",
    );
    let [plain, odd, division, switch] =
        ["plain", "odd", "division", "switch"].map(|mark| marked(ir.root(), mark));
    let unrelated = result_of(division);
    assert_eq!(
        (plain.effects_on(unrelated), odd.effects_on(unrelated)),
        (Some(Effects::None), odd.effects())
    );
    assert!(!division.is_speculatable());
    let way = |flag| switch.chosen_way_with(&[Some(IntegerAttr::new(ir.context(), I8, flag).into())]);
    assert_eq!([0, 3, -1].map(way), [0, 1, 2].map(|index| Some(Way::Successor(index))));
}
