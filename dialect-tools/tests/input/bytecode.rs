//! Bytecode: the stored files, what MLIR writes and reads, and files that are damaged.

use std::path::Path;

use dialect_runtime::Use;
use dialect_runtime::prelude::*;

use crate::support::{DIALECT_OPT, MLIR_OPT};
use crate::{GENERIC, OPEN};

const LOCATIONS: &str = "--mlir-print-debuginfo";

/// The bytecode and the text of each file in `tests/bytecode`.
fn stored() -> Vec<(Vec<u8>, Vec<u8>)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/bytecode");
    let read = |name: &str, ending| std::fs::read(folder.join(name).with_extension(ending)).unwrap();
    ["builtin", "debug_info", "functions"].map(|name| (read(name, "mlirbc"), read(name, "mlir"))).into()
}

fn context() -> Context {
    Context::new(dialects::all()).allow_unregistered(true)
}

fn read(file: &[u8]) -> Ir {
    Ir::parse(&context(), file).unwrap()
}

fn text(ir: &Ir) -> String {
    let mut text = Vec::new();
    ir.write(&mut text, PrintOptions::default().generic(true).debug_info(true)).unwrap();
    String::from_utf8(text).unwrap()
}

/// For each value, the place in the IR of each of its users.
fn use_orders(ir: &Ir) -> Vec<Vec<(usize, usize)>> {
    let place = |each: Use<'_>| (ir.walk().position(|op| op == each.user()).unwrap(), each.index());
    let arguments = ir.walk().flat_map(|op| op.all_regions()).flat_map(|region| region.blocks());
    let values =
        ir.walk().flat_map(|op| op.all_results()).chain(arguments.flat_map(|block| block.arguments()));
    values.map(|value| value.uses().map(place).collect()).collect()
}

fn output(tool: &str, flags: &[&str], input: &[u8]) -> Vec<u8> {
    assert_cmd::Command::new(tool).arg(OPEN).args(flags).write_stdin(input).unwrap().stdout
}

#[test]
fn stored_files_are_read() {
    for (bytecode, source) in stored() {
        similar_asserts::assert_eq!(text(&read(&bytecode)), text(&read(&source)));
    }
}

#[test]
fn what_is_written_reads_back_with_its_order_of_uses() {
    for (_, source) in stored() {
        let (ir, again) = (read(&source), read(&output(DIALECT_OPT, &["--emit-bytecode"], &source)));
        similar_asserts::assert_eq!(text(&again), text(&ir));
        assert_eq!(use_orders(&again), use_orders(&ir));
    }
}

#[test]
fn places_in_the_text_become_locations() {
    let ir = read(&read(b"\n  \"t.op\"() : () -> ()").to_bytecode().unwrap());
    assert_eq!(ir.walk().last().unwrap().loc().to_string(), "<input>:2:3");
}

#[test]
fn places_survive_being_read_and_written_again() {
    let source = br#""t.a"() : () -> () loc("f":1:2) "t.b"() {at = loc("f":1:2)} : () -> () loc("g":1:2)
        "t.c"() ({ ^b(%x: i8 loc("f":1:2)): "t.d"() : () -> () loc(fused["f":1:2, "f":3:4]) }) : () -> () loc("f":1:2)"#;
    let again = (0..2).fold(read(source), |ir, _| read(&ir.to_bytecode().unwrap()));
    similar_asserts::assert_eq!(text(&again), text(&read(source)));
}

#[test]
fn attributes_that_are_stored_as_text_lose_nothing() {
    let domain = "#llvm.alias_scope_domain<id = distinct[0]<>>";
    let scope = |id| format!("#llvm.alias_scope<id = distinct[{id}]<>, domain = {domain}>");
    let unit = r#"#llvm.di_compile_unit<id = distinct[3]<>, sourceLanguage = DW_LANG_C, file = <"a" in "b">,
        isOptimized = false, emissionKind = None, splitDebugFilename = "a.dwo">"#;
    let ir = read(crate::with_attribute(&format!("[{}, {}, {unit}]", scope(1), scope(2))).as_bytes());
    assert_eq!(text(&read(&ir.to_bytecode().unwrap())), text(&ir));
}

