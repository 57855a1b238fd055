//! An import that fails names the cause, and leaves the output as it was.

use std::fs;

use tempfile::TempDir;

use super::{DEFINITION, DUMP, importer};

fn folder_with(name: &str, text: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), text).unwrap();
    folder
}

/// Runs in `folder`, which is also the `PATH` unless the real TableGen is wanted.
#[track_caller]
fn assert_fails(folder: &TempDir, keeps_path: bool, arguments: &[&str], cause: &str) {
    let file = folder.path().join("out.rs");
    fs::write(&file, "kept").unwrap();
    let mut command = importer();
    command.current_dir(folder).envs((!keeps_path).then_some(("PATH", folder.path())));
    let output = command.args(arguments).args(["-o", "out.rs"]).assert().code(1).get_output().clone();
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(message.contains(cause), "expected `{cause}` in: {message}");
    assert_eq!(fs::read_to_string(file).unwrap(), "kept");
}

#[test]
fn missing_files_and_programs() {
    let folder = tempfile::tempdir().unwrap();
    assert_fails(&folder, false, &["Absent.td"], "cannot read Absent.td");
    assert_fails(&folder, false, &[DEFINITION], "found no `llvm-tblgen`");
    assert_fails(&folder, false, &[DEFINITION, "--tblgen", "./absent"], "cannot run ./absent");
    let output = importer().current_dir(&folder).args([DUMP, "-o", "absent/out.rs"]).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write absent/out.rs"));
}

#[test]
fn inputs_that_hold_no_one_dialect() {
    let several = r#"{"!instanceof": {"Dialect": ["A", "B"]}, "A": {"name": "a"}, "B": {"name": "b"}}"#;
    for (text, cause) in [
        ("{\n\"a\": ", "at line 2"),
        ("[]", "in.json: expected the output of `llvm-tblgen --dump-json`"),
        ("{}", "no `!instanceof` key"),
        (r#"{"!instanceof": {}}"#, "expected a `Dialect` record"),
        (several, "several dialects (a, b); choose one with --dialect"),
    ] {
        assert_fails(&folder_with("in.json", text), false, &["in.json"], cause);
    }
    let folder = tempfile::tempdir().unwrap();
    assert_fails(&folder, false, &[DUMP, "--dialect", "lump"], "found arith, grid, lamp");
}

#[test]
#[cfg(unix)]
fn the_newest_tablegen_runs() {
    use std::os::unix::fs::PermissionsExt;

    let folder = tempfile::tempdir().unwrap();
    let install = |name: &str, version: u32| {
        let script = format!("#!/bin/sh\necho LLVM version {version}.0\necho I am {version} >&2\nexit 1\n");
        fs::write(folder.path().join(name), script).unwrap();
        fs::set_permissions(folder.path().join(name), fs::Permissions::from_mode(0o755)).unwrap();
    };
    for (name, version) in [("llvm-tblgen", 14), ("llvm-tblgen-9", 9), ("llvm-tblgen-22", 22)] {
        install(name, version);
    }
    assert_fails(&folder, false, &[DEFINITION], "llvm-tblgen-22 failed\nI am 22");
    install("llvm-tblgen", 23);
    assert_fails(&folder, false, &[DEFINITION], "I am 23");
}

#[test]
#[ignore = "needs llvm-tblgen-22"]
fn errors_of_tablegen() {
    assert_fails(
        &folder_with("in.td", "include \"Absent.td\""),
        true,
        &["in.td"],
        "add its directory with -I",
    );
    assert_fails(&folder_with("in.td", "\ndef X : Absent;"), true, &["in.td"], "in.td:2:9: error");
}
