//! What the files in `tests/dialects/acc` cannot show by themselves.

#![cfg(all(feature = "acc", feature = "arith", feature = "func", feature = "memref"))]

mod support;

use support::{DIALECT_OPT, MLIR_OPT, run, squeeze};

const PATTERNS: &str = include_str!("../../tests/dialects/acc/valid_patterns.mlir");

/// Clauses that MLIR 22 prints, but then refuses or reads as something else.
const UNREADABLE: [&str; 5] = [
    "acc.serial async([#acc.device_type<host>]) {}",
    "acc.serial async([#acc.device_type<none>], %n : i32 [#acc.device_type<host>]) {}",
    "acc.serial wait([#acc.device_type<host>]) {}",
    "acc.routine @r func(@f) gang([#acc.device_type<host>])",
    "acc.loop gang({num=%n : i32}, {dim=%n : i32} [#acc.device_type<host>]) { acc.yield }
        attributes {auto_ = [#acc.device_type<none>], unstructured}",
];

fn print(tool: &str, flags: &[&str], text: &str) -> String {
    let outcome = run(tool, flags, text);
    assert_eq!(outcome.status, Some(0), "{tool} on {text}:\n{}", outcome.errors);
    squeeze(&outcome.output)
}

fn unreadable_files() -> impl Iterator<Item = String> {
    UNREADABLE.iter().map(|op| format!("%n = arith.constant 1 : i32\n{op}"))
}

#[test]
fn clauses_that_mlir_cannot_read_are_kept_in_generic_form() {
    for file in unreadable_files() {
        let printed = print(DIALECT_OPT, &[], &file);
        assert!(printed.contains("\"acc.") && printed.contains("<host>"), "{printed}");
    }
}

#[test]
#[ignore = "needs mlir-opt-22"]
fn mlir_reads_those_clauses_from_our_output() {
    for file in unreadable_files() {
        let generic = ["--mlir-print-op-generic"];
        let theirs = print(MLIR_OPT, &generic, &print(DIALECT_OPT, &[], &file));
        similar_asserts::assert_eq!(print(DIALECT_OPT, &generic, &file), theirs);
    }
}

#[test]
#[ignore = "needs mlir-opt-22"]
fn canonical_patterns_do_what_mlir_does() {
    let [ours, theirs] = [DIALECT_OPT, MLIR_OPT].map(|tool| print(tool, &["--canonicalize"], PATTERNS));
    similar_asserts::assert_eq!(ours, theirs);
}
