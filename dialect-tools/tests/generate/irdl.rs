use std::fs;

use dialect_tools::Generator;

use crate::awkward::ODD;
use crate::support::{MLIR_OPT, Outcome, run};

fn run_mlir(irdl: &str, input: &str) -> Outcome {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, irdl).unwrap();
    run(MLIR_OPT, &["--irdl-file", file.path().to_str().unwrap()], input)
}

#[test]
fn each_loss_is_reported() {
    let warnings = Generator::Irdl.generate(&ODD).warnings;
    for start in [
        "#odd.word: left out: IRDL has no enum attributes",
        "odd.row.size: left out: IRDL takes only names",
        "odd.row: left out: in IRDL, types, attributes and ops cannot share",
        "!odd.table: its format is lost",
        "odd.note: `tail` is left out",
        "odd.note: IRDL has no properties",
        "odd.yield: IRDL refuses values of different types in `values`",
        "odd.yield: IRDL has no terminators",
    ] {
        assert!(warnings.iter().any(|warning| warning.starts_with(start)), "{start}\n{warnings:#?}");
    }
    let whole = ["odd.pack", "odd.mix", "!odd.row: its format"];
    assert!(!warnings.iter().any(|warning| whole.iter().any(|start| warning.starts_with(start))));
}

#[test]
#[ignore = "needs mlir-opt-22"]
fn mlir_gives_the_verdicts_of_the_definition() {
    let irdl = Generator::Irdl.generate(&ODD).text;
    for (op, is_valid) in [
        (r#"%r = "odd.pack"(%f, %f) : (f32, f32) -> !odd.row<f16, 2>"#, true),
        (r#"%r = "odd.pack"(%d, %d, %b) : (f64, f64, i1) -> !odd.row<f16, 2>"#, true),
        (r#"%r = "odd.pack"(%f, %d) : (f32, f64) -> !odd.row<f16, 2>"#, false),
        (r#"%r = "odd.pack"(%i, %i) : (i32, i32) -> !odd.row<f16, 2>"#, false),
        (r#"%r = "odd.pack"(%f, %f) : (f32, f32) -> !odd.row<i8, 2>"#, false),
        (r#"%r = "odd.pack"(%f, %f) : (f32, f32) -> f32"#, false),
        (r#""odd.mix"(%i, %b) : (i32, i1) -> ()"#, true),
        (r#""odd.mix"(%i, %f) : (i32, f32) -> ()"#, false),
        (r#""odd.note"() {"the \"|`\\ text" = "", level = 200 : i8} : () -> ()"#, true),
        (r#""odd.note"() {"the \"|`\\ text" = "", level = 1 : i8} : () -> ()"#, false),
        (r#""odd.note"() {"the \"|`\\ text" = 1, level = 0 : i8} : () -> ()"#, false),
    ] {
        let text = format!("func.func @f(%f: f32, %d: f64, %i: i32, %b: i1) {{\n{op}\nreturn }}");
        let outcome = run_mlir(&irdl, &text);
        assert_eq!(outcome.status, Some(i32::from(!is_valid)), "{op}\n{}", outcome.errors);
        assert!(is_valid || outcome.errors.starts_with("<stdin>:2:"), "{}", outcome.errors);
    }
}

#[test]
#[ignore = "needs mlir-opt-22"]
fn mlir_loads_every_shipped_dialect_under_another_name() {
    for dialect in dialects::all() {
        let (name, irdl) = (dialect.name(), Generator::Irdl.generate(dialect).text);
        let irdl = irdl.replacen(&format!("@{name} "), "@copy ", 1).replace(&format!("@{name}::"), "@copy::");
        let outcome = run_mlir(&irdl, "");
        assert_eq!((outcome.status, outcome.errors.as_str()), (Some(0), ""), "{name}");
    }
}
