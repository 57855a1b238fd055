//! How the tools meet the system, and the rarer spellings of `dialect-opt`'s flags.

#![cfg(target_os = "linux")]

mod support;

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use support::{DIALECT_OPT, Outcome, run};

const MODULE: &str = "module {\n}\n\n";

/// Runs a script in `folder`, with `dialect-opt` as `$0`.
fn shell(folder: &tempfile::TempDir, script: &str, input: &str) -> Outcome {
    run("sh", &["-c", &format!("cd \"$1\" && {script}"), DIALECT_OPT, folder.path().to_str().unwrap()], input)
}

#[test]
fn an_open_descriptor_is_written_where_it_stands() {
    let folder = tempfile::tempdir().unwrap();
    for script in [
        r#"{ echo before; "$0" -o /dev/stdout; echo after; } >log"#,
        r#"{ echo before; "$0" -o /proc/self/fd/1; echo after; } >log"#,
        r#"{ echo before >&2; "$0" -o /dev/stderr; echo after >&2; } 2>log"#,
        r#"echo before >log; { "$0" -o /dev/fd/7; echo after >&7; } 7>>log"#,
        r#"ln -s /dev/stdout link; { echo before; "$0" -o link; echo after; } >log"#,
    ] {
        let outcome = shell(&folder, &format!("{script}; cat log"), "");
        assert_eq!(outcome.output, format!("before\n{MODULE}after\n"), "{script}: {}", outcome.errors);
    }
}

#[test]
fn a_dangling_link_leads_to_the_output() {
    let folder = tempfile::tempdir().unwrap();
    let script = r#"mkdir sub; ln -s sub/second first; ln -s made sub/second; "$0" -o first; test -L first && cat sub/made"#;
    assert_eq!(shell(&folder, script, "").output, MODULE);
    let outcome = shell(&folder, r#"ln -s circle circle; "$0" -o circle"#, "");
    assert!(outcome.errors.starts_with("error: cannot write circle"), "{}", outcome.errors);
}

#[test]
fn a_signal_leaves_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(DIALECT_OPT);
    let mut child = command.args(["-o", "out"]).current_dir(&folder).stdin(Stdio::piped()).spawn().unwrap();
    // This is more than a pipe holds, so the tool has opened its output and is reading.
    child.stdin.as_mut().unwrap().write_all(&vec![b' '; 1 << 20]).unwrap();
    child.kill().unwrap();
    assert_eq!(child.wait().unwrap().code(), None);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn threads_that_cannot_start_are_done_without() {
    let folder = tempfile::tempdir().unwrap();
    let input = "module {}\n".repeat(5_000);
    let expected = run(DIALECT_OPT, &[], &input).output;
    for limit in ["ulimit -v 131072; RAYON_NUM_THREADS=64", "RUST_MIN_STACK=1000000000000000"] {
        let outcome = shell(&folder, &format!(r#"{limit} "$0" -p 'any(any(cse))'"#), &input);
        assert_eq!((outcome.status, outcome.errors.as_str()), (Some(0), ""), "{limit}");
        assert!(outcome.output == expected);
    }
}

#[test]
fn flags_are_spelled_in_each_way_that_llvm_takes() {
    for flag in [
        "-p=builtin.module(cse)",
        "--p=builtin.module(cse)",
        "-cse=",
        "--verify-diagnostics=",
        "--verify-diagnostics=all",
        "--verify-diagnostics=false",
        "--allow-unregistered-dialect=",
        "--mlir-disable-threading=True",
        "--canonicalize=top-down region-simplify=aggressive",
    ] {
        let outcome = run(DIALECT_OPT, &[flag], "");
        assert_eq!((outcome.output.as_str(), outcome.errors.as_str()), (MODULE, ""), "{flag}");
    }
    let pieces = run(DIALECT_OPT, &["--split-input-file", "--output-split-marker=//="], "\n// -----\n");
    assert_eq!(pieces.output, format!("{MODULE}//=\n{MODULE}"));
    assert!(run(DIALECT_OPT, &["--list-passes"], "").output.contains("--symbol-dce\n  Erases"));
}

#[test]
fn only_the_expected_diagnostics_can_be_checked() {
    let status = |input| run(DIALECT_OPT, &["--verify-diagnostics=only-expected"], input).status;
    assert_eq!(status("module attributes {plain} {}"), Some(0));
    assert_eq!(status("module attributes {plain} {} // expected-error {{dialect}}"), Some(0));
    assert_eq!(status("module attributes {plain} {} // expected-error {{other}}"), Some(1));
}

#[test]
fn the_options_of_canonicalize_bound_its_work() {
    let input = "func.func @f() -> i32 {
        %one = arith.constant 1 : i32
        %two = arith.addi %one, %one : i32
        %four = arith.addi %two, %two : i32
        return %four : i32
    ^unreachable:
        return %one : i32
    }";
    let with = |options: &str| run(DIALECT_OPT, &[&format!("--canonicalize={options}")], input);
    let counts = |options| ["addi", "^bb"].map(|part| with(options).output.matches(part).count());
    assert_eq!(counts("top-down=false"), [0, 0]);
    assert_eq!(counts("region-simplify=disabled"), [0, 1]);
    assert_eq!(counts("max-iterations=1 max-num-rewrites=1"), [1, 0]);
    assert!(with("max-iterations=1 test-convergence").errors.contains("still changing in round 1"));
    assert_eq!(with("max-iterations=5 test-convergence").status, Some(0));
}

#[cfg(feature = "targets")]
#[test]
fn an_error_after_reading_still_quotes_the_file() {
    let folder = tempfile::tempdir().unwrap();
    let text = "\u{feff}// first\r\n\"t.op\"() : () -> () // the culprit";
    std::fs::write(folder.path().join("in.mlir"), text).unwrap();
    let file = folder.path().join("in.mlir");
    let flags = ["--mlir-to-llvmir", "--allow-unregistered-dialect", file.to_str().unwrap()];
    let outcome = run(env!("CARGO_BIN_EXE_dialect-translate"), &flags, "");
    assert!(outcome.errors.contains("in.mlir:2:1: error"), "{}", outcome.errors);
    assert!(outcome.errors.contains("// the culprit"), "{}", outcome.errors);
}
