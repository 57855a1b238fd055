//! `dialect-translate --gpu-module`, on the kernels in `tests/llvm_ir/kernels.mlir`.

#![cfg(feature = "targets")]

mod support;

use support::run;

const TOOL: &str = env!("CARGO_BIN_EXE_dialect-translate");
const KERNELS: &str = include_str!("../../tests/llvm_ir/kernels.mlir");
const MODULES: [(&str, &str); 2] = [
    ("--gpu-module=nvidia", include_str!("../../tests/llvm_ir/kernels.nvidia.ll")),
    ("--gpu-module=amd", include_str!("../../tests/llvm_ir/kernels.amd.ll")),
];

#[track_caller]
fn assert_refuses(flag: &str, text: &str, reason: &str) {
    let outcome = run(TOOL, &["--mlir-to-llvmir", flag], text);
    assert_eq!((outcome.status, &*outcome.output), (Some(1), ""));
    assert!(outcome.errors.contains(reason), "{}", outcome.errors);
}

#[test]
fn each_module_gives_what_is_expected() {
    for (flag, expected) in MODULES {
        similar_asserts::assert_eq!(run(TOOL, &["--mlir-to-llvmir", flag], KERNELS).output, expected);
    }
}

#[test]
#[ignore = "needs opt-22"]
fn llvm_accepts_each_module() {
    for (_, text) in MODULES {
        let outcome = run("opt-22", &["-passes=verify", "-disable-output"], text);
        assert_eq!(outcome.status, Some(0), "{}", outcome.errors);
    }
}

#[test]
fn the_flag_must_pick_out_one_module() {
    let alone = run(TOOL, &["--mlir-to-llvmir", "--gpu-module"], "gpu.module @m { llvm.func @inner() }");
    assert!(alone.output.contains("declare void @inner()"), "{}", alone.errors);
    assert_refuses("--gpu-module", KERNELS, "one of these: nvidia, amd");
    assert_refuses("--gpu-module=intel", KERNELS, "one of these: nvidia, amd");
    assert_refuses("--gpu-module", "llvm.func @host()", "has no `gpu.module`");
}

#[test]
fn what_llvm_cannot_say_is_refused() {
    let predicated = "gpu.module @m { llvm.func @f(%b: !llvm.ptr, %n: i32, %p: i1) {
        nvvm.mbarrier.init %b, %n, predicate = %p : !llvm.ptr, i32, i1
        llvm.return
    } }";
    assert_refuses("--gpu-module", predicated, "has no intrinsic that takes a predicate");
    let wordy = "gpu.module @m { llvm.func @f() attributes {rocdl.waves_per_eu = \"two\"} }";
    assert_refuses("--gpu-module", wordy, "expected an integer for `rocdl.waves_per_eu`");
}
