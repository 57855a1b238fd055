//! What cannot be known of a dialect that is not loaded fails neither verification nor a pass.

use crate::{opt, printed, with_attribute};

fn inside_unknown_op(ops: &str) -> String {
    format!("\"t.region\"() ({{\n{ops}\n\"t.end\"() : () -> ()\n}}) : () -> ()\n")
}

#[test]
fn a_reference_looks_through_an_unknown_op() {
    let call = |callee| inside_unknown_op(&format!("func.call @{callee}() : () -> ()"));
    let declarations = "func.func private @used()\nfunc.func private @idle()\n";
    let output = printed(&["--symbol-dce"], &format!("{declarations}{}", call("used")));
    assert!(output.contains("private @used") && !output.contains("@idle"), "{output}");
    assert!(
        opt(&[], &format!("{declarations}{}", call("missing"))).errors.starts_with("<stdin>:4:1: error: ")
    );
}

#[test]
fn an_unknown_op_that_holds_the_symbol_is_its_table() {
    let inner = inside_unknown_op("func.func private @f(i1)\n%0 = func.constant @f : (i1) -> ()");
    let output = printed(&["--symbol-dce"], &format!("func.func private @f(f32)\n{inner}"));
    assert!(output.contains("@f(i1)") && !output.contains("@f(f32)"), "{output}");
}

#[test]
fn an_unknown_symbol_may_be_a_function() {
    let nameless = inside_unknown_op("%0 = memref.alloca() : memref<f32>");
    assert!(printed(&[], &nameless.replace("}) :", "}) {sym_name = \"f\"} :")).contains("memref.alloca"));
    assert!(opt(&[], &nameless).errors.starts_with("<stdin>:2:6: error: `memref.alloca`"));
}

#[test]
fn unknown_types_and_attributes_can_be_parts_of_builtin_types() {
    for ty in [
        "memref<2xf32, #t.space<far>>",
        "memref<*xf32, #t.space<far>>",
        "memref<2xf32, #t.tiled<2>, 3>",
        "memref<2xf32, #t.tiled<2>, #t.space<far>>",
        "memref<2x!t.fixed<8>>",
        "vector<2x!t.fixed<8>>",
    ] {
        assert!(printed(&[], &with_attribute(ty)).contains(ty), "{ty}");
    }
    assert_eq!(opt(&[], &with_attribute("memref<2xf32, 3, #t.space<far>>")).status, Some(1));
}

#[test]
fn an_unknown_attribute_may_map_a_loop() {
    let text = "scf.forall (%i) in (4) {\n} {mapping = [#t.lane<x>]}";
    assert!(printed(&[], text).contains("{mapping = [#t.lane<x>]}"));
}

#[test]
#[cfg(all(feature = "acc", feature = "omp"))]
fn an_unknown_type_may_be_a_pointer() {
    for op in [
        "acc.copyin varPtr(%arg0 : !t.ref<f32>) -> !t.ref<f32>",
        "omp.threadprivate %arg0 : !t.ref<f32> -> !t.ref<f32>",
    ] {
        let text = format!("func.func @f(%arg0: !t.ref<f32>) {{\n%0 = {op}\nreturn\n}}");
        assert!(printed(&[], &text).contains(op), "{op}");
    }
}

#[test]
fn a_symbol_is_kept_wherever_it_is_named() {
    for (on_module, user) in [
        ("attributes {t.entry = @kept}", String::new()),
        ("", with_attribute("#t.hook<\"@idle\", @kept>")),
        ("", with_attribute("[!t.closure<@\"kept\">]")),
        ("", "\"t.op\"() <[@kept]> : () -> ()".to_owned()),
        ("", "%0 = \"t.op\"() : () -> tensor<1xi1, @kept>".to_owned()),
        ("", "\"t.op\"() ({^b(%a: !t.closure<@kept>): \"t.end\"() : () -> ()}) : () -> ()".to_owned()),
    ] {
        let text = format!(
            "module {on_module} {{\nfunc.func private @kept()\nfunc.func private @idle()\n{user}\n}}"
        );
        let output = printed(&["--symbol-dce"], &text);
        assert!(output.contains("private @kept") && !output.contains("private @idle"), "{output}");
    }
}

#[test]
fn a_nested_reference_in_kept_text_is_followed() {
    let table = "module @lib {\nfunc.func nested @kept()\nfunc.func nested @idle()\n}\n";
    let output = printed(&["--symbol-dce"], &format!("{table}{}", with_attribute("#t.hook<@lib :: @kept>")));
    assert!(output.contains("nested @kept") && !output.contains("@idle"), "{output}");
}

#[test]
fn an_alias_that_the_output_will_not_define_gets_one_warning() {
    let errors = opt(&[], &format!("!bit = i1\n{}", with_attribute("[!t.a<!bit>, !t.b<!bit>]"))).errors;
    assert!(errors.starts_with("<stdin>:2:16: warning: `!bit`"), "{errors}");
    assert_eq!(errors.matches("warning").count(), 1);
}
