//! The flags of `dialect-opt` that show what a pipeline does.

mod support;

use lazy_regex::regex_replace_all;
use similar_asserts::assert_eq;
use support::{DIALECT_OPT, MLIR_OPT, run};

const INPUT: &str = r#"
func.func @a(%x: i32) -> i32 attributes {t.map = affine_map<(i) -> (i + 1)>} {
  %unused = arith.addi %x, %x : i32
  return %x : i32
}
module @inner {
  func.func @b() -> i32 {
    %one = arith.constant 1 : i32
    %two = arith.addi %one, %one : i32
    return %two : i32
  }
}
func.func private @c() attributes {
  t.few = dense<[1, 2]> : tensor<2xi8>, t.many = dense<[1, 2, 3]> : tensor<3xi8>, t.splat = dense<1> : tensor<9xi8>,
  t.sparse = sparse<[[0], [1], [2]], [1, 2, 3]> : tensor<4xi8>, t.words = dense<["a", "b", "c"]> : tensor<3x!t.word>
}"#;
const OPEN: &str = "--allow-unregistered-dialect";
const PIPELINE: &str = "-p=builtin.module(func.func(cse,canonicalize),builtin.module(func.func(canonicalize,cse)),func.func(cse),symbol-dce)";

fn errors(arguments: &[&str]) -> String {
    run(DIALECT_OPT, &[arguments, &[OPEN]].concat(), INPUT).errors
}

#[test]
fn dumps_are_those_of_mlir_opt() {
    for flags in [
        "--mlir-print-ir-before-all --mlir-print-ir-after-all",
        "--mlir-print-ir-after-all --mlir-print-ir-after-change --mlir-print-local-scope",
        "--mlir-print-ir-before=cse,symbol-dce --mlir-print-ir-after=canonicalize --mlir-print-op-generic",
        "--mlir-print-ir-after=cse --mlir-print-ir-after=symbol-dce --mlir-elide-elementsattrs-if-larger=2",
        "--mlir-print-ir-after=symbol-dce --mlir-print-ir-module-scope",
        "--mlir-print-ir-after-failure",
        "--mlir-print-ir-after-change",
    ] {
        let arguments: Vec<_> =
            flags.split(' ').chain([OPEN, PIPELINE, "--mlir-disable-threading"]).collect();
        let [ours, theirs] = [DIALECT_OPT, MLIR_OPT].map(|tool| run(tool, &arguments, INPUT));
        assert_eq!(ours.errors, theirs.errors, "{flags}");
        assert_eq!(ours.output, theirs.output, "{flags}");
    }
}

#[test]
fn a_failure_is_dumped() {
    let shown = errors(&["-p=builtin.module(func.func(cse,symbol-dce))", "--mlir-print-ir-after-failure"]);
    assert!(
        shown.starts_with("// -----// IR Dump After SymbolDCE Failed (symbol-dce) //----- //\nfunc.func @a")
    );
    assert!(errors(&["--mlir-print-ir-after=csee"]).contains("did you mean `cse`?"));
}

#[test]
fn the_pipeline_is_shown() {
    for pipeline in ["-p=builtin.module(func.func(cse),any(any(cse,cse)),symbol-dce)", "--verify-each=false"]
    {
        let arguments = [pipeline, "--dump-pass-pipeline", OPEN];
        assert_eq!(errors(&arguments), run(MLIR_OPT, &arguments, INPUT).errors);
    }
    assert!(errors(&["--canonicalize=top-down=0", "--dump-pass-pipeline"]).contains(" top-down=false}"));
}

#[test]
fn times_are_arranged_as_the_pipeline_is() {
    let names = |display| {
        let report = errors(&[PIPELINE, "--mlir-timing", display]);
        let (_, rows) = report.split_once("----Name----\n").unwrap();
        regex_replace_all!(r"(?m)^ +\d+\.\d{4} \( *\d+\.\d%\)  ", rows, "").into_owned()
    };
    let tree = "Parser\n'func.func' Pipeline\n  CSE\n  Canonicalizer\n'builtin.module' Pipeline\n  \
        'func.func' Pipeline\n    Canonicalizer\n    CSE\n'func.func' Pipeline\n  CSE\nSymbolDCE\nOutput\nRest\nTotal\n";
    assert_eq!(names("--mlir-timing-display=tree"), tree);
    assert_eq!(names("--mlir-timing-display=list").lines().filter(|&name| name == "CSE").count(), 1);
}

#[test]
fn patterns_are_logged_also_in_a_file_that_is_worth_threads() {
    assert_eq!(errors(&["--canonicalize", "--log-patterns"]), "<stdin>:9:12: `fold` rewrote `arith.addi`\n");
    let module =
        "module { %0 = arith.constant 1 : i32  %1 = arith.addi %0, %0 : i32  \"t.use\"(%1) : (i32) -> () }\n";
    let outcome =
        run(DIALECT_OPT, &["-p=any(any(canonicalize))", "--log-patterns", OPEN], module.repeat(1_100));
    assert_eq!(outcome.errors.lines().count(), 1_100);
}
