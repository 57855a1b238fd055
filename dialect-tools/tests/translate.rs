//! `dialect-translate`, and LLVM IR from the files in `tests/llvm_ir` and from a dialect of a user's.

mod support;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use dialect_runtime::prelude::*;
use dialect_targets::llvm_ir::{self, AttributesToLlvmIr, ToLlvmIr, Writer};
use dialect_tools::translate::{Translate, Translation};
use lazy_regex::regex;
use support::run;

const TOOL: &str = env!("CARGO_BIN_EXE_dialect-translate");
const FLAG: &str = "--mlir-to-llvmir";
const WITH_EXPECTED_TEXT: [&str; 3] = ["module", "functions", "debug"];

fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/llvm_ir").join(name)
}

fn read(name: &str) -> String {
    std::fs::read_to_string(path(name)).unwrap()
}

fn translated(text: &str) -> String {
    let outcome = run(TOOL, &[FLAG], text);
    assert_eq!((outcome.status, &*outcome.errors), (Some(0), ""));
    outcome.output
}

#[test]
fn each_file_gives_what_is_expected() {
    for name in WITH_EXPECTED_TEXT {
        let text = read(&format!("{name}.mlir"));
        similar_asserts::assert_eq!(translated(&text), read(&format!("{name}.ll")), "{name}");
        assert_eq!(
            translated(&format!("\u{feff}{}", text.trim_end().replace('\n', "\r\n"))),
            translated(&text)
        );
    }
}

#[test]
fn each_error_is_at_its_op() {
    let outcome =
        run(TOOL, &["-mlir-to-llvmir", "-split-input-file", "-verify-diagnostics"], read("errors.mlir"));
    assert_eq!(outcome.status, Some(0), "{}", outcome.errors);
}

#[test]
fn nothing_is_written_on_an_error() {
    let (folder, text) = (tempfile::tempdir().unwrap(), "llvm.func @fine()\nfunc.func private @high()");
    let file = folder.path().join("out.ll");
    std::fs::write(&file, "old").unwrap();
    let outcome = run(TOOL, &[FLAG, "-o", file.to_str().unwrap()], text);
    assert_eq!(outcome.status, Some(1));
    assert!(outcome.errors.starts_with("<stdin>:2:1: error: "), "{}", outcome.errors);
    assert_eq!(std::fs::read_to_string(file).unwrap(), "old");
    assert_eq!(run(TOOL, &[FLAG], text).output, "");
}

#[test]
fn a_translation_must_be_chosen() {
    let outcome = run(TOOL, &[], "");
    assert_eq!(outcome.status, Some(1));
    assert!(outcome.errors.contains(FLAG), "{}", outcome.errors);
}

#[test]
fn a_translation_to_ir_gets_the_bytes_and_its_switches() {
    let sizes = Translation::to_ir("measure", "Counts bytes", |context, bytes, switches| {
        let size = bytes.len() * if switches.is_on("in-bits") { 8 } else { 1 };
        Ir::parse(context, &format!("module @size{size} {{}}"))
    });
    let tool = Translate::new([]).translation(sizes.switch("in-bits", "Counts bits"));
    let folder = tempfile::tempdir().unwrap();
    let [input, output] = ["in", "out"].map(|name| folder.path().join(name).to_str().unwrap().to_owned());
    std::fs::write(&input, b"\xff\xfe\0").unwrap();
    for (switch, expected) in [("-in-bits", "@size24"), ("--in-bits=false", "@size3")] {
        assert_eq!(tool.run(["tool", "-measure", switch, &input, "-o", &output]), ExitCode::SUCCESS);
        assert!(std::fs::read_to_string(&output).unwrap().contains(expected));
    }
}

#[test]
fn a_long_initializer_is_one_constant() {
    let ty = "!llvm.array<20000 x i32>";
    let steps = (0..20_000).map(|at| format!("%{} = llvm.insertvalue %one, %{at}[{at}] : {ty}\n", at + 1));
    let text = format!(
        "llvm.mlir.global @ones() : {ty} {{ %0 = llvm.mlir.undef : {ty} %one = llvm.mlir.constant(1 : i32) : i32
         {} llvm.return %20000 : {ty} }}",
        steps.collect::<String>()
    );
    assert_eq!(translated(&text).matches("i32 1").count(), 20_000);
}

#[enum_attr(int = i32)]
enum Sign {
    S,
    U,
}

