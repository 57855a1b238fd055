//! The symbols that outlined kernels use.

#![cfg(all(feature = "gpu", feature = "llvm"))]

use dialect_runtime::prelude::*;
use dialects::gpu::{GpuFuncOp, KernelOutlining};

/// `globals`, and a function `@f` with a launch for each pair of clauses and a body.
fn outline(globals: &str, launches: &[(&str, &str)]) -> Result<Ir> {
    let launches = launches.iter().map(|(clauses, body)| {
        format!(
            "gpu.launch blocks(%a, %b, %c) in (%d = %n, %e = %n, %f = %n)
             threads(%g, %h, %i) in (%j = %n, %k = %n, %l = %n) {clauses} {{ {body}\n gpu.terminator }}\n"
        )
    });
    let text = format!(
        "module attributes {{gpu.container_module}} {{ {globals} func.func @f(%n: index) {{ {} return }} }}",
        launches.collect::<String>()
    );
    let mut ir = Ir::parse(&Context::new(dialects::all()), &text)?;
    Pipeline::new().then(KernelOutlining::default()).run(&mut ir)?;
    Ok(ir)
}

/// The kind of op that each reference in a kernel leads to.
fn referents(ir: &Ir) -> Vec<&str> {
    let users = ir.walk().of::<GpuFuncOp>().flat_map(|kernel| kernel.walk());
    let found = users.flat_map(|op| op.symbol_refs().map(move |name| op.lookup_symbol(name)));
    found.map(|symbol| symbol.map_or("nothing", Operation::op_name)).collect()
}

const LIBRARY: &str = "gpu.module @library { gpu.func @fill() kernel { gpu.return } }";
const LAUNCH_FILL: &str = "gpu.launch_func @library::@fill blocks in (%n, %n, %n) threads in (%n, %n, %n)";

#[test]
fn a_kernel_never_takes_the_place_of_a_function() -> Result<()> {
    let (helper, call) = ("func.func private @f_kernel()", "func.call @f_kernel() : () -> ()");
    assert_eq!(referents(&outline(helper, &[("", call)])?), ["func.func"]);
    assert_eq!(referents(&outline(helper, &[("module(@m)", ""), ("module(@m)", call)])?), ["func.func"]);
    Ok(())
}

#[test]
fn tables_are_copied_with_what_they_hold() -> Result<()> {
    assert_eq!(referents(&outline(LIBRARY, &[("", LAUNCH_FILL)])?), ["gpu.func"]);
    let shared = "llvm.comdat @all { llvm.comdat_selector @min any }
                  llvm.func linkonce @min() comdat(@all::@min) { llvm.return }";
    let ir = outline(shared, &[("", "llvm.call @min() : () -> ()")])?;
    assert_eq!(ir.to_string().matches("llvm.comdat_selector @min").count(), 2);
    Ok(())
}

#[test]
fn a_reference_that_would_dangle_is_refused() {
    let error = outline(LIBRARY, &[("module(@library)", LAUNCH_FILL)]).expect_err("it is refused");
    assert!(error.message().contains("cannot be named from inside"), "{error}");
}
