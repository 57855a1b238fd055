//! What a rule can build.

use dialect_runtime::rewrite::rewrite;
use dialect_tests::calc::*;

use super::*;

#[test]
fn new_ops_nest_and_give_several_results() {
    let rules = rewrite! {
        MulOp { lhs: x, rhs: const 2 } => {
            let twice = AddOp { lhs: x, rhs: x };
            [twice.result(), ShiftOp { input: CastOp { input: x, result: _ }, way: Way::Right, places: 31 }]
        }
        SubOp { lhs, rhs } => MulOp { lhs, rhs }.high,
    };
    assert_rewrites(
        &rules,
        "%k = number 2 : i32; %low, %high = mul %x, %k : i32; output %low, %high : i32, i32",
        "%a = add %x, %x : i32; %c = cast %x : i32 to i32; %b = shift right %c by 31 : i32; output %a, %b : i32, i32",
    );
    assert_rewrites(
        &rules,
        "%d = sub %x, %y : i32; output %d : i32",
        "%l, %h = mul %x, %y : i32; output %h : i32",
    );
}

#[test]
fn each_branch_may_give_another_kind_of_result() {
    fn doubled<'ir>(at: InsertPoint<'ir>, x: Value<'ir>) -> AddOp<'ir> {
        AddOp::build(at).lhs(x).rhs(x).finish()
    }
    let rules = rewrite! {
        ShiftOp { input, places } => match places {
            0 => input,
            1 => doubled(at, input),
            _ => CastOp { input: const places: I8, result: input.ty() },
        },
    };
    assert_rewrites(&rules, "%r = shift left %x by 0 : i32; output %r : i32", "output %x : i32");
    assert_rewrites(
        &rules,
        "%r = shift left %x by 1 : i32; output %r : i32",
        "%r = add %x, %x : i32; output %r : i32",
    );
    let widened = "%k = number 5 : i8; %r = cast %k : i8 to i32; output %r : i32";
    assert_rewrites(&rules, "%r = shift left %x by 5 : i32; output %r : i32", widened);
}

#[test]
fn a_rule_can_erase_edit_in_place_and_fill_a_region() {
    let rules = rewrite! {
        RepeatOp { times: 0 } => (),
        op @ RepeatOp { times } if times < 0 => {
            op.set_times(**edit, 0);
            op
        }
        OutputOp { values: [x, x] } => RepeatOp { times: 2, body: ([], |at, _| _ = OutputOp { values: [x] }) },
    };
    assert_rewrites(
        &rules,
        "repeat -1 { calc.output %x : i32 }; output %x, %x : i32, i32",
        "repeat 2 { calc.output %x : i32 }",
    );
}

#[test]
fn a_new_op_has_the_old_location_unless_it_is_given_one() {
    let rules = rewrite! {
        SubOp { lhs: sum @ AddOp { lhs: x }, rhs } => AddOp { lhs: #[loc(sum.loc())] CastOp { input: x, result: _ }, rhs },
    };
    let text =
        r#"%s = add %x, %y : i32 loc("sum"); %d = sub %s, %y : i32 loc("difference"); output %d : i32"#;
    let ir = rewritten(&rules, text).unwrap();
    let place = |op: Operation<'_>| op.loc().to_attribute().to_string();
    assert_eq!(place(*ir.walk().of::<CastOp>().next().unwrap()), r#"loc("sum")"#);
    assert_eq!(place(*ir.walk().of::<AddOp>().next().unwrap()), r#"loc("difference")"#);
}

#[test]
fn a_replacement_that_does_not_fit_is_an_error_at_the_op() {
    let failure =
        |rules| rewritten(&rules, "%r = cast %x : i32 to i8; output %r : i8").unwrap_err().to_string();
    let wrong_type = failure(rewrite! { CastOp { input } => input });
    assert!(
        wrong_type.contains(":3:6: error: `calc.cast` needs results of the types (i8), but"),
        "{wrong_type}"
    );
    assert!(failure(rewrite! { CastOp {} => () }).contains("but its rule gives ()"));
    assert!(failure(rewrite! { CastOp {} => const 0.5 }).contains("is no number of type `i8`"));
}