#[op(interfaces(ToLlvmIr))]
struct CheckedAddOp {
    sign: Sign,
    lhs: Operand,
    rhs: Operand,
    sum: Res,
    overflowed: Res<I1>,
}

#[op(interfaces(ToLlvmIr))]
struct TwiceOp {
    input: Operand,
    res: Res,
}

llvm_ir::intrinsics! {
    CheckedAddOp = "llvm.{}add.with.overflow" => named_by(sign) overloads(sum) arguments(rhs, lhs);
}

impl<'ir> ToLlvmIr<'ir> for TwiceOp<'ir> {
    fn to_llvm_ir(&self, out: &mut Writer<'ir>) -> Result<()> {
        let input = out.value(self.input())?;
        ensure!(input.ty().is::<IntegerType>(), "doubles only integers");
        let doubled = out.instruction(input.ty(), format_args!("shl {input}, 1"))?;
        out.bind(self.res(), doubled);
        Ok(())
    }
}

struct Marks;

impl AttributesToLlvmIr for Marks {
    fn to_llvm_ir<'ir>(
        &self,
        site: AttrSite<'ir>,
        _: &str,
        _: Attribute<'ir>,
        out: &mut Writer<'ir>,
    ) -> Result<()> {
        if let AttrSite::Op(_) = site {
            out.set_calling_convention("coldcc");
            let node = out.metadata("!\"marked\"");
            out.attach("chip", node);
        }
        out.add_attribute("\"chip-mark\"");
        Ok(())
    }
}

dialect! {
    static CHIP = "chip" { ops: [CheckedAddOp, TwiceOp], enums: [Sign], interfaces: [AttributesToLlvmIr = Marks] }
}

fn with_chip(text: &str) -> Result<String> {
    llvm_ir::translate(&Ir::parse(&Context::new([&CHIP, &dialects::llvm::LLVM]), text)?)
}

#[test]
fn a_users_ops_and_attributes_join() {
    let text = r#"llvm.func @f(%a: i8 {chip.mark}, %b: i8) attributes {chip.mark} {
        %0:2 = "chip.checked_add"(%a, %b) <{sign = 1 : i32}> : (i8, i8) -> (i8, i1)
        %1 = "chip.twice"(%0#0) : (i8) -> i8
        llvm.return
    }"#;
    let expected = r#"
define coldcc void @f(i8 "chip-mark" %v0, i8 %v1) "chip-mark" !chip !0 {
b0:
  %v2 = call { i8, i1 } @llvm.uadd.with.overflow.i8(i8 %v1, i8 %v0)
  %v3 = extractvalue { i8, i1 } %v2, 0
  %v4 = extractvalue { i8, i1 } %v2, 1
  %v5 = shl i8 %v3, 1
  ret void
}

declare { i8, i1 } @llvm.uadd.with.overflow.i8(i8, i8)
"#;
    let found = with_chip(text).unwrap();
    assert!(found.contains(expected), "{found}");

    let error = with_chip("llvm.func @f(%a: f32) {\n%0 = \"chip.twice\"(%a) : (f32) -> f32 llvm.return }")
        .unwrap_err();
    assert_eq!(error.position().map(dialect_runtime::Position::line), Some(2));
    assert!(error.message().ends_with("doubles only integers"), "{error}");
}

#[test]
#[ignore = "needs llvm-as-22"]
fn llvm_accepts_the_text() {
    for name in WITH_EXPECTED_TEXT.into_iter().chain(["openmp"]) {
        let outcome = run("llvm-as-22", &["--disable-output"], translated(&read(&format!("{name}.mlir"))));
        assert_eq!((outcome.status, &*outcome.errors), (Some(0), ""), "{name}");
    }
}

#[test]
#[ignore = "needs lli-22, llvm-config-22 and libomp-22-dev"]
fn openmp_prints_what_its_comments_say() {
    let text = read("openmp.mlir");
    let expected: Vec<_> =
        regex!(r"// prints (\d+)").captures_iter(&text).map(|found| found[1].to_owned()).collect();
    let library = format!("--dlopen={}/libomp.so", run("llvm-config-22", &["--libdir"], "").output.trim());
    let outcome = run("env", &["OMP_CANCELLATION=true", "lli-22", &library], translated(&text));
    assert_eq!(outcome.output.lines().collect::<Vec<_>>(), expected, "{}", outcome.errors);
    assert!(expected.len() > 10);
}
