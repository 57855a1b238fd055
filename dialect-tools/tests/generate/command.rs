use std::fs;

use dialect_tools::Generator;

use crate::support::run;

const DIALECT_GEN: &str = env!("CARGO_BIN_EXE_dialect-gen");

#[test]
fn a_file_gets_what_standard_output_would() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("builtin.md");
    let written = run(DIALECT_GEN, &["docs", "builtin", "-o", file.to_str().unwrap()], "");
    assert_eq!((written.status, written.output.as_str()), (Some(0), ""));
    let printed = run(DIALECT_GEN, &["docs", "builtin"], "").output;
    assert!(printed.contains("### `builtin.module`"), "{printed}");
    assert_eq!(fs::read_to_string(file).unwrap(), printed);
}

#[test]
fn a_mistake_is_named_and_leaves_the_file() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "before").unwrap();
    let path = file.path().to_str().unwrap();
    let below = format!("{path}/below");
    for (arguments, message) in [
        (["json", "nvm", "-o", path], "found `nvm`"),
        (["yaml", "builtin", "-o", path], "python-enums, python-ops, docs, irdl, json"),
        (["json", "builtin", "-o", &below], "error: cannot write"),
    ] {
        let outcome = run(DIALECT_GEN, &arguments, "");
        assert_eq!(outcome.status, Some(1));
        assert!(outcome.errors.contains(message), "{}", outcome.errors);
    }
    assert_eq!(fs::read_to_string(file).unwrap(), "before");
}

#[test]
fn every_shipped_op_is_described() {
    for dialect in dialects::all() {
        let [docs, json] =
            [Generator::Docs, Generator::Json].map(|generator| generator.generate(dialect).text);
        let json: serde_json::Value = serde_json::from_str(&json).unwrap();
        for (index, name) in dialect.op_names().enumerate() {
            assert!(docs.contains(&format!("\n### `{name}`\n")), "{name}");
            assert_eq!(json["ops"][index]["name"], name);
        }
        assert_eq!(Generator::PythonEnums.generate(dialect).warnings, [""; 0]);
    }
}
