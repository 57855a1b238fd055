//! Gives the dialect to MLIR's own tool, as IRDL.

use std::path::Path;

use assert_cmd::{Command, assert::Assert};

fn generate(flags: &[&str]) -> Assert {
    Command::new(env!("CARGO_BIN_EXE_fixed-gen")).args(["irdl", "fixed"]).args(flags).assert().success()
}

fn errors(outcome: &Assert) -> String {
    String::from_utf8_lossy(&outcome.get_output().stderr).into_owned()
}

#[test]
fn what_irdl_cannot_say_is_reported() {
    let warnings = errors(&generate(&[]));
    assert!(warnings.contains("warning: fixed.mul: `rounding` is left out: IRDL has no enum"), "{warnings}");
    assert!(warnings.contains("warning: fixed.constant: IRDL has no properties"), "{warnings}");
    assert!(warnings.contains("warning: !fixed.number: its verifier is not run"), "{warnings}");
    assert!(!warnings.contains("fixed.add"), "{warnings}");
}

#[test]
#[ignore = "needs mlir-opt-22"]
fn mlir_checks_operand_types() {
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join("fixed.irdl.mlir");
    generate(&["-o", file.to_str().unwrap()]);
    let add = |rhs: &str| {
        let text = format!(
            r#"func.func @f(%n: i32, %y: {rhs}) {{
                %x = "fixed.from_int"(%n) : (i32) -> !fixed.number<8>
                %sum = "fixed.add"(%x, %y) : (!fixed.number<8>, {rhs}) -> !fixed.number<8>
                %m = "fixed.to_int"(%sum) : (!fixed.number<8>) -> i32
                return
            }}"#
        );
        Command::new("mlir-opt-22").arg("--irdl-file").arg(&file).write_stdin(text).assert()
    };
    add("!fixed.number<8>").success();
    let mut ours = Command::new(env!("CARGO_BIN_EXE_fixed-opt"));
    ours.args(["--mlir-print-op-generic", "--print-properties-as-attributes"]);
    let generic = ours.write_stdin("func.func @f() { %0 = fixed.constant 3 : <8> return }").unwrap().stdout;
    Command::new("mlir-opt-22").arg("--irdl-file").arg(&file).write_stdin(generic).assert().success();
    for wrong in ["f32", "!fixed.number<4>"] {
        let errors = errors(&add(wrong).code(1));
        assert!(errors.contains("<stdin>:3:24: error: expected '!fixed.number<8"), "{errors}");
    }
}
