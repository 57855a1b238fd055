//! Constants of one dialect, as the ops and passes of another see them.

use crate::printed;

#[test]
#[cfg(feature = "llvm")]
fn a_constant_is_folded_at_the_width_of_its_result() {
    let shift = |constant: &str| {
        let ops = "%one = arith.constant 1 : i8\n%r = arith.shrui %c, %one : i8\n\"t.use\"(%r) : (i8) -> ()";
        printed(&["--canonicalize"], &format!("%c = llvm.mlir.constant({constant}) : i8\n{ops}"))
    };
    assert!(shift("-2 : i32").contains("arith.constant 127 : i8"));
    assert!(shift("258 : i32").contains("arith.constant 1 : i8"));
    assert!(shift("-2 : i8").contains("arith.constant 127 : i8"));
}

#[test]
#[cfg(feature = "index")]
fn a_step_is_checked_whichever_dialect_gives_it() {
    let looping =
        |step: i32| format!("%s = index.constant {step}\nscf.parallel (%i) = (%s) to (%s) step (%s) {{}}");
    assert!(crate::opt(&[], &looping(-3)).errors.contains("expected positive steps, found -3"));
    assert!(printed(&[], &looping(3)).contains("scf.parallel"));
}

#[test]
fn cse_replaces_only_an_unknown_location() {
    for (first, second, kept) in [
        ("unknown", "\"name\"", "\"name\""),
        ("\"name\"", "\"f\":1:1", "\"name\""),
        ("unknown", "unknown", "unknown"),
    ] {
        let constants =
            format!("%a = arith.constant 1 : i8 loc({first})\n%b = arith.constant 1 : i8 loc({second})");
        let text = format!("func.func @f() -> (i8, i8) {{\n{constants}\nreturn %a, %b : i8, i8\n}}");
        let output = printed(&["--cse", "--mlir-print-debuginfo", "--mlir-print-local-scope"], &text);
        assert!(output.contains(&format!("arith.constant 1 : i8 loc({kept})")), "{output}");
    }
}
