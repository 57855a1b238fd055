//! What the shared interfaces say about the host dialects' ops.

#![cfg(all(feature = "cf", feature = "func", feature = "scf"))]

use dialect_runtime::prelude::*;
use dialects::{arith, cf, func, scf};

const PROGRAM: &str = r#"
func.func private @outside(i1 {my.flag}) -> i1
func.func @main(%ok: i1, %n: index) {
  %answer = call @outside(%ok) : (i1) -> i1
  scf.for %i = %n to %n step %n {
    %sum = arith.addi %i, %i : index
  }
  scf.if %ok {
    cf.assert %answer, "refused"
  }
  return
}"#;

fn program() -> Ir {
    Ir::parse(&Context::new([&cf::CF, &func::FUNC, &scf::SCF]), PROGRAM).unwrap()
}

fn first<T: OpClass>(ir: &Ir) -> T::View<'_> {
    ir.walk().find_map(Operation::cast::<T>).unwrap()
}

#[test]
fn an_op_with_regions_has_the_effects_of_what_is_inside() {
    let ir = program();
    assert_eq!(first::<scf::ForOp>(&ir).effects(), Some(Effects::None));
    assert_eq!(first::<scf::IfOp>(&ir).effects(), Some(Effects::Write));
    assert_eq!(first::<func::CallOp>(&ir).effects(), None);
}

#[test]
fn only_ops_that_leave_no_trace_are_dead_if_unused() {
    let ir = program();
    let dead: Vec<_> = ir.walk().filter(|op| op.is_dead_if_unused()).collect();
    assert_eq!(dead, [*first::<scf::ForOp>(&ir), *first::<arith::AddIOp>(&ir)]);
}

#[test]
fn a_call_leads_to_its_function() {
    let ir = program();
    let call = ir.walk().find_map(Operation::cast::<dyn Call>).unwrap();
    let callee = call.called_function().unwrap();
    assert!(callee.is_declaration());
    assert_eq!(callee.argument_types(), call.call_arguments().types());
    assert!(callee.argument_attributes(0).get("my.flag").is_some());
    assert!(callee.result_attributes(0).is_empty());
}

#[test]
fn an_if_without_else_can_be_skipped() {
    let ir = program();
    let conditional = first::<scf::IfOp>(&ir);
    let then = FlowPoint::Inside(conditional.then_region());
    assert_eq!(conditional.flows_to(FlowPoint::Outside), [then, FlowPoint::Outside]);
    assert_eq!(conditional.flows_to(then), [FlowPoint::Outside]);
}
