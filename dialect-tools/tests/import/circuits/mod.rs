//! Uses `wire.rs` and `board.rs`, which are imported from the `.td` files beside them.

mod board;
mod wire;

use dialect_runtime::prelude::*;
use dialect_tools::import::{Import, Importer};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/import/circuits");

fn import(name: &str, file: &str) -> Import {
    let importer = Importer::new().include("/usr/lib/llvm-22/include").docs(false).dialect(name);
    let importer = if name == "wire" { importer } else { importer.map("wire", "super::wire") };
    importer.import(format!("{FOLDER}/{file}")).unwrap()
}

fn read(text: &str) -> Result<Ir> {
    Ir::parse(&Context::new([&board::BOARD]), text)
}

#[track_caller]
fn assert_prints_back(text: &str) {
    let printed = read(text).unwrap().to_string();
    let last = text.lines().last().unwrap();
    assert!(printed.contains(last), "`{last}` is not in\n{printed}");
}

/// With `UPDATE_MODULES=1` it rewrites them.
#[test]
#[ignore = "needs llvm-tblgen-22 and libmlir-22-dev"]
fn the_definitions_give_these_modules() {
    for (name, file) in [("wire", "Wire.td"), ("board", "Board.td")] {
        let (module, source) = (format!("{FOLDER}/{name}.rs"), import(name, file).source);
        if std::env::var_os("UPDATE_MODULES").is_some() {
            std::fs::write(&module, &source).unwrap();
        }
        similar_asserts::assert_eq!(
            super::words(&source),
            super::words(&std::fs::read_to_string(module).unwrap())
        );
    }
}

#[test]
#[ignore = "needs llvm-tblgen-22 and libmlir-22-dev"]
fn an_op_that_may_refuse_valid_ir_is_not_counted_as_complete() {
    let summary = import("board", "Board.td").summary;
    // Not `sheet`, `latch`, `measure`, `clash`, `plate` or `print`, nor the two that were dropped.
    assert_eq!((summary.ops, summary.complete_ops), (15, 7));
    assert_eq!(summary.missing, ["heat"]);
}

#[test]
fn what_is_dropped_is_marked() {
    let marks: Vec<_> =
        include_str!("board.rs").lines().filter(|line| line.starts_with("// Not translated")).collect();
    let dropped = [
        "getRegionKind",
        "join two words",
        "case `Hidden`",
        "`part` also takes `GridType`",
        "TwinType",
        "\"cut-out\"",
        "the dialect `heat`",
        "huge = 1e300",
        "its own kind",
    ];
    for what in dropped {
        assert!(marks.iter().any(|mark| mark.contains(what)), "no mark has {what}");
    }
}

#[test]
fn an_attribute_with_a_type_can_stand_before_a_colon() {
    let ir = read(r#"%0 = "board.drill"() <{pitch = #board.pitch<250> : i32}> : () -> f32"#).unwrap();
    let again = read(&ir.to_string()).unwrap();
    assert_eq!(format!("{again:#}"), format!("{ir:#}"));
    read("%0 = board.drill <250> : f32").unwrap();
}

#[test]
fn an_enum_is_not_joined_to_its_mnemonic() {
    assert_prints_back("board.flip top <satin, 3>");
    let context = Context::new([&board::BOARD]);
    for text in ["#board<side top>", r#"#board<side "+">"#] {
        assert_eq!(Attribute::parse(&context, text).unwrap().to_string(), text);
    }
}

#[test]
fn the_builtin_module_can_be_a_parent() {
    read("board.flip top <matt>").unwrap();
    let error = read("board.module { board.flip top <matt> }").unwrap_err();
    assert!(error.message().contains("builtin.module"), "{error}");
}

#[test]
fn a_graph_region_can_hold_a_cycle() {
    read("board.module { %q = board.latch Rising low %q : <8> -> !wire.bus<8> }").unwrap();
}

#[test]
fn a_mapped_dialect_gives_its_constraints_and_enums() {
    let ir = read("board.module { %q = board.latch Falling high %q : <8> -> !wire.bus<8> }").unwrap();
    let latch = ir.walk().of::<board::LatchOp>().next().unwrap();
    assert_eq!((latch.edge(), latch.level()), (wire::Edge::Falling, wire::WireValue::High));
    assert!(include_str!("board.rs").contains("Res<wire::constraints::Conductor>"));
    assert!(!include_str!("board.rs").contains("conducts("));
}

#[test]
fn dependent_dialects_are_loaded() {
    read("func.func private @f(!wire.bus<1>)").unwrap();
}

#[test]
fn enum_properties_are_spelled_as_in_tablegen() {
    assert_prints_back("board.plate metal<gold> silk, mask");
    let coat = |metal| format!("{:#}", read(&format!("board.coat <{{metal = {metal}}}>")).unwrap());
    assert_eq!(coat("#board<metal gold>"), coat("1 : i64"));
    let ir = read("board.print").unwrap();
    let print = ir.walk().of::<board::PrintOp>().next().unwrap();
    assert_eq!(print.layers(), board::Layers::Silk | board::Layers::Mask);
}

#[test]
fn mixed_lists_and_groups_with_one_first_token_keep_their_syntax() {
    let n = "%0 = unrealized_conversion_cast to index\n";
    assert_prints_back(&format!("{n}board.cut [1, %0] (%0, 4), least 2 depth 3"));
    read(&format!("{n}board.cut [] (), most 5 rough")).unwrap();
}

#[test]
fn operands_of_one_type_may_differ_in_what_is_known_of_their_shape() {
    let merge = |b, both| {
        let values = format!("%a, %b = unrealized_conversion_cast to tensor<4xi8>, {b}");
        read(&format!(r#"{values} %c = "board.merge"(%a, %b) : (tensor<4xi8>, {b}) -> {both}"#))
    };
    merge("tensor<?xi8>", "tensor<4xi8>").unwrap();
    assert!(merge("tensor<5xi8>", "tensor<4xi8>").is_err());
    assert!(merge("tensor<4xi8>", "tensor<?xi8>").is_err());
}

fn etch(acid: &str) -> Result<Ir> {
    let values = "%m, %c = unrealized_conversion_cast to memref<i1>, memref<i8>";
    read(&format!(r#"{values} "board.etch"(%m, %c) <{{acid = {acid}}}> : (memref<i1>, memref<i8>) -> ()"#))
}

#[test]
fn effects_fall_on_the_operands_that_have_them() {
    let ir = etch("f32").unwrap();
    let op = ir.walk().of::<board::EtchOp>().next().unwrap();
    let effects: Vec<_> =
        op.effects_by_value().unwrap().iter().map(|effect| (effect.kind, effect.on)).collect();
    assert_eq!(effects, [(Effects::Read, Some(op.mask())), (Effects::Write, op.copper())]);
}

#[test]
fn a_choice_of_attributes_can_have_a_type_among_them() {
    assert!(etch("f32").is_ok() && etch(r#""nitric""#).is_ok() && etch("7").is_err());
}

#[test]
fn kept_text_compares_by_its_tokens() {
    read(r#"func.func @f(%a: !wire.label<"vcc",i8>) -> !wire.label< "vcc" , i8> { return %a : !wire.label<"vcc", i8> }"#)
        .unwrap();
}

#[test]
fn an_alias_in_kept_text_is_resolved() {
    let printed = read("!byte = i8\nfunc.func private @f(!wire.label<\"vcc\", !byte>)").unwrap().to_string();
    assert!(printed.contains(r#"!wire.label<"vcc", i8>"#), "{printed}");
}
