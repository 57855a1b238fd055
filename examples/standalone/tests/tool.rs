//! Runs `fixed-opt` as a user does.

use assert_cmd::Command;

const AVERAGE: &str = include_str!("average.mlir");

/// The output, or else the errors.
fn run(tool: &str, flags: &[&str], input: &str) -> Result<String, String> {
    let outcome = Command::new(tool).args(flags).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if outcome.status.success() { Ok(text(outcome.stdout)) } else { Err(text(outcome.stderr)) }
}

fn opt(flags: &[&str], input: &str) -> Result<String, String> {
    run(env!("CARGO_BIN_EXE_fixed-opt"), flags, input)
}

#[test]
fn sums_of_constants_fold() {
    let text = opt(&["--canonicalize"], AVERAGE).unwrap();
    assert!(text.contains("%0 = fixed.constant 128 : <8>\n    %1 = fixed.add %arg0, %arg1"), "{text}");
}

#[test]
fn a_conversion_there_and_back_goes_only_if_it_is_exact() {
    for (places, goes) in [(0, true), (4, false)] {
        let body =
            format!("%x = fixed.from_int %n : <{places}> %y = fixed.to_int %x : <{places}> return %y : i32");
        let text = opt(&["--canonicalize"], &format!("func.func @f(%n: i32) -> i32 {{ {body} }}")).unwrap();
        assert_eq!(!text.contains("fixed."), goes, "{text}");
    }
}

#[test]
fn lowering_leaves_no_fixed_type_and_no_cast() {
    let text = opt(&["--lower-fixed"], AVERAGE).unwrap();
    assert!(!text.contains("fixed") && !text.contains("unrealized"), "{text}");
    assert!(text.contains("@average(%arg0: i32, %arg1: i32) -> i32"), "{text}");
}

#[test]
fn a_lowered_product_is_rounded_as_the_op_says() {
    for (rounding, bits) in [("down", 1), ("nearest", 2)] {
        let input = format!(
            "func.func @f() -> !fixed.number<1> {{ %a = fixed.constant 3 : <1> %b = fixed.constant 1 : <1>
             %c = fixed.mul {rounding} %a, %b : <1> return %c : !fixed.number<1> }}"
        );
        let text = opt(&["--lower-fixed", "--canonicalize"], &input).unwrap();
        assert!(text.contains(&format!("return %c{bits}_i32")), "{text}");
    }
}

#[test]
fn a_user_that_is_not_lowered_gets_a_cast() {
    let input = r#"%0 = fixed.constant 1 : <2>  "other.print"(%0) : (!fixed.number<2>) -> ()"#;
    let text = opt(&["--allow-unregistered-dialect", "--lower-fixed"], input).unwrap();
    assert!(text.contains("unrealized_conversion_cast %c1_i32 : i32 to !fixed.number<2>"), "{text}");
}

#[test]
fn the_cost_pass_takes_an_option_in_a_pipeline() {
    let errors =
        opt(&["--pass-pipeline=builtin.module(func.func(report-cost{budget=7}))"], AVERAGE).unwrap_err();
    assert!(errors.starts_with("<stdin>:1:1: error: `func.func` takes 8 cycles"), "{errors}");
    assert!(opt(&["--report-cost=budget=8"], AVERAGE).is_ok());
}

#[test]
#[ignore = "needs mlir-opt-22"]
fn mlir_accepts_the_lowered_text() {
    let text = opt(&["--lower-fixed"], AVERAGE).unwrap();
    assert_eq!(run("mlir-opt-22", &[], &text), Ok(text));
}
