//! The lowerings, on the files in `tests/lowerings`. The first line of each has its flags.
//!
//! `NAME.expected.mlir` is what `NAME.mlir` becomes. A file without one announces errors.

mod support;

use std::path::Path;

use support::{DIALECT_OPT, run, squeeze};

#[test]
fn each_lowering_gives_what_is_expected() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/lowerings");
    let mut inputs: Vec<_> = std::fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()).collect();
    inputs.retain(|path| !path.to_string_lossy().ends_with(".expected.mlir"));
    inputs.sort();
    assert!(!inputs.is_empty());
    for path in inputs {
        let input = std::fs::read_to_string(&path).unwrap();
        let expected = std::fs::read_to_string(path.with_extension("expected.mlir")).ok();
        let mut flags: Vec<_> = input.lines().next().unwrap().split(' ').skip(1).collect();
        if expected.is_none() {
            assert!(input.contains("expected-error"), "{} expects nothing", path.display());
            flags.extend(["--split-input-file", "--verify-diagnostics"]);
        }
        let outcome = run(DIALECT_OPT, &flags, &input);
        assert_eq!(outcome.status, Some(0), "{}: {}", path.display(), outcome.errors);
        if let Some(expected) = expected {
            similar_asserts::assert_eq!(squeeze(&outcome.output), squeeze(&expected), "{}", path.display());
        }
    }
}
