//! Runs the files in `tests/dialects` through `dialect-opt`.

mod support;

use std::path::{Path, PathBuf};

use support::{DIALECT_OPT, MLIR_OPT, Outcome, run, squeeze};

const MARKER: &str = "// -----\n";
const GENERIC: &str = "--mlir-print-op-generic";

fn files(prefix: &str) -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/dialects");
    let entries = |folder: &Path| folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let paths = entries(&root).flat_map(|folder| entries(&folder));
    let wanted = paths.filter(|path| path.file_name().unwrap().to_string_lossy().starts_with(prefix));
    let files: Vec<_> = wanted.map(|path| (path.clone(), std::fs::read_to_string(path).unwrap())).collect();
    assert!(!files.is_empty(), "no file in {} starts with `{prefix}`", root.display());
    files
}

fn pieces(tool: &str, flags: &[&str], text: &str) -> Outcome {
    run(tool, &[&["--allow-unregistered-dialect", "--split-input-file"], flags].concat(), text)
}

#[track_caller]
fn printed(path: &Path, tool: &str, flags: &[&str], text: &str) -> String {
    let outcome = pieces(tool, flags, text);
    assert_eq!(outcome.status, Some(0), "{tool} on {}:\n{}", path.display(), outcome.errors);
    outcome.output
}

#[test]
fn valid_files_read_back_from_both_forms() {
    for (path, text) in files("valid") {
        let print = |flags: &[&str], text: &str| printed(&path, DIALECT_OPT, flags, text);
        let (custom, generic) = (print(&[], &text), print(&[GENERIC], &text));
        similar_asserts::assert_eq!(print(&[GENERIC], &custom), generic, "{}", path.display());
        similar_asserts::assert_eq!(print(&[], &generic), custom, "{}", path.display());
    }
}

#[test]
fn invalid_files_give_the_errors_that_they_announce() {
    for (path, text) in files("invalid") {
        assert!(text.split(MARKER).all(|piece| piece.contains("expected-error")), "{}", path.display());
        printed(&path, DIALECT_OPT, &["--verify-diagnostics"], &text);
    }
}

#[test]
#[ignore = "needs mlir-opt-22"]
fn valid_files_print_as_in_mlir() {
    for (path, text) in files("valid") {
        for flags in [&[][..], &[GENERIC]] {
            let [ours, theirs] =
                [DIALECT_OPT, MLIR_OPT].map(|tool| squeeze(&printed(&path, tool, flags, &text)));
            similar_asserts::assert_eq!(ours, theirs, "{}", path.display());
        }
    }
}

#[test]
#[ignore = "needs mlir-opt-22"]
fn mlir_refuses_the_invalid_files() {
    for (path, text) in files("invalid") {
        for piece in text.split(MARKER) {
            assert_ne!(pieces(MLIR_OPT, &[], piece).status, Some(0), "{}:\n{piece}", path.display());
        }
    }
}
