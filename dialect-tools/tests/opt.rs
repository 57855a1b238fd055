//! The flags and files of `dialect-opt`.

mod support;

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use support::{DIALECT_OPT, run};

const OPEN: &str = "--allow-unregistered-dialect";
const MODULE: &str = "module {\n}\n\n";
const WRONG: &str = "module attributes {plain} {}\n";

#[track_caller]
fn output(arguments: &[&str], input: impl AsRef<[u8]>) -> String {
    let outcome = run(DIALECT_OPT, arguments, input);
    assert_eq!((outcome.status, outcome.errors.as_str()), (Some(0), ""), "{arguments:?}");
    outcome.output
}

#[track_caller]
fn assert_fails(arguments: &[&str], input: impl AsRef<[u8]>, message: &str) {
    let outcome = run(DIALECT_OPT, arguments, input);
    assert_eq!(outcome.status, Some(1), "{}", outcome.errors);
    assert!(outcome.errors.contains(message), "{}", outcome.errors);
}

#[test]
fn each_switch_takes_one_dash_or_two_and_a_truth_value() {
    let input = "module attributes {t.map = affine_map<(i) -> (i)>} {}";
    let plain = output(&[], input);
    for (switch, expected) in [
        ("mlir-print-op-generic", "\"builtin.module\"() ({"),
        ("mlir-print-debuginfo", "loc(\"<stdin>\":1:1)"),
        ("mlir-print-local-scope", "t.map = affine_map<"),
        ("show-dialects", "builtin,"),
        ("list-ops", "\nbuiltin.module\n"),
    ] {
        assert!(!plain.contains(expected));
        for flag in [format!("-{switch}"), format!("--{switch}"), format!("--{switch}=1")] {
            assert!(output(&[&flag], input).contains(expected), "{flag}");
        }
        assert_eq!(output(&[&format!("--{switch}"), &format!("-{switch}=false")], input), plain);
    }
}

#[test]
fn unregistered_dialects_need_their_flag() {
    assert_fails(&[], "\"t.op\"() : () -> ()", OPEN);
    assert!(output(&[OPEN], "\"t.op\"() : () -> ()").contains("t.op"));
}

#[test]
fn usage_is_explained() {
    assert!(output(&["-help"], "").contains("--split-input-file"));
    assert!(output(&["--version"], "").contains(env!("CARGO_PKG_VERSION")));
    assert_fails(&["--split-input-files"], "", "'--split-input-file'");
    assert_fails(&["no/such.mlir"], "", "cannot read no/such.mlir");
    assert_fails(&["--", "-name"], "", "cannot read -name");
}

#[test]
fn passes_are_flags_or_a_pipeline() {
    let input = "func.func private @unused()";
    let pipeline = "builtin.module(func.func(cse), symbol-dce)";
    for arguments in
        [&["-cse", "-symbol-dce"][..], &["-p", pipeline], &[&format!("-pass-pipeline={pipeline}")]]
    {
        assert_eq!(output(arguments, input), MODULE);
    }
    assert_fails(&["-p", "builtin.module(symbol-dc)"], input, "did you mean `symbol-dce`?");
    assert_fails(&["-p", pipeline, "--cse"], input, "cannot be used with");
}

#[test]
fn a_split_file_goes_on_after_an_error_and_keeps_its_line_numbers() {
    for (flag, marker) in [("-split-input-file", "// -----"), ("--split-input-file=// cut", "// cut")] {
        let outcome =
            run(DIALECT_OPT, &[flag], format!("module {{}}\n{marker}\n{WRONG}{marker}\nmodule {{}}"));
        assert_eq!(outcome.status, Some(1));
        assert_eq!(outcome.output, format!("{MODULE}// -----\n// -----\n{MODULE}"));
        assert!(outcome.errors.starts_with("<stdin>:3:1: error: "), "{}", outcome.errors);
        assert!(outcome.errors.ends_with(&format!("\n{WRONG}^\n")), "{}", outcome.errors);
    }
}

#[test]
fn diagnostics_are_compared_with_those_announced() {
    let verify = &["-verify-diagnostics"];
    for input in [
        format!("// expected-error @+1 {{{{dialect}}}}\n{WRONG}"),
        format!("// expected-error@below {{{{dialect}}}}\n{WRONG}"),
        format!("{WRONG}// expected-error @above {{{{dialect}}}}"),
        format!("{WRONG}// expected-error-re @-1 {{{{dia{{{{[a-z]+}}}}t}}}}"),
        WRONG.replace('\n', " // expected-error {{dialect}}\r\n"),
    ] {
        assert_eq!(output(verify, input), "");
    }
    assert_fails(verify, WRONG, "1:1: error: unexpected error");
    assert_fails(verify, format!("// expected-error @+1 {{{{other}}}}\n{WRONG}"), "no error said \"other\"");
    assert_fails(verify, "// expected-warning {{absent}}", "1:4: error: no warning said \"absent\"");
    assert_fails(verify, "// expected-error-re {{{{[}}}}", "no regular expression");
}

