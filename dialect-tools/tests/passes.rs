//! The passes of `dialect-opt`, on the files in `tests/passes`. The first line of each has its flags.

mod support;

use std::path::Path;

use support::{DIALECT_OPT, MLIR_OPT, run, squeeze};

fn check_against_expected(tool: &str) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/passes");
    let files =
        std::fs::read_dir(&folder).unwrap().map(|file| file.unwrap().file_name().into_string().unwrap());
    let mut names: Vec<_> = files.filter_map(|file| Some(file.split_once('.')?.0.to_owned())).collect();
    names.sort();
    names.dedup();
    assert!(!names.is_empty());
    for name in names {
        let read = |ending: &str| std::fs::read_to_string(folder.join(format!("{name}.{ending}"))).unwrap();
        let input = read("mlir");
        let flags: Vec<_> = input.lines().next().unwrap().split(' ').skip(1).collect();
        let outcome = run(tool, &flags, &input);
        similar_asserts::assert_eq!(
            squeeze(&outcome.output),
            read("expected.mlir"),
            "{name}: {}",
            outcome.errors
        );
    }
}

#[test]
fn each_pass_gives_what_is_expected() {
    check_against_expected(DIALECT_OPT);
}

#[test]
#[ignore = "needs mlir-opt-22"]
fn mlir_gives_the_same() {
    check_against_expected(MLIR_OPT);
}
