//! Files that are long enough to be read on several threads. Each must give what it gives on one.

use crate::{Outcome, opt};

const FUNCTIONS: usize = 4000;

/// Many functions, with each of `extras` before the one of that number.
fn functions(extras: &[(usize, &str)]) -> String {
    let function = |at: usize| {
        let before: String = extras.iter().filter(|extra| extra.0 == at).map(|extra| extra.1).collect();
        let call = format!("%r = func.call @f{}(%c) : (i64) -> i64", at / 2);
        format!(
            "{before}\nfunc.func @f{at}(%a: i64) -> i64 {{\n  %c = arith.constant {at} : i64\n  {call}\n  return %r : i64\n}}\n"
        )
    };
    (0..FUNCTIONS).map(function).collect()
}

#[track_caller]
fn read_both_ways(text: &str) -> Outcome {
    let [alone, shared] = [&["--mlir-disable-threading"][..], &[]]
        .map(|flags| opt(&[&["--mlir-print-debuginfo"], flags].concat(), text));
    assert_eq!((alone.status, &alone.errors), (shared.status, &shared.errors));
    assert!(alone.output == shared.output);
    shared
}

#[test]
fn the_shape_of_the_lines_changes_nothing() {
    let text = functions(&[]);
    let expected = read_both_ways(&text).output;
    assert_eq!(expected.matches("func.func").count(), FUNCTIONS);
    assert!(read_both_ways(&text.replace('\n', "\r\n")).output == expected);
    for misleading in [
        format!("module {{\n{text}}}"),
        text.replace(" {\n", " { // {\n"),
        text.replace(" {\n", "\n{ "),
        text.replace("\n}\n", " }\n"),
        text.replace("func.func @", "func.func\n@").replace(") -> i64 {", ") ->\ni64 {"),
    ] {
        assert_eq!(read_both_ways(&misleading).output.matches("func.func").count(), FUNCTIONS);
    }
}

#[test]
fn the_first_error_is_the_one_reported() {
    for (mistake, line) in [
        ("func.func @g(i0x)", 10201),
        ("\"t.op\"(%missing) : (i8) -> ()", 10201),
        ("}", 10200),
        ("func.func private @f1()", 10201),
    ] {
        let outcome = read_both_ways(&functions(&[(1700, mistake), (3300, mistake)]));
        assert_eq!(outcome.status, Some(1), "{mistake}");
        assert!(outcome.errors.starts_with(&format!("<stdin>:{line}:")), "{}", outcome.errors);
    }
}

#[test]
fn ops_far_apart_can_share_values_aliases_and_identities() {
    let pairs = [
        ("%v = \"t.make\"() : () -> i8", "\"t.use\"(%v) : (i8) -> ()", "\"t.use\"(%0)"),
        ("\"t.use\"(%v) : (i8) -> ()", "%v = \"t.make\"() : () -> i8", "\"t.use\"(%0)"),
        ("!byte = i8", "func.func private @g(!byte)", "@g(i8)"),
        ("func.func private @g() loc(#late)", "#late = loc(\"far\":7:7)", "\"far\":7:7"),
        (
            "\"t.a\"() {d = distinct[5]<>} : () -> ()",
            "\"t.b\"() {d = distinct[5]<>} : () -> ()",
            "\"t.b\"() {d = distinct[0]<>}",
        ),
    ];
    for (first, second, expected) in pairs {
        let outcome = read_both_ways(&functions(&[(900, first), (3100, second)]));
        assert!(outcome.output.contains(expected), "{expected}: {}", outcome.errors);
    }
}

#[test]
fn warnings_come_once_and_in_order() {
    let warned = "\"func.func\"() <{function_type = () -> (), sym_name = \"@\", sym_visibility = \"private\", odd}> ({}) : () -> ()";
    let [first, second] = ["g", "h"].map(|name| warned.replace('@', name));
    let outcome = read_both_ways(&functions(&[(900, &first), (3100, &second)]));
    assert_eq!(outcome.errors.matches("warning: ").count(), 2, "{}", outcome.errors);
}

#[cfg(feature = "llvm")]
#[test]
fn of_two_bodies_for_a_struct_the_later_is_at_fault() {
    let [first, second] =
        ["i8", "i16"].map(|field| format!("func.func private @of_{field}(!llvm.struct<\"s\", ({field})>)"));
    for later in [1001, 1250, 3900] {
        let outcome = read_both_ways(&functions(&[(1000, &first), (later, &second)]));
        assert!(outcome.errors.starts_with(&format!("<stdin>:{}:", later * 6 + 1)), "{}", outcome.errors);
    }
}
