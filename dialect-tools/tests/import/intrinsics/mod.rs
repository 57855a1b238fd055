//! Translates ops of `bits.rs`, which is imported from `Bits.td` with their intrinsics.

mod bits;

use dialect_runtime::prelude::*;
use dialect_targets::llvm_ir;
use dialect_tools::import::Importer;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/import/intrinsics");

fn translated(body: &str) -> Result<String> {
    let text = format!("llvm.func @f(%n: i16, %x: f32, %fact: i1) {{\n{body}\nllvm.return\n}}");
    llvm_ir::translate(&Ir::parse(&Context::new([&bits::BITS, &dialects::llvm::LLVM]), &text)?)
}

/// With `UPDATE_MODULES=1` it rewrites the module.
#[test]
#[ignore = "needs llvm-tblgen-22 and libmlir-22-dev"]
fn the_definition_gives_this_module() {
    let importer = Importer::new().include("/usr/lib/llvm-22/include").docs(false).dialect("bits");
    let (definition, module) = (format!("{FOLDER}/Bits.td"), format!("{FOLDER}/bits.rs"));
    assert!(!importer.import(&definition).unwrap().source.contains("dialect_targets"));
    let source = importer.intrinsics(true).import(&definition).unwrap().source;
    if std::env::var_os("UPDATE_MODULES").is_some() {
        std::fs::write(&module, &source).unwrap();
    }
    similar_asserts::assert_eq!(
        super::words(&source),
        super::words(&std::fs::read_to_string(module).unwrap())
    );
}

#[test]
fn imported_ops_call_their_intrinsics() {
    for (op, call) in [
        (
            "%0 = bits.leading_zeros %n {zeroIsPoison = true} : (i16) -> i16",
            "i16 @llvm.ctlz.i16(i16 %v0, i1 true)",
        ),
        (
            "%0 = bits.checked_sum %n, %n : (i16, i16) -> !llvm.struct<(i16, i1)>",
            "@llvm.uadd.with.overflow.i16(i16 %v0, i16 %v0)",
        ),
        ("%0 = bits.power %x, %n : (f32, i16) -> f32", "float @llvm.powi.f32.i16(float %v1, i16 %v0)"),
        ("bits.promise %fact", "void @llvm.assume(i1 %v2)"),
    ] {
        let text = translated(op).unwrap();
        assert!(text.contains(call), "`{call}` is not in\n{text}");
    }
}

#[test]
fn other_code_stays_marked() {
    assert_eq!(include_str!("bits.rs").matches("llvmBuilder").count(), 1);
    assert!(translated("bits.stop").unwrap_err().message().contains("has no form in LLVM IR"));
}
