use dialect_runtime::prelude::*;
use dialect_runtime::properties::EnumProp;
use dialect_tools::{Generated, Generator};

use crate::awkward::ODD;
use crate::support::run;

#[enum_attr(dialect = "kiln", mnemonic = "heat", format = "< $value >")]
pub enum Heat {
    Low,
    High,
}

#[ty(dialect = "kiln", format = "< $size (, $label^)? >")]
pub struct Tray {
    size: u8,
    label: Option<String>,
}

#[constraint(expected = "an even number")]
pub fn Even(value: u32) -> bool {
    value.is_multiple_of(2)
}

/// Fires a tray.
///
/// It takes a while.
#[op(format = "$tray `at` `` $heat (`for` $hours^)? prop-dict attr-dict : type($tray)", traits(Pure), verify)]
#[same_type(tray, fired)]
pub struct FireOp {
    /// What goes in.
    tray: Operand<Tray>,
    heat: Heat,
    hours: Option<i64>,
    #[default(2)]
    shelves: Even,
    #[default(Heat::Low)]
    cooling: Option<Heat>,
    #[prop]
    batch: i32,
    #[prop]
    #[default(Heat::High)]
    peak: EnumProp<Heat>,
    #[prop]
    note: Option<String>,
    fired: Res<Tray>,
}

impl FireOp<'_> {
    fn verify(self) -> Result<()> {
        ensure!(self.batch() >= 0, "expected a batch that is not negative");
        Ok(())
    }
}

#[op(format = "$tray attr-dict : type($tray)")]
#[derived_type(copy = Some(tray))]
pub struct CopyOp {
    tray: Operand<AnyOf<(Tray, VectorOf<F32>)>>,
    copy: Res,
}

dialect! { pub static KILN = "kiln" { ops: [FireOp, CopyOp], types: [Tray], attrs: [Heat] } }

#[track_caller]
fn assert_has(generated: &Generated, text: &[&str], warnings: &[&str]) {
    for piece in text {
        assert!(generated.text.contains(piece), "no {piece} in:\n{}", generated.text);
    }
    for warning in warnings {
        assert!(generated.warnings.iter().any(|it| it == warning), "{warning}: {:#?}", generated.warnings);
    }
}

#[test]
fn fields_keep_their_arity_default_and_storage() {
    let text = [
        r#"Arg<Kiln_TrayType, "What goes in.">:$tray"#,
        " Kiln_HeatAttr:$heat",
        "OptionalAttr<I64Attr>:$hours",
        r#"DefaultValuedAttr<I32Attr, "2">:$shelves"#,
        r#"DefaultValuedOptionalAttr<Kiln_HeatAttr, "::mlir::kiln::Heat::low">:$cooling"#,
        " I32Prop:$batch",
        r#"DefaultValuedProp<EnumProp<Kiln_Heat>, "::mlir::kiln::Heat::high">:$peak"#,
        "OptionalProp<StringProp>:$note",
        r#"let summary = "Fires a tray.";"#,
        r#"[Pure, AllTypesMatch<["tray", "fired"]>]"#,
        "$tray `at` `` $heat (`for` $hours^)? prop-dict attr-dict `:` type($tray)",
        "`<` $size (`,` $label^)? `>`",
    ];
    let warning = "kiln.fire: `shelves` is not fully checked to be an even number";
    assert_has(&Generator::TableGen.generate(&KILN), &text, &[warning]);
}

#[test]
fn rust_code_is_a_hook_or_is_left_out() {
    let hooks = ["let hasVerifier = 1;", "static ::mlir::Type deriveCopyType(::mlir::Type tray);"];
    let warning = "kiln.fire: its verifier is a hook: define `verify` in C++";
    assert_has(&Generator::TableGen.generate(&KILN), &hooks, &[warning]);

    let plain = Generator::TableGenWithoutHooks.generate(&KILN);
    let format = "kiln.copy: its format, in which ODS cannot find the type of `copy`, is left out";
    assert_has(&plain, &[], &["kiln.fire: its verifier is left out", format]);
    assert!(hooks.iter().all(|hook| !plain.text.contains(hook)));
}

#[test]
fn no_shipped_dialect_declares_a_hook_when_asked_not_to() {
    for dialect in dialects::all() {
        let text = Generator::TableGenWithoutHooks.generate(dialect).text;
        for hook in ["  let has", "let genVerifyDecl", "DeclareOpInterfaceMethods"] {
            assert!(!text.replace("let hashProperty", "").contains(hook), "{}: {hook}", dialect.name());
        }
        assert_eq!(text.matches(" : Op<").count(), dialect.op_names().count());
    }
}

#[test]
fn a_name_that_ods_cannot_take_is_reported() {
    let warning = "odd.note: ODS cannot name an attribute `the \"|`\\ text`, so it is `the______text`";
    assert_has(&Generator::TableGen.generate(&ODD), &[":$the______text"], &[warning]);
}

#[test]
fn the_flag_is_for_tablegen_alone() {
    let tool = env!("CARGO_BIN_EXE_dialect-gen");
    assert!(run(tool, &["tablegen", "builtin"], "").errors.contains("is a hook"));
    let plain = run(tool, &["tablegen", "builtin", "--no-hooks"], "");
    assert_eq!((plain.status, plain.errors.contains("is a hook")), (Some(0), false));
    let refused = run(tool, &["json", "builtin", "--no-hooks"], "");
    assert_eq!((refused.status, refused.output.as_str()), (Some(1), ""));
}

#[test]
#[ignore = "needs mlir-tblgen-22 and libmlir-22-dev"]
fn mlir_tblgen_accepts_odd_dialects() {
    for generator in [Generator::TableGen, Generator::TableGenWithoutHooks] {
        for text in [&KILN, &ODD].map(|dialect| generator.generate(dialect).text) {
            for part in ["dialect", "enum", "attrdef", "typedef", "op"] {
                let flags = [&format!("--gen-{part}-defs"), "-I/usr/lib/llvm-22/include"];
                let outcome = run("mlir-tblgen-22", &flags, &text);
                assert_eq!(outcome.status, Some(0), "{}", outcome.errors);
            }
        }
    }
}
