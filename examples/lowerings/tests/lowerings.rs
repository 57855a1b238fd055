//! Runs both lowerings through the library.

use dialect_runtime::prelude::*;
use dialects::gpu::KernelOutlining;
use lowerings::{GpuToNvvm, ScfToCf};

const KERNEL: &str = include_str!("../../kernel.mlir");
const NESTED: &str = "func.func @f(%n: index, %c: i1, %x: f32) -> f32 {
  %r = scf.for %i = %n to %n step %n iter_args(%a = %x) -> f32 {
    %v = scf.if %c -> f32 { scf.yield %a : f32 } else { scf.for %j = %i to %n step %n {} scf.yield %x : f32 }
    scf.yield %v : f32
  }
  return %r : f32
}";

fn lower(text: &str) -> Result<String> {
    let mut ir = Ir::parse(&Context::new(dialects::all()), text)?;
    Pipeline::new().then(KernelOutlining::default()).then(ScfToCf).then(GpuToNvvm).run(&mut ir)?;
    Ok(ir.to_string())
}

fn shuffle(mode: &str, ty: &str) -> String {
    format!("func.func @f(%v: {ty}, %n: i32) {{\n%r, %ok = gpu.shuffle {mode} %v, %n, %n : {ty}\nreturn }}")
}

#[test]
fn a_loop_becomes_a_header_a_body_and_an_exit() -> Result<()> {
    let text = lower(
        "func.func @f(%n: i8) -> i8 {
      %r = scf.for unsigned %i = %n to %n step %n iter_args(%a = %n) -> i8 : i8 { scf.yield %i : i8 }
      return %r : i8 }",
    )?;
    let expected = "
    cf.br ^bb1(%arg0, %arg0 : i8, i8)
  ^bb1(%0: i8, %1: i8):  // 2 preds: ^bb0, ^bb2
    %2 = arith.cmpi ult, %0, %arg0 : i8
    cf.cond_br %2, ^bb2, ^bb3(%1 : i8)
  ^bb2:  // pred: ^bb1
    %3 = arith.addi %0, %arg0 : i8
    cf.br ^bb1(%3, %0 : i8, i8)
  ^bb3(%4: i8):  // pred: ^bb1
    return %4 : i8";
    assert!(text.contains(expected), "{text}");
    Ok(())
}

#[test]
fn nothing_is_left_to_lower() -> Result<()> {
    let text = lower(KERNEL)? + &lower(NESTED)?;
    for gone in ["scf.", "gpu.shuffle", "gpu.thread_id", "gpu.grid_dim"] {
        assert!(!text.contains(gone), "{text}");
    }
    assert!(
        text.contains("nvvm.read.ptx.sreg.tid.x") && text.contains("nvvm.read.ptx.sreg.nctaid.z"),
        "{text}"
    );
    Ok(())
}

#[test]
fn each_shuffle_mode_has_its_kind() -> Result<()> {
    for (mode, kind) in [("xor", "bfly"), ("up", "up"), ("down", "down"), ("idx", "idx")] {
        assert!(lower(&shuffle(mode, "i32"))?.contains(&format!("nvvm.shfl.sync {kind} ")));
    }
    Ok(())
}

#[test]
fn a_shuffle_that_cannot_be_lowered_is_a_located_error() {
    let error = lower(&shuffle("xor", "f64")).unwrap_err().to_string();
    assert!(error.starts_with("<input>:2:11: error: `gpu.shuffle` can be lowered only"), "{error}");
}

#[test]
#[ignore = "needs mlir-opt-22"]
fn mlir_accepts_the_lowered_text() -> Result<()> {
    for text in [KERNEL, NESTED, &shuffle("up", "i32")] {
        assert_cmd::Command::new("mlir-opt-22").write_stdin(lower(text)?).assert().success();
    }
    Ok(())
}
