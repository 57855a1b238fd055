//! The builders of the shipped ops work out their lists of results.
#![cfg(all(feature = "func", feature = "scf", feature = "memref"))]

use dialect_runtime::prelude::*;
use dialects::{func, memref, scf};

const TEXT: &str = "
func.func private @pair() -> (i1, f32)
func.func @f(%n: index, %c: i1, %x: f32) {
  return
}";

/// The result types of the op that `build` makes from the arguments of `@f`. The op must be valid.
fn results(build: impl for<'ir> FnOnce(InsertPoint<'ir>, [Value<'ir>; 3]) -> Operation<'ir>) -> String {
    let mut ir = Ir::parse(&Context::new([&func::FUNC, &scf::SCF, &memref::MEMREF]), TEXT).unwrap();
    let types = ir.edit(|root, edit| {
        let block = root.walk().of::<func::ReturnOp>().next().unwrap().parent_block().unwrap();
        let arguments = block.arguments().to_vec().try_into().unwrap();
        build(edit.at_start(block), arguments).all_results().types().to_string()
    });
    ir.verify().unwrap();
    types
}

fn yielding<'ir>(value: Value<'ir>) -> impl FnOnce(InsertPoint<'ir>, Block<'ir>) {
    move |at, _| {
        scf::YieldOp::build(at).results(value).finish();
    }
}

#[test]
fn a_loop_gives_what_it_carries() {
    let counted = results(|at, [n, _, x]| {
        let start = scf::ForOp::build(at).lower_bound(n).upper_bound(n).step(n);
        *start.init_args([x]).region((Index, F32), yielding(x)).finish()
    });
    let plain = results(|at, [n, ..]| {
        *scf::ForOp::build(at).lower_bound(n).upper_bound(n).step(n).region([Index], |_, _| {}).finish()
    });
    let conditional = results(|at, [n, c, x]| {
        let start = scf::WhileOp::build(at).inits([n]).before([Index], |at, _| {
            scf::ConditionOp::build(at).condition(c).args([x]).finish();
        });
        *start.after([F32], yielding(n)).finish()
    });
    assert_eq!([counted, plain, conditional], ["f32", "", "f32"]);
}

#[test]
fn a_region_op_gives_what_it_yields() {
    let choice = results(|at, [_, c, x]| {
        *scf::IfOp::build(at).condition(c).then_region([], yielding(x)).else_region([], yielding(x)).finish()
    });
    let region = results(|at, [n, ..]| *scf::ExecuteRegionOp::build(at).region([], yielding(n)).finish());
    let scope = results(|at, [_, c, _]| {
        let start = memref::AllocaScopeOp::build(at).body([], |at, _| {
            memref::AllocaScopeReturnOp::build(at).results(c).finish();
        });
        *start.finish()
    });
    assert_eq!([choice, region, scope], ["f32", "index", "i1"]);
}

#[test]
fn a_call_gives_what_its_callee_returns() {
    assert_eq!(results(|at, _| *func::CallOp::build(at).callee("pair").finish()), "i1, f32");
}
