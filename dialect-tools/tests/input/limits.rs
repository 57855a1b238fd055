//! What lies within the limits is read, and what lies past them is refused at a place.

use lazy_regex::regex_is_match;

use crate::support::{MLIR_OPT, run, squeeze};
use crate::{GENERIC, OPEN, opt, printed, with_attribute};

fn nest(open: &str, core: &str, close: &str, levels: usize) -> String {
    open.repeat(levels) + core + &close.repeat(levels)
}

fn map(result: &str) -> String {
    with_attribute(&format!("affine_map<(d0, d1)[s0] -> ({result})>"))
}

/// A file for each way in which syntax nests.
fn nestings(levels: usize) -> Vec<String> {
    let nest = |open, core, close| nest(open, core, close, levels);
    let location = |location: String| with_attribute(&format!("loc({location})"));
    let chain: String = (0..levels).map(|at| format!("#l{} = loc(\"n\"(#l{at}))\n", at + 1)).collect();
    vec![
        nest("\"t.op\"() ({\n", "", "}) : () -> ()\n"),
        nest("module {\n", "", "}\n"),
        format!("%c = \"t.c\"() : () -> i1\n{}", nest("scf.if %c {\n", "\"t.op\"() : () -> ()\n", "}\n")),
        with_attribute(&nest("[", "1", "]")),
        with_attribute(&nest("{a = ", "1", "}")),
        with_attribute(&nest("tuple<", "i1", ">")),
        with_attribute(&nest("(", "i1", ") -> i1")),
        with_attribute(&nest("() -> (", "i1", ")")),
        with_attribute(&nest("memref<1x", "i1", ">")),
        with_attribute(&nest("tensor<1xi1, ", "1", ">")),
        with_attribute(&format!("!t.opaque{}", nest("<", "x", ">"))),
        with_attribute(&format!("dense<{}> : tensor<{}i8>", nest("[", "1", "]"), "1x".repeat(levels))),
        location(nest("\"n\"(", "unknown", ")")),
        location(nest("callsite(\"f\" at ", "unknown", ")")),
        location(nest("fused[\"f\", ", "unknown", "]")),
        format!("#l0 = loc(unknown)\n{chain}{}", with_attribute(&format!("#l{levels}"))),
        map(&nest("(", "d0", ")")),
        map(&nest("-", "d0", "")),
        map(&nest("(", "d0", " floordiv s0)")),
    ]
}

fn sum(terms: usize) -> String {
    map(&["d0", "d1"].repeat(terms / 2).join(" + "))
}

fn integer(digits: usize) -> String {
    with_attribute(&format!("{} : i{}", "7".repeat(digits), digits * 4))
}

fn what_users_bring() -> Vec<String> {
    [nestings(500), vec![sum(1_000), integer(1_000)]].concat()
}

#[track_caller]
fn assert_refused(text: &str, limit: &str) {
    assert_refused_with(&[], text, limit);
}

#[track_caller]
pub fn assert_refused_with(flags: &[&str], text: &str, limit: &str) {
    let outcome = opt(flags, text);
    let first = outcome.errors.lines().next().unwrap_or_default();
    assert_eq!((outcome.status, outcome.output.as_str()), (Some(1), ""), "{text:.200}\n{first}");
    assert!(regex_is_match!(r"^<stdin>:\d+:\d+: error: ", first) && first.contains(limit), "{first}");
    assert!(outcome.errors.len() < 1_000, "the message quotes too much");
}

#[test]
fn what_users_bring_reads_back() {
    for text in what_users_bring() {
        assert!(printed(&[GENERIC], &printed(&[], &text)) == printed(&[GENERIC], &text), "{text:.200}");
    }
    assert!(printed(&[], &integer(1_000)).contains(&"7".repeat(1_000)));
    assert_eq!(printed(&[], &sum(1_000)).matches(" + ").count(), 999);
}

#[test]
#[ignore = "needs mlir-opt-22"]
fn what_users_bring_prints_as_in_mlir() {
    for text in what_users_bring() {
        let theirs = run(MLIR_OPT, &[OPEN], &text).output;
        assert!(printed(&[], &text) == squeeze(&theirs), "{text:.200}");
    }
}

#[test]
fn nesting_just_below_the_limit_is_printed() {
    for text in nestings(3_990) {
        assert!(printed(&["--mlir-print-local-scope"], &text).starts_with("module {"));
    }
}

#[test]
fn deeper_nesting_is_refused() {
    nestings(100_000).iter().for_each(|text| assert_refused(text, "the limit is 4000 levels"));
}

#[test]
fn a_longer_sum_is_refused_unless_it_folds() {
    assert_refused(&sum(100_000), "the limit is 4000 terms");
    assert!(printed(&[], &map(&["d0"; 100_000].join(" + "))).contains("(d0 * 100000)"));
}

#[test]
fn a_million_digits_give_a_number_or_an_error() {
    let digits = "7".repeat(1_000_000);
    assert_refused(&integer(1_000_000), "the limit is 20000 digits");
    assert_refused(&with_attribute(&digits), "an integer that fits `i64`");
    assert_refused(&map(&digits), "a number of at most");
    for (number, expected) in [
        (format!("0.{digits}"), "0.77777777777777779"),
        (format!("{digits}.0 : f32"), "0x7F800000 : f32"),
        (format!("1.0e-{digits}"), "0.000000e+00"),
        (format!("0x{digits} : i4000000"), &format!("0x{digits} : i4000000")),
    ] {
        assert!(printed(&[], &with_attribute(&number)).contains(expected), "{number:.20}");
    }
}

#[test]
fn wide_integers_cannot_fill_memory() {
    assert_refused(&with_attribute(&format!("array<i16000000: {}>", ["1"; 1_000].join(", "))), "too wide");
}

#[test]
fn a_huge_splat_stays_one_element() {
    for (element, ty) in [("7", "i32"), ("true", "i1"), ("\"s\"", "!t.text"), ("(1,2)", "complex<i8>")] {
        let splat = format!("dense<{element}> : tensor<1000000x1000000x1000000x{ty}>");
        assert!(printed(&[], &with_attribute(&splat)).contains(&splat));
    }
    let ty = "tensor<1000000x1000000xi8>";
    let square = format!(
        "%0 = arith.constant dense<\"0x03\"> : {ty}\n%1 = arith.muli %0, %0 : {ty}\n\"t.use\"(%1) : ({ty}) -> ()"
    );
    assert!(printed(&["--canonicalize", "--cse"], &square).contains("dense<9>"));
}

#[test]
fn each_of_many_diagnostics_shows_its_own_place() {
    let warning = "\"builtin.module\"() <{extra}> ({^b:}) : () -> ()";
    for (op, severity) in [(warning, ": warning: "), ("module attributes {plain} {}", ": error: ")] {
        for separator in ["\n", " "] {
            let errors = opt(&[], &[op; 20_000].join(separator)).errors;
            assert_eq!(errors.matches(severity).count(), 20_000);
            assert_eq!(errors.lines().filter(|line| line.ends_with('^')).count(), 20_000);
            assert!(errors.lines().all(|line| line.len() < 300));
        }
    }
}
