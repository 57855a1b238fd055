//! What a rule can match.

use dialect_runtime::constant::FloatValue;
use dialect_runtime::rewrite::rewrite;
use dialect_tests::calc::*;

use super::*;

#[test]
fn a_name_used_twice_is_one_value() {
    let rules = rewrite! { SubOp { lhs: AddOp { lhs: x, rhs: y }, rhs: y } => x };
    assert_rewrites(
        &rules,
        "%s = add %x, %y : i32; %d = sub %s, %y : i32; output %d : i32",
        "output %x : i32",
    );
    assert_keeps(&rules, "%s = add %x, %y : i32; %d = sub %s, %x : i32; output %d : i32");
}

#[test]
fn either_order_is_tried_against_all_that_follows() {
    let rules = rewrite! { SubOp { lhs: AddOp { either(lhs, rhs): (x, y) }, rhs } if y == rhs => x };
    assert_rewrites(
        &rules,
        "%s = add %x, %y : i32; %d = sub %s, %y : i32; output %d : i32",
        "output %x : i32",
    );
    assert_rewrites(
        &rules,
        "%s = add %x, %y : i32; %d = sub %s, %x : i32; output %d : i32",
        "output %y : i32",
    );
}

#[test]
fn a_number_matches_scalars_and_splats_exactly() {
    let rules = rewrite! { AddOp { lhs, rhs: const 0 } => lhs, SubOp { lhs, rhs: const 256 } => lhs };
    let program = |op, number, ty| {
        format!("%a = input : {ty}; %k = number {number} : {ty}; %r = {op} %a, %k : {ty}; output %r : {ty}")
    };
    for (number, ty) in [("0", "i128"), ("dense<0>", "vector<4xi8>"), ("0.0", "f32")] {
        assert_rewrites(&rules, &program("add", number, ty), &format!("%a = input : {ty}; output %a : {ty}"));
    }
    assert_keeps(&rules, &program("add", "-0.0", "f32"));
    assert_keeps(&rules, &program("add", "dense<[0, 1]>", "vector<2xi8>"));
    assert_keeps(&rules, &program("sub", "0", "i8"));
}

#[test]
fn constants_are_read_as_the_type_that_the_rule_names() {
    let rules = rewrite! {
        AddOp { lhs: const a: FloatValue, rhs: const b: FloatValue } => const a + b,
        AddOp { lhs: const a, rhs: const b } if let Some(half) = (a + b).signed_div(a.like(2)) => const half,
    };
    let doubled =
        |number, ty| format!("%k = number {number} : {ty}; %r = add %k, %k : {ty}; output %r : {ty}");
    assert_rewrites(&rules, &doubled("1.5", "f16"), "%k = number 3.0 : f16; output %k : f16");
    assert_rewrites(&rules, &doubled("100", "i8"), "%k = number -28 : i8; output %k : i8");
}

#[test]
fn attributes_match_as_in_rust() {
    let rules = rewrite! {
        ShiftOp { input, places: 0 } => input,
        ShiftOp { way: Way::Right, places: 32..=48 | 64, input: _ as I32 } => const 0,
    };
    assert_rewrites(&rules, "%r = shift left %x by 0 : i32; output %r : i32", "output %x : i32");
    assert_rewrites(
        &rules,
        "%r = shift right %x by 64 : i32; output %r : i32",
        "%k = number 0 : i32; output %k : i32",
    );
    assert_keeps(&rules, "%r = shift left %x by 40 : i32; output %r : i32");
    assert_keeps(&rules, "%a = input : i64; %r = shift right %a by 40 : i64; output %r : i64");
}

#[test]
fn lists_and_optional_operands_match_item_by_item() {
    let rules = rewrite! {
        SumOp { terms: [only], bias: None } => only,
        SumOp { terms: [first @ .., const 0], bias } => SumOp { terms: first, bias, result: _ },
        SumOp { terms: [], bias: Some(bias) } => bias,
    };
    assert_rewrites(
        &rules,
        "%k = number 0 : i32; %r = sum [%y, %k, %k] : i32; output %r : i32",
        "output %y : i32",
    );
    assert_rewrites(
        &rules,
        "%k = number 0 : i32; %r = sum [%k] plus %x : i32; output %r : i32",
        "output %x : i32",
    );
    assert_keeps(&rules, "%k = number 0 : i32; %r = sum [%k, %y] : i32; output %r : i32");
}

#[test]
fn one_result_of_several_can_be_asked_for() {
    let rules = rewrite! { CastOp { input: MulOp { lhs, rhs: const 1 }.low } => lhs };
    let program = |half| {
        format!(
            "%k = number 1 : i32; %low, %high = mul %x, %k : i32; %r = cast {half} : i32 to i32; output %r : i32"
        )
    };
    assert_rewrites(&rules, &program("%low"), "output %x : i32");
    assert_keeps(&rules, &program("%high"));
}

#[test]
fn priorities_go_before_order_and_rules_have_names() {
    let limit = 8;
    let rules = rewrite! {
        SubOp { lhs, rhs: const a } if a.to_i64() < Some(limit) => lhs,
        #[rule(priority = 1)]
        same: SubOp { lhs: x, rhs: x } => const 0,
        #[cfg(any())]
        SubOp { lhs: NoSuchOp {} } => (),
    };
    assert_eq!(format!("{rules:?}"), r#"["SubOp(const)", "same"]"#);
    let difference = "%k = number 3 : i32; %r = sub %k, %k : i32; output %r : i32";
    assert_rewrites(&rules, difference, "%k = number 0 : i32; output %k : i32");
}

#[test]
fn an_op_is_never_replaced_by_itself() {
    let rules = rewrite! { CastOp { input } => input };
    assert_keeps(&rules, "%r = cast %r : i32 to i32; output %r : i32");
}