#[test]
fn what_needs_a_dialect_names_it() {
    let bare = Context::new([]).allow_unregistered(true);
    for (source, expected) in [
        ("%0 = arith.constant 1 : i32", "without its definition, in the dialect `arith`"),
        (r#""t.op"() {a = #llvm.di_file<"a" in "b">} : () -> ()"#, "the dialect `llvm`, which is not loaded"),
    ] {
        let error = Ir::parse(&bare, &read(source.as_bytes()).to_bytecode().unwrap()).unwrap_err();
        assert!(error.message().contains(expected), "{error}");
    }
}

#[test]
fn properties_that_the_writer_only_kept_are_read() {
    let bare = Context::new([]).allow_unregistered(true);
    let kept = Ir::parse(&bare, r#"%0 = "arith.constant"() <{value = 7 : i8}> : () -> i8"#).unwrap();
    assert!(read(&kept.to_bytecode().unwrap()).to_string().contains("arith.constant 7 : i8"));
}

#[test]
fn a_file_that_is_cut_gets_an_offset() {
    let context = context();
    for (bytecode, _) in stored() {
        for length in 4..bytecode.len() {
            let error = Ir::parse(&context, &bytecode[..length]).unwrap_err();
            assert!(error.message().starts_with("at byte "), "{error}");
        }
    }
}

#[test]
fn a_damaged_file_is_refused_or_reads_back() {
    let (mut random, mut accepted) = (fastrand::Rng::with_seed(1), 0);
    for (bytecode, _) in stored() {
        let context = context();
        for place in 4..bytecode.len() {
            let mut damaged = bytecode.clone();
            damaged[place] = if random.bool() { random.u8(..) } else { damaged[place] ^ 2 << random.u8(..3) };
            if let Ok(ir) = Ir::parse(&context, &damaged) {
                let again = Ir::parse(&context, &ir.to_bytecode().unwrap());
                assert_eq!(again.map(|again| format!("{again:#}")), Ok(format!("{ir:#}")), "at byte {place}");
                accepted += 1;
            }
        }
    }
    assert!(accepted > 100, "{accepted}");
}

#[test]
#[ignore = "needs mlir-opt-22"]
fn mlir_reads_ours_and_we_read_each_of_its_versions() {
    for (bytecode, source) in stored() {
        let as_mlir_reads =
            |file: &[u8]| String::from_utf8(output(MLIR_OPT, &[GENERIC, LOCATIONS], file)).unwrap();
        for version in 0..=6 {
            let flag = format!("--emit-bytecode-version={version}");
            let theirs = output(MLIR_OPT, &["--emit-bytecode", &flag], &source);
            let ir = read(&theirs);
            similar_asserts::assert_eq!(
                as_mlir_reads(text(&ir).as_bytes()),
                as_mlir_reads(&theirs),
                "{flag}"
            );
            if version == 6 {
                similar_asserts::assert_eq!(as_mlir_reads(&bytecode), as_mlir_reads(&theirs));
            }
        }
    }
}

#[test]
#[ignore = "needs mlir-opt-22"]
fn an_order_of_uses_survives_a_trip_through_mlir() {
    // Text makes an op after the ops inside it, so its use comes before theirs. Most of the list is in order.
    let nest = r#""t.a"(%0) ({ "t.b"(%0) ({ "t.c"(%0) : (i1) -> () }) : (i1) -> () }) : (i1) -> ()"#;
    for others in [0, 9] {
        let source =
            format!(r#"%0 = "t.x"() : () -> i1 {nest} {}"#, r#""t.d"(%0) : (i1) -> () "#.repeat(others));
        let ir = read(source.as_bytes());
        assert_eq!(
            use_orders(&read(&output(MLIR_OPT, &["--emit-bytecode"], source.as_bytes()))),
            use_orders(&ir)
        );
        let theirs = output(MLIR_OPT, &["--emit-bytecode"], &ir.to_bytecode().unwrap());
        assert_eq!(use_orders(&read(&theirs)), use_orders(&ir));
    }
}