#[test]
fn the_output_file_is_replaced_whole_or_left_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out.mlir");
    let file = path.to_str().unwrap();
    let files = || folder.path().read_dir().unwrap().count();
    assert_fails(&["-o", file], WRONG, "error");
    assert_eq!(files(), 0);

    fs::write(file, "module {}").unwrap();
    assert_fails(&["-o", file, "--split-input-file"], format!("module {{}}\n// -----\n{WRONG}"), "error");
    assert_eq!((fs::read_to_string(file).unwrap().as_str(), files()), ("module {}", 1));

    assert_eq!(output(&[file, &format!("-o={file}")], ""), "");
    assert_eq!((fs::read_to_string(file).unwrap().as_str(), files()), (MODULE, 1));
    assert_eq!(output(&["-", "-o", "-"], ""), MODULE);
    assert_fails(&["-o", &format!("{file}/inside")], "", "cannot write");
}

#[test]
#[cfg(unix)]
fn the_output_file_keeps_its_permissions_and_the_links_to_it() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let [plain, new, link] = ["plain", "new", "link"].map(|name| folder.path().join(name));
    let mode = |path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    fs::write(&plain, "").unwrap();
    output(&["-o", new.to_str().unwrap()], "");
    assert_eq!(mode(&new), mode(&plain));

    fs::set_permissions(&plain, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&plain, &link).unwrap();
    output(&["-o", link.to_str().unwrap()], "");
    assert_eq!((mode(&plain), fs::read_to_string(&plain).unwrap().as_str()), (0o640, MODULE));
    assert!(link.is_symlink());
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_reported() {
    assert_fails(&["-o", "/dev/full"], "", "cannot write /dev/full: No space left");
    let mut command = Command::new(DIALECT_OPT);
    let result =
        command.stdin(Stdio::null()).stdout(fs::File::create("/dev/full").unwrap()).output().unwrap();
    assert_eq!(result.status.code(), Some(1));
    assert!(result.stderr.starts_with(b"error: cannot write the output"));
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let mut command = Command::new(DIALECT_OPT);
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(b"module {}").unwrap();
    let result = child.wait_with_output().unwrap();
    assert_eq!((result.status.code(), result.stderr), (Some(1), Vec::new()));
}

#[test]
fn line_ends_and_byte_order_marks_change_nothing() {
    let clean =
        "// é\n\"t.op\"() {text = \"é語\", type = !t.pair<a,\n b>} : () -> ()\n// -----\nmodule {\n%0 = ?\n";
    let result = |input: &[u8]| {
        let outcome = run(DIALECT_OPT, &[OPEN, "--split-input-file"], input);
        (outcome.status, outcome.output, outcome.errors)
    };
    let expected = result(clean.as_bytes());
    assert!(expected.1.contains(r"\C3\A9\E8\AA\9E") && expected.2.starts_with("<stdin>:6:6: error"));
    let marked = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    let utf16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    let unended = clean.trim_end().into();
    for input in
        [marked[3..].into(), marked.clone().into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), unended]
    {
        assert_eq!(result(&input), expected);
    }
}

#[test]
fn bytes_in_strings_survive() {
    for mark in [&b""[..], b"\xef\xbb\xbf"] {
        let input = [mark, b"module attributes {t.text = \"\xe9\xff\"} {}"].concat();
        assert!(output(&[], input).contains(r#""\E9\FF""#));
    }
}

#[test]
fn bytecode_that_is_cut_short_is_named() {
    assert_fails(&[], b"ML\xefR\x0dMLIR22\0\x01", "error: at byte 13 of the bytecode: expected 1 more");
}

#[test]
fn threads_change_neither_output_nor_errors() {
    let function = |number: usize| {
        let constants: String = (0..9).map(|at| format!("%{at} = arith.constant {number} : i32\n")).collect();
        let attributes = format!("t.map = affine_map<(i) -> (i + {number})>, t.id = distinct[{number}]<>");
        format!("func.func @f{number}() attributes {{{attributes}}} {{\n{constants}return\n}}\n")
    };
    let valid: String = (0..800).rev().map(function).collect();
    for (input, status) in [(valid.replace("return\n", ""), 1), (valid, 0)] {
        let [shared, alone] = ["=false", ""].map(|value| {
            run(DIALECT_OPT, &[&format!("--mlir-disable-threading{value}"), "--mlir-print-debuginfo"], &input)
        });
        assert_eq!([shared.status, alone.status], [Some(status); 2]);
        assert!(shared.output == alone.output && shared.errors == alone.errors);
    }
}
