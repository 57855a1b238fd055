//! Where `mlir-opt` loses something in silence, we keep it or warn.

use crate::{GENERIC, opt, printed, with_attribute};

/// The custom form has `expected` in it, and reads back as the same IR.
#[track_caller]
fn assert_kept(text: &str, expected: &str) {
    let custom = printed(&[], text);
    assert!(custom.contains(expected), "{custom}");
    similar_asserts::assert_eq!(printed(&[GENERIC], &custom), printed(&[GENERIC], text));
}

#[test]
fn wide_floats_keep_every_bit() {
    for number in ["0x40000000000000000000000000000003 : f128", "0x4000C000000000000003 : f80"] {
        assert_kept(&with_attribute(number), number);
    }
}

#[test]
fn an_inner_sum_keeps_its_parentheses_if_it_would_be_simplified_without() {
    assert_kept(&with_attribute("affine_map<(i, j) -> (i + (i + j))>"), "(d0 + (d0 + d1))");
    assert_kept(&with_attribute("affine_set<(i, j) : (i + (i + j) == 0)>"), "(d0 + (d0 + d1) == 0)");
    assert_kept(&with_attribute("affine_map<(i, j, k) -> (i + (j + k))>"), "(d0 + d1 + d2)");
}

#[test]
fn splicing_an_empty_fused_location_adds_nothing() {
    assert_kept(&with_attribute(r#"loc(fused<1>["f", fused<1>[]])"#), "loc(fused<1 : i64>[#loc])");
}

#[test]
fn a_negative_case_stays_negative() {
    assert_kept(
        "func.func @f(%n: i64) {\ncf.switch %n : i64, [default: ^end, -1: ^end]\n^end: return\n}",
        "-1: ^bb1",
    );
}

#[test]
fn an_optional_attribute_that_has_its_default_is_written() {
    let load =
        "func.func @f(%m: memref<i8>) {\nmemref.load %m[] {nontemporal = false} : memref<i8>\nreturn\n}";
    assert_kept(load, "{nontemporal = false}");
    #[cfg(feature = "omp")]
    assert_kept("omp.critical.declare @lock hint(none)", "hint(none)");
}

#[test]
fn what_mlir_drops_gets_a_warning() {
    for (text, warning) in [
        (
            r#""func.func"() <{sym_name = "f", function_type = () -> (), sym_visibility = "private", inline}> ({}) : () -> ()"#,
            "is dropped: \"inline\"",
        ),
        (
            r#""builtin.module"() <{sym_name = "a"}> ({^b:}) {sym_name = "b"} : () -> ()"#,
            "both a property and an attribute",
        ),
        (&with_attribute("memref<2xi8, strided<[1]>, strided<[2]>>"), "replaces `strided<[1]>`"),
        (&with_attribute("#arith.overflow<nsw> : i8"), "`i8` is dropped"),
    ] {
        let outcome = opt(&[], text);
        assert_eq!(outcome.status, Some(0), "{}", outcome.errors);
        assert!(
            outcome.errors.starts_with("<stdin>:1:") && outcome.errors.contains(warning),
            "{}",
            outcome.errors
        );
    }
}

#[test]
#[cfg(feature = "nvvm")]
fn an_op_that_would_swallow_the_next_is_written_in_the_generic_form() {
    let barrier = r#""nvvm.barrier"() <{operandSegmentSizes = array<i32: 0, 0, 0>}> : () -> ()"#;
    let text = format!("{barrier}\n{}", with_attribute("1"));
    assert_kept(&text, barrier);
    assert!(opt(&[], &text).errors.contains("warning: `nvvm.barrier` is written in the generic form"));
}

#[test]
#[cfg(feature = "spirv")]
fn an_attribute_that_the_syntax_has_no_place_for_is_kept() {
    let constant = r#""spirv.SpecConstant"() <{default_value = true, sym_name = "on"}> {t.tag} : () -> ()"#;
    assert_kept(&format!("spirv.module Logical GLSL450 {{\n{constant}\n}}"), "t.tag");
}

#[test]
#[cfg(feature = "nvvm")]
fn parameters_keep_their_escapes_and_signs() {
    for attribute in [r#"#nvvm.target<features = "\0A\22\\">"#, "#llvm.constant_range<i8, -128, 5>"] {
        assert_kept(&with_attribute(attribute), attribute);
    }
}

#[test]
#[cfg(feature = "spirv")]
#[ignore = "needs mlir-opt-22"]
fn mlir_reads_our_block_write_though_not_its_own() {
    let text = r#"func.func @f(%p: !spirv.ptr<i32, StorageBuffer>, %v: i32) {
      spirv.INTEL.SubgroupBlockWrite "StorageBuffer" %p, %v : i32
      return
    }"#;
    let theirs = crate::support::run(crate::support::MLIR_OPT, &[GENERIC], printed(&[], text));
    similar_asserts::assert_eq!(theirs.output, printed(&[GENERIC], text), "{}", theirs.errors);
}

#[test]
fn argument_attributes_that_are_all_empty_mean_none() {
    let properties = r#"arg_attrs = [{}], res_attrs = [{}], function_type = (i1) -> i8, sym_name = "f", sym_visibility = "private""#;
    let outcome = opt(&[], &format!("\"func.func\"() <{{{properties}}}> ({{}}) : () -> ()"));
    assert_eq!(outcome.output, "module {\n  func.func private @f(i1) -> i8\n}\n\n");
    assert_eq!(outcome.errors, "");
}

#[test]
fn the_warning_of_a_fallback_names_the_field() {
    let switch = r#"func.func @f(%n: i8) {
        "cf.switch"(%n)[^end, ^end] <{case_operand_segments = array<i32: 0>, case_values = dense<1> : tensor<1xi8>,
            operandSegmentSizes = array<i32: 1, 0, 0>}> : (i8) -> ()
        ^end: return
    }"#;
    let errors = opt(&[], switch).errors;
    assert!(
        errors.contains("`cf.switch` is written in the generic form, as `case_values` would not"),
        "{errors}"
    );
}

#[test]
#[cfg(feature = "omp")]
fn an_empty_list_of_types_that_mlir_cannot_read_is_not_written() {
    let output = printed(&[], "func.func @f() { omp.allocate_dir( : ) return }");
    assert!(output.contains(r#""omp.allocate_dir"() <{operandSegmentSizes"#), "{output}");
}
