//! Runs `dialect-import` on `Lamp.td` and its dump, and uses `lamp.rs`, which is the result.

#![cfg(all(feature = "arith", feature = "func"))]

mod circuits;
mod failures;
#[cfg(all(feature = "llvm", feature = "targets"))]
mod intrinsics;
mod lamp;
mod shipped;

use std::path::Path;

use assert_cmd::Command;
use dialect_runtime::prelude::*;
use dialect_tools::import::Importer;
use serde_json::Value as Json;

const DUMP: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/import/lamp.json");
const DEFINITION: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/import/Lamp.td");

fn importer() -> Command {
    Command::new(env!("CARGO_BIN_EXE_dialect-import"))
}

/// The module and the summary.
fn imported(arguments: &[&str]) -> (String, String) {
    let output = importer().args(arguments).assert().success().get_output().clone();
    (String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
}

/// `source` without its layout, which depends on whether `rustfmt` is installed.
fn words(source: &str) -> String {
    source.replace([' ', ',', '\n'], "").replace('#', "\n#")
}

#[track_caller]
fn assert_is_lamp(source: &str) {
    similar_asserts::assert_eq!(words(source), words(include_str!("lamp.rs")));
}

/// Reads `op` in a block with these arguments, and prints it.
fn reprinted(arguments: &str, op: &str) -> Result<String> {
    let context = Context::new([&lamp::LAMP, &dialects::func::FUNC]);
    let ir = Ir::parse(&context, &format!("func.func @f({arguments}) {{\n{op}\nreturn\n}}"))?;
    Ok(ir.to_string().lines().nth(2).unwrap().trim().to_owned())
}

#[test]
fn the_dump_gives_the_module_and_a_summary() {
    let (source, summary) = imported(&[DUMP]);
    assert_is_lamp(&source);
    let expected = "\
lamp: ops 3, enums 1, attributes 0, types 2, interfaces 0
  ops that keep their syntax: 2 of 3
  ops that need no hand-written code: 2 of 3
  uses: dialects::arith
  lacks the dialect `grid`: import it, and add --map grid=PATH
  pieces of C++ marked `// Not translated`: 7
    predicate: 3
    syntax: 3
    verifier: 1
";
    similar_asserts::assert_eq!(summary, expected);
    assert_eq!(source.matches("// Not translated").count(), 7);
}

#[test]
#[ignore = "needs llvm-tblgen-22"]
fn the_definition_gives_the_same_module() {
    assert_is_lamp(&imported(&[DEFINITION]).0);
}

#[test]
fn a_record_in_two_inputs_counts_once() {
    assert_is_lamp(&imported(&[DUMP, DUMP]).0);
}

#[test]
fn a_dump_in_utf16_is_read_from_standard_input() {
    let text = format!("\u{feff}{}", include_str!("lamp.json"));
    let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let output = importer().arg("-").write_stdin(bytes).assert().success().get_output().stdout.clone();
    assert_is_lamp(&String::from_utf8(output).unwrap());
}

#[test]
fn formats_defaults_and_derived_types_work() {
    let bulb = "%b: !lamp.bulb<f16, 40>";
    let level = |rest: &str| reprinted(bulb, &format!("%0 = lamp.level %b {rest} : <f16, 40>")).unwrap();
    assert_eq!(level("as warm {sampleCount = 16 : i32}"), "%0 = lamp.level %arg0 : <f16, 40>");
    assert_eq!(level("as day_light"), "%0 = lamp.level %arg0 as day_light : <f16, 40>");
    let wrong = reprinted(bulb, r#"%0 = "lamp.level"(%b) : (!lamp.bulb<f16, 40>) -> f32"#).unwrap_err();
    assert!(wrong.to_string().contains("f16"), "{wrong}");

    let generic =
        r#"%0 = "lamp.brighter"(%v) <{fastmath = #arith.fastmath<nnan>}> : (vector<2xf32>) -> vector<2xi1>"#;
    let custom = reprinted("%v: vector<2xf32>", generic).unwrap();
    assert_eq!(custom, "%0 = lamp.brighter %arg0 fastmath<nnan> : vector<2xf32>");
}

#[test]
fn what_needs_cpp_round_trips_as_text() {
    let types = "(!lamp.strip<2x?xf32, [1 -> 2]>, !lamp.shade<\"silk>\">, !lamp<halo wide>, i1)";
    let arguments = "%arg0: !lamp.strip<2x?xf32, [1 -> 2]>, %arg1: !lamp.shade<\"silk>\">, \
                     %arg2: !lamp<halo wide>, %arg3: i1";
    let op = format!(r#""lamp.wire"(%arg0, %arg1, %arg2, %arg3) : {types} -> ()"#);
    assert_eq!(reprinted(arguments, &op).unwrap(), op);
}

#[test]
fn options_choose_docs_dialects_and_paths() {
    assert!(!imported(&[DUMP, "--no-docs"]).0.contains("///"));
    assert!(imported(&[DUMP, "--dialect", "grid"]).0.contains("pub struct SocketType;"));
    let (source, summary) = imported(&[DUMP, "--map", "grid=crate::power"]);
    for part in ["use crate::power as grid;", "Operand<grid::SocketType>", "grid::GRID"] {
        assert!(source.contains(part), "{part} is not in\n{source}");
    }
    assert!(!summary.contains("lacks"), "{summary}");
}

#[test]
fn no_damage_to_a_record_causes_a_panic() {
    let dump: Json = serde_json::from_str(include_str!("lamp.json")).unwrap();
    let file = tempfile::NamedTempFile::with_suffix(".json").unwrap();
    let records = dump.as_object().unwrap().values().filter_map(Json::as_object);
    let fields: std::collections::BTreeSet<_> = records.flat_map(|record| record.keys()).collect();
    for field in fields.into_iter().filter(|field| field.starts_with(char::is_lowercase)) {
        let mut damaged = dump.clone();
        for (name, record) in damaged.as_object_mut().unwrap() {
            if let Some(value) = record.get_mut(field) {
                *value = if value.is_string() { ")`é$(".into() } else { serde_json::json!({ "def": name }) };
            }
        }
        std::fs::write(&file, damaged.to_string()).unwrap();
        match Importer::new().dialect("lamp").import(file.path()) {
            Ok(import) => assert!(import.source.contains("pub static LAMP"), "{field}"),
            Err(error) => assert!(error.to_string().contains("expected the dialect"), "{field}: {error}"),
        }
    }
}

#[test]
fn the_output_file_is_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let file: &Path = &folder.path().join("lamp.rs");
    std::fs::write(file, "old").unwrap();
    importer().args([DUMP, "-o"]).arg(file).assert().success().stdout("");
    assert_is_lamp(&std::fs::read_to_string(file).unwrap());
}
